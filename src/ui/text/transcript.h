/**
 * @file
 * A whole replay as text: every step in a line, or the questions of predict mode.
 */
#ifndef BINGO_TRANSCRIPT_H
#define BINGO_TRANSCRIPT_H

#include "player/player.h"

/** Prints a run a step a line, and then how it ends. */
void print_transcript(const Game *game, const Recording *run);

/** Prints each question under the step at which it is asked, and then all the answers. */
void print_questions(Player *player);

#endif
