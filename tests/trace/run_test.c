/* The runner and the macros of bingo.h, driven by small solvers written for the purpose. */
#include "support/oracle.h"
#include "support/testing.h"

static const Game GAME = {2, 3, (const int[]){5, 6, 7}, 2, (const int[]){5, 6, 1, 2, 3, 6, 4, 7},
                          8};

/* Writes an event as a line of the Text at `context`, without the fields that do not apply. */
static bool tell(void *context, const Event *event) {
    text_add(context, "%d.%d %s", event->pass, event->turn, event_kind_name(event->kind));
    if (event->board) {
        text_add(context, " board=%d", event->board);
    }
    if (event->index != NO_INDEX) {
        text_add(context, " i=%d", event->index);
    }
    if (event->place != NO_PLACE) {
        text_add(context, " place=%d", event->place);
    }
    if (event->value) {
        text_add(context, " value=%lld", event->value);
    }
    text_add(context, event->has_bits ? " word=%d mask=%d\n" : "\n", (int)event->word,
             (int)event->mask);
    return true;
}

/* Runs a solver with recording off and on, and fails unless it ends in the same way. */
static void assert_run(SolveFunction *solver, Halt halt, const char *events) {
    Text told = {0};
    Outcome quiet;
    Outcome heard;
    run_solver(solver, &GAME, NULL, &quiet);
    run_solver(solver, &GAME, &(Listener){.on_event = tell, .context = &told}, &heard);
    assert_string_equal(told.chars, events);
    assert_int_equal(heard.halt, halt);
    assert_int_equal(quiet.halt, halt);
    assert_int_equal(quiet.steps, 0);
    assert_same_winner(quiet.first, heard.first);
    assert_same_winner(quiet.last, heard.last);
    outcome_free(&quiet);
    outcome_free(&heard);
}

static void play_in_order(Run *run, const Game *game) {
    int acts = 0;
    int i = 0;
    TRACE_PASS(run, GOAL_FIRST);
    TRACE_CARRIED(run, 1, 3);
    assert_int_equal(TRACE_DRAW(run), game->draws[0]);
    assert_int_equal(TRACE_VISIT(run, i, 1), 1);
    assert_false(TRACE_SKIP(run, 1, acts++ > 0));
    assert_true(TRACE_SKIP(run, 1, acts++ > 0));
    TRACE_MARK(run, 1, 2, acts++);
    assert_true(TRACE_TEST(run, 1, 0.5));
    assert_false(TRACE_ROW(run, 1, 1, false));
    assert_true(TRACE_COLUMN(run, 1, 1, acts++));
    Winner winner = TRACE_WIN(run, 1, 99);
    TRACE_REMOVE(run, i, 1);
    TRACE_SWAP_OUT(run, i, 0);
    TRACE_INDEX(run, i, i--);
    TRACE_FLAG(run, 1, acts++);
    TRACE_BREAK(run, goto out);
    fail();
out:
    TRACE_RESET(run, 0, acts++);
    TRACE_ANSWER(run, PART_FIRST, winner);
    TRACE_ANSWER(run, PART_LAST, (Winner){0, 0, 0, 0});
    assert_same_winner(winner, (Winner){2, 1, 5, 99});
    assert_int_equal(acts, 6);
}

static void play_with_bits_and_times(Run *run, const Game *game) {
    uint64_t word = 1;
    TRACE_PASS(run, GOAL_ALL);
    assert_int_equal(TRACE_PEEK(run, 2), 7);
    TRACE_BIT(run, 0, 2, word |= 4);
    assert_true(TRACE_MASK(run, 0, word, 5, true));
    assert_false(TRACE_MASK(run, 0, word, 9, false)); /* A diagonal is no lane. */
    assert_int_equal(TRACE_ROW_AT(run, 0, 0, 1), 1);
    TRACE_COLUMN_AT(run, 0, 0, game->draw_count);
    TRACE_COLUMN_AT(run, 0, 1, -1);
    assert_same_winner(TRACE_WIN_AT(run, 0, 1, 18), (Winner){1, 2, 6, 18});
}

static void each_macro_acts_once_and_makes_its_event(void **state) {
    (void)state;
    assert_run(play_in_order, HALT_NONE,
               "1.0 pass value=1\n"
               "1.0 carried board=2 place=3\n"
               "1.1 draw value=5\n"
               "1.1 visit board=2 i=0\n"
               "1.1 skip board=2 i=0\n"
               "1.1 mark board=2 i=0 place=2\n"
               "1.1 test board=2 i=0 value=1\n"
               "1.1 test board=2 i=0 place=1\n"
               "1.1 test board=2 i=0 place=3 value=1\n"
               "1.1 win board=2 i=0 value=99\n"
               "1.1 remove board=2 i=0\n"
               "1.1 remove board=1 i=0 value=1\n"
               "1.1 index i=-1\n"
               "1.1 flag board=2 i=-1 value=1\n"
               "1.1 break i=-1\n"
               "1.1 reset board=1\n"
               "1.1 answer board=2 place=1 value=99\n"
               "1.0 answer place=2\n");
    assert_run(play_with_bits_and_times, HALT_NONE,
               "1.0 pass value=3\n"
               "1.3 peek value=7\n"
               "1.3 mark board=1 place=2 word=5 mask=4\n"
               "1.3 test board=1 place=2 value=1 word=5 mask=5\n"
               "1.3 test board=1 word=5 mask=9\n"
               "1.3 time board=1 place=0 value=2\n"
               "1.3 time board=1 place=2\n"
               "1.3 time board=1 place=3\n"
               "1.2 win board=1 value=18\n");
}

static void draw_for_ever(Run *run, const Game *game) {
    TRACE_PASS(run, GOAL_LAST);
    for (int t = 0;; t++) {
        run_alloc(run, 100, 1);
        assert_int_equal(draws_left(run), t < game->draw_count);
        TRACE_DRAW(run);
    }
}

static void give_up(Run *run, const Game *game) {
    assert_non_null(run_alloc(run, 0, sizeof *game));
    assert_non_null(run_alloc(run, 1, 0));
    run_refuse(run, "it is too hard");
}

static void a_solver_is_halted_with_recording_on_or_off(void **state) {
    (void)state;
    assert_run(draw_for_ever, HALT_DRAWS,
               "1.0 pass value=2\n1.1 draw value=5\n1.2 draw value=6\n1.3 draw value=7\n"
               "1.3 halt value=1\n");
    assert_run(give_up, HALT_REFUSED, "0.0 halt value=8\n");
}

/* Hears as many events or turns as the int at `context` says. */
static bool hear_turn(void *context, int turn) {
    (void)turn;
    return (*(int *)context)-- > 0;
}

static bool hear_event(void *context, const Event *event) {
    return hear_turn(context, event->turn);
}

static void assert_stopped(Listener listener, int patience, Halt halt, int steps) {
    Outcome outcome;
    listener.context = &patience;
    run_solver(draw_for_ever, &GAME, &listener, &outcome);
    assert_int_equal(outcome.halt, halt);
    assert_int_equal(outcome.steps, steps);
    outcome_free(&outcome);
}

static void a_listener_may_limit_or_stop_a_run(void **state) {
    (void)state;
    assert_stopped((Listener){.on_event = hear_event, .max_events = 4}, 9, HALT_DRAWS, 5);
    assert_stopped((Listener){.on_event = hear_event, .max_events = 3}, 9, HALT_EVENTS, 4);
    assert_stopped((Listener){.on_event = hear_event}, 2, HALT_STOPPED, 2);
    assert_stopped((Listener){.on_event = hear_event}, 4, HALT_STOPPED, 4); /* At the halt. */
    assert_stopped((Listener){.on_turn = hear_turn}, 1, HALT_STOPPED, 0);
}

/* Makes one impossible report, chosen by the game's first draw. */
static void report_nonsense(Run *run, const Game *game) {
    TRACE_PASS(run, GOAL_ALL);
    /* clang-format off */
    switch (game->draws[0]) {
    case 0: TRACE_VISIT(run, 0, -1); break;
    case 1: TRACE_WIN(run, INT_MAX, 0); break;
    case 2: TRACE_MARK(run, 0, 0x10000, 0); break; /* In 16 bits it would be cell 0. */
    case 3: TRACE_BIT(run, 0, -0x10000, 0); break;
    case 4: TRACE_BIT(run, 0, 64, 0); break;
    case 5: TRACE_ROW(run, 0, 2, true); break; /* As a lane it would be column 0. */
    case 6: TRACE_COLUMN(run, 0, -1, true); break;
    case 7: TRACE_PEEK(run, -1); break;
    case 8: TRACE_WIN_AT(run, 0, 1, 0); break;
    default: TRACE_ANSWER(run, (Part)3, (Winner){0});
    }
    /* clang-format on */
}

static void an_impossible_report_halts_the_run(void **state) {
    (void)state;
    const char *flaws[] = {"a board", "a board", "a cell", "a cell", "a cell",
                           "a row",   "a row",   "a draw", "a draw", "unknown part"};
    for (int i = 0; i < COUNT(flaws); i++) {
        Game game = game_of(2, &i, 1, GAME.cells, 2);
        Text told = {0};
        Outcome outcome;
        run_solver(report_nonsense, &game, &(Listener){tell, NULL, &told, 0}, &outcome);
        assert_string_equal(told.chars, "1.0 pass value=3\n1.0 halt value=6\n");
        assert_contains(outcome.note.chars, flaws[i]);
        outcome_free(&outcome);
    }
}

static void win_in_three_passes(Run *run, const Game *game) {
    run_alloc(run, 1, sizeof *game);
    TRACE_PASS(run, GOAL_FIRST);
    TRACE_WIN_AT(run, 0, 0, 1);
    TRACE_PASS(run, GOAL_LAST);
    TRACE_WIN_AT(run, 0, 2, 2);
    TRACE_WIN_AT(run, 1, 1, 3);
    TRACE_PASS(run, GOAL_FIRST);
    TRACE_WIN_AT(run, 0, 0, 4);
}

static void the_winners_are_those_of_the_full_pass_by_rank(void **state) {
    (void)state;
    Game game = sample_game("tiny.txt");
    Outcome outcome;
    run_solver(win_in_three_passes, &game, NULL, &outcome);
    assert_int_equal(outcome.winner_count, 2);
    assert_int_equal(outcome.winners[0].score, 3);
    assert_int_equal(outcome.winners[1].score, 2);
    outcome_free(&outcome);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_macro_acts_once_and_makes_its_event),
        cmocka_unit_test(a_solver_is_halted_with_recording_on_or_off),
        cmocka_unit_test(a_listener_may_limit_or_stop_a_run),
        cmocka_unit_test(an_impossible_report_halts_the_run),
        cmocka_unit_test(the_winners_are_those_of_the_full_pass_by_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
