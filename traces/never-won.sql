-- Which boards never won, and should they have?
--
-- :run  the run (default: the latest)
--
-- due_on is the turn on which the rules give the board its win: a row or column is full on the
-- turn of its latest number, and the earliest of those counts. It is empty if none ever fills.
WITH lanes AS (
    SELECT board, max(turn) AS turn FROM boards GROUP BY board, row HAVING count(turn) = count(*)
    UNION ALL
    SELECT board, max(turn) FROM boards GROUP BY board, col HAVING count(turn) = count(*)
    UNION ALL
    SELECT DISTINCT board, NULL FROM cells
),
drawn AS (
    SELECT turn, max(step) AS step
    FROM steps
    WHERE run = coalesce(:run, (SELECT max(run) FROM runs)) AND kind = 'draw'
    GROUP BY turn
)
SELECT board, due_on,
       step -- The run's last draw of that turn.
FROM (SELECT board, min(turn) AS due_on FROM lanes GROUP BY board)
LEFT JOIN drawn ON drawn.turn = due_on
WHERE board NOT IN (SELECT board FROM wins WHERE run = coalesce(:run, (SELECT max(run) FROM runs)))
  -- A program does not report its wins.
  AND NOT EXISTS (SELECT 1 FROM steps WHERE step = 1 AND kind = 'line'
                  AND run = coalesce(:run, (SELECT max(run) FROM runs)))
ORDER BY board;
