#include "player/beside.h"

#include <limits.h>

#include "base/minmax.h"
#include "player/passes.h"

/* Whether the step after `step` still belongs to the play of the same pass. */
static bool play_goes_on(const Recording *recording, int step) {
    if (step >= recording->count) {
        return false;
    }
    EventKind next = recording->events[step].kind;
    return next != EVENT_PASS && next != EVENT_RESET;
}

static bool turn_goes_on(const Recording *recording, int step) {
    return play_goes_on(recording, step) && !step_starts_turn(recording, step + 1);
}

/* How many events like the latest have come in a row, that one included. */
static int repeat_count(const Recording *recording, int step) {
    const Event *latest = &recording->events[step - 1];
    int count = 1;
    while (count < step && latest[-count].kind == latest->kind &&
           latest[-count].board == latest->board) {
        count++;
    }
    return count;
}

/* The highest board that this turn has come to. A solver with two loops has been there already. */
static int furthest_board(const State *state) {
    int furthest = 0;
    for (int step = state->step; step > state->pass_step; step--) {
        if (step_starts_turn(state->recording, step)) {
            break;
        }
        furthest = max_int(furthest, state->recording->events[step - 1].board);
    }
    return furthest;
}

/* Goes through a turn of `other`, from `step`, as far as the state is through its own. The kinds
 * of event are numbered in the order in which they happen to a board. */
static int advance_in_turn(const State *state, const Recording *other, int step) {
    const Event *own = state->event;
    bool to_the_end = !turn_goes_on(state->recording, state->step) || own->kind == EVENT_ANSWER;
    int alike_left = repeat_count(state->recording, state->step);
    int furthest = furthest_board(state);
    int board = 0;
    for (; turn_goes_on(other, step); step++) {
        const Event *next = &other->events[step];
        if (next->kind == EVENT_ANSWER && step + 2 >= other->count) {
            break; /* The closing answers wait for the end. */
        }
        if (next->board != 0 && next->kind != EVENT_ANSWER) {
            board = next->board;
        }
        bool is_ahead = board > furthest;
        if (board == furthest && board == state->board) {
            if (next->kind == own->kind) {
                alike_left--;
            }
            is_ahead = next->kind > own->kind || (next->kind == own->kind && alike_left < 0);
        }
        if (is_ahead && !to_the_end) {
            break;
        }
    }
    while (own->kind == EVENT_RESET && step < other->count &&
           other->events[step].kind == EVENT_RESET && other->events[step].board <= own->board) {
        step++;
    }
    return step;
}

static int beside_solver(const State *state, const Recording *other) {
    Passes passes;
    passes_init(&passes, other);
    int step = passes_match(&passes, state->goal, state->pass);
    passes_free(&passes);
    int turn = 0;
    while (turn != state->turn && play_goes_on(other, step)) {
        step++;
        if (step_starts_turn(other, step)) {
            turn = other->events[step - 1].turn;
        }
    }
    if (step_starts_turn(state->recording, state->step) || state->event->kind == EVENT_PASS) {
        return step;
    }
    return advance_in_turn(state, other, step);
}

/* The next board that the state's run works on in this turn, or INT_MAX if it is done with them. */
static int board_to_come(const State *state) {
    const Recording *run = state->recording;
    for (int step = state->step + 1; step <= run->count && !step_starts_turn(run, step); step++) {
        const Event *event = &run->events[step - 1];
        if (event->kind == EVENT_VISIT || event->kind == EVENT_MARK) {
            return event->board;
        }
    }
    return INT_MAX;
}

/* Whether the state's run has come as far as an event of another run. */
static bool has_reached(const State *state, int coming_board, const Event *event) {
    if (event->turn != state->turn) {
        return event->turn < state->turn;
    }
    if (event->kind == EVENT_DRAW || event->board < coming_board) {
        return true;
    }
    if (event->board != state->board) {
        return false;
    }
    return event->kind == EVENT_VISIT ||
           (event->kind == EVENT_MARK &&
            state_marks(state, event->board)[event->place] != UNMARKED);
}

/* A program has no goals, and may play its turns in any order. So this takes the last step of
 * `other` that the state's run has reached, in the same pass if that pass comes as far. */
static int beside_by_turn(const State *state, const Recording *other) {
    if (state->turn == 0) {
        return 0;
    }
    int coming_board = board_to_come(state);
    int best = 0;
    long long best_rank = -1;
    for (int step = 1; step <= other->count; step++) {
        const Event *event = &other->events[step - 1];
        bool is_play = event->kind == EVENT_DRAW || event->kind == EVENT_VISIT ||
                       event->kind == EVENT_MARK || event->kind == EVENT_WIN;
        long long rank = 2 * (long long)event->turn; /* The turn counts for more than the pass. */
        if (event->pass == state->pass) {
            rank++;
        }
        if (is_play && rank >= best_rank && has_reached(state, coming_board, event)) {
            best_rank = rank;
            best = step;
        }
    }
    return best;
}

int navigate_beside(const State *state, const Recording *other) {
    if (state->step == 0) {
        return 0;
    }
    if (state->step == state->recording->count) {
        return other->count;
    }
    if (recording_is_program(state->recording) || recording_is_program(other)) {
        return beside_by_turn(state, other);
    }
    return beside_solver(state, other);
}

static bool plays_board(const State *state, int board) {
    return state->has_marks && (state->lone_board == 0 || state->lone_board == board);
}

bool states_differ_at(const State *a, const State *b, int board, int cell) {
    if (!plays_board(a, board) || !plays_board(b, board)) {
        return false;
    }
    return (state_marks(a, board)[cell] == UNMARKED) != (state_marks(b, board)[cell] == UNMARKED);
}
