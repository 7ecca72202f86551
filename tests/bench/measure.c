#include "bench/measure.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static bool run_program(Work *work) {
    pid_t child = fork();
    if (child == 0) {
        int nowhere = open("/dev/null", O_RDWR);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
            dup2(nowhere, stream);
        }
        execvp(work->words[0], (char *const *)work->words);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
        return false;
    }
    double mb = (double)usage.ru_maxrss * 1024 / 1e6;
    work->mb = mb > work->mb ? mb : work->mb;
    return WIFEXITED(status) && WEXITSTATUS(status) == work->status;
}

static void give_up(Bench *bench, const Work *work) {
    bench->broken = true;
    fputs(work->words ? "bench: this failed:" : "bench: a solver or the parser failed", stderr);
    for (const char *const *word = work->words; word && *word; word++) {
        fprintf(stderr, " %s", *word);
    }
    fputc('\n', stderr);
}

void measure(Bench *bench, Work *works, int count, int rounds) {
    for (int run = 0; run < rounds * count && !bench->broken; run++) {
        Work *work = &works[run % count];
        if (work->fresh_file) {
            remove(work->fresh_file);
        }
        double start = now_ms();
        bool done = work->words ? run_program(work) : work->function(work->context);
        double ms = now_ms() - start;
        work->ms = run < count || ms < work->ms ? ms : work->ms;
        if (!done) {
            give_up(bench, work);
        }
    }
}

void prepare(Bench *bench, const char *script) {
    Work work = {.words = WORDS("sh", "-ec", script, bench->bingo)};
    measure(bench, &work, 1, 1);
}

void report(Bench *bench, const char *work, const char *target, bool met, const char *format, ...) {
    if (bench->broken) {
        return;
    }
    Text result = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&result, format, arguments);
    va_end(arguments);
    printf("| %-42s | %-12s | %-30s | %-6s |\n", work, target, result.chars,
           met ? "met" : "MISSED");
    fflush(stdout);
    bench->missed += !met;
}
