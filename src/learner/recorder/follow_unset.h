/**
 * @file
 * Follows values that were never set, to tell a harmless copy of one from its use.
 */
#ifndef BINGO_FOLLOW_UNSET_H
#define BINGO_FOLLOW_UNSET_H

#include "learner/recorder/reader_state.h"

/** Takes a load of which only the bytes in `is_set` were set. */
void follow_unset_load(LogReader *reader, LoadedValue load, const bool *is_set);

/** Whether a store copies such a load. If it does, `is_set` gets that load's flags. */
bool follow_unset_store(LogReader *reader, LoadedValue store, bool is_set[WORD_SIZE]);

/** The innermost call ends a statement, so what it has not copied it has used. */
void follow_unset_statement_ends(LogReader *reader);

/** The innermost call is about to run a row of another line, which may end a statement. */
void follow_unset_next_line(LogReader *reader, int row);

/** The innermost call returns, and what it has loaded may be its result. */
void follow_unset_returns(LogReader *reader);

/** The innermost call writes outside every object, perhaps to where its result is kept. */
void follow_unset_result_store(LogReader *reader);

/** The innermost call reads outside every object, perhaps from there. */
void follow_unset_result_load(LogReader *reader);

/** A call has returned to the innermost one, which may use a result that it was not given. */
void follow_unset_result(LogReader *reader, const OpenCall *returned);

#endif
