#include "recognise/loop_range.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "recognise/limits.h"

/* How many steps before and after the ones in question are searched for a loop's head. */
enum { REACH = 3000 };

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
    const Activity *load = activity_before(list, run.last);
    return load->kind == ACTIVITY_LOAD && load->value == (uint64_t)count &&
           exit->value != load->value;
}

bool tell_of_range(const Inquiry *inquiry, ActivityList list, LoopRun run, int wanted, int count,
                   Fault *fault) {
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
        tell_of_limit(inquiry, &list.items[run.last], count, fault);
    }
    return true;
}

/* Whether a run goes from one board to another, and so is no loop over the cells of one. */
static bool spans_boards(const Inquiry *inquiry, ActivityList list, LoopRun run) {
    int board = 0;
    for (int step = list.items[run.first].step; step <= list.items[run.last].step; step++) {
        int next = inquiry_event(inquiry, step)->board;
        if (next != 0 && next != board && next != inquiry_event(inquiry, step - 1)->board) {
            if (board != 0) {
                return true;
            }
            board = next;
        }
    }
    return false;
}

/* Whether a step's line is run in more than one round of a loop. A loop over the boards that passes
 * over all but one does not span boards, and is told from a loop over the cells by this. */
static bool repeats_line(const Inquiry *inquiry, ActivityList list, LoopRun run, int step) {
    const Event *own = inquiry_event(inquiry, step);
    int rounds = 0;
    bool is_counted = false;
    for (int k = run.first; k < run.last; k++) {
        const Event *event = inquiry_event(inquiry, list.items[k].step);
        if (list.items[k].site == list.items[run.first].site) {
            is_counted = false;
        } else if (!is_counted && event->file == own->file && event->line == own->line) {
            is_counted = true;
            rounds++;
        }
    }
    return rounds > 1;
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
        if (spans_boards(inquiry, list, run)) {
            break;
        }
        if (!repeats_line(inquiry, list, run, step)) {
            continue;
        }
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

/* Whether two boards were stored in one array. If not, a loop that went on might not find both. */
static bool are_stored_together(const Inquiry *inquiry, int board, int other) {
    const NumberFate *cells = inquiry->seen->cells;
    Access one = cells[inquiry_cell(inquiry, board, 0)].stored;
    Access two = cells[inquiry_cell(inquiry, other, 0)].stored;
    return one.step != 0 && two.step != 0 && one.object == two.object;
}

bool blame_board_range(const Inquiry *inquiry, const VisitList *visits, int turn, Fault *fault) {
    const BoardVisit *first = visits_first(visits, fault->pass, 0, turn, NEVER);
    if (!first) {
        return false;
    }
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
        /* A limit that is one short may be the true count of the boards that were stored. */
        if (found && fault->board > last->board && list.items[run.last].kind != ACTIVITY_CONSTANT &&
            !are_stored_together(inquiry, fault->board, last->board)) {
            fault->blamed = false;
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
