/**
 * @file
 * The games that `bingo check` plays: each is aimed at one edge where programs go wrong. All have
 * 100 boards, and are the same on every run and platform.
 */
#ifndef BINGO_EDGE_GAMES_H
#define BINGO_EDGE_GAMES_H

#include "check/games/test_game.h"

/** The games, by number. */
enum {
    EDGE_NONE,            /**< Nothing odd happens in it. */
    EDGE_FIRST_AT_END,    /**< The last board of the file wins first. */
    EDGE_LAST_AT_END,     /**< The last board of the file wins last. */
    FAIR_GAME_COUNT = 50, /**< The games below this keep the puzzle's promises. */
    EDGE_GAME_COUNT = 54  /**< The rest go beyond them. */
};

/** How many small games there are. */
enum { SMALL_GAME_COUNT = 12 };

/** Deals one of the games, for game_free(). */
Game edge_game(int number);

/** What that game is aimed at, in words that follow "a game in which". */
const char *edge_game_aim(int number);

/**
 * Deals one of the small games, for game_free(). They are fair, and are cut from the others. They
 * tell more of a program that prints 0 or hangs on every full game.
 */
Game small_game(int number);

#endif
