/* Into a database. All of it is one transaction, so the file gets everything or nothing. */
#include <string.h>

#include "base/embedded.h"
#include "store/database.h"
#include "trace/bingo.h"

extern const EmbeddedFile SCHEMA[];

static void flush(Store *store, Batch *batch) {
    store->shown = batch;
    db_step(store, batch->insert);
    store->shown = NULL;
    batch->count = 0;
}

static Row *add_row(Store *store, Batch *batch) {
    if (batch->count == BATCH_ROWS) {
        flush(store, batch);
    }
    return &batch->rows[batch->count++];
}

/* Stores the last rows of a batch that has done its job. */
static void finish(Store *store, Batch *batch) {
    flush(store, batch);
    sqlite3_finalize(batch->insert);
}

/* Here and below, OR FAIL spares SQLite a journal for each statement: we undo all or nothing. */
static void write_game(Store *store, const Game *game) {
    db_run(store, SCHEMA[0].text);
    Batch batch = {.insert =
                       db_prepare(store, "INSERT INTO game SELECT c0, c1, c2 FROM bingo_batch")};
    *add_row(store, &batch) = (Row){.values = {game->side, game->board_count, game->draw_count}};
    finish(store, &batch);

    batch.insert = db_prepare(store, "INSERT OR FAIL INTO draws SELECT c0, c1 FROM bingo_batch");
    for (int t = 0; t < game->draw_count; t++) {
        *add_row(store, &batch) = (Row){.values = {t + 1, game->draws[t]}};
    }
    finish(store, &batch);

    batch.insert =
        db_prepare(store, "INSERT OR FAIL INTO cells SELECT c0, c1, c2 FROM bingo_batch");
    for (int b = 0; b < game->board_count && db_ok(store); b++) {
        for (int cell = 0; cell < game_area(game); cell++) {
            *add_row(store, &batch) = (Row){.values = {b + 1, cell, game_board(game, b)[cell]}};
        }
    }
    finish(store, &batch);
}

static void prepare_batches(Store *store) {
    store->events.insert =
        db_prepare(store, "INSERT OR FAIL INTO events SELECT * FROM bingo_batch");
    store->bits.insert =
        db_prepare(store, "INSERT OR FAIL INTO bits SELECT c0, c1, c2, c3 FROM bingo_batch");
    store->pass_starts.insert =
        db_prepare(store, "INSERT OR FAIL INTO pass_starts SELECT c0, c1, c2 FROM bingo_batch");
}

/* Indexes and triggers go with their tables. */
static void drop_everything(Store *store) {
    sqlite3_stmt *rows =
        db_prepare(store, "SELECT type = 'view', name FROM sqlite_master WHERE type"
                          " IN ('table', 'view') AND name NOT GLOB 'sqlite_*'");
    sqlite3_str *drops = sqlite3_str_new(NULL);
    while (db_step(store, rows)) {
        sqlite3_str_appendf(drops, "DROP %s \"%w\";",
                            sqlite3_column_int(rows, 0) ? "VIEW" : "TABLE",
                            db_text(store, rows, 1));
    }
    sqlite3_finalize(rows);
    db_check(store, sqlite3_str_errcode(drops));
    char *sql = sqlite3_str_finish(drops);
    db_run(store, sql);
    sqlite3_free(sql);
}

static bool same_game(const Game *a, const Game *b) {
    return a->side == b->side && a->draw_count == b->draw_count &&
           a->board_count == b->board_count &&
           memcmp(a->draws, b->draws, sizeof(int) * a->draw_count) == 0 &&
           memcmp(a->cells, b->cells, sizeof(int) * a->board_count * game_area(a)) == 0;
}

static void check_game(Store *store, const Game *game, Text *error) {
    Game stored;
    if (db_check_format(store) && store_load_game(store, &stored, error)) {
        if (!same_game(game, &stored)) {
            db_fail(store, "holds another game; --replace starts it afresh, and -o names another");
        }
        game_free(&stored);
    }
}

Store *store_open_to_write(const char *path, const Game *game, bool replace, Text *error) {
    Store *store = db_open(path, true, error);
    if (!store) {
        return NULL;
    }
    /* Large pages fill faster. EXCLUSIVE waits for other programs once, here, and not each time
     * that the cache is full. */
    if (db_run(store, "PRAGMA page_size = 16384; PRAGMA secure_delete = OFF; BEGIN EXCLUSIVE")) {
        db_check(store, batch_register(store->db, &store->shown));
    }
    if (db_is_blank(store) || replace) {
        drop_everything(store);
        write_game(store, game);
    } else {
        check_game(store, game, error);
    }
    prepare_batches(store);
    if (!db_report(store, error)) {
        store_close(store);
        return NULL;
    }
    return store;
}

/* A Recording splits the text, so that the stored lines are those that a replay shows. */
static void write_source(Store *store, const Author *author) {
    Recording text;
    if (!recording_init(&text, author)) {
        db_check(store, SQLITE_NOMEM);
    }
    sqlite3_stmt *insert =
        db_prepare(store, "INSERT INTO source (run, line, code) VALUES (?, ?, ?)");
    for (int line = 1; line <= text.line_count; line++) {
        SourceLine code = recording_line(&text, line);
        sqlite3_bind_int(insert, 1, store->run.number);
        sqlite3_bind_int(insert, 2, line);
        sqlite3_bind_text(insert, 3, code.text, code.length, SQLITE_STATIC);
        db_step(store, insert);
    }
    sqlite3_finalize(insert);
    recording_free(&text);
}

int store_begin_run(Store *store, const Author *author, Text *error) {
    store->run = (OpenRun){.number = db_last_run(store) + 1};
    sqlite3_stmt *insert = db_prepare(
        store,
        "INSERT INTO recordings (run, solver, is_pitfall, file, steps) VALUES (?, ?, ?, ?, 0)");
    sqlite3_bind_int(insert, 1, store->run.number);
    sqlite3_bind_text(insert, 2, author->solver, -1, SQLITE_STATIC);
    sqlite3_bind_int(insert, 3, author->is_pitfall);
    sqlite3_bind_text(insert, 4, author->file, -1, SQLITE_STATIC);
    db_step(store, insert);
    sqlite3_finalize(insert);
    write_source(store, author);
    return db_report(store, error) ? store->run.number : 0;
}

bool store_add_event(void *context, const Event *event) {
    Store *store = context;
    OpenRun *run = &store->run;
    int step = ++run->steps;
    row_from_event(add_row(store, &store->events), run->number, step, event);
    if (event->has_bits) {
        *add_row(store, &store->bits) =
            (Row){.values = {run->number, step, (long long)event->word, (long long)event->mask}};
    }
    if (event->kind == EVENT_PASS) {
        *add_row(store, &store->pass_starts) = (Row){.values = {run->number, step, ++run->passes}};
    } else if (event->kind == EVENT_ANSWER) {
        run->answer_step[event->place] = step;
    } else if (event->kind == EVENT_HALT) {
        run->halt = (Halt)event->value;
    }
    return db_ok(store);
}

bool store_end_run(Store *store, const char *note, Text *error) {
    const OpenRun *run = &store->run;
    flush(store, &store->events);
    flush(store, &store->bits);
    flush(store, &store->pass_starts);
    sqlite3_stmt *update = db_prepare(
        store,
        "UPDATE recordings SET steps = ?, first_step = nullif(?, 0), last_step = nullif(?, 0),"
        " reason = ?, note = nullif(?, '') WHERE run = ?");
    sqlite3_bind_int(update, 1, run->steps);
    sqlite3_bind_int(update, 2, run->answer_step[PART_FIRST]);
    sqlite3_bind_int(update, 3, run->answer_step[PART_LAST]);
    sqlite3_bind_text(update, 4, run->halt ? halt_reason(run->halt) : NULL, -1, SQLITE_STATIC);
    sqlite3_bind_text(update, 5, note, -1, SQLITE_STATIC);
    sqlite3_bind_int(update, 6, run->number);
    db_step(store, update);
    sqlite3_finalize(update);
    store->run = (OpenRun){0};
    return db_report(store, error);
}

/* Whether the file still has its name. Runs in one that was removed meanwhile are lost. */
static bool has_moved(Store *store) {
    int moved = 0;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

bool store_commit(Store *store, Text *error) {
    if (store->run.number != 0) {
        db_fail(store, "is left as it was: run %d has not ended", store->run.number);
    }
    bool mostly_free =
        db_number(store, "PRAGMA freelist_count") > db_number(store, "PRAGMA page_count") / 2;
    if (interrupt_waits()) {
        db_check(store, SQLITE_INTERRUPT);
    }
    if (db_run(store, "COMMIT") && has_moved(store)) {
        db_fail(store, "was removed while it was being written");
    }
    if (db_ok(store) && mostly_free) {
        /* A large trace was replaced by a small one. If this fails, the file just stays large. */
        sqlite3_limit(store->db, SQLITE_LIMIT_ATTACHED, 1);
        sqlite3_exec(store->db, "VACUUM", NULL, NULL, NULL);
    }
    return db_report(store, error);
}
