/**
 * @file
 * An error in a user's SQL while it is being explained, and what several kinds of advice share.
 */
#ifndef BINGO_SQL_ERROR_H
#define BINGO_SQL_ERROR_H

#include "store/sql_names.h"
#include "store/sql_tokens.h"

/** An error being explained. */
typedef struct {
    Store *store;     /**< The database. */
    SqlTokens tokens; /**< The statement. */
    int at;           /**< The token that the error is about, or -1. Advice may move it. */
    Text name;        /**< The name in SQLite's message, without its table and its quotes. */
    Text *words;      /**< Takes the advice. */
} SqlError;

/** The functions that a beginner is likely to want, with spaces between. */
extern const char SQL_FUNCTIONS[];

/** Whether the token so many places after the error's is this word or symbol. */
bool is_near(const SqlError *error, int offset, const char *spelling);

/** Whether it is one of several, which have spaces between them. */
bool is_near_any(const SqlError *error, int offset, const char *spellings);

/** The token so many places after the error's. */
SqlToken token_near(const SqlError *error, int offset);

/** Appends a sentence that lists the views. */
void say_views(Text *words);

/** Whether the error's token is compared with a column of text, as in `solver = flag`. */
bool stands_for_text(const SqlError *error);

/** Advises quotes around the text that starts at the error's token. */
void advise_quotes(SqlError *error);

/** If a stock query's name starts at that offset, says that it is no view, and returns true. */
bool advise_on_stock_query(SqlError *error, int offset);

#endif
