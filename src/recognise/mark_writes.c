#include "recognise/mark_writes.h"

#include <stdlib.h>

#include "recognise/board_loop.h"
#include "recognise/places.h"

static bool writes_to(const Activity *activity, uint64_t address) {
    bool writes = activity->kind == ACTIVITY_STORE || activity->kind == ACTIVITY_COPY ||
                  activity->kind == ACTIVITY_FILL;
    return writes && address >= activity->address && address - activity->address < activity->size;
}

bool blame_marking_a_copy(const Inquiry *inquiry, const Match *match, Fault *fault) {
    const Memory *memory = inquiry->recording->memory;
    const VisitList *visits = &inquiry->seen->visits;
    int board = fault->board;
    int copy = match->copy_step;
    /* A copy that is thrown away is made anew for each visit, and not once before the play. */
    const BoardVisit *earlier = visits_last(visits, match->pass, board, 1, match->turn - 1);
    const BoardVisit *later = visits_first(visits, match->pass, board, match->turn + 1, NEVER);
    if (match->was_copied || !earlier || !later || copy <= earlier->last_step) {
        return false;
    }
    ActivityList list = inquiry_activities(inquiry, copy, later->first_step);
    bool is_lost = list.count > 0;
    for (int k = 0; k < list.count; k++) {
        is_lost = is_lost && !writes_to(&list.items[k], match->original);
    }
    free(list.items);
    if (!is_lost) {
        return false;
    }
    const MemoryObject *local = &memory->objects[match->mark.object];
    Access whole = {match->mark.step, match->mark.object, local->address, local->size};
    *fault = inquiry_fault(inquiry, FAULT_MISSED_MARK, match->turn, board, match->mark.step);
    fault->cell = match->cell % game_area(inquiry->game);
    inquiry_point_at(inquiry, fault, copy, true);
    text_add(
        &fault->story,
        "On turn %d, line %s marked %d on board %d by writing %s. But %s is a copy of the board, "
        "made at line %s, and the mark was never copied back.",
        match->turn, inquiry_line(inquiry, match->mark.step).chars,
        inquiry->game->cells[match->cell], board,
        access_name(inquiry->recording, match->mark).chars,
        access_name(inquiry->recording, whole).chars, inquiry_line(inquiry, copy).chars);
    return true;
}

/* How many places of arrays or structs the `if` of a visit's first look set to one same value that
 * is not 0, by one instruction. `first` is set to the first such write. */
static int count_guarded_writes(const Inquiry *inquiry, const BoardVisit *visit, Activity *first) {
    ActivityList list = inquiry_activities(inquiry, visit->first_step, visit->last_step + 1);
    int count = 0;
    uint64_t latest = 0;
    for (int k = 0; k < list.count; k++) {
        const Activity *write = &list.items[k];
        if (!writes_to(write, write->address) || write->value == 0 || write->address == latest ||
            !is_in_a_structure(inquiry->recording->memory, access_of(write)) ||
            !statement_holds(inquiry, visit->first_step, write->step)) {
            continue;
        }
        if (count == 0) {
            *first = *write;
        }
        count += write->site == first->site && write->value == first->value;
        latest = write->address;
    }
    free(list.items);
    return count;
}

bool find_inverted_marking(const Inquiry *inquiry, Fault *fault) {
    const Sightings *seen = inquiry->seen;
    const BoardVisit *visit = &seen->visits.items[0];
    if (seen->style != STYLE_COMPARES || !step_has_word(inquiry, visit->first_step, "if") ||
        (seen->match_count > 0 && seen->matches[0].mark.step != 0)) {
        return false;
    }
    int draw = inquiry->game->draws[visit->turn - 1];
    int others = 0;
    for (int cell = 0; cell < game_area(inquiry->game); cell++) {
        others += game_board(inquiry->game, visit->board - 1)[cell] != draw;
    }
    Activity write = {0};
    if (others < inquiry->game->side || count_guarded_writes(inquiry, visit, &write) != others) {
        return false;
    }
    *fault = inquiry_fault(inquiry, FAULT_WRONG_MARK, visit->turn, visit->board, write.step);
    inquiry_point_at(inquiry, fault, visit->first_step, true);
    text_add(&fault->story,
             "On turn %d, line %s marked the %d cells of board %d that differ from the draw, %d. "
             "The test at line %s lets those in.",
             visit->turn, inquiry_line(inquiry, write.step).chars, others, visit->board, draw,
             inquiry_line(inquiry, visit->first_step).chars);
    return true;
}

/* Whether a fill ends before an old mark, and starts at the first mark of its board or of all. */
static bool falls_short_of(const Inquiry *inquiry, const Activity *fill, const Match *old) {
    if (fill->kind != ACTIVITY_FILL || fill->object != old->mark.object ||
        fill->address + fill->size > old->mark.address) {
        return false;
    }
    uint64_t distance = old->mark.address - fill->address;
    uint64_t size = (uint64_t)old->mark.size;
    return distance == size * (uint64_t)(old->cell % game_area(inquiry->game)) ||
           distance == size * (uint64_t)old->cell;
}

bool blame_short_reset(const Inquiry *inquiry, const OldMark *old, Fault *fault) {
    const Sightings *seen = inquiry->seen;
    const Match *match = NULL;
    for (int k = 0; k < seen->match_count && old->mark_step != 0; k++) {
        if (seen->matches[k].mark.step == old->mark_step) {
            match = &seen->matches[k];
        }
    }
    const BoardVisit *end = visits_last(&seen->visits, old->pass - 1, 0, 0, NEVER);
    const BoardVisit *start = visits_first(&seen->visits, old->pass, 0, 0, NEVER);
    if (!match || !end || !start) {
        return false;
    }
    /* A fill that goes on where this one ends is a loop's next round, and the loop may be at fault.
     */
    ActivityList list = inquiry_activities(inquiry, end->last_step, start->first_step);
    Activity fill = {0};
    for (int k = 0; k < list.count; k++) {
        const Activity *next = &list.items[k];
        if (falls_short_of(inquiry, next, match)) {
            fill = *next;
        } else if (fill.step != 0 && next->kind == ACTIVITY_FILL &&
                   next->address == fill.address + fill.size) {
            fill = (Activity){0};
        }
    }
    free(list.items);
    /* Wiping exactly one board may be the only round of such a loop. */
    if (fill.step == 0 || (int)fill.size == match->mark.size * game_area(inquiry->game)) {
        return false;
    }
    inquiry_point_at(inquiry, fault, fill.step, true);
    text_add(&fault->story, " The reset at line %s wiped %d byte%s, which stops short of it.",
             inquiry_line(inquiry, fill.step).chars, (int)fill.size, plural(fill.size));
    return true;
}
