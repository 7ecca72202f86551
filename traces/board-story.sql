-- What happened to one board?
--
-- :board  the board (default: 1)
-- :run    the run (default: the latest)
--
-- Visits, skips, failed tests and a program's other lines are left out.
SELECT step, pass, turn, number, kind, row, col,
       CASE WHEN kind IN ('win', 'answer') THEN value END AS score,
       line, code
FROM steps
WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
  AND board = coalesce(:board, 1)
  AND kind NOT IN ('visit', 'skip', 'line')
  AND NOT (kind = 'test' AND value = 0)
ORDER BY step;
