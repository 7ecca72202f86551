/**
 * @file
 * The numbers that a program printed, filed by what stands around them. Each number goes into
 * several *series*, such as "the numbers after the word score". A *place* is one of the first or
 * last few of a series, and means the same thing in the output for any game. In this output:
 *
 *     board 7 wins with 4512
 *     board 2 wins with 1924
 *     Part 2: 1924
 *
 * 4512 is at the places "first after the word with", "first large number" and "second of all
 * numbers", among others. The final 1924 is at "first after the label of part 2".
 */
#ifndef BINGO_OUTPUT_NUMBERS_H
#define BINGO_OUTPUT_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** What the numbers of a series have in common, from the most telling to the least. */
typedef enum {
    AFTER_LABEL,   /**< They follow "Part 1" or "Part 2" on its line. */
    AFTER_HINT,    /**< They follow "first" or "last", or stand under such a label. */
    IN_SHAPE,      /**< They are the same field of lines with the same words. */
    AFTER_WORD,    /**< They follow the same word, or none. */
    FROM_LINE_END, /**< They are as far from the end of lines that start alike. */
    AMONG_LARGE,   /**< They are large enough to be the answer of a fair game. */
    AMONG_ALL      /**< Nothing. */
} SeriesKind;

/** How many numbers are kept at each end of a series. */
enum { SERIES_REACH = 6 };

/** Names a series. */
typedef struct {
    SeriesKind kind; /**< What its numbers share. */
    bool on_stderr;  /**< They are on standard error. */
    uint64_t detail; /**< The part of a label or hint, or a hash of the words. */
} SeriesKey;

/** A number that was printed. */
typedef struct {
    long long value; /**< It may be ::NO_ANSWER. */
    uint32_t offset; /**< Where it stands in its stream. */
    bool is_measure; /**< The words around it speak of time or of work done. */
    bool is_quoted;  /**< It follows "expected" or "the right answer" on its line. */
    bool is_headed;  /**< It is the one number of the line below a heading such as "Part 1". */
} PrintedNumber;

/** The two ends of a series. */
typedef struct {
    SeriesKey key;                     /**< Its name. */
    int count;                         /**< How long it is; 0 in an empty slot of the table. */
    PrintedNumber first[SERIES_REACH]; /**< Its first numbers. */
    PrintedNumber last[SERIES_REACH];  /**< Its last, as a ring. */
} Series;

/** Where to look for a number. All zeros is nowhere. */
typedef struct {
    SeriesKey key; /**< The series. */
    int position;  /**< 1 is its first number and -1 its last. 0 is nowhere. */
} OutputPlace;

/** The numbers of one run. Start it as `{0}`. */
typedef struct {
    Series *table;        /**< A hash table. */
    int capacity;         /**< Its slots. */
    int count;            /**< How many are in use. */
    bool ignores_groups;  /**< Set this first if the answers are so small that `3 100` is two. */
    uint64_t fingerprint; /**< A hash of the large numbers that are no measures; 0 for none. */
} OutputNumbers;

/** Files the numbers of one stream: those on the lines that start in its first `limit` bytes. */
void output_numbers_add(OutputNumbers *numbers, const char *output, size_t limit, bool on_stderr);

/** The series of this name, or NULL. */
const Series *output_numbers_series(const OutputNumbers *numbers, SeriesKey key);

/** The number at a place, or NULL. */
const PrintedNumber *output_numbers_at(const OutputNumbers *numbers, OutputPlace place);

/** Whether a number stands at any place. */
bool output_numbers_hold(const OutputNumbers *numbers, long long value);

/** Frees the table. */
void output_numbers_free(OutputNumbers *numbers);

#endif
