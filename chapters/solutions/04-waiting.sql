-- The wait for the next winner: a solution.
SELECT board, turn, turn - lag(turn, 1, 0) OVER (ORDER BY rank) AS waited
FROM wins
ORDER BY rank;
