/* The rules, played as a person would play them. This shares no code with the kit. */
#ifndef BINGO_ORACLE_H
#define BINGO_ORACLE_H

#include "support/testing.h"

/* Fails unless these are the game's winners, all of them and in order. */
void assert_ranking(const Game *game, const Winner *winners, int count);

/* Fails unless two winners are the same in every field. */
void assert_same_winner(Winner got, Winner expected);

/* Fails unless two games have the same draws and boards. */
void assert_same_game(const Game *got, const Game *expected);

#endif
