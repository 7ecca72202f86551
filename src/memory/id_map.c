#include "memory/id_map.h"

#include <stdlib.h>

#include "base/allocate.h"

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

/* The slot that holds a key, or the empty one where it belongs. */
static IdSlot *find_slot(const IdMap *map, uint64_t key) {
    uint64_t hash = (key ^ key >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    size_t i = (size_t)(hash >> 32) & (map->capacity - 1);
    while (map->slots[i].id_plus_one != 0 && map->slots[i].key != key) {
        i = (i + 1) & (map->capacity - 1);
    }
    return &map->slots[i];
}

int id_map_get(const IdMap *map, uint64_t key) {
    if (map->capacity == 0) {
        return -1;
    }
    return find_slot(map, key)->id_plus_one - 1;
}

static void grow(IdMap *map) {
    IdMap old = *map;
    map->capacity = old.capacity == 0 ? 64 : 2 * old.capacity;
    map->slots = allocate(map->capacity, sizeof(IdSlot));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].id_plus_one != 0) {
            *find_slot(map, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

void id_map_put(IdMap *map, uint64_t key, int id) {
    if (2 * map->count >= map->capacity) {
        grow(map);
    }
    *find_slot(map, key) = (IdSlot){key, id + 1};
    map->count++;
}
