/* The reader of any width against the plain parser, on games in many spellings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "parse/fast/any_width.h"
#include "parse/readers.h"
#include "support/testing.h"

enum { BOARDS = 4, TRAILING_LINES = 48 };

typedef struct {
    const char *gap;
    int width;
    const char *quote;
    const char *between;
    const char *ending;
} Spelling;

static const Spelling SPELLINGS[] = {{"", 0, "", " ", "\n"},
                                     {"", 7, "", "", "\r\n"},
                                     {"Board 7 of 9:", 0, "", "\t", "\n"},
                                     {"", 0, "\"", ",", "\r\n"},
                                     {"# next", 3, "", " | ", "\r"},
                                     {"\n", 0, "\"", "; ", "\n"}};

/* Bytes that are right elsewhere in a board, or one step from being right. */
static const char TEMPTING[] = " 07\n\r\t,\"'#x/:]\x1F\x7F\xA0";

/* A game whose numbers have from one digit to six. The caller frees it. */
static char *spelled_game(const Spelling *spelling, int side, Random *random) {
    static const int numbers[] = {0, 7, 42, 99, 100, 2021, 90210, 999999};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "42,7,2021,0,100,99%s", spelling->ending);
    for (int row = 0; row < BOARDS * side; row++) {
        if (row % side == 0) {
            fprintf(out, "%s%s", spelling->gap, spelling->ending);
        }
        for (int column = 0; column < side; column++) {
            fputs(column > 0 ? spelling->between : "", out);
            int number = numbers[random_below(random, COUNT(numbers))];
            fprintf(out, "%s%*d%s", spelling->quote, spelling->width, number, spelling->quote);
        }
        fputs(spelling->ending, out);
    }
    for (int i = 0; i < TRAILING_LINES; i++) { /* The reader keeps away from the end. */
        fputc('\n', out);
    }
    fclose(out);
    return text;
}

static void assert_agree(const char *text, size_t size) {
    const char *difference = readers_differ((Feed){.rest = {text, size}}, NULL);
    if (difference) {
        fail_msg("the readers disagree on %s in:\n%.*s", difference, (int)size, text);
    }
}

/* A reader that took nothing would agree with the parser too. */
static void it_takes_every_spelling_of_its_grammar(void **state) {
    (void)state;
    if (reader_fastest() != READER_AVX2) {
        skip();
    }
#ifdef HAS_AVX2_READER
    Random random = {1};
    for (int s = 0; s < COUNT(SPELLINGS); s++) {
        for (int side = MIN_SIDE; side <= MAX_SIDE; side++) {
            char *text = spelled_game(&SPELLINGS[s], side, &random);
            Bytes bytes = {text, strlen(text)};
            Game game;
            ParseError error;
            assert_true(game_parse(&game, source_of_bytes("game", &bytes), NULL, &error));
            const char *boards = strstr(text, SPELLINGS[s].ending) + strlen(SPELLINGS[s].ending);
            AnyWidthCursor cursor = {.next = boards, .end = text + strlen(text) - 1};
            for (int b = 0; b < BOARDS; b++) {
                int cells[MAX_AREA];
                assert_true(any_width_read(&cursor, side, cells));
                assert_memory_equal(cells, game_board(&game, b), game_area(&game) * sizeof *cells);
            }
            assert_agree(text, strlen(text));
            game_free(&game);
            free(text);
        }
    }
#endif
}

static void a_change_or_a_cut_at_every_byte(void **state) {
    (void)state;
    Random random = {2};
    for (int s = 0; s < COUNT(SPELLINGS); s++) {
        char *text = spelled_game(&SPELLINGS[s], 2 + s % 5, &random);
        size_t size = strlen(text);
        for (size_t at = 0; at < size; at++) {
            char was = text[at];
            text[at] = TEMPTING[random_below(&random, sizeof TEMPTING)];
            assert_agree(text, size);
            text[at] = was;
            assert_agree(text, at);
        }
        free(text);
    }
}

/* Each stands as the last row of the second board, at every place that a vector's end can cut. */
static void odd_rows_mean_the_same_to_both(void **state) {
    (void)state;
    const char *rows[] = {"\"1\"\"2\"", "\"1\"2\"", "1\",\"2\"", "\"1\",\"2",    "\"1 2\"",
                          "\"1\" 2",    "1\"2\"",   "\"\",1,2",  "\" 1\",\"2\"", "1 0000002",
                          "1 1000000",  "1 2 3",    "1",         "1 2 x",        "Board 3"};
    for (int r = 0; r < COUNT(rows); r++) {
        for (int indent = 0; indent <= 33; indent++) {
            Text text;
            text_set(&text, "1,2\n\n3 4\n5 6\n\n7 8\n%*s%s\n%64s\n", indent, "", rows[r], "");
            assert_agree(text.chars, text.length);
        }
    }
}

static void odd_gaps_mean_the_same_to_both(void **state) {
    (void)state;
    const char *gaps[] = {"Board 1 2", "Board 1 2 3", "# 1 2 3", "Board\x01", "_", "[", "---"};
    for (int g = 0; g < COUNT(gaps); g++) {
        Text text;
        text_set(&text, "1,2\n\n3 4\n5 6\n%s\n7 8\n1 2\n%64s\n", gaps[g], "");
        assert_agree(text.chars, text.length);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_every_spelling_of_its_grammar),
        cmocka_unit_test(a_change_or_a_cut_at_every_byte),
        cmocka_unit_test(odd_rows_mean_the_same_to_both),
        cmocka_unit_test(odd_gaps_mean_the_same_to_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
