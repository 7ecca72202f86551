-- The work saved (write a query).
--
-- The database holds three runs of one game: for-loop, flag and
-- bitmask. The view steps has a row for each step, with its run, its
-- solver and its kind, such as 'visit', 'mark' or 'test'.
--
-- Give one row for each run, in the order of the runs: the solver's
-- name, how many visits it made, and how many tests. A solver that
-- visits no board still gets its row, with a 0.
SELECT solver, count(*) AS visits, 0 AS tests -- TODO: count them properly
FROM steps
GROUP BY run
ORDER BY run;
