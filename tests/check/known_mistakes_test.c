/* The known mistakes, the aimed games that are to show them, and shrinking. */
#include "check/mistakes/match.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/minmax.h"
#include "check/games/edge_games.h"
#include "check/games/shrink.h"
#include "game/generate.h"
#include "support/testing.h"

static const Mistake *find_mistake(const char *name) {
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (strcmp(KNOWN_MISTAKES[i].name, name) == 0) {
            return &KNOWN_MISTAKES[i];
        }
    }
    fail_msg("%s is no known mistake", name);
    return KNOWN_MISTAKES;
}

static long long play(const Game *game, const Switches *switches, Part part) {
    return faulty_solver_play(game, switches, part);
}

static int deal_all(void **state) {
    Game *games = calloc(EDGE_GAME_COUNT, sizeof *games);
    for (int i = 0; i < EDGE_GAME_COUNT; i++) {
        games[i] = edge_game(i);
    }
    *state = games;
    return 0;
}

static int free_games(void **state) {
    Game *games = *state;
    for (int i = 0; i < EDGE_GAME_COUNT; i++) {
        game_free(&games[i]);
    }
    free(games);
    return 0;
}

static void assert_plays_as(const Solver *solver, const Game *game) {
    const Switches *switches =
        solver->correct ? find_mistake(solver->author.solver)->variants : &(Switches){0};
    Outcome outcome;
    run_solver(solver->solve, game, NULL, &outcome);
    assert_int_equal(play(game, switches, PART_FIRST),
                     outcome.first.board ? outcome.first.score : NO_ANSWER);
    assert_int_equal(play(game, switches, PART_LAST),
                     outcome.last.board ? outcome.last.score : NO_ANSWER);
    outcome_free(&outcome);
}

static void the_faulty_solver_answers_as_every_real_solver_and_pitfall(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Game game;
        if (seed < 5) {
            game_generate(&game, seed, 100, 5);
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
        Switches switches;
        Part part;
        long long answer;
    } cases[] = {
        {{0}, PART_FIRST, 9 * 2},
        {{.diagonals = 1}, PART_FIRST, (2 + 9) * 1},
        {{.rows = TEST_NONE, .columns = TEST_FIRST}, PART_FIRST, (7 + 12) * 11},
        {{.columns = TEST_NONE, .rows = TEST_BUT_LAST}, PART_LAST, 0},
        {{.rows = TEST_OVERLAPPING}, PART_LAST, (8 + 40) * 30},
        {{0}, PART_LAST, 40 * 8},
        {{.ending = ONCE_ALONE}, PART_LAST, (8 + 30 + 40) * 11},
        {{.ending = ONE_DRAW_LATER}, PART_LAST, (8 + 30 + 40) * 12},
        {{.ending = TIMES_END}, PART_LAST, 40 * 7},
        {{.removal = STAY_AND_REWIN}, PART_LAST, (7 + 12) * 11},
        {{.removal = STAY_UNTIL_MARKED}, PART_LAST, 7 * 12},
        {{.removal = STAY_UNTIL_MARKED, .plays_to_end = true}, PART_LAST, 0},
        {{.removal = STAY_AND_BLOCK}, PART_LAST, 9 * 2},
        {{.zero = ZERO_IS_THE_END}, PART_FIRST, NO_ANSWER},
        {{.zero = ZERO_IS_UNMARKED, .reading = LOSE_FIRST_BOARD}, PART_FIRST, 7 * 12},
        {{.zero = ZERO_BOARD_LOSES}, PART_FIRST, (7 + 12) * 11},
        {{.earlier = LAST_THEN_LAST}, PART_LAST, 40 * 5},
        {{.earlier = FIRST_THEN_LAST, .leftover = COUNTERS_STAY}, PART_LAST, 0},
        {{.reading = LOSE_LAST_BOARD}, PART_LAST, (7 + 12) * 11},
        {{.reading = LOSE_FIRST_DRAW}, PART_FIRST, (9 + 5) * 2},
        {{.reading = FIND_DRAW_IN_CELL}, PART_FIRST, (0 + 7) * 1},
        {{.reading = FIND_CELL_IN_DRAW, .factor = BY_TURN}, PART_LAST, 40 * 8},
        {{.summed = SUM_MARKED}, PART_FIRST, (1 + 2 + 5) * 2},
        {{.summed = SUM_MINUS_ONES}, PART_FIRST, (9 - 3) * 2},
        {{.summed = SUM_WITH_DRAW}, PART_FIRST, (9 + 2) * 2},
        {{.counting = COUNT_WHOLE_BOARD}, PART_FIRST, (2 + 9) * 1},
        {{.untested_turns = 4}, PART_FIRST, 9 * 11},
        {{.reading = ADD_EMPTY_BOARD}, PART_FIRST, 0},
        {{.zero = ZERO_BOARD_SILENT}, PART_FIRST, NO_ANSWER},
        {{.factor = BY_ONE}, PART_FIRST, 9},
        {{.factor = BY_TURN}, PART_FIRST, 9 * 4},
        {{.factor = BY_INDEX}, PART_FIRST, 9 * 3},
        {{.factor = BY_PREVIOUS}, PART_LAST, 40 * 30},
        {{.factor = BY_NEXT}, PART_FIRST, 9 * 11},
    };
    Game game = game_from_text(SMALL);
    for (int i = 0; i < COUNT(cases); i++) {
        long long answer = play(&game, &cases[i].switches, cases[i].part);
        if (answer != cases[i].answer) {
            fail_msg("case %d gives %lld, not %lld", i, answer, cases[i].answer);
        }
    }
    game_free(&game);
}

static bool is_unused(const Switches *s) {
    return !(s->rows || s->columns || s->counting || s->untested_turns || s->diagonals ||
             s->removal || s->ending || s->zero || s->earlier || s->reading || s->summed ||
             s->factor);
}

static bool goes_wrong(const Game *game, const Switches *switches, Part part) {
    return play(game, switches, part) != right_answers(game).winner[part].score;
}

static bool is_exposed(const Game *games, const Switches *switches) {
    for (int i = 0; i < FAIR_GAME_COUNT; i++) {
        if (goes_wrong(&games[i], switches, PART_FIRST) ||
            goes_wrong(&games[i], switches, PART_LAST)) {
            return true;
        }
    }
    return false;
}

/* No game that keeps the puzzle's promises shows no-reset or endless-loop in its answers. */
static void a_fair_game_exposes_every_variant_of_every_other_mistake(void **state) {
    for (const Mistake *mistake = KNOWN_MISTAKES; mistake < KNOWN_MISTAKES + MISTAKE_COUNT;
         mistake++) {
        bool hidden =
            mistake == find_mistake("no-reset") || mistake == find_mistake("endless-loop");
        for (int i = 0; i < MAX_VARIANTS; i++) {
            const Switches *switches = &mistake->variants[i];
            bool unused = i > 0 && is_unused(switches);
            if (!unused && is_exposed(*state, switches) == hidden) {
                fail_msg("%s, variant %d", mistake->name, i);
            }
        }
        Text chapter;
        text_set(&chapter, "%s/%s", PROJECT_DIR, mistake->chapter);
        assert_int_equal(access(chapter.chars, R_OK), 0);
    }
}

static void assert_distinct(const int *numbers, int count) {
    bool seen[PUZZLE_DRAWS] = {0};
    for (int i = 0; i < count; i++) {
        assert_true(numbers[i] >= 0 && numbers[i] < PUZZLE_DRAWS);
        assert_false(seen[numbers[i]]);
        seen[numbers[i]] = true;
    }
}

static void assert_fair(const Game *game) {
    assert_distinct(game->draws, game->draw_count);
    for (int b = 0; b < game->board_count; b++) {
        assert_distinct(game_board(game, b), PUZZLE_AREA);
    }
    int count;
    Winner *ranking = rules_ranking(game, &count);
    assert_int_equal(count, game->board_count);
    assert_true(ranking[0].turn < ranking[1].turn);
    assert_true(ranking[count - 2].turn < ranking[count - 1].turn);
    free(ranking);
}

static void the_fair_games_keep_the_promises_and_reach_the_edges(void **state) {
    const Game *games = *state;
    int lanes[PART_LIMIT] = {0};
    int largest = 0;
    int earliest = NEVER;
    int latest = 0;
    for (const Game *game = games; game < games + FAIR_GAME_COUNT; game++) {
        assert_int_equal(game->draw_count, 100);
        assert_int_equal(game->board_count, 100);
        assert_fair(game);
        RightAnswers right = right_answers(game);
        lanes[PART_FIRST] |= 1 << test_game_winning_lane(game, right.winner[PART_FIRST]);
        lanes[PART_LAST] |= 1 << test_game_winning_lane(game, right.winner[PART_LAST]);
        largest = max_int(largest, (int)right.winner[PART_FIRST].score);
        earliest = min_int(earliest, right.winner[PART_FIRST].turn);
        latest = max_int(latest, right.winner[PART_LAST].turn);
    }
    assert_int_equal(lanes[PART_FIRST] & lanes[PART_LAST], (1 << 10) - 1);
    assert_int_equal(earliest, 5);
    assert_int_equal(latest, 96);
    assert_true(largest > 150000);
    for (int i = FAIR_GAME_COUNT; i < EDGE_GAME_COUNT; i++) {
        RightAnswers right = right_answers(&games[i]);
        assert_false(right_answers_are_fair(&right));
    }
    for (int i = 0; i < SMALL_GAME_COUNT; i++) {
        Game game = small_game(i);
        RightAnswers right = right_answers(&game);
        assert_fair(&game);
        assert_true(right_answers_are_fair(&right) && game.board_count <= 7);
        game_free(&game);
    }
}

static bool skipping_goes_wrong(void *context, const Game *game) {
    (void)context;
    return goes_wrong(game, find_mistake("skip-after-remove")->variants, PART_LAST);
}

static void shrinking_keeps_the_fault_and_little_else(void **state) {
    Game game = test_game_copy(&((const Game *)*state)[EDGE_NONE]);
    ShrinkTest test = {.accepts = skipping_goes_wrong};
    shrink(&game, CUT_BOARDS, &test);
    shrink(&game, CUT_DRAWS, &test);
    shrink_by_merging(&game, &test);
    assert_true(skipping_goes_wrong(NULL, &game));
    assert_fair(&game);
    assert_true(game.board_count <= 4 && game.draw_count <= 10);
    game_free(&game);
}

/* What a program with these switches answers to part 2. It may give 0 where it would be wrong. */
static void answer_all(const Game *games, Switches switches, bool gives_up, AnswerOnGame *answers) {
    for (int i = 0; i < FAIR_GAME_COUNT; i++) {
        long long right = right_answers(&games[i]).winner[PART_LAST].score;
        long long answer = play(&games[i], &switches, PART_LAST);
        answers[i] = (AnswerOnGame){&games[i], PART_LAST, right, answer};
        if (gives_up && answer != right) {
            answers[i].answer = 0;
        }
    }
}

static void assert_names(MistakeMatch match, MatchKind kind, const char *name) {
    assert_int_equal(match.kind, kind);
    assert_true(match.named[find_mistake(name) - KNOWN_MISTAKES]);
}

static void blanks_name_a_mistake_only_on_exactly_its_games(void **state) {
    AnswerOnGame answers[FAIR_GAME_COUNT];
    answer_all(*state, (Switches){.ending = ONE_DRAW_LATER}, true, answers);
    assert_names(match_loosely(answers, FAIR_GAME_COUNT), MATCH_SAME_GAMES, "last-wins-next-draw");
    int i = 0;
    while (answers[i].answer == 0) {
        i++;
    }
    answers[i].answer = 0;
    assert_int_equal(match_loosely(answers, FAIR_GAME_COUNT).count, 0);
    for (i = 0; i < FAIR_GAME_COUNT; i++) {
        answers[i].answer = 0;
    }
    assert_int_equal(match_loosely(answers, FAIR_GAME_COUNT).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_faulty_solver_answers_as_every_real_solver_and_pitfall),
        cmocka_unit_test(each_switch_does_what_it_says),
        cmocka_unit_test(a_fair_game_exposes_every_variant_of_every_other_mistake),
        cmocka_unit_test(the_fair_games_keep_the_promises_and_reach_the_edges),
        cmocka_unit_test(shrinking_keeps_the_fault_and_little_else),
        cmocka_unit_test(blanks_name_a_mistake_only_on_exactly_its_games),
    };
    return cmocka_run_group_tests(tests, deal_all, free_games);
}
