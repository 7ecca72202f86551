#include "recognise/mark_writes.h"

#include <stdlib.h>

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
