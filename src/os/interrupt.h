/**
 * @file
 * Ctrl-C and its relatives, put off until the cleaning up is done. A held signal waits in the
 * kernel, so there is no handler and no global flag.
 */
#ifndef BINGO_INTERRUPT_H
#define BINGO_INTERRUPT_H

#include <signal.h>
#include <stdbool.h>

/** One request to put interrupts off. Holds nest. */
typedef struct {
    sigset_t before; /**< The signals that were blocked already. */
} Hold;

/** Puts off the signals that ask this program to end. */
Hold interrupt_hold(void);

/** Whether one has come since, so that work should stop. */
bool interrupt_waits(void);

/** Ends a hold. If it is the outermost and a signal waits, that ends the program here. */
void interrupt_release(const Hold *hold);

#endif
