#include "recognise/operands.h"

#include <stdlib.h>

/* A statement that has loaded more than this starts afresh, so that searching stays cheap. */
enum { MOST_OPERANDS = 96 };

static void push(Operands *operands, Operand operand) {
    if ((size_t)operands->end == operands->capacity) {
        operands->items = array_reserve(operands->items, &operands->capacity,
                                        (size_t)operands->end + 1, sizeof(Operand));
    }
    operands->items[operands->end] = operand;
    operands->end++;
}

static void start_statement(Operands *operands) {
    const Numbers *callers = &operands->callers;
    operands->first = callers->count > 0 ? callers->items[callers->count - 1] : 0;
    operands->end = operands->first;
}

static void return_to_caller(Operands *operands) {
    Numbers *callers = &operands->callers;
    if (callers->count == 0) {
        return;
    }
    callers->count -= 2;
    operands->first = callers->items[callers->count];
    operands->end = callers->items[callers->count + 1];
    push(operands, operands->last[0]);
    push(operands, operands->last[1]);
    operands->is_spent = false;
    operands->is_entering = false;
}

void operands_advance(Operands *operands, const Activity *activity) {
    if (activity->step != operands->step && operands->is_spent && !operands->is_entering &&
        activity->kind != ACTIVITY_CALL) {
        start_statement(operands);
    }
    operands->step = activity->step;
    switch (activity->kind) {
    case ACTIVITY_CALL:
        numbers_append(&operands->callers, (int[]){operands->first, operands->end}, 2);
        operands->is_entering = true;
        break;
    case ACTIVITY_RETURN:
        return_to_caller(operands);
        break;
    case ACTIVITY_LOAD:
    case ACTIVITY_NUMBER:
    case ACTIVITY_BIRTH:
        break;
    default:
        operands->is_spent = true;
    }
}

void operands_add(Operands *operands, const Activity *activity, Label label) {
    if (operands->is_entering || operands->end - operands->first >= MOST_OPERANDS) {
        start_statement(operands);
    }
    Operand operand = {.access = access_of(activity), .value = activity->value, .label = label};
    push(operands, operand);
    operands->last[0] = operands->last[1];
    operands->last[1] = operand;
    operands->is_spent = false;
    operands->is_entering = false;
}

const Operand *operands_from(const Operands *operands, uint64_t address) {
    for (int k = operands->end - 1; k >= operands->first; k--) {
        if (operands->items[k].access.address == address) {
            return &operands->items[k];
        }
    }
    return NULL;
}

bool operand_has_value(const Operand *operand, uint64_t value, int size) {
    return value == operand->value ||
           signed_value(value, size) == signed_value(operand->value, operand->access.size);
}

long long signed_value(uint64_t value, int size) {
    switch (size) {
    case 1:
        return (int8_t)value;
    case 2:
        return (int16_t)value;
    case 4:
        return (int32_t)value;
    default:
        return (int64_t)value;
    }
}

void operands_free(Operands *operands) {
    free(operands->items);
    free(operands->callers.items);
}
