/* The store of a build without SQLite. No database opens, and the message says what is missing,
 * so every command that needs none still works. */
#include "store/query.h"

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma GCC diagnostic ignored "-Wunused-parameter"

static bool absent(Text *error) {
    return FAIL(error, "this bingo was built without SQLite, so it cannot use trace databases; "
                       "install SQLite's headers (libsqlite3-dev) and build again");
}

Store *store_open(const char *path, Text *error) {
    absent(error);
    return NULL;
}

Store *store_open_to_write(const char *path, const Game *game, bool replace, Text *error) {
    return store_open(path, error);
}

void store_close(Store *store) {
}

bool store_load_game(Store *store, Game *game, Text *error) {
    return absent(error);
}

int store_last_run(Store *store, Text *error) {
    return absent(error);
}

int store_find_run(Store *store, const char *number_or_solver, Text *error) {
    return absent(error);
}

bool store_load_run(Store *store, const Game *game, int run, Recording *recording, Text *error) {
    return absent(error);
}

int store_begin_run(Store *store, const Author *author, Text *error) {
    return absent(error);
}

bool store_add_event(void *context, const Event *event) {
    return false;
}

bool store_end_run(Store *store, const char *note, Text *error) {
    return absent(error);
}

bool store_commit(Store *store, Text *error) {
    return absent(error);
}

bool query_run(Store *store, const Query *query, const RowSink *sink, Text *error) {
    return absent(error);
}
/* NOLINTEND(misc-unused-parameters) */
