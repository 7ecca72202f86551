#include "player/navigate.h"

#include "base/minmax.h"
#include "replay/state.h"

const char *direction_name(Direction direction) {
    return direction == FORWARD ? "later" : "earlier";
}

static bool is_stop(const Recording *recording, int step, Stride stride, int board) {
    const Event *event = &recording->events[step - 1];
    if (stride == BY_TURN) {
        return step_starts_turn(recording, step);
    }
    if (board != 0 && event->board != board) {
        return false;
    }
    if (stride == BY_MARK) {
        return event->kind == EVENT_MARK || event->kind == EVENT_CARRIED;
    }
    return stride == BY_STEP || event->kind == EVENT_WIN;
}

int navigate(const Recording *recording, int step, Stride stride, Direction direction, int board) {
    int first = recording->excerpt.lead_in + 1;
    for (int at = step + direction; at >= first && at <= recording->count; at += direction) {
        if (is_stop(recording, at, stride, board)) {
            return at;
        }
    }
    if (stride == BY_MARK || stride == BY_WIN) {
        return step;
    }
    if (direction == FORWARD) {
        return recording->count;
    }
    return 0;
}

int navigate_to_turn(const Recording *recording, int turn, int pass) {
    int in_another_pass = 0;
    for (int step = 1; step <= recording->count; step++) {
        const Event *event = &recording->events[step - 1];
        if (event->turn != turn || !step_starts_turn(recording, step)) {
            continue;
        }
        if (event->pass == pass) {
            return step;
        }
        if (in_another_pass == 0) {
            in_another_pass = step;
        }
    }
    return in_another_pass;
}

int navigate_last_turn(const Recording *recording) {
    int last = 0;
    for (int step = 1; step <= recording->count; step++) {
        if (step_starts_turn(recording, step)) {
            last = max_int(last, recording->events[step - 1].turn);
        }
    }
    return last;
}
