#include "parse/parser.h"

#include <stdlib.h>

/* Reads lines up to one that holds numbers, or to the end. */
static bool skip_blank_lines(LineReader *lines, size_t most, LetterMeaning letter) {
    do {
        if (!line_read(lines, most, letter)) {
            return false;
        }
    } while (lines->numbers.count == 0 && !lines->is_end);
    return true;
}

/* Adds the current line to the draws, and reads the next. Sets whether that holds draws too. */
static bool take_draws(Parser *parser, bool *goes_on) {
    LineReader *lines = &parser->lines;
    if (parser->draws.count + lines->numbers.count > MAX_DRAWS) {
        refuse_at(lines->error, &lines->input, line_number_start(lines, lines->numbers.count - 1),
                  "a game has at most %d draws", MAX_DRAWS);
        return false;
    }
    numbers_append(&parser->draws, lines->numbers.items, lines->numbers.count);
    bool ends_in_comma = line_ends_in_comma(lines);
    size_t most = MAX_AREA;
    if (ends_in_comma) {
        most = MAX_DRAWS - parser->draws.count;
    }
    LetterMeaning letter = LETTER_IS_CAPTION;
    if (lines->numbers.count == 1) {
        letter = LETTER_IS_TYPO;
    }
    if (!line_read(lines, most, letter)) {
        return false;
    }
    *goes_on = lines->numbers.count == 1 || (ends_in_comma && lines->numbers.count > 0);
    return true;
}

static bool read_draws(Parser *parser) {
    LineReader *lines = &parser->lines;
    if (!skip_blank_lines(lines, MAX_DRAWS, LETTER_MAY_LABEL_DRAWS)) {
        return false;
    }
    if (lines->is_end) {
        const Input *input = &lines->input;
        if (input->total == 0) {
            refuse_at(lines->error, input, input_line(input), "the file is empty");
        } else {
            refuse_at(lines->error, input, input_line(input), "there are no numbers in this file");
        }
        return false;
    }
    size_t first_count = lines->numbers.count;
    bool goes_on = true;
    while (goes_on) {
        if (!take_draws(parser, &goes_on)) {
            return false;
        }
    }
    parser->line_waits = lines->numbers.count > 0;
    if (parser->line_waits) {
        parser->clues.draws_like_a_row =
            parser->draws.count == first_count && lines->numbers.count == first_count;
        parser->clues.row_below_draws = lines->input.line_number;
        parser->clues.that_has_commas = line_has_comma(lines);
    }
    return true;
}

/* Reads lines up to one that holds numbers, unless the current one has been waiting for that. */
static bool find_row(Parser *parser) {
    if (parser->line_waits) {
        parser->line_waits = false;
        return true;
    }
    return skip_blank_lines(&parser->lines, MAX_AREA, LETTER_IS_CAPTION);
}

static bool read_draws_file(Parser *parser) {
    LineReader *lines = &parser->lines;
    if (!read_draws(parser) || !find_row(parser)) {
        return false;
    }
    if (!lines->is_end) {
        refuse_at(lines->error, &lines->input, line_number_start(lines, 0),
                  "numbers follow the draws");
        refusal_hint(lines->error, "the file after --draws holds the draws alone; a line of them "
                                   "that goes on must end in a comma");
        return false;
    }
    return true;
}

bool parser_init(Parser *parser, Source source, const Source *draws, ParseError *error) {
    *parser = (Parser){.clues.draws_apart = draws != NULL};
    if (draws == NULL) {
        line_reader_init(&parser->lines, source, error);
        return read_draws(parser);
    }
    line_reader_init(&parser->lines, *draws, error);
    if (!read_draws_file(parser)) {
        return false;
    }
    line_reader_free(&parser->lines);
    line_reader_init(&parser->lines, source, error);
    return true;
}

void parser_free(Parser *parser) {
    line_reader_free(&parser->lines);
    free(parser->draws.items);
    *parser = (Parser){0};
}

/* Reads the line that should hold the next row of a board. A table may have rules between rows. */
static bool read_next_row(LineReader *lines) {
    do {
        if (!line_read(lines, MAX_AREA, LETTER_IS_CAPTION)) {
            return false;
        }
    } while (lines->is_grid);
    return true;
}

/* Reads a board whose first row is the current line. */
static bool read_board(Parser *parser, int *cells, bool after_gap) {
    LineReader *lines = &parser->lines;
    if (parser->side == 0) {
        if (lines->numbers.count < MIN_SIDE || lines->numbers.count > MAX_SIDE) {
            refuse_first_row(lines, &parser->clues);
            return false;
        }
        parser->side = (int)lines->numbers.count;
    }
    int side = parser->side;
    if (side > MAX_SIDE_WITHOUT_GAPS && parser->board_count > 0 && !after_gap) {
        refuse_missing_gap(lines, side);
        return false;
    }
    for (int row = 0; row < side; row++) {
        if (row > 0 && !read_next_row(lines)) {
            return false;
        }
        if (lines->numbers.count != (size_t)side) {
            PartialBoard board = {parser->board_count + 1, side, row, after_gap};
            refuse_row(lines, &parser->clues, board);
            return false;
        }
        for (int column = 0; column < side; column++) {
            cells[row * side + column] = lines->numbers.items[column];
        }
    }
    parser->board_count++;
    return true;
}

ParseStep parser_next(Parser *parser, int cells[MAX_AREA]) {
    LineReader *lines = &parser->lines;
    int line_before = lines->input.line_number;
    if (!find_row(parser)) {
        return PARSE_REFUSED;
    }
    if (!lines->is_end) {
        bool after_gap = lines->input.line_number > line_before + 1;
        return read_board(parser, cells, after_gap) ? PARSE_BOARD : PARSE_REFUSED;
    }
    if (parser->board_count == 0) {
        const char *end = line_ending(input_line(&lines->input));
        refuse_at(lines->error, &lines->input, end, "there are no boards");
        refusal_hint(lines->error, "if the boards have their own file: BOARDS --draws DRAWS");
        return PARSE_REFUSED;
    }
    return PARSE_END;
}

void parser_pass_boards(Parser *parser, int count, int line_count, size_t last_row) {
    parser->board_count += count;
    parser->lines.input.line_number += line_count - 1;
    parser->lines.input.next += last_row;
    line_read(&parser->lines, MAX_AREA, LETTER_IS_CAPTION); /* It cannot fail: the row is sound. */
}

bool game_parse(Game *game, Source source, const Source *draws, ParseError *error) {
    *game = (Game){0};
    Parser parser;
    Numbers cells = {0};
    int board[MAX_AREA];
    ParseStep step = PARSE_REFUSED;
    if (parser_init(&parser, source, draws, error)) {
        step = parser_next(&parser, board);
    }
    while (step == PARSE_BOARD) {
        numbers_append(&cells, board, (size_t)parser.side * parser.side);
        step = parser_next(&parser, board);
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
