/**
 * @file
 * The stock queries: the `.sql` files of `traces/`, built into the program.
 *
 * A query's name is its file's, without `.sql`. Its first line is a comment with its question.
 */
#ifndef BINGO_STOCK_H
#define BINGO_STOCK_H

#include <stdbool.h>

/** One stock query. */
typedef struct {
    char name[40];      /**< Such as "winners". */
    char question[100]; /**< What it answers. */
    const char *sql;    /**< The whole file. */
} StockQuery;

/** Gives the query at `index`, from 0 in the order of their names. Returns false past the last. */
bool stock_query(int index, StockQuery *query);

/** Gives the query of this name, if there is one. */
bool stock_query_find(const char *name, StockQuery *query);

#endif
