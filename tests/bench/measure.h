/* Times pieces of work against each other, and prints the rows of the report. */
#ifndef BINGO_MEASURE_H
#define BINGO_MEASURE_H

#include "base/text.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A piece of work: a command or a function. measure() fills in the last two fields. */
typedef struct {
    const char *const *words;        /* A program and its arguments, and then NULL. */
    int status;                      /* What that program must exit with. */
    bool (*function)(void *context); /* Called if there are no words. False is a failure. */
    void *context;
    const char *fresh_file; /* Removed before each run, or NULL. */
    double ms;              /* The time of the fastest run. */
    double mb;              /* The most memory that a run of the program held. */
} Work;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* What the benchmark has found so far. */
typedef struct {
    const char *bingo; /* The program under test. */
    int missed;        /* How many targets were missed. */
    bool broken;       /* Some work failed. All that follows is then left out. */
} Bench;

/* Runs the pieces in turn, round after round, so that a slow spell of the machine hits them all. */
void measure(Bench *bench, Work *works, int count, int rounds);

/* Runs a shell command, untimed, in which "$0" is bingo. */
void prepare(Bench *bench, const char *script);

/* Prints a row of the table of targets. The result is in printf form. */
void report(Bench *bench, const char *work, const char *target, bool met, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* The parts of the benchmark. */
void bench_commands(Bench *bench);
void bench_recording(Bench *bench);
void bench_checking(Bench *bench);
void bench_replay(Bench *bench);
void bench_functions(Bench *bench);
void bench_ladder(Bench *bench);

#endif
