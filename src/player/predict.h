/**
 * @file
 * Questions for a class about the step that comes next. The trace knows the answers.
 */
#ifndef BINGO_PREDICT_H
#define BINGO_PREDICT_H

#include "base/text.h"
#include "trace/recording.h"

/** A question, to ask at one step and to answer by showing the next. */
typedef struct {
    Text question; /**< Such as "Which board is visited next?" */
    Text answer;   /**< What the run really did. */
} Question;

/** Whether the step after `step` is a telling one. If so, and `question` is not NULL, sets it. */
bool predict_question(const Recording *recording, int step, Question *question);

/** Where a move forward ends in predict mode: at the first question after `from`, or at `to`. */
int predict_stop(const Recording *recording, int from, int to);

#endif
