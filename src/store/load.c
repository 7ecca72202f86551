/* From a database to a game or a run. The rest of the kit trusts what it is given, so every value
 * is checked here. Memory grows with the rows that are really there, not with what a count claims.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/allocate.h"
#include "base/array.h"
#include "base/minmax.h"
#include "store/programs.h"

enum { LONGEST_SOURCE = 8 << 20 };

/* A job reads in one transaction, so that it sees no writer's work half way. A savepoint is one
 * that may stand inside the store's own. */
static void begin_job(Store *store) {
    db_run(store, "SAVEPOINT job");
}

/* Does without db_run(), which does nothing after a failure: the transaction must end then too. */
static bool end_job(Store *store, Text *error) {
    const char *sql = store->writes ? "RELEASE job" : "ROLLBACK";
    Statement *statement = NULL;
    connection_prepare(store->connection, &sql, &statement);
    statement_step(statement);
    statement_free(statement);
    return db_report(store, error);
}

static Game load_size(Store *store) {
    Statement *rows = db_prepare(store, "SELECT side, boards, draws FROM game");
    long long side = -1;
    long long boards = -1;
    long long draws = -1;
    if (db_step(store, rows)) {
        side = db_integer(store, rows, 0, -1);
        boards = db_integer(store, rows, 1, -1);
        draws = db_integer(store, rows, 2, -1);
    }
    bool is_none = store->format >= 2 && side == 0 && boards == 0 && draws == 0;
    bool is_game = is_between(side, MIN_SIDE, MAX_SIDE) && is_between(draws, 1, MAX_DRAWS) &&
                   is_between(boards, 1, MAX_FILE_BYTES / (side * side));
    if (!(is_game || is_none) || db_step(store, rows)) {
        db_fail(store, "is damaged: the table game does not give the size of a game");
    }
    statement_free(rows);
    if (!db_ok(store)) {
        return (Game){0};
    }
    return (Game){.side = (int)side, .board_count = (int)boards, .draw_count = (int)draws};
}

/* Loads `groups` of `size` numbers, from rows of a group from 1, a place from 0 and a number. */
static int *load_numbers(Store *store, const char *sql, const char *group_name, int groups,
                         int size) {
    Statement *rows = db_prepare(store, sql);
    Numbers list = {0};
    for (int k = 0; k < groups * size && db_ok(store); k++) {
        int group = k / size + 1;
        if (!db_step(store, rows) || db_integer(store, rows, 0, -1) != group ||
            db_integer(store, rows, 1, -1) != k % size) {
            db_fail(store, "is damaged: a number of %s %d is missing", group_name, group);
            break;
        }
        long long number = db_integer(store, rows, 2, -1);
        if (!is_between(number, 0, MAX_NUMBER)) {
            db_fail(store, "is damaged: a number of %s %d is out of range", group_name, group);
        }
        int checked = (int)number;
        numbers_append(&list, &checked, 1);
    }
    if (db_step(store, rows)) {
        db_fail(store, "is damaged: there are numbers after the last %s", group_name);
    }
    statement_free(rows);
    return list.items;
}

bool store_load_game(Store *store, Game *game, Text *error) {
    begin_job(store);
    *game = load_size(store);
    game->draws = load_numbers(store, "SELECT turn, 0, number FROM draws ORDER BY turn", "turn",
                               game->draw_count, 1);
    game->cells = load_numbers(store, "SELECT board, cell, number FROM cells ORDER BY board, cell",
                               "board", game->board_count, game_area(game));
    if (!end_job(store, error)) {
        game_free(game);
        return false;
    }
    if (game->side != 0) {
        *game = game_of(game->side, game->draws, game->draw_count, game->cells, game->board_count);
    }
    return true;
}

/* A run's source text, for the caller to free. */
static char *load_source(Store *store, int run) {
    Statement *rows =
        db_prepare_for_run(store, "SELECT line, code FROM source WHERE run = ? ORDER BY line", run);
    char *source = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&source, &size));
    for (int line = 1; db_step(store, rows); line++) {
        const char *code = db_text(rows, 1);
        /* A line break inside a line would shift all the lines below it. */
        fprintf(out, "%.*s\n", (int)strcspn(code, "\r\n"), code);
        if (db_integer(store, rows, 0, 0) != line) {
            db_fail(store, "is damaged: line %d of the source of run %d is missing", line, run);
        } else if (ftell(out) > LONGEST_SOURCE) {
            db_fail(store, "is damaged: the source of run %d is too long", run);
        }
    }
    statement_free(rows);
    fclose(out);
    return allocated(source);
}

/* Starts the recording, and returns how many steps it should have. */
static long long load_author(Store *store, int run, Recording *recording) {
    char *source = load_source(store, run);
    Statement *rows = db_prepare_for_run(
        store, "SELECT solver, file, is_pitfall, note, steps FROM recordings WHERE run = ?", run);
    long long steps = 0;
    if (db_step(store, rows)) {
        Author author = {db_text(rows, 0), db_text(rows, 1), source,
                         db_integer(store, rows, 2, 0) != 0};
        recording_init(recording, &author);
        recording_set_note(recording, db_text(rows, 3));
        recording->run = run;
        steps = db_integer(store, rows, 4, 0);
    } else {
        db_fail(store, "has no run %d", run);
    }
    statement_free(rows);
    free(source);
    return steps;
}

/* A cast would wrap a wild number round to one that looks sound, so each is checked first. */
static bool read_event(Store *store, Statement *rows, Event *event) {
    long long kind = db_integer(store, rows, 1, 0);
    long long turn = db_integer(store, rows, 2, 0);
    long long line = db_integer(store, rows, 3, 0);
    long long board = db_integer(store, rows, 4, 0);
    long long index = db_integer(store, rows, 5, NO_INDEX);
    long long place = db_integer(store, rows, 6, NO_PLACE);
    if (!is_between(kind, 0, UINT8_MAX) || !is_between(turn, INT_MIN, INT_MAX) ||
        !is_between(line, -MAX_SOURCE_LINE, MAX_SOURCE_LINE) ||
        !is_between(board, INT_MIN, INT_MAX) || !is_between(index, INT_MIN, INT_MAX) ||
        !is_between(place, NO_PLACE, MAX_AREA)) {
        return false;
    }
    *event = (Event){.kind = (uint8_t)kind,
                     .turn = (int)turn,
                     .line = (int)line,
                     .board = (int)board,
                     .index = (int)index,
                     .place = (int16_t)place,
                     .value = db_integer(store, rows, 7, 0)};
    return true;
}

static void load_events(Store *store, int run, long long steps, Recording *recording) {
    Statement *rows = db_prepare_for_run(store,
                                         "SELECT step, kind, turn, line, board, i, place, value"
                                         " FROM events WHERE run = ? ORDER BY step",
                                         run);
    int pass = 0;
    for (int step = 1; step <= steps && db_ok(store); step++) {
        Event event;
        if (!db_step(store, rows) || db_integer(store, rows, 0, 0) != step) {
            db_fail(store, "is damaged: step %d of run %d is missing", step, run);
        } else if (!read_event(store, rows, &event)) {
            db_fail(store, "is damaged: step %d of run %d has a number out of range", step, run);
        } else {
            if (event.kind == EVENT_PASS) {
                pass++;
            }
            event.pass = pass;
            recording_add(recording, &event);
        }
    }
    if (db_step(store, rows)) {
        db_fail(store, "is damaged: run %d has more than its %lld steps", run, steps);
    }
    statement_free(rows);
}

/* The step in the first column of a table that says more about some steps. They must go up. */
static bool next_step(Store *store, Statement *rows, const Recording *recording, const char *what,
                      int *step) {
    if (!db_step(store, rows)) {
        return false;
    }
    long long next = db_integer(store, rows, 0, 0);
    if (!is_between(next, *step + 1, recording->count)) {
        return db_fail(store, "is damaged: run %d has %s for a step that it lacks", recording->run,
                       what);
    }
    *step = (int)next;
    return true;
}

static void load_bits(Store *store, int run, Recording *recording) {
    Statement *rows = db_prepare_for_run(
        store, "SELECT step, word, mask FROM bits WHERE run = ? ORDER BY step", run);
    int step = 0;
    while (next_step(store, rows, recording, "bits", &step)) {
        Event *event = &recording->events[step - 1];
        event->has_bits = true;
        event->word = (uint64_t)db_integer(store, rows, 1, 0);
        event->mask = (uint64_t)db_integer(store, rows, 2, 0);
    }
    statement_free(rows);
}

static void set_pass(Event *event, int pass) {
    event->pass = pass;
}

static void set_file(Event *event, int file) {
    event->file = (uint8_t)file;
}

/* Loads a field from a table of the steps at which it changes. It starts as 0. */
static void load_changes(Store *store, const char *sql, const char *what, int most,
                         void (*set)(Event *, int), Recording *recording) {
    Statement *rows = db_prepare_for_run(store, sql, recording->run);
    int value = 0;
    int change = 0;
    bool has_change = next_step(store, rows, recording, what, &change);
    for (int step = 1; step <= recording->count; step++) {
        if (has_change && step == change) {
            value = db_int(store, rows, 1, 0);
            if (!is_between(value, 0, most)) {
                db_fail(store, "is damaged: run %d has %s out of range", recording->run, what);
            }
            has_change = next_step(store, rows, recording, what, &change);
        }
        set(&recording->events[step - 1], value);
    }
    statement_free(rows);
}

static void load_format_2(Store *store, int run, Recording *recording) {
    recording->memory = load_memory(store, run, recording->count);
    load_findings(store, run, &recording->findings);
    load_changes(store, "SELECT step, file FROM run_file_changes WHERE run = ? ORDER BY step",
                 "a file", MAX_SOURCE_FILES - 1, set_file, recording);
    if (recording_is_program(recording)) {
        load_changes(store, "SELECT step, pass FROM pass_starts WHERE run = ? ORDER BY step",
                     "a pass", recording->count, set_pass, recording);
    }
}

static const char *step_flaw(const Recording *recording, int step, const Game *game) {
    const Event *event = &recording->events[step - 1];
    const char *flaw = event_flaw(event, game);
    if (flaw) {
        return flaw;
    }
    bool draws = event->kind == EVENT_DRAW || event->kind == EVENT_PEEK;
    if (draws && event->value != game->draws[event->turn - 1]) {
        return "a number that its turn does not draw";
    }
    if (step > 1 && event[-1].kind == EVENT_HALT) {
        return "an event after the halt";
    }
    return NULL;
}

static void check_run(Store *store, const Game *game, const Recording *recording) {
    for (int step = 1; step <= recording->count && db_ok(store); step++) {
        const char *flaw = step_flaw(recording, step, game);
        if (flaw) {
            db_fail(store, "is damaged: step %d of run %d has %s", step, recording->run, flaw);
        }
    }
    const char *flaw = recording_flaw(recording, game);
    if (flaw) {
        db_fail(store, "is damaged: run %d has %s", recording->run, flaw);
    }
    if (game->side == 0 && !recording_is_program(recording)) {
        db_fail(store, "is damaged: run %d is a solver's, and there is no game", recording->run);
    } else if (game->side == 0 && recording->findings.recognised) {
        db_fail(store, "is damaged: run %d has boards, and there is no game", recording->run);
    }
}

bool store_load_run(Store *store, const Game *game, int run, Recording *recording, Text *error) {
    *recording = (Recording){0};
    begin_job(store);
    db_check_format(store); /* Another program may have upgraded the file since it was opened. */
    long long steps = load_author(store, run, recording);
    load_events(store, run, steps, recording);
    load_bits(store, run, recording);
    if (store->format >= 2) {
        load_format_2(store, run, recording);
    }
    check_run(store, game, recording);
    return end_job(store, error);
}
