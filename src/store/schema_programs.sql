-- The tables that format 2 adds, for a learner's own code. A file of format 1 has them empty, or
-- not at all. Every one is keyed by run first.

CREATE TABLE run_files (
    -- A run's other source files. File 0 is the one in the tables recordings and source.
    run  INTEGER NOT NULL,
    file INTEGER NOT NULL, -- From 1.
    name TEXT NOT NULL,
    PRIMARY KEY (run, file)
) WITHOUT ROWID;

CREATE TABLE run_file_lines (
    -- The text of those files.
    run  INTEGER NOT NULL,
    file INTEGER NOT NULL,
    line INTEGER NOT NULL, -- From 1.
    code TEXT NOT NULL,
    PRIMARY KEY (run, file, line)
) WITHOUT ROWID;

CREATE TABLE run_file_changes (
    -- The steps at which a run goes on in another file. It starts in file 0.
    run  INTEGER NOT NULL,
    step INTEGER NOT NULL,
    file INTEGER NOT NULL,
    PRIMARY KEY (run, step)
) WITHOUT ROWID;

CREATE TABLE run_names (
    -- The names of functions and variables, each spelled once.
    run  INTEGER NOT NULL,
    id   INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (run, id)
) WITHOUT ROWID;

CREATE TABLE run_writes (
    -- Each scalar that was written.
    run      INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    n        INTEGER NOT NULL, -- From 0 in each step.
    file     INTEGER NOT NULL,
    line     INTEGER,
    function INTEGER,          -- In run_names.
    variable INTEGER NOT NULL, -- In run_names, without its last index.
    element  INTEGER,          -- That index.
    old,                       -- A number; or text, for a pointer and for nan.
    new,
    PRIMARY KEY (run, step, n)
) WITHOUT ROWID;

CREATE TABLE run_calls (
    -- Each call.
    run       INTEGER NOT NULL,
    call      INTEGER NOT NULL, -- From 1, in the order in which they start.
    step      INTEGER NOT NULL,
    last_step INTEGER,          -- NULL if it did not return.
    depth     INTEGER NOT NULL, -- 1 for main.
    function  INTEGER NOT NULL, -- In run_names.
    caller    INTEGER,          -- In run_names.
    PRIMARY KEY (run, call)
) WITHOUT ROWID;

CREATE TABLE run_output (
    -- What each step printed.
    run      INTEGER NOT NULL,
    n        INTEGER NOT NULL, -- From 1 in each run.
    step     INTEGER NOT NULL,
    is_error INTEGER NOT NULL, -- 1 for standard error.
    text     TEXT NOT NULL,
    PRIMARY KEY (run, n)
) WITHOUT ROWID;

CREATE TABLE run_memory (
    -- The types, objects and bytes that a replay shows, packed as src/memory/packing.c describes.
    -- The names, writes, calls and output above are worked out from this, for queries.
    run   INTEGER NOT NULL,
    part  INTEGER NOT NULL, -- From 1. The parts are to be joined.
    bytes BLOB NOT NULL,
    PRIMARY KEY (run, part)
);

CREATE TABLE run_findings (
    -- What was found while a run was recorded, from loads and comparisons that are not kept.
    run         INTEGER PRIMARY KEY,
    unlisted    INTEGER NOT NULL, -- How many more faults there are than run_faults lists.
    produced_by INTEGER NOT NULL, -- The fault that made a wrong answer, if not the first; or 0.
    recognised  INTEGER NOT NULL, -- 1 if the game was found in the program's memory.
    summary     TEXT NOT NULL
);

CREATE TABLE run_faults (
    -- The faults that were found.
    run        INTEGER NOT NULL,
    n          INTEGER NOT NULL, -- From 0, in the order in which they happen.
    pass       INTEGER NOT NULL,
    turn       INTEGER NOT NULL,
    board      INTEGER NOT NULL, -- 0 for none.
    cell       INTEGER NOT NULL, -- -1 for none.
    step       INTEGER NOT NULL,
    line       INTEGER NOT NULL,
    shown_step INTEGER NOT NULL,
    blamed     INTEGER NOT NULL, -- 1 if the line is the cause, 0 if the trouble only shows there.
    kind       TEXT NOT NULL,
    story      TEXT NOT NULL,
    effect     TEXT NOT NULL,
    PRIMARY KEY (run, n)
) WITHOUT ROWID;

CREATE TABLE run_lost_marks (
    -- The cells that should be marked, and are not, from one step to another.
    run       INTEGER NOT NULL,
    n         INTEGER NOT NULL, -- From 0.
    board     INTEGER NOT NULL,
    cell      INTEGER NOT NULL,
    turn      INTEGER NOT NULL,
    from_step INTEGER NOT NULL,
    to_step   INTEGER NOT NULL,
    PRIMARY KEY (run, n)
) WITHOUT ROWID;
