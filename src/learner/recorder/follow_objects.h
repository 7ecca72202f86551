/**
 * @file
 * Follows the births and deaths of a run's variables, blocks and strings.
 */
#ifndef BINGO_FOLLOW_OBJECTS_H
#define BINGO_FOLLOW_OBJECTS_H

#include "learner/recorder/reader_state.h"

/** Adds the variables with fixed addresses, and their first values. */
void follow_statics(LogReader *reader);

/** Takes a ::LOG_ARGUMENT. */
void follow_argument(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_VARIABLE_AT, but not its data. Returns the new object, or ::NO_ID. */
int follow_variable(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_ALLOCATE, a ::LOG_REALLOCATE or a ::LOG_FREE. */
void follow_heap(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_STACK_GROW. */
void follow_stack_grow(LogReader *reader, const LogRecord *record);

/** Takes a store that gives a length of the array that is being declared. */
void follow_array_length(LogReader *reader, uint64_t length);

/** Takes a ::LOG_STACK_DROP. */
void follow_stack_drop(LogReader *reader, const LogRecord *record);

/** Ends what was dropped, as a step begins. So an array is seen up to the last line of its block.
 */
void follow_end_dropped(LogReader *reader);

/** Makes an object of each string literal that the words of some bytes at `address` point into. */
void follow_literals(LogReader *reader, uint64_t address, const void *bytes, size_t size);

/** Makes a fault of an access to a local whose block has ended. */
void follow_check_scope(LogReader *reader, int index, const LogRecord *record);

/** Makes a fault of an access outside the living objects, to a local of a call that returned. */
void follow_check_returned(LogReader *reader, const LogRecord *record);

#endif
