-- Which runs gave the right answers?
--
-- The rules need no solver. A row or column is full on the turn of its latest number, a board
-- wins on its earliest such turn, and its score comes from the numbers drawn later or never.
WITH lanes AS (
    SELECT board, max(turn) AS turn FROM boards GROUP BY board, row HAVING count(turn) = count(*)
    UNION ALL
    SELECT board, max(turn) FROM boards GROUP BY board, col HAVING count(turn) = count(*)
),
due AS (
    SELECT board, min(turn) AS turn FROM lanes GROUP BY board
),
scores AS (
    SELECT due.board, due.turn,
           draws.number * sum(CASE WHEN b.turn <= due.turn THEN 0 ELSE b.number END) AS score
    FROM due JOIN draws USING (turn) JOIN boards AS b USING (board)
    GROUP BY due.board
),
rules AS (
    SELECT (SELECT score FROM scores ORDER BY turn, board LIMIT 1) AS first,
           (SELECT score FROM scores ORDER BY turn DESC, board DESC LIMIT 1) AS last
)
SELECT run, solver, label,
       first_score,
       CASE WHEN first_score IS first THEN 'right' ELSE 'should be ' || coalesce(first, 'none')
       END AS part_1,
       last_score,
       CASE WHEN last_score IS last THEN 'right' ELSE 'should be ' || coalesce(last, 'none')
       END AS part_2,
       (SELECT last_step FROM recordings WHERE run = runs.run) AS step -- The answer to part 2.
FROM rules, runs
WHERE run NOT IN (SELECT run FROM steps WHERE step = 1 AND kind = 'line') -- A program reports none.
ORDER BY run;
