/**
 * @file
 * Processes that a program left behind in a session of their own, out of reach of a signal to its
 * group. Only Linux lets us find them; elsewhere these functions do nothing.
 */
#ifndef BINGO_STRAYS_H
#define BINGO_STRAYS_H

/** From now on, a descendant whose parent ends becomes our own child. */
void strays_adopt(void);

/** Called in a new child: it is to be killed when we end, even if we are killed outright. */
void strays_end_with_parent(void);

/** Kills each child of ours that is outside our session, and whatever that leaves behind. */
void strays_kill(void);

#endif
