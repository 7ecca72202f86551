/* What leads a viewer through a run: the sentences, the moves and the questions. */
#include <string.h>

#include "player/navigate.h"
#include "player/predict.h"
#include "replay/narrate.h"
#include "support/testing.h"

/* Fails unless some step of a run is told with these words, followed by its variables. */
static void assert_told(const char *sample, const char *solver, const char *words) {
    Game game = sample_game(sample);
    Recording run = record_solver(solver, &game);
    State now;
    state_init(&now, &game, &run);
    bool found = false;
    for (int step = 0; step <= run.count && !found; step++) {
        Text text;
        Text answers;
        Variable variables[MAX_VARIABLES];
        state_seek(&now, step);
        narrate_step(&now, &text);
        for (int k = 0, count = narrate_variables(&now, variables); k < count; k++) {
            text_add(&text, " %s=%s", variables[k].name, variables[k].value);
        }
        narrate_answers(&now, &answers);
        found = strstr(text.chars, words) || strcmp(answers.chars, words) == 0;
    }
    if (!found) {
        fail_msg("%s never says: %s", solver, words);
    }
    state_free(&now);
    recording_free(&run);
    game_free(&game);
}

static void every_kind_of_step_is_told(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"for-loop", "Nothing has happened yet: 4 boards of 3x3, and 20 draws to come."},
        {"for-loop", "Pass 1 starts, to find every winner."},
        {"for-loop", "Turn 1: the number 6 is drawn. number=6 count=4"},
        {"for-loop",
         "Board 2 marks 6, in row 0, column 1. number=6 i=1 count=4 cell=1 row=0 column=1"},
        {"for-loop", "Board 2 is tested: row 0 is not full. number=6 i=1 count=4 cell=1"},
        {"for-loop", "Board 2 is tested: column 1 is full."},
        {"for-loop", "Board 2 has won already, and is passed over."},
        {"for-loop", "The answer to part 2 is 29: board 3, on turn 7."},
        {"for-loop", "Part 1: 84 (board 2, turn 4). Part 2: no answer."},
        {"index-removal", "The loop visits board 3, with i = 1."},
        {"index-removal", "Board 1 is tested: no row or column is full."},
        {"index-removal",
         "Board 2 wins on turn 4, and scores 28 x 3 = 84. number=3 i=1 count=4 column=1 score=84"},
        {"index-removal", "Board 2 is removed from slot 1, and board 3 slides into it."},
        {"index-removal", "Board 3 is removed from slot 0, and the list is empty."},
        {"index-removal", "i steps back to -1, so that the loop comes to slot 0 again."},
        {"flag", "The solver breaks out of the loop"},
        {"flag", "Board 4 is reset"},
        {"flag", "Board 2 is flagged as a winner."},
        {"no-reset", "Board 1 starts with 18 marked, in row 1, column 1."},
        {"bitmask", "column 1 is full. number=3 column=1 word=0x0b2 mask=0x092"},
        {"closed-form", "The draw of turn 2 is looked up: 8."},
        {"closed-form", "On board 1, row 1 fills up on turn 6."},
    };
    for (int k = 0; k < COUNT(cases); k++) {
        assert_told("classroom.txt", cases[k][0], cases[k][1]);
    }
    assert_told("nobody-wins.txt", "closed-form", "On board 1, row 0 never fills up.");
    assert_told("nobody-wins.txt", "closed-form", "Board 1 is passed over.");
    assert_told("nobody-wins.txt", "flag", "Part 2 has no answer: no board won.");
    assert_told("nobody-wins.txt", "flag", "Part 1: no board won. Part 2: no board won.");
    assert_told("nobody-wins.txt", "endless-loop", "halted: it asked for another draw");
}

/* Steps that only a learner's solver makes. Each follows a pass, a draw and a win of board 1. */
static void other_solvers_steps_are_told(void **state) {
    (void)state;
    static const struct {
        Event event;
        const char *words;
    } cases[] = {
        {{EVENT_WIN, .board = 1, .turn = 1, .value = 7},
         "Board 1 wins again on turn 1, and scores 7."},
        {{EVENT_WIN, .board = 2, .value = 7}, "Board 2 wins on turn 0, and scores 7."},
        {{EVENT_REMOVE, .board = 1, .value = 1}, "board 4 moves from the end into it."},
        {{EVENT_REMOVE, .board = 1, .index = NO_INDEX, .value = 1}, "Board 1 is removed."},
        {{EVENT_INDEX, .index = 3}, "i is set to 3."},
        {{EVENT_FLAG, .board = 1}, "no longer flagged"},
        {{EVENT_VISIT, .board = 1, .index = NO_INDEX}, "The loop visits board 1."},
        {{EVENT_TEST, .board = 1, .place = NO_PLACE, .value = 1}, "a row or column is full."},
        {{EVENT_TEST, true, NO_PLACE, .board = 1}, "no row or column, is not full."},
        {{EVENT_TEST, true, NO_PLACE, .board = 1, .value = 1}, "no row or column, is full."},
        {{EVENT_HALT, .value = HALT_CRASH}, "it crashed: it divided by zero."},
    };
    Game game = sample_game("classroom.txt");
    for (int k = 0; k < COUNT(cases); k++) {
        Event events[] = {{EVENT_PASS, .value = GOAL_ALL},
                          {EVENT_DRAW, .turn = 1},
                          {EVENT_WIN, .board = 1, .turn = 1},
                          cases[k].event};
        Recording run = {.events = events, .count = COUNT(events), .note = "it divided by zero"};
        State now;
        Text sentence;
        state_init(&now, &game, &run);
        state_seek(&now, run.count);
        narrate_step(&now, &sentence);
        assert_contains(sentence.chars, cases[k].words);
        state_free(&now);
    }
    game_free(&game);
}

static void moves_find_turns_marks_and_wins(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    Recording run = record_solver("index-removal", &game);
    int step = 0;
    for (int turn = 1; turn <= 7; turn++) {
        int before = step;
        step = navigate(&run, step, BY_TURN, true, 0);
        assert_int_equal(run.events[step - 1].kind, EVENT_DRAW);
        assert_int_equal(run.events[step - 1].turn, turn);
        assert_int_equal(navigate(&run, step, BY_TURN, false, 0), before);
    }
    assert_int_equal(navigate(&run, step, BY_TURN, true, 0), run.count);
    assert_int_equal(navigate(&run, run.count, BY_STEP, true, 0), run.count);
    assert_int_equal(navigate(&run, 5, BY_STEP, false, 0), 4);
    assert_int_equal(run.events[navigate(&run, 0, BY_WIN, true, 0) - 1].value, 84);
    step = navigate(&run, 0, BY_WIN, true, 3);
    assert_int_equal(run.events[step - 1].value, 29);
    assert_int_equal(navigate(&run, step, BY_WIN, true, 0), step);
    assert_int_equal(run.events[navigate(&run, 0, BY_MARK, true, 0) - 1].board, 2);
    assert_int_equal(run.events[navigate(&run, 0, BY_MARK, true, 1) - 1].turn, 2);
    assert_int_equal(run.events[navigate(&run, 0, BY_STEP, true, 4) - 1].board, 4);
    assert_int_equal(navigate(&run, 3, BY_MARK, false, 0), 3);
    recording_free(&run);
    game_free(&game);
}

/* Walks one run with another beside it. Returns the first turn on which a board differs. */
static int walk_beside(const Game *game, const char *name, const char *other_name) {
    Recording run = record_solver(name, game);
    Recording other_run = record_solver(other_name, game);
    State now;
    State other;
    state_init(&now, game, &run);
    state_init(&other, game, &other_run);
    int parting = 0;
    for (int step = 0; step <= run.count; step++) {
        state_seek(&now, step);
        state_seek(&other, navigate_beside(&now, &other_run));
        bool both_play = step < run.count && now.turn <= other_run.events[other_run.count - 3].turn;
        assert_true(other.turn == now.turn || !both_play);
        for (int board = 1; board <= game->board_count && parting == 0; board++) {
            parting = states_differ_on(&now, &other, board) ? now.turn : 0;
        }
    }
    assert_int_equal(other.step, other_run.count);
    state_free(&now);
    state_free(&other);
    recording_free(&run);
    recording_free(&other_run);
    return parting;
}

static void two_runs_keep_the_same_turn(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    assert_int_equal(walk_beside(&game, "for-loop", "for-loop"), 0);
    assert_int_equal(walk_beside(&game, "flag", "flag"), 0);
    assert_int_equal(walk_beside(&game, "for-loop", "index-removal"), 0);
    assert_int_equal(walk_beside(&game, "index-removal", "bitmask"), 0);
    assert_int_equal(walk_beside(&game, "bitmask", "index-removal"), 0);
    assert_int_equal(walk_beside(&game, "index-removal", "flag"), 0);
    assert_int_equal(walk_beside(&game, "skip-after-remove", "index-removal"), 4);
    assert_int_equal(walk_beside(&game, "index-removal", "stray-break"), 4);
    assert_int_equal(walk_beside(&game, "no-reset", "flag"), 1); /* Of pass 2. */
    game_free(&game);
}

static void assert_asked(const char *solver, const char *words) {
    Game game = sample_game("classroom.txt");
    Recording run = record_solver(solver, &game);
    Text all = {0};
    for (int step = 0; (step = predict_stop(&run, step, run.count)) < run.count;) {
        Question question;
        assert_true(predict_question(&run, step, &question));
        text_add(&all, "%s %s\n", question.question.chars, question.answer.chars);
    }
    assert_contains(all.chars, words);
    assert_false(predict_question(&run, 0, NULL));
    assert_false(predict_question(&run, run.count, NULL));
    recording_free(&run);
    game_free(&game);
}

static void questions_are_answered_by_the_trace(void **state) {
    (void)state;
    assert_asked("index-removal",
                 "84.\nWhich board is visited next on this turn? Board 3, in slot 1.");
    assert_asked("skip-after-remove",
                 "84.\nWhich board is visited next on this turn? Board 4, in slot 2.");
    assert_asked("stray-break", "None: a break ends the loop.");
    assert_asked("index-removal", "None: the turn is over.");
    assert_asked("for-loop", "Does board 2 win now? Yes, with a score of 84.");
    assert_asked("for-loop", "win now? No, not yet.");
    assert_asked("bitmask", "Does board 2 win now? Yes, with a score of 84.");
    assert_asked("flag", "Are the boards empty as pass 2 starts? Yes");
    assert_asked("no-reset", "No: they still hold 11 marks.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_step_is_told),
        cmocka_unit_test(other_solvers_steps_are_told),
        cmocka_unit_test(moves_find_turns_marks_and_wins),
        cmocka_unit_test(two_runs_keep_the_same_turn),
        cmocka_unit_test(questions_are_answered_by_the_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
