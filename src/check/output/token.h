/**
 * @file
 * A line of somebody's output, as words and numbers. Punctuation and padding are dropped.
 */
#ifndef BINGO_TOKEN_H
#define BINGO_TOKEN_H

#include <stdbool.h>

/** What a token is. */
typedef enum {
    TOKEN_END,    /**< The line has no more. */
    TOKEN_WORD,   /**< Letters, with a digit or two at most: `score`, `day4`, `int64`. */
    TOKEN_LABEL,  /**< Names a part: `Part 2`, `part two`, `p2`, `Answer #2`. */
    TOKEN_NUMBER, /**< `7306`, `7,306`, `7.306`, `7306.0`, `-1`; or `None` and its kin. */
    TOKEN_OTHER   /**< A number that is no answer: a fraction, or one far too large. */
} TokenKind;

/** One token. */
typedef struct {
    TokenKind kind;    /**< What it is. */
    const char *start; /**< Where it starts. */
    const char *end;   /**< Where the next may start. */
    long long value;   /**< A number's value, or ::NO_ANSWER for `None`; a label's ::Part. */
    char word[16];     /**< The start of a word, in small letters. */
} Token;

/** A line that is being read. */
typedef struct {
    const char *start; /**< Its first character, in a C string that may hold more lines. */
    bool has_groups;   /**< `7,306`, `7.306` and `7 306` are each one number. */
} TokenLine;

/** The first token of a line at or after `at`. */
Token token_next(TokenLine line, const char *at);

/** Whether a token is one of the words in `list`, which has a space before and after each. */
bool token_among(const Token *token, const char *list);

#endif
