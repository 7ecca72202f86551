/**
 * @file
 * The games that `bingo check` plays: each is aimed at one edge where programs go wrong. All have
 * 100 boards, and are the same on every run and platform.
 */
#ifndef BINGO_EDGE_GAMES_H
#define BINGO_EDGE_GAMES_H

#include "check/test_game.h"

/** The games, by number. */
enum {
    AIM_PLAIN,           /**< Nothing odd happens in it. */
    AIM_FIRST_AT_END,    /**< The last board of the file wins first. */
    AIM_LAST_AT_END,     /**< The last board of the file wins last. */
    FAIR_AIM_COUNT = 50, /**< The games below this keep the puzzle's promises. */
    AIM_COUNT = 55       /**< The rest go beyond them. */
};

/** Deals one of the games. Returns what it is aimed at, to follow "a game in which". */
const char *aim_deal(int number, Deal *deal);

#endif
