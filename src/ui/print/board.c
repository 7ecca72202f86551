#include "ui/print/board.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "game/format.h"
#include "ui/print/output.h"

enum { GAP = 2, MIN_BOARD_WIDTH = 14, WINNER_INDENT = 4 };

/* By PrintedCell. */
static const struct {
    char before;
    char after;
    Style style;
} LOOKS[] = {
    {' ', ' ', PLAIN}, {'[', ']', YELLOW}, {'[', ']', GREEN}, {'(', ')', YELLOW}, {'!', '!', RED},
};

/* Prints spaces up to `column`, where `*printed` columns of the line are out already. Spaces are
 * only ever printed before something else, so no line ends in one. */
static void pad_to(int *printed, int column) {
    if (column > *printed) {
        *printed += printf("%*s", column - *printed, "");
    }
}

/* The columns from the start of one cell to the start of the next. */
static int cell_width(BoardFormat format) {
    int width = format.digits + 1;
    if (format.has_marks) {
        width++;
    }
    if (format.has_stars) {
        width++;
    }
    return width;
}

static int board_width(BoardFormat format) {
    return max_int(format.side * cell_width(format), MIN_BOARD_WIDTH) + GAP;
}

int boards_across(BoardFormat format) {
    return max_int(1, (OUTPUT_WIDTH + GAP - format.indent) / board_width(format));
}

static void print_cell(const BoardPicture *picture, int cell, BoardFormat format, int column,
                       int *printed) {
    int number = picture->cells[cell];
    PrintedCell look = picture->looks[cell];
    if (!format.has_marks) {
        pad_to(printed, column);
        *printed += printf("%*d", format.digits, number);
    } else if (look == PRINTED_PLAIN) {
        pad_to(printed, column + 1);
        *printed += printf("%*d", format.digits, number);
    } else {
        pad_to(printed, column);
        fputs(style(LOOKS[look].style), stdout);
        *printed += printf("%c%*d%c", LOOKS[look].before, format.digits, number, LOOKS[look].after);
        fputs(style(PLAIN), stdout);
    }
    if (format.has_stars && picture->is_starred[cell]) {
        pad_to(printed, column + cell_width(format) - 1);
        *printed += printf("*");
    }
}

static void print_caption(const char *caption, int column, int *printed) {
    if (caption[0] == '\0') {
        return;
    }
    if (*printed > 0) {
        column = max_int(column, *printed + 1);
    }
    pad_to(printed, column);
    *printed += printf("%s", caption);
}

static void end_line(int *printed) {
    if (*printed > 0) {
        putchar('\n');
    }
    *printed = 0;
}

/* Prints boards that fit side by side. `spacing` is the columns from one cell to the next. */
static void print_side_by_side(const BoardPicture *pictures, int count, BoardFormat format,
                               int spacing) {
    int side = format.side;
    int width = board_width(format);
    int printed = 0;
    putchar('\n');
    for (int b = 0; b < count; b++) {
        print_caption(pictures[b].title, format.indent + b * width, &printed);
    }
    end_line(&printed);
    for (int b = 0; b < count; b++) {
        print_caption(pictures[b].status, format.indent + b * width, &printed);
    }
    end_line(&printed);
    for (int row = 0; row < side; row++) {
        for (int b = 0; b < count; b++) {
            for (int k = 0; k < side; k++) {
                int column = format.indent + b * width + k * spacing;
                print_cell(&pictures[b], row * side + k, format, column, &printed);
            }
        }
        if (pictures[0].is_pointed_at[row]) {
            printf("  <- row %d", row);
        }
        end_line(&printed);
    }
    for (int k = 0; k < side; k++) {
        if (pictures[0].is_pointed_at[side + k]) {
            printf("%*s^ column %d\n", format.indent + k * spacing + format.digits, "", k);
        }
    }
}

void print_board_pictures(const BoardPicture *pictures, int count, BoardFormat format) {
    int across = boards_across(format);
    for (int first = 0; first < count; first += across) {
        print_side_by_side(pictures + first, min_int(across, count - first), format,
                           cell_width(format));
    }
}

void print_game_boards(const Game *game, int indent) {
    BoardFormat format = {
        .side = game->side, .digits = format_width(game->number_limit), .indent = indent};
    int across = boards_across(format);
    BoardPicture *pictures = allocate((size_t)across, sizeof *pictures);
    for (int first = 0; first < game->board_count && !ferror(stdout); first += across) {
        int count = min_int(across, game->board_count - first);
        for (int k = 0; k < count; k++) {
            pictures[k].cells = game_board(game, first + k);
            snprintf(pictures[k].title, sizeof pictures[k].title, "Board %d", first + k + 1);
        }
        print_board_pictures(pictures, count, format);
    }
    free(pictures);
}

static int widest_number(const int *cells, int side) {
    return format_width(game_of(side, NULL, 0, cells, 1).number_limit);
}

void print_plain_board(const int *cells, int side, int indent) {
    BoardPicture picture = {.cells = cells};
    BoardFormat format = {
        .side = side, .digits = max_int(2, widest_number(cells, side)), .indent = indent};
    print_board_pictures(&picture, 1, format);
}

void print_board_at_turn(const Timetable *table, const int *cells, int side, int turn) {
    BoardPicture picture = {.cells = cells};
    for (int lane = 0; lane < 2 * side; lane++) {
        picture.is_pointed_at[lane] = rules_lane_turn(table, cells, side, lane) <= turn;
    }
    for (int cell = 0; cell < side * side; cell++) {
        if (picture.is_pointed_at[cell / side] || picture.is_pointed_at[side + cell % side]) {
            picture.looks[cell] = PRINTED_WINNING;
        } else if (timetable_turn(table, cells[cell]) <= turn) {
            picture.looks[cell] = PRINTED_MARKED;
        }
    }
    BoardFormat format = {.side = side,
                          .digits = widest_number(cells, side),
                          .indent = WINNER_INDENT,
                          .has_marks = true};
    print_side_by_side(&picture, 1, format, cell_width(format) + 1);
}
