-- The work saved (write a query).
--
-- The database holds three runs of one game: for-loop, flag and
-- bitmask. The view runs has the columns run and solver. The view
-- steps has a row for each step, with its run and its kind, such as
-- 'visit', 'mark' or 'test'.
--
-- Give one row for each run, in the order of the runs: the solver's
-- name, how many visits it made, and how many tests. A solver that
-- visits no board still gets its row, with a 0.
SELECT solver, 0 AS visits, 0 AS tests -- TODO: count them
FROM runs
ORDER BY run;
