/**
 * @file
 * What is at hand while a wrong answer is followed back, and the small questions asked of it.
 */
#ifndef BINGO_INQUIRY_H
#define BINGO_INQUIRY_H

#include "game/rules.h"
#include "learner/activity.h"
#include "recognise/sightings.h"
#include "trace/bingo.h"
#include "trace/recording.h"

/** A program's run, whose steps have been annotated. All but the timetable is borrowed. */
typedef struct {
    const Game *game;           /**< The game. */
    const Recording *recording; /**< The run. */
    ActivityLog *log;           /**< All that it did. */
    const Sightings *seen;      /**< What it did with the game. */
    Timetable table;            /**< When each number is drawn. */
} Inquiry;

/** The activities of a stretch of steps. Free `items`. */
typedef struct {
    Activity *items; /**< In order. */
    int count;       /**< How many there are. */
} ActivityList;

/** The event of a step. */
static inline const Event *inquiry_event(const Inquiry *inquiry, int step) {
    return &inquiry->recording->events[step - 1];
}

/** The index in Game::cells of a cell of a board, which is counted from 1. */
static inline int inquiry_cell(const Inquiry *inquiry, int board, int cell) {
    return (board - 1) * game_area(inquiry->game) + cell;
}

/** The turn that first draws the number at an index of Game::cells, or `NEVER`. */
int inquiry_turn_due(const Inquiry *inquiry, int cell);

/** How a board really wins; all zeros if it never does. */
Winner inquiry_truth(const Inquiry *inquiry, int board);

/** A board's latest match in a pass, by a certain turn; or NULL. */
const Match *inquiry_latest_match(const Inquiry *inquiry, int pass, int board, int turn);

/** The line of a step as it follows the word "line": "63", or "63 of board.c" in a further file. */
Text inquiry_line(const Inquiry *inquiry, int step);

/** A fault that shows at a step and blames nothing. Its story is empty. */
Fault inquiry_fault(const Inquiry *inquiry, FaultKind kind, int turn, int board, int step);

/** Moves a fault to another step. It is best seen at the later of that and its `shown_step`. */
void inquiry_point_at(const Inquiry *inquiry, Fault *fault, int step, bool blamed);

/** The activities of the steps from `first` to `last`; none if they are too many to hold. */
ActivityList inquiry_activities(const Inquiry *inquiry, int first, int last);

/** The activity before one, but for the blocks that the recorder's checks of arithmetic add. */
const Activity *activity_before(ActivityList list, int index);

/** Whether an activity is a store that adds one to what its place held. */
bool is_increment(ActivityList list, int index);

/** The block that was entered next after an activity, which tells which way its branch went. */
uint32_t branch_after(ActivityList list, int index);

#endif
