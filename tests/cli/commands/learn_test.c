/* `bingo learn`, as a learner and a teacher use it. It runs in a folder of its own, where nothing
 * of the kit is at hand, as an installed bingo does. */
#include <string.h>

#include "support/shell.h"

#define SOLUTIONS "\"$KIT/chapters/solutions\""

static void expect(Ran ran, int status, const char *out, const char *err) {
    assert_contains(ran.out, out);
    assert_contains(ran.err, err);
    assert_int_equal(ran.status, status);
}

static void starters_are_copied_and_work_is_never_overwritten(void **state) {
    (void)state;
    expect(shell("bingo learn"), 0, "todo 01-first-winner.c", "bingo learn work/01-first-winner.c");
    expect(shell("diff -r -x '.*' -x 'build-[2-9]*' work \"$KIT/chapters/exercises\""), 0, "", "");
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
    expect(shell("eval \"$(tail -n 1 said) --print\""), 0, "remove_at", "");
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
    expect(shell("bingo learn --course class"), 0, "todo 00-count.sql", "");
    expect(shell("bingo learn 00 --course class"), 2, "", "neither solutions/00-count.sql nor");
    write_file("class/solutions/00-count.sql", "SELECT count(*) FROM runs;\n");
    write_file("class/briefs/00-count.txt", "title: Counting\nruns: flag bitmask\n");
    expect(shell("bingo learn --course class"), 0, "Counting", "work/00-count.sql --course class");
    expect(shell("mv class chapters; bingo learn 00-count"), 1, "Wanted", "");
    expect(shell("echo 'SELECT 2' > work/00-count.sql; bingo learn 00-count"), 0, "Passed", "");
}

static void progress_of_the_first_release_goes_on_where_it_was(void **state) {
    (void)state;
    shell("mkdir work; cp \"$KIT/tests/exercises/progress-1.txt\" work/progress.txt;"
          "for f in 01-first-winner.c 02-read-numbers.c 04-winners.sql; do echo > work/$f; done");
    expect(shell("bingo learn"), 0, "3 of", "Next, edit work/03-row-and-column.c");
    expect(shell("bingo learn --json"), 0, "\"done\": true, \"hints_seen\": 1}", "");
    expect(shell("cmp work/progress.txt \"$KIT/tests/exercises/progress-1.txt\""), 0, "", "");
    expect(shell("bingo learn --hint"), 0, "Hint 3 of 3\n  cell_at", "");
}

static void two_at_once_lose_nothing(void **state) {
    (void)state;
    shell("for n in 01 02 05 06 07 10 11 12; do bingo learn $n --hint & bingo learn $n --hint & "
          "done; wait");
    assert_string_equal(shell("grep -c '^todo 2 ' work/progress.txt").out, "8\n");
    expect(shell("cmp work/11-oracle.c \"$KIT/chapters/exercises/11-oracle.c\""), 0, "", "");
}

static void the_work_folder_is_found_from_inside_it(void **state) {
    (void)state;
    shell("bingo learn; bingo learn --work mine; cp " SOLUTIONS "/09-work.sql work;"
          "cp " SOLUTIONS "/04-*.sql mine; rm work/.bingo-work");
    expect(shell("cd work; bingo learn 09-work.sql && bingo learn --list"), 0, "done 09-work", "");
    expect(shell("cd mine; bingo learn 04 && bingo learn 4"), 0, "Passed: 04-waiting.sql", "");
    expect(shell("test -e work/work || test -e mine/work"), 1, "", "");
    expect(shell("cd work; echo 'SELECT 1' > ../mine/04-winners.sql;"
                 "bingo learn ../mine/04-winners.sql; cat ../mine/progress.txt"),
           0, "todo 0 04-winners.sql\ndone 0 04-waiting.sql", "");
}

/* The limit on a file's size kills it with a signal, in the middle of a starter. */
static void a_kill_during_the_first_copy_leaves_no_half_starter(void **state) {
    (void)state;
    assert_int_not_equal(shell("ulimit -c 0; ulimit -f 1; bingo learn --list").status, 0);
    expect(shell("bingo learn"), 0, "0 of", "");
    expect(shell("cmp work/01-first-winner.c \"$KIT/chapters/exercises/01-first-winner.c\""), 0, "",
           "");
}

static void no_strangers_file_among_the_replays_is_overwritten(void **state) {
    (void)state;
    shell("mkdir -p work/replays; for e in db txt out; do echo notes > work/replays/11-oracle.$e;"
          "done");
    expect(shell("bingo learn 11"), 1, "Not yet", "11-oracle.txt exists");
    assert_string_equal(shell("cat work/replays/*").out, "notes\nnotes\nnotes\n");
}

static void all_that_a_solver_printed_is_kept(void **state) {
    (void)state;
    write_file("11-oracle.c", "#include <stdio.h>\n#include \"bingo.h\"\n"
                              "void solve(Run *run, const Game *game) {\n"
                              "    for (int i = 1; i <= 500; i++) printf(\"line %d\\n\", i);\n}\n");
    expect(shell("bingo learn 11-oracle.c"), 1,
           "line 8\n  ...\nThe whole of it is in work/replays/", "");
    expect(shell("cat work/replays/11-oracle.out"), 0, "line 500\n", "");
}

static void the_solution_is_shown_only_after_a_pass(void **state) {
    (void)state;
    Ran ran = shell("bingo learn 09-work --solution");
    expect(ran, 1, "Not yet", "once this passes");
    assert_null(strstr(ran.out, "sum(kind"));
    shell("sed 's/a solution/mine/' " SOLUTIONS "/09-work.sql > work/09-work.sql");
    expect(shell("bingo learn 09-work"), 0, "Passed", "work/09-work.sql --solution");
    expect(shell("bingo learn 09-work --solution | cmp - " SOLUTIONS "/09-work.sql"), 0, "", "");
}

static void a_program_is_carried_from_stage_to_stage(void **state) {
    (void)state;
    expect(shell("bingo learn --json"), 0, "\"kind\": \"build\"", "");
    expect(shell("bingo learn build"), 1, "work/build-1-draws.c has no main() yet", "");
    expect(shell("bingo learn build-2"), 2, "", "learn build-2-boards --catch-up");
    shell("sed 's/a solution/mine/' " SOLUTIONS "/build-1-draws.c > mine;"
          "cat mine >> work/build-1-draws.c; cp work/build-1-draws.c before");
    expect(shell("bingo learn build"), 0, "Passed", "goes on in work/build-2-boards.c");
    expect(shell("cat \"$KIT/chapters/exercises/build-2-boards.c\" mine | cmp - work/build-2-*.c"),
           0, "", "");
    expect(shell("echo '/* more */' >> work/build-2-boards.c; bingo learn build-1"), 0, "",
           "nothing is copied to work/build-2-boards.c");
    expect(shell("cmp before work/build-1-draws.c && tail -n 1 work/build-2-*"), 0, "more", "");

    Ran ran = shell("BINGO_CLANG=no-such-clang bingo learn build");
    expect(ran, 1, "> Boards: 2                            | Count: ", "");
    expect(ran, 1, "Draws: ", "");
    expect(ran, 1, "Hint 1 of 3", "");
    expect(ran, 1, "There is no replay: ", "");
    expect(shell("bingo learn build --hint"), 0, "Hint 2 of 3", "");
}

static void catching_up_keeps_what_the_learner_had(void **state) {
    (void)state;
    expect(shell("bingo learn build-5 --catch-up"), 0, "", "the solution of build-4-win");
    expect(shell("cat work/build-5-score.c"), 0, "Stage 5 of 9", "");
    expect(shell("for text in one two; do echo $text > work/build-5-score.c;"
                 "bingo learn build --catch-up; done; cat work/*.old-?.c"),
           0, "one\ntwo\n", "work/build-5-score.old-2.c");
    expect(shell("cat work/build-5-score.c"), 0, "Stage 4: a solution", "");
    expect(shell("echo junk >> work/progress.txt; bingo learn build-5 --catch-up"), 2, "",
           "damaged");
    expect(shell("rm work/progress.txt work/build-5-score.c"), 0, "", "");
    expect(shell("bingo learn 05 --catch-up"), 2, "", "follows no stage");
}

static void a_failing_stage_is_replayed_with_its_own_variables(void **state) {
    (void)state;
    shell("sed 's/sum/my_total/g; s/my_total:/sum:/; s/total += /total = /' " SOLUTIONS
          "/build-5-score.c > build-5-score.c; bingo learn build-5-score.c > said");
    if (strstr(shell("cat said").out, "There is no replay")) {
        skip(); /* This machine has no recorder. */
    }
    expect(shell("eval \"$(tail -n 1 said) --json\""), 0, "\"frames\": ", "");
    expect(
        shell("bingo query work/replays/build-5-score.db 'SELECT DISTINCT variable FROM writes'"),
        0, "my_total", "");

    /* A stage that stops early on purpose is accused of nothing but what it printed. */
    shell("sed 's/b + 1/b/' " SOLUTIONS "/build-3-mark.c > build-3-mark.c");
    expect(shell("bingo learn build-3-mark.c"), 1, "The output goes wrong at build-3-mark.c:", "");
    Ran explained = shell("bingo explain work/replays/build-3-mark.db --json");
    expect(explained, 1, "\"kind\": \"wrong-answer\"", "");
    expect(explained, 1, "\"blamed\": false", "");
}

static void a_long_run_is_recorded_up_to_its_wrong_word(void **state) {
    (void)state;
    shell("mkdir -p class/exercises class/cases/count; : > class/exercises/count.c;"
          "echo 60000 > class/cases/count/1.out");
    write_file("count.c", "#include <stdio.h>\nint main(void) {\n    int count = 1;\n"
                          "    for (int i = 0; i < 60000; i++) {\n        count++;\n    }\n"
                          "    printf(\"%d\\n\", count);\n}\n");
    Ran ran = shell("bingo learn --course class count.c");
    if (strstr(ran.out, "There is no replay")) {
        skip(); /* This machine has no recorder. */
    }
    expect(ran, 1, "The output goes wrong at count.c:7", "");
}

static void a_missed_win_is_spelled_out(void **state) {
    (void)state;
    write_file("build-4-win.c", "int main(void) { return 0; }\n");
    expect(shell("BINGO_CLANG=no-such-clang bingo learn build-4-win.c"), 1,
           "board 2 wins on turn 16, when 93 fills its column 79 93 95 55 57.", "");
}

static void a_wrong_word_leads_to_the_line_that_made_it(void **state) {
    (void)state;
    Ran ran = shell("bingo learn 14-laps");
    if (strstr(ran.out, "There is no replay")) {
        skip(); /* This machine has no recorder. */
    }
    expect(ran, 1, "`race.times[0]`, which was last written at 14-laps.c:22", "");

    /* The label is right, and the number that sticks to it is not. */
    shell("sed 's/\" %%d\"/\"%%d\"/' " SOLUTIONS "/build-1-draws.c > build-1-draws.c");
    ran = shell("bingo learn build-1-draws.c");
    expect(ran, 1, "printf(\"%d\", draws[", "");
    expect(ran, 1, "...\" where", "");
}

static void write_class(void) {
    shell("mkdir -p class/exercises class/solutions class/briefs class/cases/2-sum");
    write_file("class/course.txt", "built-in: no\n");
    write_file("class/exercises/1-turns.sql", "SELECT 0;\n");
    write_file("class/solutions/1-turns.sql", "SELECT turn FROM wins /* secret */;\n");
    write_file("class/briefs/1-turns.txt", "order: any\n");
    write_file("class/exercises/2-sum.c", "int main(void) { return 0; }\n");
    write_file("class/solutions/2-sum.c", "#include <stdio.h>\n/* secret */ int main(void) {\n"
                                          "int a = 0, b = 0; if (scanf(\"%d%d\", &a, &b) == 2)\n"
                                          "printf(\"%d\\n\", a + b); return 0; }\n");
    write_file("class/cases/2-sum/2.in", "1 2\n");
    write_file("class/cases/2-sum/10.in", "\xEF\xBB\xBF 20 22\r\n");
    write_file("class/cases/2-sum/10.out", "42\r\n");
}

static void a_class_checks_itself_without_the_solutions(void **state) {
    (void)state;
    write_class();
    expect(shell("bingo learn --course class --export out"), 0, "", "Wrote 2 exercises");
    expect(shell("bingo learn --course class --export out"), 2, "", "out exists");
    expect(shell("grep -r secret out"), 1, "", "");
    expect(shell("bingo learn --course out"), 0, "0 of 2 done", "");

    const char *check = "> work/1-turns.sql; bingo learn 1 --course out";
    expect(shell("echo 'SELECT DISTINCT turn FROM wins' %s", check), 1, "should give 4", "");
    expect(shell("echo 'SELECT turn FROM wins ORDER BY turn DESC' %s", check), 0, "Passed", "");
    expect(shell("bingo learn 1 --course out --solution"), 2, "", "comes without the solution");

    expect(shell("BINGO_CLANG=no-such-clang bingo learn 2 --course out"), 1, "given:\n  1 2\n", "");
    expect(shell("cp class/solutions/2-sum.c work; bingo learn 2 --course out"), 0, "all 2 cases",
           "");
}

static void a_stage_must_follow_an_earlier_exercise(void **state) {
    (void)state;
    write_class();
    write_file("class/briefs/2-sum.txt", "follows: 2-sum\n");
    expect(shell("bingo learn --course class"), 2, "", "2-sum.c follows '2-sum', but no exercise");
}

/* The terminal is 80x24. Counting from the last fresh screen, nothing may scroll off the top. */
static void a_long_failure_fits_the_screen(void **state) {
    (void)state;
    if (shell("command -v tmux").status != 0) {
        skip();
    }
    shell("bingo learn; echo 'static int unused;' >> work/05-step-back.c");
    Ran ran = shell("t() { tmux -S sock -f /dev/null \"$@\"; };"
                    "await() { for i in $(seq 900); do t capture-pane -p | grep -q \"$1\" && "
                    "break; sleep 0.1; done; t capture-pane -p; };"
                    "t new-session -d -x 80 -y 24 'bingo learn 05 --watch'; await 'r replay';"
                    "t send-keys r Enter; await '[Ss]tep [0-9]'; t kill-server");
    expect(ran, 0, "Not yet: work/05-step-back.c", "");
    expect(ran, 0, "warning:", "");
    expect(ran, 0, "more lines: type m", "");
    expect(ran, 0, "tep 31", "");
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
        shell_test(starters_are_copied_and_work_is_never_overwritten),
        shell_test(only_the_work_folders_copy_counts_as_progress),
        shell_test(hints_come_one_at_a_time),
        shell_test(the_command_under_a_failure_works),
        shell_test(a_query_that_misbehaves_only_fails),
        shell_test(a_save_by_rename_is_checked_again),
        shell_test(a_teacher_adds_an_exercise_by_adding_files),
        shell_test(progress_of_the_first_release_goes_on_where_it_was),
        shell_test(two_at_once_lose_nothing),
        shell_test(the_work_folder_is_found_from_inside_it),
        shell_test(a_kill_during_the_first_copy_leaves_no_half_starter),
        shell_test(no_strangers_file_among_the_replays_is_overwritten),
        shell_test(all_that_a_solver_printed_is_kept),
        shell_test(the_solution_is_shown_only_after_a_pass),
        shell_test(a_program_is_carried_from_stage_to_stage),
        shell_test(catching_up_keeps_what_the_learner_had),
        shell_test(a_failing_stage_is_replayed_with_its_own_variables),
        shell_test(a_long_run_is_recorded_up_to_its_wrong_word),
        shell_test(a_missed_win_is_spelled_out),
        shell_test(a_wrong_word_leads_to_the_line_that_made_it),
        shell_test(a_class_checks_itself_without_the_solutions),
        shell_test(a_stage_must_follow_an_earlier_exercise),
        shell_test(a_long_failure_fits_the_screen),
        shell_test(bad_usage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
