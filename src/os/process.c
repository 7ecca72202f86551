#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/array.h"
#include "os/interrupt.h"

/* The child's pipes. On the last it sends errno if it cannot start; exec closes it. */
enum { OUT, ERR, REPORT, PIPE_COUNT };
enum { READ_END, WRITE_END };
enum { CHUNK_BYTES = 1 << 16, TICK_MILLISECONDS = 20 };

typedef struct {
    int ends[PIPE_COUNT][2];
} Pipes;

double process_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool open_pipes(Pipes *pipes) {
    memset(pipes, -1, sizeof *pipes);
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (pipe(pipes->ends[i]) != 0) {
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

/* Runs in the child, and returns only if the program could not start. */
static void become(const Launch *launch, const Pipes *pipes) {
    int input = open(launch->input ? launch->input : "/dev/null", O_RDONLY | O_CLOEXEC);
    if (input < 0 || setpgid(0, 0) != 0 || dup2(input, STDIN_FILENO) < 0 ||
        dup2(pipes->ends[OUT][WRITE_END], STDOUT_FILENO) < 0 ||
        dup2(pipes->ends[ERR][WRITE_END], STDERR_FILENO) < 0 ||
        (launch->folder && (chdir(launch->folder) != 0 || setenv("PWD", launch->folder, 1) != 0))) {
        return;
    }
    for (const char *const *pair = launch->environment; pair && *pair; pair += 2) {
        setenv(pair[0], pair[1], 1);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(launch->argv[0], (char *const *)launch->argv);
}

/* The child's id, or -1 with errno set. */
static pid_t start(const Launch *launch, Pipes *pipes) {
    pid_t child = fork();
    int reason = errno;
    if (child == 0) {
        become(launch, pipes);
        reason = errno;
        _exit(write(pipes->ends[REPORT][WRITE_END], &reason, sizeof reason) > 0 ? 127 : 126);
    }
    close_ends(pipes, WRITE_END);
    if (child > 0 && read(pipes->ends[REPORT][READ_END], &reason, sizeof reason) > 0) {
        waitpid(child, NULL, 0);
        child = -1;
    }
    errno = reason;
    return child;
}

static bool make_room(Captured *captured) {
    char *chars =
        array_reserve(captured->chars, &captured->capacity, captured->length + CHUNK_BYTES + 1, 1);
    if (chars) {
        captured->chars = chars;
        chars[captured->length] = '\0';
    }
    return chars != NULL;
}

/* Reads what waits in a pipe, and stops watching it at its end. False means too much output. */
static bool collect(struct pollfd *watched, Captured *captured, size_t limit) {
    if (!watched->revents) {
        return true;
    }
    ssize_t count = read(watched->fd, captured->chars + captured->length, CHUNK_BYTES);
    if (count <= 0) {
        watched->fd = -1;
    }
    for (; count > 0 && captured->length < limit; count--, captured->length++) {
        if (captured->chars[captured->length] == '\0') {
            captured->chars[captured->length] = ' ';
        }
    }
    captured->chars[captured->length] = '\0';
    return count <= 0 && make_room(captured);
}

/* This leaves the child a zombie, so that its group's id is still ours to kill. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static ProcessEnd watch(pid_t child, const Launch *launch, const Pipes *pipes, Process *process) {
    struct pollfd watched[] = {{pipes->ends[OUT][READ_END], POLLIN, 0},
                               {pipes->ends[ERR][READ_END], POLLIN, 0}};
    double deadline = process_clock() + launch->seconds;
    while (process_clock() < deadline && !interrupt_waits()) {
        bool ended = has_ended(child);
        bool closed = watched[OUT].fd < 0 && watched[ERR].fd < 0;
        if (ended) {
            kill(-child, SIGKILL); /* What it left running may hold the pipes open. */
        }
        int ready = poll(watched, 2, ended ? 0 : closed ? 1 : TICK_MILLISECONDS);
        if (ready == 0 && ended) {
            return PROCESS_EXITED;
        }
        if (ready > 0 && !(collect(&watched[OUT], &process->out, launch->max_output) &&
                           collect(&watched[ERR], &process->err, launch->max_output))) {
            return PROCESS_FLOODED;
        }
    }
    return PROCESS_TIMED_OUT;
}

static void finish(pid_t child, Process *process) {
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL); /* It may have left its group. */
    waitpid(child, &status, 0);
    if (process->end == PROCESS_EXITED && WIFSIGNALED(status)) {
        process->end = PROCESS_CRASHED;
    }
    process->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

bool process_run(const Launch *launch, Process *process, Text *error) {
    *process = (Process){0};
    if (!make_room(&process->out) || !make_room(&process->err)) {
        return FAIL(error, "out of memory");
    }
    Hold hold = interrupt_hold();
    double started = process_clock();
    Pipes pipes;
    pid_t child = open_pipes(&pipes) ? start(launch, &pipes) : -1;
    if (child < 0) {
        text_set(error, "cannot run %s: %s", launch->argv[0], strerror(errno));
    } else {
        process->end = watch(child, launch, &pipes, process);
        finish(child, process);
    }
    close_ends(&pipes, READ_END);
    close_ends(&pipes, WRITE_END);
    process->seconds = process_clock() - started;
    bool interrupted = interrupt_waits();
    interrupt_release(&hold);
    return interrupted ? FAIL(error, "interrupted") : child > 0;
}

void process_free(Process *process) {
    free(process->out.chars);
    free(process->err.chars);
    *process = (Process){0};
}
