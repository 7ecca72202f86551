-- What did one board look like after a turn?
--
-- :board  the board (default: 1)
-- :turn   the turn (default: the last)
-- :run    the run (default: the latest)
--
-- It draws the board in the run's last pass, with each marked number in [brackets].
WITH chosen AS (
    SELECT * FROM steps WHERE run = coalesce(:run, (SELECT max(run) FROM runs))
),
marked AS (
    SELECT cell
    FROM chosen
    WHERE kind IN ('mark', 'carried') AND board = coalesce(:board, 1)
      AND pass = (SELECT max(pass) FROM chosen) AND turn <= coalesce(:turn, turn)
),
drawn AS (
    SELECT row, printf('%*s', (SELECT length(max(number)) + 2 FROM cells),
                       CASE WHEN cell IN marked THEN '[' || number || ']' ELSE number || ' ' END
                ) AS picture
    FROM boards
    WHERE board = coalesce(:board, 1)
    ORDER BY cell
)
SELECT row, group_concat(picture, ' ') AS numbers FROM drawn GROUP BY row ORDER BY row;
