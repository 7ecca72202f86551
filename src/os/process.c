#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/allocate.h"
#include "base/unicode.h"
#include "os/interrupt.h"
#include "os/strays.h"

/* The child's pipes. On the last it sends errno if it cannot start; exec closes that one. */
enum { OUT, ERR, CHANNEL, START_ERROR, PIPE_COUNT };
enum { READ_END, WRITE_END };
enum { CHUNK_BYTES = 1 << 16, TICK_MILLISECONDS = 20 };

#ifdef __APPLE__
enum { PEAK_MEMORY_UNIT = 1 };
#else
enum { PEAK_MEMORY_UNIT = 1024 };
#endif

/* One round of waiting takes a tick. If it took longer than this, we were not running. */
static const double LONGEST_ROUND_SECONDS = 0.25;

typedef struct {
    int ends[PIPE_COUNT][2];
} Pipes;

/* One of the child's output streams, on its way into memory. */
typedef struct {
    FILE *memory;
    size_t room; /* How many more bytes the child may print. */
} Collector;

double process_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool is_executable(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && access(path, X_OK) == 0;
}

Path process_find(const char *name) {
    Path path = {{0}};
    if (strchr(name, '/')) {
        if (is_executable(name)) {
            snprintf(path.chars, sizeof path.chars, "%s", name);
        }
        return path;
    }
    for (const char *rest = getenv("PATH"); rest && *rest; rest += strspn(rest, ":")) {
        int length = (int)strcspn(rest, ":");
        snprintf(path.chars, sizeof path.chars, "%.*s/%s", length, rest, name);
        if (is_executable(path.chars)) {
            return path;
        }
        rest += length;
    }
    return (Path){{0}};
}

/* Opens a pseudo-terminal that passes bytes on unchanged, as a pipe does. */
static bool open_terminal(int ends[2]) {
    int reader = posix_openpt(O_RDWR | O_NOCTTY);
    if (reader < 0) {
        return false;
    }
    int writer = -1;
    if (grantpt(reader) == 0 && unlockpt(reader) == 0) {
        writer = open(ptsname(reader), O_RDWR | O_NOCTTY);
    }
    if (writer < 0) {
        close(reader);
        return false;
    }
    struct termios modes;
    tcgetattr(writer, &modes);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(writer, TCSANOW, &modes);
    ends[READ_END] = reader;
    ends[WRITE_END] = writer;
    return true;
}

static bool open_pipes(const Launch *launch, Pipes *pipes) {
    memset(pipes, -1, sizeof *pipes);
    for (int i = 0; i < PIPE_COUNT; i++) {
        bool is_terminal = i == OUT && launch->on_terminal && open_terminal(pipes->ends[i]);
        if (!is_terminal && pipe(pipes->ends[i]) != 0) {
            return false;
        }
        fcntl(pipes->ends[i][READ_END], F_SETFD, FD_CLOEXEC);
        fcntl(pipes->ends[i][WRITE_END], F_SETFD, FD_CLOEXEC);
    }
    return true;
}

static void close_ends(Pipes *pipes, int end) {
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (pipes->ends[i][end] >= 0) {
            close(pipes->ends[i][end]);
            pipes->ends[i][end] = -1;
        }
    }
}

static bool redirect_streams(const Launch *launch, const Pipes *pipes) {
    if (!launch->inherits_input) {
        const char *path = "/dev/null";
        if (launch->input) {
            path = launch->input;
        }
        int input = open(path, O_RDONLY | O_CLOEXEC);
        if (input < 0 || dup2(input, STDIN_FILENO) < 0) {
            return false;
        }
    }
    if (launch->on_channel && dup2(pipes->ends[CHANNEL][WRITE_END], CHANNEL_DESCRIPTOR) < 0) {
        return false;
    }
    if (dup2(pipes->ends[OUT][WRITE_END], STDOUT_FILENO) < 0) {
        return false;
    }
    return dup2(pipes->ends[ERR][WRITE_END], STDERR_FILENO) >= 0;
}

static void set_limit(int resource, size_t bytes) {
    struct rlimit limit = {.rlim_cur = bytes, .rlim_max = bytes};
    setrlimit(resource, &limit);
}

/* Runs in the child, and returns only if the program could not start. */
static void exec_program(const Launch *launch, const Pipes *pipes) {
    strays_end_with_parent();
    if (setsid() < 0 || !redirect_streams(launch, pipes)) {
        return;
    }
    if (launch->folder) {
        if (chdir(launch->folder) != 0) {
            return;
        }
        setenv("PWD", launch->folder, 1);
    }
    for (const char *const *pair = launch->environment; pair && *pair; pair += 2) {
        setenv(pair[0], pair[1], 1);
    }
    set_limit(RLIMIT_CORE, 0);
    if (launch->max_memory > 0) {
        set_limit(RLIMIT_DATA, launch->max_memory);
    }
    if (launch->max_file > 0) {
        set_limit(RLIMIT_FSIZE, launch->max_file);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(launch->argv[0], (char *const *)launch->argv);
}

/* Returns the child's id, or -1 with errno set. */
static pid_t start_child(const Launch *launch, Pipes *pipes) {
    if (!open_pipes(launch, pipes)) {
        return -1;
    }
    strays_adopt();
    pid_t child = fork();
    if (child < 0) {
        return -1;
    }
    int reason;
    if (child == 0) {
        exec_program(launch, pipes);
        reason = errno;
        if (write(pipes->ends[START_ERROR][WRITE_END], &reason, sizeof reason) < 0) {
            abort();
        }
        _exit(EXIT_FAILURE);
    }
    close_ends(pipes, WRITE_END);
    if (read(pipes->ends[START_ERROR][READ_END], &reason, sizeof reason) > 0) {
        waitpid(child, NULL, 0);
        errno = reason;
        return -1;
    }
    return child;
}

/* Reads what waits in a pipe, and stops watching it at its end. False means too much output. */
static bool collect(struct pollfd *watched, Collector *collector, bool echoes) {
    if (watched->revents == 0) {
        return true;
    }
    char chunk[CHUNK_BYTES + 1];
    ssize_t count = read(watched->fd, chunk, CHUNK_BYTES);
    if (count <= 0) {
        watched->fd = -1;
        return true;
    }
    bool fits = (size_t)count <= collector->room;
    size_t kept = collector->room;
    if (fits) {
        kept = (size_t)count;
    }
    collector->room -= kept;
    bytes_to_string(chunk, kept);
    fputs(chunk, collector->memory);
    if (echoes) {
        string_make_harmless(chunk, "\t\n");
        fputs(chunk, stderr);
    }
    return fits;
}

/* Hands on what waits in the channel. False means that the reader wants no more. */
static bool read_channel(struct pollfd *watched, const Launch *launch) {
    if (watched->revents == 0) {
        return true;
    }
    char chunk[CHUNK_BYTES];
    ssize_t count = read(watched->fd, chunk, sizeof chunk);
    if (count <= 0 || !launch->on_channel) {
        watched->fd = -1;
        return true;
    }
    return launch->on_channel(launch->context, chunk, (size_t)count);
}

/* This leaves the child a zombie, so that its group's id is still ours to kill. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0) {
        return true;
    }
    return info.si_pid != 0;
}

/* Ctrl-Z reaches only us, and is blocked while a child runs. If one waits, this stops the child,
 * lets the signal stop us, and wakes the child when we are woken. */
static void pass_on_suspend(pid_t child, const sigset_t *suspend) {
    sigset_t waiting;
    sigpending(&waiting);
    if (sigismember(&waiting, SIGTSTP)) {
        kill(-child, SIGSTOP);
        sigprocmask(SIG_UNBLOCK, suspend, NULL);
        sigprocmask(SIG_BLOCK, suspend, NULL);
        kill(-child, SIGCONT);
    }
}

/* A program that keeps its channel full is waiting for us, so that time is not its own. */
static bool is_backed_up(const struct pollfd *channel) {
    int waiting = 0;
    if (channel->fd >= 0) {
        ioctl(channel->fd, FIONREAD, &waiting);
    }
    return waiting >= CHUNK_BYTES / 2;
}

static double seconds_of_round(double start) {
    double seconds = process_clock() - start;
    if (seconds > LONGEST_ROUND_SECONDS) {
        return LONGEST_ROUND_SECONDS;
    }
    return seconds;
}

/* Collects the child's output until it ends or must be ended, and adds up its time. */
static ProcessEnd watch_child(pid_t child, const Launch *launch, const Pipes *pipes,
                              Collector collectors[2], double *seconds) {
    struct pollfd watched[] = {{pipes->ends[OUT][READ_END], POLLIN, 0},
                               {pipes->ends[ERR][READ_END], POLLIN, 0},
                               {pipes->ends[CHANNEL][READ_END], POLLIN, 0}};
    sigset_t suspend;
    sigemptyset(&suspend);
    sigaddset(&suspend, SIGTSTP);
    sigprocmask(SIG_BLOCK, &suspend, NULL); /* Until process_run() releases its hold. */

    while (*seconds < launch->seconds && !interrupt_waits()) {
        pass_on_suspend(child, &suspend);
        double round_start = process_clock();
        bool ended = has_ended(child);
        int milliseconds = TICK_MILLISECONDS;
        if (ended) {
            kill(-child, SIGKILL); /* What it left running may hold the pipes open. */
            milliseconds = 0;
        } else if (watched[OUT].fd < 0 && watched[ERR].fd < 0) {
            milliseconds = 1; /* It has closed both, so it is about to end. */
        }
        int ready = poll(watched, CHANNEL + 1, milliseconds);
        if (ready == 0 && ended) {
            return PROCESS_EXITED;
        }
        for (int i = OUT; ready > 0 && i <= ERR; i++) {
            if (!collect(&watched[i], &collectors[i], launch->echoes)) {
                return PROCESS_FLOODED;
            }
        }
        if (!is_backed_up(&watched[CHANNEL])) {
            *seconds += seconds_of_round(round_start);
        }
        if (ready > 0 && !read_channel(&watched[CHANNEL], launch)) {
            return PROCESS_FLOODED;
        }
    }
    return PROCESS_TIMED_OUT;
}

static void reap_child(pid_t child, Process *process) {
    int status = 0;
    kill(-child, SIGKILL);
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    /* A child starts as a copy of us, so a peak that is no higher than ours may not be its own. */
    struct rusage own = {0};
    getrusage(RUSAGE_SELF, &own);
    if (usage.ru_maxrss > own.ru_maxrss) {
        process->peak_memory = (size_t)usage.ru_maxrss * PEAK_MEMORY_UNIT;
    }
    strays_kill();
    if (!WIFSIGNALED(status)) {
        process->code = WEXITSTATUS(status);
        return;
    }
    process->code = WTERMSIG(status);
    if (process->end == PROCESS_EXITED) {
        process->end = PROCESS_CRASHED;
    }
}

static Collector collector_open(Captured *captured, size_t limit) {
    return (Collector){allocated(open_memstream(&captured->chars, &captured->length)), limit};
}

static void collector_close(Collector collector) {
    if (fclose(collector.memory) != 0) {
        out_of_memory();
    }
}

bool process_run(const Launch *launch, Process *process, Text *error) {
    *process = (Process){0};
    Collector collectors[] = {collector_open(&process->out, launch->max_output),
                              collector_open(&process->err, launch->max_output)};
    Hold hold = interrupt_hold();
    Pipes pipes;
    pid_t child = start_child(launch, &pipes);
    if (child < 0) {
        text_set(error, "cannot run %s: %s", launch->argv[0], strerror(errno));
    } else {
        process->end = watch_child(child, launch, &pipes, collectors, &process->seconds);
        reap_child(child, process);
    }
    close_ends(&pipes, READ_END);
    close_ends(&pipes, WRITE_END);
    collector_close(collectors[OUT]);
    collector_close(collectors[ERR]);
    bool interrupted = interrupt_waits();
    interrupt_release(&hold);
    if (interrupted) {
        return FAIL(error, "interrupted");
    }
    return child > 0;
}

void process_free(Process *process) {
    free(process->out.chars);
    free(process->err.chars);
    *process = (Process){0};
}
