#include "referee/referee.h"

#include <stdio.h>
#include <string.h>

#include "referee/first_fault.h"
#include "referee/stranger.h"
#include "support/testing.h"

/* Judges a run and frees it. `code` receives the source line that is blamed or shown. */
static Fault judge(const Game *game, Recording run, Text *code) {
    Fault fault = first_fault(game, &run);
    SourceLine line = recording_line(&run, fault.line);
    text_set(code, "%.*s", line.length, line.text);
    assert_true(fault.step <= fault.shown_step && fault.shown_step <= run.count);
    assert_int_equal(fault_shows_at(&fault, fault.step), fault.kind != FAULT_NONE);
    assert_int_equal(fault_shows_at(&fault, fault.shown_step), fault.kind != FAULT_NONE);
    assert_false(fault_shows_at(&fault, fault.shown_step + 1));
    recording_free(&run);
    return fault;
}

static void no_right_run_is_accused(void **state) {
    (void)state;
    static const char *const ours[] = {"for-loop", "index-removal", "flag", "bitmask",
                                       "closed-form"};
    for (int seed = 1; seed <= 600; seed++) {
        Game game = awkward_game(seed);
        for (int k = 0; k < RIGHT_WAYS + COUNT(ours); k++) {
            Text code;
            Recording run = k < RIGHT_WAYS ? record_stranger((Way)k, &game)
                                           : record_solver(ours[k - RIGHT_WAYS], &game);
            Fault fault = judge(&game, run, &code);
            if (fault.kind != FAULT_NONE) {
                fail_msg("seed %d, way %d: %s", seed, k, fault.story.chars);
            }
        }
        game_free(&game);
    }
}

/* The referee may find more than the answers show, but never less. */
static void no_wrong_answer_gets_by(void **state) {
    (void)state;
    int wrong = 0;
    for (int seed = 1; seed <= 200; seed++) {
        Game game = awkward_game(seed);
        Recording right = record_solver("for-loop", &game);
        for (Way way = RIGHT_WAYS + 1; way < FORGETS_TO_ANSWER; way++) {
            Recording run = record_stranger(way, &game);
            bool differs = run.events[run.count - 1].value != right.events[right.count - 1].value ||
                           run.events[run.count - 2].value != right.events[right.count - 2].value;
            Text code;
            Fault fault = judge(&game, run, &code);
            assert_true(fault.kind != FAULT_NONE || !differs);
            wrong += differs;
        }
        recording_free(&right);
        game_free(&game);
    }
    assert_true(wrong > 1000);
}

/* Board 1 fills row 0 on turn 3, board 2 column 0 on the same turn, and board 3 row 0 on turn 5. */
static const char TIE[] = "1,2,3,0,9,7\n\n1 2 3\n4 5 6\n7 8 9\n\n"
                          "1 11 12\n2 13 14\n3 15 16\n\n3 0 9\n21 22 23\n24 25 26\n";
static const char DIAGONAL[] = "1,5,9,2,3\n\n1 2 3\n4 5 6\n7 8 9\n";
static const char TWICE[] = "1,2\n\n1 2 1\n4 5 6\n7 8 9\n";
static const char ZERO[] = "1,2,5,8\n\n0 1 2\n3 4 5\n6 7 8\n";

static const struct {
    const char *game;
    const char *kind;
    const char *code; /* On the line that is blamed or shown. */
    const char *words;
    Way way;
    int turn;
    int board;
} MISTAKES[] = {
    {TIE, "missed-mark", "TRACE_SWAP_OUT", "from the end into slot 0 while slot moved on to 1",
     SWAPS_AND_MOVES_ON, 3, 3},
    {TIE, "late-win", "TRACE_REMOVE", "board 2 slid into slot 0", SKIPS_IN_THE_TEST_LOOP, 3, 2},
    {TIE, "late-win", "TRACE_BREAK", "left the loop after board 1", BREAKS_IN_THE_TEST_LOOP, 3, 2},
    {TIE, "missed-mark", "TRACE_REMOVE", "reported no visit after that", BREAKS_UNREPORTED, 3, 2},
    {TIE, "missed-mark", "TRACE_VISIT", "the number 0", NEVER_MARKS_ZERO, 4, 3},
    {TWICE, "missed-mark", "TRACE_MARK", "more than once", MARKS_ONE_CELL, 1, 1},
    {TIE, "wrong-mark", "TRACE_MARK", "marked 2 on board 1", MARKS_A_NEIGHBOUR, 1, 1},
    {TIE, "missed-mark", "TRACE_TEST", "never visited", STARTS_AT_ONE, 1, 1},
    {TIE, "missed-mark", "TRACE_REMOVE", "on turn 1, before it had won", REMOVES_TOO_SOON, 2, 2},
    {TIE, "missed-mark", "TRACE_FLAG", "flagged it on turn 1", FLAGS_TOO_SOON, 2, 1},
    {TIE, "missed-mark", "TRACE_SKIP", "had not won yet", SKIPS_FOR_NO_REASON, 1, 2},
    {TIE, "missed-win", "TRACE_TEST", "fills column 0", TESTS_ROWS_ONLY, 3, 2},
    {TIE, "late-win", "TRACE_TEST", "given to turn 4", TESTS_BEFORE_MARKING, 3, 1},
    {TIE, "missed-win", "TRACE_TEST", "no win was reported", IGNORES_THE_TEST, 3, 1},
    {DIAGONAL, "false-win", "TRACE_TEST", "diagonals do not count", COUNTS_A_DIAGONAL, 3, 1},
    {ZERO, "false-win", "TRACE_TEST", "is 0 taken for a mark", ZERO_IS_A_MARK, 2, 1},
    {TIE, "double-win", "TRACE_WIN_AT", "won on turn 3", WINS_AGAIN, 4, 1},
    {TIE, "wrong-score", "TRACE_WIN_AT", "39 x 3 = 117", FORGETS_THE_DRAW, 3, 1},
    {TIE, "wrong-answer", "PART_FIRST", "should be 117", SWAPS_THE_ANSWERS, 3, 1},
    {TIE, "wrong-answer", "PART_FIRST", "without giving one", FORGETS_TO_ANSWER, 5, 3},
    {TIE, "missed-win", "TRACE_TEST", "no further than turn 3", STOPS_TOO_SOON, 5, 3},
    {TIE, "cut-short", "TRACE_VISIT", "a board that the game does not have", REPORTS_A_WILD_BOARD,
     0, 0},
};

/* In these the reported step itself does the harm. In the others the cause is in unreported code.
 */
static bool is_to_blame(Way way) {
    return way == SWAPS_AND_MOVES_ON || way == SKIPS_IN_THE_TEST_LOOP ||
           way == BREAKS_IN_THE_TEST_LOOP || way == REMOVES_TOO_SOON || way == FLAGS_TOO_SOON;
}

static void each_mistake_is_named_with_its_line(void **state) {
    (void)state;
    for (int k = 0; k < COUNT(MISTAKES); k++) {
        Game game = game_from_text(MISTAKES[k].game);
        Text code;
        Fault fault = judge(&game, record_stranger(MISTAKES[k].way, &game), &code);
        assert_contains(fault.story.chars, MISTAKES[k].words);
        assert_string_equal(fault_kind_name(fault.kind), MISTAKES[k].kind);
        assert_contains(code.chars, MISTAKES[k].code);
        assert_int_equal(fault.blamed, is_to_blame(MISTAKES[k].way));
        assert_int_equal(fault.turn, MISTAKES[k].turn);
        assert_int_equal(fault.board, MISTAKES[k].board);
        game_free(&game);
    }
}

static void each_pitfall_is_explained(void **state) {
    (void)state;
    static const char *const cases[][6] = {
        {"classroom.txt", "skip-after-remove", "missed-mark", "TRACE_REMOVE",
         "so board 3 slid into slot 1 while i moved on to 2.",
         "Part 1 is still right at 84, and part 2 is 32 instead of 29."},
        {"classroom.txt", "stray-break", "missed-mark", "TRACE_BREAK",
         "On turn 4, board 3 should have marked the number 3", "part 2 is 323 instead of 29"},
        {"classroom.txt", "no-reset", "old-state", "TRACE_MARK",
         "Pass 2 should start with empty boards", "the answers hide the fault."},
        {"classroom.txt", "shallow-copy", "old-state", "TRACE_MARK", "no reset has wiped it",
         "Part 1 is 450 instead of 84"},
        {"nobody-wins.txt", "endless-loop", "never-ends", "TRACE_DRAW",
         "asked for another draw after the last one", "Part 1 is never answered"},
        {"nobody-wins.txt", "no-reset", "old-state", "TRACE_MARK", "Pass 2",
         "rightly finds no winner"},
    };
    for (int k = 0; k < COUNT(cases); k++) {
        Game game = sample_game(cases[k][0]);
        Text code;
        Fault fault = judge(&game, record_solver(cases[k][1], &game), &code);
        assert_string_equal(fault_kind_name(fault.kind), cases[k][2]);
        assert_contains(code.chars, cases[k][3]);
        assert_contains(fault.story.chars, cases[k][4]);
        assert_contains(fault.effect.chars, cases[k][5]);
        game_free(&game);
    }
}

static void a_pitfall_that_does_no_harm_is_clean(void **state) {
    (void)state;
    Game game = game_from_text(DIAGONAL);
    Text code;
    assert_int_equal(judge(&game, record_solver("skip-after-remove", &game), &code).kind,
                     FAULT_NONE);
    assert_int_equal(judge(&game, record_solver("endless-loop", &game), &code).kind, FAULT_NONE);
    assert_contains(judge(&game, record_solver("closed-form", &game), &code).story.chars,
                    "judged on those alone");
    game_free(&game);
}

static void the_fault_that_made_the_answer_is_found(void **state) {
    (void)state;
    Game game = sample_game("full-size.txt");
    Recording run = record_solver("skip-after-remove", &game);
    Findings findings;
    referee_find_all(&game, &run, &findings);
    assert_int_equal(findings.count, 21);
    assert_int_equal(findings.lost_count, 21);
    const Fault *maker = &findings.faults[findings.produced_by];
    assert_int_equal(maker->board, 76);
    assert_int_equal(maker->turn, 86);
    assert_contains(findings.faults[0].effect.chars, "9270 is the score of board 76");
    assert_false(findings_mark_is_lost(&findings, maker->step - 1, 76, maker->cell));
    assert_true(findings_mark_is_lost(&findings, run.count, 76, maker->cell));
    assert_ptr_equal(findings_at(&findings, maker->step), maker);
    findings_free(&findings);
    recording_free(&run);
    game_free(&game);
}

/* Whatever the game, a fault of these pitfalls is on the one line that makes them wrong. */
static void a_pitfall_is_blamed_on_no_other_line(void **state) {
    (void)state;
    static const char *const pitfalls[][2] = {{"skip-after-remove", "TRACE_REMOVE"},
                                              {"stray-break", "TRACE_BREAK"}};
    int blamed = 0;
    for (int seed = 1; seed <= 1000; seed++) {
        Game game = awkward_game(seed);
        Recording run = record_solver(pitfalls[seed % 2][0], &game);
        Findings findings;
        referee_find_all(&game, &run, &findings);
        for (int k = 0; k < findings.count; k++) {
            SourceLine line = recording_line(&run, findings.faults[k].line);
            Text code;
            text_set(&code, "%.*s", line.length, line.text);
            if (findings.faults[k].blamed) {
                assert_contains(code.chars, pitfalls[seed % 2][1]);
                blamed++;
            }
        }
        findings_free(&findings);
        recording_free(&run);
        game_free(&game);
    }
    assert_true(blamed > 200);
}

/* Events by hand: kind, pass, turn, board, place, value. Each stands on the line of its step. */
typedef int Row[6];

static Fault judge_rows(const char *text, const Row *rows) {
    Game game = game_from_text(text);
    Recording run;
    recording_init(&run, &(Author){"rows", "rows.c", "", false});
    for (; (*rows)[0] != 0; rows++) {
        const int *row = *rows;
        Event event = {.kind = (uint8_t)row[0],
                       .place = (int16_t)row[4],
                       .line = run.count + 1,
                       .pass = row[1],
                       .turn = row[2],
                       .board = row[3],
                       .index = NO_INDEX,
                       .value = row[5]};
        assert_null(event_flaw(&event, &game));
        assert_true(recording_add(&run, &event));
    }
    Text code;
    Fault fault = judge(&game, run, &code);
    game_free(&game);
    return fault;
}

#define STORY(game, ...) judge_rows(game, (const Row[]){__VA_ARGS__, {0}}).story.chars
#define EFFECT(game, ...) judge_rows(game, (const Row[]){__VA_ARGS__, {0}}).effect.chars
#define PASS(n, goal) \
    { EVENT_PASS, n, 0, 0, -1, goal }
#define DRAW(n, turn) \
    { EVENT_DRAW, n, turn, 0, -1, turn }
#define MARK(n, turn) \
    { EVENT_MARK, n, turn, 1, (turn)-1, 0 }
#define WIN(n) \
    { EVENT_WIN, n, 2, 1, -1, 14 }
#define PLAY(n) DRAW(n, 1), MARK(n, 1), DRAW(n, 2), MARK(n, 2)

static void rare_faults_have_words_too(void **state) {
    (void)state;
    const char *one = "1,2,3\n\n1 2\n3 4\n";
    const char *tie = "1,2\n\n1 2\n3 4\n\n2 1\n5 6\n";
    const char *nobody = "1\n\n1 2\n3 4\n";
    assert_contains(STORY(one, {0}), "The run ends without giving one.");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), MARK(1, 1), DRAW(1, 1)),
                    "latest draw was that of turn 0");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), {EVENT_MARK, 1, 0, 1, 0, 0}, DRAW(1, 1)),
                    "Before the first draw");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), {EVENT_CARRIED, 1, 0, 1, 3, 0}),
                    "no step was reported to make it");
    assert_contains(STORY(one, PASS(1, GOAL_FIRST), PLAY(1), WIN(1), {EVENT_RESET, 1, 2, 1, -1, 0},
                          PASS(2, GOAL_LAST), {EVENT_CARRIED, 2, 0, 1, 1, 0}),
                    "The reset at line 7 left it there.");
    assert_contains(STORY(one, PASS(1, GOAL_FIRST), PLAY(1), WIN(1), PASS(2, GOAL_LAST), DRAW(2, 1),
                          {EVENT_WIN, 2, 1, 1, -1, 7}),
                    "are its marks still there?");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), PLAY(1)), "Its last report on this turn");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), PLAY(1), {EVENT_TEST, 1, 2, 1, 3, 0}),
                    "found column 1 not full");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), {EVENT_SKIP, 1, 0, 1, -1, 0}),
                    "Line 2 passed it over");
    assert_contains(STORY(one, PASS(1, GOAL_ALL)), "Its last step is at line 1");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), {EVENT_HALT, 1, 0, 0, -1, HALT_TIME}),
                    "time was up");
    assert_contains(STORY(one, PASS(1, GOAL_ALL), {EVENT_HALT, 1, 0, 0, -1, HALT_EVENTS}),
                    "limit of events, at line 2. Look for a loop that never moves on.");
    assert_contains(STORY(one, PASS(1, GOAL_FIRST), WIN(1), {EVENT_ANSWER, 1, 0, 0, 1, 0}),
                    "answered that no board won");
    assert_contains(EFFECT(one, PASS(1, GOAL_FIRST), WIN(1), {EVENT_ANSWER, 1, 0, 0, 1, 0}),
                    "finds no winner instead of 14");
    assert_contains(STORY(tie, PASS(1, GOAL_FIRST), WIN(1), {EVENT_ANSWER, 1, 2, 2, 1, 22}),
                    "rank by their place in the file");
    assert_contains(STORY(nobody, {EVENT_ANSWER, 0, 1, 1, 2, 9}), "should have no answer");
    assert_contains(EFFECT(nobody, {EVENT_ANSWER, 0, 1, 1, 2, 9}), "is 9 though no board wins");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_right_run_is_accused),
        cmocka_unit_test(no_wrong_answer_gets_by),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(each_pitfall_is_explained),
        cmocka_unit_test(a_pitfall_that_does_no_harm_is_clean),
        cmocka_unit_test(the_fault_that_made_the_answer_is_found),
        cmocka_unit_test(a_pitfall_is_blamed_on_no_other_line),
        cmocka_unit_test(rare_faults_have_words_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
