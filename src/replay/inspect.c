/* The questions that state.h lets a face ask of a state. None changes it. */
#include "game/rules.h"
#include "replay/state.h"

const uint8_t *state_marks(const State *state, int board) {
    return state->marks + (size_t)(board - 1) * game_area(state->game);
}

Winner state_answer(const State *state, Part part) {
    int step = state->answer_step[part];
    return step ? event_winner(&state->recording->events[step - 1], state->game) : (Winner){0};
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
    for (int lane = 0; event && event->kind == EVENT_WIN && lane < 2 * state->game->side; lane++) {
        if (state_lane_is_full(state, event->board, lane)) {
            return lane;
        }
    }
    return NO_PLACE;
}

uint64_t state_word(const State *state, int board) {
    uint64_t word = 0;
    for (int cell = 0; cell < game_area(state->game) && cell < 64; cell++) {
        word |= (uint64_t)(state_marks(state, board)[cell] != UNMARKED) << cell;
    }
    return word;
}
