/**
 * @file
 * What the terminal adds to the player: prompts, the help, and the row that Up and Down have chosen.
 */
#ifndef BINGO_SCREEN_H
#define BINGO_SCREEN_H

#include "player/player.h"

/** What the next key is for. */
typedef enum {
    MODE_REPLAY,    /**< An action. */
    MODE_HELP,      /**< To close the help. */
    MODE_ASK_STEP,  /**< A digit of a step to go to. */
    MODE_ASK_TURN,  /**< A digit of a turn to go to. */
    MODE_ASK_BOARD, /**< A digit of a board to follow. */
    MODE_QUIT       /**< Nothing: the replay is over. */
} ScreenMode;

/** A replay in the terminal. What is painted depends on these fields alone. */
typedef struct {
    Player player;   /**< The replay. */
    ScreenMode mode; /**< What the next key is for. */
    char typed[10];  /**< The digits typed at a prompt so far. */
} Screen;

/** Starts a replay. The screen must not be moved or copied afterwards. */
void screen_init(Screen *screen, const ReplayRequest *request);

/** Frees all that a screen holds. */
void screen_free(Screen *screen);

/** Obeys a key, named as in KeyBinding::keys. */
void screen_press(Screen *screen, const char *key);

#endif
