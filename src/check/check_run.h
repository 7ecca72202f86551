/**
 * @file
 * The part of a check that looks inside a C program: it records runs, to find memory faults and the
 * step at which a wrong answer starts.
 */
#ifndef BINGO_CHECK_RUN_H
#define BINGO_CHECK_RUN_H

#include "check/check_output.h"
#include "learner/record_program.h"

/** A C program whose output has been checked. All of it is borrowed. */
typedef struct {
    CProgram *source;            /**< Its files and builds. */
    CheckedProgram *program;     /**< Its plain build, in a workdir that is still open. */
    const CheckRequest *request; /**< What was asked of the check. */
    RecordPlan plan;             /**< Its inputs and arguments, and whether it runs alone. */
} RunCheck;

/** Whether a fault is one of memory, of an unset value or of arithmetic. */
bool fault_is_undefined_behaviour(FaultKind kind);

/**
 * Looks for undefined behaviour, which fails a check that had passed and comes before any other
 * failure. Then records the run on the failing game, if there is one.
 * @param check The program.
 * @param result The result so far, which is ::CHECK_PASSED or ::CHECK_FAILED. It is updated.
 * @param recording Receives that run, for recording_free(); or stays all zeros.
 * @param why Says why not, if it returns false.
 * @return False if the program could not be recorded.
 */
bool check_run(const RunCheck *check, CheckResult *result, Recording *recording, Text *why);

#endif
