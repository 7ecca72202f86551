/* The writing end of the log. */
#include "learner/hooks/log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SPARE_DESCRIPTORS = 210 };

HookState bingo_hooks;
_Thread_local bool bingo_is_recorded;

size_t bingo_length(const char *string) {
    size_t length = 0;
    while (string[length]) {
        length++;
    }
    return length;
}

/* The records that wait never wrap round the ring, since it is flushed at its end. */
void bingo_log_flush(void) {
    if (!bingo_is_recorded) {
        return;
    }
    SharedLog *shared = bingo_hooks.shared;
    int saved_errno = errno;
    const char *bytes = (const char *)&shared->ring[bingo_hooks.sent % RING_RECORDS];
    size_t left = (shared->total - bingo_hooks.sent) * sizeof(LogRecord);
    while (left > 0) {
        long count = syscall(SYS_write, shared->channel, bytes, left);
        if (count > 0) {
            bytes += count;
            left -= (size_t)count;
        } else if (errno != EINTR) {
            syscall(SYS_exit_group, EXIT_FAILURE);
        }
    }
    bingo_hooks.sent = shared->total;
    errno = saved_errno;
}

static void add(LogRecord record) {
    SharedLog *shared = bingo_hooks.shared;
    shared->ring[shared->total % RING_RECORDS] = record;
    __atomic_signal_fence(__ATOMIC_SEQ_CST); /* A kill must not leave a counted record unwritten. */
    shared->total++;
    if (shared->total % RING_RECORDS == 0) {
        bingo_log_flush();
    }
}

/* Up to 8 bytes as a number, with the first byte lowest. */
static uint64_t word_at(const void *address, size_t size) {
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word |= (uint64_t)((const unsigned char *)address)[i] << 8 * i;
    }
    return word;
}

void bingo_log_data(const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    while (bingo_is_recorded && size > 0) {
        size_t count = bingo_smaller(size, DATA_PER_RECORD);
        size_t low = bingo_smaller(count, sizeof(uint64_t));
        add((LogRecord){LOG_DATA, count, 0, word_at(next, low), word_at(next + low, count - low)});
        next += count;
        size -= count;
    }
}

/* A store's hook runs before the store, so its value is read at the next hook. */
void bingo_finish_store(void) {
    if (!bingo_is_recorded || !bingo_hooks.store) {
        return;
    }
    const void *address = bingo_hooks.store;
    uint32_t size = bingo_hooks.store_size;
    bingo_hooks.store = NULL;
    if (size <= sizeof(uint64_t)) {
        uint64_t value = word_at(address, size);
        add((LogRecord){LOG_STORE, size, bingo_hooks.store_pc, (uintptr_t)address, value});
    } else {
        bingo_log_data(address, size);
        add((LogRecord){LOG_MOVE, 0, bingo_hooks.store_pc, (uintptr_t)address, 0});
    }
}

void bingo_log_at(uint32_t pc, LogKind kind, uint32_t size, uint64_t a, uint64_t b) {
    if (bingo_is_recorded) {
        bingo_finish_store();
        add((LogRecord){kind, size, pc, a, b});
    }
}

void bingo_log(LogKind kind, uint32_t size, uint64_t a, uint64_t b) {
    bingo_log_at(bingo_hooks.pc, kind, size, a, b);
}

void bingo_log_library(uint32_t pc) {
    if (bingo_is_recorded) {
        bingo_hooks.pc = pc;
        bingo_log(LOG_LIBRARY, 0, 0, 0);
    }
}

void bingo_log_bytes(LogKind kind, const void *address, size_t size, const void *from) {
    for (size_t done = 0; done < size; done += MAX_DATA_BYTES) {
        size_t count = bingo_smaller(size - done, MAX_DATA_BYTES);
        bingo_log_data((const char *)address + done, count);
        bingo_log(kind, 0, (uintptr_t)address + done, (uintptr_t)from + done);
    }
}

void bingo_log_scalar(const void *address, size_t size) {
    bingo_log(LOG_STORE, (uint32_t)size, (uintptr_t)address, word_at(address, size));
}

int bingo_move_descriptor(long file) {
    long moved = syscall(SYS_fcntl, file, F_DUPFD_CLOEXEC, SPARE_DESCRIPTORS);
    syscall(SYS_close, file);
    return (int)moved;
}
