-- Where do the marks of two runs differ?
--
-- :run      one run (default: the latest)
-- :against  the other (default: the first)
--
-- Each row is a mark that only one of them made, in any pass. The first row is where they part.
WITH made AS (
    SELECT run, solver, turn, board, row, col, number, min(step) AS step
    FROM marks
    WHERE run IN (coalesce(:run, (SELECT max(run) FROM runs)),
                  coalesce(:against, (SELECT min(run) FROM runs)))
    GROUP BY run, turn, board, row, col
)
SELECT turn, number, board, row, col, run AS only_in_run, solver, step
FROM made
WHERE coalesce(:run, (SELECT max(run) FROM runs)) <> coalesce(:against, (SELECT min(run) FROM runs))
GROUP BY turn, board, row, col
HAVING count(*) = 1
ORDER BY turn, board, row, col;
