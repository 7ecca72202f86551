/**
 * @file
 * Signals that end or stop the program wait until the terminal has been put back.
 *
 * They are blocked, and the main loop asks whether one is waiting. That needs no handler and no
 * global, and when it is let through the signal does just what it always does.
 */
#ifndef BINGO_SIGNALS_H
#define BINGO_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/** How many signals are held back. */
enum { HELD_SIGNALS = 9 };

/** How things stood before. */
typedef struct {
    sigset_t mask;                          /**< What was blocked. */
    struct sigaction actions[HELD_SIGNALS]; /**< What each signal did. */
} Signals;

/** Starts to hold the signals back. */
void signals_hold(Signals *signals);

/** Whether one is waiting. */
bool signals_waiting(const Signals *signals);

/** Lets them through, to their earlier actions: ncurses will have put in handlers of its own. */
void signals_release(const Signals *signals);

/** A crash cannot wait. Gives it a handler, to run once, unless it has one already. */
void signals_on_crash(void (*handler)(int));

#endif
