-- How often did each source line run?
--
-- :run  the run (default: the latest)
--
-- A profile, busiest line first. Of a solver it counts the lines that report a step.
-- sum(...) OVER () is the total of all the groups. step is the line's first.
WITH hits AS (
    SELECT run, file, line, count(*) AS hits, min(step) AS step
    FROM steps
    WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
    GROUP BY file, line
)
SELECT line, hits,
       round(100.0 * hits / sum(hits) OVER (), 1) AS percent,
       (SELECT code FROM steps WHERE run = hits.run AND step = hits.step) AS code,
       file, step
FROM hits
ORDER BY hits DESC, file, line;
