#include "recognise/wrong_score.h"

#include <stdlib.h>

#include "recognise/board_loop.h"
#include "recognise/by_value.h"
#include "recognise/loop_range.h"
#include "recognise/misreading.h"
#include "recognise/places.h"
#include "recognise/resets.h"
#include "recognise/zeros.h"

/* A sum is multiplied within this many steps of being read. */
enum { FACTOR_REACH = 4 };

/* A winner is added up within this many steps of its last visit. */
enum { SUM_REACH = 20000 };

SumErrors compare_sum(const Inquiry *inquiry, const Scoring *scoring, int turn) {
    SumErrors errors = {.first_extra = -1, .first_missing = -1};
    for (int cell = game_area(inquiry->game) - 1; cell >= 0; cell--) {
        int index = inquiry_cell(inquiry, scoring->board, cell);
        int amount = scoring->amounts[cell];
        if (inquiry_turn_due(inquiry, index) <= turn) {
            if (amount != 0) {
                errors.extra[cell] = true;
                errors.first_extra = cell;
            }
        } else if (amount != inquiry->game->cells[index]) {
            errors.missing[cell] = true;
            errors.first_missing = cell;
        } else if (amount != 0) {
            errors.rightly_added++;
        }
    }
    return errors;
}

/* The first load in a list of this value, or NULL. */
static const Activity *find_load(ActivityList list, long long value) {
    for (int k = 0; k < list.count; k++) {
        if (list.items[k].kind == ACTIVITY_LOAD && list.items[k].value == (uint64_t)value) {
            return &list.items[k];
        }
    }
    return NULL;
}

/* Whether a load reads a mark: where it was made, or in a copy of its board that is a parameter. */
static bool reads_mark(const Memory *memory, const Activity *load, Access mark) {
    if (load->kind != ACTIVITY_LOAD || load->object == NO_ID || mark.object == NO_ID) {
        return false;
    }
    const MemoryObject *copy = &memory->objects[load->object];
    if (!is_parameter(memory, load->object) || copy->size <= WORD_SIZE) {
        return load->address == mark.address;
    }
    uint64_t offset = mark.address - memory->objects[mark.object].address;
    return load->address - copy->address == offset % (uint64_t)copy->size;
}

/* The `if` that read a mark just before a step of the same call, or on it; or 0. */
static int find_test_of_mark(const Inquiry *inquiry, Access mark, int step) {
    const Memory *memory = inquiry->recording->memory;
    ActivityList list = inquiry_activities(inquiry, step - 1, step);
    int test = 0;
    for (int k = 0; k < list.count && test == 0; k++) {
        const Activity *load = &list.items[k];
        if (reads_mark(memory, load, mark) && step_has_word(inquiry, load->step, "if") &&
            memory_call_at(memory, load->step) == memory_call_at(memory, step)) {
            test = load->step;
        }
    }
    free(list.items);
    return test;
}

/* The fault's step added its cell, which had been drawn. Looks for the line that is to blame. */
static void blame_extra_cell(const Inquiry *inquiry, const Scoring *scoring, bool is_inverted,
                             Fault *fault) {
    int cell = inquiry_cell(inquiry, scoring->board, fault->cell);
    const Match *match = sightings_match(inquiry->seen, scoring->pass, cell);
    if (!match || match->mark.step == 0 || blame_idle_mark(inquiry, match, fault)) {
        return;
    }
    int test = find_test_of_mark(inquiry, match->mark, fault->step);
    bool adds_a_marker = match->mark.address == match->look.address &&
                         scoring->amounts[fault->cell] != inquiry->game->cells[cell];
    if (test != 0 && is_inverted) {
        inquiry_point_at(inquiry, fault, test, true);
        text_add(&fault->story,
                 " The test at line %s lets the marked cells in, and keeps the others out.",
                 inquiry_line(inquiry, test).chars);
    } else if (adds_a_marker && step_starts_a_loop(inquiry, fault->step - 1) &&
               !step_has_word(inquiry, fault->step, "if")) {
        fault->blamed = true;
        text_add(&fault->story, " That is the mark which line %s had put in its place.",
                 inquiry_line(inquiry, match->mark.step).chars);
    }
}

/* The sum held an earlier one when the fault's step added its first cell. */
static void blame_kept_sum(const Inquiry *inquiry, Fault *fault) {
    ActivityList list = inquiry_activities(inquiry, fault->step, fault->step);
    Access sum = {0};
    for (int k = 0; k < list.count && sum.step == 0; k++) {
        if (list.items[k].kind == ACTIVITY_STORE && !is_increment(list, k)) {
            sum = access_of(&list.items[k]);
        }
    }
    free(list.items);
    if (sum.step != 0) {
        blame_misplaced_reset(inquiry, sum, fault);
    }
}

/* The load that fetched a sum's factor. If that is a parameter, the load of its argument. */
static Access find_factor(const Inquiry *inquiry, const Scoring *scoring) {
    const Memory *memory = inquiry->recording->memory;
    int from = scoring->read_step;
    int to = from + FACTOR_REACH;
    for (;;) {
        ActivityList list = inquiry_activities(inquiry, from, to);
        const Activity *load = find_load(list, scoring->factor);
        Access factor = {0};
        if (load) {
            factor = access_of(load);
        }
        free(list.items);
        if (factor.step == 0 || !is_parameter(memory, factor.object)) {
            return factor;
        }
        from = memory->calls[memory->objects[factor.object].call].step - 1;
        to = from;
    }
}

/* Whether the step that last wrote a variable was a loop's head, or added one to it. */
static bool is_counted_at(const Inquiry *inquiry, Access variable, int write) {
    bool is_counted = step_starts_a_loop(inquiry, write);
    ActivityList list = inquiry_activities(inquiry, write, write);
    for (int k = 0; k < list.count; k++) {
        is_counted |= list.items[k].address == variable.address && is_increment(list, k);
    }
    free(list.items);
    return is_counted;
}

/* Whether a factor is the draw before or after the winning one, and was fetched by a line that had
 * just loaded the right index. */
static bool is_a_neighbouring_draw(const Inquiry *inquiry, const Scoring *scoring, Access factor) {
    int distance = timetable_turn(&inquiry->table, (int)scoring->factor) - scoring->turn;
    if (abs(distance) != 1 || !is_in_a_structure(inquiry->recording->memory, factor)) {
        return false;
    }
    ActivityList list = inquiry_activities(inquiry, factor.step, factor.step);
    long long index = -1;
    for (int k = 0; k < list.count && list.items[k].address != factor.address; k++) {
        if (list.items[k].kind == ACTIVITY_LOAD) {
            index = (long long)list.items[k].value;
        }
    }
    free(list.items);
    return index == scoring->turn - 1;
}

static void tell_of_factor(const Inquiry *inquiry, const Scoring *scoring, Fault *fault) {
    text_add(&fault->story, " The sum is right, but the number printed is %lld x %lld.",
             scoring->sum, scoring->factor);
    Access factor = {0};
    if (scoring->factor > 1) {
        factor = find_factor(inquiry, scoring);
    }
    if (factor.step == 0) {
        return;
    }
    /* A loop's counter is never the number drawn, so the line that takes it for that is wrong. */
    int write = access_last_write(inquiry->recording, factor);
    bool counts_turns =
        write != 0 && is_counted_at(inquiry, factor, write) && factor.step > write &&
        scoring->factor > inquiry->game->side - 2 &&
        (scoring->factor == scoring->turn || scoring->factor == scoring->turn - 1) &&
        inquiry_event(inquiry, write)->turn < scoring->turn;
    bool is_neighbour =
        scoring->factor <= MAX_NUMBER && is_a_neighbouring_draw(inquiry, scoring, factor);
    inquiry_point_at(inquiry, fault, factor.step, counts_turns || is_neighbour);
    text_add(&fault->story, " Line %s took %lld from %s", inquiry_line(inquiry, factor.step).chars,
             scoring->factor, access_name(inquiry->recording, factor).chars);
    if (counts_turns) {
        text_add(&fault->story, ", which counts the turns");
    } else if (is_neighbour) {
        text_add(&fault->story, ", which is the draw of turn %d",
                 timetable_turn(&inquiry->table, (int)scoring->factor));
    }
    text_add(&fault->story, ".");
}

bool find_wrong_score(const Inquiry *inquiry, const Scoring *scoring, Winner own, Fault *fault) {
    const int *cells = game_board(inquiry->game, own.board - 1);
    SumErrors errors = compare_sum(inquiry, scoring, own.turn);
    int extra = errors.first_extra;
    int missing = errors.first_missing;
    *fault = inquiry_fault(inquiry, FAULT_WRONG_SCORE, own.turn, own.board, scoring->read_step);
    text_add(&fault->story, "Board %d wins on turn %d, and should score %lld x %d.", own.board,
             own.turn, rules_unmarked_sum(&inquiry->table, cells, inquiry->game->side, own.turn),
             own.number);
    if (scoring->leftover != 0) {
        inquiry_point_at(inquiry, fault, scoring->first_step, false);
        text_add(&fault->story, " But the sum already held %lld when line %s added its first cell.",
                 scoring->leftover, inquiry_line(inquiry, fault->step).chars);
        if (scoring->leftover_was_used) {
            blame_kept_sum(inquiry, fault);
        }
    } else if (extra >= 0) {
        fault->cell = extra;
        inquiry_point_at(inquiry, fault, scoring->term_steps[extra], false);
        text_add(&fault->story,
                 " But line %s added %d to the sum, for the %d that was drawn on turn %d.",
                 inquiry_line(inquiry, fault->step).chars, scoring->amounts[extra], cells[extra],
                 timetable_turn(&inquiry->table, cells[extra]));
        blame_extra_cell(inquiry, scoring, errors.rightly_added == 0 && missing >= 0, fault);
    } else if (missing >= 0) {
        fault->cell = missing;
        inquiry_point_at(inquiry, fault, scoring->last_step, false);
        text_add(&fault->story,
                 " But the sum that line %s made, %lld, lacks the %d, which had not been drawn.",
                 inquiry_line(inquiry, fault->step).chars, scoring->sum, cells[missing]);
        if (scoring->turn > own.turn) {
            text_add(&fault->story, " The board was played on after its win, until turn %d.",
                     scoring->turn);
        } else if (scoring->term_steps[missing] == 0) {
            /* The `if` before an addition runs in every round, and the addition may not. */
            int step = scoring->first_step;
            if (step_has_word(inquiry, step - 1, "if")) {
                step--;
            }
            /* A draw that was read as another number marks a cell that is not due. */
            if (!blame_cell_range(inquiry, step, missing, fault) &&
                find_unread_draw(inquiry, own.turn, fault)) {
                text_add(&fault->story,
                         " The sum of board %d then lacks the %d, which was not drawn.", own.board,
                         cells[missing]);
            }
        }
    } else if (scoring->factor != own.number) {
        tell_of_factor(inquiry, scoring, fault);
    } else {
        return false;
    }
    return true;
}

/* Whether the store at `first`, and those of its instruction that follow, put just `numbers` in one
 * variable, which is read after the last of them and not before. */
static bool overwrites_with(ActivityList list, int first, const int *numbers, int count) {
    const Activity *store = &list.items[first];
    int stored = 0;
    for (int k = first; k < list.count; k++) {
        const Activity *next = &list.items[k];
        if (next->address != store->address) {
            continue;
        }
        if (next->kind == ACTIVITY_LOAD) {
            return stored == count;
        }
        if (stored == count || next->site != store->site ||
            next->value != (uint64_t)numbers[stored]) {
            return false;
        }
        stored++;
    }
    return false;
}

bool blame_overwritten_sum(const Inquiry *inquiry, int pass, Winner own, long long sum,
                           Fault *fault) {
    const BoardVisit *visit =
        visits_last(&inquiry->seen->visits, pass, own.board, own.turn, own.turn);
    int unmarked[MAX_AREA];
    int count = 0;
    for (int cell = 0; cell < game_area(inquiry->game); cell++) {
        int index = inquiry_cell(inquiry, own.board, cell);
        if (inquiry_turn_due(inquiry, index) > own.turn) {
            unmarked[count] = inquiry->game->cells[index];
            count++;
        }
    }
    if (!visit || count < 3 || unmarked[count - 1] != sum) {
        return false;
    }
    ActivityList list = inquiry_activities(inquiry, visit->last_step, visit->last_step + SUM_REACH);
    Access store = {0};
    for (int k = 0; k < list.count && store.step == 0; k++) {
        if (list.items[k].kind == ACTIVITY_STORE && list.items[k].value == (uint64_t)unmarked[0] &&
            overwrites_with(list, k, unmarked, count)) {
            store = access_of(&list.items[k]);
        }
    }
    free(list.items);
    if (store.step == 0) {
        return false;
    }
    fault->shown_step = 0;
    inquiry_point_at(inquiry, fault, store.step, true);
    text_add(&fault->story,
             " Line %s put each of them in %s in place of the one before, and did not add it.",
             inquiry_line(inquiry, store.step).chars, access_name(inquiry->recording, store).chars);
    return true;
}
