/* Each starter compiles and fails for the reason that it is there to teach. Each solution passes.
 */
#include <string.h>

#include "exercises/course.h"
#include "support/shell.h"

/* What the failure must say. */
static const char *const REASONS[][2] = {
    {"01-first-winner.c", "\"kind\": \"late-win\""},
    {"02-read-numbers.c", "\"kind\": \"missed-"},
    {"03-row-and-column.c", "\"kind\": \"false-win\""},
    {"03-zero-marker.c", "is 0 taken for a mark?"},
    {"04-waiting.sql", "gives other values"},
    {"04-winners.sql", "gives 2 columns, and should give 3"},
    {"05-step-back.c", "slid into slot"},
    {"06-stray-break.c", "The break at line"},
    {"07-sure-to-end.c", "\"kind\": \"never-ends\""},
    {"08-deep-copy.c", "\"kind\": \"old-state\""},
    {"08-reset.c", "Your answers are right, but"},
    {"09-masks.c", "\"kind\": \"missed-win\""},
    {"09-work.sql", "gives other values"},
    {"10-one-step.c", "was never visited"},
    {"11-oracle.c", "Your answer is nobody"},
    {"12-closed-form.c", "\"kind\": \"false-win\""},
};

static const char *reason_for(const char *name) {
    for (int i = 0; i < COUNT(REASONS); i++) {
        if (strcmp(REASONS[i][0], name) == 0) {
            return REASONS[i][1];
        }
    }
    return "\"replay\": \""; /* A new exercise must at least fail on a game. */
}

static void expect(Ran ran, int status, const char *words) {
    assert_contains(ran.out, words);
    assert_contains(ran.out, "\"compiler\": null");
    assert_int_equal(ran.status, status);
}

static void starters_fail_and_solutions_pass(void **state) {
    (void)state;
    Course course;
    Text error;
    assert_true(course_load(&course, NULL, &error));
    assert_true(course.count >= COUNT(REASONS));
    for (int i = 0; i < course.count; i++) {
        const char *name = course.exercises[i].name;
        expect(shell("bingo learn --json \"$KIT/chapters/exercises/%s\"", name), 1,
               reason_for(name));
        expect(shell("bingo learn --json \"$KIT/chapters/solutions/%s\"", name), 0, name);
    }
    for (int i = 0; i < COUNT(REASONS); i++) {
        assert_int_equal(course_find(&course, REASONS[i][0])->hint_count, 3);
    }
    course_free(&course);
}

static Ran check_edited(const char *name, const char *edit) {
    return shell("sed '%s' \"$KIT/chapters/solutions/%s\" > %s && "
                 "! cmp -s %s \"$KIT/chapters/solutions/%s\" && bingo learn --json %s",
                 edit, name, name, name, name, name);
}

static void another_right_approach_passes(void **state) {
    (void)state;
    const char *backwards = "/TRACE_INDEX/d; s/i = 0; i < list.count; i++/"
                            "i = list.count - 1; i >= 0; i--/";
    expect(check_edited("05-step-back.c", backwards), 0, "\"passed\": true");
}

static void what_is_right_on_plain_games_alone_fails(void **state) {
    (void)state;
    expect(check_edited("11-oracle.c", "s/first.board ?/first.score ?/"), 1, "wrong-answer");
    expect(check_edited("12-closed-form.c", "s/t < when.number./true/"), 1, "\"passed\": false");
    expect(check_edited("09-masks.c", "s/mask |= UINT64_C(1)/mask |= 1/"), 1, "\"passed\": false");
    expect(check_edited("04-winners.sql", "s/board DESC/board/"), 1, "another order");
    expect(check_edited("04-winners.sql", "s/, board DESC//"), 1, "another order");
    expect(check_edited("06-stray-break.c", "/TRACE_BREAK/d"), 1, "The first winner is");
}

static void a_board_on_its_side_fails(void **state) {
    (void)state;
    const char *swap = "s|cell / side|cell @ side|; s|cell % side|cell / side|; s|@|%|; "
                       "s|row . side + column|column * side + row|";
    expect(check_edited("03-row-and-column.c", swap), 1, "an assert failed");
}

static void a_copy_that_is_never_filled_is_told_so(void **state) {
    (void)state;
    const char *unset = "1s|.*|#include <stdlib.h>|; s|run_alloc(run, area, .*|malloc(area);|; "
                        "/copy.hits.cell. =/d";
    expect(check_edited("08-deep-copy.c", unset), 1, "a bool that was never set");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(starters_fail_and_solutions_pass),
        shell_test(another_right_approach_passes),
        shell_test(what_is_right_on_plain_games_alone_fails),
        shell_test(a_board_on_its_side_fails),
        shell_test(a_copy_that_is_never_filled_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
