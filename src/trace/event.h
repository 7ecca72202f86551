/**
 * @file
 * An event: one thing that a solver or a program did, right or wrong, and the source line that did
 * it.
 *
 * Trace databases store the numbers of these enums. Add to their ends, and never renumber.
 */
#ifndef BINGO_EVENT_H
#define BINGO_EVENT_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "game/game.h"

/** What happened, and what the event's `place` and `value` then mean. */
typedef enum {
    EVENT_PASS = 1, /**< A pass starts. Value: its ::Goal. */
    EVENT_CARRIED,  /**< The pass starts with a mark. Place: the cell. */
    EVENT_RESET,    /**< A board's marks are wiped. */
    EVENT_DRAW,     /**< The next turn starts. Value: the number. */
    EVENT_VISIT,    /**< The loop turns to a board. */
    EVENT_SKIP,     /**< A board is passed over on purpose. */
    EVENT_MARK,     /**< A cell is marked. Place: the cell. */
    EVENT_TEST,     /**< A test for a win. Place: the lane, if one. Value: 1 if it is full. */
    EVENT_WIN,      /**< A board wins, on the event's turn. Value: the score. */
    EVENT_REMOVE,   /**< A board leaves the list. Value: 1 if the last one takes its slot. */
    EVENT_INDEX,    /**< The loop's index is moved by hand. */
    EVENT_FLAG,     /**< A board's flag changes. Value: the flag. */
    EVENT_BREAK,    /**< The loop over the boards is left. */
    EVENT_ANSWER,   /**< Board and turn are the winner's. Place: the ::Part. Value: the score. */
    EVENT_HALT,     /**< The solver is stopped. Value: the ::Halt. */
    EVENT_PEEK,     /**< A draw is read out of order. Value: the number. */
    EVENT_TIME,     /**< Place: a lane. Value: the turn that will fill it, or 0 for never. */
    EVENT_LINE,     /**< A program runs a line. It may have a turn and a board. */
    EVENT_KINDS     /**< One more than the last kind. */
} EventKind;

/** Why a solver did not return. */
typedef enum {
    HALT_NONE,       /**< It did return. */
    HALT_DRAWS,      /**< It asked for a draw after the last one. */
    HALT_EVENTS,     /**< It reached the limit of events. */
    HALT_TIME,       /**< It reached the limit of time. */
    HALT_CRASH,      /**< It crashed. */
    HALT_EXIT,       /**< It ended the process. */
    HALT_BAD_REPORT, /**< It reported what cannot be, such as a board that the game lacks. */
    HALT_MEMORY,     /**< Memory ran out. */
    HALT_REFUSED,    /**< It does not play this game. */
    HALT_STOPPED,    /**< The listener asked for a stop. */
    HALT_FAULT,      /**< A program made a fault of memory or arithmetic. The note says which. */
    HALT_OUTPUT,     /**< A program printed more than the limit. */
    HALT_KINDS       /**< One more than the last reason. */
} Halt;

/** The values of fields that do not apply. An index may well be -1. */
enum {
    NO_PLACE = -1,     /**< For Event::place. */
    NO_INDEX = INT_MIN /**< For Event::index. */
};

/** The last line that an event can name. */
enum { MAX_SOURCE_LINE = (1 << 23) - 1 };

/** One step of a run. There may be millions, so `line` and `file` share four bytes. */
typedef struct {
    uint8_t kind;         /**< The ::EventKind. */
    bool has_bits;        /**< Whether `word` and `mask` apply. */
    int16_t place;        /**< A cell, a lane (see rules.h) or a part, by kind; or ::NO_PLACE. */
    signed int line : 24; /**< The source line, counted from 1, or 0 if unknown. */
    unsigned file : 8;    /**< The file of that line: see recording_file(). */
    int pass;             /**< Counted from 1; 0 before the first. */
    int turn;             /**< Counted from 1; 0 before the pass's first draw. */
    int board;            /**< Counted from 1; 0 for none. */
    int index;            /**< The loop's index as the code holds it, or ::NO_INDEX. */
    long long value;      /**< By kind. */
    uint64_t word;        /**< The board's marks as bits. */
    uint64_t mask;        /**< The bits being set or tested. */
} Event;

/** A kind as a word, such as "mark". */
const char *event_kind_name(EventKind kind);

/** Why a solver was halted, as words that follow "it", such as "crashed". */
const char *halt_reason(Halt halt);

/**
 * What makes an event impossible in a game, such as "a board that the game does not have", or
 * NULL if nothing does. Code that reads events trusts them, so every way in must ask this.
 */
const char *event_flaw(const Event *event, const Game *game);

/** The winner that a win or an answer names. */
Winner event_winner(const Event *event, const Game *game);

#endif
