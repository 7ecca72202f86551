-- Which boards in play did the loop not visit on a turn?
--
-- :run   one run (default: all of them)
-- :turn  one turn (default: all of them)
--
-- List the visits that were due, and take away those that were made. A correct run leaves none.
-- A skipped board only comes to harm if it holds the number: see holds_number.
WITH turns AS (
    -- Only turns with a visit: bitmask looks boards up, and owes none.
    -- A program does not report its wins, so which boards it has in play is not known.
    SELECT DISTINCT run, pass, turn
    FROM steps
    WHERE run NOT IN (SELECT run FROM steps WHERE step = 1 AND kind = 'line')
      AND kind = 'visit' AND run = coalesce(:run, run) AND turn = coalesce(:turn, turn)
    INTERSECT
    SELECT run, pass, turn FROM steps WHERE kind = 'draw'
    EXCEPT
    -- A pass that has found its first winner may stop in the middle of that turn.
    SELECT run, pass, turns FROM passes WHERE goal = 'first' AND wins > 0
),
missed AS (
    SELECT run, pass, turn, board FROM turns, (SELECT DISTINCT board FROM cells)
    EXCEPT
    SELECT run, pass, turn, board FROM steps WHERE kind IN ('visit', 'skip')
    EXCEPT
    -- A board that has won is out of play.
    SELECT t.run, t.pass, t.turn, w.board
    FROM turns AS t JOIN wins AS w ON w.run = t.run AND w.pass = t.pass AND w.turn < t.turn
)
SELECT run, solver, pass, turn, number, board,
       CASE WHEN number IN (SELECT number FROM cells WHERE board = missed.board)
            THEN 'yes' ELSE 'no' END AS holds_number,
       step -- The draw that starts the turn.
FROM missed JOIN runs USING (run) JOIN draws USING (turn)
JOIN (SELECT run, pass, turn, min(step) AS step FROM steps WHERE kind = 'draw'
      GROUP BY run, pass, turn) USING (run, pass, turn)
ORDER BY run, pass, turn, board;
