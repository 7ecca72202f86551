-- The schema of a trace database: one game, and any number of runs of it.
--
-- The tables hold each fact once, in as few bytes as possible. The views join them and turn codes
-- into words, so that a question needs no join of its own. Start with the views, at the end.
--
-- The comments stand inside the statements because SQLite keeps those: `.schema` shows them.

PRAGMA application_id = 0x42494E47; -- "BING": marks the file as ours.
PRAGMA user_version = 1;            -- The format.

CREATE TABLE game (
    -- The size of the game, in one row.
    side   INTEGER NOT NULL, -- A board has this many rows, and as many columns.
    boards INTEGER NOT NULL,
    draws  INTEGER NOT NULL
);

CREATE TABLE draws (
    -- The number drawn on each turn.
    turn   INTEGER PRIMARY KEY, -- From 1.
    number INTEGER NOT NULL
);

CREATE TABLE cells (
    -- The numbers on the boards.
    board  INTEGER NOT NULL, -- From 1, in the order of the game file.
    cell   INTEGER NOT NULL, -- From 0, row after row: row * side + col.
    number INTEGER NOT NULL,
    PRIMARY KEY (board, cell)
) WITHOUT ROWID;

CREATE TABLE recordings (
    -- Who made each run, and how it ended.
    run        INTEGER PRIMARY KEY, -- From 1.
    solver     TEXT NOT NULL,
    is_pitfall INTEGER NOT NULL,    -- 1 for a version that is wrong on purpose.
    file       TEXT NOT NULL,       -- The solver's source file.
    steps      INTEGER NOT NULL,    -- How many events the run has.
    first_step INTEGER,             -- The step that gave the answer to part 1,
    last_step  INTEGER,             -- and the one for part 2.
    reason     TEXT,                -- Why the solver was halted, if it was.
    note       TEXT                 -- More about that.
);

CREATE TABLE source (
    -- Each run's source file, as it was when the run was made.
    run  INTEGER NOT NULL REFERENCES recordings,
    line INTEGER NOT NULL, -- From 1.
    code TEXT NOT NULL,
    PRIMARY KEY (run, line)
) WITHOUT ROWID;

CREATE TABLE kinds (
    -- The kinds of step, and what each means.
    id      INTEGER PRIMARY KEY,
    kind    TEXT NOT NULL,
    meaning TEXT NOT NULL
);

INSERT INTO kinds VALUES
    (1, 'pass', 'A pass over the draws starts. value: its goal, 1 first, 2 last, 3 all.'),
    (2, 'carried', 'The pass starts with this cell marked already.'),
    (3, 'reset', 'A board''s marks are wiped.'),
    (4, 'draw', 'The next turn starts. value: the number.'),
    (5, 'visit', 'The loop turns to a board.'),
    (6, 'skip', 'A board is passed over on purpose.'),
    (7, 'mark', 'A cell is marked.'),
    (8, 'test', 'A row, a column or a whole board is tested. value: 1 if it is full.'),
    (9, 'win', 'A board wins. value: the score.'),
    (10, 'remove', 'A board leaves slot i. value: 1 if the last board takes its place.'),
    (11, 'index', 'The loop''s index is moved by hand, to i.'),
    (12, 'flag', 'A board''s won flag changes. value: the flag.'),
    (13, 'break', 'The loop over the boards is left.'),
    (14, 'answer', 'A part is answered, with the winner''s board and turn. value: the score.'),
    (15, 'halt', 'The solver is stopped. runs.reason says why.'),
    (16, 'peek', 'A draw is read without playing its turn. value: the number.'),
    (17, 'time', 'A row or column is timed. value: the turn that fills it, or 0 for never.');

CREATE TABLE events (
    -- All that the solvers did, in codes. What does not apply is NULL.
    -- There may be millions of rows, so the columns are few and the key is the only index.
    run   INTEGER NOT NULL REFERENCES recordings,
    step  INTEGER NOT NULL, -- From 1 in each run, with no gaps.
    kind  INTEGER NOT NULL REFERENCES kinds,
    turn  INTEGER NOT NULL, -- From 1; 0 before the pass's first draw.
    line  INTEGER,          -- The source line that did it.
    board INTEGER,
    i     INTEGER,          -- The loop's index, as the code holds it.
    place INTEGER,          -- For mark and carried, a cell. For answer, the part.
                            -- For test and time, a row, or side plus a column.
    value INTEGER,          -- See kinds.meaning.
    PRIMARY KEY (run, step)
) WITHOUT ROWID;

CREATE TABLE bits (
    -- More about the events of a solver that holds its marks as bits.
    run  INTEGER NOT NULL,
    step INTEGER NOT NULL,
    word INTEGER NOT NULL, -- The board's marks, with cell 0 as the lowest bit.
    mask INTEGER NOT NULL, -- The bits being set or tested.
    PRIMARY KEY (run, step),
    FOREIGN KEY (run, step) REFERENCES events
) WITHOUT ROWID;

CREATE TABLE pass_starts (
    -- The step that starts each pass. An event belongs to the latest pass that has started.
    run  INTEGER NOT NULL,
    step INTEGER NOT NULL,
    pass INTEGER NOT NULL, -- From 1 in each run.
    PRIMARY KEY (run, step),
    FOREIGN KEY (run, step) REFERENCES events
) WITHOUT ROWID;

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
           r.file, e.line,
           (SELECT trim(code, char(32, 9)) FROM source WHERE run = e.run AND line = e.line) AS code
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
    SELECT run, solver, step, pass,
           row_number() OVER (PARTITION BY run, pass ORDER BY turn, board, step) AS rank,
           turn, board, number, value AS score, line
    FROM steps
    WHERE kind = 'win';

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
