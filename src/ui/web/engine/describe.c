#include "ui/web/engine/describe.h"

#include <inttypes.h>

#include "game/rules.h"
#include "player/navigate.h"
#include "player/predict.h"
#include "replay/narrate.h"

/* A cell is one hexadecimal digit: its Mark, plus these. */
enum { ON_WINNING_LANE = 4, DIFFERS = 8 };

static void add_numbers(Buffer *out, const char *before, const int *numbers, int count) {
    buffer_print(out, "%s[", before);
    for (int k = 0; k < count; k++) {
        buffer_print(out, "%s%d", k ? "," : "", numbers[k]);
    }
    buffer_print(out, "]");
}

void describe_game(Buffer *out, const Game *game) {
    buffer_print(out, "{\"side\":%d", game->side);
    add_numbers(out, ",\"draws\":", game->draws, game->draw_count);
    buffer_print(out, ",\"boards\":[");
    for (int b = 0; b < game->board_count; b++) {
        add_numbers(out, b ? "," : "", game_board(game, b), game_area(game));
    }
    buffer_print(out, "],\"summary\":\"%d draw%s and %d board%s of %d×%d\"}", game->draw_count,
                 plural(game->draw_count), game->board_count, plural(game->board_count), game->side,
                 game->side);
}

static void add_winner(Buffer *out, const char *before, Winner winner, int step) {
    buffer_print(out, "%s{\"board\":%d,\"turn\":%d,\"score\":\"%lld\",\"step\":%d}", before,
                 winner.board, winner.turn, winner.score, step);
}

static void add_winners(Buffer *out, const char *before, const State *state) {
    buffer_print(out, "%s[", before);
    for (int w = 0; w < state->winner_count; w++) {
        Winner winner = state->winners[w];
        add_winner(out, w ? "," : "", winner, state->boards[winner.board - 1].win_step);
    }
    buffer_print(out, "]");
}

static void add_win_steps(Buffer *out, const Recording *recording) {
    const char *comma = "";
    buffer_print(out, ",\"wins\":[");
    for (int step = 1; step <= recording->count; step++) {
        if (recording->events[step - 1].kind == EVENT_WIN) {
            buffer_print(out, "%s%d", comma, step);
            comma = ",";
        }
    }
    buffer_print(out, "]");
}

/* The last step of the pass that finds the most winners. */
static int fullest_step(State *state) {
    const Recording *recording = state->recording;
    int best = 0;
    int most = 0;
    for (int step = 1; step <= recording->count; step++) {
        if (step == recording->count || recording->events[step].kind == EVENT_PASS) {
            state_seek(state, step);
            if (state->winner_count >= most) {
                most = state->winner_count;
                best = step;
            }
        }
    }
    return best;
}

static void add_fault(Buffer *out, const Fault *fault) {
    buffer_print(out,
                 ",\"fault\":{\"step\":%d,\"shownStep\":%d,\"line\":%d,\"turn\":%d,"
                 "\"board\":%d,\"cell\":%d",
                 fault->step, fault->shown_step, fault->line, fault->turn, fault->board,
                 fault->cell);
    buffer_add_json(out, ",\"kind\":", fault->kind ? fault_kind_name(fault->kind) : NULL);
    buffer_add_json(out, ",\"story\":", fault->story.chars);
    buffer_add_json(out, ",\"effect\":", fault->effect.chars);
    buffer_print(out, "}");
}

void describe_run(Buffer *out, Track *track) {
    const Author *author = &track->recording.author;
    State *state = &track->state;
    buffer_print(out, "{\"steps\":%d,\"pitfall\":%d,\"hasList\":%d,\"hasBits\":%d",
                 track->recording.count, author->is_pitfall, state->has_list, state->has_bits);
    buffer_add_json(out, ",\"solver\":", author->solver);
    buffer_add_json(out, ",\"file\":", author->file);
    buffer_add_json(out, ",\"source\":", author->source);
    buffer_add_json(out, ",\"indexName\":", state->index_name);
    add_fault(out, &track->fault);
    add_win_steps(out, &track->recording);
    state_seek(state, fullest_step(state));
    add_winners(out, ",\"ranking\":", state);
    buffer_print(out, "}");
}

static void add_board(Buffer *out, const State *state, const State *other, int board) {
    const BoardState *facts = &state->boards[board - 1];
    const uint8_t *marks = state_marks(state, board);
    int side = state->game->side;
    bool differs = other && states_differ_on(state, other, board);
    bool full[2 * MAX_SIDE] = {false};
    for (int lane = 0; facts->rank && lane < 2 * side; lane++) {
        full[lane] = state_lane_is_full(state, board, lane);
    }
    char cells[MAX_AREA];
    for (int cell = 0; cell < side * side; cell++) {
        int code = marks[cell];
        code += full[cell / side] || full[side + cell % side] ? ON_WINNING_LANE : 0;
        code += differs && states_differ_at(state, other, board, cell) ? DIFFERS : 0;
        cells[cell] = "0123456789abcdef"[code];
    }
    buffer_print(out, "%s{\"cells\":\"%.*s\",\"rank\":%d,\"out\":%d,\"flag\":%d,\"differs\":%d}",
                 board > 1 ? "," : "", side * side, cells, facts->rank, facts->removed_step != 0,
                 facts->flagged, differs);
}

/* The board to enlarge: the latest that a step has named. */
static int latest_board(const State *state) {
    for (int step = state->step; step > 0; step--) {
        if (state->recording->events[step - 1].board) {
            return state->recording->events[step - 1].board;
        }
    }
    return 1;
}

static void add_place(Buffer *out, const State *state) {
    /* A solver that works wins out, and plays no turns, reports each with a turn of its own. */
    int turn = state->event && state->event->kind == EVENT_WIN ? state->event->turn : state->turn;
    buffer_print(out, "{\"step\":%d,\"pass\":%d,\"turn\":%d,\"line\":%d", state->step, state->pass,
                 turn, state->event ? state->event->line : 0);
    buffer_print(out, ",\"board\":%d,\"latest\":%d,\"cell\":%d", state->board, latest_board(state),
                 state_cell(state));
    int lane = state_lane(state);
    int cells[MAX_SIDE];
    int count = lane == NO_PLACE ? 0 : state->game->side;
    for (int k = 0; k < count; k++) {
        cells[k] = lane_cell(state->game->side, lane, k);
    }
    add_numbers(out, ",\"lane\":", cells, count);
    add_numbers(out, ",\"slots\":", state->slots, state->has_list ? state->slot_count : 0);
    if (state->index != NO_INDEX) {
        buffer_print(out, ",\"index\":%d", state->index);
    }
}

static void add_bits(Buffer *out, const State *state) {
    bool has_own = state->event && state->event->has_bits;
    if (has_own) {
        buffer_print(out, ",\"mask\":\"0x%" PRIx64 "\"", state->event->mask);
    }
    buffer_print(out, ",\"word\":\"0x%" PRIx64 "\"",
                 has_own ? state->event->word : state_word(state, latest_board(state)));
}

static void add_words(Buffer *out, const State *state) {
    Text text = {0};
    narrate_step(state, &text);
    buffer_add_json(out, ",\"sentence\":", text.chars);
    Variable variables[MAX_VARIABLES];
    int count = narrate_variables(state, variables);
    buffer_print(out, ",\"variables\":[");
    for (int v = 0; v < count; v++) {
        buffer_add_json(out, v ? ",[" : "[", variables[v].name);
        buffer_add_json(out, ",", variables[v].value);
        buffer_print(out, "]");
    }
    buffer_print(out, "]");
    Question question;
    if (predict_question(state->recording, state->step, &question)) {
        buffer_add_json(out, ",\"question\":", question.question.chars);
    }
    if (state->step > 0 && predict_question(state->recording, state->step - 1, &question)) {
        buffer_add_json(out, ",\"reveal\":", question.answer.chars);
    }
}

static void add_answer(Buffer *out, const char *before, const State *state, Part part) {
    if (state->answer_step[part]) {
        add_winner(out, before, state_answer(state, part), state->answer_step[part]);
    }
}

void describe_frame(Buffer *out, const Track *track, const Track *other) {
    const State *state = &track->state;
    add_place(out, state);
    add_words(out, state);
    if (state->has_bits) {
        add_bits(out, state);
    }
    add_winners(out, ",\"winners\":", state);
    add_answer(out, ",\"first\":", state, PART_FIRST);
    add_answer(out, ",\"last\":", state, PART_LAST);
    buffer_print(out, ",\"atFault\":%d,\"boards\":[", fault_shows_at(&track->fault, state->step));
    for (int board = 1; board <= state->game->board_count; board++) {
        add_board(out, state, other ? &other->state : NULL, board);
    }
    buffer_print(out, "]}");
}
