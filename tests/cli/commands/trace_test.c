/* bingo trace and the one-solver programs, from a shell. */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "support/shell.h"

#define CLASSROOM "\"$KIT/traces/classroom.txt\""

static void assert_runs(const char *path, const char *expected) {
    Ran ran =
        shell("bingo query %s 'SELECT run, solver FROM runs' --csv | tail -n +2 | xargs", path);
    assert_string_equal(ran.out, expected);
}

static void four_versions_by_default_and_more_in_order(void **state) {
    (void)state;
    Ran ran = shell("bingo trace " CLASSROOM);
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "Run 1: for-loop           98 steps, first 84, last 29\n");
    assert_null(strstr(ran.out, "WRONG"));
    assert_contains(ran.err, "Read 20 draws and 4 boards of 3x3.");
    assert_contains(ran.err, "  bingo replay classroom.db --run 1\n");

    ran = shell("bingo trace " CLASSROOM " --solver closed-form --solver skip-after-remove");
    assert_contains(ran.out, "first 84, last 32  WRONG");
    assert_contains(ran.err, "  bingo explain classroom.db --run 6\n");
    assert_runs("classroom.db", "1,for-loop 2,index-removal 3,flag 4,bitmask 5,closed-form "
                                "6,skip-after-remove\n");
}

static void the_database_is_named_after_the_game(void **state) {
    (void)state;
    Ran ran = shell("cp " CLASSROOM " \"it's.v2.txt\"; bingo trace it* --solver flag");
    assert_contains(ran.err, "  bingo query 'it'\\''s.v2.db'\n");
    ran = shell("mkdir traces; bingo trace - --solver flag < " CLASSROOM " >&2; ls traces");
    assert_string_equal(ran.out, "game.db\n");
}

static void a_halted_run_is_stored_and_says_why(void **state) {
    (void)state;
    const char *trace = "bingo trace \"$KIT/traces/nobody-wins.txt\" --solver endless-loop -o a.db";
    Ran ran = shell("%s", trace);
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "first none, last none  WRONG");
    assert_contains(ran.out, "Halted: it asked for another draw after the last one.");
    assert_contains(
        shell("%s --json", trace).out,
        "{\"database\": \"a.db\", \"runs\": [\n  {\"run\": 2, \"solver\": \"endless-loop\", "
        "\"pitfall\": true, \"status\": \"halted\", \"reason\": \"asked for another");
    assert_contains(shell("bingo trace " CLASSROOM " --json").out,
                    "\"reason\": null, \"steps\": 98, \"first\": {\"board\": 2, \"turn\": 4, "
                    "\"number\": 3, \"score\": 84}, \"last\": {\"board\": 3,");
}

static void bitmask_is_left_out_of_a_wide_game(void **state) {
    (void)state;
    Ran ran = shell("bingo generate --side 9 --boards 2 > wide.txt; bingo trace wide.txt");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "Left bitmask out");
    assert_runs("wide.db", "1,for-loop 2,index-removal 3,flag\n");
}

static void a_failure_stores_nothing(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"bingo trace wide.txt -o a.db --replace --solver flag --solver bitmask", "at most 8x8"},
        {"bingo trace wide.txt -o a.db --replace --max-events 50", "--max-events N allows more"},
        {"bingo trace wide.txt -o a.db --replace --solver flga", "did you mean 'flag'?"},
        {"bingo trace wide.txt -o a.db", "a.db holds another game"},
        {"bingo trace wide.txt -o wide.txt --replace", "wide.txt is not a trace database"},
        {"bingo trace a.db", "a.db is a database, not a game file"},
        {"ulimit -f 600; bingo trace \"$KIT/traces/full-size.txt\" -o a.db --replace",
         "a.db cannot be written"},
        {"ulimit -f 1; bingo trace wide.txt", "wide.db cannot be written"},
    };
    shell("bingo generate --side 9 --boards 2 > wide.txt; bingo trace " CLASSROOM " -o a.db");
    Text before;
    text_set(&before, "%s", shell("cksum *").out);
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = shell("%s", cases[i][0]);
        assert_int_equal(ran.status, 2);
        assert_string_equal(ran.out, "");
        assert_contains(ran.err, cases[i][1]);
        assert_string_equal(shell("cksum *").out, before.chars);
    }
}

static void earlier_runs_outlive_a_signal(void **state) {
    (void)state;
    shell("bingo generate --boards 12000 > long.txt; bingo trace " CLASSROOM
          " --solver flag -o a.db");
    const int signals[] = {SIGTERM, SIGKILL};
    for (int i = 0; i < COUNT(signals); i++) {
        Ran ran = shell("bingo trace long.txt -o a.db --replace --solver flag &"
                        "while kill -0 $! && [ $(wc -c < a.db) -lt 1000000 ]; do sleep 0.02; done;"
                        "kill -%d $!; wait $!",
                        signals[i]);
        assert_int_equal(ran.status, 128 + signals[i]);
        assert_int_equal(strstr(ran.err, "left as it was") != NULL, signals[i] == SIGTERM);
        assert_int_equal(access("a.db-journal", F_OK) == 0, signals[i] == SIGKILL);
        assert_int_equal(shell("bingo replay a.db --print").status, 0);
        assert_runs("a.db", "1,flag\n");
    }
}

static void two_at_once_both_succeed_or_one_is_busy(void **state) {
    (void)state;
    Ran ran = shell("for s in flag bitmask; do"
                    " bingo trace \"$KIT/traces/full-size.txt\" --solver $s -o a.db & done; wait");
    bool was_busy = strstr(ran.err, "a.db is busy") != NULL;
    ran = shell("bingo query a.db 'SELECT count(*) AS n FROM runs WHERE last_score = 2626' --csv");
    assert_string_equal(ran.out, was_busy ? "n\n1\n" : "n\n2\n");
}

static void each_solver_is_a_program(void **state) {
    (void)state;
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        const char *name = (*solver)->author.solver;
        Game game = sample_game("classroom.txt");
        Outcome outcome;
        run_solver((*solver)->solve, &game, NULL, &outcome);
        Text expected;
        text_set(&expected, "Part 1: %lld\nPart 2: %lld\n", outcome.first.score,
                 outcome.last.score);
        Ran ran = shell("\"$BUILD/%s\" " CLASSROOM, name);
        assert_int_equal(ran.status, 0);
        assert_string_equal(ran.out, expected.chars);
        assert_int_equal(strstr(ran.err, "WRONG") != NULL, (*solver)->author.is_pitfall);
        outcome_free(&outcome);
        game_free(&game);
    }
    assert_string_equal(shell("ls; grep -c solve_for_loop \"$BUILD/flag\"").out, "0\n");
}

static void a_one_solver_program_records_and_refuses(void **state) {
    (void)state;
    Ran ran = shell("head -1 " CLASSROOM " > draws; tail -n +2 " CLASSROOM " > boards;"
                    "flag boards --draws draws -o a.db && bitmask " CLASSROOM " -o a.db");
    assert_contains(ran.err, "Stored in a.db as run 2.");
    assert_runs("a.db", "1,flag 2,bitmask\n");
    ran = shell("endless-loop \"$KIT/traces/nobody-wins.txt\"");
    assert_int_equal(ran.status, 1);
    assert_string_equal(ran.out, "Part 1: no winner\nPart 2: no winner\n");
    assert_contains(ran.err, "halted: it asked for another draw");
    assert_int_equal(shell("bingo generate --side 9 | bitmask -").status, 2);
    assert_int_equal(shell("flag " CLASSROOM " --replace").status, 2);
    assert_int_equal(shell("flag " CLASSROOM " -o draws").status, 2);
    assert_contains(shell("flag --help").out, "Usage: flag GAME");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(four_versions_by_default_and_more_in_order),
        shell_test(the_database_is_named_after_the_game),
        shell_test(a_halted_run_is_stored_and_says_why),
        shell_test(bitmask_is_left_out_of_a_wide_game),
        shell_test(a_failure_stores_nothing),
        shell_test(earlier_runs_outlive_a_signal),
        shell_test(two_at_once_both_succeed_or_one_is_busy),
        shell_test(each_solver_is_a_program),
        shell_test(a_one_solver_program_records_and_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
