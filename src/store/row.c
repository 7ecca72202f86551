#include "store/row.h"

/* Whether 0 is a value for this kind, like a score of 0, and not the lack of one. */
static bool has_value(EventKind kind) {
    static const bool valued[EVENT_KINDS] = {
        [EVENT_DRAW] = true, [EVENT_TEST] = true,   [EVENT_WIN] = true,  [EVENT_REMOVE] = true,
        [EVENT_FLAG] = true, [EVENT_ANSWER] = true, [EVENT_PEEK] = true, [EVENT_TIME] = true,
    };
    return valued[kind];
}

void row_from_event(Row *row, int run, int step, const Event *event) {
    *row = (Row){
        .values = {run, step, event->kind, event->turn, event->line, event->board, event->index,
                   event->place, event->value},
        .is_null = {[COLUMN_LINE] = event->line == 0,
                    [COLUMN_BOARD] = event->board == 0,
                    [COLUMN_INDEX] = event->index == NO_INDEX,
                    [COLUMN_PLACE] = event->place == NO_PLACE,
                    [COLUMN_VALUE] = event->value == 0 && !has_value(event->kind)},
    };
}

static long long value_or(const Row *row, int column, long long none) {
    return row->is_null[column] ? none : row->values[column];
}

/* A cast would wrap a wild number round to one that looks sound, so each is checked first. */
static long long narrow(long long value, long long low, long long high, bool *fits) {
    *fits &= value >= low && value <= high;
    return *fits ? value : 0;
}

static int int_or(const Row *row, int column, int none, bool *fits) {
    return (int)narrow(value_or(row, column, none), INT_MIN, INT_MAX, fits);
}

bool row_to_event(const Row *row, Event *event) {
    bool fits = true;
    event->kind = (uint8_t)narrow(value_or(row, COLUMN_KIND, 0), 0, UINT8_MAX, &fits);
    event->place =
        (int16_t)narrow(value_or(row, COLUMN_PLACE, NO_PLACE), NO_PLACE, MAX_AREA, &fits);
    event->turn = int_or(row, COLUMN_TURN, 0, &fits);
    event->line = int_or(row, COLUMN_LINE, 0, &fits);
    event->board = int_or(row, COLUMN_BOARD, 0, &fits);
    event->index = int_or(row, COLUMN_INDEX, NO_INDEX, &fits);
    event->value = value_or(row, COLUMN_VALUE, 0);
    return fits;
}
