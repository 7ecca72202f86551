/**
 * @file
 * The instructions that read the game: those whose values, in order, are the numbers of the file.
 *
 * In a first reading of the log, readers_survey() scores every instruction that produces a
 * value. In later ones, readers_label() says which number of the file each value is.
 */
#ifndef BINGO_READERS_H
#define BINGO_READERS_H

#include <stdbool.h>

#include "game/game.h"
#include "learner/activity.h"
#include "recognise/labels.h"

/** What is known of one instruction. Private to readers.c. */
typedef struct ReaderSite ReaderSite;

/** The scores of a program's instructions, and how far the file has been read. */
typedef struct {
    const Game *game;     /**< Borrowed. */
    IdMap site_numbers;   /**< From an instruction to an index in `sites`. */
    ReaderSite *sites;    /**< The instructions seen. */
    int site_count;       /**< How many there are. */
    size_t site_capacity; /**< How many there is room for. */
    int next_draw;        /**< The draw that any instruction would read next. */
    int next_cell;        /**< Likewise for the cells, which are numbered on from the draws. */
} Readers;

/** Where a value came from. */
typedef enum {
    VALUE_FRESH,  /**< It equals nothing that was just loaded. */
    VALUE_COPIED, /**< It equals something that was. */
    VALUE_COUNTED /**< It is one more than what its place held. */
} ValueOrigin;

/** Starts with no instruction known. */
void readers_init(Readers *readers, const Game *game);

/** In the first reading: scores a value that an activity produced. */
void readers_survey(Readers *readers, const Activity *activity, uint64_t value, ValueOrigin origin);

/** Ends the first reading. */
void readers_decide(Readers *readers);

/** Starts a later reading, from the top of the file. */
void readers_rewind(Readers *readers);

/**
 * In a later reading: the label of a value that an activity produced. `inherited`
 * is the label of what it seems to be a copy of, or none. `is_read` is set to whether the value is
 * a number that is being read from the file just now.
 */
Label readers_label(Readers *readers, const Activity *activity, uint64_t value, Label inherited,
                    bool *is_read);

/** Frees the scores. */
void readers_free(Readers *readers);

#endif
