/* Every refusal, word for word: the place, the cause, the line, the caret and the hint. */

#include "parse/trickle.h"

#define START "1,2,3,4\n\n"
#define BOARD "1 2 3\n4 5 6\n7 8 9\n"
#define NINE "1 2 3 4 5 6 7 8 9\n"
#define SAVE_HINT "\nhint: save the game as plain text, in UTF-8"
#define SQUARE_HINT "\nhint: a board is square, with no blank line or caption inside it"
#define LINE_HINT "\nhint: each line seems to hold a whole board; give each row a line of its own"

static void assert_refusal(Bytes text, Bytes draws, const char *expected) {
    Game game;
    ParseError error;
    assert_false(parse_every_way(text, draws, &game, &error));
    assert_string_equal(error.message.chars, expected);
    assert_null(game.cells);
    Text place;
    text_set(&place, ":%d:%d: ", error.line, error.column);
    assert_contains(expected, place.chars);
}
#define assert_refused(text, expected) assert_refusal(BYTES(text), (Bytes){0}, expected)

/* A text with `count` times `piece` in its middle. It lasts until the next one is made. */
static Bytes repeat(const char *start, const char *piece, size_t count, const char *end) {
    static char text[3 * MAX_DRAWS];
    char *out = stpcpy(text, start);
    while (count-- > 0) {
        out = stpcpy(out, piece);
    }
    return (Bytes){text, (size_t)(stpcpy(out, end) - text)};
}

/* The word is refused in the middle of a row. */
static void assert_bad_word(const char *word, const char *cause, const char *hint) {
    Text expected;
    text_set(&expected, "game:4:3: %s\n  4 %s 6\n    ^%s", cause, word, hint);
    assert_refusal(repeat(START "1 2 3\n4 ", word, 1, " 6\n7 8 9\n"), (Bytes){0}, expected.chars);
}

static void a_word_that_is_no_number(void **state) {
    (void)state;
    const char *point = "\nhint: write numbers with digits alone, without a point";
    const char *quotes = "a pair of quotes must hold exactly one number";
    assert_bad_word("1x", "1x is not a number", "");
    assert_bad_word("0x10", "0x10 is not a number", "");
    assert_bad_word("1e3", "1e3 is not a number", "");
    assert_bad_word("+5", "+5 is not a number", "");
    assert_bad_word("-", "- is not a number", "");
    assert_bad_word("5.", "5. is not a number", "");
    assert_bad_word("#", "# is not a number", "");
    assert_bad_word("-3", "-3 is negative: numbers start at 0", "");
    assert_bad_word("5.0", "5.0 is not a whole number", point);
    assert_bad_word(".5", ".5 is not a whole number", point);
    assert_bad_word("1000000", "1000000 is too long: numbers end at 999999", "");
    assert_bad_word("4294967301", "4294967301 is too long: numbers end at 999999", "");
    assert_bad_word("\"5", quotes, "");
    assert_bad_word("\"1,234\"", quotes, "");
    assert_bad_word("\"1\"2", quotes, "");
    assert_bad_word("\",", quotes, "");
    assert_bad_word("\"x", "x is not a number", "");
    assert_bad_word("5\xE2\x80\x8B", "5\xE2\x80\x8B is not a number: it holds the character U+200B",
                    "");
}

static void a_typo_at_the_start_of_a_line_is_no_caption(void **state) {
    (void)state;
    assert_refused("O,1,2,3\n\n" BOARD,
                   "game:1:1: O is not a number\n  O,1,2,3\n  ^\n"
                   "hint: give a caption a line of its own, or start it with #");
    assert_refused("1\n2\nl0\n\n" BOARD, "game:3:1: l0 is not a number\n  l0\n  ^");
    assert_refused(START "--\n" BOARD, "game:3:1: -- is not a number\n  --\n  ^");
    assert_refused(START "Row: 1 2 3\n",
                   "game:3:1: Row: is not a number\n  Row: 1 2 3\n  ^\n"
                   "hint: give a caption a line of its own, or start it with #");
    assert_refused(START "\xD9\xA1 \xD9\xA2\n" BOARD,
                   "game:3:1: \xD9\xA1 is not a number: it holds the character U+0661\n"
                   "  \xD9\xA1 \xD9\xA2\n  ^");
}

static void a_file_that_is_no_text(void **state) {
    (void)state;
    assert_refused("PK\3\4\0", "game:1:3: this is not a text file: it holds the control code 3\n"
                               "  PK???\n    ^" SAVE_HINT);
    assert_refused("# a \033[2J", "game:1:5: this is not a text file: it holds the control code "
                                  "27\n  # a ?[2J\n      ^" SAVE_HINT);
    assert_refused("1,\xC2\x9Bm", "game:1:3: ?m is not a number: it holds the character U+009B\n"
                                  "  1,?m\n    ^");
    assert_refused("1,\xA0",
                   "game:1:3: this is not UTF-8 or UTF-16 text\n  1,\xEF\xBF\xBD\n    ^" SAVE_HINT);
}

#define ROW_HINT "\nhint: give the draws one line, and each row of a board a line"
#define WRAP_HINT \
    "\nhint: the draws seem to go on in line 2; a line of draws that goes on must end in a comma"

static void a_game_copied_from_a_program(void **state) {
    (void)state;
    assert_refused("{\n \"draws\": [\n", "game:2:2: this looks like JSON, which is not read\n"
                                         "   \"draws\": [\n   ^" ROW_HINT);
    assert_refused(START "[[1, 2], [3, 4]]\n",
                   "game:3:10: this line goes on after its closing bracket\n"
                   "  [[1, 2], [3, 4]]\n           ^" ROW_HINT);
    assert_refusal(BYTES("1\n2\n3\n4\n"), BYTES("1,2"),
                   "game:1:1: a board has at least 2 columns\n  1\n  ^\n"
                   "hint: give each row of a board a line, not each number");
}

static void draws_that_an_editor_has_wrapped(void **state) {
    (void)state;
    assert_refused("7,4,9,5,1\n3,8,2,6\n\n" BOARD,
                   "game:3:1: board 1 ends here with 1 row, not 4" WRAP_HINT);
    assert_refused(
        "1,2,3,4,5,6,7,8,9,10\n1,2,3,4,5,6,7,8,9\n1,2\n\n" BOARD,
        "game:3:4: this row has 2 numbers, not 9 like the first row\n  1,2\n     ^" WRAP_HINT);
}

static void a_part_that_is_missing(void **state) {
    (void)state;
    assert_refused("", "game:1:1: the file is empty");
    assert_refused("Please log in.\n",
                   "game:1:1: there are no numbers in this file\n  Please log in.\n  ^");
    assert_refused("1,2,3\n", "game:1:6: there are no boards\n  1,2,3\n       ^\n"
                              "hint: if the boards have their own file: BOARDS --draws DRAWS");
    assert_refused(BOARD "\n" BOARD,
                   "game:4:1: the draws seem to be missing, or a board is one row short\n"
                   "hint: --draws FILE reads the draws from another file");
    assert_refused(BOARD BOARD,
                   "game:6:1: the draws seem to be missing, or a board is one row short\n"
                   "  7 8 9\n  ^\nhint: --draws FILE reads the draws from another file");
}

static void a_row_of_the_wrong_length(void **state) {
    (void)state;
    assert_refused(START "1 2 3\n4\t5  \n7 8 9\n",
                   "game:4:4: this row has 2 numbers, not 3 like the first row\n  4 5  \n     ^");
    assert_refused(START BOARD "\r\n1 2 3 4 5\r\n",
                   "game:7:7: this row has 5 numbers, not 3 like the first row\n"
                   "  1 2 3 4 5\n        ^");
    assert_refused(START "1,2,3\n,5,\n",
                   "game:4:3: this row has 1 number, not 3 like the first row\n  ,5,\n    ^");
    assert_refused(START " 5\n\n" BOARD, "game:3:2: a board has at least 2 columns\n   5\n   ^\n"
                                         "hint: if this is a draw, remove the blank line or "
                                         "caption above it; if it is a cell, give each row a line");
}

static void a_board_of_the_wrong_height(void **state) {
    (void)state;
    assert_refused(START "1 2 3\n4 5 6\n\n7 8 9\n",
                   "game:5:1: board 1 ends here with 2 rows, not 3" SQUARE_HINT);
    assert_refused(START BOARD "\n1 2 3\nl 5 6\n7 8 9\n",
                   "game:8:1: board 2 ends here with 1 row, not 3\n  l 5 6\n  ^" SQUARE_HINT);
    assert_refused("1,2,3\n" BOARD "\n1 2 3\n4 5 6",
                   "game:7:1: board 2 ends here with 2 rows, not 3\n  4 5 6\n  ^" SQUARE_HINT);
    assert_refused(START "1 2\n3 4\n5 6\n\n",
                   "game:6:1: board 2 ends here with 1 row, not 2" SQUARE_HINT);
    assert_refused(START BOARD "1 2 3\n\n" BOARD,
                   "game:7:1: there is a row too many after board 1");
}

static void one_board_a_line_is_not_a_few_huge_boards(void **state) {
    (void)state;
    assert_refused(START NINE NINE "\n",
                   "game:5:1: board 1 ends here with 2 rows, not 9" LINE_HINT);
    assert_refusal(repeat(START, NINE, 18, ""), (Bytes){0},
                   "game:12:1: boards of 9x9 need a blank line between them\n  " NINE
                   "  ^" LINE_HINT);
    assert_refusal(repeat(START, "0 " NINE, 20, ""), (Bytes){0},
                   "game:13:1: boards of 10x10 need a blank line between them\n  0 " NINE "  ^");
    Game game = game_from_text(repeat(START, "1 2 3 4 5 6 7 8\n", 16, "").bytes);
    assert_int_equal(game.board_count, 2);
    game_free(&game);
}

static void a_file_of_draws_holds_nothing_else(void **state) {
    (void)state;
#define ALONE_HINT                                                                                \
    "\nhint: the file after --draws holds the draws alone; a line of them that goes on must end " \
    "in a comma"
    assert_refusal(BYTES(BOARD), BYTES("1,2\n3,4\n"),
                   "draws:2:1: numbers follow the draws\n  3,4\n  ^" ALONE_HINT);
    assert_refusal(BYTES(BOARD), BYTES("1,2\n\n 3\n"),
                   "draws:3:2: numbers follow the draws\n   3\n   ^" ALONE_HINT);
    assert_refusal(BYTES(BOARD), BYTES("1,2\n\n?"), "draws:3:1: ? is not a number\n  ?\n  ^");
    assert_refusal(BYTES(BOARD), BYTES(""), "draws:1:1: the file is empty");
}

#define TWELVE "1 1 1 1 1 1 1 1 1 1 1 1 "
#define SPACES_42 "                                          "
#define SPACES SPACES_42 "  "
#define BEFORE "  ..." TWELVE "1 1 1 1 1 1 1 1 1 1 "
#define CARET "\n                                                 ^"

static void a_long_line_is_quoted_around_the_caret(void **state) {
    (void)state;
    for (size_t count = 200; count < 300; count += 9) {
        Text expected;
        text_set(&expected, "game:1:%zu: x is not a number\n" BEFORE "x %.22s..." CARET,
                 2 * count + 1, TWELVE);
        assert_refusal(repeat("", "1 ", count, "x " TWELVE TWELVE), (Bytes){0}, expected.chars);
    }
    assert_refusal(repeat("1", " ", 5000, "x"), (Bytes){0},
                   "game:1:5002: x is not a number\n  ..." SPACES "x" CARET);
    assert_refusal(repeat(START "1 2\n3", " ", 5000, "4 5"), (Bytes){0},
                   "game:4:5004: this row has 3 numbers, not 2 like the first row\n  ..." SPACES_42
                   "4 5" CARET);
    assert_refusal(repeat("", "0", 5000, ""), (Bytes){0},
                   "game:1:1: 00000000000000000000000000000000... is too long: numbers end at "
                   "999999\n  000000000000000000000000...\n  ^");
}

static void a_row_past_the_limit(void **state) {
    (void)state;
#define TOO_WIDE "game:3:65: a board has at most 32 columns\n" BEFORE
    assert_refusal(repeat(START, "1 ", 32, "1"), (Bytes){0},
                   TOO_WIDE "1" CARET "\nhint: a line of draws that goes on must end in a comma");
    assert_refusal(repeat(START, "1 ", 35, "1"), (Bytes){0}, TOO_WIDE "1 1 1 1" CARET LINE_HINT);
    assert_refusal(repeat("\n\n", "1 ", 5000, ""), BYTES("1,2"),
                   TOO_WIDE TWELVE "..." CARET
                                   "\nhint: with --draws, the game file holds the boards alone");
    assert_refusal(repeat(START "1 2 3\n", "1 ", 5000, ""), (Bytes){0},
                   "game:4:7: this row has far more than 3 numbers\n  1 1 1 " TWELVE
                   "...\n        ^");
}

static void draws_past_the_limit(void **state) {
    (void)state;
    Game game = game_from_text(repeat("", "1,", MAX_DRAWS, "\n\n" BOARD).bytes);
    assert_int_equal(game.draw_count, MAX_DRAWS);
    game_free(&game);
    assert_refusal(repeat("", "1 ", MAX_DRAWS, "2\n\n" BOARD), (Bytes){0},
                   "game:1:2000001: a game has at most 1000000 draws\n" BEFORE "2" CARET);
    assert_refusal(repeat("", "1,", MAX_DRAWS - 1, "\n2,3,4\n\n" BOARD), (Bytes){0},
                   "game:2:3: a game has at most 1000000 draws\n  2,3,4\n    ^");
}

static void a_read_that_fails_is_not_the_end(void **state) {
    (void)state;
    Feed feed = {BYTES(START BOARD), 5, 5, EIO};
    Game game;
    ParseError error;
    assert_false(game_parse(&game, source_of_feed(&feed), NULL, &error));
    assert_contains(error.message.chars, "game:5:6: cannot read on: ");
    assert_contains(error.message.chars, strerror(EIO));
}

static void a_pipe_is_cut_off_after_1_gib(void **state) {
    (void)state;
    for (size_t excess = 0; excess <= 1; excess++) {
        Feed feed = {BYTES("1234567890"), 5, 5, 0};
        Input input;
        input_init(&input, source_of_feed(&feed));
        input.total = MAX_FILE_BYTES - 5 + excess;
        assert_int_equal(input_fill(&input, 100) < 10, excess);
        assert_string_equal(input.failure ? input.failure : "",
                            excess ? "a game file holds at most 1 GiB" : "");
        input_free(&input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_that_is_no_number),
        cmocka_unit_test(a_typo_at_the_start_of_a_line_is_no_caption),
        cmocka_unit_test(a_file_that_is_no_text),
        cmocka_unit_test(a_game_copied_from_a_program),
        cmocka_unit_test(draws_that_an_editor_has_wrapped),
        cmocka_unit_test(a_part_that_is_missing),
        cmocka_unit_test(a_row_of_the_wrong_length),
        cmocka_unit_test(a_board_of_the_wrong_height),
        cmocka_unit_test(one_board_a_line_is_not_a_few_huge_boards),
        cmocka_unit_test(a_file_of_draws_holds_nothing_else),
        cmocka_unit_test(a_long_line_is_quoted_around_the_caret),
        cmocka_unit_test(a_row_past_the_limit),
        cmocka_unit_test(draws_past_the_limit),
        cmocka_unit_test(a_read_that_fails_is_not_the_end),
        cmocka_unit_test(a_pipe_is_cut_off_after_1_gib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
