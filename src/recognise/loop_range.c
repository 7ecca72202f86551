/* A counting loop shows in the log as one comparison, on a line with `for` or `while`, whose left
 * side goes up by one each time and whose branch goes the other way the last time. */
#include "recognise/loop_range.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "recognise/board_loop.h"
#include "recognise/places.h"

/* How many steps before and after the ones in question are searched for a loop's head. */
enum { REACH = 3000 };

/* One run of a counting loop. The indexes are in an ActivityList. */
typedef struct {
    int first;      /* Its first comparison, */
    int last;       /* and its last. */
    long long low;  /* The first value of the counter, */
    long long end;  /* and the last. */
    bool has_ended; /* The last comparison ended the loop, so the body never had `end`. */
} LoopRun;

static bool is_comparison(const Activity *activity) {
    return activity->kind == ACTIVITY_COMPARE || activity->kind == ACTIVITY_CONSTANT;
}

static long long counter_of(const Activity *comparison) {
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

static LoopRun run_around(ActivityList list, int index) {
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

/* Going back from the activity before `index`: the next comparison of a loop that starts a round by
 * step `from` and comes round again after step `to`. Gives -1 if there is none. */
static int enclosing_round(const Inquiry *inquiry, ActivityList list, int index, int from, int to) {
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

/* Whether the counter's first value was stored in the head's first step, and loaded from nowhere.
 */
static bool start_is_its_own(ActivityList list, LoopRun run) {
    bool is_stored = false;
    for (int k = run.first - 1; k >= 0 && list.items[k].step == list.items[run.first].step; k--) {
        if (is_stored && list.items[k].kind == ACTIVITY_LOAD) {
            return false;
        }
        is_stored |=
            list.items[k].kind == ACTIVITY_STORE && (long long)list.items[k].value == run.low;
    }
    return is_stored;
}

/* Whether the limit is a constant, or was made from a variable that holds the right `count`. */
static bool limit_is_its_own(ActivityList list, LoopRun run, int count) {
    const Activity *exit = &list.items[run.last];
    if (exit->kind == ACTIVITY_CONSTANT) {
        return true;
    }
    const Activity *load = exit - 1;
    return load->kind == ACTIVITY_LOAD && load->value == (uint64_t)count &&
           exit->value != load->value;
}

/* If the comparison that ended a loop had its limit from a variable, says where that was set. */
static void tell_of_limit(const Inquiry *inquiry, const Activity *exit, Fault *fault) {
    const Activity *load = exit - 1;
    if (exit->kind != ACTIVITY_COMPARE || load->kind != ACTIVITY_LOAD || load->value != exit->value) {
        return;
    }
    int write = access_last_write(inquiry->recording, access_of(load));
    if (write != 0) {
        text_add(&fault->story, " Its limit is %s, which line %s had set to %lld.",
                 access_name(inquiry->recording, access_of(load)).chars, inquiry_line(inquiry, write).chars,
                 (long long)load->value);
    }
}

/* If a run leaves out `wanted`, one of `count` things, says so in the fault. */
static bool tell_of_range(const Inquiry *inquiry, ActivityList list, LoopRun run, int wanted,
                          int count, Fault *fault) {
    bool starts_late = wanted < run.low;
    if (!starts_late && !(run.has_ended && wanted >= run.end)) {
        return false;
    }
    int step = list.items[starts_late ? run.first : run.last].step;
    fault->shown_step = 0;
    if (starts_late) {
        inquiry_point_at(inquiry, fault, step, start_is_its_own(list, run));
        text_add(&fault->story, " The loop at line %s starts at %lld, and so leaves out %d.",
                 inquiry_line(inquiry, step).chars, run.low, wanted);
    } else {
        inquiry_point_at(inquiry, fault, step, limit_is_its_own(list, run, count));
        text_add(&fault->story, " The loop at line %s ends after %lld, and so leaves out %d.",
                 inquiry_line(inquiry, step).chars, run.end - 1, wanted);
        tell_of_limit(inquiry, &list.items[run.last], fault);
    }
    return true;
}

/* Whether a run goes over most of `count` things counted from 0, but not over all. */
static bool is_short_of(LoopRun run, int count) {
    long long length = run.end - run.low;
    return run.has_ended && run.end <= count && length < count && 2 * length > count;
}

bool blame_cell_range(const Inquiry *inquiry, int step, int cell, Fault *fault) {
    int side = inquiry->game->side;
    ActivityList list = inquiry_activities(inquiry, step - REACH, step + REACH);
    bool found = false;
    int round = list.count;
    /* The innermost loop is over the columns or over all the cells, and the next over the rows. */
    for (int level = 0; level < 2 && !found; level++) {
        round = enclosing_round(inquiry, list, round, step, step);
        if (round < 0) {
            break;
        }
        LoopRun run = run_around(list, round);
        if (run.end - run.low > side) {
            found = level == 0 && is_short_of(run, side * side) &&
                    tell_of_range(inquiry, list, run, cell, side * side, fault);
            break;
        }
        if (is_short_of(run, side)) {
            int coordinates[] = {cell % side, cell / side};
            found = tell_of_range(inquiry, list, run, coordinates[level], side, fault);
            if (!found) {
                found = tell_of_range(inquiry, list, run, coordinates[1 - level], side, fault);
            }
        }
    }
    free(list.items);
    return found;
}

bool blame_board_range(const Inquiry *inquiry, Fault *fault) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *first = visits_first(visits, fault->pass, 0, 1, NEVER);
    const BoardVisit *last = visits_last(visits, fault->pass, 0, first->turn, first->turn);
    ActivityList list =
        inquiry_activities(inquiry, first->first_step - REACH, last->last_step + REACH);
    int round = enclosing_round(inquiry, list, list.count, first->first_step, first->last_step);
    bool found = false;
    /* The loop over a board's own cells may outlast its last look, so go on outwards. */
    for (; round >= 0 && !found;
         round = enclosing_round(inquiry, list, round, first->first_step, first->last_step)) {
        LoopRun run = run_around(list, round);
        bool counts_the_boards = run.low == first->board - 1 && run.end == last->board &&
                                 list.items[run.last].step > last->last_step;
        if (counts_the_boards) {
            found = tell_of_range(inquiry, list, run, fault->board - 1, inquiry->game->board_count,
                                  fault);
        }
    }
    free(list.items);
    return found;
}

bool blame_draw_range(const Inquiry *inquiry, int pass, int turn, Fault *fault) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *edge = visits_first(visits, pass, 0, turn, NEVER);
    if (!edge) {
        edge = visits_last(visits, pass, 0, 1, turn);
    }
    const BoardVisit *first = visits_first(visits, pass, 0, edge->turn, edge->turn);
    const BoardVisit *last = visits_last(visits, pass, 0, edge->turn, edge->turn);
    if (edge->turn > turn && visits_first(visits, pass, 0, 1, turn)) {
        return false;
    }
    int reach = REACH * min_int(inquiry->game->board_count, 20);
    ActivityList list =
        inquiry_activities(inquiry, first->first_step - REACH, last->last_step + reach);
    bool found = false;
    int round = enclosing_round(inquiry, list, list.count, first->first_step, last->last_step);
    for (; round >= 0 && !found;
         round = enclosing_round(inquiry, list, round, first->first_step, last->last_step)) {
        LoopRun run = run_around(list, round);
        bool counts_the_turns = counter_of(&list.items[round]) == edge->turn - 1;
        bool is_at_the_edge = run.end == edge->turn;
        if (edge->turn > turn) {
            is_at_the_edge = round == run.first;
        }
        /* With one board in play, the loop over the boards makes one round in a turn as well. */
        bool outlasts_the_turn =
            edge->turn < turn ||
            inquiry_event(inquiry, list.items[run.last].step)->turn > edge->turn;
        if (counts_the_turns && is_at_the_edge && outlasts_the_turn) {
            found = tell_of_range(inquiry, list, run, turn - 1, inquiry->game->draw_count, fault);
        }
    }
    free(list.items);
    return found;
}
