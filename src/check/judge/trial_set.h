/**
 * @file
 * Playing the games of a check, and keeping the runs.
 */
#ifndef BINGO_TRIAL_SET_H
#define BINGO_TRIAL_SET_H

#include "check/games/edge_games.h"
#include "check/judge/trial.h"

/** The most runs that are kept: the learner's own game, the fair games and the small ones. */
enum { MAX_TRIALS = 1 + FAIR_GAME_COUNT + SMALL_GAME_COUNT };

/** The runs that a check learns from. Start it as `{0}`. */
typedef struct {
    Trial trials[MAX_TRIALS]; /**< The judged ones come first, and the small games last. */
    int count;                /**< How many there are. */
    int judged_count;         /**< The verdict is on this many. The rest only inform it. */
    int full_count;           /**< This many come before the small games. */
    bool has_own_game;        /**< The first is the learner's own game, and is judged alone. */
    bool has_edge_games;      /**< The kit's games come next, in the order of their numbers. */
    bool is_ignored;          /**< The program was seen not to read the games, which ended them. */
    Trial repeat; /**< The first game once more: what differs there is a time or the like. */
} TrialSet;

/** Settles the program's spelling, and plays the fair games until one has to be stopped. */
void trial_set_play(TrialSet *set, CheckedProgram *program);

/** Plays the learner's own game, given as `text`; then others, to learn where answers stand. */
void trial_set_play_own(TrialSet *set, CheckedProgram *program, const Game *game, const char *text);

/** Adds the small games, unless they are there already or the program plays another size. */
void trial_set_add_small(TrialSet *set, CheckedProgram *program);

/** Whether a right answer stands anywhere in the output of any run. */
bool trial_set_shows_right_answer(const TrialSet *set);

/** Frees every run. */
void trial_set_free(TrialSet *set);

#endif
