/**
 * @file
 * What a program was seen to do with the game: where it read each number, which boards it held
 * against which draws, what it marked, and what it added up. All lists are in the order of time.
 */
#ifndef BINGO_SIGHTINGS_H
#define BINGO_SIGHTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "game/game.h"
#include "learner/activity.h"

/** How a program finds the cells that a draw marks. */
typedef enum {
    STYLE_UNKNOWN,     /**< It was not seen to. */
    STYLE_COMPARES,    /**< It compares the cells with one draw after another. */
    STYLE_SCANS_DRAWS, /**< It compares each cell with all the draws so far. */
    STYLE_DRAW_TABLE,  /**< It looks cells up in a table of the numbers drawn so far. */
    STYLE_CELL_TABLE,  /**< It looks the draw up in a table of the cells. */
    STYLE_TIMES        /**< It finds when each cell is drawn, and plays no turns. */
} PlayStyle;

/** Some bytes of an object, as one step used them. A `step` of 0 means none. */
typedef struct {
    int step;         /**< The step. */
    int object;       /**< The MemoryObject, or ::NO_ID. */
    uint64_t address; /**< The first byte. */
    int size;         /**< How many bytes. */
} Access;

/** The bytes that a load, a store or a copy goes to. */
static inline Access access_of(const Activity *activity) {
    return (Access){activity->step, activity->object, activity->address, activity->size};
}

/** A stretch of steps that a program spends on one board, on one turn. */
typedef struct {
    int pass;        /**< Counted from 1. */
    int turn;        /**< Counted from 1; 0 in ::STYLE_TIMES. */
    int board;       /**< Counted from 1. */
    int first_step;  /**< The first step that uses the board. */
    int last_step;   /**< The last. */
    int draw_step;   /**< If the visit starts a turn: the step that fetched the draw, or 0. */
    uint64_t looked; /**< Of the first 64 cells, a bit for each that it looks at, or at its mark. */
} BoardVisit;

/** The bit of BoardVisit::looked for a cell of a board. From the 65th cell on there is none. */
static inline uint64_t cell_bit(int cell) {
    return cell < 64 ? UINT64_C(1) << cell : 0;
}

/** A list of visits. */
typedef struct {
    BoardVisit *items; /**< The visits. */
    int count;         /**< How many there are. */
    size_t capacity;   /**< How many there is room for. */
} VisitList;

/** A cell that was found equal to a draw. */
typedef struct {
    int pass;    /**< The pass. */
    int turn;    /**< The turn on which that was found. */
    int cell;    /**< An index in Game::cells. */
    Access look; /**< The load of the cell. */
    Access mark; /**< The first write to an array, a struct or the heap that followed, if any. */
    bool was_copied; /**< What that wrote was later copied elsewhere. */
    int copy_step; /**< If it wrote to a local that had been copied from elsewhere: at this step, */
    uint64_t original; /**< and where the same bytes are in the original. */
} Match;

/** A cell that was added to a variable or taken from it. A chain of terms is a sum. */
typedef struct {
    long long value;  /**< What the variable held afterwards. */
    int previous;     /**< The term before, or -1. */
    int cell;         /**< An index in Game::cells. */
    int amount;       /**< What was added, without `factor`: the cell's number, if all is well. */
    int factor;       /**< The draw that this term was multiplied by, or 1. */
    int step;         /**< The step that added it. */
    int pass;         /**< The last pass that the cell's board had been played in, */
    int turn;         /**< and its last turn. */
    int read_step;    /**< The latest step that used `value` other than to add to it, or 0. */
    int read_turn;    /**< The board's last turn at that step. */
    int earlier_read; /**< What `read_step` was before. */
} Term;

/** The first time in a pass that a board's mark from an earlier pass was read. */
typedef struct {
    int pass;      /**< The later pass. */
    int board;     /**< The board. */
    Access read;   /**< The load. */
    int mark_step; /**< The step that had made the mark, or 0. */
} OldMark;

/** What became of one number of the game file, as of its latest reading. */
typedef struct {
    int read_step;   /**< The step that read it, or 0. */
    int store_count; /**< How often it was written to an array or a struct before it was played. */
    Access stored;   /**< The last such write. */
} NumberFate;

/** All that was seen. Start it as `{0}`. */
typedef struct {
    PlayStyle style;   /**< How the program plays. */
    int pass_count;    /**< How often it starts on the draws. */
    NumberFate *draws; /**< For each of Game::draws. */
    NumberFate *cells; /**< For each of Game::cells. */
    VisitList visits;  /**< Where boards are held against draws. */
    VisitList tests;   /**< Where their marks are read, apart from that. */

    Match *matches;        /**< The cells found equal to a draw. */
    int match_count;       /**< How many there are. */
    size_t match_capacity; /**< How many there is room for. */
    bool stores_marks; /**< Matches are followed by writes. Otherwise a match is its own mark. */

    Term *terms;          /**< The terms of all sums. */
    int term_count;       /**< How many there are. */
    size_t term_capacity; /**< How many there is room for. */

    OldMark *old_marks;       /**< The marks that outlived their pass. */
    int old_mark_count;       /**< How many there are. */
    size_t old_mark_capacity; /**< How many there is room for. */

    Access stranger; /**< The first load of something played as a cell that came from no board. */
} Sightings;

/** The step at which a match became a mark, or 0 if it did not. */
int sightings_mark_step(const Sightings *seen, const Match *match);

/** The first match of a cell in a pass, by preference one that became a mark; or NULL. */
const Match *sightings_match(const Sightings *seen, int pass, int cell);

/** The first read of one of a board's old marks in a pass, or NULL. */
const OldMark *sightings_old_mark(const Sightings *seen, int pass, int board);

/** The first visit in a pass, on a turn from `from` to `to`, or NULL. Board 0 stands for any. */
const BoardVisit *visits_first(const VisitList *list, int pass, int board, int from, int to);

/** The last such visit, or NULL. */
const BoardVisit *visits_last(const VisitList *list, int pass, int board, int from, int to);

/** Frees the lists. */
void sightings_free(Sightings *seen);

#endif
