-- The tables of format 1: one game, and any number of runs of it.
--
-- They hold each fact once, in as few bytes as possible. schema_programs.sql adds the tables of
-- format 2. Start with views.sql, whose views join the tables and turn codes into words.
--
-- The comments stand inside the statements because SQLite keeps those: `.schema` shows them.

PRAGMA application_id = 0x42494E47; -- "BING": marks the file as ours.
PRAGMA user_version = 1;            -- The format, until a run needs format 2.

CREATE TABLE game (
    -- The size of the game, in one row. All three are 0 if there is no game.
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
