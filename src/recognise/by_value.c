#include "recognise/by_value.h"

#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "memory/value.h"
#include "memory/words.h"
#include "recognise/places.h"

/* So many bytes from the first cell on are compared. */
enum { QUICK_BYTES = 8, COMPARED_BYTES = 64 };

bool is_parameter(const Memory *memory, int object) {
    if (object == NO_ID || memory->objects[object].variable == NO_ID) {
        return false;
    }
    return memory->variables[memory->objects[object].variable].is_parameter;
}

void homes_add(BoardHomes *homes, Access first_cell) {
    int index = id_map_get(&homes->by_address, first_cell.address);
    if (index < 0) {
        index = homes->count;
        homes->count++;
        homes->items =
            array_reserve(homes->items, &homes->capacity, (size_t)homes->count, sizeof(Access));
        id_map_put(&homes->by_address, first_cell.address, index);
    }
    homes->items[index] = first_cell;
}

/* Whether the struct of the parameter's size around a home holds the same as the parameter, from
 * the home on. If so, gives its address; or else 0. */
static uint64_t match_home(const Memory *memory, Access home, Access parameter) {
    const MemoryObject *object = &memory->objects[home.object];
    if (object->died <= parameter.step || object->size < parameter.size) {
        return 0;
    }
    int offset = (int)(home.address - object->address);
    MemoryPlace around = place_around(memory, home.object, offset, parameter.size);
    if (place_size(memory, around) != parameter.size) {
        return 0;
    }
    int inner = offset - around.offset;
    int moment = moment_after_step(memory, parameter.step);
    int lengths[] = {QUICK_BYTES, COMPARED_BYTES};
    for (int k = 0; k < 2; k++) {
        int length = min_int(lengths[k], parameter.size - inner);
        unsigned char original[COMPARED_BYTES] = {0};
        unsigned char copy[COMPARED_BYTES] = {0};
        bytes_at(memory, home.object, offset, length, moment, original);
        bytes_at(memory, parameter.object, inner, length, moment, copy);
        if (memcmp(original, copy, (size_t)length) != 0) {
            return 0;
        }
    }
    return object->address + (uint64_t)around.offset;
}

uint64_t homes_find_original(BoardHomes *homes, const Memory *memory, Access parameter) {
    /* A loop over the boards mostly passes the same one again, or the next. */
    for (int k = 0; k < homes->count; k++) {
        int index = (homes->latest + k) % homes->count;
        uint64_t original = match_home(memory, homes->items[index], parameter);
        if (original != 0) {
            homes->latest = index;
            return original;
        }
    }
    return 0;
}

void homes_free(BoardHomes *homes) {
    free(homes->by_address.slots);
    free(homes->items);
}
