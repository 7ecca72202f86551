#include "replay/state.h"

#include <string.h>

#include "base/random.h"
#include "referee/referee.h"
#include "support/oracle.h"
#include "support/testing.h"

static void assert_same_state(const State *a, const State *b) {
    int boards = a->game->board_count;
    int numbers[][2] = {{a->step, b->step},
                        {a->pass, b->pass},
                        {a->pass_step, b->pass_step},
                        {a->goal, b->goal},
                        {a->turn, b->turn},
                        {a->board, b->board},
                        {a->index, b->index},
                        {a->slot_count, b->slot_count},
                        {a->winner_count, b->winner_count}};
    for (int k = 0; k < COUNT(numbers); k++) {
        assert_int_equal(numbers[k][0], numbers[k][1]);
    }
    assert_memory_equal(a->marks, b->marks, boards * game_area(a->game));
    assert_memory_equal(a->boards, b->boards, boards * sizeof(BoardState));
    assert_memory_equal(a->slots, b->slots, a->slot_count * sizeof(int));
    assert_memory_equal(a->answer_step, b->answer_step, sizeof a->answer_step);
    for (int k = 0; k < a->winner_count; k++) {
        assert_same_winner(a->winners[k], b->winners[k]);
    }
}

static void the_way_to_a_step_does_not_matter(void **state) {
    (void)state;
    int solver_count = 1;
    while (SOLVERS[solver_count]) {
        solver_count++;
    }
    for (int seed = 1; seed <= 150; seed++) {
        Random random = {(uint64_t)seed};
        Game game = awkward_game(seed);
        Recording run = record_solver(SOLVERS[seed % solver_count]->author.solver, &game);
        State walker;
        State jumper;
        state_init(&walker, &game, &run);
        state_init(&jumper, &game, &run);
        for (int step = 0; step <= run.count; step++) {
            state_seek(&walker, step);
            state_seek(&jumper, random_below(&random, run.count + 20) - 10);
            state_seek(&jumper, step);
            assert_same_state(&walker, &jumper);
        }
        if (!run.author.is_pitfall) {
            assert_ranking(&game, walker.winners, walker.winner_count);
        }
        state_free(&walker);
        state_free(&jumper);
        recording_free(&run);
        game_free(&game);
    }
}

static void every_visit_finds_its_board_in_the_slot(void **state) {
    (void)state;
    Game game = sample_game("full-size.txt");
    Recording run = record_solver("skip-after-remove", &game);
    State now;
    state_init(&now, &game, &run);
    for (int step = 1; step <= run.count; step++) {
        state_seek(&now, step);
        if (now.event->kind == EVENT_VISIT) {
            assert_between(now.index, 0, now.slot_count - 1);
            assert_int_equal(now.slots[now.index], now.board);
        }
    }
    assert_int_equal(now.slot_count, 0);
    state_free(&now);
    recording_free(&run);
    game_free(&game);
}

static void the_word_is_the_one_that_bitmask_holds(void **state) {
    (void)state;
    Game game = sample_game("three-boards.txt");
    Recording run = record_solver("bitmask", &game);
    State now;
    state_init(&now, &game, &run);
    assert_true(now.has_bits && !now.has_list);
    for (int step = 1; step <= run.count; step++) {
        state_seek(&now, step);
        assert_true(!now.event->has_bits || state_word(&now, now.board) == now.event->word);
    }
    state_free(&now);
    recording_free(&run);
    game_free(&game);
}

static void the_index_goes_by_its_name_in_the_source(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"TRACE_VISIT(run, slot, list[slot]);", "slot"},
        {"TRACE_VISIT(r,my_k,b)", "my_k"},
        {"TRACE_VISIT(run, p - list, b);", "the index"},
        {"TRACE_VISIT(run, 0, b);", "the index"},
        {"TRACE_VISIT(", "the index"},
        {"", "the index"},
        {"TRACE_VISIT(run, b1, b1);", "b1"},
        {"TRACE_VISIT (run, k , b);", "k"},
    };
    Game game = sample_game("tiny.txt");
    for (int k = 0; k < COUNT(cases); k++) {
        Recording run;
        State now;
        recording_init(&run, &(Author){"mine", "mine.c", cases[k][0], false});
        assert_true(recording_add(&run, &(Event){EVENT_VISIT, .line = 1, .pass = 1, .board = 1}));
        state_init(&now, &game, &run);
        state_seek(&now, 1);
        assert_string_equal(now.index_name, cases[k][1]);
        state_free(&now);
        recording_free(&run);
    }
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_to_a_step_does_not_matter),
        cmocka_unit_test(every_visit_finds_its_board_in_the_slot),
        cmocka_unit_test(the_word_is_the_one_that_bitmask_holds),
        cmocka_unit_test(the_index_goes_by_its_name_in_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
