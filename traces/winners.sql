-- In what order did the boards win?
--
-- :run  the run (default: the latest)
--
-- A run may have several passes: one for each part, or one for each board. So this takes each
-- board's win from the pass with the most wins, of those in which it won.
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
SELECT solver, row_number() OVER (ORDER BY turn, board, step) AS rank,
       board, turn, number, score, step
FROM chosen
WHERE choice = 1
ORDER BY rank;
