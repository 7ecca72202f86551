#include "recognise/inquiry.h"

#include "base/array.h"
#include "base/minmax.h"

enum { MOST_ACTIVITIES = 1500000 };

int inquiry_turn_due(const Inquiry *inquiry, int cell) {
    return timetable_turn(&inquiry->table, inquiry->game->cells[cell]);
}

Winner inquiry_truth(const Inquiry *inquiry, int board) {
    const Game *game = inquiry->game;
    return rules_winner(&inquiry->table, game_board(game, board - 1), game->side, board);
}

const Match *inquiry_latest_match(const Inquiry *inquiry, int pass, int board, int turn) {
    for (int k = inquiry->seen->match_count - 1; k >= 0; k--) {
        const Match *match = &inquiry->seen->matches[k];
        if (match->pass == pass && match->turn <= turn &&
            match->cell / game_area(inquiry->game) + 1 == board) {
            return match;
        }
    }
    return NULL;
}

Text inquiry_line(const Inquiry *inquiry, int step) {
    const Event *event = inquiry_event(inquiry, step);
    Text text;
    text_set(&text, "%d", event->line);
    if (event->file != 0) {
        text_add(&text, " of %s", recording_file(inquiry->recording, event->file).name);
    }
    return text;
}

Fault inquiry_fault(const Inquiry *inquiry, FaultKind kind, int turn, int board, int step) {
    Fault fault = {.kind = kind, .turn = turn, .board = board, .cell = NO_PLACE};
    if (step > 0) {
        fault.pass = inquiry_event(inquiry, step)->pass;
        inquiry_point_at(inquiry, &fault, step, false);
    }
    return fault;
}

void inquiry_point_at(const Inquiry *inquiry, Fault *fault, int step, bool blamed) {
    fault->step = step;
    fault->shown_step = max_int(fault->shown_step, step);
    fault->line = inquiry_event(inquiry, step)->line;
    fault->blamed = blamed;
}

typedef struct {
    int last;
    ActivityList list;
    size_t capacity;
} Collector;

static bool collect(void *context, const Activity *activity) {
    Collector *collector = context;
    ActivityList *list = &collector->list;
    if (activity->step > collector->last) {
        return false;
    }
    if (list->count == MOST_ACTIVITIES) {
        list->count = 0;
        return false;
    }
    list->items =
        array_reserve(list->items, &collector->capacity, (size_t)list->count + 1, sizeof(Activity));
    list->items[list->count] = *activity;
    list->count++;
    return true;
}

ActivityList inquiry_activities(const Inquiry *inquiry, int first, int last) {
    Collector collector = {.last = last};
    activity_log_read(inquiry->log, first, collect, &collector);
    return collector.list;
}

const Activity *activity_before(ActivityList list, int index) {
    int before = max_int(index - 1, 0);
    while (before > 0 && list.items[before].kind == ACTIVITY_BLOCK) {
        before--;
    }
    return &list.items[before];
}

bool is_increment(ActivityList list, int index) {
    const Activity *store = &list.items[index];
    const Activity *load = activity_before(list, index);
    return store->kind == ACTIVITY_STORE && load->kind == ACTIVITY_LOAD &&
           load->address == store->address && store->value == load->value + 1;
}

uint32_t branch_after(ActivityList list, int index) {
    for (int k = index + 1; k < list.count; k++) {
        if (list.items[k].kind == ACTIVITY_BLOCK) {
            return list.items[k].site;
        }
    }
    return 0;
}
