-- The work saved: a solution.
SELECT solver, sum(kind = 'visit') AS visits, sum(kind = 'test') AS tests
FROM steps
GROUP BY run
ORDER BY run;
