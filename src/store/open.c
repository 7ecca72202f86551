/* Opening and closing. A database may come from anyone, so the connection trusts nothing in it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/database.h"
#include "store/header.h"

enum {
    BUSY_NAPS = 150, /* Three seconds in all. */
    NAP_MILLISECONDS = 20,
    STEPS_BETWEEN_LOOKS = 100000, /* Of SQLite's own steps: a few milliseconds. */
    LONGEST_VALUE = 16 << 20
};

static int should_stop(void *context) {
    (void)context;
    return interrupt_waits();
}

static int should_wait(void *context, int naps) {
    sqlite3_sleep(NAP_MILLISECONDS);
    return naps < BUSY_NAPS && !should_stop(context);
}

/* As https://sqlite.org/security.html advises. Views, triggers and virtual tables are code that
 * the file would have us run, and the store needs none of them. */
static void distrust(sqlite3 *db) {
    const char *kept_for_queries[] = {"json_each", "json_tree", "dbstat", NULL};
    sqlite3_drop_modules(db, kept_for_queries);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER, 0, NULL);
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, LONGEST_VALUE);
    sqlite3_limit(db, SQLITE_LIMIT_ATTACHED, 0);
}

static bool check_file(Store *store) {
    switch (file_kind(store->path)) {
    case FILE_MISSING:
        store->is_new = store->writes;
        return store->writes || db_fail(store, "does not exist; 'bingo trace' makes a database");
    case FILE_UNREADABLE:
        return db_fail(store, "cannot be read: %s", strerror(errno));
    case FILE_DATABASE:
        return db_fail(store, "is an SQLite database, but not a trace database");
    case FILE_OTHER:
        return db_fail(store, "is not a trace database");
    default:
        return true;
    }
}

/* A reader too opens the file for writing, if it may: only so can SQLite roll back the journal
 * of a writer that was killed. "./" keeps names such as ":memory:" and "file:x" plain names. */
static bool connect(Store *store) {
    int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (store->writes ? SQLITE_OPEN_CREATE : 0);
    char *name = sqlite3_mprintf("%s%s", store->path[0] == '/' ? "" : "./", store->path);
    int code = name ? sqlite3_open_v2(name, &store->db, flags, NULL) : SQLITE_NOMEM;
    sqlite3_free(name);
    return db_check(store, code);
}

Store *db_open(const char *path, bool writes, Text *error) {
    size_t size = strlen(path) + 1;
    Store *store = *path ? calloc(1, sizeof *store + size) : NULL;
    if (!store) {
        text_set(error, *path ? "out of memory" : "the database's name is empty");
        return NULL;
    }
    memcpy(store->path, path, size);
    store->writes = writes;
    if (writes) {
        store->hold = interrupt_hold();
    }
    if (check_file(store) && connect(store)) {
        distrust(store->db);
        sqlite3_busy_handler(store->db, should_wait, NULL);
        sqlite3_progress_handler(store->db, STEPS_BETWEEN_LOOKS, should_stop, NULL);
        db_run(store, "PRAGMA cell_size_check = ON");
    }
    return store;
}

bool db_is_blank(Store *store) {
    if (db_number(store, "PRAGMA application_id") == TRACE_APPLICATION_ID) {
        return false;
    }
    return db_number(store, "SELECT count(*) FROM sqlite_master") == 0 ||
           db_fail(store, "is not a trace database");
}

bool db_check_format(Store *store) {
    long long format = db_number(store, "PRAGMA user_version");
    if (format > TRACE_FORMAT) {
        return db_fail(store,
                       "has format %lld, which needs a newer bingo; this one reads format %d",
                       format, TRACE_FORMAT);
    }
    return format == TRACE_FORMAT || db_fail(store, "is damaged: there is no format %lld", format);
}

Store *store_open(const char *path, Text *error) {
    Store *store = db_open(path, false, error);
    if (!store) {
        return NULL;
    }
    db_run(store, "PRAGMA query_only = ON");
    if (db_is_blank(store)) {
        db_fail(store, "is empty; 'bingo trace' records runs in it");
    }
    db_check_format(store);
    if (!db_report(store, error)) {
        store_close(store);
        return NULL;
    }
    return store;
}

/* Undoes an unfinished write. After an I/O error SQLite leaves that to the next reader, so be
 * that reader. Its lock also keeps others from filling a new file just as it is removed. */
static void roll_back(Store *store) {
    sqlite3_busy_handler(store->db, NULL, NULL);
    sqlite3_progress_handler(store->db, 0, NULL, NULL);
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    text_clear(&store->problem);
    db_run(store, "BEGIN");
    if (db_number(store, "PRAGMA page_count") == 0 && db_ok(store) && store->is_new) {
        unlink(sqlite3_db_filename(store->db, "main"));
    }
}

void store_close(Store *store) {
    if (!store) {
        return;
    }
    sqlite3_finalize(store->events.insert);
    sqlite3_finalize(store->bits.insert);
    sqlite3_finalize(store->pass_starts.insert);
    if (store->writes && store->db) {
        roll_back(store);
    }
    sqlite3_close(store->db);
    if (store->writes) {
        interrupt_release(&store->hold);
    }
    free(store);
}
