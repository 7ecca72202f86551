/* The functions of state.h that only read. */
#include "game/rules.h"
#include "replay/state.h"

const uint8_t *state_marks(const State *state, int board) {
    return state->marks + (size_t)(board - 1) * game_area(state->game);
}

Winner state_answer(const State *state, Part part) {
    int step = state->answer_step[part];
    if (step == 0) {
        return (Winner){0};
    }
    return event_winner(&state->recording->events[step - 1], state->game);
}

bool state_lane_is_full(const State *state, int board, int lane) {
    int side = state->game->side;
    for (int k = 0; k < side; k++) {
        if (state_marks(state, board)[lane_cell(side, lane, k)] == UNMARKED) {
            return false;
        }
    }
    return true;
}

int state_cell(const State *state) {
    for (int step = state->step; step > 0; step--) {
        const Event *event = &state->recording->events[step - 1];
        if (event->board != state->board) {
            break;
        }
        if (event->kind == EVENT_MARK || event->kind == EVENT_CARRIED) {
            return event->place;
        }
        if (event->kind != EVENT_TEST) {
            break;
        }
    }
    return NO_PLACE;
}

int state_lane(const State *state) {
    const Event *event = state->event;
    if (event && (event->kind == EVENT_TEST || event->kind == EVENT_TIME)) {
        return event->place;
    }
    if (!event || event->kind != EVENT_WIN) {
        return NO_PLACE;
    }
    for (int lane = 0; lane < 2 * state->game->side; lane++) {
        if (state_lane_is_full(state, event->board, lane)) {
            return lane;
        }
    }
    return NO_PLACE;
}

uint64_t state_word(const State *state, int board) {
    uint64_t word = 0;
    for (int cell = 0; cell < game_area(state->game) && cell < 64; cell++) {
        if (state_marks(state, board)[cell] != UNMARKED) {
            word |= UINT64_C(1) << cell;
        }
    }
    return word;
}

bool step_starts_turn(const Recording *recording, int step) {
    const Event *event = &recording->events[step - 1];
    if (recording_is_program(recording)) {
        return event->turn > 0 && (step == 1 || event[-1].turn != event->turn);
    }
    return event->kind == EVENT_DRAW || event->kind == EVENT_PEEK;
}

int lone_board_of_pass(const Recording *recording, int pass_step) {
    if (recording->events[recording->count - 1].pass < 2) {
        return 0;
    }
    int board = 0;
    for (int step = pass_step + 1; step <= recording->count; step++) {
        const Event *event = &recording->events[step - 1];
        if (event->kind == EVENT_PASS || event->kind == EVENT_ANSWER) {
            break;
        }
        if (event->board == 0 || event->kind == EVENT_RESET) {
            continue;
        }
        if (board != 0 && event->board != board) {
            return 0;
        }
        board = event->board;
    }
    return board;
}
