-- Which variables did a program write, and how often?
--
-- :run  the run (default: the latest)
--
-- A name is cut at its first [ . or ->, so that an array or a struct is one row. step is the first.
WITH named AS (
    SELECT step, function, ltrim(replace(replace(variable, '[', '.'), '-', '.'), '*') || '.' AS name
    FROM writes
    WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
)
SELECT substr(name, 1, instr(name, '.') - 1) AS variable, function AS written_by,
       count(*) AS writes, min(step) AS step
FROM named
GROUP BY 1, 2
ORDER BY min(step), 1;
