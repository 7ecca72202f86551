#include "game/format.h"

#include "base/allocate.h"

int format_width(int number_limit) {
    int width = 1;
    for (int rest = number_limit - 1; rest >= 10; rest /= 10) {
        width++;
    }
    return width;
}

/* Writes a number `width` wide, and a space. Returns the place after that. It is done by hand,
 * since sprintf would take most of the time of generating a large game. */
static char *format_number(char *out, int number, int width) {
    int at = width - 1;
    do {
        out[at] = (char)('0' + number % 10);
        number /= 10;
        at--;
    } while (number > 0);
    for (; at >= 0; at--) {
        out[at] = ' ';
    }
    out[width] = ' ';
    return out + width + 1;
}

char *format_draws(char *out, const int *draws, int count) {
    for (int i = 0; i < count; i++) {
        out = format_number(out, draws[i], format_width(draws[i] + 1));
        out[-1] = i + 1 < count ? ',' : '\n';
    }
    return out;
}

char *format_board(char *out, const int *cells, int side, int width) {
    *out++ = '\n';
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            out = format_number(out, cells[row * side + column], width);
        }
        out[-1] = '\n';
    }
    return out;
}

char *format_game(const Game *game) {
    size_t numbers = (size_t)game->draw_count + (size_t)game->board_count * (game_area(game) + 1);
    char *text = allocate(numbers + 1, FORMAT_NUMBER_BYTES);
    char *out = format_draws(text, game->draws, game->draw_count);
    for (int b = 0; b < game->board_count; b++) {
        out = format_board(out, game_board(game, b), game->side, format_width(game->number_limit));
    }
    *out = '\0';
    return text;
}
