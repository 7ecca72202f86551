#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "parse/parser.h"

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        fprintf(stderr, "expected \"%s\" in:\n%s\n", part, text);
        _fail(file, line);
    }
}

char *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(length + 1, 1);
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    if (size) {
        *size = length;
    }
    return bytes;
}

Game game_from_text(const char *text) {
    Bytes memory = {text, strlen(text)};
    Game game;
    ParseError error;
    if (!game_parse(&game, source_of_bytes("test", &memory), NULL, &error)) {
        fail_msg("%s", error.message.chars);
    }
    return game;
}

Game sample_game(const char *name) {
    Text path;
    text_set(&path, "%s/traces/%s", PROJECT_DIR, name);
    char *text = read_file(path.chars, NULL);
    Game game = game_from_text(text);
    free(text);
    return game;
}

static int *random_numbers(Random *random, int count, int limit) {
    int *numbers = calloc((size_t)count, sizeof *numbers);
    for (int i = 0; i < count; i++) {
        numbers[i] = random_below(random, limit);
    }
    return numbers;
}

Game awkward_game(uint64_t seed) {
    Random random = {seed};
    int side = 2 + random_below(&random, 4);
    int limit = 2 + random_below(&random, 2 * side * side);
    int draw_count = 1 + random_below(&random, 2 * limit);
    int board_count = 1 + random_below(&random, 7);
    int *draws = random_numbers(&random, draw_count, limit);
    int *cells = random_numbers(&random, board_count * side * side, limit);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the game holds both arrays, for game_free(). */
    return game_of(side, draws, draw_count, cells, board_count);
}

Recording record_solver(const char *name, const Game *game) {
    Recording recording;
    Text error;
    if (!solver_record(solver_find(name), game, DEFAULT_MAX_EVENTS, &recording, &error)) {
        fail_msg("%s", error.chars);
    }
    return recording;
}
