-- What values did a variable have, and who wrote them?
--
-- :variable  its name: sum, cards[2].sum, or cards for all its parts (default: every variable)
-- :function  only the writes that this function made (default: any)
-- :run       the run (default: the latest)
SELECT step, file, line, function, variable, old, new
FROM writes
WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
  AND (:function IS NULL OR function = :function)
  AND (:variable IS NULL OR variable = :variable
       OR substr(variable, 1, length(:variable) + 1)
          IN (:variable || '[', :variable || '.', :variable || '-'))
ORDER BY step;
