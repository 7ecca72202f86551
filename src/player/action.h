/**
 * @file
 * All that a viewer can ask of a replay, and the one table of keys for the terminal and the page.
 */
#ifndef BINGO_ACTION_H
#define BINGO_ACTION_H

#include <stdbool.h>

/** What a key or a button does. Those up to ::ACTION_PLAY may move the replay. */
typedef enum {
    ACTION_NONE,           /**< Nothing. */
    ACTION_STEP,           /**< The next step. */
    ACTION_STEP_BACK,      /**< The step before. */
    ACTION_TURN,           /**< The next turn; in a run with no turns, as ::ACTION_OVER. */
    ACTION_TURN_BACK,      /**< The turn before. */
    ACTION_MARK,           /**< The next mark. */
    ACTION_MARK_BACK,      /**< The mark before. */
    ACTION_WIN,            /**< The next win. */
    ACTION_WIN_BACK,       /**< The win before. */
    ACTION_OVER,           /**< The next step that is not inside a call made from here. */
    ACTION_OVER_BACK,      /**< The same, backwards. */
    ACTION_OUT,            /**< The first step after this function returns. */
    ACTION_OUT_BACK,       /**< The step that called this function. */
    ACTION_LINE,           /**< The next run of the chosen line, or else of the current one. */
    ACTION_LINE_BACK,      /**< The run before. */
    ACTION_CHANGE,         /**< The next change of the chosen value. */
    ACTION_CHANGE_BACK,    /**< The change before. */
    ACTION_WRITER,         /**< The step that last wrote the chosen value or output. */
    ACTION_START,          /**< Step 0. */
    ACTION_END,            /**< The last step. */
    ACTION_FAULT,          /**< The first fault; from a fault, the next. */
    ACTION_DECIDING_FAULT, /**< The fault that made the wrong answer. */
    ACTION_CAUSE,          /**< From where a fault is seen to the step that it names, and back. */
    ACTION_FAULT_QUESTION, /**< Predict mode, at the question that comes before the fault. */
    ACTION_PLAY,           /**< Play or pause. */
    ACTION_FASTER,         /**< Twice the speed. */
    ACTION_SLOWER,         /**< Half the speed. */
    ACTION_PREDICT,        /**< Predict mode on or off. */
    ACTION_MACROS,         /**< Plain C or the macros. */
    ACTION_SWAP,           /**< The other run leads. */
    /* The rest depend on what is drawn, so player_act() leaves them to the front end. */
    ACTION_UP,        /**< Scroll, or choose the row above. */
    ACTION_DOWN,      /**< Scroll, or choose the row below. */
    ACTION_PANE,      /**< Give Up and Down to the next pane. */
    ACTION_OPEN,      /**< Open or fold the chosen row. */
    ACTION_HISTORY,   /**< List the changes of the chosen value. */
    ACTION_ASK_STEP,  /**< Ask for a step, for player_seek(). */
    ACTION_ASK_TURN,  /**< Ask for a turn, for player_seek_turn(). */
    ACTION_ASK_BOARD, /**< Ask for a board, for player_follow(). */
    ACTION_ASK_NAME,  /**< Ask for a value's name, for player_choose_name(). */
    ACTION_BOARDS,    /**< Hide the boards, to make room for the code; or show them. */
    ACTION_HELP,      /**< List the keys. */
    ACTION_QUIT       /**< Leave. */
} Action;

/** Which way a move goes. It can be added to a step or a row. */
typedef enum { BACKWARD = -1, FORWARD = 1 } Direction;

/** Which way an action goes: backward if it is the second of a pair of opposite keys. */
Direction action_direction(Action action);

/** Whether an action may move the replay to another step. */
bool action_is_move(Action action);

/** Which runs a key is of use in. */
typedef enum {
    KEY_FOR_ANY_RUN, /**< All. */
    KEY_FOR_BOARDS,  /**< Those with boards on screen. */
    KEY_FOR_SOLVERS, /**< Those of a solver. */
    KEY_FOR_MEMORY,  /**< Those with real variables. */
    KEY_FOR_TWO_RUNS /**< One held against another. */
} KeyUse;

/** A key, or a pair of keys that do opposite things: one line of the help. */
typedef struct {
    const char *keys[2]; /**< As in a browser's `KeyboardEvent.key`. The second may be NULL. */
    Action actions[2];   /**< What each does. */
    const char *label;   /**< The keys as the help names them. */
    const char *meaning; /**< What the help says of them. */
    KeyUse use;          /**< When the help lists them. */
    bool repeats;        /**< Holding the key down should do it again. */
} KeyBinding;

/** Every key, in the order of the help, and then an entry whose `label` is NULL. */
extern const KeyBinding KEY_BINDINGS[];

/** The action of a key, named as in KeyBinding::keys; or ::ACTION_NONE. */
Action action_of_key(const char *key);

#endif
