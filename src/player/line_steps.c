#include "player/line_steps.h"

#include <stdlib.h>

static uint64_t line_key(int file, int line) {
    return (uint64_t)file << 32 | (uint32_t)line;
}

/* The list of an event's line. The first call for a line makes it. */
static Numbers *list_of(LineSteps *lines, const Event *event) {
    uint64_t key = line_key(event->file, event->line);
    int id = id_map_get(&lines->list_ids, key);
    if (id == NO_ID) {
        id = (int)lines->count;
        lines->count++;
        lines->lists = array_reserve(lines->lists, &lines->capacity, lines->count, sizeof(Numbers));
        lines->lists[id] = (Numbers){0};
        id_map_put(&lines->list_ids, key, id);
    }
    return &lines->lists[id];
}

void line_steps_init(LineSteps *lines, const Recording *recording) {
    *lines = (LineSteps){0};
    for (int step = recording->excerpt.lead_in + 1; step <= recording->count; step++) {
        numbers_append(list_of(lines, &recording->events[step - 1]), &step, 1);
    }
}

void line_steps_free(LineSteps *lines) {
    for (size_t k = 0; k < lines->count; k++) {
        free(lines->lists[k].items);
    }
    free(lines->lists);
    free(lines->list_ids.slots);
}

/* How many steps of a list come before `step`, by binary search. */
static size_t count_before(const Numbers *steps, int step) {
    size_t low = 0;
    size_t high = steps->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (steps->items[middle] < step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int line_steps_next(const LineSteps *lines, int file, int line, int step, Direction direction) {
    int id = id_map_get(&lines->list_ids, line_key(file, line));
    if (id == NO_ID) {
        return 0;
    }
    const Numbers *steps = &lines->lists[id];
    if (direction == FORWARD && steps->items[steps->count - 1] > step) {
        return steps->items[count_before(steps, step + 1)];
    }
    if (direction == BACKWARD && steps->items[0] < step) {
        return steps->items[count_before(steps, step) - 1];
    }
    return 0;
}
