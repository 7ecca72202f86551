#include "recognise/labels.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/array.h"

enum { PAGE_BYTES = 4096 };

static Label *find_page(const LabelMap *map, uint64_t address) {
    int index = id_map_get(&map->page_numbers, address / PAGE_BYTES);
    if (index < 0) {
        return NULL;
    }
    return map->pages[index];
}

static Label *add_page(LabelMap *map, uint64_t address) {
    map->pages = array_reserve(map->pages, &map->page_capacity, (size_t)map->page_count + 1,
                               sizeof(Label *));
    Label *page = allocate(PAGE_BYTES, sizeof(Label));
    map->pages[map->page_count] = page;
    id_map_put(&map->page_numbers, address / PAGE_BYTES, map->page_count);
    map->page_count++;
    return page;
}

/* How many of `size` bytes from an address lie on its page. */
static size_t bytes_on_page(uint64_t address, size_t size) {
    size_t room = PAGE_BYTES - address % PAGE_BYTES;
    if (size < room) {
        return size;
    }
    return room;
}

Label labels_get(const LabelMap *map, uint64_t address) {
    const Label *page = find_page(map, address);
    if (!page) {
        return (Label){0};
    }
    return page[address % PAGE_BYTES];
}

void labels_set(LabelMap *map, uint64_t address, Label label) {
    Label *page = find_page(map, address);
    if (!page && label.kind != LABEL_NONE) {
        page = add_page(map, address);
    }
    if (page) {
        page[address % PAGE_BYTES] = label;
    }
}

void labels_clear(LabelMap *map, uint64_t address, size_t size) {
    while (size > 0) {
        size_t count = bytes_on_page(address, size);
        Label *page = find_page(map, address);
        if (page) {
            memset(&page[address % PAGE_BYTES], 0, count * sizeof(Label));
        }
        address += count;
        size -= count;
    }
}

typedef struct {
    size_t offset;
    Label label;
} LabelAt;

void labels_copy(LabelMap *map, uint64_t to, uint64_t from, size_t size, LabelListener *listener,
                 void *context) {
    /* The two ranges may overlap, so all the labels are picked up before any is put down. */
    LabelAt *found = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (size_t done = 0; done < size; done += bytes_on_page(from + done, size - done)) {
        const Label *page = find_page(map, from + done);
        size_t length = 0;
        if (page) {
            length = bytes_on_page(from + done, size - done);
        }
        for (size_t k = 0; k < length; k++) {
            Label label = page[(from + done + k) % PAGE_BYTES];
            if (label.kind != LABEL_NONE) {
                found = array_reserve(found, &capacity, count + 1, sizeof *found);
                found[count] = (LabelAt){done + k, label};
                count++;
            }
        }
    }
    labels_clear(map, to, size);
    for (size_t k = 0; k < count; k++) {
        labels_set(map, to + found[k].offset, found[k].label);
        listener(context, found[k].label, to + found[k].offset);
    }
    free(found);
}

void labels_free(LabelMap *map) {
    for (int k = 0; k < map->page_count; k++) {
        free(map->pages[k]);
    }
    free(map->pages);
    free(map->page_numbers.slots);
}
