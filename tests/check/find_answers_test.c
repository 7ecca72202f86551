/* Finding answers in output. Each style is a format, filled in for every fair game:
 *   |        ends a line            %1 %2        the right answers
 *   %3 %4    wrong ones             %5           part 2, wrong in every other game
 *   %b %t    the first winner's board and turn   %n %s   its draw and sum
 *   %S       the last winner's sum  %g,          part 1 as 31,407, with any separator
 *   %c       differs on every run   %r           "row" or "column"
 *   %w       every win, in order    %d           some boards
 *   %v       every win after its sum, and all wrong in every tenth game */
#include "check/judge/find_answers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

static void print_lists(FILE *out, const Game *game, int run, char letter) {
    int count;
    Winner *ranking = rules_ranking(game, &count);
    for (int i = 0; i < count; i++) {
        if (letter == 'w') {
            fprintf(out, "board %d wins by %s with %lld\n", ranking[i].board,
                    test_game_winning_lane(game, ranking[i]) < PUZZLE_SIDE ? "row" : "column",
                    ranking[i].score);
        } else if (letter == 'v') {
            long long sum = ranking[i].number == 0 ? 900 : ranking[i].score / ranking[i].number;
            fprintf(out, "sum %lld\ntotal %lld\n", sum, ranking[i].score + (run % 10 == 0));
        } else {
            int number = game->cells[i];
            fprintf(out, "%2d%s%c", number, number % 3 ? "" : "x",
                    i % PUZZLE_SIDE == 4 ? '\n' : ' ');
        }
    }
    free(ranking);
}

static void print_letter(FILE *out, const Trial *trial, int run, char letter) {
    Winner first = trial->right.winner[PART_FIRST];
    Winner last = trial->right.winner[PART_LAST];
    const char *letters = "12345btnsSc";
    const long long values[] = {first.score,
                                last.score,
                                first.score + first.number,
                                last.score + last.number,
                                last.score + run % 2 * last.number,
                                first.board,
                                first.turn,
                                first.number,
                                first.score / first.number,
                                last.score / last.number,
                                3000 + 60 * run};
    if (strchr(letters, letter)) {
        fprintf(out, "%lld", values[strchr(letters, letter) - letters]);
    } else if (letter == 'r') {
        fputs(test_game_winning_lane(&trial->game, first) < PUZZLE_SIDE ? "row" : "column", out);
    } else {
        print_lists(out, &trial->game, run, letter);
    }
}

static void pretend_to_run(Trial *trial, int run, const char *format) {
    char *output;
    size_t size;
    FILE *out = open_memstream(&output, &size);
    for (; *format; format++) {
        if (strncmp(format, "%g", 2) == 0) {
            long long score = trial->right.winner[PART_FIRST].score;
            fprintf(out, "%lld%c%03lld", score / 1000, format[2], score % 1000);
            format += 2;
        } else if (*format == '%') {
            print_letter(out, trial, run, *++format);
        } else {
            fputc(*format == '|' ? '\n' : *format, out);
        }
    }
    fclose(out);
    output_numbers_free(&trial->numbers);
    output_numbers_add(&trial->numbers, output, size, false);
    free(output);
}

/* `expected` says for each part: + always right, - not found, or how many games are wrong. */
static void assert_found(TrialSet *set, PartsWanted wanted, const char *format,
                         const char *expected) {
    for (int i = 0; i < FAIR_GAME_COUNT; i++) {
        pretend_to_run(&set->trials[i], i, format);
    }
    pretend_to_run(&set->repeat, FAIR_GAME_COUNT, format);
    AnswerPlace places[PART_LIMIT];
    find_answers(set, wanted, places);
    Text got = {0};
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        int wrong = 0;
        for (int i = 0; i < FAIR_GAME_COUNT; i++) {
            wrong += trial_symptom(&set->trials[i], part, places) != SYMPTOM_NONE;
        }
        if (places[part].place.position == 0) {
            text_add(&got, " -");
        } else if (wrong == 0) {
            text_add(&got, " +");
        } else {
            text_add(&got, " %d", wrong);
        }
    }
    if (strcmp(got.chars + 1, expected) != 0) {
        fail_msg("\"%s\" is judged as%s, not %s", format, got.chars, expected);
    }
}

static void assert_judged(TrialSet *set, const char *format, const char *expected) {
    assert_found(set, WANT_PRINTED, format, expected);
}

static void both_right_answers_are_found_in_any_style(void **state) {
    static const char *const formats[] = {
        "%1|%2|",
        "%1 %2",
        "%1,%2|",
        "(%2, %1)|",
        "%g, and %2.0|",
        "Teil 1: %g.|Teil 2: %2|",
        "Part 1 %g |%2|",
        "Answer %g.|%2|",
        "%g' %2",
        "%wFirst winner: %1|Last winner: %2|",
        "%w%1|%2|",
        "%w%1|",
        "%1n|%2n|",
        "\033[1;32mPart 1:\033[0m \033[33m%1\033[0m\r|\033[1;32mPart 2:\033[0m %2\r|",
        "(np.int64(%1), np.int64(%2))|",
        "Day 4|%1 (%c us)|%2 (1.25 ms)|%c|",
        "Part 1: 7306|Part 2: 2871|Part 1: %1|Part 2: %2|", /* The example comes first. */
        "Part 1: %1|Part 1: %2|",
        "Part 1 & 2: %1 %2|",
        "Day 4, part 2|%1|%2|",
        "Part 2: sum %S|Part 2: %2|Part 1 - %1 in %c ns|",
        "part 2 sum: %S|%1|%2|",
        "%w",
        "%w--- Part 1 ---|%1|--- Part 2 ---|%2|",
        "%d%1|%d%2|%d",
        "by %r: %1|%w",
        "The right answer is %1|The right answer is %2|",
        "Part 1: %1 (expected 7306) Part 2: %2 (expected 2871)|",
    };
    for (int i = 0; i < COUNT(formats); i++) {
        assert_judged(*state, formats[i], "+ +");
    }
}

static void debug_output_is_not_taken_for_another_part(void **state) {
    static const char *const firsts[] = {
        "%1|",
        "%1|None|",
        "%1|%c|",
        "%s|%n|%1|",
        "%1|%s|",
        "%b,%t,%s,%1|",
        "by %r: %g,|",
        "board %b turn %t: %s * %n = %1|%c|",
        "Part 1: %1|Part 1 took %c|",
        "%1|%3 comparisons|",
        "last number %n, score %1|answer %1|",
        "Part 1 of 2, day 4, 2021: %1|",
        "%d%1|%d",
        "%s * last = %1|",
        "last %n, sum %s, score %1|",
        "%b %s %1|",
        "%b %s|%1|",
        "%1|took 12.345|",
    };
    static const char *const lasts[] = {"%2|", "Part 1: %2|", "100|%2|", "%S|%2|",
                                        "Part 2|first winner: board %b|%2|"};
    for (int i = 0; i < COUNT(firsts); i++) {
        assert_judged(*state, firsts[i], "+ -");
    }
    for (int i = 0; i < COUNT(lasts); i++) {
        assert_judged(*state, lasts[i], "- +");
    }
}

static void a_part_2_that_is_never_right_is_still_found(void **state) {
    static const char *const formats[] = {
        "%1|%4|",
        "%1 %4|",
        "%1|0|",
        "%1|%1|",
        "%1|%S|",
        "squid %1|%c|me %4|",
        "squid %1|me %S|",
        "first %1 last 0|",
        "Winning score: %1|Losing score: %1|",
        "Part one: %1|Part two: None|",
        "p1=%1 p2=-1|",
        "%wPart 1: %1|Part 2: %4|",
        "%wPart 1: %1|Part 2: 0|",
        "%d%1|%d%4|",
        "score %1|score %4|The right answer is score %2|",
    };
    for (int i = 0; i < COUNT(formats); i++) {
        assert_judged(*state, formats[i], "+ 50");
    }
}

static void other_wrong_programs_are_judged_for_the_right_parts(void **state) {
    assert_judged(*state, "%1|%5|", "+ 25");
    assert_judged(*state, "%w%1|answer %5|",
                  "+ 25");              /* Its list is right, but its answer counts. */
    assert_judged(*state, "%v", "5 5"); /* The first large number is the score only at times. */
    assert_judged(*state, "%3|%2|", "50 +");
    assert_judged(*state, "Part 1|= 0|Part 2|= %2|", "50 +");
    assert_judged(*state, "first = 0|Part 2|= %2|", "- +");
    assert_judged(*state, "%3|%4|", "50 50");
    assert_judged(*state, "sum %s gives %3|", "50 -");
    assert_judged(*state, "%4|", "- 50");
    assert_judged(*state, "Part 2: %1|", "- 50");
    assert_judged(*state, "Part 1: %2|Part 2: %1|", "50 50");
    assert_judged(*state, "hello", "- -");
}

static void debug_output_does_not_outvote_the_stated_answer(void **state) {
    assert_judged(*state, "%wFirst winner: %1|Last winner: %4|", "+ 50");
    assert_judged(*state, "%wFirst winner: %3|Last winner: %2|", "50 +");
    assert_judged(*state, "%wFirst winner: %1|Last winner: 0|", "+ 50");
    assert_judged(*state, "%wFirst winner: board %b, score %3|Last winner: score %2|", "50 +");
    assert_judged(*state, "%w%1|%4|", "+ 50");
    assert_judged(*state, "%wAnswer: %4|", "+ 50");
    assert_judged(*state, "debug %2|answer %5|", "- 25");
    assert_judged(*state, "%1|candidate %2|loser %4|", "+ 50");
}

static void a_count_is_not_taken_for_an_answer(void **state) {
    assert_judged(*state, "Day 4|100 boards|", "- -");
    assert_judged(*state, "%d", "- -");
}

static void both_parts_have_to_come_in_order_unless_they_are_labelled(void **state) {
    assert_found(*state, WANT_BOTH, "%1|%2|", "+ +");
    assert_found(*state, WANT_BOTH, "%w", "+ +");
    assert_found(*state, WANT_BOTH, "Part 2: %2|Part 1: %1|", "+ +");
    assert_found(*state, WANT_BOTH, "last %2|first %1|", "+ +");
    assert_found(*state, WANT_BOTH, "%2|%1|", "50 50");
    assert_found(*state, WANT_BOTH, "first %2|last %1|", "50 50");
    assert_found(*state, WANT_BOTH, "%1|", "+ -");
}

static int deal_all(void **state) {
    TrialSet *set = calloc(1, sizeof *set);
    for (int i = 0; i < FAIR_GAME_COUNT; i++) {
        set->trials[i].game = edge_game(i);
        set->trials[i].right = right_answers(&set->trials[i].game);
    }
    set->count = FAIR_GAME_COUNT;
    set->repeat.game = edge_game(0);
    set->repeat.right = set->trials[0].right;
    *state = set;
    return 0;
}

static int free_all(void **state) {
    trial_set_free(*state);
    free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_right_answers_are_found_in_any_style),
        cmocka_unit_test(debug_output_is_not_taken_for_another_part),
        cmocka_unit_test(a_part_2_that_is_never_right_is_still_found),
        cmocka_unit_test(other_wrong_programs_are_judged_for_the_right_parts),
        cmocka_unit_test(debug_output_does_not_outvote_the_stated_answer),
        cmocka_unit_test(a_count_is_not_taken_for_an_answer),
        cmocka_unit_test(both_parts_have_to_come_in_order_unless_they_are_labelled),
    };
    return cmocka_run_group_tests(tests, deal_all, free_all);
}
