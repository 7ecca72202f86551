#include "parse/shape_errors.h"

static const char ONE_BOARD_A_LINE[] =
    "each line seems to hold a whole board; give each row a line of its own";

/* Whether a line of `count` numbers could be a whole board of 3x3 or more. */
static bool is_board_sized(int count) {
    int side = 3;
    while (side * side < count) {
        side++;
    }
    return side * side == count;
}

/* Whether what was taken for the first row is more likely a second line of draws. */
static bool draws_seem_wrapped(const ShapeClues *clues, PartialBoard board) {
    if (clues->row_below_draws == 0 || board.number > 1) {
        return false;
    }
    bool is_unlike_a_board = board.side > MAX_SIDE_WITHOUT_GAPS || board.rows == 1;
    return is_unlike_a_board && (clues->that_has_commas || !is_board_sized(board.side));
}

static void hint_wrapped_draws(const LineReader *lines, const ShapeClues *clues) {
    refusal_hint(lines->error,
                 "the draws seem to go on in line %d; a line of draws that goes on must end in a "
                 "comma",
                 clues->row_below_draws);
}

void refuse_first_row(const LineReader *lines, const ShapeClues *clues) {
    ParseError *error = lines->error;
    int count = (int)lines->numbers.count;
    if (count < MIN_SIDE) {
        refuse_at(error, &lines->input, line_number_start(lines, 0),
                  "a board has at least %d columns", MIN_SIDE);
        if (clues->draws_apart) {
            refusal_hint(error, "give each row of a board a line, not each number");
        } else {
            refusal_hint(error, "if this is a draw, remove the blank line or caption above it; if "
                                "it is a cell, give each row a line");
        }
        return;
    }
    refuse_at(error, &lines->input, line_number_start(lines, MAX_SIDE),
              "a board has at most %d columns", MAX_SIDE);
    if (clues->draws_apart) {
        refusal_hint(error, "with --draws, the game file holds the boards alone");
    } else if (draws_seem_wrapped(clues, (PartialBoard){.number = 1, .side = count})) {
        hint_wrapped_draws(lines, clues);
    } else if (is_board_sized(count)) {
        refusal_hint(error, ONE_BOARD_A_LINE);
    } else {
        refusal_hint(error, "a line of draws that goes on must end in a comma");
    }
}

static void refuse_row_length(const LineReader *lines, const ShapeClues *clues,
                              PartialBoard board) {
    int count = (int)lines->numbers.count;
    const char *place = line_numbers_end(lines);
    if (count > board.side) {
        place = line_number_start(lines, board.side);
    }
    if (count > MAX_AREA) {
        refuse_at(lines->error, &lines->input, place, "this row has far more than %d numbers",
                  board.side);
        return;
    }
    refuse_at(lines->error, &lines->input, place,
              "this row has %d number%s, not %d like the first row", count, plural(count),
              board.side);
    if (board.side > MAX_SIDE_WITHOUT_GAPS && draws_seem_wrapped(clues, board)) {
        hint_wrapped_draws(lines, clues);
    }
}

static void refuse_short_board(const LineReader *lines, const ShapeClues *clues,
                               PartialBoard board) {
    ParseError *error = lines->error;
    const Input *input = &lines->input;
    const char *start = input_line(input);
    bool ends_gapless_file = lines->is_end && !board.after_gap;
    if (clues->draws_like_a_row && board.rows == board.side - 1 &&
        (board.number == 1 || ends_gapless_file)) {
        refuse_at(error, input, start, "the draws seem to be missing, or a board is one row short");
        refusal_hint(error, "--draws FILE reads the draws from another file");
        return;
    }
    if (board.rows == 1 && board.side > 2 && !board.after_gap && board.number > 1) {
        refuse_at(error, input, start, "there is a row too many after board %d", board.number - 1);
        return;
    }
    refuse_at(error, input, start, "board %d ends here with %d row%s, not %d", board.number,
              board.rows, plural(board.rows), board.side);
    if (draws_seem_wrapped(clues, board)) {
        hint_wrapped_draws(lines, clues);
    } else if (board.number == 1 && is_board_sized(board.side)) {
        refusal_hint(error, ONE_BOARD_A_LINE);
    } else {
        refusal_hint(error, "a board is square, with no blank line or caption inside it");
    }
}

void refuse_row(const LineReader *lines, const ShapeClues *clues, PartialBoard board) {
    if (lines->numbers.count == 0) {
        refuse_short_board(lines, clues, board);
    } else {
        refuse_row_length(lines, clues, board);
    }
}

void refuse_missing_gap(const LineReader *lines, int side) {
    refuse_at(lines->error, &lines->input, line_number_start(lines, 0),
              "boards of %dx%d need a blank line between them", side, side);
    if (is_board_sized(side)) {
        refusal_hint(lines->error, ONE_BOARD_A_LINE);
    }
}
