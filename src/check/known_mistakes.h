/**
 * @file
 * The known mistakes, and whether one of them explains some wrong answers.
 */
#ifndef BINGO_KNOWN_MISTAKES_H
#define BINGO_KNOWN_MISTAKES_H

#include "check/faulty_solver.h"

/** The size of the catalogue. */
enum { MISTAKE_COUNT = 30, MAX_VARIANTS = 3 };

/** One mistake, in each of the ways that people write it. */
typedef struct {
    const char *name;     /**< A pitfall goes by its solver's name. */
    const char *chapter;  /**< The chapter to read, from the kit's folder. */
    const char *sentence; /**< What goes wrong, and where to look. */
    Slips
        variants[MAX_VARIANTS]; /**< For a pitfall, the first is its solver. The rest are zeros. */
} Mistake;

/** Every known mistake. */
extern const Mistake CATALOGUE[MISTAKE_COUNT];

/** What somebody's program said about a game. */
typedef struct {
    Game game;        /**< The game. */
    int part;         /**< `PART_1` or `PART_2`. */
    long long right;  /**< The right answer, or ::NO_ANSWER. */
    long long answer; /**< The program's, or ::NO_ANSWER. */
} Evidence;

/** Whether an answer is the kind that a program gives when it has none: nothing, 0 or -1. */
bool answer_is_blank(long long answer);

/**
 * Finds the variant of a mistake that gives every answer in the evidence. It takes a wrong answer
 * that is not blank to name a mistake, since nearly any mistake can end in a 0 or a crash.
 * @param mistake The mistake to try.
 * @param evidence The answers.
 * @param count How many there are.
 * @param variant Receives the variant, or NULL if none fits.
 * @return False if memory ran out.
 */
bool mistake_match(const Mistake *mistake, const Evidence *evidence, int count,
                   const Slips **variant);

#endif
