-- The work saved: a solution.
SELECT runs.solver,
       sum(steps.kind = 'visit') AS visits,
       sum(steps.kind = 'test') AS tests
FROM runs JOIN steps USING (run)
GROUP BY run
ORDER BY run;
