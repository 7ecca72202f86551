/* Briefs, the work folder and the games: all of `bingo learn` that needs no compiler. */
#include <stdlib.h>
#include <string.h>

#include "exercises/brief.h"
#include "exercises/exercise_games.h"
#include "exercises/output_lines.h"
#include "exercises/program_games.h"
#include "exercises/progress.h"
#include "game/rules.h"
#include "support/shell.h"

static bool read_brief(const char *text, Exercise *exercise, Text *error) {
    *exercise = (Exercise){
        .name = string_copy("x.c"), .starter = string_copy(""), .brief = string_copy(text)};
    return brief_read(exercise, "x.txt", error);
}

static void a_brief_is_read_however_it_was_saved(void **state) {
    (void)state;
    Exercise exercise;
    Text error;
    assert_true(read_brief("\xEF\xBB\xBFtitle:A: b\r\n# Why.\r\n\r\ncheck: last, trace\r\n"
                           "without: losers\r\nhint: One\r\n\t and two. \r\nhint: Three.",
                           &exercise, &error));
    assert_string_equal(exercise.title, "A: b");
    assert_int_equal(exercise.checks, CHECK_LAST | CHECK_TRACE);
    assert_int_equal(exercise.without, AWKWARD_LOSERS);
    assert_int_equal(exercise.hint_count, 2);
    assert_string_equal(exercise.hints[0], "One and two.");
    exercise_free(&exercise);
}

static void a_bad_brief_is_refused_with_its_line(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"hint: a\n  b\ntitel: c\n", "x.txt:3: 'titel' is none of"},
        {"check: frist\n", "x.txt:1: 'frist' is none of first, last, trace and output"},
        {"check: output last\n", "output is for a program"},
        {"order: random\n", "'random' is neither fixed nor any"},
        {"\ncheck: ,\n", "x.txt:2: expected a key"},
        {"just words\n", "x.txt:1: expected a key"},
        {"runs: flags\n", "no solver 'flags'"},
        {"runs: flag flag flag flag flag flag flag flag flag flag flag\n", "at most 10 runs"},
        {"hint:1\nhint:2\nhint:3\nhint:4\nhint:5\nhint:6\nhint:7\nhint:8\nhint:9\nhint:0\n",
         "x.txt:10: an exercise has at most 9 hints"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Exercise exercise;
        Text error;
        assert_false(read_brief(cases[i][0], &exercise, &error));
        assert_contains(error.chars, cases[i][1]);
        exercise_free(&exercise);
    }
}

static void progress_about_other_exercises_is_kept(void **state) {
    (void)state;
    Exercise a = {.name = "a b.c", .hint_count = 3};
    Exercise c = {.name = "c.sql"};
    ExerciseProgress progress;
    Text error;
    write_file("progress.txt", "bingo progress 1\ndone 2 a b.c\ntodo 1 from-another-course.c");
    assert_true(progress_read(".", &a, &progress, &error));
    assert_true(progress.done && progress.hints == 2);
    assert_true(progress_read(".", &c, &progress, &error));
    assert_true(!progress.done && progress.hints == 0);
    assert_true(progress_set_done(".", &c, true, &error));
    assert_true(progress_set_done(".", &a, false, &error));
    assert_true(progress_take_hint(".", &a, &progress, &error));
    assert_string_equal(shell("cat *").out, "bingo progress 1\ntodo 3 a b.c\n"
                                            "todo 1 from-another-course.c\ndone 0 c.sql\n");
}

static void progress_that_cannot_be_read_is_left_alone(void **state) {
    (void)state;
    const char *texts[] = {"bingo progress 2\n", "bingo progress 1\ndone", "my notes\n", ""};
    for (int i = 0; i < COUNT(texts); i++) {
        Text error;
        write_file("progress.txt", texts[i]);
        assert_false(progress_set_done(".", &(Exercise){.name = "a.c"}, true, &error));
        assert_contains(error.chars, "is damaged, or is from a later release");
        assert_string_equal(shell("cat *").out, texts[i]);
    }
}

static bool has_repeat(const int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (numbers[i] == numbers[j]) {
                return true;
            }
        }
    }
    return false;
}

typedef struct {
    int ties, repeats, losers, nobody, zero_scores;
    unsigned sides;
} Census;

static Census take_census(unsigned without) {
    Census census = {0};
    for (int i = 0; i < SOLVER_GAME_COUNT; i++) {
        Game game = solver_game(i, without);
        int count;
        Winner *wins = rules_ranking(&game, &count);
        census.ties += count > 1 && (wins[0].turn == wins[1].turn ||
                                     wins[count - 1].turn == wins[count - 2].turn);
        census.repeats +=
            has_repeat(game.draws, game.draw_count) || has_repeat(game.cells, game_area(&game));
        census.losers += count < game.board_count;
        census.nobody += count == 0;
        census.zero_scores += count > 0 && wins[0].score == 0;
        census.sides |= 1U << game.side;
        free(wins);
        game_free(&game);
    }
    return census;
}

static void the_games_are_awkward_in_every_way_but_those_left_out(void **state) {
    (void)state;
    Census all = take_census(0);
    assert_true(all.ties > 5 && all.repeats > 5 && all.losers > 5);
    assert_true(all.nobody > 0 && all.zero_scores > 0);
    assert_int_equal(all.sides, 0x1FC); /* 2 to 8. */
    assert_int_equal(take_census(AWKWARD_TIES).ties, 0);
    assert_int_equal(take_census(AWKWARD_REPEATS).repeats, 0);
    assert_int_equal(take_census(AWKWARD_LOSERS).losers, 0);
}

static void the_games_of_the_stages_keep_their_promises(void **state) {
    (void)state;
    for (int i = 0; i < 2 * PROGRAM_GAME_COUNT; i++) {
        unsigned without = i % 2 == 0 ? 0 : AWKWARD_LOSERS;
        Game game = program_game(i / 2, without);
        assert_int_equal(game.side, 5);
        assert_true(game.board_count >= 1 && game.board_count <= 100);
        assert_true(game.draw_count >= 10 && game.draw_count <= 100);
        assert_true(game.number_limit <= 100);
        assert_false(has_repeat(game.draws, game.draw_count));
        for (int b = 0; b < game.board_count; b++) {
            assert_false(has_repeat(game_board(&game, b), game_area(&game)));
        }
        int winners;
        free(rules_ranking(&game, &winners));
        assert_true(winners >= (without ? game.board_count : 1));
        game_free(&game);
    }
}

static void output_is_compared_by_its_words_and_lines(void **state) {
    (void)state;
    const char *wanted = "Board 1\n  7 12\n";
    Text difference;
    assert_true(outputs_match(wanted, "\r\nBoard\t1 \r\n\n7   12", &difference));
    const char *cases[][2] = {
        {" \n", "prints nothing"},
        {"Board 1\n", "stops after 1 line, and should print 2"},
        {"Board 1\n7 12\ndebug\n", "prints 3 lines, and should stop after 2"},
        {"Board 1\n7 120\n", "prints \"120\" where it should print \"12\""},
        {"Board 1 7 12\n", "goes on with \"7\""},
        {"Board\n1\n7 12\n", "\"1\" should come next"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(outputs_match(wanted, cases[i][0], &difference));
        assert_contains(difference.chars, cases[i][1]);
    }
    size_t offset;
    assert_true(output_first_wrong_byte(wanted, "\nBoard 1\n7 13\n", &offset));
    assert_int_equal(offset, strlen("\nBoard 1\n7 "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brief_is_read_however_it_was_saved),
        cmocka_unit_test(a_bad_brief_is_refused_with_its_line),
        shell_test(progress_about_other_exercises_is_kept),
        shell_test(progress_that_cannot_be_read_is_left_alone),
        cmocka_unit_test(the_games_are_awkward_in_every_way_but_those_left_out),
        cmocka_unit_test(the_games_of_the_stages_keep_their_promises),
        cmocka_unit_test(output_is_compared_by_its_words_and_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
