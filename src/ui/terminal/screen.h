/**
 * @file
 * What the terminal adds to the player: prompts, the help, a history, and what Up and Down choose.
 */
#ifndef BINGO_SCREEN_H
#define BINGO_SCREEN_H

#include "player/player.h"

/** What the next key is for. */
typedef enum {
    MODE_REPLAY,    /**< An action. */
    MODE_HELP,      /**< To close the help. */
    MODE_HISTORY,   /**< To choose among the writes to a value. */
    MODE_ASK_STEP,  /**< A digit of a step to go to. */
    MODE_ASK_TURN,  /**< A digit of a turn to go to. */
    MODE_ASK_BOARD, /**< A digit of a board to follow. */
    MODE_ASK_NAME,  /**< A character of the name of a value to choose. */
    MODE_QUIT       /**< Nothing: the replay is over. */
} ScreenMode;

/** Where Up and Down choose. */
typedef enum { PANE_VARIABLES, PANE_OUTPUT, PANE_SOURCE } Pane;

/** A replay in the terminal. What is painted depends on these fields alone. */
typedef struct {
    Player player;       /**< The replay. */
    ScreenMode mode;     /**< What the next key is for. */
    char typed[64];      /**< What has been typed at a prompt so far. */
    Pane pane;           /**< Where Up and Down choose. */
    uint64_t chosen_key; /**< The key of the chosen row of variables, or 0. */
    bool hides_boards;   /**< The boards have made room for the code. */
    Numbers history;     /**< In ::MODE_HISTORY, the writes to the chosen value, */
    int history_row;     /**< and which of them is chosen. */
} Screen;

/** Starts a replay. The screen must not be moved or copied afterwards. */
void screen_init(Screen *screen, const ReplayRequest *request);

/** Frees all that a screen holds. */
void screen_free(Screen *screen);

/** Obeys a key, named as in KeyBinding::keys. */
void screen_press(Screen *screen, const char *key);

/** The index of the chosen row among the leading run's rows of variables, or -1. */
int screen_chosen_row(const Screen *screen, const VariableRows *rows);

#endif
