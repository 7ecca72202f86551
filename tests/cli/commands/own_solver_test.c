/* `bingo trace --source` with a solver. It runs in a folder of its own, where nothing of the kit is
 * at hand, as an installed bingo does. */
#include <string.h>

#include "support/shell.h"

#define TRACE "bingo trace \"$KIT/traces/tiny.txt\" -o t.db "

static void expect(Ran ran, int status, const char *out, const char *err) {
    assert_contains(ran.out, out);
    assert_contains(ran.err, err);
    assert_int_equal(ran.status, status);
}

static void a_crashed_run_is_stored_like_any_other(void **state) {
    (void)state;
    write_file("-it's mine.c", "#include <stdio.h>\n#include \"bingo.h\"\n"
                               "void solve(Run *run, const Game *game) {\n"
                               "    TRACE_PASS(run, GOAL_ALL);\n"
                               "    printf(\"\\033[2Jchatter\");\n"
                               "    TRACE_VISIT(run, 0, game->draws[game->draw_count]);\n}\n");
    Ran ran =
        shell("mkdir tmp; TMPDIR=tmp " TRACE "--solver flag --source \"-it's mine.c\" --json");
    expect(ran, 0, "\"line\": 6, \"note\": \"it read past the end of an array", "?[2Jchatter\n");
    assert_null(strstr(ran.out, "chatter"));
    assert_string_equal(shell("ls tmp; rm ./*.c").out, "");
    expect(shell("bingo explain t.db --run 2"), 1, "-it's mine.c:6", "");
    expect(shell("bingo query t.db \"SELECT code FROM steps WHERE kind = 'halt'\""), 0,
           "TRACE_VISIT(run, 0,", "");
}

static void a_file_that_gives_no_run_is_an_error(void **state) {
    (void)state;
    write_file("typo.c", "#include \"bingo.h\"\nvoid solve(Run *run, const Game *game) { x; }\n");
    write_file("empty.c", "");
    write_file("main.c", "#include \"bingo.h\"\nint main(void) { return 0; }\n"
                         "void solve(Run *run, const Game *game) { TRACE_PASS(run, GOAL_ALL); }\n");
    expect(shell(TRACE "--source main.c"), 2, "", "and no main()");
    expect(shell(TRACE "--source typo.c"), 2, "", "typo.c:2:");
    expect(shell(TRACE "--source empty.c"), 2, "", "it must define void solve(");
    expect(shell(TRACE "--source absent.c"), 2, "", "cannot read absent.c");
    expect(shell(TRACE "--source /dev/null"), 2, "", "not a regular file");
    expect(shell("bingo generate --side 9 --boards 1 | bingo trace - -o t.db "
                 "--source \"$KIT/src/solvers/bitmask.c\""),
           2, "", "at most 8x8");
    assert_string_equal(shell("ls").out, "empty.c\nmain.c\ntypo.c\n");
}

static void a_missing_compiler_or_sanitizer_is_named(void **state) {
    (void)state;
    write_file("a.c", "");
    write_file("bare", "case \"$*\" in *-fsanitize*) echo 'ld: no libasan' >&2; exit 1; esac\n");
    expect(shell("CC=no-such-compiler " TRACE "--source a.c"), 2, "", "This needs a C compiler");
    expect(shell("CC='sh bare' " TRACE "--source a.c"), 2, "", "Install its sanitizers");
    expect(shell("CC=false bingo learn 01-first-winner"), 2, "", "does not work as a C11 compiler");
}

static void a_solver_is_recorded_in_other_surroundings(void **state) {
    (void)state;
    write_file("new.c", "#include \"bingo.h\"\n"
                        "void solve(Run *run, const Game *game) {\n"
                        "    const int *none = nullptr;\n"
                        "    TRACE_PASS(run, GOAL_ALL);\n"
                        "    TRACE_VISIT(run, 0, *none);\n}\n");
    expect(shell("BINGO_CLANG=no-such-clang LD_PRELOAD=libm.so.6 " TRACE "--source new.c"), 0,
           "at line 5: it followed a null pointer", "");
}

static void max_events_is_the_limit_when_it_is_given(void **state) {
    (void)state;
    expect(shell(TRACE "--source \"$KIT/src/solvers/flag.c\" --max-events 10"), 0, " 11 steps",
           "raise --max-events");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_crashed_run_is_stored_like_any_other),
        shell_test(a_file_that_gives_no_run_is_an_error),
        shell_test(a_missing_compiler_or_sanitizer_is_named),
        shell_test(a_solver_is_recorded_in_other_surroundings),
        shell_test(max_events_is_the_limit_when_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
