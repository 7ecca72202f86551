#include "check/mistakes/known_mistakes.h"

static const char GAME[] = "chapters/01-the-game.md";
static const char PARSER[] = "chapters/02-one-parser.md";
static const char LOOPS[] = "chapters/03-for-loop.md";
static const char REMOVING[] = "chapters/05-removing-while-looping.md";
static const char BREAK[] = "chapters/06-the-pasted-break.md";
static const char FLAG[] = "chapters/07-flag.md";
static const char STATE[] = "chapters/08-resetting-state.md";

/* The formatter would give every field a line, and the table would no longer read as one. */
/* clang-format off */
const Mistake KNOWN_MISTAKES[] = {
    /* Lines */
    {"diagonals-count", GAME, "A full diagonal is taken for a win. Only rows and columns win.",
     {{.diagonals = 2}, {.diagonals = 1}}},
    {"rows-only", LOOPS, "Only rows are tested, so a full column goes unnoticed.",
     {{.columns = TEST_NONE}}},
    {"columns-only", LOOPS, "Only columns are tested, so a full row goes unnoticed.",
     {{.rows = TEST_NONE}}},
    {"first-row-only", LOOPS,
     "Only the first row is tested. Look for a return or a flag that ends the search too soon.",
     {{.rows = TEST_FIRST}, {.rows = TEST_FIRST, .columns = TEST_FIRST},
      {.rows = TEST_FIRST, .columns = TEST_NONE}}},
    {"row-starts-at-i", LOOPS, "In the flat list of cells, row i is read from i, not from 5 * i.",
     {{.rows = TEST_OVERLAPPING}}},
    {"last-line-untested", LOOPS,
     "The last row or column is never tested. Look for a loop that stops one short.",
     {{.rows = TEST_BUT_LAST, .columns = TEST_BUT_LAST}, {.rows = TEST_BUT_LAST},
      {.columns = TEST_BUT_LAST}}},
    {"row-counter-not-reset", STATE,
     "The counter of marks is not set back to 0 for each row or column, so scattered marks win.",
     {{.counting = COUNT_WHOLE_BOARD}, {.counting = COUNT_RUNS}, {.counting = COUNT_BOTH_WAYS}}},
    {"first-test-late", LOOPS,
     "Wins are not looked for on the first turns. A board can win on turn 5, whose index is 4.",
     {{.untested_turns = 5}, {.untested_turns = 6}, {.untested_turns = 5, .tests_on_mark = true}}},

    /* The list */
    {"skip-after-remove", REMOVING,
     "A winner is removed from the list that the loop is walking, so the board after it is skipped.",
     {{.removal = REMOVE_AND_SKIP}, {.removal = REMOVE_AND_SKIP, .marks_apart = true}}},
    {"stray-break", BREAK,
     "The loop over the boards stops at a winner, so the boards after it are left out of that turn.",
     {{.removal = REMOVE_AND_BREAK}, {.removal = REMOVE_AND_BREAK, .marks_apart = true}}},
    {"swap-and-skip", REMOVING,
     "The last board is moved into a winner's slot, and the index goes on without visiting it.",
     {{.removal = SWAP_AND_SKIP}, {.removal = SWAP_AND_SKIP, .marks_apart = true}}},
    {"wins-again", FLAG, "A board that has won stays in play, and is counted as a winner again.",
     {{.removal = STAY_AND_REWIN}, {.removal = STAY_UNTIL_MARKED},
      {.removal = STAY_AND_REWIN, .plays_to_end = true},
      {.removal = STAY_UNTIL_MARKED, .plays_to_end = true}}},
    {"break-for-continue", BREAK,
     "The loop over the boards stops at one that has won before. It should go on to the next.",
     {{.removal = STAY_AND_BLOCK}}},
    {"last-wins-next-draw", FLAG,
     "The last board left is assumed to win on the very next draw. It may need several.",
     {{.ending = ONE_DRAW_LATER}}},
    {"last-scored-early", FLAG,
     "The last board is scored as soon as it is the only one left. It has to play on until it wins.",
     {{.ending = ONCE_ALONE}}},
    {"last-scored-late", FLAG,
     "The last winner is scored after later draws. Work out a score at the moment of the win.",
     {{.ending = MARKED_TO_END}, {.ending = TIMES_END}, {.ending = ALL_AT_END}}},
    {"endless-loop", FLAG,
     "The loop waits for a winner and never asks whether draws are left. No answer shows this.",
     {{0}}},

    /* Zero */
    {"zero-marker", LOOPS,
     "Marked cells are set to 0, so a real 0 looks marked before it is drawn.",
     {{.zero = ZERO_IS_A_MARK}}},
    {"zero-never-marked", LOOPS,
     "Drawing 0 marks nothing. Look for marking by a minus sign, or a test that takes 0 for false.",
     {{.zero = ZERO_IS_UNMARKED}}},
    {"zero-ends-draws", PARSER, "The draws stop at 0, as if it meant the end of the list.",
     {{.zero = ZERO_IS_THE_END}}},
    {"zero-score-no-winner", LOOPS,
     "A score of 0 is taken for \"no winner\", so a board that wins on the draw 0 is missed.",
     {{.zero = ZERO_SCORE_LOSES}, {.zero = ZERO_SCORE_LOSES, .tests_on_mark = true}}},
    {"zero-index-no-winner", LOOPS,
     "The index 0 is taken for \"no winner\", so the first board never gets to win.",
     {{.zero = ZERO_BOARD_LOSES}, {.zero = ZERO_IN_LIST_LOSES}, {.zero = ZERO_BOARD_SILENT}}},

    /* State */
    {"no-reset", STATE, "Part 2 starts with the marks that part 1 left on the boards.",
     {{.earlier = FIRST_THEN_LAST}}},
    {"shallow-copy", STATE,
     "A whole earlier game has left its marks, as when a copy of the boards shares its cells.",
     {{.earlier = LAST_THEN_FIRST}, {.earlier = LAST_THEN_LAST}}},
    {"counters-not-reset", STATE,
     "The hit counters of rows and columns keep their counts from part 1, so hits count twice.",
     {{.earlier = FIRST_THEN_LAST, .leftover = COUNTERS_STAY},
      {.earlier = FIRST_THEN_LAST, .leftover = BOTH_STAY},
      {.earlier = FIRST_THEN_LAST, .leftover = COUNTERS_STAY, .marks_apart = true}}},

    /* Reading */
    {"first-board-dropped", PARSER, "The first board of the file never takes part.",
     {{.reading = LOSE_FIRST_BOARD}}},
    {"last-board-dropped", PARSER,
     "The last board never takes part, as when a board is only stored at the blank line after it.",
     {{.reading = LOSE_LAST_BOARD}}},
    {"empty-board-plays", PARSER,
     "A board of zeros takes part, as when the blank line after the draws stores a board too.",
     {{.reading = ADD_EMPTY_BOARD}}},
    {"first-draw-lost", PARSER,
     "The first draw marks nothing. An invisible byte-order mark may stand in front of it.",
     {{.reading = LOSE_FIRST_DRAW}}},
    {"substring-match", PARSER, "Numbers are searched for as text, so 1 is found inside 11.",
     {{.reading = FIND_DRAW_IN_CELL}, {.reading = FIND_CELL_IN_DRAW}}},

    /* Scoring */
    {"marked-summed", GAME, "The marked numbers are added up. The score needs the unmarked ones.",
     {{.summed = SUM_MARKED}}},
    {"markers-summed", LOOPS, "Marked cells hold -1, and those markers get into the sum.",
     {{.summed = SUM_MINUS_ONES}}},
    {"winning-draw-summed", GAME,
     "The number just drawn is still in the sum. Mark it before the score is worked out.",
     {{.summed = SUM_WITH_DRAW}}},
    {"not-multiplied", GAME, "The sum is the answer, without being multiplied by the winning draw.",
     {{.factor = BY_ONE}}},
    {"times-the-turn", GAME, "The sum is multiplied by the turn, not by the number drawn on it.",
     {{.factor = BY_TURN}, {.factor = BY_INDEX}}},
    {"times-wrong-draw", GAME,
     "The sum is multiplied by the draw before or after the winning one. An index is off by one.",
     {{.factor = BY_PREVIOUS}, {.factor = BY_NEXT}}},
};
/* clang-format on */
