#include "player/navigate.h"

static bool starts_turn(const Event *event) {
    return event->kind == EVENT_DRAW || event->kind == EVENT_PEEK;
}

static bool is_stop(const Event *event, Stride stride, int board) {
    bool followed = board == 0 || event->board == board;
    switch (stride) {
    case BY_TURN:
        return starts_turn(event);
    case BY_MARK:
        return followed && (event->kind == EVENT_MARK || event->kind == EVENT_CARRIED);
    case BY_WIN:
        return followed && event->kind == EVENT_WIN;
    default:
        return followed;
    }
}

int navigate(const Recording *recording, int step, Stride stride, bool forward, int board) {
    int direction = forward ? 1 : -1;
    for (int at = step + direction; at >= 1 && at <= recording->count; at += direction) {
        if (is_stop(&recording->events[at - 1], stride, board)) {
            return at;
        }
    }
    if (stride == BY_MARK || stride == BY_WIN) {
        return step;
    }
    return forward ? recording->count : 0;
}

/* The step that starts the pass of `other` most like the state's, or 0 if it has none. */
static int matching_pass(const State *state, const Recording *other) {
    int best_step = 0;
    int best_likeness = -1;
    for (int step = 1; step <= other->count; step++) {
        const Event *event = &other->events[step - 1];
        if (event->kind != EVENT_PASS) {
            continue;
        }
        int likeness = 4 * (event->value == state->goal) + 2 * (event->value != GOAL_FIRST) +
                       (event->pass == state->pass);
        if (likeness > best_likeness) {
            best_likeness = likeness;
            best_step = step;
        }
    }
    return best_step;
}

/* Whether the step after `step` still belongs to the play of the same pass. */
static bool play_goes_on(const Recording *recording, int step) {
    if (step >= recording->count) {
        return false;
    }
    EventKind next = recording->events[step].kind;
    return next != EVENT_PASS && next != EVENT_RESET;
}

static bool turn_goes_on(const Recording *recording, int step) {
    return play_goes_on(recording, step) && !starts_turn(&recording->events[step]);
}

/* How many events like the latest have come in a row, that one included. */
static int repeats(const Recording *recording, int step) {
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
        const Event *event = &state->recording->events[step - 1];
        if (starts_turn(event)) {
            break;
        }
        furthest = event->board > furthest ? event->board : furthest;
    }
    return furthest;
}

/* Goes through a turn of `other` as far as the state is through its own. The kinds of event are
 * numbered in the order in which they happen to a board. */
static int catch_up(const State *state, const Recording *other, int step) {
    const Event *own = state->event;
    bool to_the_end = !turn_goes_on(state->recording, state->step) || own->kind == EVENT_ANSWER;
    int alike = repeats(state->recording, state->step);
    int furthest = furthest_board(state);
    int board = 0;
    for (; turn_goes_on(other, step); step++) {
        const Event *next = &other->events[step];
        if (next->kind == EVENT_ANSWER && step + 2 >= other->count) {
            break; /* The closing answers wait for the end. */
        }
        board = next->board && next->kind != EVENT_ANSWER ? next->board : board;
        bool is_level = board == furthest && board == state->board;
        bool is_later =
            next->kind > own->kind || (next->kind == own->kind && is_level && alike-- == 0);
        bool is_ahead = board > furthest || (is_level && is_later);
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

int navigate_beside(const State *state, const Recording *other) {
    if (state->step == 0 || state->step == state->recording->count) {
        return state->step == 0 ? 0 : other->count;
    }
    int step = matching_pass(state, other);
    int turn = 0;
    while (turn != state->turn && play_goes_on(other, step)) {
        const Event *event = &other->events[step++];
        turn = starts_turn(event) ? event->turn : turn;
    }
    bool at_start = starts_turn(state->event) || state->event->kind == EVENT_PASS;
    return at_start ? step : catch_up(state, other, step);
}

bool states_differ_at(const State *a, const State *b, int board, int cell) {
    return (state_marks(a, board)[cell] == UNMARKED) != (state_marks(b, board)[cell] == UNMARKED);
}

bool states_differ_on(const State *a, const State *b, int board) {
    for (int cell = 0; cell < game_area(a->game); cell++) {
        if (states_differ_at(a, b, board, cell)) {
            return true;
        }
    }
    return false;
}
