/**
 * @file
 * The parser's third stage: words to lines of numbers.
 *
 *     line    = caption | rule | [ label ] { bracket } { number } { bracket }
 *     caption = "#" anything
 *             | ( letter | backtick ) anything without three numbers in a row
 *     rule    = three or more of - = _ * ~ + :
 *     label   = letter anything ( ":" | "=" )        before the draws only
 *
 * Separators may stand anywhere between words.
 */
#ifndef BINGO_LINE_H
#define BINGO_LINE_H

#include "base/array.h"
#include "parse/word.h"

/** What the line before makes of a line that starts with a letter. */
typedef enum {
    LETTER_IS_CAPTION,      /**< As a rule, it is a caption. */
    LETTER_MAY_LABEL_DRAWS, /**< Before the draws, it may be their label too. */
    LETTER_IS_TYPO          /**< Straight after a lone draw, it is a mistyped draw. */
} LetterMeaning;

/** Reads a file line by line. Its pointers lead into the current line, and last as long as that. */
typedef struct {
    Input input;          /**< The file. */
    ParseError *error;    /**< Where a refusal goes. */
    Numbers numbers;      /**< What the line holds: none, if it is blank or a caption. */
    LetterMeaning letter; /**< What the line was read with. */
    bool is_grid;         /**< It is a rule of a table, such as `+---+---+`. */
    bool is_end;          /**< There was no line: the file has ended. */
    bool after_brace;     /**< A line so far has opened with a brace. */
} LineReader;

/** Starts before the first line of a source. */
void line_reader_init(LineReader *reader, Source source, ParseError *error);

/** Frees what a reader holds. */
void line_reader_free(LineReader *reader);

/**
 * Reads the next line.
 * @param reader Receives it, in place of the line before.
 * @param most Reading stops in mid-line at one number more than this, for the caller to refuse.
 * @param letter What it means if the line starts with a letter.
 * @return False, with the reader's error set, if the line is refused.
 */
bool line_read(LineReader *reader, size_t most, LetterMeaning letter);

/** Where the number at `index` of the line starts. It reads the line again, for a refusal. */
const char *line_number_start(const LineReader *reader, size_t index);

/** Where the last number of the line ends. It reads the line again too. */
const char *line_numbers_end(const LineReader *reader);

/** Whether exactly one comma, and no bracket, follows the last number of the line. */
bool line_ends_in_comma(const LineReader *reader);

/** Whether a comma stands between the numbers of the line. */
bool line_has_comma(const LineReader *reader);

#endif
