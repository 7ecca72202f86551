/* What happens in a recorded process before the program's own code runs. */
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "learner/hooks/log.h"
#include "learner/runtime/observer.h"

/* The sanitizer's frames are several times the usual size, so the usual 8 MB would not do. */
enum { STACK_BYTES = 120 << 20 };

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
        argv[0] = bingo_hooks.shared->name;
        log_arguments(argc, argv);
    }
    errno = 0;
}
