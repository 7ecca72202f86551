-- The best scores: a solution.
SELECT board, turn, score
FROM wins
WHERE run = 1
ORDER BY score DESC, board DESC
LIMIT 3;
