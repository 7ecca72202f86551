/* `replay --print` and `explain`, end to end. */
#include <string.h>

#include "support/shell.h"

static void record(void) {
    Ran ran = shell("bingo trace \"$KIT/traces/classroom.txt\" -o 'a b.db' --solver index-removal "
                    "--solver skip-after-remove --solver no-reset");
    assert_int_equal(ran.status, 0);
}

static void a_run_is_told_a_step_a_line(void **state) {
    (void)state;
    record();
    Ran ran = shell("bingo replay 'a b.db' --run 1 --print");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "Run 1: index-removal, 85 steps\n 1  index_removal.c:");
    assert_contains(ran.out, "Part 1: 84 (board 2, turn 4). Part 2: 29 (board 3, turn 7).\n");
    assert_string_equal(shell("bingo replay 'a b.db' --run 1 | grep -c '[.]c:[0-9]'").out, "85\n");
    assert_contains(shell("bingo replay 'a b.db'").out, "Run 3: no-reset (WRONG on purpose)");
}

static void a_database_tells_what_the_game_file_does(void **state) {
    (void)state;
    record();
    Ran ran =
        shell("bingo replay 'a b.db' --run no-reset | tail -n +2 >stored && "
              "bingo replay - --run no-reset <\"$KIT/traces/classroom.txt\" | tail -n +2 >fresh "
              "&& test -s fresh && cmp stored fresh");
    assert_int_equal(ran.status, 0);
}

static void a_step_is_drawn(void **state) {
    (void)state;
    record();
    Ran ran = shell("bingo replay 'a b.db' --run 2 --print --step 47");
    assert_contains(ran.out, "This step: drawn 3, loop at 2, boards listed 3\n"
                             "Boards in play: | 1 | 3 | 4 |\n"
                             "                          ^ i\n");
    assert_contains(ran.out, " 17  12  16       0 [ 6] 15     ! 3! 15  13       2   7 [ 8]\n");
    assert_contains(ran.out, "won #1: 84");
    assert_contains(shell("bingo replay 'a b.db' --step 0").out, "Nothing has happened yet");
    assert_contains(shell("bingo replay 'a b.db' --step 60").out, "(18)");
    assert_contains(shell("bingo replay 'a b.db' --run 1 --step 85").out, "Part 2: 29");
}

static void two_runs_are_drawn_where_they_part(void **state) {
    (void)state;
    record();
    Ran ran = shell("bingo replay 'a b.db' --run 2 --against index-removal");
    assert_contains(ran.out, "turn 4\n");
    assert_contains(ran.out, "! 3!* 15");
    assert_contains(ran.out, "[ 3]* 15");
    assert_contains(shell("bingo replay 'a b.db' --run 1 --against 1").out, "Step 85,");
}

static void a_solver_that_is_not_stored_plays_beside(void **state) {
    (void)state;
    record();
    assert_contains(shell("bingo replay 'a b.db' --run 2 --against bitmask").out, "\nbitmask, ");
}

static void a_turn_is_found_and_macros_are_a_switch(void **state) {
    (void)state;
    record();
    Ran ran = shell("bingo replay 'a b.db' --run 1 --turn 4");
    assert_contains(ran.out, "Turn 4: the number 3 is drawn.");
    assert_null(strstr(ran.out, "TRACE_"));
    assert_contains(shell("bingo replay 'a b.db' --run 1 --turn 4 --macros").out, "TRACE_DRAW");
}

static void questions_are_printed_before_their_answers(void **state) {
    (void)state;
    record();
    Ran ran = shell("bingo replay 'a b.db' --run 2 --print --predict");
    assert_contains(ran.out, "Predict: 3 is drawn. Which board wins next?");
    const char *answers = strstr(ran.out, "\nAnswers\n");
    assert_non_null(answers);
    assert_true(strstr(ran.out, "Board 4, in slot 2.") > answers);
    assert_null(strstr(ran.out, "Fault"));
}

static void steps_come_as_json(void **state) {
    (void)state;
    record();
    Ran ran = shell("bingo replay 'a b.db' --run 2 --step 6 --json");
    assert_contains(ran.out, "{\"step\": 6, \"pass\": 1, \"turn\": 1, \"kind\": \"mark\"");
    assert_contains(ran.out, "\"marked\": [[], [1], [], []], \"first\": null");
}

static void explain_gives_a_command_that_works(void **state) {
    (void)state;
    record();
    Ran ran = shell("bingo explain 'a b.db' --run skip-after-remove");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "Run 2: skip-after-remove (WRONG on purpose)");
    assert_contains(ran.out, "remove_at(&list, i);");
    ran = shell("bingo explain 'a b.db' --run 2 | tail -n 1 | sh");
    assert_contains(ran.out, "Board 2 is removed from slot 1, and board 3 slides into it.");
    ran = shell("bingo explain 'a b.db' --run 2 --json");
    assert_contains(ran.out, "{\"kind\": \"missed-mark\", \"pass\": 1, \"turn\": 4, \"board\": 3, "
                             "\"step\": 46,");
    ran = shell("bingo explain 'a b.db' --run 1 --json");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "\"fault\": null");
}

static void mistakes_are_refused(void **state) {
    (void)state;
    record();
    static const char *const cases[][2] = {
        {"replay 'a b.db' --run 9", "index-removal"},
        {"replay 'a b.db' --against nobody", "no-reset"},
        {"replay 'a b.db' --run 1 --turn 8", "its last is 7"},
        {"replay 'a b.db' --turn 1 --step 1", "not both"},
        {"replay 'a b.db' --run 1 --step 86", "from 0 to 85"},
        {"replay 'a b.db' --draws x", "holds its own draws"},
        {"replay 'a b.db' --against 1 --json", "--against"},
        {"replay missing.db", "cannot read missing.db"},
        {"replay \"$KIT/traces/tiny.txt\" --against flga", "did you mean 'flag'"},
        {"explain \"$KIT/traces/tiny.txt\" --max-events 9", "more than 9 events"},
    };
    for (int k = 0; k < COUNT(cases); k++) {
        Ran ran = shell("bingo %s", cases[k][0]);
        assert_int_equal(ran.status, 2);
        assert_string_equal(ran.out, "");
        assert_contains(ran.err, cases[k][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_run_is_told_a_step_a_line),
        shell_test(a_database_tells_what_the_game_file_does),
        shell_test(a_step_is_drawn),
        shell_test(two_runs_are_drawn_where_they_part),
        shell_test(a_solver_that_is_not_stored_plays_beside),
        shell_test(a_turn_is_found_and_macros_are_a_switch),
        shell_test(questions_are_printed_before_their_answers),
        shell_test(steps_come_as_json),
        shell_test(explain_gives_a_command_that_works),
        shell_test(mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
