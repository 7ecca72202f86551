/**
 * @file
 * The replay as a picture: paint_screen() lays it out, and a painter fills each area.
 *
 * No meaning rests on colour: whatever has an ink of its own also has a sign or a word.
 */
#ifndef BINGO_PAINT_H
#define BINGO_PAINT_H

#include "player/player.h"
#include "ui/terminal/canvas.h"

/** What the painters of one run share. */
typedef struct {
    const State *state; /**< The run. */
    const State *other; /**< The run beside it, or NULL. */
    const Fault *fault; /**< The fault to point out at this step, or NULL. */
    int focus;          /**< The board to keep in sight, from 1. */
    int focus_cell;     /**< The cell to keep in sight, on boards too large to show whole. */
    bool centred;       /**< Its neighbours matter too, so it goes in the middle. */
} Scene;

/** Paints everything on a blank canvas of any size. */
void paint_screen(Canvas *canvas, const Player *player);

/** @name boards.c */
/** @{ */

/** The cell of a board that matters most at this step. `other` and `fault` may be NULL. */
int cell_to_show(const State *state, const State *other, const Fault *fault, int board);

/** How many of an area's rows paint_boards() would fill. It is the same at every step. */
int boards_rows(Area area, const Scene *scene);

/** As many boards as fit, or the part of one board where the step acts. */
void paint_boards(Area area, const Scene *scene);

/** @} */
/** @name loop.c */
/** @{ */

/** The draws round the current one. */
void paint_draws(Area area, const State *state);

/** How many columns paint_loop() could use; 0 for a run with neither a list nor bits. */
int loop_columns(const State *state);

/** The slots with the index under them, or the word and the mask. It takes 3 rows, or better 4. */
void paint_loop(Area area, const Scene *scene);

/** @} */
/** @name code.c */
/** @{ */

/** The source round the current line, and the line that caused the fault. */
void paint_source(Area area, const Scene *scene);

/** The variables, run together. Returns the rows they need. */
int paint_variables(Area area, const State *state);

/** The variables and the latest winners, as two lists. */
void paint_lists(Area area, const State *state);

/** @} */
/** @name words.c */
/** @{ */

/** A track's name and place. */
void paint_title(Area area, const Player *player, const Track *track);

/** A rule that shows how far through its run a track is, and if asked says so in numbers. */
void paint_timeline(Area area, const Track *track, bool names_step);

/** The question, the referee's story or the answers, if any. Returns the rows they need. */
int paint_notes(Area area, const Player *player);

/** @} */
/** @name keys.c */
/** @{ */

/** The bottom row: the main keys, a prompt or a notice. */
void paint_keys(Area area, const Player *player);

/** Every key and every sign. */
void paint_help(Area area);

/** @} */

#endif
