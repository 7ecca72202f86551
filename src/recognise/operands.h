/**
 * @file
 * The values that the current statement has loaded.
 *
 * The log does not say what a stored or compared value was made from. But unoptimised code loads
 * every operand afresh in each statement, so it is among these. A call's arguments stay until its
 * parameters are stored, and its last two loads join the caller's, since one may be its result.
 */
#ifndef BINGO_OPERANDS_H
#define BINGO_OPERANDS_H

#include "base/array.h"
#include "learner/activity.h"
#include "recognise/labels.h"
#include "recognise/sightings.h"

/** One loaded value. */
typedef struct {
    Access access;  /**< Where it came from. */
    uint64_t value; /**< Zero-extended. */
    Label label;    /**< What it stands for. */
    bool is_taken;  /**< A parameter has been given its label. */
} Operand;

/** The operands of the statements under way, the innermost last. Start it as `{0}`. */
typedef struct {
    Operand *items;   /**< Those of the current statement are from `first` to before `end`. */
    size_t capacity;  /**< How many there is room for. */
    int first;        /**< See `items`. */
    int end;          /**< See `items`. */
    Numbers callers;  /**< The `first` and `end` of each statement that waits on a call. */
    Operand last[2];  /**< The two latest loads of all, the later second. */
    int step;         /**< The step of the latest activity. */
    bool is_spent;    /**< Something has used the operands since the latest load. */
    bool is_entering; /**< A call has started, and has loaded nothing yet. */
} Operands;

/** Keeps up with the statements and calls. Call it for each activity, before looking at that. */
void operands_advance(Operands *operands, const Activity *activity);

/** Adds the value that an activity loaded or converted. */
void operands_add(Operands *operands, const Activity *activity, Label label);

/** The statement's latest load from an address, or NULL. */
const Operand *operands_from(const Operands *operands, uint64_t address);

/** Whether a value of `size` bytes is the one that an operand has, widened or not. */
bool operand_has_value(const Operand *operand, uint64_t value, int size);

/** A value of `size` bytes, taken as signed. */
long long signed_value(uint64_t value, int size);

/** Frees the lists. */
void operands_free(Operands *operands);

#endif
