/**
 * @file
 * What came of each hand-in of a class, and what they have in common.
 */
#ifndef BINGO_GRADE_BOOK_H
#define BINGO_GRADE_BOOK_H

#include "check/check.h"
#include "learner/word_list.h"

/** The verdict on a hand-in. */
typedef enum {
    GRADE_NOT_CHECKED, /**< It could not be run, or does not read the game. */
    GRADE_NO_BUILD,    /**< It does not compile. */
    GRADE_FAILED,      /**< It is wrong. */
    GRADE_PASSED       /**< It is right. */
} GradeVerdict;

/** What came of one hand-in. It holds no pointer, since it comes from another process. */
typedef struct {
    GradeVerdict verdict;           /**< In a word. */
    int games;                      /**< How many games or cases were tried. */
    bool judged[PART_LIMIT];        /**< By part: it was judged. An exercise has no parts. */
    int right[PART_LIMIT];          /**< By part: in how many games it was right. */
    MistakeMatch match[PART_LIMIT]; /**< By part: the known mistakes that fit. */
    char kind[24];                  /**< The kind of its fault or failure, in a word; or empty. */
    bool breaks_c; /**< That kind is a bad access, an unset value or an overflow. */
    int line;      /**< The line of that fault, or 0. */
    bool blamed;   /**< That line is its cause, and not only where it shows. */
    bool has_page; /**< A page of its run was written. */
    Text note;     /**< Why it was not checked, or has no page; or empty. */
} HandInGrade;

/** A class. */
typedef struct {
    WordList names;      /**< The hand-ins, as they are named in their folder. */
    HandInGrade *grades; /**< One for each. */
} GradeBook;

/** Something that went wrong in one or more hand-ins. */
typedef struct {
    const char *name;       /**< A known mistake's name, or else a HandInGrade::kind. Borrowed. */
    const Mistake *mistake; /**< That mistake, or NULL. */
    bool breaks_c;          /**< As HandInGrade::breaks_c, if it is no known mistake. */
    int count;              /**< In how many hand-ins. */
    int example;            /**< The index of one of those: with a page, if any has one. */
} SharedMistake;

/** A verdict as a word: "passed", "failed", "no-build" or "not-checked". */
const char *grade_verdict_name(GradeVerdict verdict);

/** Whether a known mistake, given by its index, fits either part. */
bool grade_names_mistake(const HandInGrade *grade, int mistake);

/** The names of the known mistakes that fit, with spaces between; or else the grade's `kind`. */
Text grade_mistake_names(const HandInGrade *grade);

/** What went wrong in a class, most common first, for the caller to free. */
SharedMistake *grade_book_shared_mistakes(const GradeBook *book, int *count);

/**
 * The name of a file that is written for a hand-in. The hand-in's own ending is kept, so `ana.c`
 * and `ana.py` get `ana.c.txt` and `ana.py.txt`.
 */
Path grade_book_file(const GradeBook *book, int index, const char *ending);

#endif
