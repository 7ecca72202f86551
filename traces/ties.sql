-- On which turns did several boards win at once?
--
-- :run  the run (default: the latest)
--
-- These are the turns on which removing a winner from a list is most likely to go wrong.
SELECT solver, pass, turn, number, count(*) AS winners, group_concat(board, ' ') AS boards
FROM wins
WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
GROUP BY pass, turn
HAVING count(*) > 1
ORDER BY pass, turn;
