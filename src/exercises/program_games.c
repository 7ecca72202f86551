/* A game is found by dealing seeded random ones until one has the feature that is asked for. A
 * small pool of numbers keeps it short: with 28 numbers, a board wins in about 14 turns. */
#include "exercises/program_games.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "base/random.h"
#include "exercises/exercise.h"
#include "game/rules.h"

enum { SIDE = 5, AREA = SIDE * SIDE, NUMBER_COUNT = 100, FEWEST_DRAWS = 10, SMALL_POOL = 28 };

typedef enum {
    FEATURE_NONE,
    FEATURE_LANE,
    FEATURE_DIAGONAL,
    FEATURE_UNDRAWN_ZERO,
    FEATURE_FIRST_SCORES_ZERO,
    FEATURE_LAST_SCORES_ZERO,
    FEATURE_FIRST_TIED,
    FEATURE_LAST_TIED,
    FEATURE_LOSER
} GameFeature;

typedef struct {
    int boards;
    int pool; /* How many different numbers it has. */
    GameFeature feature;
    int lane; /* For FEATURE_LANE, the row or column with which the first winner wins. */
    const char *remark;
} GameRecipe;

static const GameRecipe RECIPES[PROGRAM_GAME_COUNT] = {
    {2, SMALL_POOL, FEATURE_NONE, 0, NULL},
    {2, SMALL_POOL, FEATURE_NONE, 0, NULL},
    {3, SMALL_POOL, FEATURE_NONE, 0, NULL},
    {3, SMALL_POOL, FEATURE_NONE, 0, NULL},
    {1, SMALL_POOL, FEATURE_NONE, 0, "There is only one board."},
    {2, SMALL_POOL, FEATURE_LANE, 0, "The first win is in the top row."},
    {2, SMALL_POOL, FEATURE_LANE, SIDE - 1, "The first win is in the bottom row."},
    {2, SMALL_POOL, FEATURE_LANE, SIDE, "The first win is in the left column."},
    {2, SMALL_POOL, FEATURE_LANE, 2 * SIDE - 1, "The first win is in the right column."},
    {2, SMALL_POOL, FEATURE_DIAGONAL, 0, "A diagonal fills up before any row or column."},
    {2, SMALL_POOL, FEATURE_UNDRAWN_ZERO, 0, "Before the first win, a line lacks only its 0."},
    {3, SMALL_POOL, FEATURE_FIRST_SCORES_ZERO, 0, "The first winner wins on the number 0."},
    {3, SMALL_POOL, FEATURE_LAST_SCORES_ZERO, 0, "The last winner wins on the number 0."},
    {3, SMALL_POOL, FEATURE_FIRST_TIED, 0, "The first two winners win on the same turn."},
    {3, SMALL_POOL, FEATURE_LAST_TIED, 0, "The last two winners win on the same turn."},
    {2, SMALL_POOL, FEATURE_LOSER, 0, "One board never wins."},
    {3, SMALL_POOL, FEATURE_LOSER, 0, "One board never wins."},
    {4, 40, FEATURE_NONE, 0, NULL},
    {12, NUMBER_COUNT, FEATURE_NONE, 0, NULL},
    {100, NUMBER_COUNT, FEATURE_NONE, 0, "It has the most boards and draws that a game may have."},
};

static GameRecipe recipe_of(int index, unsigned without) {
    GameRecipe recipe = RECIPES[index];
    bool is_tied = recipe.feature == FEATURE_FIRST_TIED || recipe.feature == FEATURE_LAST_TIED;
    if ((is_tied && (without & AWKWARD_TIES)) ||
        (recipe.feature == FEATURE_LOSER && (without & AWKWARD_LOSERS))) {
        recipe.feature = FEATURE_NONE;
        recipe.remark = NULL;
    }
    return recipe;
}

/* A game that draws all of its pool, so that every board wins. The pool always holds 0. */
static Game random_game(Random *random, GameRecipe recipe) {
    int pool[NUMBER_COUNT];
    for (int number = 0; number < NUMBER_COUNT; number++) {
        pool[number] = number;
    }
    random_shuffle(random, &pool[1], NUMBER_COUNT - 1, recipe.pool - 1);
    int *cells = allocate((size_t)recipe.boards * AREA, sizeof(int));
    for (int b = 0; b < recipe.boards; b++) {
        random_shuffle(random, pool, recipe.pool, AREA);
        memcpy(&cells[b * AREA], pool, AREA * sizeof(int));
    }
    int *draws = allocate((size_t)recipe.pool, sizeof(int));
    random_shuffle(random, pool, recipe.pool, recipe.pool);
    memcpy(draws, pool, (size_t)recipe.pool * sizeof(int));
    return game_of(SIDE, draws, recipe.pool, cells, recipe.boards);
}

/* The turn that fills the five cells from `start` on, `stride` apart, if 0 needs no drawing. */
static int turn_but_for_zero(const Timetable *table, const int *cells, int start, int stride) {
    int turn = 0;
    for (int k = 0; k < SIDE; k++) {
        int number = cells[start + k * stride];
        if (number != 0) {
            turn = max_int(turn, timetable_turn(table, number));
        }
    }
    return turn;
}

static bool wins_by_lane_alone(const Timetable *table, const int *cells, int lane, int turn) {
    for (int other = 0; other < 2 * SIDE; other++) {
        bool is_full = rules_lane_turn(table, cells, SIDE, other) == turn;
        if (is_full != (other == lane)) {
            return false;
        }
    }
    return true;
}

/* `wins` holds the win of every board, in order. */
static bool has_feature(const Game *game, const Timetable *table, const Winner *wins,
                        GameRecipe recipe) {
    int count = game->board_count;
    Winner first = wins[0];
    Winner last = wins[count - 1];
    bool first_is_tied = count > 1 && wins[1].turn == first.turn;
    bool last_is_tied = count > 1 && wins[count - 2].turn == last.turn;
    if (first_is_tied != (recipe.feature == FEATURE_FIRST_TIED) ||
        last_is_tied != (recipe.feature == FEATURE_LAST_TIED) ||
        (first.score == 0) != (recipe.feature == FEATURE_FIRST_SCORES_ZERO) ||
        (last.score == 0) != (recipe.feature == FEATURE_LAST_SCORES_ZERO)) {
        return false;
    }
    const int *cells = game_board(game, first.board - 1);
    switch (recipe.feature) {
    case FEATURE_LANE:
        return wins_by_lane_alone(table, cells, recipe.lane, first.turn);
    case FEATURE_DIAGONAL:
        return timetable_turn(table, 0) < first.turn &&
               turn_but_for_zero(table, cells, 0, SIDE + 1) < first.turn &&
               turn_but_for_zero(table, cells, SIDE - 1, SIDE - 1) < first.turn;
    case FEATURE_UNDRAWN_ZERO:
        return turn_but_for_zero(table, cells, 0, 1) < first.turn;
    case FEATURE_FIRST_TIED:
        return wins[1].board == first.board + 1; /* A removal jumps over a neighbour. */
    case FEATURE_LOSER:
        return last.turn > FEWEST_DRAWS;
    default:
        return true;
    }
}

/* How many draws to keep for the game to be short and have its feature, or 0 if it cannot. */
static int draws_to_keep(const Game *game, GameRecipe recipe) {
    int count;
    Winner *wins = rules_ranking(game, &count);
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    bool will_do = has_feature(game, &table, wins, recipe);
    int last_turn = wins[count - 1].turn;
    timetable_free(&table);
    free(wins);
    if (!will_do) {
        return 0;
    }
    if (recipe.pool == NUMBER_COUNT) {
        return game->draw_count;
    }
    if (recipe.feature == FEATURE_LOSER) {
        return last_turn - 1;
    }
    /* Some games end on the last win, and some go on for a draw or two. */
    return clamp_int(last_turn + last_turn % 3, FEWEST_DRAWS, game->draw_count);
}

Game program_game(int index, unsigned without) {
    GameRecipe recipe = recipe_of(index, without);
    Random random = {(uint64_t)index};
    for (;;) {
        Game game = random_game(&random, recipe);
        int draw_count = draws_to_keep(&game, recipe);
        if (draw_count > 0) {
            game.draw_count = draw_count;
            return game;
        }
        game_free(&game);
    }
}

const char *program_game_remark(int index, unsigned without) {
    return recipe_of(index, without).remark;
}
