-- On which turns did several boards win at once?
--
-- :run  the run (default: the latest)
--
-- These are the turns on which removing a winner from a list is most likely to go wrong. The wins
-- are chosen as in winners.sql. pass is empty if the boards won in different passes.
WITH ranked AS (
    SELECT solver, step, pass, turn, number, board, score,
           count(*) OVER (PARTITION BY pass) AS wins_in_pass
    FROM wins
    WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
),
chosen AS (
    SELECT *, dense_rank() OVER (PARTITION BY board ORDER BY wins_in_pass DESC, pass DESC) AS choice
    FROM ranked
)
SELECT solver, CASE WHEN min(pass) = max(pass) THEN pass END AS pass, turn, number,
       count(*) AS winners, group_concat(board, ' ') AS boards, min(step) AS step
FROM (SELECT * FROM chosen WHERE choice = 1 ORDER BY turn, board)
GROUP BY turn
HAVING count(*) > 1
ORDER BY turn;
