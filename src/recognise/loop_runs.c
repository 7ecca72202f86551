/* A counting loop shows in the log as one comparison, on a line with `for` or `while`, whose left
 * side goes up by one each time and whose branch goes the other way the last time. */
#include "recognise/loop_runs.h"

#include "recognise/board_loop.h"

static bool is_comparison(const Activity *activity) {
    return activity->kind == ACTIVITY_COMPARE || activity->kind == ACTIVITY_CONSTANT;
}

long long counter_of(const Activity *comparison) {
    if (comparison->kind == ACTIVITY_CONSTANT) {
        return (long long)comparison->value;
    }
    return (long long)comparison->address;
}

/* The next or the previous comparison by the same instruction, if its counter is one on; or -1. */
static int neighbour(ActivityList list, int index, int direction) {
    for (int k = index + direction; k >= 0 && k < list.count; k += direction) {
        if (list.items[k].site == list.items[index].site && is_comparison(&list.items[k])) {
            if (counter_of(&list.items[k]) == counter_of(&list.items[index]) + direction) {
                return k;
            }
            return -1;
        }
    }
    return -1;
}

LoopRun run_around(ActivityList list, int index) {
    LoopRun run = {.first = index, .last = index};
    for (int k = index; k >= 0; k = neighbour(list, k, -1)) {
        run.first = k;
    }
    for (int k = index; k >= 0; k = neighbour(list, k, +1)) {
        run.last = k;
    }
    run.low = counter_of(&list.items[run.first]);
    run.end = counter_of(&list.items[run.last]);
    run.has_ended = branch_after(list, run.last) != branch_after(list, run.first);
    return run;
}

int enclosing_round(const Inquiry *inquiry, ActivityList list, int index, int from, int to) {
    for (int k = index - 1; k >= 0; k--) {
        const Activity *head = &list.items[k];
        if (head->step > from || !is_comparison(head) || !step_starts_a_loop(inquiry, head->step)) {
            continue;
        }
        int next = neighbour(list, k, +1);
        if (next >= 0 && list.items[next].step > to) {
            return k;
        }
    }
    return -1;
}

bool is_short_of(LoopRun run, int count) {
    long long length = run.end - run.low;
    return run.has_ended && run.end <= count && length < count && 2 * length > count;
}
