/**
 * @file
 * Advice on SQL that SQLite cannot even read.
 */
#ifndef BINGO_SQL_SYNTAX_H
#define BINGO_SQL_SYNTAX_H

#include "store/sql_error.h"

/** For a token that cannot stand where it does. */
void advise_on_syntax(SqlError *error);

/** For what is no token at all. */
void advise_on_token(SqlError *error);

/** For a statement that is not complete. */
void advise_on_ending(SqlError *error);

/** If the statement has a curly quote, says so and returns true. */
bool advise_on_curly_quotes(SqlError *error);

#endif
