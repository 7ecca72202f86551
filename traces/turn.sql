-- What did the code do on one turn, step by step?
--
-- :turn  the turn (default: the one with the run's first win)
-- :run   the run (default: the latest)
WITH chosen AS (
    SELECT * FROM steps WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
)
SELECT step, pass, turn, kind, i, board, row, col, value, line, code
FROM chosen
WHERE turn = coalesce(:turn, (SELECT min(turn) FROM chosen WHERE kind = 'win'), 1)
  AND kind NOT IN ('answer', 'reset') -- These carry a turn, but are no part of it.
ORDER BY step;
