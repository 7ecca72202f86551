/**
 * @file
 * Ctrl-C, and the other signals that ask a process to end, held back while a file is written.
 *
 * A blocked signal waits in the kernel, where it can be seen. That needs no handler and no
 * global flag, and once released the signal ends the process just as the shell expects.
 */
#ifndef BINGO_SIGNALS_H
#define BINGO_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/** Holds back those signals that are not ignored or blocked already, and adds them to `held`. */
void db_signals_hold(sigset_t *held);

/** Whether one of the held signals has come. */
bool db_signals_waiting(const sigset_t *held);

/** Lets the held signals through. If one has come, this may not return. */
void db_signals_release(const sigset_t *held);

#endif
