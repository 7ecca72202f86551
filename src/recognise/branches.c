#include "recognise/branches.h"

#include <stdlib.h>

#include "memory/id_map.h"
#include "recognise/board_loop.h"
#include "recognise/places.h"
#include "recognise/running_counts.h"
#include "recognise/win_test.h"
#include "referee/lanes.h"

/* How far the search for a flag goes on when no later turn marks the end of its own. */
enum { LONGEST_TURN = 100000 };

/* The steps from the head of a loop over the boards to the first look at a cell are seldom more. */
enum { USUAL_LEAD_IN = 12 };

/* So many different loads are tried as the flag of an idle pass. */
enum { MOST_FLAGS = 500 };

/* If the comparison at `last` is of the turn's number with a constant, and went the other way every
 * time before, gives the first step after `mark_step` at which it was made; or else 0. */
static int find_guard_step(const Inquiry *inquiry, ActivityList list, int last, int mark_step) {
    const Activity *guard = &list.items[last];
    int last_turn = inquiry_event(inquiry, guard->step)->turn;
    long long offset = (long long)guard->value - last_turn;
    uint32_t way_in = branch_after(list, last);
    int found = 0;
    for (int k = 0; k < last && llabs(offset) <= 1; k++) {
        const Activity *earlier = &list.items[k];
        if (earlier->kind != ACTIVITY_CONSTANT || earlier->site != guard->site) {
            continue;
        }
        int turn = inquiry_event(inquiry, earlier->step)->turn;
        if (turn == last_turn) {
            continue;
        }
        if ((long long)earlier->value - turn != offset || branch_after(list, k) == way_in) {
            return 0;
        }
        if (found == 0 && earlier->step >= mark_step) {
            found = earlier->step;
        }
    }
    return found;
}

bool blame_turn_guard(const Inquiry *inquiry, int mark_step, Fault *fault) {
    const BoardVisit *start = visits_first(&inquiry->seen->visits, fault->pass, 0, 1, NEVER);
    const BoardVisit *test = visits_first(&inquiry->seen->tests, fault->pass, 0, 1, NEVER);
    if (!test || test->turn <= fault->turn) {
        return false;
    }
    ActivityList list = inquiry_activities(inquiry, start->first_step, test->first_step);
    int step = 0;
    for (int k = list.count - 1; k >= 0 && step == 0; k--) {
        if (inquiry_event(inquiry, list.items[k].step)->turn != test->turn) {
            break;
        }
        if (list.items[k].kind == ACTIVITY_CONSTANT) {
            step = find_guard_step(inquiry, list, k, mark_step);
        }
    }
    free(list.items);
    if (step == 0) {
        return false;
    }
    inquiry_point_at(inquiry, fault, step, true);
    text_add(&fault->story,
             " The condition at line %s kept every board from being tested until turn %d.",
             inquiry_line(inquiry, step).chars, test->turn);
    return true;
}

/* Whether the line of a write ran on its turn as often as boards really won on that turn. */
static bool ran_once_for_each_winner(const Inquiry *inquiry, int write_step) {
    const Event *write = inquiry_event(inquiry, write_step);
    int balance = 0;
    for (int step = 1; step <= inquiry->recording->count; step++) {
        const Event *event = inquiry_event(inquiry, step);
        balance += event->pass == write->pass && event->turn == write->turn &&
                   event->file == write->file && event->line == write->line;
    }
    for (int board = 1; board <= inquiry->game->board_count; board++) {
        balance -= inquiry_truth(inquiry, board).turn == write->turn;
    }
    return balance == 0;
}

/* The board that was last held against a draw before a step, or 0. */
static int board_played_before(const Sightings *seen, int step) {
    int board = 0;
    for (int k = 0; k < seen->visits.count && seen->visits.items[k].first_step <= step; k++) {
        board = seen->visits.items[k].board;
    }
    return board;
}

/* Whether a load reads the element of an array that has a board's own index. The size of an element
 * is how far the same instruction moves from one board to the next. */
static bool reads_element_of(const Inquiry *inquiry, ActivityList list, const Activity *load,
                             int board) {
    long long size = 0;
    for (int k = 0; k < list.count; k++) {
        long long distance = llabs((long long)(list.items[k].address - load->address));
        if (list.items[k].site == load->site && distance > 0 && (size == 0 || distance < size)) {
            size = distance;
        }
    }
    uint64_t offset = load->address - inquiry->recording->memory->objects[load->object].address;
    return size > 0 && (long long)offset / size == board - 1;
}

static void tell_of_flag(const Inquiry *inquiry, ActivityList turn, const Activity *load,
                         int write_step, Fault *fault) {
    Access read = access_of(load);
    const Game *game = inquiry->game;
    const Event *write = inquiry_event(inquiry, write_step);
    int pass = fault->pass;
    int board = fault->board;
    int first_missed = fault->turn;
    Text name = access_name(inquiry->recording, read);
    Text value = access_value(inquiry->recording, read);
    Text write_line = inquiry_line(inquiry, write_step);
    bool is_for_a_winner = write->board != 0 && write->board != board &&
                           inquiry_truth(inquiry, write->board).turn == write->turn;
    if (write->pass < pass) {
        *fault = inquiry_fault(inquiry, FAULT_OLD_STATE, first_missed, board, read.step);
    } else if (is_for_a_winner) {
        *fault = inquiry_fault(inquiry, FAULT_MISSED_MARK, first_missed, board, read.step);
    } else {
        *fault = inquiry_fault(inquiry, FAULT_FALSE_WIN, write->turn, board, read.step);
    }
    fault->pass = pass;
    text_add(&fault->story,
             "From turn %d on, your program passed over board %d, which had not won: line %s found "
             "that %s was %s.",
             first_missed, board, inquiry_line(inquiry, read.step).chars, name.chars, value.chars);
    if (write->pass < pass) {
        text_add(&fault->story,
                 " Line %s had set that in an earlier pass over the draws, and it was "
                 "not written since.",
                 write_line.chars);
    } else if (is_for_a_winner) {
        /* If the loop was at this board, the flag is the right one, and the marks were astray. */
        bool is_the_wrong_flag = reads_element_of(inquiry, turn, load, board) &&
                                 board_played_before(inquiry->seen, write_step) != board &&
                                 ran_once_for_each_winner(inquiry, write_step);
        inquiry_point_at(inquiry, fault, write_step, is_the_wrong_flag);
        text_add(&fault->story, " Line %s had set that on turn %d, when it was board %d that won.",
                 write_line.chars, write->turn, write->board);
    } else {
        inquiry_point_at(inquiry, fault, write_step, false);
        text_add(&fault->story,
                 " Line %s had set that on turn %d, when it had no full row or column.",
                 write_line.chars, write->turn);
        const BoardVisit *test =
            visits_last(&inquiry->seen->tests, pass, board, write->turn, write->turn);
        if (!explain_running_counts(inquiry, fault) && test && test->first_step < write_step) {
            explain_false_win(inquiry, test, write_step, fault);
        }
        if (!fault->blamed) {
            tell_of_lookalike(&inquiry->table, game_board(game, board - 1), game->side, write->turn,
                              &fault->story);
        }
    }
}

/* Looks in `turn` for a load that turned the loop away from the fault's board, by the instruction
 * that at `way_in[index]` had let it in to a board. `is_own`: that was the same board. */
static bool find_flag_read(const Inquiry *inquiry, ActivityList way_in, int index, bool is_own,
                           ActivityList turn, Fault *fault) {
    const Activity *open = &way_in.items[index];
    for (int k = 0; k < turn.count; k++) {
        const Activity *load = &turn.items[k];
        if (load->kind != ACTIVITY_LOAD || load->site != open->site || load->value == open->value ||
            (is_own && load->address != open->address) ||
            branch_after(turn, k) == branch_after(way_in, index)) {
            continue;
        }
        int write = access_last_write(inquiry->recording, access_of(load));
        if (write == 0 || inquiry_event(inquiry, write)->kind == EVENT_MARK) {
            continue;
        }
        if (is_own || inquiry_event(inquiry, write)->board == fault->board) {
            tell_of_flag(inquiry, turn, load, write, fault);
            return true;
        }
    }
    return false;
}

bool find_early_flag(const Inquiry *inquiry, const BoardVisit *last, Fault *fault) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *model = last ? last : visits_first(visits, fault->pass, 0, 1, NEVER);
    int start = board_loop_start(inquiry,
                                 board_loop_find(inquiry, visits, fault->pass, fault->turn), model);
    if (start == model->first_step) {
        start -= USUAL_LEAD_IN; /* With one board in play, the loop's head cannot be found. */
    }
    const BoardVisit *later = visits_first(visits, fault->pass, 0, fault->turn + 2, NEVER);
    int end = model->last_step + LONGEST_TURN;
    if (later) {
        end = later->first_step;
    }
    ActivityList way_in = inquiry_activities(inquiry, start, model->first_step - 1);
    ActivityList turn = inquiry_activities(inquiry, model->last_step + 1, end);
    bool found = false;
    for (int k = 0; k < way_in.count && !found; k++) {
        const Activity *load = &way_in.items[k];
        if (load->kind == ACTIVITY_LOAD &&
            is_in_a_structure(inquiry->recording->memory, access_of(load))) {
            found = find_flag_read(inquiry, way_in, k, last != NULL, turn, fault);
        }
    }
    free(way_in.items);
    free(turn.items);
    return found;
}

/* Whether a load is made again and again in its call, and not in the loop that made the visits. */
static bool is_in_a_new_loop(const Inquiry *inquiry, ActivityList list, int index,
                             int end_of_play) {
    const Memory *memory = inquiry->recording->memory;
    const Activity *load = &list.items[index];
    int call = memory_call_at(memory, load->step);
    int repeats = 0;
    for (int k = 0; k < list.count && call != NO_ID; k++) {
        const Activity *other = &list.items[k];
        if (other->site != load->site || other->address != load->address) {
            continue;
        }
        if (other->step <= end_of_play && memory->calls[call].step <= end_of_play) {
            return false;
        }
        repeats += other->step > end_of_play && memory_call_at(memory, other->step) == call;
    }
    return repeats >= inquiry->game->side;
}

bool find_idle_pass(const Inquiry *inquiry, int board, Fault *fault) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *final = &visits->items[visits->count - 1];
    const BoardVisit *own = visits_last(visits, final->pass, board, 1, NEVER);
    if (!own) {
        return false;
    }
    ActivityList list =
        inquiry_activities(inquiry, own->first_step - USUAL_LEAD_IN, inquiry->recording->count);
    IdMap tried = {0};
    bool found = false;
    for (int k = 0; k < list.count && !found; k++) {
        const Activity *load = &list.items[k];
        uint64_t key = load->address ^ (uint64_t)load->site << 40;
        if (load->kind != ACTIVITY_LOAD || load->step <= final->last_step || load->value == 0 ||
            !is_in_a_structure(inquiry->recording->memory, access_of(load)) ||
            !step_has_word(inquiry, load->step, "if")) {
            continue;
        }
        key += (uint64_t)memory_call_at(inquiry->recording->memory, load->step) << 20;
        if (id_map_get(&tried, key) >= 0 || tried.count > MOST_FLAGS) {
            continue;
        }
        id_map_put(&tried, key, 0);
        int write = access_last_write(inquiry->recording, access_of(load));
        found = write > own->first_step && inquiry_event(inquiry, write)->board == board &&
                inquiry_event(inquiry, write)->kind != EVENT_MARK &&
                is_in_a_new_loop(inquiry, list, k, final->last_step);
        if (found) {
            *fault = inquiry_fault(inquiry, FAULT_OLD_STATE, 0, board, load->step);
            text_add(&fault->story,
                     "Your program started a new loop, but compared no board with a draw in it. "
                     "Each time, line %s "
                     "found that %s was still %s, as line %s had set it for board %d in the "
                     "earlier pass.",
                     inquiry_line(inquiry, load->step).chars,
                     access_name(inquiry->recording, access_of(load)).chars,
                     access_value(inquiry->recording, access_of(load)).chars,
                     inquiry_line(inquiry, write).chars, board);
        }
    }
    free(tried.slots);
    free(list.items);
    return found;
}
