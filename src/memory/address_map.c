#include "memory/address_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"

enum { PAGE_BYTES = 4096 };

static uint64_t last_address(const MemoryObject *object) {
    return object->address + (uint64_t)max_int(object->size, 1) - 1;
}

/* Where in a page the first object is that does not end before an address. */
static size_t first_reaching(const Numbers *page, const Memory *memory, uint64_t address) {
    size_t low = 0;
    size_t high = page->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (last_address(&memory->objects[page->items[middle]]) < address) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Numbers *open_page(AddressMap *map, uint64_t number) {
    int id = id_map_get(&map->page_ids, number);
    if (id == NO_ID) {
        id = (int)map->count;
        map->pages = array_reserve(map->pages, &map->capacity, map->count + 1, sizeof(Numbers));
        map->pages[map->count++] = (Numbers){0};
        id_map_put(&map->page_ids, number, id);
    }
    return &map->pages[id];
}

void address_map_add(AddressMap *map, const Memory *memory, int object, Numbers *displaced) {
    uint64_t first = memory->objects[object].address;
    uint64_t last = last_address(&memory->objects[object]);
    displaced->count = 0;
    for (uint64_t number = first / PAGE_BYTES; number <= last / PAGE_BYTES; number++) {
        Numbers *page = open_page(map, number);
        size_t start = first_reaching(page, memory, first);
        size_t end = start;
        while (end < page->count && memory->objects[page->items[end]].address <= last) {
            numbers_append(displaced, &page->items[end], 1);
            end++;
        }
        size_t after = page->count - end;
        page->items = array_reserve(page->items, &page->capacity, page->count + 1, sizeof(int));
        memmove(page->items + start + 1, page->items + end, after * sizeof(int));
        page->items[start] = object;
        page->count = start + 1 + after;
    }
}

static int search(const AddressMap *map, const Memory *memory, uint64_t address) {
    int id = id_map_get(&map->page_ids, address / PAGE_BYTES);
    if (id == NO_ID) {
        return NO_ID;
    }
    const Numbers *page = &map->pages[id];
    size_t i = first_reaching(page, memory, address);
    if (i == page->count || memory->objects[page->items[i]].address > address) {
        return NO_ID;
    }
    return page->items[i];
}

/* A program uses the same few addresses over and over. Living objects never overlap, so one that
 * holds the address is the answer, however it came to be remembered. */
int address_map_find(AddressMap *map, const Memory *memory, uint64_t address) {
    int *recent = &map->recent[address / WORD_SIZE % RECENT_ADDRESSES];
    if (*recent < memory->object_count) {
        const MemoryObject *object = &memory->objects[*recent];
        if (address - object->address < (uint64_t)object->size && object->died == NOT_ENDED) {
            return *recent;
        }
    }
    int found = search(map, memory, address);
    if (found != NO_ID) {
        *recent = found;
    }
    return found;
}

void address_map_free(AddressMap *map) {
    for (size_t i = 0; i < map->count; i++) {
        free(map->pages[i].items);
    }
    free(map->pages);
    free(map->page_ids.slots);
}
