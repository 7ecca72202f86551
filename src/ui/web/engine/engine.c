#include "ui/web/engine/engine.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "parse/parser.h"
#include "solvers/solver.h"
#include "ui/web/engine/reply.h"
#include "ui/web/engine/status.h"
#include "ui/web/limits.h"
#include "ui/web/pack.h"

static struct {
    Game game;
    Recording recordings[2];
    int recording_count;
    Player player;
} engine;

Player *engine_player(void) {
    return &engine.player;
}

const PlayedRun *engine_run(int position) {
    const PlayedRun *lead = player_lead(&engine.player);
    if (position == 0) {
        return lead;
    }
    return player_other(&engine.player, lead);
}

void engine_catalog(void) {
    reply_number("maxText", PAGE_MAX_TEXT);
    reply_open_array("solvers");
    for (int s = 0; SOLVERS[s]; s++) {
        reply_open_object(NULL);
        reply_string("name", SOLVERS[s]->author.solver);
        reply_string("idea", SOLVERS[s]->idea);
        reply_bool("pitfall", SOLVERS[s]->author.is_pitfall);
        reply_close();
    }
    reply_close();
}

static void reply_game(const Game *game) {
    reply_number("side", game->side);
    reply_numbers("draws", game->draws, game->draw_count);
    reply_open_array("boards");
    for (int b = 0; b < game->board_count; b++) {
        reply_numbers(NULL, game_board(game, b), game_area(game));
    }
    reply_close();
    if (game->board_count == 0) {
        reply_string("summary", "none");
        return;
    }
    reply_format("summary", "%d draw%s, %d board%s of %d×%d", game->draw_count,
                 plural(game->draw_count), game->board_count, plural(game->board_count), game->side,
                 game->side);
}

static void parse_and_reply(Game *game, const char *name, const char *text, size_t size) {
    Bytes bytes = {text, size};
    ParseError error = {0};
    if (!game_parse(game, source_of_bytes(name, &bytes), NULL, &error)) {
        reply_refusal(&error.message);
        reply_number("line", error.line);
        reply_number("column", error.column);
    } else if (!game_fits_page(game, &error.message)) {
        reply_refusal(&error.message);
    } else {
        reply_game(game);
    }
}

void engine_parse(const char *text, size_t size) {
    Game game;
    parse_and_reply(&game, "game", text, size);
    game_free(&game);
}

static void drop_all(void) {
    player_free(&engine.player);
    engine.player = (Player){0};
    for (int r = 0; r < engine.recording_count; r++) {
        recording_free(&engine.recordings[r]);
    }
    engine.recording_count = 0;
    game_free(&engine.game);
}

void engine_load(const char *name, const char *text, size_t size) {
    drop_all();
    parse_and_reply(&engine.game, name, text, size);
}

void engine_load_no_game(void) {
    drop_all();
    reply_game(&engine.game);
}

static Recording *next_recording(void) {
    Recording *recording = &engine.recordings[engine.recording_count];
    engine.recording_count++;
    return recording;
}

/* As solver_record(), but it plays only once, since the first picture waits for it. */
static bool record(const char *name, Recording *recording, Text *error) {
    const Solver *solver = solver_find(name);
    if (solver == NULL) {
        return FAIL(error, "there is no solver called %s", name);
    }
    if (engine.game.board_count == 0) {
        return FAIL(error, "%s needs a game: type one, or pick a sample", name);
    }
    recording_init(recording, &solver->author);
    Listener listener = {recording_add, NULL, recording, PAGE_MAX_EVENTS};
    Outcome outcome;
    run_solver(solver->solve, &engine.game, &listener, &outcome);
    outcome_free(&outcome);
    if (outcome.halt == HALT_EVENTS) {
        return FAIL(error, "too large for a page: %s takes more than %d steps on this game", name,
                    PAGE_MAX_EVENTS);
    }
    recording_set_note(recording, outcome.note.chars);
    return solver_played(solver, &outcome, error);
}

void engine_add_solver_run(const char *solver_name) {
    Text error = {0};
    if (!record(solver_name, next_recording(), &error)) {
        reply_refusal(&error);
    }
}

void engine_add_stored_run(const char *bytes, size_t size) {
    Text error = {0};
    if (!unpack_recording((Bytes){bytes, size}, &engine.game, next_recording(), &error)) {
        reply_refusal(&error);
    }
}

void engine_pack(int position) {
    size_t size;
    char *bytes = pack_recording(engine_run(position)->state.recording, &size);
    reply_bytes("packed", bytes, size);
    free(bytes);
}

void engine_start(int step, int board, bool predicts, bool shows_macros) {
    const Recording *run = &engine.recordings[0];
    ReplayRequest request = {
        .title = "",
        .game = &engine.game,
        .run = run,
        .step = clamp_int(step - run->excerpt.offset, run->excerpt.lead_in, run->count),
        .predicts = predicts,
        .shows_macros = shows_macros,
    };
    if (engine.recording_count == 2) {
        request.against = &engine.recordings[1];
    }
    player_init(&engine.player, &request);
    if (board > 0 && board <= engine.game.board_count) {
        player_follow(&engine.player, board);
    }
    reply_status(&engine.player);
}
