/* The writing end of the log, and the start of a recorded process. */
#include "learner/hooks/log.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "learner/runtime/observer.h"

/* The sanitizer's frames are several times the usual size, so the usual 8 MB would not do. */
enum { STACK_BYTES = 120 << 20, SPARE_DESCRIPTORS = 210 };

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

static void log_arguments(int argc, char **argv) {
    for (int i = 0; i < argc; i++) {
        bingo_log_bytes(LOG_ARGUMENT, argv[i], bingo_length(argv[i]) + 1, NULL);
    }
    bingo_log_data(argv, ((size_t)argc + 1) * sizeof *argv);
    bingo_log(LOG_ARGUMENT, 1, (uintptr_t)argv, 0);
}

static void on_program_exit(void) {
    bingo_log_all_output();
    bingo_log(LOG_EXIT, 0, 0, 0);
}

static void on_fork(void) {
    bingo_is_recorded = false;
}

/* Only a solver has this. */
#pragma weak bingo_observer

static void on_report(int line, uint64_t digest) {
    bingo_log(LOG_REPORT, 0, (uint64_t)line, digest);
}

static void on_write(const void *bytes, size_t size) {
    bingo_log_bytes(LOG_WRITE, bytes, size, NULL);
}

static void enlarge_stack(void) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < STACK_BYTES) {
        stack.rlim_cur = bingo_smaller(stack.rlim_max, STACK_BYTES);
        setrlimit(RLIMIT_STACK, &stack);
    }
}

int bingo_move_descriptor(long file) {
    long moved = syscall(SYS_fcntl, file, F_DUPFD_CLOEXEC, SPARE_DESCRIPTORS);
    syscall(SYS_close, file);
    return (int)moved;
}

static SharedLog *map_shared_log(const char *path) {
    bingo_hooks.shared_file = bingo_move_descriptor(syscall(SYS_openat, AT_FDCWD, path, O_RDWR));
    size_t size = (size_t)syscall(SYS_lseek, bingo_hooks.shared_file, 0, SEEK_END);
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, bingo_hooks.shared_file, 0);
    return shared == MAP_FAILED ? NULL : shared; /* NOLINT(performance-no-int-to-ptr) */
}

/* Runs before the program's own constructors. glibc passes it what main() gets. */
__attribute__((constructor(101))) static void start(int argc, char **argv) {
    const char *path = getenv(LOG_VARIABLE);
    if (path) {
        bingo_hooks.shared = map_shared_log(path);
    }
    if (!bingo_hooks.shared) {
        return;
    }
    unsetenv(LOG_VARIABLE);
    syscall(SYS_fcntl, bingo_hooks.shared->channel, F_SETFD, FD_CLOEXEC);
    enlarge_stack();
    bingo_capture_output();
    bingo_catch_accidents();
    pthread_atfork(NULL, NULL, on_fork);
    atexit(on_program_exit);
    bingo_is_recorded = true;
    bingo_log(LOG_START, 0, 0, 0);
    if (&bingo_observer) {
        bingo_observer = (SolverObserver){on_report, on_write};
    } else {
        log_arguments(argc, argv);
    }
    errno = 0;
}
