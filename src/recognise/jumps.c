#include "recognise/jumps.h"

#include <stdlib.h>

#include "recognise/board_loop.h"
#include "recognise/operands.h"
#include "recognise/places.h"

/* Whether the loop comes to a board after `other`, going by the last turn that played them both. */
static bool comes_after(const Inquiry *inquiry, const Fault *fault, int other) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *own = visits_last(visits, fault->pass, fault->board, 1, fault->turn);
    if (!own) {
        return fault->board > other;
    }
    const BoardVisit *others = visits_first(visits, fault->pass, other, own->turn, own->turn);
    return others && others < own;
}

/* Whether a jump was taken on reading a flag that a board's true win had set, where `continue` was
 * meant. A flag is one of many: on the first turn, the same instruction read another address. */
static bool jumps_at_a_winners_flag(const Inquiry *inquiry, BoardLoop loop, int pass, int jump) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *first = visits_first(visits, pass, 0, 1, NEVER);
    const BoardVisit *last = visits_last(visits, pass, 0, first->turn, first->turn);
    ActivityList before_jump = inquiry_activities(inquiry, jump - 1, jump);
    Activity flag = {0};
    for (int k = 0; k < before_jump.count; k++) {
        if (before_jump.items[k].kind == ACTIVITY_LOAD) {
            flag = before_jump.items[k];
        }
    }
    free(before_jump.items);
    int write = 0;
    if (flag.step != 0) {
        write = access_last_write(inquiry->recording, access_of(&flag));
    }
    const Event *win = NULL;
    if (write != 0) {
        win = inquiry_event(inquiry, write);
    }
    if (!win || win->board == 0 || win->pass != pass ||
        inquiry_truth(inquiry, win->board).turn != win->turn ||
        board_loop_exit(inquiry, loop, last->first_step).jump != 0) {
        return false;
    }
    ActivityList first_turn =
        inquiry_activities(inquiry, board_loop_start(inquiry, loop, first), last->last_step);
    bool is_one_of_many = false;
    for (int k = 0; k < first_turn.count; k++) {
        const Activity *load = &first_turn.items[k];
        is_one_of_many |=
            load->kind == ACTIVITY_LOAD && load->site == flag.site && load->address != flag.address;
    }
    free(first_turn.items);
    return is_one_of_many;
}

/* Whether the `if` around a jump reads something that was counted up or down since the winner was
 * last looked at. Then the jump is meant for the last winner, and the count may be what is wrong.
 */
static bool depends_on_a_count(const Inquiry *inquiry, const BoardVisit *winner, int jump) {
    int guard = step_of_enclosing_if(inquiry, jump, winner->first_step);
    if (guard <= winner->last_step) {
        return false;
    }
    ActivityList list = inquiry_activities(inquiry, winner->last_step, guard);
    bool is_counted = false;
    for (int k = 1; k < list.count; k++) {
        const Activity *store = &list.items[k];
        const Activity *load = activity_before(list, k);
        if (store->kind != ACTIVITY_STORE || load->kind != ACTIVITY_LOAD ||
            load->address != store->address ||
            llabs(signed_value(store->value - load->value, store->size)) != 1) {
            continue;
        }
        for (int later = (int)(load - list.items); later < list.count; later++) {
            is_counted |=
                list.items[later].step == guard && list.items[later].address == store->address;
        }
    }
    free(list.items);
    return is_counted;
}

/* Whether a pass goes on after the fault's turn, or would if there were another draw. */
static bool plays_on(const Inquiry *inquiry, const Fault *fault) {
    return fault->turn == inquiry->game->draw_count ||
           visits_first(&inquiry->seen->visits, fault->pass, 0, fault->turn + 1, NEVER) != NULL;
}

bool blame_jump_out(const Inquiry *inquiry, const VisitList *list, Fault *fault) {
    const BoardVisit *last = visits_last(list, fault->pass, 0, fault->turn, fault->turn);
    const BoardVisit *previous =
        visits_last(list, fault->pass, 0, fault->turn - 1, fault->turn - 1);
    BoardLoop loop = board_loop_find(inquiry, list, fault->pass, fault->turn);
    LoopExit exit = {0};
    if (last && comes_after(inquiry, fault, last->board)) {
        exit = board_loop_exit(inquiry, loop, last->first_step);
    } else if (!last && previous) {
        exit = board_loop_exit(inquiry, loop,
                               board_loop_exit(inquiry, loop, previous->first_step).next_entry);
    }
    if (exit.jump == 0) {
        return false;
    }
    bool is_to_blame = false;
    if (last && exit.rounds == 0) {
        /* After a win that is none, the jump only follows from whatever took it for one. */
        Winner winner = inquiry_truth(inquiry, last->board);
        bool was_in_play =
            visits_first(&inquiry->seen->visits, fault->pass, fault->board, 1, NEVER) != NULL;
        is_to_blame = was_in_play && winner.board != 0 && winner.turn <= fault->turn &&
                      plays_on(inquiry, fault) && !depends_on_a_count(inquiry, last, exit.jump);
    } else {
        is_to_blame = jumps_at_a_winners_flag(inquiry, loop, fault->pass, exit.jump);
    }
    if (!is_to_blame && !plays_on(inquiry, fault)) {
        return false;
    }
    fault->shown_step = 0;
    inquiry_point_at(inquiry, fault, exit.jump, is_to_blame);
    text_add(&fault->story, " Line %s had left the loop over the boards",
             inquiry_line(inquiry, exit.jump).chars);
    if (last) {
        text_add(&fault->story, " after board %d,", last->board);
    }
    text_add(&fault->story, " before it came to board %d.", fault->board);
    return true;
}
