/**
 * @file
 * Running a sanitized build, so that a sanitizer that cannot start is never taken for a crash of
 * the program's. The build tells of its start on the channel, before any of the program has run.
 */
#ifndef BINGO_SANITIZED_RUN_H
#define BINGO_SANITIZED_RUN_H

#include "workdir/workdir.h"

/** An older sanitizer may crash at random as it starts, and so gets this many attempts. */
enum { START_ATTEMPTS = 3 };

/** The C source that tells of the start. It is compiled into every build for sanitized_run(). */
Text sanitized_start_source(void);

/**
 * Like workdir_launch(), for a sanitized build. Call process_free() after.
 * @return Whether the program started. If not, `process` says nothing about the program.
 */
bool sanitized_run(Workdir *workdir, Launch launch, Process *process);

/** Sets `error` to say that the sanitizer never started, with what its last attempt printed. */
void sanitized_start_failure(const Process *attempt, Text *error);

#endif
