/* One game, played by a learner's solver under watch. */
#include "learner/runtime/runtime.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#include "base/allocate.h"
#include "learner/runtime/observer.h"
#include "learner/runtime/sanitizer.h"
#include "trace/run.h"

enum { MAX_FRAMES = 16, SAMPLE_MICROSECONDS = 30000 };

/* Hooks and signal handlers take no context, so here, for once, the state has to be global. */
SolverObserver bingo_observer;
static PlaySetup setup;
static struct {
    int turn_events;               /* Since the last draw. */
    long long bytes;               /* Allocated, and not yet freed. */
    uintptr_t outermost;           /* Once overdue, the frame of the recent blocks. */
    volatile sig_atomic_t overdue; /* Time is up, and the blocks are being gathered. */
} watch;

static _Noreturn void stop(Halt halt, int line) {
    if (setup.shared) {
        setup.shared->halt = (int)halt;
        setup.shared->line = line;
    }
    _exit(EXIT_FAILURE);
}

void out_of_memory(void) {
    stop(HALT_MEMORY, 0);
}

/* The compiler calls this as each block of the learner's code starts. */
void __sanitizer_cov_trace_pc(void) { /* NOLINT(bugprone-reserved-identifier) */
    RecentBlocks *recent = setup.recent;
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0); /* Higher is further out. */
    if (!recent || frame < watch.outermost) {
        return;
    }
    if (frame > watch.outermost) {
        recent->count = 0;
        watch.outermost = watch.overdue ? frame : 0;
    }
    int i = 0;
    while (i < recent->count && recent->blocks[i] != __builtin_return_address(0)) {
        i++;
    }
    if (i == recent->count && i < MAX_BLOCKS) {
        recent->blocks[recent->count] = __builtin_return_address(0);
        recent->count++;
    }
}

static void direct_reports(void) {
    intptr_t copy = fcntl(setup.report, F_DUPFD, 0);
    __sanitizer_set_report_fd((void *)copy); /* NOLINT(performance-*) */
}

void runtime_report_place(int report, const char *word, void *address) {
    char place[3 * PATH_MAX];
    __sanitizer_symbolize_pc(address, PLACE_FORMAT, place, sizeof place);
    dprintf(report, "%s %s\n", word, place);
}

void __ubsan_on_report(void) { /* NOLINT(bugprone-reserved-identifier) */
    const char *kind, *message, *file;
    unsigned line, column;
    char *address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    dprintf(setup.report, "UndefinedBehavior: %s %s\n", kind, message);
    direct_reports(); /* gcc's UBSan has only now started, and has reset that. */
    __sanitizer_print_stack_trace();
    stop(HALT_CRASH, 0);
}

static _Unwind_Reason_Code report_frame(struct _Unwind_Context *context, void *argument) {
    int *count = argument;
    uintptr_t address = _Unwind_GetIP(context) + 1;
    runtime_report_place(setup.report, "frame", (void *)address); /* NOLINT(performance-*) */
    (*count)++;
    if (*count < MAX_FRAMES) {
        return _URC_NO_REASON;
    }
    return _URC_END_OF_STACK;
}

/* An empty loop is one jump to itself. It enters no blocks, but the timer interrupts that jump. */
static void report_interrupted(void) {
    int count = 0;
    _Unwind_Backtrace(report_frame, &count);
}

static void on_timer(int number) {
    if (number == SIGALRM) {
        __sanitizer_print_stack_trace(); /* It is asleep somewhere. */
    } else if (watch.overdue && watch.outermost == 0) {
        report_interrupted();
    }
    if (number == SIGALRM || watch.overdue) {
        stop(HALT_TIME, 0);
    }
    watch.overdue = true;
}

static void on_program_exit(void) {
    __sanitizer_print_stack_trace();
    stop(HALT_EXIT, 0);
}

static void on_malloc(const volatile void *block, size_t size) {
    (void)block;
    watch.bytes += (long long)size;
    if (watch.bytes > (long long)setup.job.limits.bytes) {
        watch.bytes = 0; /* Printing the stack may need a little more. */
        __sanitizer_print_stack_trace();
        stop(HALT_MEMORY, 0);
    }
}

static void on_free(const volatile void *block) {
    if (__sanitizer_get_ownership(block)) {
        watch.bytes -= (long long)__sanitizer_get_allocated_size(block);
    }
}

static bool on_event(void *context, const Event *event) {
    SharedEvents *shared = context;
    if (event->kind == EVENT_HALT) {
        return true;
    }
    watch.turn_events++;
    if (event->kind == EVENT_DRAW || event->kind == EVENT_PEEK) {
        watch.turn_events = 0;
    }
    if (shared->count == setup.job.limits.events ||
        watch.turn_events > setup.job.limits.turn_events) {
        stop(HALT_EVENTS, event->line);
    }
    shared->events[shared->count] = *event;
    shared->count++;
    return true;
}

static void start_watching(void) {
    direct_reports();
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
    atexit(on_program_exit);
    struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(SIGPROF, &action, NULL);
    sigaction(SIGALRM, &action, NULL);
    long long micro = (long long)(setup.job.limits.seconds * 1e6);
    struct itimerval timer = {{0, SAMPLE_MICROSECONDS}, {micro / 1000000, micro % 1000000}};
    setitimer(ITIMER_PROF, &timer, NULL);
    struct itimerval wall = {.it_value.tv_sec = (time_t)wall_seconds(setup.job.limits.seconds)};
    setitimer(ITIMER_REAL, &wall, NULL);
}

/* The numbers go on the heap, where the sanitizer guards both of their ends. */
static const int *read_numbers(FILE *file, size_t count) {
    int *numbers = malloc(count * sizeof *numbers);
    if (!numbers || fread(numbers, sizeof *numbers, count, file) != count) {
        stop(HALT_MEMORY, 0);
    }
    return numbers;
}

void runtime_play(const PlaySetup *given, FILE *game_file, int output) {
    setup = *given;
    Game game = setup.job.game;
    game.draws = read_numbers(game_file, (size_t)game.draw_count);
    game.cells = read_numbers(game_file, (size_t)game.board_count * game_area(&game));
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0); /* A crash must not swallow what was printed. */
    start_watching();

    Listener listener = {.on_event = on_event, .context = setup.shared, .max_events = INT_MAX};
    Outcome outcome;
    run_solver(solve, &game, &listener, &outcome);
    memcpy(setup.shared->note, outcome.note.chars, MAX_NOTE_BYTES - 1);
    setup.shared->returned = outcome.halt == HALT_NONE;
    stop(outcome.halt, outcome.halt_line);
}

static bool on_observed_event(void *context, const Event *event) {
    (void)context;
    if (event->kind != EVENT_HALT) {
        bingo_observer.on_report(event->line, event_digest(event));
    }
    return true;
}

/* The game goes on the heap, where the hooks see it, so that the solver's pointer leads to it. */
void runtime_play_observed(FILE *game_file) {
    SolverJob job;
    if (!bingo_observer.on_report || fread(&job, sizeof job, 1, game_file) != 1) {
        stop(HALT_MEMORY, 0);
    }
    Game *game = allocate(1, sizeof *game);
    *game = job.game;
    game->draws = read_numbers(game_file, (size_t)game->draw_count);
    game->cells = read_numbers(game_file, (size_t)game->board_count * game_area(game));
    bingo_observer.on_write(game, sizeof *game);

    Listener listener = {.on_event = on_observed_event, .max_events = INT_MAX};
    Outcome outcome;
    run_solver(solve, game, &listener, &outcome);
    _exit(EXIT_SUCCESS);
}
