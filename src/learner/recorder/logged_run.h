/**
 * @file
 * Runs an executable that instrument() has built, and reads its log as it comes.
 */
#ifndef BINGO_LOGGED_RUN_H
#define BINGO_LOGGED_RUN_H

#include "learner/recorder/log_reader.h"
#include "workdir/workdir.h"

/**
 * Runs a process to its end, and completes the recording of `settings`.
 * @param scratch Takes the file that is shared with the process.
 * @param workdir The copy that it runs in, which notes what it reads; or NULL.
 * @param launch How to start it. The environment and the channel are set here.
 * @param settings What to read the log into.
 * @param error Says why the result is false, which is never the program's fault.
 */
bool logged_run(const Scratch *scratch, Workdir *workdir, Launch launch,
                const LogSettings *settings, Text *error);

#endif
