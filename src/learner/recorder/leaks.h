/**
 * @file
 * The blocks of the heap that a program never freed. They are worth a remark, and are no fault.
 */
#ifndef BINGO_LEAKS_H
#define BINGO_LEAKS_H

#include "trace/recording.h"

/** Adds a remark to a finished recording, if blocks of the heap were never freed. */
void remark_on_leaks(Recording *recording);

#endif
