/**
 * @file
 * Tests for a win that count the marks of a row or a column, and then look at the count. Each
 * function looks for one thing. If it finds it, it points the fault there, adds to the story and
 * returns true.
 */
#ifndef BINGO_LANE_COUNTS_H
#define BINGO_LANE_COUNTS_H

#include "recognise/mark_reads.h"

/** A scan counted a full lane rightly, and the condition after it went on to the next lane. */
bool blame_refused_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                         Fault *fault);

/** The last scan counted too few marks, rightly, and the condition after it ended the search. */
bool blame_accepted_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                          Fault *fault);

/** A scan put each mark in a variable in place of the one before, and only the last was read. */
bool blame_overwritten_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                             Fault *fault);

/** A scan counted on from what an earlier lane had left. */
bool find_carried_count(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                        Fault *fault);

#endif
