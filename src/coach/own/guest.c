/* The main() of a learner's solver. It is no part of bingo, which carries this text and compiles
 * it beside the learner's file.
 *
 * `solver N` plays games 0 to N-1 of the folder that holds it (see mailbox.h), each in a process
 * of its own so that static variables start afresh. It stops after one that does not return. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "coach/own/mailbox.h"
#include "coach/own/sanitizer.h"
#include "trace/run.h"

enum { MAX_BLOCKS = 256, SAMPLE_MICROSECONDS = 30000 };

/* Where the solver is. As a rule that is the block of code that it entered last. Once its time is
 * up, it is all the blocks of the outermost function that still runs: those of the endless loop. */
typedef struct {
    int count;
    void *blocks[MAX_BLOCKS];
} Trail;

/* Hooks and signal handlers take no context, so here, for once, the state has to be global. */
static struct {
    Job job;
    Mailbox *mailbox;
    Trail *trail;
    int report;
    int turn_events;
    long long bytes;
    uintptr_t outermost;
    volatile sig_atomic_t overdue;
} guest;

static _Noreturn void stop(Halt halt, int line) {
    guest.mailbox->halt = (int)halt;
    guest.mailbox->line = line;
    _exit(EXIT_FAILURE);
}

/* The compiler calls this as each block of the learner's code starts. */
void __sanitizer_cov_trace_pc(void) { /* NOLINT(bugprone-reserved-identifier) */
    Trail *trail = guest.trail;
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0); /* Higher is further out. */
    if (!trail || frame < guest.outermost) {
        return;
    }
    if (frame > guest.outermost) {
        trail->count = 0;
        guest.outermost = guest.overdue ? frame : 0;
    }
    int i = 0;
    while (i < trail->count && trail->blocks[i] != __builtin_return_address(0)) {
        i++;
    }
    if (i == trail->count && i < MAX_BLOCKS) {
        trail->blocks[trail->count++] = __builtin_return_address(0);
    }
}

void __ubsan_on_report(void) { /* NOLINT(bugprone-reserved-identifier) */
    const char *kind, *message, *file;
    unsigned line, column;
    char *address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    dprintf(guest.report, "UndefinedBehavior: %s %s\n", kind, message);
    __sanitizer_print_stack_trace();
    stop(HALT_CRASH, 0);
}

static void on_timer(int number) {
    if (number == SIGALRM) {
        __sanitizer_print_stack_trace(); /* It is asleep somewhere, and enters no blocks. */
    }
    if (number == SIGALRM || guest.overdue) {
        stop(HALT_TIME, 0);
    }
    guest.overdue = true;
}

static void on_program_exit(void) {
    __sanitizer_print_stack_trace();
    stop(HALT_EXIT, 0);
}

static void on_malloc(const volatile void *block, size_t size) {
    (void)block;
    guest.bytes += (long long)size;
    if (guest.bytes > (long long)guest.job.limits.bytes) {
        guest.bytes = 0; /* Printing the stack may need a little more. */
        __sanitizer_print_stack_trace();
        stop(HALT_MEMORY, 0);
    }
}

static void on_free(const volatile void *block) {
    if (__sanitizer_get_ownership(block)) {
        guest.bytes -= (long long)__sanitizer_get_allocated_size(block);
    }
}

static bool on_event(void *context, const Event *event) {
    Mailbox *mailbox = context;
    if (event->kind == EVENT_HALT) {
        return true;
    }
    bool is_draw = event->kind == EVENT_DRAW || event->kind == EVENT_PEEK;
    guest.turn_events = is_draw ? 0 : guest.turn_events + 1;
    if (mailbox->count == guest.job.limits.events ||
        guest.turn_events > guest.job.limits.turn_events) {
        stop(HALT_EVENTS, event->line);
    }
    mailbox->events[mailbox->count] = *event;
    mailbox->count++;
    return true;
}

static void start_watching(void) {
    __sanitizer_set_report_fd((void *)(intptr_t)guest.report); /* NOLINT(performance-*) */
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
    atexit(on_program_exit);
    struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(SIGPROF, &action, NULL);
    sigaction(SIGALRM, &action, NULL);
    long long micro = (long long)(guest.job.limits.seconds * 1e6);
    struct itimerval timer = {{0, SAMPLE_MICROSECONDS}, {micro / 1000000, micro % 1000000}};
    setitimer(ITIMER_PROF, &timer, NULL);
    alarm((unsigned)wall_seconds(guest.job.limits.seconds));
}

/* The numbers go on the heap, where the sanitizer guards both of their ends. */
static const int *read_numbers(FILE *file, size_t count) {
    int *numbers = malloc(count * sizeof *numbers);
    if (!numbers || fread(numbers, sizeof *numbers, count, file) != count) {
        stop(HALT_MEMORY, 0);
    }
    return numbers;
}

static _Noreturn void play(FILE *game_file, int output) {
    Game game = guest.job.game;
    game.draws = read_numbers(game_file, (size_t)game.draw_count);
    game.cells = read_numbers(game_file, (size_t)game.board_count * game_area(&game));
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0); /* A crash must not swallow what was printed. */
    start_watching();

    Listener listener = {.on_event = on_event, .context = guest.mailbox, .max_events = INT_MAX};
    Outcome outcome;
    run_solver(solve, &game, &listener, &outcome);
    memcpy(guest.mailbox->note, outcome.note.chars, MAX_NOTE_BYTES - 1);
    guest.mailbox->returned = outcome.halt == HALT_NONE;
    stop(outcome.halt, outcome.halt_line);
}

static void require(bool holds, const char *what) {
    if (!holds) {
        perror(what);
        _exit(EXIT_FAILURE);
    }
}

static int open_file(const char *program, int game, const char *ending) {
    char path[PATH_MAX];
    int folder_length = (int)(strrchr(program, '/') - program);
    snprintf(path, sizeof path, "%.*s/%d.%s", folder_length, program, game, ending);
    int descriptor = open(path, O_RDWR | O_CREAT, 0600);
    require(descriptor >= 0, path);
    return descriptor;
}

static void *share(int descriptor, size_t size) {
    int flags = descriptor < 0 ? MAP_SHARED | MAP_ANONYMOUS : MAP_SHARED;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, descriptor, 0);
    require(memory != MAP_FAILED, "mmap"); /* NOLINT(performance-no-int-to-ptr) */
    return memory;
}

/* Reads a pipe to its end, and keeps the start of it. */
static void keep_output(int from, int to) {
    char chunk[1 << 16];
    ssize_t room = MAX_PRINTED_BYTES;
    for (ssize_t count; (count = read(from, chunk, sizeof chunk)) > 0;) {
        count = count < room ? count : room;
        require(write(to, chunk, (size_t)count) == count, "write");
        room -= count;
    }
    close(from);
    close(to);
}

/* A fork has the same addresses, so this process can name the lines of the dead one. */
static void report_trail(void) {
    lseek(guest.report, 0, SEEK_END);
    for (int i = 0; i < guest.trail->count && i < MAX_BLOCKS; i++) {
        char place[3 * PATH_MAX];
        __sanitizer_symbolize_pc(guest.trail->blocks[i], PLACE_FORMAT, place, sizeof place);
        dprintf(guest.report, "\nblock %s\n", place);
    }
}

static bool supervise(const char *program, int game) {
    FILE *game_file = fdopen(open_file(program, game, "game"), "rb");
    require(game_file && fread(&guest.job, sizeof guest.job, 1, game_file) == 1, "read");
    size_t size = sizeof(Mailbox) + (size_t)guest.job.limits.events * sizeof(Event);
    int events = open_file(program, game, "events");
    require(ftruncate(events, (off_t)size) == 0, "ftruncate");
    guest.mailbox = share(events, size);
    guest.report = open_file(program, game, "report");

    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    require(child >= 0, "fork");
    if (child == 0) {
        play(game_file, ends[1]);
    }
    close(ends[1]);
    keep_output(ends[0], open_file(program, game, "printed"));
    int status = 0;
    waitpid(child, &status, 0);
    guest.mailbox->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    bool returned = guest.mailbox->returned;
    if (!returned && guest.mailbox->line == 0) {
        report_trail();
    }
    munmap(guest.mailbox, size);
    close(events);
    close(guest.report);
    fclose(game_file);
    return returned;
}

int main(int argc, char **argv) {
    guest.trail = share(-1, sizeof *guest.trail);
    int count = argc == 2 ? atoi(argv[1]) : 0;
    for (int game = 0; game < count && supervise(argv[0], game); game++) {
    }
    _exit(EXIT_SUCCESS);
}
