#include "game/game.h"

#include <stdlib.h>

static int limit_of(const int *numbers, size_t count, int limit) {
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] >= limit) {
            limit = numbers[i] + 1;
        }
    }
    return limit;
}

Game game_of(int side, const int *draws, int draw_count, const int *cells, int board_count) {
    int limit = limit_of(draws, (size_t)draw_count, 1);
    limit = limit_of(cells, (size_t)board_count * side * side, limit);
    return (Game){side, draw_count, draws, board_count, cells, limit};
}

void game_free(Game *game) {
    free((void *)game->draws);
    free((void *)game->cells);
    *game = (Game){0};
}
