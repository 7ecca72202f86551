/**
 * @file
 * Cuts SQL into words, strings and symbols: just enough to say what may be wrong with it.
 */
#ifndef BINGO_SQL_TOKENS_H
#define BINGO_SQL_TOKENS_H

#include "base/text.h"

/** The kinds of token. */
typedef enum {
    SQL_TOKEN_NONE,   /**< What lies before the first token and after the last. */
    SQL_TOKEN_WORD,   /**< A keyword, a name or a number. */
    SQL_TOKEN_STRING, /**< In single or double quotes. The closing one may be missing. */
    SQL_TOKEN_SYMBOL  /**< Any other character, or one of `&&`, `||`, `==`, `!=` and `<>`. */
} SqlTokenKind;

/** A token. */
typedef struct {
    SqlTokenKind kind; /**< Its kind. */
    const char *text;  /**< Where it stands in the SQL. */
    int length;        /**< In bytes. */
    int depth;         /**< How many brackets are open around it. */
} SqlToken;

/** The tokens of one statement. */
typedef struct {
    SqlToken *items; /**< For the caller to free. */
    int count;       /**< How many there are. */
} SqlTokens;

/** Cuts the first statement of some SQL into tokens, without its comments and its semicolon. */
SqlTokens sql_tokens_of(const char *sql);

/** A token by its index, which may be out of range. */
SqlToken sql_token_at(const SqlTokens *tokens, int index);

/** Whether the token at an index is this word or symbol, in either case. */
bool sql_token_is(const SqlTokens *tokens, int index, const char *spelling);

/** The index of the first token that is this word or symbol, or -1. */
int sql_token_find(const SqlTokens *tokens, const char *spelling);

/** A token as a string, without its quotes. */
Text sql_token_text(SqlToken token);

#endif
