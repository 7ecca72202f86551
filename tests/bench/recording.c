/* The targets for recording a program: chapters/examples/day4.c, compiling and storing included. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "bench/measure.h"

#define DAY4 PROJECT_DIR "/chapters/examples/day4.c"
#define TRACE(game, database)                                                        \
    .words = WORDS(bench->bingo, "trace", game, "--source", (DAY4), "-o", database), \
    .fresh_file = database

/* gdb is timed over two numbers of steps, so that its start is left out. */
enum { FEW_GDB_STEPS = 100, MANY_GDB_STEPS = 2100 };

static void write_gdb_script(const char *path, int steps) {
    FILE *script = fopen(path, "w");
    if (script) {
        fprintf(script,
                "break cross_out\nrun < boards-100.txt\ndelete\nset $i = 0\n"
                "while $i < %d\nstep\ninfo locals\nset $i = $i + 1\nend\n",
                steps);
        fclose(script);
    }
}

static double count_steps(Bench *bench, const char *database) {
    Text command;
    text_set(&command, "\"$0\" query %s 'SELECT max(step) FROM steps' --csv | tail -1 > count.txt",
             database);
    prepare(bench, command.chars);
    char line[32] = "";
    FILE *file = fopen("count.txt", "r");
    if (file) {
        if (!fgets(line, sizeof line, file)) {
            line[0] = '\0';
        }
        fclose(file);
    }
    return strtod(line, NULL);
}

static double file_bytes(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? (double)facts.st_size : 0;
}

static void against_gdb(Bench *bench) {
    prepare(bench, "cc -g -O0 '" DAY4 "' -o day4-plain");
    write_gdb_script("few.gdb", FEW_GDB_STEPS);
    write_gdb_script("many.gdb", MANY_GDB_STEPS);
    Work works[] = {{TRACE("boards-100.txt", "program.db")},
                    {.words = WORDS("gdb", "-nx", "-batch", "-x", "few.gdb", "day4-plain")},
                    {.words = WORDS("gdb", "-nx", "-batch", "-x", "many.gdb", "day4-plain")}};
    measure(bench, works, COUNT(works), 3);
    double steps = count_steps(bench, "program.db");
    double ours = steps / works[0].ms * 1000;
    double theirs = (MANY_GDB_STEPS - FEW_GDB_STEPS) / (works[2].ms - works[1].ms) * 1000;
    report(bench, "Recording day4.c on 100 boards / gdb, steps a second", ">= 500x",
           ours >= 500 * theirs, "%.0fx (%.0f / %.0f; %.0f steps)", ours / theirs, ours, theirs,
           steps);
    report(bench, "Recording day4.c on 100 boards, memory", "< 200 MB", works[0].mb < 200,
           "%.0f MB", works[0].mb);
    double bytes = file_bytes("program.db") / steps;
    report(bench, "Recording day4.c on 100 boards, bytes a step", "< 60", bytes < 60, "%.1f",
           bytes);
}

static void at_ten_times_the_size(Bench *bench) {
    Work works[] = {{TRACE("boards-100.txt", "program.db")},
                    {TRACE("boards-10.txt", "smaller.db")}};
    measure(bench, works, COUNT(works), 3);
    double size = count_steps(bench, "program.db") / count_steps(bench, "smaller.db");
    double time = works[0].ms / works[1].ms;
    double memory = works[0].mb / works[1].mb;
    report(bench, "Recording day4.c, 100 / 10 boards", "linear",
           time <= 1.1 * size && memory <= size,
           "%.1fx the steps, %.1fx the time, %.1fx the memory", size, time, memory);
}

static void from_command_to_replay(Bench *bench) {
    const char *script = "\"$0\" trace boards-3.txt --source '" DAY4 "' -o small.db && "
                         "\"$0\" replay small.db --step 100 --json";
    Work work = {.words = WORDS("sh", "-c", script, bench->bingo), .fresh_file = "small.db"};
    measure(bench, &work, 1, 5);
    report(bench, "day4.c on 3 boards, from command to replay", "< 1 s", work.ms < 1000, "%.0f ms",
           work.ms);
}

void bench_recording(Bench *bench) {
    prepare(bench,
            "for n in 3 10 100; do \"$0\" generate --boards $n --seed 1 > boards-$n.txt; done");
    against_gdb(bench);
    at_ten_times_the_size(bench);
    from_command_to_replay(bench);
}
