-- The views of a trace database. They join the tables and turn codes into words, so that a
-- question needs no join of its own. The first comment in each says what it holds.

CREATE VIEW runs AS
    -- Each run, how it ended, and its two answers.
    SELECT r.run, r.solver,
           CASE WHEN r.is_pitfall THEN 'wrong' END AS label,
           CASE WHEN r.reason IS NULL THEN 'finished' ELSE 'halted' END AS status,
           r.steps,
           one.board AS first_board,
           one.value AS first_score,
           two.board AS last_board,
           two.value AS last_score,
           r.reason || coalesce(': ' || r.note, '') AS reason,
           r.file
    FROM recordings AS r
    LEFT JOIN events AS one ON one.run = r.run AND one.step = r.first_step AND one.board > 0
    LEFT JOIN events AS two ON two.run = r.run AND two.step = r.last_step AND two.board > 0;

CREATE VIEW steps AS
    -- Every step, with the loop's variables and the line that did it.
    -- A column that is a subquery costs nothing unless a query uses it.
    SELECT e.run, r.solver, e.step,
           coalesce((SELECT pass FROM pass_starts WHERE run = e.run AND step <= e.step
                     ORDER BY step DESC LIMIT 1), 0) AS pass,
           e.turn,
           (SELECT number FROM draws WHERE turn = e.turn) AS number,
           k.kind, e.board, e.i,
           CASE WHEN k.kind IN ('mark', 'carried') THEN e.place END AS cell,
           CASE WHEN k.kind IN ('mark', 'carried') THEN e.place / g.side
                WHEN k.kind IN ('test', 'time') AND e.place < g.side THEN e.place
           END AS row,
           CASE WHEN k.kind IN ('mark', 'carried') THEN e.place % g.side
                WHEN k.kind IN ('test', 'time') AND e.place >= g.side THEN e.place - g.side
           END AS col,
           e.value,
           (SELECT word FROM bits WHERE run = e.run AND step = e.step) AS word,
           (SELECT mask FROM bits WHERE run = e.run AND step = e.step) AS mask,
           coalesce((SELECT name FROM run_files WHERE run = e.run AND file =
                        (SELECT file FROM run_file_changes WHERE run = e.run AND step <= e.step
                         ORDER BY step DESC LIMIT 1)), r.file) AS file,
           e.line,
           trim(CASE WHEN (SELECT file FROM run_file_changes WHERE run = e.run AND step <= e.step
                           ORDER BY step DESC LIMIT 1) > 0
                THEN (SELECT code FROM run_file_lines WHERE run = e.run AND line = e.line AND file =
                         (SELECT file FROM run_file_changes WHERE run = e.run AND step <= e.step
                          ORDER BY step DESC LIMIT 1))
                ELSE (SELECT code FROM source WHERE run = e.run AND line = e.line)
                END, char(32, 9)) AS code
    FROM game AS g
    CROSS JOIN recordings AS r -- CROSS keeps this order of loops, and so the order of the steps.
    CROSS JOIN events AS e ON e.run = r.run
    CROSS JOIN kinds AS k ON k.id = e.kind;

CREATE VIEW marks AS
    -- Every mark that a run made, with the number in the marked cell.
    SELECT s.run, s.solver, s.step, s.pass, s.turn, s.board, c.number, s.cell, s.row, s.col, s.line
    FROM steps AS s
    CROSS JOIN cells AS c ON c.board = s.board AND c.cell = s.cell
    WHERE s.kind = 'mark';

CREATE VIEW wins AS
    -- Every win, ranked within its pass by turn and then by board.
    -- row and col are those that the turn's number filled on that board, by the rules.
    SELECT w.*,
           (SELECT c.cell / g.side FROM game AS g, cells AS c
            LEFT JOIN (SELECT number, min(turn) AS turn FROM draws GROUP BY number) AS d USING (number)
            WHERE c.board = w.board GROUP BY 1
            HAVING count(d.turn) = count(*) AND max(d.turn) = w.turn) AS row,
           (SELECT c.cell % g.side FROM game AS g, cells AS c
            LEFT JOIN (SELECT number, min(turn) AS turn FROM draws GROUP BY number) AS d USING (number)
            WHERE c.board = w.board GROUP BY 1
            HAVING count(d.turn) = count(*) AND max(d.turn) = w.turn) AS col
    FROM (SELECT run, solver, step, pass,
                 row_number() OVER (PARTITION BY run, pass ORDER BY turn, board, step) AS rank,
                 turn, board, number, value AS score, line
          FROM steps
          WHERE kind = 'win') AS w;

CREATE VIEW passes AS
    -- Each pass over the draws: its goal, and how far it went.
    SELECT run, solver, pass,
           max(CASE WHEN kind = 'pass' THEN
               CASE value WHEN 1 THEN 'first' WHEN 2 THEN 'last' ELSE 'all' END
           END) AS goal,
           min(step) AS step,
           sum(kind = 'draw') AS turns,
           sum(kind = 'carried') AS carried,
           sum(kind = 'mark') AS marks,
           sum(kind = 'win') AS wins
    FROM steps
    WHERE kind IN ('pass', 'draw', 'carried', 'mark', 'win')
    GROUP BY run, pass;

CREATE VIEW boards AS
    -- Every cell of the game, and the turn that first draws its number.
    SELECT c.board, c.cell, c.cell / g.side AS row, c.cell % g.side AS col, c.number, d.turn
    FROM game AS g
    CROSS JOIN cells AS c
    LEFT JOIN (SELECT number, min(turn) AS turn FROM draws GROUP BY number) AS d
           ON d.number = c.number;

CREATE VIEW writes AS
    -- Each scalar that a program wrote, by its name in C.
    -- NULL in old or new stands for a value that was never set.
    SELECT w.run, w.step,
           coalesce((SELECT name FROM run_files WHERE run = w.run AND file = w.file), r.file) AS file,
           w.line,
           (SELECT name FROM run_names WHERE run = w.run AND id = w.function) AS function,
           (SELECT name FROM run_names WHERE run = w.run AND id = w.variable)
               || coalesce('[' || w.element || ']', '') AS variable,
           w.old, w.new
    FROM recordings AS r
    CROSS JOIN run_writes AS w ON w.run = r.run;

CREATE VIEW calls AS
    -- Each call of a program's own functions.
    SELECT c.run, c.step, coalesce(c.last_step, r.steps) AS last_step, c.depth,
           (SELECT name FROM run_names WHERE run = c.run AND id = c.function) AS function,
           (SELECT name FROM run_names WHERE run = c.run AND id = c.caller) AS caller,
           c.last_step IS NOT NULL AS returned
    FROM recordings AS r
    CROSS JOIN run_calls AS c ON c.run = r.run;

CREATE VIEW output AS
    -- What a program printed, step by step.
    SELECT o.run, o.step, o.text, CASE WHEN o.is_error THEN 'stderr' ELSE 'stdout' END AS stream
    FROM recordings AS r
    CROSS JOIN run_output AS o ON o.run = r.run;
