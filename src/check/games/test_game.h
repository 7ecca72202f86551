/**
 * @file
 * What a check needs to know of a game: its right answers, which of the puzzle's promises it keeps,
 * and its text. A game that keeps every promise is called *fair*.
 */
#ifndef BINGO_TEST_GAME_H
#define BINGO_TEST_GAME_H

#include "check/games/answer.h"
#include "game/rules.h"

/** The puzzle's size. */
enum { PUZZLE_SIDE = 5, PUZZLE_AREA = 25, PUZZLE_BOARDS = 100, PUZZLE_DRAWS = 100 };

/** The right answers of a game, and the promises that it keeps. */
typedef struct {
    Winner winner[PART_LIMIT];  /**< By part: the first and the last winner, or all zeros. */
    bool is_untied[PART_LIMIT]; /**< By part: no other board wins on that turn. */
    bool is_large[PART_LIMIT];  /**< By part: the score is at least `LEAST_ANSWER`. */
    bool all_win;               /**< Every board wins. */
} RightAnswers;

/** How a game's file ends its lines, and how it ends. */
typedef enum {
    SPELT_AS_USUAL,       /**< Line feeds, and one at the end. */
    SPELT_WITHOUT_END,    /**< No final line feed. */
    SPELT_WITH_CRLF,      /**< As Windows does. */
    SPELT_WITH_BLANK_END, /**< A blank line after the last board. */
    SPELLING_COUNT        /**< How many spellings there are. */
} Spelling;

/** The score of a win; or ::NO_ANSWER if nobody won. */
long long winner_answer(Winner winner);

/** Works out the right answers. */
RightAnswers right_answers(const Game *game);

/** Whether a game with these answers keeps every promise. */
bool right_answers_are_fair(const RightAnswers *right);

/** Whether a game with the answers `after` has a winner, and keeps what `before` kept. */
bool right_answers_keep_promises(const RightAnswers *before, const RightAnswers *after);

/** The first lane that is complete when one of the game's winners wins. */
int test_game_winning_lane(const Game *game, Winner winner);

/** Whether `number` is among `count` numbers, such as the draws or a board's cells. */
bool numbers_hold(const int *numbers, size_t count, int number);

/** A copy of a game with arrays of its own, for game_free(). */
Game test_game_copy(const Game *game);

/** The game as the text of a file, for the caller to free. */
char *test_game_text(const Game *game, Spelling spelling);

/** The spelling that is nearest to that of a game's file. */
Spelling spelling_of(const char *text);

#endif
