#include "store/databases.h"

#include <glob.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "store/query.h"

bool try_to_store(const char *path, const Game *game, const Recording *recording, bool replace,
                  Text *error) {
    Store *store = store_open_to_write(path, game, replace, error);
    bool ok = store && store_add_run(store, recording, error) && store_commit(store, error);
    store_close(store);
    return ok;
}

void store_solvers(const char *path, const Game *game, const char *solvers) {
    Text error;
    Text names;
    text_set(&names, "%s", solvers);
    Store *store = store_open_to_write(path, game, false, &error);
    assert_non_null(store);
    for (char *name = strtok(names.chars, " "); name; name = strtok(NULL, " ")) {
        Recording recording = record_solver(name, game);
        assert_true(store_add_run(store, &recording, &error));
        recording_free(&recording);
    }
    assert_true(store_commit(store, &error));
    store_close(store);
}

void store_sample(const char *path, const char *sample, const char *solvers) {
    Game game = sample_game(sample);
    store_solvers(path, &game, solvers);
    game_free(&game);
}

int load_all(const char *path, Text *error) {
    Game game = {0};
    Store *store = store_open(path, error);
    int runs = store && store_load_game(store, &game, error) ? store_last_run(store, error) : 0;
    for (int run = 1; run <= runs; run++) {
        Recording recording;
        runs = store_load_run(store, &game, run, &recording, error) ? runs : 0;
        recording_free(&recording);
    }
    game_free(&game);
    store_close(store);
    return runs;
}

void edit(const char *path, const char *sql) {
    sqlite3 *db;
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    sqlite3_exec(db, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
    if (sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK) {
        fail_msg("%s: %s", sql, sqlite3_errmsg(db));
    }
    sqlite3_close(db);
}

static bool skip_names(void *context, const Value *names, int count) {
    (void)context;
    return names && count > 0;
}

static bool add_values(void *context, const Value *values, int count) {
    for (int column = 0; column < count; column++) {
        text_add(context, "%s%s", values[column].text, column + 1 < count ? "|" : ";");
    }
    return true;
}

Text rows_of(const char *path, const char *sql, const char *settings) {
    Text words;
    text_set(&words, "%s", settings ? settings : "");
    const char *items[MOST_SETTINGS];
    Query query = {.name = "q", .sql = sql, .settings = items};
    for (char *item = strtok(words.chars, " "); item; item = strtok(NULL, " ")) {
        items[query.setting_count++] = item;
    }
    Text rows = {0};
    Text error;
    Store *store = store_open(path, &error);
    bool ok =
        store && query_run(store, &query, &(RowSink){skip_names, add_values, NULL, &rows}, &error);
    store_close(store);
    return ok ? rows : error;
}

Text snapshot(void) {
    Text files = {0};
    glob_t found = {0};
    glob("*", GLOB_MARK, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t size = 0;
        char *bytes = strchr(found.gl_pathv[i], '/') ? NULL : read_file(found.gl_pathv[i], &size);
        unsigned hash = 0;
        for (size_t k = 0; k < size; k++) {
            hash = hash * 31 + (unsigned char)bytes[k];
        }
        text_add(&files, "%s %zu %u\n", found.gl_pathv[i], size, hash);
        free(bytes);
    }
    globfree(&found);
    return files;
}
