/**
 * @file
 * The parts of the picture. paint.c lays them out, and each function here fills one area.
 *
 * Those that return the rows they need may be given no_rows(), only to ask that.
 */
#ifndef BINGO_PANELS_H
#define BINGO_PANELS_H

#include "player/view.h"
#include "ui/terminal/canvas.h"
#include "ui/terminal/screen.h"

/** What the panels of one run share. */
typedef struct {
    const Screen *screen; /**< The replay. */
    const Player *player; /**< Its player. */
    const PlayedRun *run; /**< The run to paint. */
    const State *state;   /**< That run's state. */
    const Fault *fault;   /**< The fault to point out at this step, or NULL. */
    bool is_paired;       /**< Another run stands beside it. */
    bool leads;           /**< The keys move this run. */
    int focus;            /**< The board to keep in sight, from 1. */
    int focus_cell;       /**< The cell to keep in sight, on boards too large to show whole. */
    bool centred;         /**< Its neighbours matter too, so it goes in the middle. */
} RunPicture;

/** The ink of a pane's heading, which stands out if Up and Down choose there. */
static inline Ink heading_ink(const RunPicture *picture, Pane pane) {
    if (picture->leads && picture->screen->pane == pane) {
        return INK_ACCENT;
    }
    return INK_FAINT;
}

/** @name boards.c */
/** @{ */

/** The cell of a board that matters most at this step. */
int cell_to_show(const Player *player, int board);

/** How many of an area's rows paint_boards() would fill. It is the same at every step. */
int boards_rows(Area area, const RunPicture *picture);

/** As many boards as fit, or the part of one board where the step acts. */
void paint_boards(Area area, const RunPicture *picture);

/** @} */
/** @name loop_panel.c */
/** @{ */

/** The draws round the current one. */
void paint_draws(Area area, const State *state);

/** How many columns paint_loop() could use; 0 for a run with neither a list nor bits. */
int loop_columns(const State *state);

/** The slots with the index under them, or the word and the mask. It takes 3 rows, or better 4. */
void paint_loop(Area area, const RunPicture *picture);

/** @} */
/** @name source_panel.c */
/** @{ */

/** A line of source, from its first character that is no space or tab. */
SourceLine without_indent(SourceLine line);

/** The source round the current line and the fault's line, or round the chosen line. */
void paint_source(Area area, const RunPicture *picture);

/** The lines in which two sources differ at a fault, whole. Returns the rows they need, or 0. */
int paint_differing_lines(Area area, const Player *player);

/** @} */
/** @name facts_panel.c */
/** @{ */

/** The facts of a solver's step, run together. Returns the rows they need. */
int paint_facts(Area area, const RunPicture *picture);

/** The facts and the latest winners, as two lists. */
void paint_lists(Area area, const RunPicture *picture);

/** @} */
/** @name variables_panel.c, output_panel.c and history_panel.c */
/** @{ */

/** The frames, the globals and the heap, with the chosen row or the latest change in sight. */
void paint_variables(Area area, const RunPicture *picture);

/** The rows that paint_output() needs for at most `most` lines; 0 if nothing is printed yet. */
int output_rows(const State *state, int most);

/** The end of the output so far, or the part round the chosen piece. */
void paint_output(Area area, const RunPicture *picture);

/** The writes to the chosen value. */
void paint_history(Area area, const Screen *screen);

/** @} */
/** @name status.c */
/** @{ */

/** A run's name, turn and step. */
void paint_title(Area area, const RunPicture *picture);

/** A rule that shows how far a run has come. Beside another run, it has the numbers too. */
void paint_timeline(Area area, const RunPicture *picture);

/** What the step did. Returns the rows it needs. */
int paint_sentence(Area area, const RunPicture *picture);

/** The question, the referee's story or the answers, if any. Returns the rows they need. */
int paint_notes(Area area, const Player *player);

/** @} */
/** @name key_bar.c and help.c */
/** @{ */

/** The bottom row: the main keys, a prompt or a notice. */
void paint_keys(Area area, const Screen *screen);

/** Every key and every sign. */
void paint_help(Area area, const Player *player);

/** @} */

#endif
