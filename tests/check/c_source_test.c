/* bingo check on a C file or folder: compiling, recording, and the step that it leads to. */
#include "check/checking.h"
#include "learner/c_program.h"

#define CARDS "$KIT/chapters/examples/cards.c"

/* cards.c, mended. */
#define RIGHT_CARDS "sed 's/cards\\[k\\] = cards\\[count\\];/& k--;/' " CARDS

static void need_recorder(void) {
    Text why;
    if (!recorder_is_available(&why)) {
        skip();
    }
}

static void a_wrong_number_leads_to_its_step_in_the_learners_run(void **state) {
    (void)state;
    need_recorder();
    Ran ran = shell("cp " CARDS " day4.c; bingo trace $KIT/traces/tiny.txt -o day4.check.db "
                    ">/dev/null; bingo check day4.c --json");
    assert_int_equal(ran.status, 1);
    assert_value(ran, "matches.0.name", "swap-and-skip");
    assert_value(ran, "fault.blamed", "true");
    long long step = number_at(ran, "fault.step");
    long long line = number_at(ran, "fault.line");
    assert_contains(shell("sed -n %lldp day4.c", line).out, "cards[k] = cards[count];");
    ran = shell("bingo explain day4.check.db --json");
    assert_int_equal(number_at(ran, "fault.step"), step);
    assert_contains(shell("bingo query day4.check.db 'SELECT count(*) n FROM runs' --csv").out,
                    "n\n1\n");
}

static void each_case_leads_to_a_line_that_shows_it(void **state) {
    (void)state;
    need_recorder();
    static const struct {
        const char *name;
        const char *kind;
        int line; /* That of the mistake, the only one that may be blamed. */
    } cases[] = {{"marks_a_copy", "blank", 30},
                 {"marks_uninitialised", "uninitialised", 27},
                 {"column_by_value", "wrong", 16},
                 {"empty_board", "blank", 36}};
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = shell("cp $KIT/tests/check/cases/%s.c.txt case.c; "
                        "CFLAGS=-DBUG=1 bingo check case.c --json",
                        cases[i].name);
        assert_value(ran, "failure.kind", cases[i].kind);
        assert_true(number_at(ran, "fault.step") > 0 && number_at(ran, "fault.line") > 0);
        if (strcmp(value_at(ran, "fault.blamed").chars, "true") == 0) {
            assert_int_equal(number_at(ran, "fault.line"), cases[i].line);
        }
    }
}

/* Only a game in which a board wins on turn 5 makes it read before the start of its draws. */
static void a_memory_error_fails_a_program_with_right_answers(void **state) {
    (void)state;
    need_recorder();
    Ran ran = shell(RIGHT_CARDS " | sed 's/first = last;/& sum = draws[turn - 5];/' > day4.c; "
                                "bingo check day4.c -o mine.db");
    assert_says(ran, 1, "Its answers are right, but it has a memory error.");
    assert_contains(ran.out, "1 board and 5 draws");
    assert_contains(ran.out, "Watch it happen:  bingo replay mine.db --step ");
}

/* On a fresh heap `*bonus` is 0, and only a win on turn 5 leaves it unset. */
static void an_unset_value_in_one_game_fails_a_program_with_right_answers(void **state) {
    (void)state;
    need_recorder();
    Ran ran = shell(RIGHT_CARDS " | sed 's/last = sum/int *bonus = malloc(4); "
                                "if (turn > 4) *bonus = 0; if (*bonus) sum++; &/; "
                                "s/stdbool.h>/&\\\n#include <stdlib.h>/' > day4.c; "
                                "bingo check day4.c");
    assert_says(ran, 1, "Its answers are right, but it uses a value that was never set.");
}

static void a_right_folder_passes_with_its_warnings_and_leaves_no_file(void **state) {
    (void)state;
    Ran ran = shell("mkdir day4; " RIGHT_CARDS " | sed 's/int main(void) {/"
                    "int main(int argc, char **argv) { int idle; "
                    "if (argc < 2 || !freopen(argv[1], \"r\", stdin)) "
                    "return puts(\"Enter the name of a file after mine\");/' > day4/main.c; "
                    "bingo check day4");
    assert_says(ran, 0, "PASSED");
    assert_contains(ran.out, "The compiler warns:");
    assert_contains(ran.out, "idle");
    assert_string_equal(shell("find . -type f").out, "./day4/main.c\n");
}

static void without_the_recorder_the_output_is_still_judged(void **state) {
    (void)state;
    Ran ran = shell("cp " CARDS " day4.c; BINGO_CLANG=no-such-clang bingo check day4.c");
    assert_says(ran, 1, "\n  swap-and-skip\n");
    assert_contains(ran.out, "judged by its output alone");
    assert_string_equal(shell("ls").out, "day4.c\n");
}

static void the_recording_never_replaces_a_learners_file(void **state) {
    (void)state;
    need_recorder();
    Ran ran = shell("cp " CARDS " day4.c; bingo check day4.c --game $KIT/traces/full-size.txt "
                    "-o day4.c");
    assert_int_equal(ran.status, 2);
    assert_null(strstr(ran.out, "Watch it happen"));
    assert_int_equal(shell("cmp day4.c " CARDS).status, 0);
}

static void what_cannot_be_compiled_is_an_error(void **state) {
    (void)state;
    write_file("broken.c", "int main(void) { return missing; }\n");
    Ran ran = assert_says(shell("bingo check broken.c"), 2, "broken.c does not compile");
    assert_contains(ran.err, "missing");
    assert_says(shell("bingo check broken.c input.txt"), 2, "--game");
    assert_says(shell("bingo check absent.c"), 2, "absent.c");
    assert_says(shell("bingo check -o x.db -- true"), 2, "-o is for a C file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_wrong_number_leads_to_its_step_in_the_learners_run),
        shell_test(each_case_leads_to_a_line_that_shows_it),
        shell_test(a_memory_error_fails_a_program_with_right_answers),
        shell_test(an_unset_value_in_one_game_fails_a_program_with_right_answers),
        shell_test(a_right_folder_passes_with_its_warnings_and_leaves_no_file),
        shell_test(without_the_recorder_the_output_is_still_judged),
        shell_test(the_recording_never_replaces_a_learners_file),
        shell_test(what_cannot_be_compiled_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
