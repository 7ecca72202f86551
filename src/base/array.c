#include "base/array.h"

#include <string.h>

#include "base/allocate.h"

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (wanted <= *capacity) {
        return items;
    }
    *capacity *= 2;
    if (*capacity < wanted) {
        *capacity = wanted;
    }
    return reallocate(items, *capacity, size);
}

void numbers_append(Numbers *list, const int *numbers, size_t count) {
    list->items = array_reserve(list->items, &list->capacity, list->count + count, sizeof(int));
    memcpy(list->items + list->count, numbers, count * sizeof(int));
    list->count += count;
}
