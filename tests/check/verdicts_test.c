/* Programs that tempt a check into a wrong verdict or a false statement. */
#include "check/checking.h"

static Ran check_json(const char *options, const char *words) {
    return shell("bingo check --json %s -- " LEARNER " %s", options, words);
}

static void debug_lines_do_not_outvote_the_stated_answer(void **state) {
    (void)state;
    Ran ran = check_json("", "none '%wFirst winner: %1|Last winner: %3|'");
    assert_value(ran, "parts", "[{\"part\":1,\"wrong\":0},{\"part\":2,\"wrong\":50}]");
    assert_value(ran, "failure.explained", "{\"board\":1,\"turn\":5}");
}

static void a_full_stop_may_stand_between_the_thousands(void **state) {
    (void)state;
    assert_value(check_json("--part 1", "none 'Teil 1: %.|'"), "passed", "true");
}

static void a_program_that_asks_a_question_is_not_checked(void **state) {
    (void)state;
    assert_says(shell("bingo check -- " LEARNER " none '%%?' input.txt"), 1,
                "NOT CHECKED: your program waits for typed input");
}

static void a_program_with_draws_of_its_own_is_not_checked(void **state) {
    (void)state;
    assert_says(shell("bingo check -- " LEARNER " own-draws 'Part 1: %%1' input.txt"), 1,
                "NOT CHECKED: your program takes no draws from the file");
}

/* It makes nothing of the draws, and something of whatever else stands on the first line. */
static void a_program_that_misreads_the_draws_is_not_said_to_have_its_own(void **state) {
    (void)state;
    assert_says(shell("bingo check -- awk 'NR == 1 && !/,/ { print 5000 + $1 * $2 }' input.txt"), 1,
                "FAILED");
}

static void each_part_may_have_a_file_of_its_own(void **state) {
    (void)state;
    write_file("two.sh", LEARNER " none '%1|' one.txt; " LEARNER " none '%2|' two.txt\n");
    assert_says(shell("bingo check --part both --input one.txt --input two.txt -- sh two.sh"), 0,
                "PASSED");
}

static void a_debug_count_is_no_answer_and_a_limit_is_found(void **state) {
    (void)state;
    Ran ran = shell("bingo check -- " LEARNER " short-line '%%cvalue: %%1|'");
    assert_says(ran, 1, "  | value: 0\n");
    assert_contains(ran.out, "1 board and 68 draws");
    assert_contains(ran.out, "right with 67 draws, wrong with 68");
}

static void a_hang_is_held_against_the_part_that_hangs(void **state) {
    (void)state;
    Ran ran = check_json("--timeout 1", "hang-unless-next 'score %2|'");
    assert_value(ran, "failure.kind", "hang");
    assert_value(ran, "parts", "[{\"part\":2,\"wrong\":1}]");
    ran = check_json("--timeout 1", "none 'Part 1: %1|%h'");
    assert_value(ran, "parts", "[{\"part\":1,\"wrong\":0},{\"part\":2,\"wrong\":1}]");
}

static void silence_on_exactly_a_mistakes_games_names_it(void **state) {
    (void)state;
    Ran ran = check_json("", "index-is-flag '%2|'");
    assert_value(ran, "matches.0.name", "zero-index-no-winner");
    assert_value(ran, "matches.1", "");
    assert_value(ran, "failure.boards", "2");
}

static void two_mistakes_are_both_named(void **state) {
    (void)state;
    Ran ran = check_json("", "drops-last,zero 'Part 1: %1|'");
    assert_value(ran, "matches.0.name", "zero-marker");
    assert_value(ran, "matches.1.name", "last-board-dropped");
    assert_value(ran, "matches.2", "");
}

static void a_late_win_is_named_and_its_number_explained(void **state) {
    (void)state;
    Ran ran = shell("bingo check -- " LEARNER " late-start 'Part 1: %%1|'");
    assert_says(ran, 1, "That is board 1 as of turn 6, but board 1 won on turn 5.");
    assert_contains(ran.out, "\n  first-test-late\n");
    ran = check_json("", "score-is-flag 'Part 2: %2|'");
    assert_value(ran, "matches.0.name", "zero-score-no-winner");
    assert_true(number_at(ran, "failure.explained.turn") > 0);
}

/* Builds a program of cases/ with its mistake, and checks it as a command. */
static Ran check_built(const char *name, const char *options) {
    return shell("${CC:-cc} -w -DBUG=1 -x c $KIT/tests/check/cases/%s.c.txt -o case && "
                 "bingo check %s -- ./case",
                 name, options);
}

static void what_was_printed_before_a_crash_is_not_lost(void **state) {
    (void)state;
    Ran ran = check_built("buffered_crash", "--json");
    assert_value(ran, "parts", "[{\"part\":1,\"wrong\":0},{\"part\":2,\"wrong\":50}]");
    assert_value(ran, "failure.kind", "crash");
}

static void shrinking_keeps_the_cause_of_a_crash(void **state) {
    (void)state;
    Ran ran = assert_says(check_built("crash_changes", ""), 1, "5 boards and 100 draws");
    assert_contains(ran.out, "right with 4 boards, wrong with 5");
}

static void a_mistake_that_is_always_0_on_full_games_is_named_from_small_ones(void **state) {
    (void)state;
    Ran ran = assert_says(check_built("one_removal_a_draw", ""), 1, "3 boards and 7 draws");
    assert_contains(ran.out, "\n  stray-break\n");
    assert_null(strstr(ran.out, "prints that for every game"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(debug_lines_do_not_outvote_the_stated_answer),
        shell_test(a_full_stop_may_stand_between_the_thousands),
        shell_test(a_program_that_asks_a_question_is_not_checked),
        shell_test(a_program_with_draws_of_its_own_is_not_checked),
        shell_test(a_program_that_misreads_the_draws_is_not_said_to_have_its_own),
        shell_test(each_part_may_have_a_file_of_its_own),
        shell_test(a_debug_count_is_no_answer_and_a_limit_is_found),
        shell_test(a_hang_is_held_against_the_part_that_hangs),
        shell_test(silence_on_exactly_a_mistakes_games_names_it),
        shell_test(two_mistakes_are_both_named),
        shell_test(a_late_win_is_named_and_its_number_explained),
        shell_test(what_was_printed_before_a_crash_is_not_lost),
        shell_test(shrinking_keeps_the_cause_of_a_crash),
        shell_test(a_mistake_that_is_always_0_on_full_games_is_named_from_small_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
