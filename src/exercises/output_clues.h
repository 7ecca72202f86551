/**
 * @file
 * What can still be said of a program's wrong output when the recording shows no fault. These are
 * facts that lead towards the mistake, and none of them blames a line.
 */
#ifndef BINGO_OUTPUT_CLUES_H
#define BINGO_OUTPUT_CLUES_H

#include "trace/recording.h"

/** Where the first wrong word of a run's output came from. */
typedef struct {
    int printed_step; /**< The step that printed it, or 0 if output is only missing. */
    int written_step; /**< The earlier step that last wrote the variable it shows, or 0. */
    Text variable;    /**< The name of that variable, if there is such a step. */
} WrongWord;

/** Finds the first wrong word of `printed`, which is the standard output of a recorded program. */
WrongWord wrong_word_find(const Recording *run, const char *wanted, const char *printed);

/**
 * If the first line that `given` gets wrong should start "Board B wins on turn T", and the rules
 * agree, a sentence that says with which numbers. Otherwise an empty text.
 */
Text wanted_win_reason(const Game *game, const char *wanted, const char *given);

#endif
