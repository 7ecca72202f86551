/* A condition is blamed only if both counts are true, and it reads nothing else of the board.
 * Whether it took the board for a winner is seen by holding its way against that of the mark
 * before, which made no win. */
#include "recognise/running_counts.h"

#include <stdlib.h>

#include "recognise/board_loop.h"
#include "recognise/operands.h"
#include "recognise/places.h"

/* The counts are changed and tested within this many steps of finding the number. */
enum { COUNT_REACH = 10 };

/* What a program did after one match. */
typedef struct {
    const Match *match;
    ActivityList list;
    const Activity *counts[2]; /* The writes of the first two counts, */
    int count;                 /* and how many there were. */
} Counting;

static void find_counts(const Inquiry *inquiry, Counting *counting) {
    for (int k = 1; k < counting->list.count && counting->count < 2; k++) {
        const Activity *store = &counting->list.items[k];
        const Activity *load = activity_before(counting->list, k);
        if (store->kind == ACTIVITY_STORE && load->kind == ACTIVITY_LOAD &&
            load->address == store->address && store->address != counting->match->look.address &&
            llabs(signed_value(store->value - load->value, store->size)) == 1 &&
            is_in_a_structure(inquiry->recording->memory, access_of(store))) {
            counting->counts[counting->count] = store;
            counting->count++;
        }
    }
}

/* How many numbers have been drawn in the row (`way` 0) or the column (`way` 1) of a match. */
static int marks_in_lane(const Inquiry *inquiry, const Match *match, int way) {
    int side = inquiry->game->side;
    int cell = match->cell % game_area(inquiry->game);
    int lanes[] = {cell / side, side + cell % side};
    int marks = 0;
    for (int k = 0; k < side; k++) {
        int index = match->cell - cell + lane_cell(side, lanes[way], k);
        marks += inquiry_turn_due(inquiry, index) <= match->turn;
    }
    return marks;
}

/* Whether a write gives a lane's marks, or else what it still lacks. */
static bool is_true_count(const Inquiry *inquiry, const Counting *counting, int which, int way) {
    const Activity *store = counting->counts[which];
    int marks = marks_in_lane(inquiry, counting->match, way);
    if (is_increment(counting->list, (int)(store - counting->list.items))) {
        return store->value == (uint64_t)marks;
    }
    return store->value == (uint64_t)(inquiry->game->side - marks);
}

/* When the pass started, a count still held what this same line had made of it in the one before.
 */
static bool find_old_count(const Inquiry *inquiry, const Activity *store, Fault *fault) {
    int pass = inquiry_event(inquiry, store->step)->pass;
    Access old = access_of(store);
    old.step = visits_first(&inquiry->seen->visits, pass, 0, 0, NEVER)->first_step;
    int write = access_last_write(inquiry->recording, old);
    if (write == 0 || inquiry_event(inquiry, write)->pass == 0 ||
        inquiry_event(inquiry, write)->line != inquiry_event(inquiry, store->step)->line) {
        return false;
    }
    old.step = write;
    fault->kind = FAULT_OLD_STATE;
    inquiry_point_at(inquiry, fault, store->step, false);
    text_add(&fault->story,
             " Line %s brought %s to %s. That count was not reset: it was still %s when your "
             "program started on the draws again.",
             inquiry_line(inquiry, store->step).chars,
             access_name(inquiry->recording, access_of(store)).chars,
             access_value(inquiry->recording, access_of(store)).chars,
             access_value(inquiry->recording, old).chars);
    return true;
}

/* Whether a step holds the counts against constants, and reads nothing else of the board. What it
 * loads before a count may be an index, but what it loads last would be a further condition. */
static bool tests_only_counts(const Inquiry *inquiry, const Counting *counting, int step) {
    bool is_a_count = false;
    for (int k = 0; k + 1 < counting->list.count; k++) {
        const Activity *load = &counting->list.items[k];
        if (load->step != step || load->kind != ACTIVITY_LOAD) {
            continue;
        }
        is_a_count = load->address == counting->counts[0]->address ||
                     load->address == counting->counts[1]->address;
        if (is_a_count && load[1].kind != ACTIVITY_CONSTANT) {
            return false;
        }
        if (!is_a_count && load->size < WORD_SIZE &&
            is_in_a_structure(inquiry->recording->memory, access_of(load))) {
            return false;
        }
    }
    return is_a_count;
}

/* The one step that reads the counts after they have been changed, or 0 if it is not just one. */
static int find_condition(const Counting *counting) {
    int step = 0;
    for (int which = 0; which < 2; which++) {
        const Activity *store = counting->counts[which];
        for (const Activity *load = store; load < counting->list.items + counting->list.count;
             load++) {
            if (load->kind != ACTIVITY_LOAD || load->address != store->address) {
                continue;
            }
            if (step != 0 && step != load->step) {
                return 0;
            }
            step = load->step;
        }
    }
    return step;
}

/* The line that followed `line`, just after a match; or 0 if `line` did not run then. */
static int line_after(const Inquiry *inquiry, const Match *match, int line) {
    int start = match->look.step;
    for (int step = start; step <= start + COUNT_REACH && step < inquiry->recording->count;
         step++) {
        if (inquiry_event(inquiry, step)->line == line) {
            return inquiry_event(inquiry, step + 1)->line;
        }
    }
    return 0;
}

static bool blame_condition(const Inquiry *inquiry, const Counting *counting, const Match *earlier,
                            Fault *fault) {
    int step = find_condition(counting);
    if (step == 0 || !earlier || !step_has_word(inquiry, step, "if") ||
        step_starts_a_loop(inquiry, step - 1) || !tests_only_counts(inquiry, counting, step)) {
        return false;
    }
    const Match *match = counting->match;
    int line = inquiry_event(inquiry, step)->line;
    int usual_way = line_after(inquiry, earlier, line);
    bool is_taken_for_a_win = line_after(inquiry, match, line) != usual_way;
    int in_row = marks_in_lane(inquiry, match, 0);
    int in_column = marks_in_lane(inquiry, match, 1);
    bool is_a_win = in_row == inquiry->game->side || in_column == inquiry->game->side;
    if (usual_way == 0 || is_taken_for_a_win == is_a_win) {
        return false;
    }
    inquiry_point_at(inquiry, fault, step, true);
    text_add(&fault->story,
             " The counts were right, for %d mark%s in the row and %d in the column, but the "
             "condition at line %s ",
             in_row, plural(in_row), in_column, inquiry_line(inquiry, step).chars);
    if (is_a_win) {
        text_add(&fault->story, "went the same way as before the win.");
    } else {
        text_add(&fault->story, "took that for a win.");
    }
    return true;
}

bool explain_running_counts(const Inquiry *inquiry, Fault *fault) {
    const Match *match = inquiry_latest_match(inquiry, fault->pass, fault->board, fault->turn);
    if (!match || match->turn != fault->turn) {
        return false;
    }
    int start = match->look.step;
    Counting counting = {.match = match,
                         .list = inquiry_activities(inquiry, start, start + COUNT_REACH)};
    find_counts(inquiry, &counting);
    bool found = false;
    bool are_true = false;
    for (int way = 0; way < 2 && counting.count == 2; way++) {
        are_true |= is_true_count(inquiry, &counting, 0, way) &&
                    is_true_count(inquiry, &counting, 1, 1 - way);
    }
    if (are_true) {
        const Match *earlier =
            inquiry_latest_match(inquiry, fault->pass, fault->board, fault->turn - 1);
        found = blame_condition(inquiry, &counting, earlier, fault);
    }
    for (int which = 0; which < counting.count && !are_true && !found; which++) {
        found = find_old_count(inquiry, counting.counts[which], fault);
    }
    free(counting.list.items);
    return found;
}
