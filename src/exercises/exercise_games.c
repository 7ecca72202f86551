#include "exercises/exercise_games.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/random.h"
#include "exercises/exercise.h"
#include "game/rules.h"

enum { MAX_POOL = 100 };

/* Where each stretch of games ends. The very first have no ties. */
enum { UNTIED_END = 6, PLAIN_END = 36, LOSERS_END = 54, REPEATS_END = 78, SIDES_END = 99 };

typedef struct {
    int side;
    int boards;
    int pool;         /* The numbers run from 0 to one below this. */
    unsigned awkward; /* Ties need no asking for: small pools are full of them. */
} GameShape;

static GameShape shape_of(int index) {
    if (index < PLAIN_END) {
        return (GameShape){3, 2 + index / 12, 16, 0};
    }
    if (index < LOSERS_END) {
        return (GameShape){3, 2 + (index - PLAIN_END) / 6, 16, AWKWARD_LOSERS};
    }
    if (index < REPEATS_END) {
        return (GameShape){3, 1 + (index - LOSERS_END) / 6, 12, AWKWARD_REPEATS};
    }
    if (index < SIDES_END) {
        int side = 2 + (index - REPEATS_END) / 3;
        unsigned awkward = 0;
        if (index % 3 == 2) {
            awkward = AWKWARD_REPEATS | AWKWARD_LOSERS;
        }
        return (GameShape){side, 2 + 2 * (index % 3), side * side * 3 / 2 + 2, awkward};
    }
    return (GameShape){5, 100, MAX_POOL, 0}; /* The size of the puzzle. */
}

static void pick(Random *random, int *numbers, int count, int pool_size, bool with_repeats) {
    int pool[MAX_POOL];
    for (int number = 0; number < pool_size; number++) {
        pool[number] = number;
        if (with_repeats) {
            pool[number] = random_below(random, pool_size);
        }
    }
    random_shuffle(random, pool, pool_size, count);
    memcpy(numbers, pool, (size_t)count * sizeof *numbers);
}

static Game random_game(Random *random, GameShape shape) {
    int area = shape.side * shape.side;
    int *draws = allocate(2 * (size_t)shape.pool, sizeof *draws);
    int *cells = allocate((size_t)shape.boards * area, sizeof *cells);
    bool repeats = shape.awkward & AWKWARD_REPEATS;
    for (int b = 0; b < shape.boards; b++) {
        pick(random, &cells[b * area], area, shape.pool, repeats);
    }
    int draw_count = 0;
    if (repeats) {
        draw_count = shape.pool / 2;
        pick(random, draws, draw_count, shape.pool, true);
    }
    pick(random, &draws[draw_count], shape.pool, shape.pool, false); /* Now every board wins. */
    draw_count += shape.pool;
    if (shape.awkward & AWKWARD_LOSERS) {
        draw_count = 2 + random_below(random, draw_count * 2 / 3);
    }
    return game_of(shape.side, draws, draw_count, cells, shape.boards);
}

static bool has_ties(const Game *game) {
    int count;
    Winner *ranking = rules_ranking(game, &count);
    bool ties = count > 1 && (ranking[0].turn == ranking[1].turn ||
                              ranking[count - 1].turn == ranking[count - 2].turn);
    free(ranking);
    return ties;
}

Game solver_game(int index, unsigned without) {
    if (index < UNTIED_END) {
        without |= AWKWARD_TIES;
    }
    GameShape shape = shape_of(index);
    shape.awkward &= ~without;
    Random random = {(uint64_t)index};
    Game game = random_game(&random, shape);
    while ((without & AWKWARD_TIES) && has_ties(&game)) {
        game_free(&game);
        game = random_game(&random, shape);
    }
    return game;
}

Game query_game(int index, unsigned without) {
    /* These have four boards or more, and among them are ties, losers and equal scores. */
    static const int chosen[QUERY_GAME_COUNT] = {24, 25, 30, 52, 76, 79, 80, 89};
    return solver_game(chosen[index], without);
}

/* Frees a game, and gives the same game with `renamed[n]` in the place of each number n. */
static Game renumber(Game *game, const int renamed[MAX_POOL]) {
    int cell_count = game->board_count * game_area(game);
    int *draws = allocate((size_t)game->draw_count, sizeof *draws);
    int *cells = allocate((size_t)cell_count, sizeof *cells);
    for (int t = 0; t < game->draw_count; t++) {
        draws[t] = renamed[game->draws[t]];
    }
    for (int cell = 0; cell < cell_count; cell++) {
        cells[cell] = renamed[game->cells[cell]];
    }
    Game renumbered = game_of(game->side, draws, game->draw_count, cells, game->board_count);
    game_free(game);
    return renumbered;
}

/* One of the first winner's numbers that is not drawn by the time it wins. */
static int unmarked_number(const Game *game) {
    int count;
    Winner *ranking = rules_ranking(game, &count);
    Winner first = ranking[0];
    free(ranking);
    const int *cells = game_board(game, first.board - 1);
    for (int t = first.turn; t < game->draw_count; t++) {
        for (int cell = 0; cell < game_area(game); cell++) {
            if (cells[cell] == game->draws[t]) {
                return cells[cell];
            }
        }
    }
    return 0; /* Not reached: the first line of a board never takes all of its numbers. */
}

Game game_with_unmarked(int number) {
    Game game = solver_game(0, 0);
    int unmarked = unmarked_number(&game);
    int renamed[MAX_POOL];
    for (int n = 0; n < MAX_POOL; n++) {
        renamed[n] = n;
    }
    if (number < MAX_POOL) {
        renamed[number] = unmarked;
    }
    renamed[unmarked] = number;
    return renumber(&game, renamed);
}

Game game_enlarge(Game *game) {
    int renamed[MAX_POOL];
    for (int n = 0; n < MAX_POOL; n++) {
        renamed[n] = MAX_NUMBER - 1001 * n;
    }
    return renumber(game, renamed);
}
