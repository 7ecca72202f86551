/**
 * @file
 * Follows a loop's limit back to the line that made it, through copies, arguments and results.
 */
#ifndef BINGO_LIMITS_H
#define BINGO_LIMITS_H

#include "recognise/inquiry.h"

/**
 * The comparison `exit` ended a loop short of `count` things. If it had its limit from a variable,
 * this adds to the story where that came from, and blames the line that made it too small.
 * `exit` is an item of an ActivityList, and not the first. The fault points at the loop's head.
 */
void tell_of_limit(const Inquiry *inquiry, const Activity *exit, int count, Fault *fault);

#endif
