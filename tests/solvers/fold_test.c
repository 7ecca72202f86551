/* A trace tells the truth: the state that its events fold to is the one that the solver acts on.
 * Every score that a solver reports must follow from the folded marks, right or wrong. */
#include "game/rules.h"
#include "replay/state.h"
#include "support/oracle.h"

static long long folded_unmarked_sum(const State *state, int board) {
    const int *cells = game_board(state->game, board - 1);
    long long sum = 0;
    for (int cell = 0; cell < game_area(state->game); cell++) {
        if (state_marks(state, board)[cell] == UNMARKED) {
            sum += cells[cell];
        }
    }
    return sum;
}

static bool has_full_lane(const State *state, int board) {
    for (int lane = 0; lane < 2 * state->game->side; lane++) {
        if (state_lane_is_full(state, board, lane)) {
            return true;
        }
    }
    return false;
}

static void assert_step_fits_state(const State *state, bool removes) {
    const Event *event = state->event;
    if (event->kind == EVENT_WIN) {
        Winner winner = event_winner(event, state->game);
        assert_true(has_full_lane(state, winner.board));
        assert_int_equal(winner.score, folded_unmarked_sum(state, winner.board) * winner.number);
    }
    if (event->kind == EVENT_TEST && event->place != NO_PLACE) {
        assert_int_equal(event->value, state_lane_is_full(state, event->board, event->place));
    }
    if (event->kind == EVENT_TEST && event->place == NO_PLACE) {
        assert_int_equal(event->value, has_full_lane(state, event->board));
    }
    if (event->kind == EVENT_VISIT && removes) {
        assert_int_equal(state->slots[event->index], event->board);
    }
    if (event->has_bits) {
        assert_int_equal(event->word, state_word(state, event->board));
    }
}

static bool has_event(const Recording *recording, EventKind kind) {
    for (int k = 0; k < recording->count; k++) {
        if (recording->events[k].kind == kind) {
            return true;
        }
    }
    return false;
}

static void assert_folds_truly(const Solver *solver, const Game *game) {
    Recording recording = record_solver(solver->author.solver, game);
    bool plays_turns = has_event(&recording, EVENT_DRAW);
    bool removes = has_event(&recording, EVENT_REMOVE);
    State state;
    state_init(&state, game, &recording);
    for (int step = 1; step <= recording.count; step++) {
        state_seek(&state, step);
        if (plays_turns) {
            assert_step_fits_state(&state, removes);
        }
    }

    Outcome outcome;
    run_solver(solver->solve, game, NULL, &outcome);
    assert_same_winner(state_answer(&state, PART_FIRST), outcome.first);
    assert_same_winner(state_answer(&state, PART_LAST), outcome.last);
    if (state.goal != GOAL_FIRST) {
        assert_int_equal(state.winner_count, outcome.winner_count);
        for (int i = 0; i < outcome.winner_count; i++) {
            assert_same_winner(state.winners[i], outcome.winners[i]);
        }
    }
    outcome_free(&outcome);
    state_free(&state);
    recording_free(&recording);
}

static void the_fold_of_a_trace_is_what_its_solver_acts_on(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Game game = awkward_game(seed);
        for (int i = 0; SOLVERS[i]; i++) {
            assert_folds_truly(SOLVERS[i], &game);
        }
        game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fold_of_a_trace_is_what_its_solver_acts_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
