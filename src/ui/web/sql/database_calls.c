/* The calls of calls.h that make or open the database. */
#include <stdlib.h>
#include <string.h>

#include "game/format.h"
#include "parse/parser.h"
#include "solvers/solver.h"
#include "ui/web/engine/reply.h"
#include "ui/web/limits.h"
#include "ui/web/pack.h"
#include "ui/web/sql/calls.h"
#include "ui/web/sql/open_database.h"

static struct {
    Text path;
    Game game;
    Store *store;
} current;

Store *console_store(void) {
    return current.store;
}

static void start_afresh(const char *path) {
    store_close(current.store);
    current.store = NULL;
    game_free(&current.game);
    current.game = (Game){0};
    text_set(&current.path, "%s", path);
}

void console_begin(const char *path, const char *game_text) {
    start_afresh(path);
    Bytes bytes = {game_text, strlen(game_text)};
    ParseError refusal;
    Text error;
    if (*game_text && !game_parse(&current.game, source_of_bytes("game", &bytes), NULL, &refusal)) {
        text_set(&error, "The game cannot be read. Mend it, and press Start.");
        reply_refusal(&error);
        return;
    }
    current.store = store_open_to_write(path, &current.game, true, &error);
    if (!current.store) {
        reply_refusal(&error);
    }
}

static void describe_run(int run, const Recording *recording) {
    reply_number("run", run);
    reply_string("solver", recording->author.solver);
    reply_bool("pitfall", recording->author.is_pitfall);
    Excerpt excerpt = recording->excerpt;
    if (excerpt.total > 0) {
        reply_number("first", excerpt.offset + excerpt.lead_in + 1);
        reply_number("last", excerpt.offset + recording->count);
        reply_number("total", excerpt.total);
    }
}

static void add_recording(const Recording *recording) {
    Text error;
    int run = store_add_run(current.store, recording, &error);
    if (run == 0) {
        reply_refusal(&error);
    }
    describe_run(run, recording);
}

void console_add_packed(int run, const char *packed, size_t size) {
    Recording recording;
    Text error;
    if (unpack_recording((Bytes){packed, size}, &current.game, &recording, &error)) {
        store_number_next_run(current.store, run);
        add_recording(&recording);
    } else {
        reply_refusal(&error);
    }
    recording_free(&recording);
}

void console_add_solver(const char *name) {
    const Solver *solver = solver_find(name);
    Recording recording = {0};
    Text error;
    if (!solver) {
        text_set(&error, "There is no solver called '%.60s'.", name);
        reply_refusal(&error);
    } else if (current.game.side == 0) {
        text_set(&error, "This needs a game for %s to play. Choose a sample.", name);
        reply_refusal(&error);
    } else if (solver_record(solver, &current.game, PAGE_MAX_EVENTS, &recording, &error)) {
        add_recording(&recording);
    } else {
        reply_refusal(&error);
    }
    recording_free(&recording);
}

void console_commit(void) {
    Text error;
    if (!store_commit(current.store, &error)) {
        reply_refusal(&error);
        return;
    }
    store_close(current.store);
    current.store = store_open(current.path.chars, &error);
    if (!current.store) {
        reply_refusal(&error);
    }
}

void console_open(const char *path) {
    start_afresh(path);
    Text error;
    current.store = store_open(path, &error);
    if (!current.store || !store_load_game(current.store, &current.game, &error) ||
        !game_fits_page(&current.game, &error) || store_last_run(current.store, &error) == 0) {
        reply_refusal(&error);
        return;
    }
    char *text = current.game.side == 0 ? string_copy("") : format_game(&current.game);
    reply_string("game", text);
    free(text);
    reply_open_array("runs");
    for (int run = store_next_run(current.store, 0); run;
         run = store_next_run(current.store, run)) {
        reply_number(NULL, run);
    }
    reply_close();
}

static void reply_packed(int run, const Recording *recording) {
    size_t size;
    char *packed = pack_recording(recording, &size);
    describe_run(run, recording);
    reply_bytes("packed", packed, size);
    free(packed);
}

void console_load_run(int run, int step) {
    Recording whole;
    Text error;
    if (!store_load_run(current.store, &current.game, run, &whole, &error) ||
        !run_fits_page(&whole, &error)) {
        reply_refusal(&error);
    } else if (run_needs_cutting(&whole)) {
        Recording part;
        cut_run_for_page(&whole, step > 0 ? step : whole.count, &part);
        reply_packed(run, &part);
        recording_free(&part);
    } else {
        reply_packed(run, &whole);
    }
    recording_free(&whole);
}
