#include "exercises/exercise_games.h"

#include <stdlib.h>
#include <string.h>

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
} Shape;

static Shape shape_of(int index) {
    if (index < PLAIN_END) {
        return (Shape){3, 2 + index / 12, 16, 0};
    }
    if (index < LOSERS_END) {
        return (Shape){3, 2 + (index - PLAIN_END) / 6, 16, AWKWARD_LOSERS};
    }
    if (index < REPEATS_END) {
        return (Shape){3, 1 + (index - LOSERS_END) / 6, 12, AWKWARD_REPEATS};
    }
    if (index < SIDES_END) {
        int side = 2 + (index - REPEATS_END) / 3;
        unsigned awkward = index % 3 == 2 ? AWKWARD_REPEATS | AWKWARD_LOSERS : 0;
        return (Shape){side, 2 + 2 * (index % 3), side * side * 3 / 2 + 2, awkward};
    }
    return (Shape){5, 100, MAX_POOL, 0}; /* The size of the puzzle. */
}

static void pick(Random *random, int *numbers, int count, int pool_size, bool with_repeats) {
    int pool[MAX_POOL];
    for (int number = 0; number < pool_size; number++) {
        pool[number] = with_repeats ? random_below(random, pool_size) : number;
    }
    random_shuffle(random, pool, pool_size, count);
    memcpy(numbers, pool, (size_t)count * sizeof *numbers);
}

static bool deal(Game *game, Random *random, Shape shape) {
    int area = shape.side * shape.side;
    int *draws = malloc(2 * (size_t)shape.pool * sizeof *draws);
    int *cells = malloc((size_t)shape.boards * area * sizeof *cells);
    *game = (Game){.draws = draws, .cells = cells};
    if (!draws || !cells) {
        game_free(game);
        return false;
    }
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
    *game = game_of(shape.side, draws, draw_count, cells, shape.boards);
    return true;
}

bool drill_deal(Game *game, int index, unsigned without) {
    Shape shape = shape_of(index);
    without |= index < UNTIED_END ? AWKWARD_TIES : 0;
    shape.awkward &= ~without;
    Random random = {(uint64_t)index};
    while (deal(game, &random, shape)) {
        int count;
        Winner *ranking = rules_ranking(game, &count);
        if (!ranking) {
            game_free(game);
            return false;
        }
        bool ties = count > 1 && (ranking[0].turn == ranking[1].turn ||
                                  ranking[count - 1].turn == ranking[count - 2].turn);
        free(ranking);
        if (!ties || !(without & AWKWARD_TIES)) {
            return true;
        }
        game_free(game);
    }
    return false;
}
