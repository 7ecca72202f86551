#include "game/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (wanted <= *capacity) {
        return items;
    }
    size_t room = wanted > *capacity * 2 ? wanted : *capacity * 2;
    void *grown = room <= SIZE_MAX / 2 / size ? realloc(items, room * size) : NULL;
    if (grown) {
        *capacity = room;
    }
    return grown;
}

bool numbers_append(Numbers *list, const int *numbers, size_t count) {
    int *items = array_reserve(list->items, &list->capacity, list->count + count, sizeof *items);
    if (!items) {
        return false;
    }
    memcpy(items + list->count, numbers, count * sizeof *items);
    list->items = items;
    list->count += count;
    return true;
}
