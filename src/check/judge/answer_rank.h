/**
 * @file
 * How strong a place's claim is to hold the answer to a part.
 */
#ifndef BINGO_ANSWER_RANK_H
#define BINGO_ANSWER_RANK_H

#include "check/judge/answer_stats.h"

/** The claims, from the weakest. Up to ::RANK_LABELLED they rest on looks, and then on proof. */
typedef enum {
    RANK_UNFIT,           /**< It is no answer. */
    RANK_LAST_RESORT,     /**< It is at an end of the output, and is more than a small count. */
    RANK_SCORE_SIZED,     /**< The same, and it is large. */
    RANK_BLANK_AT_END,    /**< The output ends with it, and it is always 0, -1 or `None`. */
    RANK_QUOTED,          /**< "Expected 7306" is right, but the answer only if nothing else is. */
    RANK_SCORE_LIKE,      /**< It varies with the game, and looks like a sum times a draw. */
    RANK_TWIN,            /**< It is printed just as the other part's answer is. */
    RANK_HINTED,          /**< "Last: 0" */
    RANK_LABELLED,        /**< "Part 2: None" */
    RANK_SOMETIMES_RIGHT, /**< It is right too often for chance. */
    RANK_RIGHT_IN_LIST,   /**< The program may list every winner, and leave it at that. */
    RANK_STATED_APART,    /**< It stands clear of any list, and is often right or is labelled. */
    RANK_RIGHT,           /**< It is right in every game. */
    RANK_LABELLED_SCORE,  /**< "Part 2: 9310" is the answer, whatever else is printed. */
    RANK_LABELLED_RIGHT   /**< It has the part's label, and is right in every game. */
} AnswerRank;

/** The claim of the place that has these figures. */
AnswerRank answer_rank(const TrialSet *set, const AnswerStats *stats);

/** Whether a place follows the part's own label (::AFTER_LABEL) or hint (::AFTER_HINT). */
bool answer_follows(const AnswerStats *stats, SeriesKind kind);

/**
 * Whether a program states its answer at one place, and the right number that stands at another is
 * only debug output.
 * @param stated The figures of the first place, with the second as its other.
 * @param right The figures of the second place, which is right in every game.
 */
bool answer_overrules(const AnswerStats *stated, const AnswerStats *right);

#endif
