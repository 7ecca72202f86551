#include "ui/web/engine/engine.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "parse/parser.h"
#include "player/predict.h"
#include "solvers/solver.h"
#include "ui/web/engine/describe.h"
#include "ui/web/limits.h"
#include "ui/web/pack.h"

struct Engine {
    Game game;
    Track tracks[2];
    Buffer reply;
};

void out_of_memory(void) {
    __builtin_trap();
}

Engine *engine_new(void) {
    return calloc(1, sizeof(Engine));
}

static Buffer *begin_reply(Engine *engine) {
    engine->reply.size = 0;
    engine->reply.failed = false;
    return &engine->reply;
}

static const char *end_reply(const Engine *engine) {
    return engine->reply.failed ? NULL : engine->reply.bytes;
}

static const char *refuse(Engine *engine, const Text *message, int line) {
    Buffer *out = begin_reply(engine);
    buffer_add_json(out, "{\"error\":", message->chars);
    buffer_print(out, ",\"line\":%d}", line);
    return end_reply(engine);
}

const char *engine_catalog(Engine *engine) {
    Buffer *out = begin_reply(engine);
    buffer_print(out, "{\"maxText\":%d,\"solvers\":[", PAGE_MAX_TEXT);
    for (int s = 0; SOLVERS[s]; s++) {
        buffer_print(out, "%s{\"pitfall\":%d", s ? "," : "", SOLVERS[s]->author.is_pitfall);
        buffer_add_json(out, ",\"name\":", SOLVERS[s]->author.solver);
        buffer_add_json(out, ",\"idea\":", SOLVERS[s]->idea);
        buffer_print(out, "}");
    }
    buffer_print(out, "]}");
    return end_reply(engine);
}

static void empty_track(Track *track) {
    state_free(&track->state);
    recording_free(&track->recording);
    *track = (Track){0};
}

const char *engine_load(Engine *engine, const char *name, const char *text, size_t size) {
    empty_track(&engine->tracks[0]);
    empty_track(&engine->tracks[1]);
    game_free(&engine->game);
    Bytes memory = {text, size};
    ParseError error = {0};
    if (!game_parse(&engine->game, source_of_bytes(name, &memory), NULL, &error)) {
        return refuse(engine, &error.message, error.line);
    }
    if (!room_for_game(&engine->game, &error.message)) {
        return refuse(engine, &error.message, 0);
    }
    describe_game(begin_reply(engine), &engine->game);
    return end_reply(engine);
}

/* Judges the track's new recording, and replies with the run. */
static const char *open_track(Engine *engine, Track *track) {
    if (!state_init(&track->state, &engine->game, &track->recording) ||
        !referee_judge(&engine->game, &track->recording, &track->fault)) {
        return NULL;
    }
    describe_run(begin_reply(engine), track);
    return end_reply(engine);
}

static bool record(const char *name, const Game *game, Recording *recording, Text *error) {
    const Solver *solver = solver_find(name);
    if (!solver || !recording_init(recording, &solver->author)) {
        return FAIL(error, "cannot start a solver called %s", name);
    }
    Listener listener = {recording_add, NULL, recording, PAGE_MAX_EVENTS};
    Outcome outcome;
    run_solver(solver->solve, game, &listener, &outcome);
    outcome_free(&outcome);
    if (outcome.halt == HALT_EVENTS) {
        return FAIL(error, "too large for a page: %s takes more than %d steps on this game", name,
                    PAGE_MAX_EVENTS);
    }
    return solver_played(solver, &outcome, error) &&
           (recording_set_note(recording, outcome.note.chars) || FAIL(error, "out of memory"));
}

const char *engine_record(Engine *engine, int track, const char *solver_name) {
    Track *target = &engine->tracks[track];
    Text error = {0};
    return record(solver_name, &engine->game, &target->recording, &error)
               ? open_track(engine, target)
               : refuse(engine, &error, 0);
}

const char *engine_unpack(Engine *engine, int track, const char *bytes, size_t size) {
    Track *target = &engine->tracks[track];
    Text error = {0};
    return unpack_recording((Bytes){bytes, size}, &engine->game, &target->recording, &error)
               ? open_track(engine, target)
               : refuse(engine, &error, 0);
}

const char *engine_frames(Engine *engine, int step) {
    Track *first = &engine->tracks[0];
    Track *second = engine->tracks[1].state.game ? &engine->tracks[1] : NULL;
    Buffer *out = begin_reply(engine);
    state_seek(&first->state, step);
    if (second) {
        state_seek(&second->state, navigate_beside(&first->state, &second->recording));
    }
    buffer_print(out, "[");
    describe_frame(out, first, second);
    if (second) {
        buffer_print(out, ",");
        describe_frame(out, second, first);
    }
    buffer_print(out, "]");
    return end_reply(engine);
}

bool engine_asks(Engine *engine, int step) {
    return predict_question(&engine->tracks[0].recording, step, NULL);
}

int engine_move(Engine *engine, int step, Stride stride, bool forward, int board, bool predicts) {
    const Recording *run = &engine->tracks[0].recording;
    if (predicts && forward && engine_asks(engine, step)) {
        return step + 1;
    }
    int to = navigate(run, step, stride, forward, board);
    return predicts && to > step ? predict_stop(run, step, to) : to;
}
