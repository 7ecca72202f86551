/* Input past each limit, and memory that runs out, under a cap on the address space. How soon the
 * refusal comes is for the benchmark to say. */
#include <string.h>

#include "support/shell.h"

#define CAP_1_GIB "ulimit -v 1048576; "
#define CAP_32_MIB "ulimit -v 32768; "

/* Endless bytes, for `head -c` to cut. */
#define REPEAT(text) "yes '" text "' | tr -d '\\n'"

static void assert_refused_briefly(Ran ran, const char *cause) {
    assert_contains(ran.err, cause);
    assert_int_equal(ran.status, 2);
    assert_string_equal(ran.out, "");
    assert_true(strlen(ran.err) <= 400);
}

/* Both the tuned path and the parser that keeps the whole game must refuse the file "game". */
static void assert_game_refused(const char *cause) {
    assert_refused_briefly(shell(CAP_1_GIB "bingo solve game"), cause);
    assert_refused_briefly(shell(CAP_1_GIB "bingo solve game --solver flag"), cause);
}

static void a_file_of_2_gib(void **state) {
    (void)state;
    shell("bingo generate > game; truncate -s 2G game");
    assert_game_refused("game:1:1: a game file holds at most 1 GiB");
}

/* After these draws, 1 GiB holds 14,128,181 boards, a blank line, four rows and 5 bytes. */
static void a_pipe_that_never_ends(void **state) {
    (void)state;
    Ran ran = shell(CAP_1_GIB "r='10 11 12 13 14'; board=$(printf '\\n%%s' \"$r\" \"$r\" \"$r\" "
                              "\"$r\" \"$r\"); (echo 1; yes \"$board\") | bingo solve -");
    assert_refused_briefly(ran, ":84769093:6: cannot read on: a game file holds at most 1 GiB");
}

static void a_number_of_50_mb(void **state) {
    (void)state;
    shell("(bingo generate; echo; " REPEAT("7777777777") " | head -c 50000000) > game");
    assert_game_refused("game:603:1: 77777777777777777777777777777777... is too long");
}

static void a_row_of_50_mb(void **state) {
    (void)state;
    shell("(bingo generate; echo; " REPEAT("1 2 3 4 5 ") " | head -c 50000000) > game");
    assert_game_refused("game:603:11: this row has far more than 5 numbers");
}

static void too_many_draws(void **state) {
    (void)state;
    shell(REPEAT("1,2,3,4,5,") " | head -c 50000000 > game");
    assert_game_refused("game:1:2000001: a game has at most 1000000 draws");
}

static void too_many_events(void **state) {
    (void)state;
    if (shell("bingo trace --help").status != 0) {
        skip(); /* It was built without SQLite. */
    }
    shell("bingo generate --boards 150000 > game");
    assert_refused_briefly(shell(CAP_1_GIB "bingo trace game --solver for-loop -o game.db"),
                           "more than 20000000 events");
    assert_string_equal(shell("ls").out, "game\n");
}

static void memory_that_runs_out(void **state) {
    (void)state;
    /* Four million boards of 2x2 are 32 MB as finishes, and 64 MB as a game. */
    shell("(echo 1,2; yes '1 2' | head -n 8000000) > game");
    assert_refused_briefly(shell(CAP_32_MIB "bingo solve game --all"), "out of memory");
    assert_refused_briefly(shell(CAP_32_MIB "bingo solve game --solver flag"), "out of memory");
}

static void more_boards_than_would_fit_in_memory(void **state) {
    (void)state;
    Ran ran = shell(CAP_32_MIB "bingo generate --boards 1000000 | bingo solve - --nth 500000");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "1000000 boards");
    assert_contains(ran.out, "The numbers not in [ ] add up to");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_file_of_2_gib),      shell_test(a_pipe_that_never_ends),
        shell_test(a_number_of_50_mb),    shell_test(a_row_of_50_mb),
        shell_test(too_many_draws),       shell_test(too_many_events),
        shell_test(memory_that_runs_out), shell_test(more_boards_than_would_fit_in_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
