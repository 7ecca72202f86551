/**
 * @file
 * The tuned path: the closed form, worked out while the file is read.
 *
 * The plain parser reads the draws and the first board. After each board that it has read, the
 * readers of fixed_width.h and then any_width.h take as many of the following ones as they can.
 * Whichever reader runs, the winners are the same, and so is every error.
 */
#ifndef BINGO_STREAM_H
#define BINGO_STREAM_H

#include "game/standings.h"
#include "parse/parser.h"

/** What reads the boards after the first, from the slowest to the fastest. */
typedef enum { READER_PLAIN, READER_SWAR, READER_AVX2 } Reader;

/** The fastest reader that this processor can run. It can run all the slower ones too. */
Reader reader_fastest(void);

/** A reader as a word: "plain", "swar" or "avx2". */
const char *reader_name(Reader reader);

/**
 * Reads a game once and keeps none of it but its result.
 * @param standings Receives the result. Call standings_free() whatever this returns.
 * @param source The game file.
 * @param draws A file that holds the draws, so that `source` holds only boards; or NULL.
 * @param reader At most reader_fastest().
 * @param keeps_order Whether the whole order of winners is wanted.
 * @param error Why the game was refused.
 */
bool stream_solve(Standings *standings, Source source, const Source *draws, Reader reader,
                  bool keeps_order, ParseError *error);

/**
 * Reads a game that stream_solve() has solved again, as far as one winner's board.
 * @param standings The result of the first reading.
 * @param source The same file, from its start.
 * @param draws_apart Whether the draws came from a file of their own. It is not read again.
 * @param place Its winner names the board, and its cells receive it.
 * @return False if the file cannot be read or no longer holds that winner.
 */
bool stream_fetch(const Standings *standings, Source source, bool draws_apart, Placing *place);

#endif
