/* Into a database. All of it is one transaction, so the file gets everything or nothing. */
#include "base/minmax.h"
#include "store/find.h"
#include "store/programs.h"
#include "store/schema.h"
#include "trace/bingo.h"

static void write_game(Store *store, const Game *game) {
    db_run(store, "DELETE FROM game");
    RowBuffer size = {.table = "game"};
    DB_ADD_ROW(store, &size, sql_integer(game->side), sql_integer(game->board_count),
               sql_integer(game->draw_count));
    db_flush(store, &size);

    RowBuffer draws = {.table = "draws"};
    for (int t = 0; t < game->draw_count; t++) {
        DB_ADD_ROW(store, &draws, sql_integer(t + 1), sql_integer(game->draws[t]));
    }
    db_flush(store, &draws);

    RowBuffer cells = {.table = "cells"};
    for (int b = 0; b < game->board_count && db_ok(store); b++) {
        for (int cell = 0; cell < game_area(game); cell++) {
            DB_ADD_ROW(store, &cells, sql_integer(b + 1), sql_integer(cell),
                       sql_integer(game_board(game, b)[cell]));
        }
    }
    db_flush(store, &cells);
}

static bool same_game(const Game *a, const Game *b) {
    return a->side == b->side && a->draw_count == b->draw_count &&
           a->board_count == b->board_count &&
           memcmp(a->draws, b->draws, sizeof(int) * a->draw_count) == 0 &&
           memcmp(a->cells, b->cells, sizeof(int) * a->board_count * game_area(a)) == 0;
}

/* Runs without a game may share a file with those of any one game. */
static void prepare_to_add(Store *store, const Game *game, Text *error) {
    Game stored;
    if (!db_check_format(store) || !store_load_game(store, &stored, error)) {
        return;
    }
    if (stored.side == 0) {
        write_game(store, game);
    } else if (game->side != 0 && !same_game(game, &stored)) {
        db_fail(store, "holds another game; --replace starts it afresh, and -o names another");
    }
    game_free(&stored);
    store_upgrade_if_possible(store);
}

Store *store_open_to_write(const char *path, const Game *game, bool replace, Text *error) {
    Store *store = db_open(path, true, error);
    if (!store) {
        return NULL;
    }
    /* Large pages fill faster. EXCLUSIVE waits for other programs once, here, and not each time
     * that the cache is full. */
    db_run(store, "PRAGMA page_size = 16384; PRAGMA secure_delete = OFF; BEGIN EXCLUSIVE");
    if (db_is_blank(store) || replace) {
        schema_create(store);
        write_game(store, game);
    } else {
        prepare_to_add(store, game, error);
    }
    if (game->side == 0) {
        schema_upgrade(store);
    }
    if (!db_report(store, error)) {
        store_close(store);
        return NULL;
    }
    return store;
}

/* A SourceFile splits the text, so that the stored lines are those that a replay shows. */
static void write_source(Store *store, const Author *author) {
    SourceFile file = source_file_copy(author->file, author->source);
    RowBuffer lines = {.table = "source"};
    for (int i = 0; i < file.line_count; i++) {
        DB_ADD_ROW(store, &lines, sql_integer(store->run.number), sql_integer(i + 1),
                   sql_bytes(file.lines[i].text, file.lines[i].length));
    }
    db_flush(store, &lines);
    source_file_free(&file);
}

void store_number_next_run(Store *store, int run) {
    store->least_next_run = run;
}

int store_begin_run(Store *store, const Author *author, Text *error) {
    int run = max_int(find_last_run(store) + 1, store->least_next_run);
    store->run = (OpenRun){.number = run,
                           .events = {.table = "events"},
                           .bits = {.table = "bits"},
                           .pass_starts = {.table = "pass_starts"},
                           .file_changes = {.table = "run_file_changes"}};
    schema_clear_run(store, run); /* The user may have deleted only its row of `recordings`. */
    Statement *insert = db_prepare_for_run(
        store,
        "INSERT INTO recordings (run, solver, is_pitfall, file, steps) VALUES (?, ?, ?, ?, 0)",
        run);
    statement_bind(insert, 2, sql_text(author->solver));
    statement_bind(insert, 3, sql_integer(author->is_pitfall));
    statement_bind(insert, 4, sql_text(author->file));
    db_step(store, insert);
    statement_free(insert);
    write_source(store, author);
    if (!db_report(store, error)) {
        return 0;
    }
    return run;
}

/* For some kinds 0 is a value, like a score of 0. For the others it is the lack of one. */
static SqlValue event_value(const Event *event) {
    static const bool has_value[EVENT_KINDS] = {
        [EVENT_DRAW] = true, [EVENT_TEST] = true,   [EVENT_WIN] = true,  [EVENT_REMOVE] = true,
        [EVENT_FLAG] = true, [EVENT_ANSWER] = true, [EVENT_PEEK] = true, [EVENT_TIME] = true,
    };
    if (has_value[event->kind]) {
        return sql_integer(event->value);
    }
    return sql_optional(event->value, 0);
}

bool store_add_event(void *context, const Event *event) {
    Store *store = context;
    OpenRun *open = &store->run;
    open->steps++;
    SqlValue run = sql_integer(open->number);
    SqlValue step = sql_integer(open->steps);
    DB_ADD_ROW(store, &open->events, run, step, sql_integer(event->kind), sql_integer(event->turn),
               sql_optional(event->line, 0), sql_optional(event->board, 0),
               sql_optional(event->index, NO_INDEX), sql_optional(event->place, NO_PLACE),
               event_value(event));
    if (event->has_bits) {
        DB_ADD_ROW(store, &open->bits, run, step, sql_integer((long long)event->word),
                   sql_integer((long long)event->mask));
    }
    int pass = open->pass;
    if (open->is_program) {
        pass = event->pass;
    } else if (event->kind == EVENT_PASS) {
        pass++;
    }
    if (pass != open->pass) {
        open->pass = pass;
        DB_ADD_ROW(store, &open->pass_starts, run, step, sql_integer(pass));
    }
    if (event->file != open->file) {
        open->file = event->file;
        DB_ADD_ROW(store, &open->file_changes, run, step, sql_integer(event->file));
    }
    if (event->kind == EVENT_ANSWER) {
        open->answer_step[event->place] = open->steps;
    }
    if (event->kind == EVENT_HALT) {
        open->halt = (Halt)event->value;
    }
    return db_ok(store);
}

bool store_end_run(Store *store, const char *note, Text *error) {
    OpenRun *run = &store->run;
    db_flush(store, &run->events);
    db_flush(store, &run->bits);
    db_flush(store, &run->pass_starts);
    db_flush(store, &run->file_changes);
    Statement *update = db_prepare_for_run(store,
                                           "UPDATE recordings SET steps = ?2, first_step = ?3,"
                                           " last_step = ?4, reason = ?5, note = nullif(?6, '')"
                                           " WHERE run = ?1",
                                           run->number);
    statement_bind(update, 2, sql_integer(run->steps));
    statement_bind(update, 3, sql_optional(run->answer_step[PART_FIRST], 0));
    statement_bind(update, 4, sql_optional(run->answer_step[PART_LAST], 0));
    if (run->halt != HALT_NONE) {
        statement_bind(update, 5, sql_text(halt_reason(run->halt)));
    }
    statement_bind(update, 6, sql_text(note));
    db_step(store, update);
    statement_free(update);
    *run = (OpenRun){0};
    return db_report(store, error);
}

int store_add_run(Store *store, const Recording *recording, Text *error) {
    const Findings *findings = &recording->findings;
    bool has_findings = findings->count > 0 || findings->summary.length > 0;
    bool needs_format_2 =
        recording->memory || has_findings || recording_halt(recording) > HALT_STOPPED;
    if (needs_format_2) {
        schema_upgrade(store);
    }
    int run = store_begin_run(store, &recording->author, error);
    store->run.is_program = recording_is_program(recording);
    store->run.steps = recording->excerpt.offset + recording->excerpt.lead_in;
    for (int i = recording->excerpt.lead_in; i < recording->count && db_ok(store); i++) {
        store_add_event(store, &recording->events[i]);
    }
    if (recording->memory) {
        write_memory(store, run, recording->memory, recording->excerpt);
    }
    if (needs_format_2) {
        write_findings(store, run, findings);
    }
    const char *note = "";
    if (recording->note) {
        note = recording->note;
    }
    if (!store_end_run(store, note, error)) {
        return 0;
    }
    return run;
}

bool store_commit(Store *store, Text *error) {
    if (store->run.number != 0) {
        db_fail(store, "is left as it was: run %d has not ended", store->run.number);
    }
    Text problem;
    if (db_ok(store) && !connection_commit(store->connection, &problem)) {
        db_fail(store, "%s", problem.chars);
    }
    return db_report(store, error);
}
