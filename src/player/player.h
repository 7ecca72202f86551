/**
 * @file
 * The step on show, the settings, and what each key does to them. It holds no history: what is
 * painted depends on these fields alone.
 */
#ifndef BINGO_PLAYER_H
#define BINGO_PLAYER_H

#include "player/show.h"
#include "referee/referee.h"
#include "replay/state.h"

/** The keys that are not characters. */
enum {
    PRESS_NOTHING = -1,  /**< No key came in time. */
    PRESS_RIGHT = 0x100, /**< The right arrow. */
    PRESS_LEFT,          /**< The left arrow. */
    PRESS_PAGE_DOWN,     /**< Also a clicker's "next". */
    PRESS_PAGE_UP,       /**< Also a clicker's "back". */
    PRESS_HOME,          /**< Home. */
    PRESS_END            /**< End. */
};

/** What the next key is for. */
typedef enum {
    MODE_REPLAY,    /**< A command. */
    MODE_HELP,      /**< To close the help. */
    MODE_ASK_STEP,  /**< A digit of a step to go to. */
    MODE_ASK_BOARD, /**< A digit of a board to follow. */
    MODE_QUIT       /**< Nothing: the replay is over. */
} Mode;

/** One run on the screen. */
typedef struct {
    State state; /**< Where it stands. */
    Fault fault; /**< The referee's verdict on it. */
} Track;

/** A replay in progress. */
typedef struct {
    const char *title; /**< The game's name, borrowed. */
    Track tracks[2];   /**< The run, and the one that it is held against. */
    int track_count;   /**< 1 or 2. */
    int lead;          /**< The track that the keys move. The other keeps beside it. */
    int followed;      /**< The board being followed, from 1, or 0. */
    bool predicts;     /**< Predict mode is on. */
    bool plays;        /**< It moves on by itself. */
    int speed;         /**< How fast, in steps a second. */
    int owed;          /**< Thousandths of a step that are due and not yet played. */
    Mode mode;         /**< What the next key is for. */
    char typed[10];    /**< The digits typed so far. */
    Text notice;       /**< Why the last key did nothing. The next one wipes it. */
} Player;

/** Starts paused, at the show's step. Call player_free() even if it fails for lack of memory. */
bool player_init(Player *player, const Show *show);

/** Frees the states. */
void player_free(Player *player);

/** Obeys a key: a character, or one of the `PRESS_` values. */
void player_press(Player *player, int key);

/** Lets time pass, which moves a replay that is playing. */
void player_wait(Player *player, int milliseconds);

/** The track that the keys move. */
const Track *player_lead(const Player *player);

/** Whether any of the runs has a fault. */
bool player_has_fault(const Player *player);

/** The fault to point out on a track now, or NULL. It never gives away an open question. */
const Fault *player_fault(const Player *player, const Track *track);

#endif
