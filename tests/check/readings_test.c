/* Reading a wrong number as the score of something else. */
#include "game/readings.h"

#include "base/random.h"
#include "check/games/edge_games.h"
#include "support/testing.h"

/* Board 1 wins on turn 3 with 136 x 41, and board 2 on turn 5 with 126 x 29. */
static const char SMALL[] = "11,23,41,17,29,53,83\n\n11 41\n53 83\n\n17 29\n59 67\n";

static Reading read_first(long long number) {
    Game game = game_from_text(SMALL);
    Reading reading = reading_find(&game, right_answers(&game).winner[PART_FIRST], number);
    game_free(&game);
    return reading;
}

static void assert_reading(long long number, ReadingKind kind, int board, int turn) {
    Reading reading = read_first(number);
    assert_int_equal(reading.kind, kind);
    assert_int_equal(reading.board, board);
    assert_int_equal(reading.turn, turn);
}

static void each_kind_of_reading_is_found(void **state) {
    (void)state;
    assert_reading(126LL * 29, READING_SCORE, 2, 5);
    assert_reading(177LL * 23, READING_SCORE, 1, 2);
    assert_reading(83LL * 53, READING_SCORE, 1, 6);
    assert_reading(136LL * 23, READING_FACTOR, 1, 3);
    assert_reading(136, READING_FACTOR, 1, 3);
    assert_reading(137LL * 41, READING_SUM, 1, 3);

    Reading reading = read_first((136LL + 41) * 41);
    assert_int_equal(reading.kind, READING_CELLS);
    assert_true(reading.extra_count == 1 && reading.extra[0] == 1 && reading.missing_count == 0);
    reading = read_first(53LL * 41);
    assert_true(reading.missing_count == 1 && reading.missing[0] == 3 && reading.extra_count == 0);
}

static void a_blank_a_right_or_an_ambiguous_number_has_no_reading(void **state) {
    (void)state;
    assert_reading(0, READING_NONE, 0, 0);
    assert_reading(-1, READING_NONE, 0, 0);
    assert_reading(136LL * 41, READING_NONE, 0, 0);
    assert_reading(LLONG_MAX, READING_NONE, 0, 0);
    Game twins = game_from_text("1,2,3,4\n\n1 2\n8 9\n\n3 4\n50 60\n\n4 3\n60 50\n");
    Winner first = right_answers(&twins).winner[PART_FIRST];
    assert_int_equal(reading_find(&twins, first, 110LL * 4).kind, READING_NONE);
    game_free(&twins);
}

static void a_made_up_score_is_seldom_read_on_a_full_game(void **state) {
    (void)state;
    Random random = {1};
    int read = 0;
    for (int number = 0; number < 10; number++) {
        Game game = edge_game(number);
        Winner last = right_answers(&game).winner[PART_LAST];
        for (int i = 0; i < 100; i++) {
            long long sum = 100 + random_below(&random, 900);
            long long draw = 1 + random_below(&random, 99);
            read += reading_find(&game, last, sum * draw).kind != READING_NONE;
        }
        game_free(&game);
    }
    assert_true(read < 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_reading_is_found),
        cmocka_unit_test(a_blank_a_right_or_an_ambiguous_number_has_no_reading),
        cmocka_unit_test(a_made_up_score_is_seldom_read_on_a_full_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
