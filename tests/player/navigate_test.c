/* Where moves lead, and how two runs are kept side by side. */
#include "player/navigate.h"

#include "game/rules.h"
#include "player/beside.h"
#include "player/line_steps.h"
#include "player/passes.h"
#include "support/testing.h"

static void moves_find_turns_marks_and_wins(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    Recording run = record_solver("index-removal", &game);
    int step = 0;
    for (int turn = 1; turn <= 7; turn++) {
        int before = step;
        step = navigate(&run, step, BY_TURN, FORWARD, 0);
        assert_int_equal(run.events[step - 1].kind, EVENT_DRAW);
        assert_int_equal(run.events[step - 1].turn, turn);
        assert_int_equal(navigate(&run, step, BY_TURN, BACKWARD, 0), before);
    }
    assert_int_equal(navigate(&run, step, BY_TURN, FORWARD, 0), run.count);
    assert_int_equal(navigate(&run, run.count, BY_STEP, FORWARD, 0), run.count);
    assert_int_equal(navigate(&run, 5, BY_STEP, BACKWARD, 0), 4);
    assert_int_equal(run.events[navigate(&run, 0, BY_WIN, FORWARD, 0) - 1].value, 84);
    step = navigate(&run, 0, BY_WIN, FORWARD, 3);
    assert_int_equal(run.events[step - 1].value, 29);
    assert_int_equal(navigate(&run, step, BY_WIN, FORWARD, 0), step);
    assert_int_equal(run.events[navigate(&run, 0, BY_MARK, FORWARD, 0) - 1].board, 2);
    assert_int_equal(run.events[navigate(&run, 0, BY_MARK, FORWARD, 1) - 1].turn, 2);
    assert_int_equal(run.events[navigate(&run, 0, BY_STEP, FORWARD, 4) - 1].board, 4);
    assert_int_equal(navigate(&run, 3, BY_MARK, BACKWARD, 0), 3);
    recording_free(&run);
    game_free(&game);
}

static int walk_to_line(const Recording *run, int line, int step, Direction direction) {
    for (step += direction; step >= 1 && step <= run->count; step += direction) {
        if (run->events[step - 1].line == line) {
            return step;
        }
    }
    return 0;
}

static void the_lists_of_lines_agree_with_a_walk(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    Recording run = record_solver("flag", &game);
    LineSteps lines;
    line_steps_init(&lines, &run);
    for (int line = 1; line <= run.line_count; line++) {
        for (int step = 0; step <= run.count; step++) {
            assert_int_equal(line_steps_next(&lines, 0, line, step, FORWARD),
                             walk_to_line(&run, line, step, FORWARD));
            assert_int_equal(line_steps_next(&lines, 0, line, step, BACKWARD),
                             walk_to_line(&run, line, step, BACKWARD));
        }
        assert_int_equal(line_steps_next(&lines, 1, line, 0, FORWARD), 0);
    }
    line_steps_free(&lines);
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
            for (int cell = 0; cell < game_area(game); cell++) {
                if (states_differ_at(&now, &other, board, cell)) {
                    parting = now.turn;
                }
            }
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
    assert_int_equal(walk_beside(&game, "for-loop", "closed-form"), 0);
    assert_int_equal(walk_beside(&game, "skip-after-remove", "index-removal"), 4);
    assert_int_equal(walk_beside(&game, "index-removal", "stray-break"), 4);
    assert_int_equal(walk_beside(&game, "no-reset", "flag"), 1); /* Of pass 2. */
    game_free(&game);
}

/* The turn on which the first run parts from the second, or 0 if it never does. */
static int parting_turn(const Game *game, const Recording *run, const char *other_name) {
    Recording other = record_solver(other_name, game);
    int step = parting_step(game, run, &other);
    recording_free(&other);
    return step == run->count ? 0 : run->events[step - 1].turn;
}

static void only_a_pitfall_parts_from_a_version(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    for (int a = 0; SOLVERS[a] && !SOLVERS[a]->author.is_pitfall; a++) {
        Recording run = record_solver(SOLVERS[a]->author.solver, &game);
        for (int b = 0; SOLVERS[b] && !SOLVERS[b]->author.is_pitfall; b++) {
            assert_int_equal(parting_turn(&game, &run, SOLVERS[b]->author.solver), 0);
        }
        recording_free(&run);
    }
    Recording run = record_solver("index-removal", &game);
    assert_int_equal(parting_turn(&game, &run, "stray-break"), 4);
    recording_free(&run);
    run = record_solver("no-reset", &game);
    assert_int_equal(parting_turn(&game, &run, "flag"), 1);
    recording_free(&run);
    game_free(&game);
}

/* Plays a pass for each board, to its win. The marks of turn `lost` are left out on board 2. */
static Recording play_board_by_board(const Game *game, int lost) {
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    Recording run;
    recording_init(&run, &(Author){"by-board", "by_board.c", "", false});
    for (int b = 1; b <= game->board_count; b++) {
        const int *cells = game_board(game, b - 1);
        recording_add(&run, &(Event){EVENT_PASS, .pass = b, .value = GOAL_ALL});
        int last = rules_winning_turn(&table, cells, game->side);
        for (int turn = 1; turn <= last; turn++) {
            recording_add(&run, &(Event){EVENT_DRAW, .pass = b, .turn = turn});
            for (int cell = 0; cell < game_area(game); cell++) {
                if (cells[cell] == game->draws[turn - 1] && (b != 2 || turn != lost)) {
                    recording_add(&run, &(Event){EVENT_MARK, .place = (int16_t)cell, .pass = b,
                                                 .turn = turn, .board = b});
                }
            }
        }
        recording_add(&run, &(Event){EVENT_WIN, .pass = b, .turn = last, .board = b});
    }
    timetable_free(&table);
    return run;
}

static void a_pass_for_each_board_is_compared_on_that_board(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    Recording run = play_board_by_board(&game, 0);
    assert_int_equal(parting_turn(&game, &run, "for-loop"), 0);
    assert_int_equal(parting_step(&game, &run, &run), run.count);
    recording_free(&run);
    run = play_board_by_board(&game, 2);
    assert_int_equal(parting_turn(&game, &run, "for-loop"), 2);
    recording_free(&run);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_find_turns_marks_and_wins),
        cmocka_unit_test(the_lists_of_lines_agree_with_a_walk),
        cmocka_unit_test(two_runs_keep_the_same_turn),
        cmocka_unit_test(only_a_pitfall_parts_from_a_version),
        cmocka_unit_test(a_pass_for_each_board_is_compared_on_that_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
