/* Every exercise is tried with answers that a learner might well give: its solution, with one or
 * two small edits. A wrong one must compile and fail, and another right approach must pass. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exercises/assess.h"
#include "exercises/course.h"
#include "exercises/program_cases.h"
#include "support/shell.h"

typedef struct {
    const char *exercise;
    const char *says;     /* Words of the summary or the probe's finding; NULL for a pass. */
    const char *edits[5]; /* Old text, new text, and so on. The last of the old is replaced. */
} Answer;

/* clang-format off */
static const Answer SOLVER_ANSWERS[] = {
    {"01-first-winner", "turn 11", {"mark_all(run, cards, count, number);", "",
                                    "find_winner(run, cards, count);",
                                    "find_winner(run, cards, count);"
                                    "if (b == NOBODY) mark_all(run, cards, count, number);"}},
    {"01-first-winner", "with 0", {"sum = unmarked_sum(&cards[b]);", "", "PART_FIRST, winner);",
                                   "PART_FIRST, winner); sum = unmarked_sum(&cards[b]);"}},
    {"01-first-winner", "nobody", {"TRACE_ANSWER(run, PART_FIRST, winner);", "", "winner = TRACE",
                                   "TRACE_ANSWER(run, PART_FIRST, winner); winner = TRACE"}},
    {"02-read-numbers", "should read 100 2048", {"while (is_digit(text[at]))",
                                                 "while (is_digit(text[at]) && value < 10)"}},
    {"02-read-numbers", "has room for only 2", {" && count < most", ""}},
    {"02-read-numbers", "should read 0 10 0", {"count++;", "count += value > 0;"}},
    {"03-row-and-column", "row_of(1, 3) gives 1", {"return cell % side", "return (cell / side)",
                                                   "return cell / side", "return cell % side"}},
    {"03-row-and-column", "cell_at(0, 1, 3) gives 3", {"row * side + column",
                                                       "column * side + row"}},
    {"03-row-and-column", "row_of(2, 2) gives 0", {"cell / side", "cell / 3"}},
    {"03-zero-marker", "Your answer", {"MARKED = -1", "MARKED = 100"}},
    {"03-zero-marker", "Your answer", {"MARKED = -1", "MARKED = 'x'"}},
    {"03-zero-marker", "Your answer", {"cells[cell] != MARKED", "true"}},
    {"03-zero-marker", NULL, {"MARKED = -1", "MARKED = 1000000"}},
    {"05-step-back", "Your answer", {"i--);", "i++);"}},
    {"05-step-back", "Your answer", {"TRACE_INDEX(run, i, i--);", "break;"}},
    {"05-step-back", "crashed", {"TRACE_INDEX(run, i, i--);", "", "i < list.count; i++",
                                 "i <= list.count; i++"}},
    {"05-step-back", NULL, {"TRACE_INDEX(run, i, i--);", "", "i = 0; i < list.count; i++",
                            "i = list.count - 1; i >= 0; i--"}},
    {"06-stray-break", "The first winner is", {"TRACE_BREAK(run, break);", ""}},
    {"06-stray-break", "The last winner is", {"TRACE_INDEX(run, i, i--);", ""}},
    {"06-stray-break", "The last winner is", {"TRACE_INDEX(run, i, i--);", "",
                                              "i = 0; i < list.count; i++",
                                              "i = list.count - 1; i >= 0; i--"}},
    {"07-sure-to-end", "another draw", {"count && draws_left", "count || draws_left"}},
    {"07-sure-to-end", "The last winner is", {"wins < count &&", "wins < count - 1 &&"}},
    {"07-sure-to-end", "The last winner is", {"TRACE_DRAW(run);",
                                              "TRACE_DRAW(run); if (!draws_left(run)) break;"}},
    {"08-reset", "breaks the rules", {"cell < ticket->side * ticket->side", "cell < ticket->side"}},
    {"08-reset", "The last winner is", {"ticket->won = false;", ""}},
    {"08-reset", "breaks the rules", {"cell < ticket->side * ticket->side",
                                      "cell < (int)sizeof ticket->hits"}},
    {"08-deep-copy", "differs from it in hits[1]", {"copy.hits[cell] = original->hits[cell];", ""}},
    {"08-deep-copy", "marking the original", {"return copy;", "return *original;"}},
    {"08-deep-copy", "a bool that was never set", {"run_alloc(run, area, sizeof(bool))",
                                                   "__builtin_malloc(area)",
                                                   "copy.hits[cell] = original->hits[cell];", ""}},
    {"09-masks", "column_mask(", {"mask |= UINT64_C(1)", "mask |= 1"}},
    {"09-masks", "covers(0xf, 0x7) should be true", {"(word & mask) == mask", "word == mask"}},
    {"09-masks", "covers(0x5, 0x7) should be false", {"(word & mask) == mask", "word & mask"}},
    {"09-masks", NULL, {"static uint64_t row_mask(", "static uint64_t across(",
                        "row_mask(cell", "across(cell"}},
    {"10-one-step", "The last winner is", {"    if (player->next == 0) {",
                                           "if (!draws_left(run)) return false;"
                                           "if (player->next == 0) {"}},
    {"10-one-step", "crashed", {"visit(run, player, player->next, player->number);",
                                "while (player->next < player->count) "
                                "visit(run, player, player->next++, player->number);"
                                "player->next--;"}},
    {"10-one-step", "The last winner is", {"== player->count", ">= player->count - 1"}},
    {"11-oracle", "crashed", {"long long sum = unmarked", "int sum = unmarked"}},
    {"11-oracle", "Your answer", {"b, sum * number", "b, (int)(sum * number)"}},
    {"11-oracle", "The first winner is", {"first.board == 0", "first.score == 0"}},
    {"12-closed-form", "time_numbers() gives", {"t < when[number]", "true"}},
    {"12-closed-form", "for a column", {"cell[k * stride]", "cell[k]"}},
    {"12-closed-form", "board_time()", {"k = 1; k < count", "k = 1; k < count / 2"}},
};

static const Answer QUERY_ANSWERS[] = {
    {"04-winners", "Your query", {"board DESC", "board"}},
    {"04-winners", "Your query", {", board DESC", ""}},
    {"04-winners", "other values", {"WHERE run = 1", ""}},
    {"04-waiting", "other values", {"lag(turn, 1, 0)", "lag(turn)"}},
    {"04-waiting", "other values", {"lag(", "lead("}},
    {"04-waiting", "another order", {"ORDER BY rank;", "ORDER BY turn, board DESC;"}},
    {"09-work", "other values", {"sum(kind = 'visit')", "count(kind = 'visit')"}},
    {"09-work", "2 rows", {"GROUP BY run", "GROUP BY run HAVING visits > 0"}},
    {"09-work", "another order", {"ORDER BY run", "ORDER BY solver"}},
};

static const Answer PROGRAM_ANSWERS[] = {
    {"build-1-draws", "where it should print", {"getchar() != ','", "getchar() == EOF"}},
    {"build-1-draws", "was stopped", {"int draws[MAX_DRAWS]", "int draws[50]"}},
    {"build-1-draws", "where it should print", {"printf(\" %d\"", "printf(\"%d,\""}},
    {"build-1-draws", "was stopped", {"int count = 0;", "int count;"}},
    {"build-2-boards", "\"3\" where it should print \"2\"", {"read_board(boards[board_count])) {",
                                                             "!feof(stdin)) {"
                                                             "read_board(boards[board_count]);"}},
    {"build-2-boards", "\"10\" where it should print \"12\"", {"BOARDS = 100", "BOARDS = 10"}},
    {"build-2-boards", "where it should print", {"&board[row][column]", "&board[column][row]"}},
    {"build-3-mark", "\"*\" where it should print \"0\"", {"MARKED = -1", "MARKED = 0"}},
    {"build-3-mark", "prints \"*\"", {"t < TURNS", "t <= TURNS"}},
    {"build-3-mark", "should print \"*\"", {"int t = 0", "int t = 1"}},
    {"build-4-win", "where it should print", {"k < SIDE; k++", "k < SIDE - 1; k++"}},
    {"build-4-win", "where it should print", {"across == SIDE ||", "across == SIDE || (board[0][0] "
                                              "& board[1][1] & board[2][2] & board[3][3] & "
                                              "board[4][4]) == MARKED ||"}},
    {"build-4-win", "where it should print", {"MARKED = -1", "MARKED = 0"}},
    {"build-4-win", "where it should print", {"b = 0; b < board_count; b++",
                                              "b = board_count - 1; b >= 0; b--"}},
    {"build-5-score", "where it should print", {"board[row][column] != MARKED", "true"}},
    {"build-5-score", "where it should print", {"sum * draws[t]", "sum * (t + 1)"}},
    {"build-5-score", "where it should print", {"if (has_line(", "if (draws[t] > 0 && has_line("}},
    {"build-5-score", "Your program", {"int sum = 0;", "int sum;"}},
    {"build-6-last", "where it should print \"0\"", {"wins == 0", "first == 0"}},
    {"build-6-last", "where it should print", {"won[b] = true;", ""}},
    {"build-6-last", "where it should print", {"       last);", "last); break;"}},
    {"build-6-last", "a bool that was never set", {"won[MAX_BOARDS] = {false};", "won[MAX_BOARDS];"}},
    {"build-7-removal", "where it should print", {"count, i);", "count, i++);"}},
    {"build-7-removal", "where it should print", {"k + 1 < count", "k < i + 1", "list[k + 1]",
                                                  "list[count - 1]"}},
    {"build-7-removal", "where it should print", {"in_play[i] + 1", "i + 1"}},
    {"build-8-flags", "where it should print", {"reset(&tickets[b]);", "tickets[b].won = false;"}},
    {"build-8-flags", "was stopped", {"t < draw_count && wins", "wins"}},
    {"build-8-flags", "where it should print", {"wins <= wanted", "true"}},
    {"build-9-bitmask", "where it should print", {"(ticket->hits & down) == down",
                                                  "ticket->hits == down"}},
    {"build-9-bitmask", "where it should print", {"row * SIDE + column", "column * SIDE + row"}},
    {"build-9-bitmask", "where it should print", {"unsigned long hits", "unsigned short hits",
                                                  "%07lx", "%07x"}},
    {"14-readings", "should print", {"i--; /*", "break; /*"}},
    {"14-readings", "should print", {"readings[i] < 0", "readings[i] <= 0"}},
    {"14-hangman", "should print", {"break;", ""}},
    {"14-hangman", "should print", {"shown[i] = guess;", "shown[i] = guess; return;"}},
    {"14-streaks", "should print", {"int streak = 0;", "static int streak = 0;"}},
    {"14-streaks", "should print", {"int longest = 0;", "static int longest = 0;"}},
    {"14-laps", "should print", {"memcpy(sorted.times, race.times, race.count * sizeof(int));",
                                 ""}},
    {"14-laps", "should print", {"race.count * sizeof(int));", "race.count);"}},
};
/* clang-format on */

/* Replaces the last `old` in a text, which it frees. */
static char *edit(char *text, const char *old, const char *new) {
    char *last = strstr(text, old);
    if (last == NULL) {
        fail_msg("the solution has no '%s'", old);
        return text;
    }
    while (strstr(last + 1, old)) {
        last = strstr(last + 1, old);
    }
    char *edited = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&edited, &size);
    fprintf(stream, "%.*s%s%s", (int)(last - text), text, new, last + strlen(old));
    fclose(stream);
    free(text);
    return edited;
}

/* Saves building and running a stage's solution again for each answer. */
static void keep_cases(Exercise *exercise) {
    if (exercise_is_program(exercise) && exercise->case_count == 0) {
        ExerciseCase *cases;
        int count;
        Text error;
        assert_true(program_cases_make(exercise, &cases, &count, &error));
        exercise->cases = cases;
        exercise->case_count = count;
    }
}

static bool is_judged_truly(Course *course, const Answer *answer) {
    const Exercise *exercise = course_find(course, answer->exercise);
    assert_non_null(exercise);
    keep_cases(&course->exercises[exercise - course->exercises]);
    char *text = string_copy(exercise->solution);
    for (int k = 0; answer->edits[k]; k += 2) {
        text = edit(text, answer->edits[k], answer->edits[k + 1]);
    }
    write_file(exercise->name, text);
    free(text);

    Assessment assessment;
    Text said;
    assert_true(assess_file(&assessment, exercise, exercise->name, &said));
    text_set(&said, "%s %s", assessment.summary.chars, assessment.probe.story.chars);
    bool is_true = assessment.passed;
    if (answer->says) {
        is_true = !assessment.was_rejected && strstr(said.chars, answer->says) != NULL;
    }
    if (!is_true) {
        print_error("%s with '%s': %s\n", exercise->name, answer->edits[1],
                    assessment.passed ? "passed" : said.chars);
    }
    assessment_free(&assessment);
    return is_true;
}

static void try_answers(const Answer *answers, int count) {
    Course course;
    Text error;
    assert_true(course_load(&course, NULL, &error));
    int misjudged = 0;
    for (int i = 0; i < count; i++) {
        if (!is_judged_truly(&course, &answers[i])) {
            misjudged++;
        }
    }
    course_free(&course);
    assert_int_equal(misjudged, 0);
}

static void solvers_are_judged_truly(void **state) {
    (void)state;
    try_answers(SOLVER_ANSWERS, COUNT(SOLVER_ANSWERS));
}

static void queries_are_judged_truly(void **state) {
    (void)state;
    try_answers(QUERY_ANSWERS, COUNT(QUERY_ANSWERS));
}

static void programs_are_judged_truly_from_their_output(void **state) {
    (void)state;
    try_answers(PROGRAM_ANSWERS, COUNT(PROGRAM_ANSWERS));
}

int main(void) {
    setenv("BINGO_CLANG", "no-such-clang", 1); /* The verdict needs no recording. */
    const struct CMUnitTest tests[] = {
        shell_test(solvers_are_judged_truly),
        shell_test(queries_are_judged_truly),
        shell_test(programs_are_judged_truly_from_their_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
