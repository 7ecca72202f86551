/**
 * @file
 * Follows which bit-fields have been set. Several share their bytes, and the hooks see only those.
 */
#ifndef BINGO_FOLLOW_BIT_FIELDS_H
#define BINGO_FOLLOW_BIT_FIELDS_H

#include "learner/recorder/reader_state.h"

/** Takes a load of bytes that are set. It is a fault if it reads a bit-field in them that is not.
 */
void follow_bit_field_load(LogReader *reader, LoadedValue load);

/** The bits that are still unset after a store that is yet to be recorded, if it sets a bit-field.
 */
uint64_t follow_bit_field_store(LogReader *reader, LoadedValue store);

#endif
