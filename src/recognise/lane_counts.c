/* A condition is blamed only if all that it was given is right: everything that it reads must be
 * the true count of a lane that its loop has just gone along. */
#include "recognise/lane_counts.h"

#include "recognise/board_loop.h"
#include "recognise/places.h"
#include "recognise/resets.h"
#include "replay/narrate.h"

/* The conditions on a count come within this many steps of its loop. */
enum { DECISION_REACH = 8 };

/* What a program made of its counts, from the end of a scan's loop on. */
typedef struct {
    int conditions; /* How many lines with `if` read a count, */
    int step;       /* and the last of them. */
    Activity count; /* Its last load of a count, */
    int lane;       /* and the lane of that. */
    int full_step;  /* The condition that read the count of a full lane, or 0. */
    bool is_sound;  /* The conditions read nothing but true counts, and one compared with a size. */
    bool has_acted; /* Something was written or called. */
    bool goes_round; /* The loop over the lanes came round. */
} Decision;

static int head_step(const MarkReads *marks, const LaneScan *scan) {
    return marks->list.items[scan->loop.last].step;
}

static bool reads_a_mark(const MarkReads *marks, int step) {
    for (int k = 0; k < marks->read_count; k++) {
        if (marks->list.items[marks->reads[k].index].step == step) {
            return true;
        }
    }
    return false;
}

/* The last store of a scan's loop that adds one to a variable, on the scan's own line or just after
 * its `if`, in a round that found a mark; or NULL. The loop's own counter is no such variable. */
static const Activity *last_increment(const Inquiry *inquiry, const MarkReads *marks,
                                      const LaneScan *scan) {
    int line = inquiry_event(inquiry, scan->step)->line;
    for (int k = scan->loop.last; k > scan->loop.first; k--) {
        const Activity *store = &marks->list.items[k];
        if (!is_increment(marks->list, k) || step_starts_a_loop(inquiry, store->step)) {
            continue;
        }
        bool is_in_its_if = inquiry_event(inquiry, store->step - 1)->line == line &&
                            step_has_word(inquiry, store->step - 1, "if") &&
                            !reads_a_mark(marks, store->step);
        if (inquiry_event(inquiry, store->step)->line == line || is_in_its_if) {
            return store;
        }
    }
    return NULL;
}

/* The scan, in the same run as `scan`, of which a load gives the true count; or NULL. */
static const LaneScan *counted_scan(const Inquiry *inquiry, const MarkReads *marks,
                                    const LaneScan *scan, const Activity *load) {
    for (int k = 0; k < marks->scan_count; k++) {
        const LaneScan *other = &marks->scans[k];
        if (other->loop.first != scan->loop.first || load->value != (uint64_t)other->marked) {
            continue;
        }
        const Activity *increment = last_increment(inquiry, marks, other);
        if (other->marked == 0 || (increment && increment->address == load->address)) {
            return other;
        }
    }
    return NULL;
}

static void note_condition_load(const Inquiry *inquiry, const MarkReads *marks,
                                const LaneScan *scan, const Activity *load, Decision *decision) {
    const LaneScan *counted = counted_scan(inquiry, marks, scan, load);
    if (!counted) {
        decision->is_sound = false;
        return;
    }
    decision->conditions += load->step != decision->step;
    decision->step = load->step;
    decision->count = *load;
    decision->lane = counted->lane;
    if (counted->marked == inquiry->game->side) {
        decision->full_step = load->step;
    }
}

/* Follows a program from the end of a scan's loop to the next loop's head, or out of its function.
 */
static Decision find_decision(const Inquiry *inquiry, const MarkReads *marks,
                              const LaneScan *scan) {
    Decision decision = {.is_sound = true};
    int head = head_step(marks, scan);
    bool has_size = false;
    for (int k = scan->loop.last + 1; k < marks->list.count; k++) {
        const Activity *activity = &marks->list.items[k];
        if (activity->step == head) {
            continue;
        }
        if (activity->kind == ACTIVITY_RETURN || activity->step > head + DECISION_REACH) {
            break;
        }
        if (step_starts_a_loop(inquiry, activity->step)) {
            decision.goes_round = statement_holds(inquiry, activity->step, head);
            break;
        }
        if (activity->kind == ACTIVITY_LOAD && !decision.has_acted &&
            step_has_word(inquiry, activity->step, "if")) {
            note_condition_load(inquiry, marks, scan, activity, &decision);
        } else if (activity->kind == ACTIVITY_CONSTANT) {
            has_size |= activity->step == decision.step && activity->address > 1;
        } else if (activity->kind == ACTIVITY_STORE || activity->kind == ACTIVITY_CALL) {
            decision.has_acted = true;
        }
    }
    decision.is_sound = decision.is_sound && has_size;
    return decision;
}

bool blame_refused_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                         Fault *fault) {
    int side = inquiry->game->side;
    const Activity *count = last_increment(inquiry, marks, scan);
    Decision decision = find_decision(inquiry, marks, scan);
    if (!count || count->value != (uint64_t)side || !decision.is_sound || !decision.goes_round ||
        decision.has_acted || (decision.full_step == 0 && decision.conditions != 1)) {
        return false;
    }
    Text name = access_name(inquiry->recording, access_of(count));
    text_add(&fault->story, " Line %s counted all %d marks in %s.",
             inquiry_line(inquiry, count->step).chars, side, name.chars);
    if (decision.full_step != 0) {
        inquiry_point_at(inquiry, fault, decision.full_step, true);
        text_add(&fault->story, " The condition at line %s read that, and the search went on.",
                 inquiry_line(inquiry, fault->step).chars);
    } else {
        inquiry_point_at(inquiry, fault, decision.step, true);
        text_add(&fault->story,
                 " The condition at line %s did not read %s, and the search went on.",
                 inquiry_line(inquiry, fault->step).chars, name.chars);
    }
    return true;
}

/* Whether a scan's loop stands in another loop of the same call. */
static bool is_in_an_outer_loop(const Inquiry *inquiry, const MarkReads *marks,
                                const LaneScan *scan) {
    const Memory *memory = inquiry->recording->memory;
    int head = marks->list.items[scan->loop.first].step;
    for (int step = head - 1; step >= 1 && step >= head - DECISION_REACH; step--) {
        if (memory_call_at(memory, step) == memory_call_at(memory, head) &&
            step_starts_a_loop(inquiry, step) && statement_holds(inquiry, step, head)) {
            return true;
        }
    }
    return false;
}

bool blame_accepted_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                          Fault *fault) {
    int side = inquiry->game->side;
    Decision decision = find_decision(inquiry, marks, scan);
    if (!decision.is_sound || decision.goes_round || scan->loop.end - scan->loop.low != side ||
        !is_in_an_outer_loop(inquiry, marks, scan)) {
        return false;
    }
    inquiry_point_at(inquiry, fault, decision.step, true);
    text_add(&fault->story, " The condition at line %s had ended the search when %s was %d",
             inquiry_line(inquiry, decision.step).chars,
             access_name(inquiry->recording, access_of(&decision.count)).chars,
             (int)decision.count.value);
    if (decision.count.value != 0) {
        text_add(&fault->story, ", the number of marks in ");
        narrate_lane(side, decision.lane, &fault->story);
    }
    text_add(&fault->story, ".");
    return true;
}

/* Whether a store is made in every round of a scan, and is first read just after the scan's loop.
 */
static bool keeps_only_the_last(const MarkReads *marks, const LaneScan *scan, int index) {
    const Activity *store = &marks->list.items[index];
    int stores = 0;
    for (int k = scan->loop.first; k < marks->list.count; k++) {
        const Activity *next = &marks->list.items[k];
        if (next->address != store->address) {
            continue;
        }
        if (next->site != store->site) {
            return next->kind == ACTIVITY_LOAD && k > scan->loop.last &&
                   next->step <= head_step(marks, scan) + DECISION_REACH &&
                   stores == scan->loop.end - scan->loop.low;
        }
        stores++;
    }
    return false;
}

bool blame_overwritten_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                             Fault *fault) {
    for (int k = scan->loop.first; k < scan->loop.last; k++) {
        const Activity *store = &marks->list.items[k];
        if (store->step != scan->step || store->kind != ACTIVITY_STORE ||
            !keeps_only_the_last(marks, scan, k)) {
            continue;
        }
        inquiry_point_at(inquiry, fault, store->step, true);
        text_add(&fault->story, " For each cell of ");
        narrate_lane(inquiry->game->side, scan->lane, &fault->story);
        text_add(&fault->story, ", line %s overwrote %s, so only the last cell counted.",
                 inquiry_line(inquiry, store->step).chars,
                 access_name(inquiry->recording, access_of(store)).chars);
        return true;
    }
    return false;
}

bool find_carried_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                        Fault *fault) {
    const Activity *count = last_increment(inquiry, marks, scan);
    if (!count || count->value <= (uint64_t)scan->marked) {
        return false;
    }
    const Activity *first = &marks->list.items[scan->loop.first];
    while (first->address != count->address) {
        first++;
    }
    int write = access_last_write(inquiry->recording, access_of(first));
    if (first->kind != ACTIVITY_LOAD || first->value + (uint64_t)scan->marked != count->value ||
        write == 0 ||
        inquiry_event(inquiry, write)->line != inquiry_event(inquiry, count->step)->line) {
        return false;
    }
    inquiry_point_at(inquiry, fault, first->step, false);
    text_add(&fault->story, " When line %s began to count the marks of ",
             inquiry_line(inquiry, first->step).chars);
    narrate_lane(inquiry->game->side, scan->lane, &fault->story);
    text_add(&fault->story, ", %s still held %d from before, and so it came to %d.",
             access_name(inquiry->recording, access_of(first)).chars, (int)first->value,
             (int)count->value);
    blame_misplaced_reset(inquiry, access_of(first), fault);
    return true;
}
