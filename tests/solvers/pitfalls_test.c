/* Each pitfall is its version with one mistake, and goes wrong in just the way that the book says.
 */
#include <string.h>

#include "support/oracle.h"
#include "support/shell.h"

/* Fails unless `diff` shows just these lines below the opening comment, indentation aside. */
static void assert_lesson(const char *name, const char *lesson) {
    const Solver *pitfall = solver_find(name);
    assert_true(pitfall->author.is_pitfall);
    assert_contains(pitfall->author.source, "WRONG on purpose");
    write_file("right.c", strstr(solver_find(pitfall->correct)->author.source, "*/"));
    write_file("wrong.c", strstr(pitfall->author.source, "*/"));
    assert_string_equal(shell("diff right.c wrong.c | grep '^[<>] .' | tr -s ' '").out, lesson);
}

#define STEP_BACK "< TRACE_INDEX(run, i, i--); /* Slot i holds a new card. */\n"
#define RESET_FUNCTION                                                         \
    "< #include <string.h>\n"                                                  \
    "< static void reset(Ticket *ticket) {\n"                                  \
    "< memset(ticket->hits, 0, sizeof(bool) * ticket->side * ticket->side);\n" \
    "< ticket->won = false;\n"                                                 \
    "< }\n"

static void the_diff_is_the_lesson(void **state) {
    (void)state;
    assert_lesson("skip-after-remove", STEP_BACK);
    assert_lesson("stray-break", STEP_BACK "> TRACE_BREAK(run, break);\n");
    assert_lesson("endless-loop", "< while (winner.board == 0 && draws_left(run)) {\n"
                                  "> while (winner.board == 0) {\n");
    assert_lesson("no-reset", RESET_FUNCTION "< for (int b = 0; b < count; b++) {\n"
                                             "< TRACE_RESET(run, b, reset(&tickets[b]));\n"
                                             "< }\n");
    assert_lesson("shallow-copy", RESET_FUNCTION
                  "< TRACE_ANSWER(run, PART_FIRST, first_winner(run, tickets, count));\n"
                  "> Ticket *copies = run_alloc(run, count, sizeof(Ticket));\n"
                  "< TRACE_RESET(run, b, reset(&tickets[b]));\n"
                  "> copies[b] = tickets[b];\n"
                  "< TRACE_ANSWER(run, PART_LAST, last_winner(run, tickets, count));\n"
                  "> TRACE_ANSWER(run, PART_LAST, last_winner(run, copies, count));\n"
                  "> TRACE_ANSWER(run, PART_FIRST, first_winner(run, tickets, count));\n");
}

/* Fails unless a run goes as told: after each draw's number the boards that it visits, with "!"
 * for a win, and before a pass's first draw a "+" for each mark that it carries. */
static void assert_story(const char *name, const char *text, const char *expected) {
    Game game = game_from_text(text);
    Recording run = record_solver(name, &game);
    Text story = {0};
    for (const Event *event = run.events; event < run.events + run.count; event++) {
        if (event->kind == EVENT_PASS) {
            text_add(&story, "%spass", story.length ? " " : "");
        } else if (event->kind == EVENT_DRAW) {
            text_add(&story, " %lld:", event->value);
        } else if (event->kind == EVENT_VISIT) {
            text_add(&story, "%c", 'A' + event->board - 1);
        } else if (event->kind == EVENT_WIN) {
            text_add(&story, "!");
        } else if (event->kind == EVENT_CARRIED) {
            text_add(&story, "+");
        } else if (event->kind == EVENT_ANSWER) {
            text_add(&story, " =%lld", event->value);
        } else if (event->kind == EVENT_HALT) {
            text_add(&story, " %s", halt_reason(recording_halt(&run)));
        }
    }
    assert_string_equal(story.chars, expected);
    recording_free(&run);
    game_free(&game);
}

/* Boards A, B and C win on 2, 3 and 4, each with a row that also holds the 2. */
#define GAME "1,2,3,4,5\n\n1 2\n10 10\n\n2 3\n20 20\n\n2 4\n30 30\n"

static void a_removal_without_the_step_back_skips_the_next_board(void **state) {
    (void)state;
    assert_story("index-removal", GAME, "pass 1:ABC 2:A!BC 3:B!C 4:C! =40 =240");
    assert_story("skip-after-remove", GAME, "pass 1:ABC 2:A!C 3:BC 4:BC! 5:B =40 =240");
}

static void a_stray_break_skips_every_later_board(void **state) {
    (void)state;
    assert_story("stray-break", GAME, "pass 1:ABC 2:A! 3:BC 4:BC 5:BC =40 =40");
}

static void without_a_reset_a_board_wins_on_turn_1_and_the_answers_hide_it(void **state) {
    (void)state;
    assert_story("flag", GAME, "pass 1:ABC 2:A! =40 pass 1:ABC 2:A!BC 3:AB!C 4:ABC! =240");
    assert_story("no-reset", GAME, "pass 1:ABC 2:A! =40 pass++ 1:A!BC 2:ABC 3:AB!C 4:ABC! =240");
}

static void a_shallow_copy_leaks_into_part_1(void **state) {
    (void)state;
    assert_story("shallow-copy", GAME, "pass 1:ABC 2:A!BC 3:AB!C 4:ABC! =240 pass++++++ 1:A! =20");
}

static void the_endless_loop_is_harmless_until_nobody_wins(void **state) {
    (void)state;
    const char *hopeless = "1,4\n\n1 2\n3 4\n";
    assert_story("endless-loop", GAME, "pass 1:ABC 2:A! =40 pass 1:ABC 2:A!BC 3:AB!C 4:ABC! =240");
    assert_story("flag", hopeless, "pass 1:A 4:A =0 pass 1:A 4:A =0");
    assert_story("endless-loop", hopeless,
                 "pass 1:A 4:A asked for another draw after the last one");
}

static Outcome play(const char *name, const char *sample) {
    Game game = sample_game(sample);
    Outcome outcome;
    run_solver(solver_find(name)->solve, &game, NULL, &outcome);
    outcome_free(&outcome);
    game_free(&game);
    return outcome;
}

/* The turn of the first mark or win that a pitfall makes and its version does not, or the reverse.
 */
static int turn_that_shows(const char *name, const char *sample) {
    Game game = sample_game(sample);
    Recording runs[] = {record_solver(solver_find(name)->correct, &game),
                        record_solver(name, &game)};
    int turn = INT_MAX;
    for (int r = 0; r < 2; r++) {
        const Recording *other = &runs[1 - r];
        for (const Event *a = runs[r].events; a < runs[r].events + runs[r].count; a++) {
            bool matched = a->kind != EVENT_MARK && a->kind != EVENT_WIN;
            for (const Event *b = other->events; b < other->events + other->count; b++) {
                matched |= a->kind == b->kind && a->pass == b->pass && a->turn == b->turn &&
                           a->board == b->board;
            }
            turn = !matched && a->turn < turn ? a->turn : turn;
        }
    }
    recording_free(&runs[0]);
    recording_free(&runs[1]);
    game_free(&game);
    return turn;
}

static void the_small_samples_show_every_pitfall_early(void **state) {
    (void)state;
    const char *samples[] = {"tiny.txt", "classroom.txt", "three-boards.txt"};
    for (int i = 0; i < COUNT(samples); i++) {
        assert_between(turn_that_shows("skip-after-remove", samples[i]), 1, 15);
        assert_between(turn_that_shows("stray-break", samples[i]), 1, 15);
        assert_int_equal(turn_that_shows("no-reset", samples[i]), 1);
        Outcome right = play("flag", samples[i]);
        assert_between(right.first.turn, 1, 15);
        assert_int_not_equal(play("skip-after-remove", samples[i]).last.score, right.last.score);
        assert_int_not_equal(play("stray-break", samples[i]).last.score, right.last.score);
        assert_int_not_equal(play("shallow-copy", samples[i]).first.score, right.first.score);
        assert_same_winner(play("no-reset", samples[i]).last, right.last);
    }
    assert_int_equal(play("endless-loop", "nobody-wins.txt").halt, HALT_DRAWS);
}

static void only_the_larger_sample_tells_the_removal_pitfalls_apart(void **state) {
    (void)state;
    assert_same_winner(play("stray-break", "tiny.txt").last,
                       play("skip-after-remove", "tiny.txt").last);
    assert_int_not_equal(play("stray-break", "classroom.txt").last.score,
                         play("skip-after-remove", "classroom.txt").last.score);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(the_diff_is_the_lesson),
        cmocka_unit_test(a_removal_without_the_step_back_skips_the_next_board),
        cmocka_unit_test(a_stray_break_skips_every_later_board),
        cmocka_unit_test(without_a_reset_a_board_wins_on_turn_1_and_the_answers_hide_it),
        cmocka_unit_test(a_shallow_copy_leaks_into_part_1),
        cmocka_unit_test(the_endless_loop_is_harmless_until_nobody_wins),
        cmocka_unit_test(the_small_samples_show_every_pitfall_early),
        cmocka_unit_test(only_the_larger_sample_tells_the_removal_pitfalls_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
