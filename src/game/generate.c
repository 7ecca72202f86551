#include "game/generate.h"

#include "base/array.h"

void generator_init(Generator *generator, uint64_t seed, int side) {
    generator->random = (Random){seed};
    generator->side = side;
    generator->count = 4 * side * side;
    for (int number = 0; number < generator->count; number++) {
        generator->draws[number] = number;
        generator->pool[number] = number;
    }
    random_shuffle(&generator->random, generator->draws, generator->count, generator->count);
}

const int *generator_next(Generator *generator) {
    int area = generator->side * generator->side;
    random_shuffle(&generator->random, generator->pool, generator->count, area);
    return generator->pool;
}

void game_generate(Game *game, uint64_t seed, int board_count, int side) {
    Generator generator;
    generator_init(&generator, seed, side);
    Numbers draws = {0};
    Numbers cells = {0};
    numbers_append(&draws, generator.draws, (size_t)generator.count);
    for (int b = 0; b < board_count; b++) {
        numbers_append(&cells, generator_next(&generator), (size_t)side * side);
    }
    *game = game_of(side, draws.items, generator.count, cells.items, board_count);
}
