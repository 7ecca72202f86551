/**
 * @file
 * The questions of predict mode. Each is asked at one step and answered at a later one, by what the
 * run really did. A right solver and a wrong one get the same words, so the words give nothing
 * away.
 */
#ifndef BINGO_QUESTIONS_H
#define BINGO_QUESTIONS_H

#include "trace/findings.h"
#include "trace/recording.h"

/** One question. It is open from `step` until just before `answer_step`. */
typedef struct {
    int step;         /**< Where it is asked. */
    int answer_step;  /**< Where the run shows the answer. */
    int board;        /**< The board to keep in sight while it is open, from 1, or 0. */
    bool is_at_fault; /**< The answer shows the run's first fault. */
    Text question;    /**< Such as "Which board does the loop visit next?" */
    Text answer;      /**< What the run did. */
} Prediction;

/** The most questions that a run is asked. */
enum { MAX_QUESTIONS = 8 };

/** The questions of a run, in order. No two are open at once. */
typedef struct {
    Prediction items[MAX_QUESTIONS]; /**< The questions. */
    int count;                       /**< How many there are. */
} Questions;

/**
 * Chooses a few questions: the first of each kind, and one at the first fault.
 * @param questions Is filled in.
 * @param game The game.
 * @param run The run.
 * @param findings What the referee found in it.
 * @param board Only ask about this board, counted from 1; or 0 for any.
 */
void questions_choose(Questions *questions, const Game *game, const Recording *run,
                      const Findings *findings, int board);

/** The question that is open at a step, or NULL. */
const Prediction *questions_open_at(const Questions *questions, int step);

/** The question that a step answers, or NULL. */
const Prediction *questions_answered_at(const Questions *questions, int step);

/** Where a move forward ends: at the first question or answer after `from`, or else at `to`. */
int questions_next_stop(const Questions *questions, int from, int to);

#endif
