#include "support/scarce.h"

#include <errno.h>

/* The linker's --wrap option knows these functions by the names in quotes. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *scarce_malloc(size_t size) __asm__("__wrap_malloc");
void *scarce_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *scarce_realloc(void *block, size_t size) __asm__("__wrap_realloc");

/* The allocation that takes this down to 0 fails. */
static int countdown;

static bool fails_now(void) {
    if (countdown == 0 || --countdown > 0) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

void *scarce_malloc(size_t size) {
    return fails_now() ? NULL : real_malloc(size);
}

void *scarce_calloc(size_t count, size_t size) {
    return fails_now() ? NULL : real_calloc(count, size);
}

void *scarce_realloc(void *block, size_t size) {
    return fails_now() ? NULL : real_realloc(block, size);
}

void fail_each_allocation(bool (*attempt)(void *context), void *context) {
    for (int nth = 1;; nth++) {
        countdown = nth;
        bool succeeded = attempt(context);
        bool reached = countdown == 0;
        countdown = 0;
        if (!reached) {
            assert_true(succeeded);
            assert_true(nth > 1); /* Or else nothing was tested. */
            return;
        }
        if (succeeded) {
            fail_msg("allocation %d failed, and nobody noticed", nth);
        }
    }
}
