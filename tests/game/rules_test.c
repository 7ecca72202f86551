/* The rules, the generator and the writer of game files. */
#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

#include "game/format.h"
#include "game/generate.h"
#include "support/oracle.h"
#include "support/testing.h"

static void assert_winners(const char *text, const char *expected) {
    Game game = game_from_text(text);
    int count;
    Winner *winners = rules_ranking(&game, &count);
    Text told = {0};
    for (int i = 0; i < count; i++) {
        text_add(&told, "%sboard %d, turn %d, %lld", i ? "; " : "", winners[i].board,
                 winners[i].turn, winners[i].score);
    }
    assert_string_equal(told.chars, expected);
    assert_ranking(&game, winners, count);
    free(winners);
    game_free(&game);
}

static void rows_and_columns_win_and_diagonals_do_not(void **state) {
    (void)state;
    assert_winners("3,4,9\n\n1 2\n3 4", "board 1, turn 2, 12");
    assert_winners("2,4,9\n\n1 2\n3 4", "board 1, turn 2, 16");
    assert_winners("1,4,9\n\n1 2\n3 4", "");
}

static void zero_is_an_ordinary_number_and_score(void **state) {
    (void)state;
    assert_winners("2,0,9\n\n0 2\n3 4", "board 1, turn 2, 0");
    assert_winners("2,8,9\n\n0 2\n3 4", "");
}

static void repeats_use_a_turn_and_mark_every_cell(void **state) {
    (void)state;
    assert_winners("1,1,2,1\n\n1 2\n3 4", "board 1, turn 3, 14");
    assert_winners("7,8,9\n\n7 7\n3 4", "board 1, turn 1, 49");
}

static void winners_rank_by_turn_and_then_by_place(void **state) {
    (void)state;
    assert_winners("1,2,3\n\n1 3\n8 9\n\n1 2\n8 9\n\n5 6\n8 9\n\n2 1\n5 5",
                   "board 2, turn 2, 34; board 4, turn 2, 20; board 1, turn 3, 51");
}

static void a_score_may_pass_32_bits(void **state) {
    (void)state;
    assert_winners("1,999999,2\n\n1 999999\n999998 999997", "board 1, turn 2, 1999993000005");
}

static void the_rules_agree_with_the_oracle(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Game game = awkward_game(seed);
        int count;
        Winner *winners = rules_ranking(&game, &count);
        assert_ranking(&game, winners, count);
        free(winners);
        game_free(&game);
    }
}

static void a_lane_holds_just_its_own_cells(void **state) {
    (void)state;
    for (int lane = 0; lane < 10; lane++) {
        int k = 0;
        for (int cell = 0; cell < 25; cell++) {
            if (lane_holds(5, lane, cell)) {
                assert_int_equal(lane_cell(5, lane, k++), cell);
            }
        }
        assert_int_equal(k, 5);
    }
}

static void the_random_stream_is_splitmix64(void **state) {
    (void)state;
    /* From seed 0 that method gives E220A8397B1DCDAF, 6E789E6AA1B965F4, 06C45D188009454F. */
    Random random = {0};
    assert_int_equal(random_below(&random, 0x10000), 0xE220);
    assert_int_equal(random_below(&random, 0x10000), 0x6E78);
    assert_int_equal(random_below(&random, 0x10000), 0x06C4);
}

static void assert_distinct_below(const int *numbers, int count, int limit) {
    bool seen[4 * MAX_AREA] = {false};
    for (int i = 0; i < count; i++) {
        assert_between(numbers[i], 0, limit - 1);
        assert_false(seen[numbers[i]]);
        seen[numbers[i]] = true;
    }
}

static void assert_reads_back(const Game *game) {
    char *text = format_game(game);
    Game again = game_from_text(text);
    assert_same_game(&again, game);
    game_free(&again);
    free(text);
}

static void a_generated_game_repeats_no_number_and_reads_back(void **state) {
    (void)state;
    for (int side = MIN_SIDE; side <= MAX_SIDE; side++) {
        Game game;
        game_generate(&game, 7, 3, side);
        assert_int_equal(game.draw_count, 4 * side * side);
        assert_distinct_below(game.draws, game.draw_count, game.draw_count);
        for (int b = 0; b < 3; b++) {
            assert_distinct_below(game_board(&game, b), side * side, game.draw_count);
        }
        assert_reads_back(&game);
        game_free(&game);
    }
}

static void any_game_reads_back(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Game game = awkward_game(seed);
        assert_reads_back(&game);
        game_free(&game);
    }
    Game widest = game_of(2, (int[]){MAX_NUMBER}, 1, (int[]){MAX_NUMBER, 0, 10, 100000}, 1);
    char *text = format_game(&widest);
    assert_string_equal(text, "999999\n\n999999      0\n    10 100000\n");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_and_columns_win_and_diagonals_do_not),
        cmocka_unit_test(zero_is_an_ordinary_number_and_score),
        cmocka_unit_test(repeats_use_a_turn_and_mark_every_cell),
        cmocka_unit_test(winners_rank_by_turn_and_then_by_place),
        cmocka_unit_test(a_score_may_pass_32_bits),
        cmocka_unit_test(the_rules_agree_with_the_oracle),
        cmocka_unit_test(a_lane_holds_just_its_own_cells),
        cmocka_unit_test(the_random_stream_is_splitmix64),
        cmocka_unit_test(a_generated_game_repeats_no_number_and_reads_back),
        cmocka_unit_test(any_game_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
