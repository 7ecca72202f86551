-- The best scores (fill in).
--
-- The database holds two runs of one game. The view wins has a row for
-- each win. Among its columns are run, rank, turn, board and score.
--
-- List the board, the turn and the score of the three best-scoring
-- wins of run 1: the highest score first, and the higher board first
-- where scores are equal.
SELECT board, turn -- TODO: one column is missing
FROM wins
-- TODO: keep only run 1, put the rows in order, and stop after three.
;
