/* The benchmark. It works in the current folder, and prints the figures of docs/performance.md as
 * Markdown. It exits with 1 if a target is missed, and with 2 if it could not measure. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "bench/measure.h"
#include "parse/fast/stream.h"

static void print_machine(void) {
    char model[128] = "An unknown processor";
    FILE *facts = fopen("/proc/cpuinfo", "r");
    if (facts) {
        char line[256];
        while (fgets(line, sizeof line, facts)) {
            sscanf(line, "model name : %127[^\n]", model);
        }
        fclose(facts);
    }
    printf("%s, %ld cores; " COMPILER ", " BUILD_TYPE " build; fastest reader: %s.\n\n", model,
           sysconf(_SC_NPROCESSORS_ONLN), reader_name(reader_fastest()));
}

typedef struct {
    const char *name;
    void (*run)(Bench *bench);
} BenchPart;

/* Whole commands come first: a child starts as a copy of this process, and would be charged for
 * the memory that the other parts leave in it. */
static const BenchPart PARTS[] = {
    {"commands", bench_commands}, {"recording", bench_recording}, {"checking", bench_checking},
    {"replay", bench_replay},     {"functions", bench_functions}, {"ladder", bench_ladder},
};

static bool is_part(const char *name) {
    for (int i = 0; i < COUNT(PARTS); i++) {
        if (strcmp(name, PARTS[i].name) == 0) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    const char *only = argc == 3 ? argv[2] : NULL;
    if (argc < 2 || argc > 3 || (only && !is_part(only))) {
        fputs("usage: bingo_bench BINGO [PART], where PART is one of:", stderr);
        for (int i = 0; i < COUNT(PARTS); i++) {
            fprintf(stderr, " %s", PARTS[i].name);
        }
        fputc('\n', stderr);
        return 2;
    }
    Bench bench = {.bingo = argv[1]};
    print_machine();
    printf("| %-42s | %-12s | %-30s | %-6s |\n|---|---|---|---|\n", "Work", "Target", "Measured",
           "Result");
    fflush(stdout);
    for (int i = 0; i < COUNT(PARTS); i++) {
        if (only == NULL || strcmp(only, PARTS[i].name) == 0) {
            PARTS[i].run(&bench);
        }
    }
    if (bench.broken) {
        fputs("bench: the measurements are incomplete\n", stderr);
        return 2;
    }
    return bench.missed > 0;
}
