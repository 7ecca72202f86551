/* `bingo trace --source` and `bingo learn`, as a learner and a teacher use them. They run in a
 * folder of their own, where nothing of the kit is at hand, as an installed bingo does. */
#include <string.h>

#include "support/shell.h"

#define TRACE "bingo trace \"$KIT/traces/tiny.txt\" -o t.db "
#define SOLUTIONS "\"$KIT/chapters/solutions\""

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
    write_file("main.c", "void solve(void) {}\nint main(void) { return 0; }\n");
    expect(shell(TRACE "--source main.c"), 2, "", "and no main()");
    expect(shell(TRACE "--source typo.c"), 2, "", "typo.c:2:");
    expect(shell(TRACE "--source empty.c"), 2, "", "it must define void solve(");
    expect(shell(TRACE "--source absent.c"), 2, "", "cannot read absent.c");
    expect(shell(TRACE "--source ."), 2, "", "not a regular file");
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

static void max_events_is_the_limit_when_it_is_given(void **state) {
    (void)state;
    expect(shell(TRACE "--source \"$KIT/src/solvers/flag.c\" --max-events 10"), 0, " 11 steps",
           "raise --max-events");
}

static void starters_are_copied_and_work_is_never_overwritten(void **state) {
    (void)state;
    expect(shell("bingo learn"), 0, "todo 01-first-winner.c", "bingo learn work/01-first-winner.c");
    expect(shell("diff -r -x '.*' work \"$KIT/chapters/exercises\""), 0, "", "");
    assert_string_equal(shell("bingo learn | grep -o '04-[a-z]*'").out, "04-winners\n04-waiting\n");
    write_file("work/05-step-back.c", "mine");
    expect(shell("rm work/09-masks.c; bingo learn"), 0, "0 of", "Copied 1 exercise to work.");
    assert_string_equal(shell("cat work/05-step-back.c").out, "mine");
    expect(shell("bingo learn 05-step-back"), 1, "does not compile", "");
    assert_string_equal(shell("cat work/05-step-back.c").out, "mine");
}

static void only_the_work_folders_copy_counts_as_progress(void **state) {
    (void)state;
    expect(shell("bingo learn " SOLUTIONS "/09-work.sql"), 0, "Passed", "");
    expect(shell("bingo learn --list"), 0, "todo 09-work.sql", "");
    expect(shell("cp " SOLUTIONS "/09-work.sql work; bingo learn ./work/09-work.sql"), 0, "", "");
    expect(shell("bingo learn"), 0, "done 09-work.sql", "");
    expect(shell("bingo learn --json"), 0, "\"done\": 1, ", "");
    expect(shell("cp -r work again; rm again/09-work.sql; bingo learn --work again"), 0,
           "todo 09-work.sql", "");
    expect(shell("echo 'SELECT 1' > work/09-work.sql; bingo learn 09-work"), 1, "Not yet", "");
    expect(shell("bingo learn"), 0, "todo 09-work.sql", "");
}

static void hints_come_one_at_a_time(void **state) {
    (void)state;
    Ran ran = shell("bingo learn --hint");
    expect(ran, 0, "Hint 1 of 3\n  Play a turn", "");
    assert_null(strstr(ran.out, "Hint 2"));
    expect(shell("bingo learn 01-first-winner.c --hint"), 0, "Hint 2 of 3", "");
    expect(shell("bingo learn --hint; bingo learn --hint --json"), 0, "answer.\"], \"total\": 3}",
           "");
    assert_null(strstr(shell("bingo learn 09-masks --hint").out, "Hint 2"));
}

static void the_command_under_a_failure_works(void **state) {
    (void)state;
    expect(shell("bingo learn 05-step-back --work \"it's here\" > said"), 1, "", "");
    expect(shell("cat said"), 0, "The referee:", "");
    expect(shell("eval \"$(tail -n 1 said) --print\""), 0, "TRACE_REMOVE", "");
    expect(shell("bingo solve */replays/05-step-back.txt"), 0, "", "boards of 3x3");
    expect(shell("eval \"$(bingo learn 04-waiting | tail -n 1)\""), 0, "waited", "");
}

static void a_query_that_misbehaves_only_fails(void **state) {
    (void)state;
    const char *forever = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";
    const char *check = "> 09-work.sql; bingo learn 09-work.sql";
    expect(shell("echo 'SELECT nope FROM runs' %s", check), 1, "no such column: nope", "");
    expect(shell("echo 'DROP VIEW wins' %s", check), 1, "may only read", "");
    expect(shell("echo '%s SELECT max(i) FROM n' %s", forever, check), 1, "may never end", "");
    expect(shell("echo '%s SELECT i FROM n' %s", forever, check), 1, "far too many rows", "");
}

static void a_save_by_rename_is_checked_again(void **state) {
    (void)state;
    expect(
        shell("await() { for i in $(seq 600); do grep -q \"$1\" log && break; sleep 0.1; done; };"
              ": > log; { await 'Not yet'; echo h; await 'Hint 1';"
              "  cp " SOLUTIONS "/04-winners.sql new; mv new work/04-winners.sql;"
              "  await Passed; echo l; echo q; } | bingo learn 04-winners --watch > log;"
              "grep -o -e 'Not yet' -e 'Hint .' -e Passed -e 'done 04-winners' log"),
        0, "Not yet\nHint 1\nPassed\ndone 04-winners\n", "");
}

static void a_teacher_adds_an_exercise_by_adding_files(void **state) {
    (void)state;
    shell("mkdir -p class/exercises class/solutions class/briefs; : > class/exercises/old.c~");
    write_file("class/exercises/00-count.sql", "SELECT 0;\n");
    expect(shell("bingo learn --course class"), 2, "", "cannot read class/solutions/00-count.sql");
    write_file("class/solutions/00-count.sql", "SELECT count(*) FROM runs;\n");
    write_file("class/briefs/00-count.txt", "title: Counting\nruns: flag bitmask\n");
    expect(shell("bingo learn --course class"), 0, "Counting", "work/00-count.sql --course class");
    expect(shell("mv class chapters; bingo learn 00-count"), 1, "Wanted", "");
    expect(shell("echo 'SELECT 2' > work/00-count.sql; bingo learn 00-count"), 0, "Passed", "");
}

static void bad_usage_is_explained(void **state) {
    (void)state;
    expect(shell("bingo learn 05-stepback.c"), 2, "", "05-step-back.c");
    expect(shell("bingo learn nowhere/05-step-back.c"), 2, "", "cannot read nowhere/");
    expect(shell("bingo learn --hint --list"), 2, "", "choose one");
    expect(shell("bingo learn --course nowhere"), 2, "", "cannot read nowhere/exercises");
    expect(shell(": > file; bingo learn --work file"), 2, "", "cannot write file/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_crashed_run_is_stored_like_any_other),
        shell_test(a_file_that_gives_no_run_is_an_error),
        shell_test(a_missing_compiler_or_sanitizer_is_named),
        shell_test(max_events_is_the_limit_when_it_is_given),
        shell_test(starters_are_copied_and_work_is_never_overwritten),
        shell_test(only_the_work_folders_copy_counts_as_progress),
        shell_test(hints_come_one_at_a_time),
        shell_test(the_command_under_a_failure_works),
        shell_test(a_query_that_misbehaves_only_fails),
        shell_test(a_save_by_rename_is_checked_again),
        shell_test(a_teacher_adds_an_exercise_by_adding_files),
        shell_test(bad_usage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
