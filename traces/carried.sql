-- Which marks were left over at the start of a pass?
--
-- :run  one run (default: all of them)
--
-- A pass should start from empty boards, so a correct run gives no rows. Try no-reset.
SELECT run, solver, pass, board, count(*) AS marks, group_concat(cells.number, ' ') AS numbers,
       min(step) AS step
FROM steps JOIN cells USING (board, cell)
WHERE kind = 'carried' AND run = coalesce(:run, run)
GROUP BY run, pass, board
ORDER BY run, pass, board;
