/* The sentence and the facts of each kind of step. */
#include <string.h>

#include "replay/facts.h"
#include "replay/narrate.h"
#include "support/testing.h"

/* Fails unless some step of a run is told with these words, followed by its facts. */
static void assert_told(const char *sample, const char *solver, const char *words) {
    Game game = sample_game(sample);
    Recording run = record_solver(solver, &game);
    State now;
    state_init(&now, &game, &run);
    bool found = false;
    for (int step = 0; step <= run.count && !found; step++) {
        Text text;
        Text answers;
        StepFact facts[MAX_STEP_FACTS];
        state_seek(&now, step);
        narrate_step(&now, &text);
        for (int k = 0, count = step_facts(&now, facts); k < count; k++) {
            text_add(&text, " %s %s;", facts[k].label, facts[k].value);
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
        {"for-loop", "Turn 1: the number 6 is drawn. drawn 6; boards listed 4;"},
        {"for-loop", "Board 2 marks 6, in row 0, column 1. drawn 6; loop at 1; boards listed 4; "
                     "cell 1; in row 0; in column 1;"},
        {"for-loop",
         "Board 2 is tested: row 0 is not full. drawn 6; loop at 1; boards listed 4; cell 1;"},
        {"for-loop", "Board 2 is tested: column 1 is full."},
        {"for-loop", "Board 2 has won already, and is passed over."},
        {"for-loop", "The answer to part 2 is 29: board 3, on turn 7."},
        {"for-loop", "Part 1: 84 (board 2, turn 4). Part 2: no answer."},
        {"index-removal", "The loop visits board 3, with i = 1."},
        {"index-removal", "Board 1 is tested: no row or column is full."},
        {"index-removal", "Board 2 wins on turn 4, and scores 28 x 3 = 84. drawn 3; loop at 1; "
                          "boards listed 4; along column 1; scores 84;"},
        {"index-removal", "Board 2 is removed from slot 1, and board 3 slides into it."},
        {"index-removal", "Board 3 is removed from slot 0, and the list is empty."},
        {"index-removal", "i steps back to -1, so that the loop comes to slot 0 again."},
        {"flag", "The solver breaks out of the loop"},
        {"flag", "Board 4 is reset"},
        {"flag", "Board 2 is flagged as a winner."},
        {"no-reset", "Board 1 starts with 18 marked, in row 1, column 1."},
        {"bitmask",
         "column 1 is full. drawn 3; along column 1; marks as bits 0x0b2; masked by 0x092;"},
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
        {{EVENT_INDEX, .index = 3}, "The index is set to 3."},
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_step_is_told),
        cmocka_unit_test(other_solvers_steps_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
