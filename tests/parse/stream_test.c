/* The tuned path against the plain parser: the same winners, or the same error at the same place.
 */
#include <stdlib.h>
#include <string.h>

#include "game/format.h"
#include "game/generate.h"
#include "parse/fast/fixed_width.h"
#include "parse/readers.h"
#include "support/testing.h"

/* The plain parser takes the first board, so this is one block, and one board after it. */
enum { A_BLOCK_AND_MORE = BLOCK_BOARDS + 2 };

static const char *const ENDINGS[] = {"\n", "\r\n"};

/* Bytes that are right elsewhere in a board, or one bit or one step from being right. */
static const char TEMPTING[] = " 09\n\r\t,\"#x/:!)\x10\x19\x1F\xA0\xB0\xFF";

static char *text_of(const Game *game, const char *ending) {
    char *with_lf = format_game(game);
    char *text = calloc(2 * strlen(with_lf) + 1, 1);
    char *out = text;
    for (const char *c = with_lf; *c; c++) {
        out = *c == '\n' ? stpcpy(out, ending) : stpncpy(out, c, 1);
    }
    free(with_lf);
    return text;
}

static char *generated_text(int board_count, const char *ending) {
    Game game;
    game_generate(&game, (uint64_t)board_count, board_count, FIXED_SIDE);
    char *text = text_of(&game, ending);
    game_free(&game);
    return text;
}

static Feed feed_of(const char *text) {
    return (Feed){.rest = {text, strlen(text)}};
}

static void assert_agree(Feed feed, const char *draws, size_t place) {
    const char *difference = readers_differ(feed, draws);
    if (difference) {
        fail_msg("at %zu, the readers disagree on %s", place, difference);
    }
}

/* Whether a board fits the grammar of fixed_width.h, in the most obvious way. */
static bool fits_grammar(const uint8_t *board, const char *ending) {
    Text shape;
    text_set(&shape, "%s", ending);
    for (int row = 0; row < FIXED_SIDE; row++) {
        text_add(&shape, "TD TD TD TD TD%s", ending);
    }
    bool fits = true;
    for (size_t i = 0; i < shape.length; i++) {
        bool is_digit = board[i] >= '0' && board[i] <= '9';
        fits &= shape.chars[i] == 'T'   ? is_digit || board[i] == ' '
                : shape.chars[i] == 'D' ? is_digit
                                        : board[i] == (uint8_t)shape.chars[i];
    }
    return fits;
}

static void assert_readers_take(const uint8_t *block, BoardBytes layout, int count) {
    Ticks ticks;
    ticks_init(&ticks, NULL, 0);
    uint8_t wins[BLOCK_BOARDS];
    assert_int_equal(fixed_width_read_swar(block, layout, &ticks, BLOCK_BOARDS, wins), count);
#ifdef HAS_AVX2_READER
    if (reader_fastest() == READER_AVX2) {
        assert_int_equal(fixed_width_read_avx2(block, layout, &ticks, wins), count == BLOCK_BOARDS);
    }
#endif
}

/* A reader that refused every board would agree with the parser too. This shows that none does. */
static void readers_take_exactly_the_grammar(void **state) {
    (void)state;
    for (int e = 0; e < COUNT(ENDINGS); e++) {
        char *text = generated_text(A_BLOCK_AND_MORE, ENDINGS[e]);
        uint8_t *block = (uint8_t *)strchr(text, '\n') + 1;
        BoardBytes layout = board_bytes(block[0]);
        for (int byte = 0; byte < 256; byte++) {
            for (size_t i = 0; i < layout.board; i++) {
                int b = (byte + (int)i) % BLOCK_BOARDS;
                uint8_t *board = block + b * layout.board;
                uint8_t was = board[i];
                board[i] = (uint8_t)byte;
                bool fits = fits_grammar(board, ENDINGS[e]);
                assert_readers_take(block, layout, fits ? BLOCK_BOARDS : b);
                board[i] = was;
            }
        }
        free(text);
    }
}

static void any_count_of_boards(void **state) {
    (void)state;
    for (int count = 1; count <= 3 * BLOCK_BOARDS + 3; count++) {
        for (int e = 0; e < COUNT(ENDINGS); e++) {
            char *text = generated_text(count, ENDINGS[e]);
            assert_agree(feed_of(text), NULL, (size_t)count);
            free(text);
        }
    }
}

/* Ties, repeats, boards that never win, turns past 255, and draws that no regular board holds. */
static void awkward_draws(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        int draws[600];
        int cells[100 * FIXED_SIDE * FIXED_SIDE];
        int draw_limit = 11 + random_below(&random, seed % 2 ? 89 : 500);
        int cell_limit = seed % 3 ? FIXED_NUMBERS : 11 + random_below(&random, 89);
        for (int i = 0; i < COUNT(draws); i++) {
            draws[i] = random_below(&random, draw_limit);
        }
        for (int i = 0; i < COUNT(cells); i++) {
            cells[i] = random_below(&random, cell_limit);
        }
        Game game = game_of(FIXED_SIDE, draws, 1 + random_below(&random, 600), cells, 100);
        game.number_limit = FIXED_NUMBERS; /* So that the cells are written two digits wide. */
        char *text = text_of(&game, ENDINGS[seed % 5 == 0]);
        assert_agree(feed_of(text), NULL, seed);
        char *boards = strchr(text, '\n');
        *boards++ = '\0';
        assert_agree(feed_of(boards), text, seed);
        free(text);
    }
}

/* The first and the last winner come early, and a block of others hides one that ties with one. */
static void a_tie_anywhere_in_a_block(void **state) {
    (void)state;
    enum { AREA = FIXED_SIDE * FIXED_SIDE, BOARDS = 2 * BLOCK_BOARDS + 2 };
    const int draws[] = {10, 11, 12};
    for (int tied = 2; tied < 2 * BOARDS; tied++) {
        int cells[BOARDS * AREA];
        for (int i = 0; i < COUNT(cells); i++) {
            int b = i / AREA == tied / 2 ? tied % 2 : i / AREA;
            cells[i] = b == 0 ? 10 : b == 1 ? 12 : 11;
        }
        Game game = game_of(FIXED_SIDE, draws, COUNT(draws), cells, BOARDS);
        char *text = text_of(&game, "\n");
        assert_agree(feed_of(text), NULL, (size_t)tied);
        free(text);
    }
}

static void other_sides_and_spellings(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Game game = awkward_game(seed);
        char *text = text_of(&game, seed % 2 ? "\r" : "\n");
        assert_agree(feed_of(text), NULL, seed);
        free(text);
        game_free(&game);
    }
}

/* After a first board of another size or encoding, regular bytes are an error. */
static void regular_boards_where_none_may_be(void **state) {
    (void)state;
    char *text = generated_text(A_BLOCK_AND_MORE, "\n");
    const char *boards = strchr(text, '\n') + 1;
    const char *first_boards[] = {"1,2\n\n1 2\n3 4\n", "1,2\n\n1 2 3 4 5\n1 2 3 4 5\n1 2 3 4 5\n"
                                                       "1 2 3 4 5\n1 2 3 4 5\n"};
    for (int utf16 = 0; utf16 <= 1; utf16++) {
        char file[4000] = {0};
        char *out = stpcpy(file, utf16 ? "\xFF\xFE" : "");
        for (const char *c = first_boards[utf16]; *c; c++, out += 1 + utf16) {
            *out = *c;
        }
        out = stpcpy(out, boards);
        assert_agree((Feed){.rest = {file, (size_t)(out - file)}}, NULL, (size_t)utf16);
    }
    free(text);
}

static void assert_agree_if_changed(Feed feed, char *text, size_t at, Random *random) {
    char was = text[at];
    text[at] = TEMPTING[random_below(random, sizeof TEMPTING)];
    assert_agree(feed, NULL, at);
    text[at] = was;
}

static void a_change_or_a_cut_at_every_byte(void **state) {
    (void)state;
    Random random = {1};
    for (int e = 0; e < COUNT(ENDINGS); e++) {
        char *text = generated_text(A_BLOCK_AND_MORE, ENDINGS[e]);
        for (size_t at = 0; text[at]; at++) {
            Feed feed = feed_of(text);
            feed.piece = at % 2 ? 0 : 1 + (size_t)random_below(&random, 200);
            assert_agree_if_changed(feed, text, at, &random);
            feed.rest.size = at;
            feed.failure = random_below(&random, 2) ? EIO : 0;
            assert_agree(feed, NULL, at);
        }
        free(text);
    }
}

static void a_read_error_after_every_board(void **state) {
    (void)state;
    char *text = generated_text(2 * A_BLOCK_AND_MORE, "\n");
    for (const char *gap = text; (gap = strstr(gap + 1, "\n\n"));) {
        size_t size = (size_t)(gap + 1 - text);
        assert_agree((Feed){.rest = {text, size}, .failure = EIO}, NULL, size);
    }
    free(text);
}

/* The first read ends at each byte around the end of the first block, and of a board after it. */
static void a_read_that_ends_anywhere_in_a_board(void **state) {
    (void)state;
    Random random = {2};
    for (int e = 0; e < COUNT(ENDINGS); e++) {
        char *text = generated_text(2 * A_BLOCK_AND_MORE, ENDINGS[e]);
        size_t board = board_bytes((uint8_t)ENDINGS[e][0]).board;
        size_t start = strcspn(text, "\n") + BLOCK_BOARDS * board;
        Feed feed = feed_of(text);
        for (feed.first = start; feed.first < start + 5 * board; feed.first++) {
            assert_agree(feed, NULL, feed.first);
            assert_agree_if_changed(feed, text, feed.first - random_below(&random, 2), &random);
        }
        free(text);
    }
}

static void a_file_longer_than_the_buffer(void **state) {
    (void)state;
    enum { BUFFER_BYTES = 256 * 1024 };
    Random random = {3};
    for (int e = 0; e < COUNT(ENDINGS); e++) {
        char *text = generated_text(3600, ENDINGS[e]);
        assert_agree(feed_of(text), NULL, 0);
        for (size_t at = BUFFER_BYTES - 4; at < BUFFER_BYTES + 4; at++) {
            assert_agree_if_changed(feed_of(text), text, at, &random);
            assert_agree((Feed){.rest = {text, at}}, NULL, at);
        }
        free(text);
    }
}

static void a_file_that_changes_is_not_fetched_from(void **state) {
    (void)state;
    const char *texts[] = {"1,2\n\n1 2\n3 4\n",
                           "1,2\n\n1 2\n3 5\n", /* The same, and another score. */
                           "1,2\n\n1 3\n4 5\n",
                           "1,2\n\n1 2 3\n4 5 6\n7 8 9\n", /* Another turn, and side. */
                           "1,2\n",
                           ""};
    Feed feed = feed_of(texts[0]);
    Standings standings;
    ParseError error;
    assert_true(stream_solve(&standings, source_of_feed(&feed), NULL, READER_SWAR, false, &error));
    for (int i = 0; i < COUNT(texts); i++) {
        Placing place = {.winner = standings.first.winner};
        feed = feed_of(texts[i]);
        assert_int_equal(stream_fetch(&standings, source_of_feed(&feed), false, &place), i == 0);
    }
    standings_free(&standings);
}

int main(void) {
    print_message("the fastest reader here is %s\n", reader_name(reader_fastest()));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readers_take_exactly_the_grammar),
        cmocka_unit_test(any_count_of_boards),
        cmocka_unit_test(awkward_draws),
        cmocka_unit_test(a_tie_anywhere_in_a_block),
        cmocka_unit_test(other_sides_and_spellings),
        cmocka_unit_test(regular_boards_where_none_may_be),
        cmocka_unit_test(a_change_or_a_cut_at_every_byte),
        cmocka_unit_test(a_read_error_after_every_board),
        cmocka_unit_test(a_read_that_ends_anywhere_in_a_board),
        cmocka_unit_test(a_file_longer_than_the_buffer),
        cmocka_unit_test(a_file_that_changes_is_not_fetched_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
