/* Wrappers of the functions that give out and take back blocks of the heap. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "learner/hooks/log.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */

DECLARE_REAL(malloc);
DECLARE_REAL(calloc);
DECLARE_REAL(realloc);
DECLARE_REAL(aligned_alloc);
DECLARE_REAL(free);
DECLARE_REAL(strdup);
DECLARE_REAL(strndup);
DECLARE_REAL(getdelim);

int __sanitizer_get_ownership(const volatile void *block);
size_t __sanitizer_get_allocated_size(const volatile void *block);

/* What the program holds. A block that the library made unseen may take this below 0. */
static int64_t held_bytes;

/* The bytes of a block, or 0 for what is no living block. */
static size_t size_of(const void *block) {
    if (block && __sanitizer_get_ownership(block)) {
        return __sanitizer_get_allocated_size(block);
    }
    return 0;
}

/* Logs a new block, and marks its bytes from `kept` on as never set. */
static void *log_block(void *block, size_t size, size_t kept, bool is_zeroed) {
    if (!block || !bingo_is_recorded) {
        return block;
    }
    held_bytes += (int64_t)size;
    if (held_bytes > (int64_t)bingo_hooks.shared->max_heap) {
        bingo_accident(LOG_NO_MEMORY, 0, 0, 0, "");
    }
    if (kept < size && bingo_hooks.shared->fills) {
        bingo_fill_unset((char *)block + kept, size - kept);
    }
    bingo_log(LOG_ALLOCATE, is_zeroed, (uintptr_t)block, size);
    return block;
}

static void log_release(LogKind kind, uintptr_t block, size_t size) {
    if (block != 0 && bingo_is_recorded) {
        held_bytes -= (int64_t)size;
        bingo_log(kind, 0, block, 0);
    }
}

void *__wrap_malloc(size_t size) {
    LOG_LIBRARY_CALL();
    return log_block(__real_malloc(size), size, 0, false);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    LOG_LIBRARY_CALL();
    return log_block(__real_aligned_alloc(alignment, size), size, 0, false);
}

void *__wrap_calloc(size_t count, size_t size) {
    LOG_LIBRARY_CALL();
    return log_block(__real_calloc(count, size), count * size, count * size, true);
}

static void *resize(void *old, size_t size) {
    uintptr_t old_address = (uintptr_t)old;
    size_t old_size = size_of(old);
    bingo_hooks.freeing = old;
    void *block = __real_realloc(old, size);
    bingo_hooks.freeing = NULL;
    if (block) {
        log_release(LOG_REALLOCATE, old_address, old_size);
    } else if (size == 0) {
        log_release(LOG_FREE, old_address, old_size);
    }
    return log_block(block, size, old_size, false);
}

void *__wrap_realloc(void *old, size_t size) {
    LOG_LIBRARY_CALL();
    return resize(old, size);
}

void *__wrap_reallocarray(void *old, size_t count, size_t size) {
    LOG_LIBRARY_CALL();
    if (size != 0 && count > SIZE_MAX / size) {
        errno = ENOMEM;
        return NULL;
    }
    return resize(old, count * size);
}

void __wrap_free(void *block) {
    LOG_LIBRARY_CALL();
    uintptr_t address = (uintptr_t)block;
    size_t size = size_of(block);
    bingo_hooks.freeing = block;
    __real_free(block);
    bingo_hooks.freeing = NULL;
    log_release(LOG_FREE, address, size);
}

static char *log_duplicate(char *copy, const char *original) {
    if (copy) {
        size_t size = bingo_length(copy) + 1;
        log_block(copy, size_of(copy), size, false);
        bingo_log_bytes(LOG_COPY, copy, size, original);
    }
    return copy;
}

char *__wrap_strdup(const char *string) {
    LOG_LIBRARY_CALL();
    return log_duplicate(__real_strdup(string), string);
}

char *__wrap_strndup(const char *string, size_t most) {
    LOG_LIBRARY_CALL();
    return log_duplicate(__real_strndup(string, most), string);
}

static ssize_t read_line(char **line, size_t *room, int delimiter, FILE *stream) {
    bingo_check_stream(stream);
    uintptr_t old = (uintptr_t)*line;
    size_t old_size = size_of(*line);
    ssize_t length = __real_getdelim(line, room, delimiter, stream);
    if ((uintptr_t)*line != old) {
        size_t size = size_of(*line);
        if (size_of((const void *)old) == 0) { /* NOLINT(performance-no-int-to-ptr) */
            log_release(LOG_FREE, old, old_size);
        }
        log_block(*line, size, length < 0 ? size : (size_t)length + 1, false);
        bingo_log_scalar(line, sizeof *line);
        bingo_log_scalar(room, sizeof *room);
    }
    if (length >= 0) {
        bingo_log_bytes(LOG_WRITE, *line, (size_t)length + 1, NULL);
    }
    return length;
}

ssize_t __wrap_getdelim(char **line, size_t *room, int delimiter, FILE *stream) {
    LOG_LIBRARY_CALL();
    return read_line(line, room, delimiter, stream);
}

ssize_t __wrap_getline(char **line, size_t *room, FILE *stream) {
    LOG_LIBRARY_CALL();
    return read_line(line, room, '\n', stream);
}

/* NOLINTEND(bugprone-reserved-identifier) */
