-- How often did each source line act?
--
-- :run  the run (default: the latest)
--
-- A profile, busiest line first. sum(...) OVER () is the total of all the groups.
SELECT line, count(*) AS hits,
       round(100.0 * count(*) / sum(count(*)) OVER (), 1) AS percent,
       code
FROM steps
WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
GROUP BY line
ORDER BY hits DESC, line;
