-- Which functions did a program call, and within which?
--
-- :depth  leave out the calls that are deeper than this (default: none)
-- :run    the run (default: the latest)
SELECT step, last_step, last_step - step + 1 AS steps, depth,
       printf('%*s', 2 * (min(depth, 30) - 1), '') || function AS call
FROM calls
WHERE run = coalesce(:run, (SELECT max(run) FROM runs)) AND depth <= coalesce(:depth, depth)
ORDER BY step, depth;
