/* The ways in which a recorded program comes to grief. Each logs the bare facts and ends the
 * process. `bingo` finds the line and the words, so no symbolizer is needed here. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

#include "learner/hooks/log.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */

enum { MAX_CALLERS = 32, SIGNAL_STACK_BYTES = 1 << 16, MAX_TEXT = 200 };

void __sanitizer_set_report_fd(void *descriptor);
const char *__asan_get_report_description(void);
void *__asan_get_report_address(void);
int __asan_get_report_access_type(void);
size_t __asan_get_report_access_size(void);

static _Unwind_Reason_Code log_caller(struct _Unwind_Context *context, void *argument) {
    int *count = argument;
    int is_interrupted = 0;
    uintptr_t pc = _Unwind_GetIPInfo(context, &is_interrupted);
    /* Like a return address, what is logged lies just after the start of its instruction. */
    bingo_log(LOG_CALLER, 0, is_interrupted ? pc + 1 : pc, 0);
    (*count)++;
    if (*count < MAX_CALLERS) {
        return _URC_NO_REASON;
    }
    return _URC_END_OF_STACK;
}

void bingo_accident(LogKind kind, uint32_t size, uint64_t a, uint64_t b, const char *text) {
    int count = 0;
    _Unwind_Backtrace(log_caller, &count);
    bingo_log_all_output();
    bingo_log_data(text, bingo_length(text));
    bingo_log(kind, size, a, b);
    for (;;) {
        syscall(SYS_exit_group, EXIT_FAILURE);
    }
}

/* If the store that was about to happen is the accident, it has not happened. */
static bool cancel_store_at(uintptr_t address) {
    uintptr_t start = (uintptr_t)bingo_hooks.store;
    bool is_hit = start != 0 && address >= start && address < start + bingo_hooks.store_size;
    if (is_hit) {
        bingo_hooks.store = NULL;
    }
    return is_hit;
}

void __asan_on_error(void) {
    if (bingo_is_recorded) {
        uintptr_t address = (uintptr_t)__asan_get_report_address();
        if (bingo_hooks.freeing) {
            address = (uintptr_t)bingo_hooks.freeing;
        }
        cancel_store_at(address);
        bingo_accident(LOG_SANITIZER, __asan_get_report_access_type() == 1, address,
                       __asan_get_report_access_size(), __asan_get_report_description());
    }
}

/* The kernel refuses to copy from a bad address, where reading it would crash again. */
static bool can_read(const void *address) {
    return syscall(SYS_pwrite64, bingo_hooks.shared_file, address, 1, offsetof(SharedLog, probe)) >
           0;
}

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    if (!bingo_is_recorded) {
        raise(number); /* The handler has been reset. */
        return;
    }
    /* The kernel does not give an address that is wholly impossible, but the hooks know it. */
    uintptr_t address = (uintptr_t)info->si_addr;
    if (bingo_hooks.load) {
        address = (uintptr_t)bingo_hooks.load;
    } else if (bingo_hooks.store && !can_read(bingo_hooks.store)) {
        address = (uintptr_t)bingo_hooks.store;
    }
    bool is_write = cancel_store_at(address);
    bingo_accident(LOG_SIGNAL, (uint32_t)number, address, is_write, "");
}

/* The sanitizer starts to print its report before it calls us. That is not the program's output. */
static void silence_sanitizer(void) {
    long file = bingo_move_descriptor(syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY));
    __sanitizer_set_report_fd((void *)file); /* NOLINT(performance-no-int-to-ptr) */
}

void bingo_catch_accidents(void) {
    static char room[SIGNAL_STACK_BYTES];
    static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static struct sigaction action = {.sa_sigaction = on_signal,
                                      .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
    silence_sanitizer();
    sigaltstack(&stack, NULL);
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
        sigaction(SIGNALS[i], &action, NULL);
    }
}

_Noreturn void __real___assert_fail(const char *, const char *, unsigned, const char *);

void __wrap___assert_fail(const char *condition, const char *file, unsigned line, const char *in) {
    if (bingo_is_recorded) {
        bingo_accident(LOG_ASSERT, 0, 0, 0, condition);
    }
    __real___assert_fail(condition, file, line, in);
}

/* What clang passes to the handlers of UBSan: see ubsan_handlers.h in compiler-rt. */
typedef struct {
    uint16_t kind;
    uint16_t info; /* For an integer: the logarithm of its bits, doubled, plus 1 if it is signed. */
    char name[];
} CheckedType;

typedef struct {
    const char *file;
    uint32_t line;
    uint32_t column;
    const CheckedType *types[]; /* One or two. */
} CheckedPlace;

/* An integer wider than a word is passed by its address, and is left alone here. */
static bool is_told(const CheckedType *type) {
    return bingo_is_recorded && (1U << type->info / 2) <= 64;
}

static uint64_t widen(const CheckedType *type, uint64_t value) {
    unsigned spare_bits = 64 - (1U << type->info / 2);
    if (type->info % 2 == 0) {
        return value;
    }
    return (uint64_t)((int64_t)(value << spare_bits) >> spare_bits);
}

/* The program goes on, since only its source can tell whether it merely takes an address. */
void __wrap___ubsan_handle_out_of_bounds(const CheckedPlace *place, uint64_t index) {
    if (is_told(place->types[1])) {
        LOG_LIBRARY_CALL();
        bingo_log_data(place->types[0]->name, bingo_length(place->types[0]->name));
        bingo_log(LOG_INDEX, place->column, widen(place->types[1], index), 0);
        bingo_log_flush();
    }
}

static void report_arithmetic(char sign, const CheckedType *left, uint64_t a,
                              const CheckedType *right, uint64_t b) {
    static char text[MAX_TEXT];
    if (is_told(left) && is_told(right)) {
        text[0] = sign;
        text[1] = ' ';
        for (size_t i = 0; left->name[i] && i + 3 < sizeof text; i++) {
            text[i + 2] = left->name[i];
        }
        bingo_accident(LOG_ARITHMETIC, 0, widen(left, a), widen(right, b), text);
    }
}

/* A length of 0 does no harm. */
void __wrap___ubsan_handle_vla_bound_not_positive(const CheckedPlace *place, uint64_t length) {
    if (length != 0) {
        report_arithmetic('[', place->types[0], length, place->types[0], 0);
    }
}

void __wrap___ubsan_handle_add_overflow(const CheckedPlace *place, uint64_t a, uint64_t b) {
    report_arithmetic('+', place->types[0], a, place->types[0], b);
}

void __wrap___ubsan_handle_sub_overflow(const CheckedPlace *place, uint64_t a, uint64_t b) {
    report_arithmetic('-', place->types[0], a, place->types[0], b);
}

void __wrap___ubsan_handle_mul_overflow(const CheckedPlace *place, uint64_t a, uint64_t b) {
    report_arithmetic('*', place->types[0], a, place->types[0], b);
}

void __wrap___ubsan_handle_negate_overflow(const CheckedPlace *place, uint64_t a) {
    report_arithmetic('-', place->types[0], 0, place->types[0], a);
}

void __wrap___ubsan_handle_divrem_overflow(const CheckedPlace *place, uint64_t a, uint64_t b) {
    report_arithmetic('/', place->types[0], a, place->types[0], b);
}

void __wrap___ubsan_handle_shift_out_of_bounds(const CheckedPlace *place, uint64_t a, uint64_t b) {
    report_arithmetic('<', place->types[0], a, place->types[1], b);
}

/* NOLINTEND(bugprone-reserved-identifier) */
