#include "recognise/zeros.h"

#include <stdlib.h>

#include "recognise/board_loop.h"
#include "recognise/operands.h"
#include "recognise/places.h"
#include "referee/lanes.h"

/* How far a turn is followed beyond its last visit, if no later turn marks its end. */
enum { TURN_REACH = 20000 };

/* A score is tested within this many steps of being worked out. */
enum { SCORE_REACH = 4 };

static long long before_mark(const Inquiry *inquiry, const Match *match) {
    return access_number(inquiry->recording, match->mark, match->mark.step - 1);
}

static long long after_mark(const Inquiry *inquiry, const Match *match) {
    return access_number(inquiry->recording, match->mark, match->mark.step);
}

bool blame_zero_marker(const Inquiry *inquiry, const BoardVisit *test, Fault *fault) {
    const Game *game = inquiry->game;
    if (!lane_lacks_only_zero(&inquiry->table, game_board(game, test->board - 1), game->side,
                              test->turn)) {
        return false;
    }
    const Match *latest = inquiry_latest_match(inquiry, test->pass, test->board, test->turn);
    if (!latest || latest->mark.step == 0 || latest->mark.address != latest->look.address ||
        after_mark(inquiry, latest) != 0 || before_mark(inquiry, latest) == 0) {
        return false;
    }
    inquiry_point_at(inquiry, fault, latest->mark.step, true);
    text_add(
        &fault->story,
        " Line %s marks a number by putting 0 in its place, so the board's own 0 looks marked.",
        inquiry_line(inquiry, latest->mark.step).chars);
    return true;
}

bool blame_idle_mark(const Inquiry *inquiry, const Match *match, Fault *fault) {
    if (!match || match->mark.step == 0 || match->mark.size > WORD_SIZE ||
        before_mark(inquiry, match) != after_mark(inquiry, match)) {
        return false;
    }
    /* The write must be the cell's own mark, and its value no marker that works for other cells. */
    long long value = after_mark(inquiry, match);
    int line = inquiry_event(inquiry, match->mark.step)->line;
    int area = game_area(inquiry->game);
    for (int k = 0; k < inquiry->seen->match_count; k++) {
        const Match *other = &inquiry->seen->matches[k];
        if (other == match || other->mark.step == 0 || other->cell / area != match->cell / area) {
            continue;
        }
        bool is_same_place = other->mark.address == match->mark.address;
        if ((is_same_place && other->cell != match->cell) ||
            (other->pass == match->pass &&
             inquiry_event(inquiry, other->mark.step)->line != line) ||
            (after_mark(inquiry, other) == value && before_mark(inquiry, other) != value)) {
            return false;
        }
    }
    fault->shown_step = 0;
    inquiry_point_at(inquiry, fault, match->mark.step, true);
    text_add(&fault->story,
             " But when line %s marked the %d, it changed nothing: %s was %lld before and after.",
             inquiry_line(inquiry, match->mark.step).chars, inquiry->game->cells[match->cell],
             access_name(inquiry->recording, match->mark).chars, value);
    return true;
}

/* Whether the comparison at `index` had been made before, always on -1 and with the same result. */
static bool went_so_for_minus_one(ActivityList list, int index) {
    const Activity *test = &list.items[index];
    int count = 0;
    for (int k = index - 1; k >= 0; k--) {
        const Activity *earlier = &list.items[k];
        if (earlier->site != test->site || earlier->kind != ACTIVITY_CONSTANT) {
            continue;
        }
        if (signed_value(earlier->value, earlier->size) != -1 ||
            branch_after(list, k) != branch_after(list, index)) {
            return false;
        }
        count++;
    }
    return count >= 2;
}

bool blame_zero_for_none(const Inquiry *inquiry, int pass, int turn, Fault *fault) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *start = visits_first(visits, pass, 0, turn - 2, turn);
    const BoardVisit *last = visits_last(visits, pass, 0, turn, turn);
    if (!start || !last) {
        return false;
    }
    ActivityList list =
        inquiry_activities(inquiry, start->first_step, last->last_step + TURN_REACH);
    int step = 0;
    for (int k = 1; k < list.count && step == 0; k++) {
        const Activity *test = &list.items[k];
        const Activity *load = activity_before(list, k);
        if (test->kind != ACTIVITY_CONSTANT || test->value != 0 || test->address > 1 ||
            inquiry_event(inquiry, test->step)->turn != turn ||
            (load->kind == ACTIVITY_LOAD &&
             is_in_a_structure(inquiry->recording->memory, access_of(load)))) {
            continue;
        }
        if (went_so_for_minus_one(list, k)) {
            step = test->step;
        }
    }
    free(list.items);
    if (step == 0) {
        return false;
    }
    fault->shown_step = 0;
    inquiry_point_at(inquiry, fault, step, true);
    text_add(&fault->story,
             " On turn %d the condition at line %s was given 0, and went the same way as for -1 on "
             "the turns before.",
             turn, inquiry_line(inquiry, step).chars);
    return true;
}

bool blame_zero_score(const Inquiry *inquiry, int product_step, Fault *fault) {
    ActivityList list = inquiry_activities(inquiry, product_step, product_step + SCORE_REACH);
    uint64_t score_address = 0;
    int step = 0;
    for (int k = 1; k < list.count && step == 0; k++) {
        const Activity *activity = &list.items[k];
        const Activity *before = activity_before(list, k);
        if (activity->kind == ACTIVITY_STORE && activity->value == 0) {
            score_address = activity->address;
        }
        bool has_the_score = before->kind == ACTIVITY_RETURN ||
                             (before->kind == ACTIVITY_LOAD && before->address == score_address);
        if (activity->kind == ACTIVITY_CONSTANT && activity->address == 0 && activity->value == 0 &&
            has_the_score && step_has_word(inquiry, activity->step, "if")) {
            step = activity->step;
        }
    }
    free(list.items);
    if (step == 0) {
        return false;
    }
    inquiry_point_at(inquiry, fault, step, true);
    text_add(&fault->story,
             " It had won on the draw 0, and the condition at line %s cannot tell that score of 0 "
             "from no win.",
             inquiry_line(inquiry, step).chars);
    return true;
}
