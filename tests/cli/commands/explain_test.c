#include <string.h>

#include "support/shell.h"

/* Records a solver of tests/referee/cases on a game of traces/, and explains the run. */
static Ran explain_case(const char *name, const char *game) {
    return shell("cp \"$KIT/tests/referee/cases/%s.c.txt\" case.c && "
                 "bingo trace \"$KIT/traces/%s\" --source case.c -o case.db --replace >log 2>&1; "
                 "bingo explain case.db --json",
                 name, game);
}

static void right_solvers_of_other_designs_have_no_fault(void **state) {
    (void)state;
    static const char *const names[] = {"ok_byboard", "ok_byboard_then_drawwise",
                                        "ok_batch_first5"};
    for (int k = 0; k < COUNT(names); k++) {
        Ran ran = explain_case(names[k], "classroom.txt");
        assert_contains(ran.out, "\"fault\": null");
        assert_int_equal(ran.status, 0);
    }
}

static void a_crash_is_not_put_down_to_a_board_played_well(void **state) {
    (void)state;
    Ran ran = explain_case("bad_byboard_crash", "classroom.txt");
    assert_contains(ran.out, "\"kind\": \"cut-short\"");
    assert_contains(ran.out, "\"line\": 31,");
}

static void an_index_that_jumps_a_board_is_blamed(void **state) {
    (void)state;
    Ran ran = explain_case("bad_back_extra_stepback", "full-size.txt");
    assert_contains(ran.out, "\"line\": 39, \"blamed\": true");
}

static void a_right_test_of_old_marks_is_not_blamed(void **state) {
    (void)state;
    Ran ran = explain_case("bad_reset_partial", "classroom.txt");
    assert_contains(ran.out, "\"blamed\": false");
    assert_contains(ran.out, "the reset at line 36");
}

static void every_fault_is_listed_on_request(void **state) {
    (void)state;
    const char *command = "bingo explain \"$KIT/traces/full-size.txt\" --run skip-after-remove";
    Ran ran = shell("%s --json", command);
    assert_contains(ran.out, "\"board\": 76, \"turn\": 86}");
    assert_contains(ran.out, "\"fault_count\": 21");
    assert_null(strstr(shell("%s", command).out, "Fault 2:"));
    assert_contains(shell("%s --all", command).out, "Fault 21: missed-mark");
    assert_contains(shell("%s --all --json", command).out, "\"faults\": [");
}

static void source_is_plain_unless_the_macros_are_asked_for(void **state) {
    (void)state;
    const char *command = "bingo explain \"$KIT/traces/classroom.txt\" --run stray-break";
    assert_null(strstr(shell("%s", command).out, "TRACE_"));
    assert_contains(shell("%s --macros", command).out, "TRACE_BREAK");
}

static void a_game_file_is_said_to_be_played_by_our_solver(void **state) {
    (void)state;
    Ran ran = shell("cp \"$KIT/traces/classroom.txt\" failing.txt && bingo explain failing.txt");
    assert_contains(ran.out, "the kit played it with its own solver");
}

/* Records a C program on the classroom game and explains it. Skips the test without the recorder.
 */
static Ran explain_program(const char *source) {
    write_file("mine.c", source);
    if (shell("bingo trace \"$KIT/traces/classroom.txt\" --source mine.c -o mine.db --replace; "
              "test -f mine.db")
            .status != 0) {
        skip();
    }
    return shell("bingo explain mine.db --json");
}

static void what_cannot_be_told_of_a_program_is_said(void **state) {
    (void)state;
    Ran ran = explain_program("#include <stdio.h>\nint main(void) { puts(\"7 apples\"); }\n");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "\"recognised\": false");
    assert_contains(ran.out, "cannot tell");

    ran = explain_program("#include <stdio.h>\nint main(void) {\n puts(\"Part 1: 84\");\n"
                          " puts(\"Part 2: 30\");\n}\n");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "\"line\": 4, \"blamed\": false");
    assert_contains(ran.out, "Part 2 is 30 instead of 29.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(right_solvers_of_other_designs_have_no_fault),
        shell_test(a_crash_is_not_put_down_to_a_board_played_well),
        shell_test(an_index_that_jumps_a_board_is_blamed),
        shell_test(a_right_test_of_old_marks_is_not_blamed),
        shell_test(every_fault_is_listed_on_request),
        shell_test(source_is_plain_unless_the_macros_are_asked_for),
        shell_test(a_game_file_is_said_to_be_played_by_our_solver),
        shell_test(what_cannot_be_told_of_a_program_is_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
