-- In what order did the boards win?
--
-- :run  the run (default: the latest)
--
-- A pass that seeks only the first winner stops there, so this takes the pass with most wins.
WITH fullest AS (
    SELECT run, pass
    FROM passes
    WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
    ORDER BY wins DESC, pass DESC
    LIMIT 1
)
SELECT solver, rank, board, turn, number, score
FROM wins JOIN fullest USING (run, pass)
ORDER BY rank;
