-- How much work did each version do?
--
-- A comparison is 1 when it holds and 0 when not, so summing it counts the steps of that kind.
SELECT run, solver, count(*) AS steps,
       sum(kind = 'draw') AS draws,
       sum(kind = 'visit') AS visits,
       sum(kind = 'skip') AS skips,
       sum(kind = 'mark') AS marks,
       sum(kind = 'test') AS tests,
       sum(kind = 'win') AS wins
FROM steps
GROUP BY run
ORDER BY run;
