#include "recognise/limits.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "recognise/by_value.h"
#include "recognise/places.h"

/* The uses of a limit are looked at for this many steps after its loop has ended. */
enum { USE_REACH = 3000 };

/* A limit is followed back through no more copies than this. */
enum { MOST_COPIES = 8 };

/* How a variable came by its value. */
typedef struct {
    int step;           /* The step that worked the value out, or 0. For a parameter: the call. */
    Activity store;     /* The write. */
    Activity copied;    /* The load of that same value, if there was just one. */
    int loads;          /* How many values the step loaded, */
    int copies;         /* and how many of those were that same value. */
    bool has_the_count; /* One of them was the right count. */
    bool is_argument;   /* The variable is a parameter. */
    bool is_counted;    /* The write added one to the variable. */
    bool is_plain;      /* Nothing was called, compared or converted on the way. */
} Origin;

static void note_operand(const Activity *activity, int count, Origin *origin) {
    if (activity->kind == ACTIVITY_LOAD) {
        origin->loads++;
        origin->has_the_count |= activity->value == (uint64_t)count;
        origin->is_plain &= activity->address != origin->store.address;
        if (activity->value == origin->store.value) {
            origin->copies++;
            origin->copied = *activity;
        }
    } else if (activity->kind == ACTIVITY_COMPARE || activity->kind == ACTIVITY_CONSTANT ||
               activity->kind == ACTIVITY_NUMBER || activity->kind == ACTIVITY_BYTES) {
        origin->is_plain = false;
    }
}

/* The origin of the value that a load got. It should be `count`. */
static Origin origin_of(const Inquiry *inquiry, const Activity *load, int count) {
    const Memory *memory = inquiry->recording->memory;
    int write = access_last_write(inquiry->recording, access_of(load));
    Origin origin = {.is_plain = true};
    ActivityList list = inquiry_activities(inquiry, write - 1, write);
    for (int k = 0; k < list.count; k++) {
        const Activity *store = &list.items[k];
        if (store->kind == ACTIVITY_STORE && store->address == load->address) {
            origin.store = *store;
            origin.step = write;
            origin.is_counted = is_increment(list, k);
        }
    }
    if (origin.step > 1) {
        int call = memory_call_at(memory, write);
        int call_before = memory_call_at(memory, write - 1);
        origin.is_argument = call > call_before && is_parameter(memory, load->object);
        /* An argument is worked out just before the call, and a result just before the return. */
        if (origin.is_argument || call < call_before) {
            origin.step--;
        }
    }
    for (int k = 0; k < list.count; k++) {
        if (list.items[k].step == origin.step) {
            note_operand(&list.items[k], count, &origin);
        }
    }
    free(list.items);
    return origin;
}

static bool is_a_copy(const Origin *origin) {
    return origin->copies == 1 && !origin->is_counted && !origin->has_the_count;
}

/* Whether a step made a limit of `count` things too small by itself: from a variable that holds the
 * right count, or, where the game fixes that count, from a constant. */
static bool makes_a_short_limit(const Inquiry *inquiry, const Origin *origin, int count) {
    if (!origin->is_plain || origin->copies > 0 || (origin->loads > 1 && !origin->is_argument)) {
        return false;
    }
    if (origin->has_the_count) {
        return true;
    }
    return count == inquiry->game->side && (origin->loads == 0 || origin->is_argument);
}

/* Whether every loop that has a variable for its limit stops at it. If one takes it for the last
 * index, then the variable may be right, and the other loop wrong. */
static bool is_only_a_count(const Inquiry *inquiry, const Activity *limit) {
    const MemoryObject *object = &inquiry->recording->memory->objects[limit->object];
    int write = access_last_write(inquiry->recording, access_of(limit));
    ActivityList list =
        inquiry_activities(inquiry, write, min_int(object->died, limit->step + USE_REACH));
    bool is_count = list.count > 0;
    for (int k = 0; k + 1 < list.count; k++) {
        const Activity *load = &list.items[k];
        const Activity *use = load + 1;
        if (load->kind == ACTIVITY_LOAD && load->address == limit->address) {
            is_count &= use->kind == ACTIVITY_COMPARE && use->address <= use->value;
        }
    }
    free(list.items);
    return is_count;
}

/* Whether the instruction that counted a variable up had first raised it from -1 to 0. */
static bool counts_from_minus_one(const Inquiry *inquiry, const Activity *increment) {
    ActivityList list = inquiry_activities(inquiry, 1, increment->step);
    int first = 0;
    while (first < list.count && (list.items[first].site != increment->site ||
                                  list.items[first].kind != ACTIVITY_STORE)) {
        first++;
    }
    bool starts_at_zero = first < list.count && list.items[first].value == 0;
    free(list.items);
    return starts_at_zero;
}

void tell_of_limit(const Inquiry *inquiry, const Activity *exit, int count, Fault *fault) {
    const Activity *limit = exit - 1;
    if (exit->kind != ACTIVITY_COMPARE || limit->kind != ACTIVITY_LOAD ||
        limit->value != exit->value) {
        return;
    }
    Origin origin = origin_of(inquiry, limit, count);
    for (int k = 0; k < MOST_COPIES && is_a_copy(&origin); k++) {
        Origin earlier = origin_of(inquiry, &origin.copied, count);
        if (earlier.step == 0) {
            break;
        }
        origin = earlier;
    }
    if (origin.step == 0) {
        return;
    }
    Text name = access_name(inquiry->recording, access_of(limit));
    Text line = inquiry_line(inquiry, origin.step);
    /* With `<=`, a limit that is one short is right. */
    bool stops_at_its_limit = exit->address == exit->value;
    if (!origin.is_counted) {
        text_add(&fault->story, " Its limit is %s, and the %lld in that came from line %s.",
                 name.chars, (long long)limit->value, line.chars);
        if (stops_at_its_limit && makes_a_short_limit(inquiry, &origin, count) &&
            is_only_a_count(inquiry, limit)) {
            inquiry_point_at(inquiry, fault, origin.step, true);
        }
        return;
    }
    text_add(&fault->story, " Its limit is %s, which line %s had counted up to %lld", name.chars,
             line.chars, (long long)limit->value);
    if (stops_at_its_limit && limit->value + 1 == (uint64_t)count &&
        counts_from_minus_one(inquiry, &origin.store)) {
        text_add(&fault->story, " from -1. So that is the last index, and not a count");
        fault->blamed = true;
    }
    text_add(&fault->story, ".");
}
