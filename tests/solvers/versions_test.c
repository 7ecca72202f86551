/* The correct versions all find the oracle's winners, and every event points at its own line. */
#include <string.h>

#include "game/generate.h"
#include "support/oracle.h"
#include "support/testing.h"

static bool hear(void *context, const Event *event) {
    (void)context;
    (void)event;
    return true;
}

static void assert_solves(const Solver *solver, const Game *game, const Listener *listener) {
    Outcome outcome;
    run_solver(solver->solve, game, listener, &outcome);
    assert_int_equal(outcome.halt, HALT_NONE);
    int count = outcome.winner_count;
    assert_ranking(game, outcome.winners, count);
    assert_same_winner(outcome.first, count ? outcome.winners[0] : (Winner){0});
    assert_same_winner(outcome.last, count ? outcome.winners[count - 1] : (Winner){0});
    outcome_free(&outcome);
}

static void assert_all_solve(Game game) {
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        if (!(*solver)->author.is_pitfall &&
            (game.side <= 8 || *solver != solver_find("bitmask"))) {
            assert_solves(*solver, &game, NULL);
            assert_solves(*solver, &game, &(Listener){.on_event = hear});
        }
    }
    game_free(&game);
}

static void all_versions_agree_on_awkward_games(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        assert_all_solve(awkward_game(seed));
    }
}

static void all_versions_agree_on_every_size(void **state) {
    (void)state;
    const int sides[] = {2, 3, 4, 5, 6, 7, 8, 9, 15, 32};
    for (int i = 0; i < COUNT(sides); i++) {
        Game game;
        game_generate(&game, (uint64_t)i, sides[i] <= 8 ? 40 : 2, sides[i]);
        assert_all_solve(game);
    }
    assert_all_solve(sample_game("full-size.txt"));
    assert_all_solve(game_from_text("1,999999,2\n\n1 999999\n999998 999997"));
}

/* What the source line of an event must hold. */
static const char *macro_of(const Event *event, int side) {
    static const char *const macros[EVENT_KINDS] = {
        [EVENT_PASS] = "TRACE_PASS(",   [EVENT_CARRIED] = "TRACE_CARRIED(",
        [EVENT_RESET] = "TRACE_RESET(", [EVENT_DRAW] = "TRACE_DRAW(",
        [EVENT_VISIT] = "TRACE_VISIT(", [EVENT_SKIP] = "TRACE_SKIP(",
        [EVENT_MARK] = "TRACE_MARK(",   [EVENT_TEST] = "TRACE_TEST(",
        [EVENT_WIN] = "TRACE_WIN",      [EVENT_REMOVE] = "TRACE_REMOVE(",
        [EVENT_INDEX] = "TRACE_INDEX(", [EVENT_FLAG] = "TRACE_FLAG(",
        [EVENT_BREAK] = "TRACE_BREAK(", [EVENT_ANSWER] = "TRACE_ANSWER(",
        [EVENT_HALT] = "TRACE_DRAW(",   [EVENT_PEEK] = "TRACE_PEEK(",
    };
    if (event->has_bits) {
        return event->kind == EVENT_MARK ? "TRACE_BIT(" : "TRACE_MASK(";
    }
    if ((event->kind == EVENT_TEST || event->kind == EVENT_TIME) && event->place != NO_PLACE) {
        return event->place < side ? "TRACE_ROW" : "TRACE_COLUMN";
    }
    return macros[event->kind];
}

static void every_event_points_at_the_line_that_made_it(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Game game = awkward_game(seed);
        for (const Solver *const *solver = SOLVERS; *solver; solver++) {
            Recording run = record_solver((*solver)->author.solver, &game);
            for (const Event *event = run.events; event < run.events + run.count; event++) {
                SourceLine line = recording_line(&run, event->line);
                Text code;
                text_set(&code, "%.*s", line.length, line.text);
                assert_contains(code.chars, macro_of(event, game.side));
            }
            recording_free(&run);
        }
        game_free(&game);
    }
}

/* Compilers differ on which line of a longer call __LINE__ names, and a replay shows only one. */
static void every_report_stands_on_one_line(void **state) {
    (void)state;
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        for (const char *at = (*solver)->author.source; (at = strstr(at, "TRACE_"));) {
            int depth = 0;
            do {
                at += strcspn(at, "()\n");
                if (*at == '\n') {
                    fail_msg("%s breaks a report before%.60s", (*solver)->author.file, at);
                }
                depth += *at++ == '(' ? 1 : -1;
            } while (depth > 0);
        }
    }
}

static void assert_not_recorded(const char *name, const Game *game, int limit, const char *why) {
    Recording recording;
    Text error;
    assert_false(solver_record(solver_find(name), game, limit, &recording, &error));
    assert_string_equal(error.chars, why);
    recording_free(&recording);
}

static void a_run_that_cannot_be_had_says_why(void **state) {
    (void)state;
    assert_null(solver_find("flags"));
    Game game;
    game_generate(&game, 1, 1, 9);
    assert_not_recorded("bitmask", &game, 0,
                        "bitmask does not play this game: a word of 64 bits holds a board of at "
                        "most 8x8; for-loop and flag play any size");
    assert_not_recorded("flag", &game, 10,
                        "flag takes more than 10 events on this game; --max-events N allows more");
    Text error;
    assert_false(solver_played(solver_find("flag"), &(Outcome){.halt = HALT_STOPPED}, &error));
    assert_string_equal(error.chars, "flag was interrupted");
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_versions_agree_on_awkward_games),
        cmocka_unit_test(all_versions_agree_on_every_size),
        cmocka_unit_test(every_event_points_at_the_line_that_made_it),
        cmocka_unit_test(every_report_stands_on_one_line),
        cmocka_unit_test(a_run_that_cannot_be_had_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
