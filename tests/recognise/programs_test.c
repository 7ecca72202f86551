/* Records the programs of programs/, right and with each of their mistakes, on games in which the
 * mistakes matter. A line that may be blamed for mistake N carries the comment CAUSE N. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/format.h"
#include "game/generate.h"
#include "game/rules.h"
#include "recognise/recognise.h"
#include "referee/lanes.h"
#include "support/testing.h"

/* Each game has a feature that some mistakes need. */
typedef enum {
    ANY_GAME,
    LAST_TWO_TIE,
    NEIGHBOURS_SHARE,
    ENDS_WITH_LAST_WINNER,
    GAME_KINDS, /* Those above are tried in turn for most mistakes. */
    LANE_LACKS_ZERO,
    LANE_HOLDS_ZERO,
    SECOND_LAST_SCORES_ZERO,
    STARTS_WITH_FIRST_WINNER
} GameKind;

enum { BOARDS = 4, ENOUGH_GAMES = 2 };

typedef struct {
    int mistake;
    FaultKind kind;
    bool blamed;
    const char *words;
} Planted;

static const Winner *winner_of(const Winner *ranking, int board) {
    while (ranking->board != board) {
        ranking++;
    }
    return ranking;
}

/* Whether a winner has a lane that lacks only 0 before its win; or else has 0 on its winning lane.
 */
static bool has_zero(const Game *game, Winner winner, GameKind kind) {
    const int *cells = game_board(game, winner.board - 1);
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    bool has_it = false;
    if (kind == LANE_LACKS_ZERO) {
        has_it = lane_lacks_only_zero(&table, cells, game->side, winner.turn - 1);
    } else {
        for (int k = 0; k < game->side; k++) {
            has_it |= cells[lane_cell(game->side, winning_lane(&table, cells, game->side), k)] == 0;
        }
    }
    timetable_free(&table);
    return has_it && winner.number != 0;
}

static bool has_feature(const Game *game, const Winner *ranking, GameKind kind) {
    Winner last = ranking[BOARDS - 1];
    if (kind == LANE_LACKS_ZERO || kind == LANE_HOLDS_ZERO) {
        return has_zero(game, last, kind);
    }
    if (kind == SECOND_LAST_SCORES_ZERO) {
        Winner winner = ranking[BOARDS - 2];
        return winner.number == 0 && last.turn == winner.turn + 1 && last.board < winner.board;
    }
    if (kind == STARTS_WITH_FIRST_WINNER) {
        return ranking[0].board == 1;
    }
    if (kind == LAST_TWO_TIE) {
        return ranking[BOARDS - 2].turn == last.turn;
    }
    if (kind == ENDS_WITH_LAST_WINNER) {
        return last.board == BOARDS;
    }
    if (kind == NEIGHBOURS_SHARE) {
        /* The last winner holds the number with which the board before it wins. */
        for (int cell = 0; cell < game_area(game) && last.board > 1; cell++) {
            if (game_board(game, last.board - 1)[cell] ==
                winner_of(ranking, last.board - 1)->number) {
                return true;
            }
        }
        return false;
    }
    return true;
}

/* The game of this kind that comes after `skipped` others, with its answers in `truth`. */
static Game game_with(GameKind kind, int skipped, Winner truth[PART_LAST + 1]) {
    for (uint64_t seed = 1000 * (uint64_t)kind + 1;; seed++) {
        Game game;
        int count = 0;
        game_generate(&game, seed, BOARDS, 5);
        Winner *ranking = rules_ranking(&game, &count);
        bool fits = has_feature(&game, ranking, kind);
        truth[PART_FIRST] = ranking[0];
        truth[PART_LAST] = ranking[count - 1];
        free(ranking);
        if (fits && skipped == 0) {
            return game;
        }
        skipped -= fits;
        game_free(&game);
    }
}

static RecordedRun record(const CProgram *program, const Game *game, int mistake) {
    Text argument;
    text_set(&argument, "%d", mistake);
    char *text = format_game(game);
    RecordPlan plan = {
        .game = text, .is_alone = true, .arguments = (const char *[]){argument.chars, NULL}};
    RecordedRun run;
    Text error;
    if (!record_and_recognise(program, &plan, game, NULL, &run, &error)) {
        fail_msg("%s", error.chars);
    }
    free(text);

    assert_null(recording_flaw(&run.recording, game));
    for (int k = 0; k < run.recording.count; k++) {
        assert_null(event_flaw(&run.recording.events[k], game));
    }
    return run;
}

/* Each mark is of a drawn number; and if `marks_all`, the last winner gets every mark that is due.
 */
static void check_marks(const Recording *recording, const Game *game, Winner last, bool marks_all) {
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    bool marked[25] = {false};
    for (int k = 0; k < recording->count; k++) {
        const Event *event = &recording->events[k];
        if (event->kind == EVENT_MARK) {
            int number = game_board(game, event->board - 1)[event->place];
            assert_true(timetable_turn(&table, number) <= event->turn);
            marked[event->place] |= event->board == last.board && event->turn <= last.turn;
        } else if (event->kind == EVENT_DRAW) {
            assert_int_equal(event->value, game->draws[event->turn - 1]);
        }
    }
    for (int cell = 0; cell < 25 && marks_all; cell++) {
        int due = timetable_turn(&table, game_board(game, last.board - 1)[cell]);
        assert_int_equal(marked[cell], due <= last.turn);
    }
    timetable_free(&table);
}

static void check_right(const CProgram *program, int argument, bool marks_all) {
    for (GameKind kind = ANY_GAME; kind <= LAST_TWO_TIE; kind++) {
        Winner truth[PART_LAST + 1];
        Game game = game_with(kind, 0, truth);
        RecordedRun run = record(program, &game, argument);
        if (run.recording.findings.count > 0) {
            fail_msg("%s is accused: %s", program->path,
                     run.recording.findings.faults[0].story.chars);
        }
        assert_true(run.recording.findings.recognised);
        assert_contains(run.recording.findings.summary.chars, "Both right answers");
        check_marks(&run.recording, &game, truth[PART_LAST], marks_all);
        recorded_run_free(&run);
        game_free(&game);
    }
}

/* Checks that no innocent line is blamed. Returns whether the planted fault is among those found.
 */
static bool check_faults(const Recording *recording, const Planted *planted) {
    bool is_found = false;
    for (int k = 0; k < recording->findings.count; k++) {
        const Fault *fault = &recording->findings.faults[k];
        SourceLine line = recording_line(recording, fault->line);
        Text code;
        Text tag;
        text_set(&code, "%.*s", line.length, line.text);
        text_set(&tag, "CAUSE %d ", planted->mistake);
        assert_true(fault->step > 0 && fault->step <= fault->shown_step);
        if (fault->blamed) {
            assert_contains(code.chars, tag.chars);
        }
        is_found |= fault->kind == planted->kind && fault->blamed == planted->blamed &&
                    strstr(fault->story.chars, planted->words) != NULL;
    }
    return is_found;
}

/* Plays games until the planted fault is found. A run has a fault just when an answer is wrong. */
static void check_wrong(const CProgram *program, const Planted *planted) {
    Text stories = {0};
    for (int k = 0; k < ENOUGH_GAMES * GAME_KINDS * 3; k++) {
        Winner truth[PART_LAST + 1];
        Game game = game_with((GameKind)(GAME_KINDS - 1 - k % GAME_KINDS), k / GAME_KINDS, truth);
        RecordedRun run = record(program, &game, planted->mistake);
        const Findings *findings = &run.recording.findings;
        Text first;
        Text last;
        text_set(&first, "%lld\n", truth[PART_FIRST].score);
        text_set(&last, "%lld\n", truth[PART_LAST].score);
        bool is_right = strstr(run.out, first.chars) && strstr(run.out, last.chars);
        assert_int_equal(findings->count == 0, is_right);
        bool is_found = check_faults(&run.recording, planted);
        if (findings->count > 0) {
            text_add(&stories, "\n%s: %s", fault_kind_name(findings->faults[0].kind),
                     findings->faults[0].story.chars);
        }
        recorded_run_free(&run);
        game_free(&game);
        if (is_found) {
            return;
        }
    }
    fail_msg("%s, mistake %d: not found among %s", program->path, planted->mistake, stories.chars);
}

static void build(CProgram *program, const char *path) {
    Text error;
    if (!recorder_is_available(&error)) {
        skip();
    }
    assert_int_equal(c_program_open(program, path, &error), BUILD_DONE);
    if (c_program_build_recorded(program, &error) != BUILD_DONE) {
        fail_msg("%s", error.chars);
    }
}

static void check_program(const char *path, const Planted *planted, int count) {
    CProgram program;
    build(&program, path);
    check_right(&program, 0, true);
    for (int k = 0; k < count; k++) {
        check_wrong(&program, &planted[k]);
    }
    c_program_close(&program);
}

#define PROGRAM(name) PROJECT_DIR "/tests/recognise/programs/" name ".c"

static void parallel_arrays(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_MISSED_MARK, false, "ends after 3, and so leaves out 4"},
        {2, FAULT_LATE_WIN, false, "fills column"},
        {3, FAULT_FALSE_WIN, true, "Diagonals do not count"},
        {4, FAULT_WRONG_SCORE, false, "the sum already held"},
        {5, FAULT_WRONG_SCORE, false, "that was drawn on turn"},
        {6, FAULT_MISSED_MARK, false, "never compared board 4"},
        {7, FAULT_WRONG_DRAW, false, "starts at 1"},
        {8, FAULT_DOUBLE_WIN, false, "it stayed in play"},
        {9, FAULT_LATE_WIN, true, "from being tested until turn 71"},
        {10, FAULT_DOUBLE_WIN, false, "it stayed in play"},
        {11, FAULT_WRONG_SCORE, true, "from t, which counts the turns"},
        {12, FAULT_MISSED_MARK, true, "had left the loop over the boards after board"},
        {13, FAULT_OLD_STATE, false, "had set that in an earlier pass"},
        {14, FAULT_OLD_STATE, false, "still had marks from before"},
        {15, FAULT_OLD_STATE, true, "wiped 25 bytes"},
        {16, FAULT_OLD_STATE, false, "compared no board with a draw in it"},
        {17, FAULT_MISSED_MARK, false, "when it was board"},
    };
    check_program(PROGRAM("parallel"), planted, COUNT(planted));
}

static void a_struct_for_each_cell(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_MISREAD, false, "Board 4 was read, but never stored"},
        {2, FAULT_MISSED_MARK, true, "], and k went on to"},
        {3, FAULT_MISSED_MARK, true, "had just moved it to cards["},
        {4, FAULT_MISSED_MARK, true, "card is a copy of the board"},
    };
    check_program(PROGRAM("structs"), planted, COUNT(planted));
}

static void sentinels_in_a_linked_list(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_LATE_WIN, true, "had left the loop over the boards after board"},
        {2, FAULT_WRONG_SCORE, false, "added -1 to the sum"},
        {3, FAULT_MISREAD, false, "played only 50 draws"},
    };
    check_program(PROGRAM("sentinels"), planted, COUNT(planted));
}

static void counters_on_the_heap(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_MISSED_MARK, true, "had just moved it to playing["}};
    check_program(PROGRAM("counters"), planted, COUNT(planted));
}

static void bits_board_by_board(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_LATE_WIN, false, "found the winning number on it"},
        {2, FAULT_WRONG_SCORE, false, "that was drawn on turn"},
    };
    check_program(PROGRAM("bits"), planted, COUNT(planted));
}

static void numbers_as_text(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_MISSED_MARK, true, "had left the loop over the boards after board"},
        {2, FAULT_MISSED_MARK, false, "when it was board 1 that won"}};
    check_program(PROGRAM("text"), planted, COUNT(planted));
}

static void tables_and_searches(void **state) {
    (void)state;
    CProgram program;
    build(&program, PROGRAM("no_marks"));
    check_right(&program, 0, true);
    check_right(&program, 1, false);
    check_right(&program, 2, true);
    c_program_close(&program);
}

static void loops_that_are_wrong_in_themselves(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_LATE_WIN, true, "ends after 3, and so leaves out 4"},
        {2, FAULT_MISSED_MARK, true, "starts at 1, and so leaves out 0"},
        {3, FAULT_WRONG_SCORE, true, "lets the marked cells in"},
        {4, FAULT_MISSED_MARK, true, "had left the loop over the boards"},
        {5, FAULT_MISREAD, false, "filled all 256 bytes of small_line"}};
    check_program(PROGRAM("loops"), planted, COUNT(planted));
}

static void tests_for_a_win(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_LATE_WIN, true, "counted all 5 marks in"},
        {2, FAULT_FALSE_WIN, true, "when across was 4, the number of marks in row"},
        {3, FAULT_FALSE_WIN, true, "read only 4 cells of row"},
        {4, FAULT_LATE_WIN, true, "ends after 3, and so leaves out 4"},
        {5, FAULT_FALSE_WIN, true, "across still held"},
        {6, FAULT_LATE_WIN, false, "no line went along a column"},
        {7, FAULT_WRONG_SCORE, true, "in place of the one before"},
        {8, FAULT_MISSED_MARK, true, "Its limit is limit"},
        {9, FAULT_LATE_WIN, false, "marks were then looked at"},
        {10, FAULT_FALSE_WIN, false, "had looked at its marks"},
        {11, FAULT_WRONG_MARK, true, "that differ from the draw"},
        {12, FAULT_WRONG_SCORE, true, "from t, which counts the turns"},
        {13, FAULT_FALSE_WIN, true, "so only the last cell counted"},
        {14, FAULT_WRONG_SCORE, true, "which is the draw of turn"}};
    check_program(PROGRAM("win_tests"), planted, COUNT(planted));
}

static void resets_in_the_wrong_place(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_FALSE_WIN, true, "count was 5, as it had not been reset"},
        {2, FAULT_LATE_WIN, true, "sets is_full before the loop"},
        {3, FAULT_WRONG_SCORE, true, "sets total before the loop"},
        {4, FAULT_FALSE_WIN, false, "count still held"},
        {5, FAULT_FALSE_WIN, false, "count still held"},
        {6, FAULT_FALSE_WIN, true, "had gone along a diagonal"}};
    check_program(PROGRAM("resets"), planted, COUNT(planted));
}

static void blank_lines_limits_and_running_counts(void **state) {
    (void)state;
    static const Planted planted[] = {
        {1, FAULT_MISREAD, true, "No line follows the last board"},
        {2, FAULT_MISREAD, true, "write count. No line follows the last board"},
        {3, FAULT_MISSED_MARK, true, "counted up to 3 from -1"},
        {4, FAULT_MISSED_MARK, true, "Its limit is limit, and the 3 in that came from"},
        {5, FAULT_LATE_WIN, true, "went the same way as before the win"},
        {6, FAULT_FALSE_WIN, true, "took that for a win"},
        {7, FAULT_OLD_STATE, false, "That count was not reset"},
        {8, FAULT_WRONG_SCORE, true, "lets the marked cells in"},
        {9, FAULT_MISREAD, false, "then lacks the"}};
    check_program(PROGRAM("lines"), planted, COUNT(planted));
}

static void check_wrong_on(const CProgram *program, GameKind kind, Planted planted) {
    Winner truth[PART_LAST + 1];
    Game game = game_with(kind, 0, truth);
    RecordedRun run = record(program, &game, planted.mistake);
    assert_true(run.recording.findings.count > 0);
    if (!check_faults(&run.recording, &planted)) {
        fail_msg("mistake %d: %s", planted.mistake, run.recording.findings.faults[0].story.chars);
    }
    recorded_run_free(&run);
    game_free(&game);
}

static void zero_taken_for_nothing(void **state) {
    (void)state;
    CProgram program;
    build(&program, PROGRAM("zeros"));
    check_right(&program, 0, true);
    check_wrong_on(&program, LANE_LACKS_ZERO,
                   (Planted){1, FAULT_FALSE_WIN, true, "own 0 looks marked"});
    check_wrong_on(&program, LANE_HOLDS_ZERO,
                   (Planted){2, FAULT_LATE_WIN, true, "marked the 0, it changed nothing"});
    check_wrong_on(&program, ANY_GAME,
                   (Planted){3, FAULT_WRONG_SCORE, true, "That is the mark which line"});
    check_wrong_on(&program, STARTS_WITH_FIRST_WINNER,
                   (Planted){4, FAULT_MISSED_WIN, true, "0 is the index of board 1"});
    check_wrong_on(&program, ANY_GAME,
                   (Planted){5, FAULT_NEVER_ENDS, false, "still going round the loop at line 109"});
    check_wrong_on(&program, ANY_GAME,
                   (Planted){6, FAULT_WRONG_SCORE, true, "lets the marked cells in"});
    check_wrong_on(&program, STARTS_WITH_FIRST_WINNER,
                   (Planted){7, FAULT_MISSED_WIN, true, "starts at 1, and so leaves out 0"});
    check_wrong_on(&program, SECOND_LAST_SCORES_ZERO,
                   (Planted){8, FAULT_DOUBLE_WIN, true, "cannot tell that score of 0"});
    c_program_close(&program);
}

static void check_many_boards(const char *path, int board_count) {
    Game game;
    game_generate(&game, 1, board_count, 5);
    int count = 0;
    Winner *ranking = rules_ranking(&game, &count);
    CProgram program;
    build(&program, path);
    RecordedRun run = record(&program, &game, 0);
    assert_true(run.recording.findings.recognised);
    assert_int_equal(run.recording.findings.count, 0);
    for (int k = 0; k < count; k++) {
        check_marks(&run.recording, &game, ranking[k], true);
    }
    recorded_run_free(&run);
    c_program_close(&program);
    free(ranking);
    game_free(&game);
}

/* With many boards, the end of a number's list is far from the reading of a cell. */
static void a_list_of_cells_for_each_number(void **state) {
    (void)state;
    check_many_boards(PROGRAM("chains"), 60);
}

static void a_line_that_reads_only_the_first_cell_of_each_board(void **state) {
    (void)state;
    check_many_boards(PROGRAM("win_tests"), 20);
}

static void a_game_that_ends_at_the_first_draw(void **state) {
    (void)state;
    Game game;
    game_generate(&game, 1, 1, 5);
    CProgram program;
    build(&program, PROGRAM("win_tests"));
    RecordedRun run = record(&program, &game, 15);
    assert_true(check_faults(&run.recording, &(Planted){15, FAULT_FALSE_WIN, false, "On turn 1,"}));
    recorded_run_free(&run);
    c_program_close(&program);
    game_free(&game);
}

/* The draws, the cells and the program's own counters all start 1, 2, 3. */
static void a_game_made_by_hand(void **state) {
    (void)state;
    static const int draws[] = {1, 2, 3, 4, 5, 26, 31, 36, 41, 46, 7, 8};
    int cells[50];
    for (int k = 0; k < COUNT(cells); k++) {
        cells[k] = k + 1;
    }
    Game game = game_of(5, draws, COUNT(draws), cells, 2);
    CProgram program;
    build(&program, PROGRAM("structs"));
    RecordedRun run = record(&program, &game, 0);
    assert_int_equal(run.recording.findings.count, 0);
    check_marks(&run.recording, &game, (Winner){.board = 2, .turn = 10}, true);
    recorded_run_free(&run);
    c_program_close(&program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parallel_arrays),
        cmocka_unit_test(a_struct_for_each_cell),
        cmocka_unit_test(sentinels_in_a_linked_list),
        cmocka_unit_test(counters_on_the_heap),
        cmocka_unit_test(bits_board_by_board),
        cmocka_unit_test(numbers_as_text),
        cmocka_unit_test(tables_and_searches),
        cmocka_unit_test(a_game_made_by_hand),
        cmocka_unit_test(loops_that_are_wrong_in_themselves),
        cmocka_unit_test(tests_for_a_win),
        cmocka_unit_test(resets_in_the_wrong_place),
        cmocka_unit_test(blank_lines_limits_and_running_counts),
        cmocka_unit_test(zero_taken_for_nothing),
        cmocka_unit_test(a_list_of_cells_for_each_number),
        cmocka_unit_test(a_line_that_reads_only_the_first_cell_of_each_board),
        cmocka_unit_test(a_game_that_ends_at_the_first_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
