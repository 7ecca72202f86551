/**
 * @file
 * One plain solver with a switch for each mistake that people make. The known mistakes are a table
 * of settings for it.
 */
#ifndef BINGO_FAULTY_SOLVER_H
#define BINGO_FAULTY_SOLVER_H

#include "check/games/answer.h"
#include "check/mistakes/switches.h"
#include "game/game.h"

/** Plays a game for one part. The answer may be ::NO_ANSWER. */
long long faulty_solver_play(const Game *game, const Switches *switches, Part part);

#endif
