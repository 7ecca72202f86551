/**
 * @file
 * The parser's second stage: a line to words, and a word to a number.
 *
 *     word      = characters | quote [ characters ] quote
 *     separator = space | tab | no-break space | "," | ";" | "|"
 *
 * A word also ends at a closing bracket and at a control code. The functions that run for every
 * byte of a file are inline.
 */
#ifndef BINGO_WORD_H
#define BINGO_WORD_H

#include "game/game.h"
#include "parse/refusal.h"

/** No number has this many digits, however many zeros pad it. */
enum { TOO_MANY_DIGITS = 32 };

/** Stands for the value of a word that is no number of a game. */
enum { NO_NUMBER = -1 };

/** A word of the current line. */
typedef struct {
    const char *start;    /**< Its first byte, which may be a quote. */
    const char *end;      /**< One past its last. */
    const char *text;     /**< What it says: the same, without quotes and the spaces inside them. */
    const char *text_end; /**< One past that. */
    bool has_odd_quote;   /**< It opens a quote, and does not end by closing it. */
} TextWord;

/** Whether a byte is one of 0 to 9. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/** Whether a byte is a control code that no text holds. */
static inline bool is_binary(char c) {
    return (unsigned char)c < ' ' && c != '\t' && !is_line_end(c);
}

/** How many bytes the separator at `at` takes, or 0 if there is none. */
static inline int separator_length(const char *at) {
    if (*at == ' ' || *at == ',' || *at == '\t' || *at == ';' || *at == '|') {
        return 1;
    }
    /* Web pages leave no-break spaces: U+00A0, and the narrower U+2007 and U+202F. */
    if (at[0] == '\xC2' && at[1] == '\xA0') {
        return 2;
    }
    if (at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\x87' || at[2] == '\xAF')) {
        return 3;
    }
    return 0;
}

/** The first place from `at` on that holds no separator. */
const char *skip_separators(const char *at);

/** The word that starts at `start`. It is empty where no word can start. */
TextWord scan_word(const char *start);

/** Whether a word is digits and nothing else, however many. */
bool word_is_digits(const TextWord *word);

/** The number that a word spells, or `NO_NUMBER`. */
int word_number(const TextWord *word);

/** The first character of what a word says, or 0 if it says nothing. */
int word_first_char(const TextWord *word);

/** Refuses a word that is no number, and says what is wrong with it. */
void refuse_word(ParseError *error, const Input *input, const TextWord *word);

/** Refuses the control code at `place`. */
void refuse_binary(ParseError *error, const Input *input, const char *place);

#endif
