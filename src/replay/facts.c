/* The variables of the solver's loop at a step, for narrate.h. */
#include <inttypes.h>
#include <stdio.h>

#include "replay/narrate.h"

static Variable decimal(const char *name, long long value) {
    Variable variable = {.name = name};
    snprintf(variable.value, sizeof variable.value, "%lld", value);
    return variable;
}

static Variable hexadecimal(const char *name, uint64_t bits, int area) {
    Variable variable = {.name = name};
    int digits = area < 64 ? (area + 3) / 4 : 16;
    snprintf(variable.value, sizeof variable.value, "0x%0*" PRIx64, digits, bits);
    return variable;
}

int narrate_variables(const State *state, Variable variables[MAX_VARIABLES]) {
    const Event *event = state->event;
    if (!event || event->kind == EVENT_ANSWER) {
        return 0;
    }
    int side = state->game->side;
    int cell = state_cell(state);
    int lane = state_lane(state);
    int count = 0;
    if (state->turn > 0 && event->kind != EVENT_TIME) {
        int turn = event->kind == EVENT_WIN && event->turn > 0 ? event->turn : state->turn;
        variables[count++] = decimal("number", state->game->draws[turn - 1]);
    }
    if (state->index != NO_INDEX) {
        variables[count++] = decimal(state->index_name, state->index);
    }
    if (state->has_list) {
        variables[count++] = decimal("count", state->slot_count);
    }
    if (cell != NO_PLACE) {
        variables[count++] = decimal("cell", cell);
        variables[count++] = decimal("row", cell / side);
        variables[count++] = decimal("column", cell % side);
    } else if (lane != NO_PLACE) {
        variables[count++] = decimal(lane < side ? "row" : "column", lane % side);
    }
    if (event->has_bits) {
        variables[count++] = hexadecimal("word", event->word, side * side);
        variables[count++] = hexadecimal("mask", event->mask, side * side);
    }
    if (event->kind == EVENT_WIN) {
        variables[count++] = decimal("score", event->value);
    }
    return count;
}
