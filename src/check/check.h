/**
 * @file
 * A whole check, from a command or a C program to all that there is to report.
 */
#ifndef BINGO_CHECK_H
#define BINGO_CHECK_H

#include "check/check_run.h"

/** A limit on the memory of a program that is known to have no sanitizer: 1 GiB. */
enum { USUAL_MAX_MEMORY = 1 << 30 };

/** What to check, and how. All of it is borrowed. */
typedef struct {
    const char *source; /**< A C file or folder to compile, or NULL. */
    /** The command; or with a `source`, only its arguments. Then NULL. `{}` is the game's file. */
    const char *const *words;
    const char *const *inputs; /**< More paths at which to offer the game, then NULL; or NULL. */
    const char *only;          /**< As WorkdirPlan::only. With a `source`, that or NULL. */
    CheckRequest request;      /**< The parts and the game to judge. */
    double seconds;            /**< How long the program may take for one game. */
    size_t max_memory;         /**< How many bytes of data it may have, or 0 for any number. */
    CheckListener listener;    /**< Hears of progress. */
} CheckPlan;

/** How far a check came. */
typedef enum {
    CHECK_DONE,     /**< There is a result. */
    CHECK_NO_BUILD, /**< The program does not compile. */
    CHECK_BROKEN    /**< It could not be run, or the check was interrupted. */
} CheckEnd;

/** All that a check found. */
typedef struct {
    CheckEnd end;            /**< How far it came. */
    Text error;              /**< Why no further. */
    CheckResult result;      /**< The verdict on the program. */
    char *compiler_messages; /**< Its errors or warnings, or NULL. Not harmless. */
    Spelling spelling;       /**< How the games were written. */
    Path copy;               /**< The folder that stood for the root, as it may appear in output. */
    Text other_input;        /**< A game of the learner's own that it was seen to read, or empty. */
    Recording recording;     /**< A C program's run on the failing game; or all zeros. */
    Text not_recorded;       /**< Why a C program could not be recorded; or empty. */
} CheckOutcome;

/** Does a check. Call check_outcome_free() after. */
void check_program(const CheckPlan *plan, CheckOutcome *outcome);

/** The first fault of the recorded run; of the kind ::FAULT_NONE if there is none. */
Fault check_fault(const CheckOutcome *outcome);

/** Frees all that an outcome holds. */
void check_outcome_free(CheckOutcome *outcome);

#endif
