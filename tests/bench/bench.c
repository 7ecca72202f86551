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

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: bingo_bench BINGO\n", stderr);
        return 2;
    }
    Bench bench = {.bingo = argv[1]};
    print_machine();
    printf("| %-42s | %-12s | %-30s | %-6s |\n|---|---|---|---|\n", "Work", "Target", "Measured",
           "Result");
    fflush(stdout);
    bench_commands(&bench);
    bench_functions(&bench);
    bench_ladder(&bench);
    if (bench.broken) {
        fputs("bench: the measurements are incomplete\n", stderr);
        return 2;
    }
    return bench.missed > 0;
}
