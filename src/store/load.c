/* From a database to a game or a run. The rest of the kit trusts what it is given, so every value
 * is checked here. Memory grows with the rows that are really there, not with what a count claims.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "store/database.h"

enum { LONGEST_SOURCE = 8 << 20 };

/* Steps a statement whose columns should all hold integers or NULL. */
static bool next_row(Store *store, sqlite3_stmt *rows, Row *row) {
    if (!db_step(store, rows)) {
        return false;
    }
    for (int column = 0, count = sqlite3_column_count(rows); column < count; column++) {
        sqlite3_value *value = sqlite3_column_value(rows, column);
        int type = sqlite3_value_type(value);
        if (type != SQLITE_INTEGER && type != SQLITE_NULL) {
            return db_fail(store, "is damaged: the column %s holds what is no whole number",
                           sqlite3_column_name(rows, column));
        }
        row->is_null[column] = type == SQLITE_NULL;
        row->values[column] = sqlite3_value_int64(value);
    }
    return true;
}

static bool holds(const Row *row, int column, long long low, long long high) {
    return !row->is_null[column] && row->values[column] >= low && row->values[column] <= high;
}

/* A job reads in one transaction, so that it sees no writer's work half way. A savepoint is one
 * that may stand inside the store's own. */
static void begin_job(Store *store) {
    db_run(store, "SAVEPOINT job");
}

static bool end_job(Store *store, Text *error) {
    sqlite3_exec(store->db, store->writes ? "RELEASE job" : "ROLLBACK", NULL, NULL, NULL);
    return db_report(store, error);
}

static Game load_size(Store *store) {
    sqlite3_stmt *rows = db_prepare(store, "SELECT side, boards, draws FROM game");
    Row row = {0};
    bool sound = next_row(store, rows, &row) && holds(&row, 0, MIN_SIDE, MAX_SIDE) &&
                 holds(&row, 1, 1, MAX_FILE_BYTES / (row.values[0] * row.values[0])) &&
                 holds(&row, 2, 1, MAX_DRAWS) && !db_step(store, rows);
    sqlite3_finalize(rows);
    if (!sound) {
        db_fail(store, "is damaged: the table game does not give the size of a game");
        return (Game){.side = 1};
    }
    return (Game){.side = (int)row.values[0],
                  .board_count = (int)row.values[1],
                  .draw_count = (int)row.values[2]};
}

/* Loads `groups` of `size` numbers, from rows of a group from 1, a place from 0 and a number. */
static int *load_numbers(Store *store, const char *sql, const char *group_name, int groups,
                         int size) {
    sqlite3_stmt *rows = db_prepare(store, sql);
    Numbers list = {0};
    Row row = {0};
    for (int k = 0; k < groups * size && db_ok(store); k++) {
        int group = k / size + 1;
        if (!next_row(store, rows, &row) || !holds(&row, 0, group, group) ||
            !holds(&row, 1, k % size, k % size)) {
            db_fail(store, "is damaged: a number of %s %d is missing", group_name, group);
        } else if (!holds(&row, 2, 0, MAX_NUMBER)) {
            db_fail(store, "is damaged: a number of %s %d is out of range", group_name, group);
        } else if (!numbers_append(&list, &(int){(int)row.values[2]}, 1)) {
            db_check(store, SQLITE_NOMEM);
        }
    }
    if (db_step(store, rows)) {
        db_fail(store, "is damaged: there are numbers after the last %s", group_name);
    }
    sqlite3_finalize(rows);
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
    *game = game_of(game->side, game->draws, game->draw_count, game->cells, game->board_count);
    return true;
}

static sqlite3_stmt *rows_of_run(Store *store, const char *sql, int run) {
    sqlite3_stmt *rows = db_prepare(store, sql);
    sqlite3_bind_int(rows, 1, run);
    return rows;
}

/* A run's source text, for sqlite3_free(); NULL if it is empty. */
static char *load_source(Store *store, int run) {
    sqlite3_stmt *rows =
        rows_of_run(store, "SELECT line, code FROM source WHERE run = ? ORDER BY line", run);
    sqlite3_str *source = sqlite3_str_new(NULL);
    for (int line = 1; db_step(store, rows); line++) {
        const char *code = db_text(store, rows, 1);
        /* A line break inside a line would shift all the lines below it. */
        sqlite3_str_appendf(source, "%.*s\n", (int)strcspn(code, "\r\n"), code);
        if (sqlite3_column_int64(rows, 0) != line) {
            db_fail(store, "is damaged: line %d of the source of run %d is missing", line, run);
        } else if (sqlite3_str_length(source) > LONGEST_SOURCE) {
            db_fail(store, "is damaged: the source of run %d is too long", run);
        }
    }
    sqlite3_finalize(rows);
    db_check(store, sqlite3_str_errcode(source));
    return sqlite3_str_finish(source);
}

/* Starts the recording, and returns how many steps it should have. */
static long long load_author(Store *store, int run, Recording *recording) {
    char *source = load_source(store, run);
    sqlite3_stmt *rows = rows_of_run(
        store, "SELECT solver, file, is_pitfall, note, steps FROM recordings WHERE run = ?", run);
    long long steps = 0;
    if (db_step(store, rows)) {
        Author author = {db_text(store, rows, 0), db_text(store, rows, 1), source ? source : "",
                         sqlite3_column_int64(rows, 2) != 0};
        if (!recording_init(recording, &author) ||
            !recording_set_note(recording, db_text(store, rows, 3))) {
            db_check(store, SQLITE_NOMEM);
        }
        recording->run = run;
        steps = sqlite3_column_int64(rows, 4);
    } else {
        db_fail(store, "has no run %d", run);
    }
    sqlite3_finalize(rows);
    sqlite3_free(source);
    return steps;
}

/* What keeps a sound event from being the next one of a recording, or NULL. */
static const char *sequel_flaw(const Recording *recording, const Event *event, const Game *game) {
    bool draws = event->kind == EVENT_DRAW || event->kind == EVENT_PEEK;
    if (draws && event->value != game->draws[event->turn - 1]) {
        return "a number that its turn does not draw";
    }
    return recording_halt(recording) == HALT_NONE ? NULL : "an event after the halt";
}

static void load_event(Store *store, const Game *game, const Row *row, Recording *recording) {
    int pass = recording->count > 0 ? recording->events[recording->count - 1].pass : 0;
    Event event = {.pass = pass + (row->values[COLUMN_KIND] == EVENT_PASS)};
    const char *flaw =
        row_to_event(row, &event) ? event_flaw(&event, game) : "a number out of range";
    flaw = flaw ? flaw : sequel_flaw(recording, &event, game);
    if (flaw) {
        db_fail(store, "is damaged: step %d of run %d has %s", recording->count + 1, recording->run,
                flaw);
    } else if (!recording_add(recording, &event)) {
        db_check(store, SQLITE_NOMEM);
    }
}

static void load_events(Store *store, const Game *game, int run, long long steps,
                        Recording *recording) {
    sqlite3_stmt *rows = rows_of_run(store,
                                     "SELECT run, step, kind, turn, line, board, i, place, value"
                                     " FROM events WHERE run = ? ORDER BY step",
                                     run);
    Row row = {0};
    for (int step = 1; step <= steps && db_ok(store); step++) {
        if (next_row(store, rows, &row) && holds(&row, COLUMN_STEP, step, step)) {
            load_event(store, game, &row, recording);
        } else {
            db_fail(store, "is damaged: step %d of run %d is missing", step, run);
        }
    }
    if (db_step(store, rows)) {
        db_fail(store, "is damaged: run %d has more than its %lld steps", run, steps);
    }
    sqlite3_finalize(rows);
}

static void load_bits(Store *store, int run, Recording *recording) {
    sqlite3_stmt *rows =
        rows_of_run(store, "SELECT step, word, mask FROM bits WHERE run = ? ORDER BY step", run);
    Row row = {0};
    for (long long step = 0; next_row(store, rows, &row); step = row.values[0]) {
        if (!holds(&row, 0, step + 1, recording->count)) {
            db_fail(store, "is damaged: run %d has bits for a step that it lacks", run);
            break;
        }
        Event *event = &recording->events[row.values[0] - 1];
        event->has_bits = true;
        event->word = (uint64_t)row.values[1];
        event->mask = (uint64_t)row.values[2];
    }
    sqlite3_finalize(rows);
}

bool store_load_run(Store *store, const Game *game, int run, Recording *recording, Text *error) {
    *recording = (Recording){0};
    begin_job(store);
    long long steps = load_author(store, run, recording);
    load_events(store, game, run, steps, recording);
    load_bits(store, run, recording);
    return end_job(store, error);
}
