/**
 * @file
 * The one player, for the terminal and the page: where a replay stands, its settings, and what each
 * action does to them. A front end turns keys into actions (action.h), lets time pass, and draws
 * what view.h tells it to. It may read every field here. It may set Player::notice, and changes the
 * others only through calls.
 */
#ifndef BINGO_PLAYER_H
#define BINGO_PLAYER_H

#include "player/action.h"
#include "player/line_steps.h"
#include "player/questions.h"
#include "player/request.h"
#include "player/variables.h"
#include "replay/state.h"
#include "trace/findings.h"

/** In place of the index of a fault. */
enum { NO_FAULT = -1 };

/** One run on the screen. */
typedef struct {
    State state;          /**< Where it stands. */
    Findings findings;    /**< What the referee found in it. */
    LineSteps line_steps; /**< Its steps, by line. */
    SourceFile plain;     /**< A solver's source without its macros. See view_source(). */
} PlayedRun;

/** A replay in progress. */
typedef struct {
    const char *title;   /**< The game's name, borrowed. */
    PlayedRun runs[2];   /**< The run, and the one that it is held against. */
    int run_count;       /**< 1 or 2. */
    int lead;            /**< The index of the run that actions move. The other keeps beside it. */
    int followed;        /**< The board being followed, from 1, or 0. */
    bool shows_macros;   /**< A solver's source is shown with its macros. */
    bool predicts;       /**< Predict mode is on. */
    Questions questions; /**< What it asks of the leading run, and of the followed board. */
    int fault_index;     /**< The leading run's fault that an action has gone to, or `NO_FAULT`. */
    int chosen_line;     /**< The line that ::ACTION_LINE looks for; 0 for the current one. */
    int chosen_file;     /**< The file of that line. */
    MemoryPlace chosen_place; /**< The value that moves look for. Its object may be ::NO_ID. */
    int chosen_output;        /**< In place of that, an index into Memory::outputs; or ::NO_ID. */
    Folds folds;              /**< The rows of variables that the viewer has opened or folded. */
    bool plays;               /**< It moves on by itself. */
    int speed;                /**< From 0 to player_top_speed(). Each notch doubles the rate. */
    double steps_due;         /**< The part of a step that is due and not yet played. */
    Text notice; /**< Why the last call did nothing, or what it found. The next wipes it. */
} Player;

/** Starts paused, at the step asked for. The player must not be moved or copied afterwards. */
void player_init(Player *player, const ReplayRequest *request);

/** Frees all that the player holds. */
void player_free(Player *player);

/** Does an action. Returns false for one that is left to the front end, such as ::ACTION_HELP. */
bool player_act(Player *player, Action action);

/** Pauses at a step. If there is no such step it stays, with a notice. */
void player_seek(Player *player, int step);

/** Pauses at the start of a turn, in this pass if it has one. Otherwise as player_seek(). */
void player_seek_turn(Player *player, int turn);

/** Pauses at a fault of the leading run, by its index in the findings, and shows it. */
void player_seek_fault(Player *player, int index);

/** Follows a board, counted from 1, or none for 0. If there is no such board, gives a notice. */
void player_follow(Player *player, int board);

/** Chooses the line for ::ACTION_LINE, in a file counted from 0. Line 0 means the current one. */
void player_choose_line(Player *player, int file, int line);

/** Chooses the value of the leading run for ::ACTION_CHANGE and ::ACTION_WRITER. */
void player_choose_place(Player *player, MemoryPlace place);

/** Chooses it by a name such as `cards[2].sum`. If there is none, gives a notice and false. */
bool player_choose_name(Player *player, const char *name);

/** Chooses a piece of output, by its index in Memory::outputs, in place of any value; or none. */
void player_choose_output(Player *player, int output);

/** Opens or folds a row of variable_rows(), by its key. */
void player_flip_fold(Player *player, uint64_t key);

/** Sets Player::speed, or the nearest that there is. */
void player_set_speed(Player *player, int speed);

/** The highest speed: at least 1,024 steps a second, and the whole run in ten seconds. */
int player_top_speed(const Player *player);

/** Steps a second, from 0.5 up. */
double player_rate(const Player *player);

/** Lets time pass. A replay that is playing moves on, and pauses at a question or at its end. */
void player_wait(Player *player, int milliseconds);

/** The run that actions move. */
const PlayedRun *player_lead(const Player *player);

/** The state of that run. */
const State *lead_state(const Player *player);

/** The run beside `run`, or NULL if there is only one. */
const PlayedRun *player_other(const Player *player, const PlayedRun *run);

/** Whether any of the runs has a fault. */
bool player_has_fault(const Player *player);

/** Whether the leading run has its variables. If not, this gives a notice. */
bool player_require_memory(Player *player);

/** Whether the leading run has boards on screen. If not, this gives a notice. */
bool player_require_boards(Player *player);

/** Whether keys of this use do anything in this replay, and so belong in its help. */
bool player_uses_keys(const Player *player, KeyUse use);

/** @name For the actions in this folder, and not for front ends */
/** @{ */

/** Moves the leading run to a step, or to the nearest that it has, and the other run beside it. */
void go_to(Player *player, int step);

/** The same, and stops playing. */
void pause_at(Player *player, int step);

/** Where a move from one step to another ends: in predict mode, at a question or its answer. */
int stop_on_the_way(const Player *player, int from, int to);

/** Pauses at a step, or on the way there as stop_on_the_way() says. */
void move_to(Player *player, int step);

/** Pauses at a step of a fault, and shows that fault. If an excerpt lacks the step, it says so. */
void show_fault_at(Player *player, int index, int step);

/** Ends a notice that a search found nothing. Of an excerpt, it says that no more was searched. */
void say_where_searched(Player *player);

/** Gives the lead to the other run, and forgets what was chosen in this one. Then call go_to(). */
void change_lead(Player *player);

/** @} */

#endif
