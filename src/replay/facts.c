#include "replay/facts.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/minmax.h"

/* The caller's array, and how much of it is filled. */
typedef struct {
    StepFact *items;
    int count;
} FactList;

static StepFact *add_fact(FactList *facts, const char *label) {
    StepFact *fact = &facts->items[facts->count];
    facts->count++;
    fact->label = label;
    return fact;
}

static void add_number(FactList *facts, const char *label, long long value) {
    StepFact *fact = add_fact(facts, label);
    snprintf(fact->value, sizeof fact->value, "%lld", value);
}

static void add_bits(FactList *facts, const char *label, uint64_t bits, int area) {
    StepFact *fact = add_fact(facts, label);
    int digits = clamp_int((area + 3) / 4, 1, 16);
    snprintf(fact->value, sizeof fact->value, "0x%0*" PRIx64, digits, bits);
}

int step_facts(const State *state, StepFact facts[MAX_STEP_FACTS]) {
    const Event *event = state->event;
    if (!event || event->kind == EVENT_ANSWER || recording_is_program(state->recording)) {
        return 0;
    }
    FactList list = {facts, 0};
    int side = state->game->side;
    int cell = state_cell(state);
    int lane = state_lane(state);
    if (state->turn > 0 && event->kind != EVENT_TIME) {
        int turn = state->turn;
        if (event->kind == EVENT_WIN && event->turn > 0) {
            turn = event->turn;
        }
        add_number(&list, "drawn", state->game->draws[turn - 1]);
    }
    if (state->index != NO_INDEX) {
        add_number(&list, "loop at", state->index);
    }
    if (state->has_list) {
        add_number(&list, "boards listed", state->slot_count);
    }
    if (cell != NO_PLACE) {
        add_number(&list, "cell", cell);
        add_number(&list, "in row", cell / side);
        add_number(&list, "in column", cell % side);
    } else if (lane >= side) {
        add_number(&list, "along column", lane - side);
    } else if (lane != NO_PLACE) {
        add_number(&list, "along row", lane);
    }
    if (event->has_bits) {
        add_bits(&list, "marks as bits", event->word, side * side);
        add_bits(&list, "masked by", event->mask, side * side);
    }
    if (event->kind == EVENT_WIN) {
        add_number(&list, "scores", event->value);
    }
    return list.count;
}
