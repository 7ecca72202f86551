-- The wait for the next winner (write a query).
--
-- The database holds one run. For each row of the view wins, in the
-- order of rank, give the board, the turn, and how many turns have
-- gone by since the win before it. The first winner has waited since
-- turn 0. For wins on turns 5, 8 and 8, the waits are 5, 3 and 0.
SELECT board, turn, turn AS waited -- TODO: right for the first row only
FROM wins
ORDER BY rank;
