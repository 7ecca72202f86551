/* Opening a database to read it, and closing it. write.c opens one to write. */
#include <stdlib.h>

#include "base/allocate.h"
#include "store/database.h"

Store *db_open(const char *path, bool writes, Text *error) {
    if (!*path) {
        text_set(error, "the database's name is empty");
        return NULL;
    }
    size_t size = strlen(path) + 1;
    Store *store = allocate(1, sizeof *store + size);
    memcpy(store->path, path, size);
    store->writes = writes;
    Text problem;
    store->connection = connection_open(path, writes, &problem);
    if (!store->connection) {
        db_fail(store, "%s", problem.chars);
    }
    db_run(store, "PRAGMA cell_size_check = ON");
    return store;
}

bool db_is_blank(Store *store) {
    if (db_number(store, "PRAGMA application_id") == TRACE_APPLICATION_ID) {
        return false;
    }
    if (db_number(store, "SELECT count(*) FROM sqlite_master") != 0) {
        return db_fail(store, "is not a trace database");
    }
    return true;
}

bool db_check_format(Store *store) {
    long long format = db_number(store, "PRAGMA user_version");
    if (format > TRACE_FORMAT) {
        return db_fail(store,
                       "has format %lld, which needs a newer bingo; this one reads up to format %d",
                       format, TRACE_FORMAT);
    }
    if (format < 1) {
        return db_fail(store, "is damaged: there is no format %lld", format);
    }
    store->format = (int)format;
    return db_ok(store);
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

void store_close(Store *store) {
    if (!store) {
        return;
    }
    db_fail(store, "is closed"); /* So the rows that still wait are dropped. */
    db_flush(store, &store->run.events);
    db_flush(store, &store->run.bits);
    db_flush(store, &store->run.pass_starts);
    db_flush(store, &store->run.file_changes);
    connection_close(store->connection);
    free(store);
}
