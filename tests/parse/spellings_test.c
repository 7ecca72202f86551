/* Every way of writing a game gives the same game, and a damaged file never gives another. */
#include <stdio.h>
#include <stdlib.h>

#include "parse/trickle.h"
#include "support/testing.h"

#define DRAWS "7,0,12,8,999999"
#define ONE "1 2 3\n4 5 6\n7 8 9\n"
#define TWO "10 0 12\n13 14 15\n16 17 8\n"
#define BOARDS ONE "\n" TWO
#define BOM "\xEF\xBB\xBF"
#define NO_BREAK "\xC2\xA0"

static void assert_spells_the_game(Bytes text, Bytes draws) {
    Game expected =
        game_of(3, (int[]){7, 0, 12, 8, 999999}, 5,
                (int[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 12, 13, 14, 15, 16, 17, 8}, 2);
    Game game;
    ParseError error;
    if (!parse_every_way(text, draws, &game, &error)) {
        fail_msg("%s", error.message.chars);
    }
    assert_same_game(&game, &expected);
    game_free(&game);
}

/* Tries a text with each line ending. */
static void assert_spelling(const char *spelling) {
    const char *endings[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < COUNT(endings); i++) {
        Text text = {0};
        for (const char *c = spelling; *c; c++) {
            if (*c == '\n') {
                text_add(&text, "%s", endings[i]);
            } else {
                text_add(&text, "%c", *c);
            }
        }
        assert_spells_the_game((Bytes){text.chars, text.length}, (Bytes){0});
    }
}

static void blank_lines_are_free_outside_a_board(void **state) {
    (void)state;
    assert_spelling(DRAWS "\n\n" BOARDS);
    assert_spelling(DRAWS "\n" ONE TWO);
    assert_spelling("\n \n" DRAWS "\n\n\t\n" ONE ",,;\n\n" TWO "\n\n  ");
    assert_spelling(DRAWS "\n\n" ONE "\n10 0 12\n13 14 15\n16 17 8");
}

static void a_byte_order_mark_may_start_any_line(void **state) {
    (void)state;
    assert_spelling(BOM DRAWS "\n\n" BOARDS);
    assert_spelling(BOM DRAWS "\n" BOM BOARDS);
}

static void any_run_of_separators_separates(void **state) {
    (void)state;
    assert_spelling("7 0\t12;8, 999999 \n\n  1\t\t2 ,; 3\n4" NO_BREAK "5" NO_BREAK NO_BREAK "6\n"
                    "7\xE2\x80\x87"
                    "8\xE2\x80\xAF"
                    "9\n\n" TWO);
    assert_spelling(DRAWS ",,\n,,,,,,\n1,2,3,,,,\n4,5,6,,,,\n7,8,9,,,,\n,,,,,,\n" TWO);
}

static void numbers_may_be_padded_and_quoted(void **state) {
    (void)state;
    assert_spelling("07,00,012,08,0000999999\n\n" BOARDS);
    assert_spelling("\"7\",\"0\",'12',\" 8 \",\"999999\"\n\"\",\"\",\"\"\n"
                    "\"1\",\"2\",\"3\",\"\",\"\"\n4 5 6\n7 8 9\n" TWO);
}

static void captions_count_as_blank_lines(void **state) {
    (void)state;
    assert_spelling("Day 4, game 2 of 3\n" DRAWS "\nBoard 1:\n" ONE "\"Board 2\",,\n" TWO "End");
    assert_spelling("# 1 2 3 4\n" DRAWS "\n  #5,6,7\n" BOARDS);
    assert_spelling("```text\n" DRAWS "\n\n" BOARDS "```\n");
    assert_spelling("sep=;\n" DRAWS "\n\xD0\x9A 1\n" ONE "\xF0\xA0\xAE\xB7 2\n" TWO);
    assert_spelling("It's 'quoted, oddly\" 1 2\n" DRAWS "\n\n" BOARDS);
    assert_spells_the_game(BYTES("Karte f\xFCr Latin-1\n" DRAWS "\n\n" BOARDS), (Bytes){0});
}

static void the_draws_may_have_a_label(void **state) {
    (void)state;
    assert_spelling("Draws: " DRAWS "\n\n" BOARDS);
    assert_spelling("Day 4\nNumbers drawn in game 2:" DRAWS "\n" BOARDS);
    assert_spelling("int draws[5] = {" DRAWS "};\n\n" BOARDS);
    assert_spelling("Order: 1st to last\n" DRAWS "\n\n" BOARDS);
}

static void brackets_may_open_and_close_a_line(void **state) {
    (void)state;
    assert_spelling("[" DRAWS "],\n" BOARDS);
    assert_spelling("[\n 7, 0, 12,\n 8, 999999\n]\n" BOARDS);
    assert_spelling(DRAWS "\n{\n{{1, 2, 3},\n {4, 5, 6},\n {7, 8, 9}},\n[Board 2]\n" TWO "};");
}

static void ruled_lines_are_no_part_of_the_game(void **state) {
    (void)state;
    assert_spelling(DRAWS "\n-----\n" ONE "= = =\n" TWO "***");
    assert_spelling(DRAWS "\n+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | 5 | 6 |\n"
                          "|:-:|:-:|:-:|\n| 7 | 8 | 9 |\n+---+---+---+\n" TWO);
}

static void a_line_may_be_longer_than_the_buffer(void **state) {
    (void)state;
    enum { SPACES = 700000 };
    char *text = malloc(SPACES + 100);
    int size = sprintf(text, "7%*s,12,8,999999\r\n" BOARDS, SPACES, "0");
    assert_spells_the_game((Bytes){text, (size_t)size}, (Bytes){0});
    free(text);
}

static void the_draws_may_run_over_lines(void **state) {
    (void)state;
    assert_spelling("7,0,\n12,8, \n999999\n\n" BOARDS);
    assert_spelling("7,\n0,12,8,999999\n" BOARDS);
    assert_spelling(DRAWS ",\n\n" BOARDS);
    assert_spelling("7\n0\n12\n8\n999999\n" BOARDS);
    assert_spelling("7,,\n0,,\n12,,\n8,,\n999999,,\n# boards\n" BOARDS);
    assert_spelling("7,0,12,8\n999999\n\n" BOARDS);
}

static void the_draws_may_have_a_file_of_their_own(void **state) {
    (void)state;
    assert_spells_the_game(BYTES(BOARDS), BYTES(DRAWS));
    assert_spells_the_game(BYTES(BOM "Boards\n" BOARDS), BYTES(BOM "Draws\r\n" DRAWS ",\r\n\r\n"));
    assert_spells_the_game(BYTES(BOARDS), BYTES("7\n0\n12\n8\n999999\n\nThat is all\n"));
}

static void boards_are_handed_out_as_they_are_read(void **state) {
    (void)state;
    Feed feed = {BYTES(DRAWS "\n\n" BOARDS), 1, 1, 0};
    Parser parser;
    ParseError error;
    int cells[MAX_AREA];
    assert_true(parser_init(&parser, source_of_feed(&feed), NULL, &error));
    assert_int_equal(parser_next(&parser, cells), PARSE_BOARD);
    assert_int_equal(cells[8], 9);
    assert_true(feed.rest.size > strlen(TWO) - 4); /* It looks one character ahead. */
    assert_int_equal(parser_next(&parser, cells), PARSE_BOARD);
    assert_int_equal(parser_next(&parser, cells), PARSE_END);
    assert_int_equal(parser.board_count, 2);
    parser_free(&parser);
}

/* Fails unless the game holds every run of digits in the text, in order, and nothing else. */
static void assert_holds_the_digits(const Game *game, const char *text) {
    int cell_count = game->board_count * game_area(game);
    for (int i = 0; i < game->draw_count + cell_count; i++) {
        text += strcspn(text, "0123456789");
        assert_true(*text != '\0');
        char *end;
        assert_int_equal(i < game->draw_count ? game->draws[i] : game->cells[i - game->draw_count],
                         strtol(text, &end, 10));
        text = end;
    }
    assert_null(strpbrk(text, "0123456789"));
}

static void a_damaged_file_is_refused_or_read_as_it_stands(void **state) {
    (void)state;
    const char typos[] = "07 ,;\n\rOl.-+\"'#`[]|:\xC3";
    const char *clean = DRAWS "\n\n" BOARDS;
    int read = 0;
    for (int at = 0; clean[at]; at++) {
        for (int i = 0; i < 2 * COUNT(typos); i++) {
            /* A byte is put in, or put in place of another. The zero at the end takes one out. */
            Text text;
            text_set(&text, "%.*s%.1s%s", at, clean, typos + i / 2, clean + at + i % 2);
            Game game;
            ParseError error;
            Bytes memory = {text.chars, text.length};
            if (game_parse(&game, source_of_bytes("game", &memory), NULL, &error)) {
                assert_holds_the_digits(&game, text.chars);
                assert_int_equal(game.side, 3);
                assert_int_equal(game.board_count, 2);
                read++;
            } else {
                assert_true(error.line >= 1 && error.column >= 1);
            }
            game_free(&game);
        }
    }
    assert_true(read >= 100 && read <= 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blank_lines_are_free_outside_a_board),
        cmocka_unit_test(a_byte_order_mark_may_start_any_line),
        cmocka_unit_test(any_run_of_separators_separates),
        cmocka_unit_test(numbers_may_be_padded_and_quoted),
        cmocka_unit_test(captions_count_as_blank_lines),
        cmocka_unit_test(the_draws_may_have_a_label),
        cmocka_unit_test(brackets_may_open_and_close_a_line),
        cmocka_unit_test(ruled_lines_are_no_part_of_the_game),
        cmocka_unit_test(a_line_may_be_longer_than_the_buffer),
        cmocka_unit_test(the_draws_may_run_over_lines),
        cmocka_unit_test(the_draws_may_have_a_file_of_their_own),
        cmocka_unit_test(boards_are_handed_out_as_they_are_read),
        cmocka_unit_test(a_damaged_file_is_refused_or_read_as_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
