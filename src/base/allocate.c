#include "base/allocate.h"

#include <stdint.h>
#include <stdlib.h>

void *allocated(void *pointer) {
    if (pointer == NULL) {
        out_of_memory();
    }
    return pointer;
}

/* Asked for no bytes, the C library may give NULL, so an empty block gets one byte. */
static size_t total_bytes(size_t count, size_t size) {
    if (count == 0 || size == 0) {
        return 1;
    }
    if (count > PTRDIFF_MAX / size) {
        out_of_memory();
    }
    return count * size;
}

void *allocate(size_t count, size_t size) {
    return allocated(calloc(total_bytes(count, size), 1));
}

void *reallocate(void *block, size_t count, size_t size) {
    return allocated(realloc(block, total_bytes(count, size)));
}
