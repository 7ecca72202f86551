/* The known mistakes, the aimed games that are to show them, and shrinking. */
#include "check/known_mistakes.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/diagnose.h"
#include "check/edge_games.h"
#include "check/shrink.h"
#include "game/generate.h"
#include "support/testing.h"

static const Mistake *find_mistake(const char *name) {
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (strcmp(CATALOGUE[i].name, name) == 0) {
            return &CATALOGUE[i];
        }
    }
    fail_msg("%s is not in the catalogue", name);
    return CATALOGUE;
}

static long long play(const Game *game, const Slips *slips, int part) {
    long long answer;
    assert_true(model_play(game, slips, part, &answer));
    return answer;
}

static int deal_all(void **state) {
    Deal *deals = calloc(AIM_COUNT, sizeof *deals);
    for (int aim = 0; aim < AIM_COUNT; aim++) {
        aim_deal(aim, &deals[aim]);
    }
    *state = deals;
    return 0;
}

static int free_deals(void **state) {
    free(*state);
    return 0;
}

static void assert_plays_as(const Solver *solver, const Game *game) {
    const Slips *slips =
        solver->correct ? find_mistake(solver->author.solver)->variants : &(Slips){0};
    Outcome outcome;
    run_solver(solver->solve, game, NULL, &outcome);
    assert_int_equal(play(game, slips, PART_1),
                     outcome.first.board ? outcome.first.score : NO_ANSWER);
    assert_int_equal(play(game, slips, PART_2),
                     outcome.last.board ? outcome.last.score : NO_ANSWER);
    outcome_free(&outcome);
}

static void the_model_answers_as_every_real_solver_and_pitfall(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 600; seed++) {
        Game game;
        if (seed < 5) {
            assert_true(game_generate(&game, seed, 100, 5));
        } else {
            game = awkward_game(seed);
        }
        for (const Solver *const *solver = SOLVERS; *solver; solver++) {
            assert_plays_as(*solver, &game);
        }
        game_free(&game);
    }
}

/* The boards win in order: on turn 4 with the draw 2, on turn 5 with 11, and on turn 8 with 8. */
static const char SMALL[] = "5,1,0,2,11,12,30,8,7\n\n1 2\n9 5\n\n0 7\n11 12\n\n8 30\n1 40\n";

static void each_switch_does_what_it_says(void **state) {
    (void)state;
    static const struct {
        Slips slips;
        int part;
        long long answer;
    } cases[] = {
        {{0}, PART_1, 9 * 2},
        {{.diagonals = 1}, PART_1, (2 + 9) * 1},
        {{.rows = TEST_NONE, .columns = TEST_FIRST}, PART_1, (7 + 12) * 11},
        {{.columns = TEST_NONE, .rows = TEST_BUT_LAST}, PART_2, 0},
        {{.rows = TEST_OVERLAPPING}, PART_2, (8 + 40) * 30},
        {{0}, PART_2, 40 * 8},
        {{.ending = ONCE_ALONE}, PART_2, (8 + 30 + 40) * 11},
        {{.ending = ONE_DRAW_LATER}, PART_2, (8 + 30 + 40) * 12},
        {{.ending = TIMES_END}, PART_2, 40 * 7},
        {{.removal = STAY_AND_REWIN}, PART_2, (7 + 12) * 11},
        {{.removal = STAY_UNTIL_MARKED}, PART_2, 7 * 12},
        {{.zero = ZERO_IS_THE_END}, PART_1, NO_ANSWER},
        {{.zero = ZERO_IS_UNMARKED, .reading = LOSE_FIRST_BOARD}, PART_1, 7 * 12},
        {{.zero = ZERO_BOARD_LOSES}, PART_1, (7 + 12) * 11},
        {{.earlier = LAST_THEN_LAST}, PART_2, 40 * 5},
        {{.earlier = FIRST_THEN_LAST, .leftover = COUNTERS_STAY}, PART_2, 0},
        {{.reading = LOSE_LAST_BOARD}, PART_2, (7 + 12) * 11},
        {{.reading = LOSE_FIRST_DRAW}, PART_1, (9 + 5) * 2},
        {{.reading = FIND_DRAW_IN_CELL}, PART_1, (0 + 7) * 1},
        {{.reading = FIND_CELL_IN_DRAW, .factor = BY_TURN}, PART_2, 40 * 8},
        {{.summed = SUM_MARKED}, PART_1, (1 + 2 + 5) * 2},
        {{.summed = SUM_MINUS_ONES}, PART_1, (9 - 3) * 2},
        {{.factor = BY_TURN}, PART_1, 9 * 4},
        {{.factor = BY_INDEX}, PART_1, 9 * 3},
        {{.factor = BY_PREVIOUS}, PART_2, 40 * 30},
        {{.factor = BY_NEXT}, PART_1, 9 * 11},
    };
    Game game = game_from_text(SMALL);
    for (int i = 0; i < COUNT(cases); i++) {
        long long answer = play(&game, &cases[i].slips, cases[i].part);
        if (answer != cases[i].answer) {
            fail_msg("case %d gives %lld, not %lld", i, answer, cases[i].answer);
        }
    }
    game_free(&game);
}

static bool is_unused(const Slips *slips) {
    return !(slips->rows || slips->columns || slips->diagonals || slips->removal || slips->ending ||
             slips->zero || slips->earlier || slips->reading || slips->summed || slips->factor);
}

static bool is_exposed(const Deal *deals, const Slips *slips) {
    for (int aim = 0; aim < FAIR_AIM_COUNT; aim++) {
        Game game = deal_game(&deals[aim]);
        Winner right[PART_COUNT];
        deal_judge(&deals[aim], right);
        if (play(&game, slips, PART_1) != right[PART_1].score ||
            play(&game, slips, PART_2) != right[PART_2].score) {
            return true;
        }
    }
    return false;
}

/* No game that keeps the puzzle's promises shows no-reset or endless-loop in its answers. */
static void a_fair_game_exposes_every_variant_of_every_other_mistake(void **state) {
    for (const Mistake *mistake = CATALOGUE; mistake < CATALOGUE + MISTAKE_COUNT; mistake++) {
        bool hidden =
            mistake == find_mistake("no-reset") || mistake == find_mistake("endless-loop");
        for (int i = 0; i < MAX_VARIANTS; i++) {
            const Slips *slips = &mistake->variants[i];
            bool unused = i > 0 && is_unused(slips);
            if (!unused && is_exposed(*state, slips) == hidden) {
                fail_msg("%s, variant %d", mistake->name, i);
            }
        }
        Text chapter;
        text_set(&chapter, "%s/%s", PROJECT_DIR, mistake->chapter);
        assert_int_equal(access(chapter.chars, R_OK), 0);
    }
}

static void assert_distinct(const int *numbers, int count) {
    bool seen[DEAL_DRAWS] = {0};
    for (int i = 0; i < count; i++) {
        assert_in_range(numbers[i], 0, DEAL_DRAWS - 1);
        assert_false(seen[numbers[i]]);
        seen[numbers[i]] = true;
    }
}

static void the_fair_games_keep_the_promises_and_reach_the_edges(void **state) {
    const Deal *deals = *state;
    int lanes[PART_COUNT] = {0};
    long long largest = 0;
    int earliest = NEVER;
    int latest = 0;
    for (const Deal *deal = deals; deal < deals + FAIR_AIM_COUNT; deal++) {
        assert_int_equal(deal->draw_count, 100);
        assert_distinct(deal->draws, deal->draw_count);
        for (int b = 0; b < 100; b++) {
            assert_distinct(deal->boards[b], DEAL_AREA);
        }
        Game game = deal_game(deal);
        int count;
        Winner *ranking = rules_ranking(&game, &count);
        assert_int_equal(count, 100);
        assert_true(ranking[0].turn < ranking[1].turn && ranking[98].turn < ranking[99].turn);
        lanes[PART_1] |= 1 << deal_winning_lane(deal, ranking[0]);
        lanes[PART_2] |= 1 << deal_winning_lane(deal, ranking[99]);
        largest = ranking[0].score > largest ? ranking[0].score : largest;
        earliest = ranking[0].turn < earliest ? ranking[0].turn : earliest;
        latest = ranking[99].turn > latest ? ranking[99].turn : latest;
        free(ranking);
    }
    assert_int_equal(lanes[PART_1] & lanes[PART_2], (1 << 10) - 1);
    assert_int_equal(earliest, 5);
    assert_int_equal(latest, 96);
    assert_true(largest > 150000);
    for (int aim = FAIR_AIM_COUNT; aim < AIM_COUNT; aim++) {
        Winner winners[PART_COUNT];
        assert_false(deal_judge(&deals[aim], winners));
    }
}

static bool skipping_goes_wrong(void *context, const Deal *deal) {
    (void)context;
    Game game = deal_game(deal);
    Winner right[PART_COUNT];
    assert_true(deal_judge(deal, right));
    return play(&game, find_mistake("skip-after-remove")->variants, PART_2) != right[PART_2].score;
}

static void shrinking_keeps_the_fault_and_little_else(void **state) {
    Deal deal = ((const Deal *)*state)[AIM_PLAIN];
    shrink(&deal, SHRINK_BOARDS, skipping_goes_wrong, NULL);
    shrink(&deal, SHRINK_DRAWS, skipping_goes_wrong, NULL);
    assert_true(skipping_goes_wrong(NULL, &deal));
    assert_in_range(deal.board_count, 2, 4);
    assert_in_range(deal.draw_count, 6, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_answers_as_every_real_solver_and_pitfall),
        cmocka_unit_test(each_switch_does_what_it_says),
        cmocka_unit_test(a_fair_game_exposes_every_variant_of_every_other_mistake),
        cmocka_unit_test(the_fair_games_keep_the_promises_and_reach_the_edges),
        cmocka_unit_test(shrinking_keeps_the_fault_and_little_else),
    };
    return cmocka_run_group_tests(tests, deal_all, free_deals);
}
