/**
 * @file
 * A solver's source as plain C. The book, the replays and `explain` all get it here.
 *
 *     Card *card = &cards[TRACE_VISIT(run, i, list.boards[i])];      with the macros
 *     Card *card = &cards[list.boards[i]];                           plain
 *
 * The plain text has the same lines under the same numbers. It compiles against bingo_plain.h,
 * and gives the same answers.
 */
#ifndef BINGO_PLAIN_H
#define BINGO_PLAIN_H

/** A copy of a solver's source without its `TRACE_` macros, for the caller to free. */
char *plain_source(const char *source);

#endif
