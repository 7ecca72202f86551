/**
 * @file
 * What there is to ask: the views, and the queries that go by a name alone.
 */
#ifndef BINGO_CATALOGUE_H
#define BINGO_CATALOGUE_H

#include "store/query.h"

/** Lists the views, with the columns `name`, `holds` and `columns`. */
extern const Query LIST_OF_VIEWS;

/** Whether what the user gave is a name, and so neither SQL nor a file. */
bool query_is_name(const char *word);

/**
 * The SQL of a stock query; or for a view, SQL for its rows that agree with the settings.
 * @param name The name of either.
 * @param settings As in Query.
 * @param setting_count How many there are.
 * @param suggestion If there is none, this is set to the nearest name, or else emptied.
 * @return The SQL for the caller to free, or NULL.
 */
char *query_named(const char *name, const char *const *settings, int setting_count,
                  Text *suggestion);

#endif
