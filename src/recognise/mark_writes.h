/**
 * @file
 * Marks that are written to the wrong place, or not wiped. Each function looks for the line that is
 * to blame. If it finds it, it changes the fault and returns true.
 */
#ifndef BINGO_MARK_WRITES_H
#define BINGO_MARK_WRITES_H

#include "recognise/inquiry.h"

/** The mark of a match went on a local copy of its board. This replaces the whole fault. */
bool blame_marking_a_copy(const Inquiry *inquiry, const Match *match, Fault *fault);

/** The first visit of all marked the cells that differ from the draw. This fills in the fault. */
bool find_inverted_marking(const Inquiry *inquiry, Fault *fault);

/** Between two passes, a `memset` wiped the start of the marks and stopped short of an old one. */
bool blame_short_reset(const Inquiry *inquiry, const OldMark *old, Fault *fault);

#endif
