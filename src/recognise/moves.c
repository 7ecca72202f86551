/* A board's *handles* are the places in arrays and structs that the loop reads on its way to the
 * board: its first cell, or the slot of a list that holds its index or a pointer to it. Each is
 * followed through the copies within its array. One that lands on a place which the loop has just
 * read for another board has been moved behind the loop's back. */
#include "recognise/moves.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "recognise/board_loop.h"
#include "recognise/places.h"

enum { MOST_HANDLES = 32 };

/* A copy from one part of an object to another. A `size` of 0 means none. */
typedef struct {
    uint64_t to;
    uint64_t from;
    uint64_t size;
} ArrayMove;

typedef struct {
    const Inquiry *inquiry;
    const VisitList *list;
    BoardLoop loop;
    ActivityList activities;
    const Fault *fault;
} MoveSearch;

static bool covers(uint64_t start, uint64_t size, uint64_t address) {
    return address >= start && address - start < size;
}

static bool lies_in(const Memory *memory, int object, uint64_t address) {
    return object != NO_ID &&
           covers(memory->objects[object].address, (uint64_t)memory->objects[object].size, address);
}

/* The move that the activity at `index` makes: a copy, or a store of what its step has just loaded
 * from elsewhere in the same object. */
static ArrayMove move_at(const MoveSearch *search, int index) {
    const Activity *write = &search->activities.items[index];
    const Memory *memory = search->inquiry->recording->memory;
    if (write->kind == ACTIVITY_COPY && lies_in(memory, write->object, write->value)) {
        return (ArrayMove){write->address, write->value, write->size};
    }
    for (int k = index - 1; k >= 0 && write->kind == ACTIVITY_STORE; k--) {
        const Activity *load = &search->activities.items[k];
        if (load->step != write->step) {
            break;
        }
        if (load->kind == ACTIVITY_LOAD && load->object == write->object &&
            load->value == write->value && load->address != write->address) {
            return (ArrayMove){write->address, load->address, write->size};
        }
    }
    return (ArrayMove){0};
}

/* The first activity in the steps from `first` to `last` that reads an address, or NULL. */
static const Activity *read_of(const MoveSearch *search, int first, int last, uint64_t address) {
    for (int k = 0; k < search->activities.count; k++) {
        const Activity *read = &search->activities.items[k];
        bool loads_it = read->kind == ACTIVITY_LOAD && read->address == address;
        bool copies_it = read->kind == ACTIVITY_COPY && covers(read->value, read->size, address);
        if (read->step >= first && read->step <= last && (loads_it || copies_it)) {
            return read;
        }
    }
    return NULL;
}

/* The visit of another board that is the last before a step of the fault's turn, or NULL. */
static const BoardVisit *visit_before(const MoveSearch *search, int step) {
    const BoardVisit *found = NULL;
    for (int k = 0; k < search->list->count && search->list->items[k].first_step < step; k++) {
        found = &search->list->items[k];
    }
    const Fault *fault = search->fault;
    if (found && found->pass == fault->pass && found->turn == fault->turn &&
        found->board != fault->board) {
        return found;
    }
    return NULL;
}

static int find_handles(const MoveSearch *search, int first, int last, uint64_t *handles) {
    const Memory *memory = search->inquiry->recording->memory;
    int count = 0;
    for (int k = 0; k < search->activities.count && count < MOST_HANDLES; k++) {
        const Activity *read = &search->activities.items[k];
        if (read->step < first || read->step > last) {
            continue;
        }
        if (read->kind == ACTIVITY_COPY) {
            handles[count] = read->value;
            count++;
        } else if (read->kind == ACTIVITY_LOAD && is_in_a_structure(memory, access_of(read))) {
            handles[count] = read->address;
            count++;
        }
    }
    return count;
}

/* If a variable that held `slot` on the way to the visit is raised by one after the activity at
 * `index`, adds that the loop's index went on and returns true. */
static bool tell_of_index(const MoveSearch *search, int index, const BoardVisit *visit,
                          uint64_t slot, Fault *fault) {
    const Recording *recording = search->inquiry->recording;
    int start = board_loop_start(search->inquiry, search->loop, visit);
    for (int k = index + 1; k < search->activities.count; k++) {
        const Activity *store = &search->activities.items[k];
        const Event *event = inquiry_event(search->inquiry, store->step);
        if (event->kind == EVENT_VISIT || event->kind == EVENT_DRAW) {
            return false;
        }
        if (store->kind != ACTIVITY_STORE || store->value != slot + 1 ||
            is_in_a_structure(recording->memory, access_of(store))) {
            continue;
        }
        const Activity *use = read_of(search, start + 1, visit->first_step, store->address);
        if (use && use->value == slot) {
            text_add(&fault->story, ", and %s went on to %llu",
                     access_name(recording, access_of(store)).chars, (unsigned long long)slot + 1);
            fault->shown_step = store->step;
            return true;
        }
    }
    return false;
}

static void tell_of_move(const MoveSearch *search, int index, ArrayMove move, uint64_t landing,
                         const BoardVisit *visit, Fault *fault) {
    const Activity *write = &search->activities.items[index];
    const Recording *recording = search->inquiry->recording;
    /* One copy may shift many elements, each by the size of one. */
    uint64_t distance = move.to - move.from;
    if (move.from > move.to) {
        distance = move.from - move.to;
    }
    uint64_t size = move.size;
    if (distance < move.size) {
        size = distance;
    }
    uint64_t element = landing - (landing - move.to) % size;
    Access place = {write->step, write->object, element, (int)size};
    fault->shown_step = 0;
    inquiry_point_at(search->inquiry, fault, write->step, true);
    text_add(&fault->story, " Line %s had just moved it to %s",
             inquiry_line(search->inquiry, write->step).chars, access_name(recording, place).chars);
    uint64_t offset = element - recording->memory->objects[write->object].address;
    if (!tell_of_index(search, index, visit, offset / size, fault)) {
        text_add(&fault->story, ", where the loop had already been for board %d", visit->board);
        /* Unless the loop is seen to go on, it may have been left for another reason. */
        fault->blamed =
            visits_last(search->list, fault->pass, 0, fault->turn, fault->turn) != visit;
    }
    text_add(&fault->story, ".");
}

static bool follow_handles(const MoveSearch *search, uint64_t *handles, int count, int from_step,
                           Fault *fault) {
    for (int k = 0; k < search->activities.count; k++) {
        int step = search->activities.items[k].step;
        ArrayMove move = {0};
        if (step > from_step) {
            move = move_at(search, k);
        }
        for (int h = 0; h < count && move.from != move.to; h++) {
            if (!covers(move.from, move.size, handles[h])) {
                continue;
            }
            handles[h] += move.to - move.from;
            const BoardVisit *visit = visit_before(search, step);
            if (visit && read_of(search, board_loop_start(search->inquiry, search->loop, visit),
                                 min_int(visit->last_step, step - 1), handles[h])) {
                tell_of_move(search, k, move, handles[h], visit, fault);
                return true;
            }
        }
    }
    return false;
}

bool blame_move(const Inquiry *inquiry, const VisitList *list, const BoardVisit *known,
                Fault *fault) {
    const VisitList *visits = &inquiry->seen->visits;
    int first = board_loop_start(inquiry,
                                 board_loop_find(inquiry, visits, fault->pass, fault->turn), known);
    const BoardVisit *next = visits_first(visits, fault->pass, 0, fault->turn + 1, NEVER);
    int last = inquiry->recording->count;
    if (next) {
        last = next->first_step;
    }
    MoveSearch search = {.inquiry = inquiry,
                         .list = list,
                         .loop = board_loop_find(inquiry, list, fault->pass, fault->turn),
                         .activities = inquiry_activities(inquiry, first, last),
                         .fault = fault};
    uint64_t handles[MOST_HANDLES];
    int count = find_handles(&search, first, known->first_step, handles);
    bool found = follow_handles(&search, handles, count, known->last_step, fault);
    free(search.activities.items);
    return found;
}
