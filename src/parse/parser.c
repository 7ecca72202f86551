#include "parse/parser.h"

#include <stdlib.h>
#include <string.h>

/* Above this side, boards need a blank line between them. Otherwise a file with one 3x3 board a
 * line would pass for a few boards of 9x9. */
enum { MAX_SIDE_WITHOUT_GAPS = 8 };

static const char ONE_BOARD_A_LINE[] =
    "each line seems to hold a whole board; give each row a line of its own";

/* Reads lines up to one that holds numbers, or to the end. */
static bool skip_blank_lines(Parser *parser, size_t most) {
    do {
        if (!line_read(&parser->cursor, &parser->line, most, false)) {
            return false;
        }
    } while (parser->line.numbers.count == 0 && !parser->line.is_end);
    return true;
}

static bool read_draws(Parser *parser) {
    Cursor *cursor = &parser->cursor;
    Line *line = &parser->line;
    if (!skip_blank_lines(parser, MAX_DRAWS)) {
        return false;
    }
    if (line->is_end) {
        return cursor_refuse(cursor, 1, "%s",
                             cursor->input.total == 0 ? "the file is empty"
                                                      : "there are no numbers in this file");
    }
    size_t first_count = line->numbers.count;
    bool goes_on;
    do {
        if (parser->draws.count + line->numbers.count > MAX_DRAWS) {
            return cursor_refuse(cursor, line->last_column, "a game has at most %d draws",
                                 MAX_DRAWS);
        }
        if (!numbers_append(&parser->draws, line->numbers.items, line->numbers.count)) {
            return FAIL(&cursor->error->message, "out of memory");
        }
        goes_on = line->ends_in_comma;
        size_t most = goes_on ? MAX_DRAWS - parser->draws.count : MAX_AREA;
        if (!line_read(cursor, line, most, line->numbers.count == 1)) {
            return false;
        }
    } while (line->numbers.count == 1 || (goes_on && line->numbers.count > 0));
    parser->line_waits = line->numbers.count > 0;
    parser->draws_like_a_row =
        parser->draws.count == first_count && line->numbers.count == first_count;
    return true;
}

static bool read_draws_file(Parser *parser) {
    if (!read_draws(parser) || (!parser->line_waits && !skip_blank_lines(parser, MAX_AREA))) {
        return false;
    }
    if (!parser->line.is_end) {
        cursor_refuse(&parser->cursor, parser->line.columns[0], "numbers follow the draws");
        return cursor_hint(&parser->cursor, "the file after --draws holds the draws alone; a "
                                            "line of them that goes on must end in a comma");
    }
    return true;
}

bool parser_init(Parser *parser, Source source, const Source *draws, ParseError *error) {
    *parser = (Parser){.draws_apart = draws != NULL};
    if (!draws) {
        return cursor_init(&parser->cursor, source, error) && read_draws(parser);
    }
    if (!cursor_init(&parser->cursor, *draws, error) || !read_draws_file(parser)) {
        return false;
    }
    cursor_free(&parser->cursor);
    return cursor_init(&parser->cursor, source, error);
}

void parser_free(Parser *parser) {
    cursor_free(&parser->cursor);
    free(parser->line.numbers.items);
    free(parser->draws.items);
    *parser = (Parser){0};
}

/* Whether a line of `count` numbers could be a whole board of 3x3 or more. */
static bool is_board_sized(int count) {
    int side = 3;
    while (side * side < count) {
        side++;
    }
    return side * side == count;
}

/* The first row sets the side. */
static bool set_side(Parser *parser) {
    Cursor *cursor = &parser->cursor;
    const Line *line = &parser->line;
    int count = (int)line->numbers.count;
    if (count < MIN_SIDE) {
        cursor_refuse(cursor, line->columns[0], "a board has at least %d columns", MIN_SIDE);
        return cursor_hint(cursor, "if this is a draw, remove the blank line or caption above it");
    }
    if (count > MAX_SIDE) {
        cursor_refuse(cursor, line->columns[MAX_SIDE], "a board has at most %d columns", MAX_SIDE);
        return cursor_hint(
            cursor, parser->draws_apart     ? "with --draws, the game file holds the boards alone"
                    : is_board_sized(count) ? ONE_BOARD_A_LINE
                                            : "a line of draws that goes on must end in a comma");
    }
    parser->side = count;
    return true;
}

static bool refuse_row(Parser *parser) {
    const Line *line = &parser->line;
    int count = (int)line->numbers.count;
    int column = count > parser->side ? line->columns[parser->side] : line->end_column;
    if (count > MAX_AREA) {
        return cursor_refuse(&parser->cursor, column, "this row has far more than %d numbers",
                             parser->side);
    }
    return cursor_refuse(&parser->cursor, column,
                         "this row has %d number%s, not %d like the first row", count,
                         plural(count), parser->side);
}

/* A board has ended after too few rows. Its neighbours tell what the slip is likely to be. */
static bool refuse_rows(Parser *parser, int rows, bool after_gap) {
    Cursor *cursor = &parser->cursor;
    int side = parser->side;
    if (parser->draws_like_a_row && rows == side - 1 &&
        (parser->board_count == 0 || (parser->line.is_end && !after_gap))) {
        cursor_refuse(cursor, 1, "the draws seem to be missing, or a board is one row short");
        return cursor_hint(cursor, "--draws FILE reads the draws from another file");
    }
    if (rows == 1 && side > 2 && !after_gap && parser->board_count > 0) {
        return cursor_refuse(cursor, 1, "there is a row too many after board %d",
                             parser->board_count);
    }
    cursor_refuse(cursor, 1, "board %d ends here with %d row%s, not %d", parser->board_count + 1,
                  rows, plural(rows), side);
    if (parser->board_count == 0 && is_board_sized(side)) {
        return cursor_hint(cursor, ONE_BOARD_A_LINE);
    }
    return cursor_hint(cursor, "a board is square, with no blank line or caption inside it");
}

/* Reads a board whose first row is the current line. */
static bool read_board(Parser *parser, int *cells, bool after_gap) {
    const Line *line = &parser->line;
    if (parser->side == 0 && !set_side(parser)) {
        return false;
    }
    int side = parser->side;
    if (side > MAX_SIDE_WITHOUT_GAPS && parser->board_count > 0 && !after_gap) {
        cursor_refuse(&parser->cursor, line->columns[0],
                      "boards of %dx%d need a blank line between them", side, side);
        return is_board_sized(side) && cursor_hint(&parser->cursor, ONE_BOARD_A_LINE);
    }
    for (int row = 0; row < side; row++) {
        if (row > 0 && !line_read(&parser->cursor, &parser->line, MAX_AREA, false)) {
            return false;
        }
        if (line->numbers.count == 0) {
            return refuse_rows(parser, row, after_gap);
        }
        if (line->numbers.count != (size_t)side) {
            return refuse_row(parser);
        }
        memcpy(cells + row * side, line->numbers.items, side * sizeof *cells);
    }
    parser->board_count++;
    return true;
}

ParseStep parser_next(Parser *parser, int cells[MAX_AREA]) {
    int line_before = parser->cursor.line;
    if (!parser->line_waits && !skip_blank_lines(parser, MAX_AREA)) {
        return PARSE_REFUSED;
    }
    parser->line_waits = false;
    if (!parser->line.is_end) {
        bool after_gap = parser->cursor.line > line_before + 1;
        return read_board(parser, cells, after_gap) ? PARSE_BOARD : PARSE_REFUSED;
    }
    if (parser->board_count == 0) {
        cursor_refuse(&parser->cursor, parser->cursor.column, "there are no boards");
        cursor_hint(&parser->cursor, "if the boards have their own file: BOARDS --draws DRAWS");
        return PARSE_REFUSED;
    }
    return PARSE_END;
}

void parser_pass_boards(Parser *parser, int count, size_t last_row) {
    parser->board_count += count;
    parser->cursor.line += count * (parser->side + 1) - 1;
    parser->cursor.input.at += last_row;
    /* This cannot fail: the row is sound, and the line has held one as long before. */
    line_read(&parser->cursor, &parser->line, MAX_AREA, false);
}

bool game_parse(Game *game, Source source, const Source *draws, ParseError *error) {
    *game = (Game){0};
    Parser parser;
    Numbers cells = {0};
    ParseStep step = parser_init(&parser, source, draws, error) ? PARSE_BOARD : PARSE_REFUSED;
    while (step == PARSE_BOARD) {
        int board[MAX_AREA];
        step = parser_next(&parser, board);
        if (step == PARSE_BOARD && !numbers_append(&cells, board, parser.side * parser.side)) {
            text_set(&error->message, "out of memory after %d boards", parser.board_count);
            step = PARSE_REFUSED;
        }
    }
    if (step == PARSE_END) {
        *game = game_of(parser.side, parser.draws.items, (int)parser.draws.count, cells.items,
                        parser.board_count);
        parser.draws.items = NULL; /* The game owns them now. */
    } else {
        free(cells.items);
    }
    parser_free(&parser);
    return step == PARSE_END;
}
