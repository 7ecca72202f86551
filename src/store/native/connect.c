/* Opening, committing and closing a file. It may come from anyone, so nothing in it is trusted. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/allocate.h"
#include "store/native/header.h"
#include "store/native/native.h"

enum { BUSY_NAPS = 150, NAP_MILLISECONDS = 20 }; /* Three seconds in all. */

static int should_stop(void *context) {
    const Connection *connection = context;
    if (connection->guard) {
        return connection->guard->should_stop(connection->guard->context);
    }
    return interrupt_waits();
}

static int should_wait(void *context, int naps) {
    (void)context;
    sqlite3_sleep(NAP_MILLISECONDS);
    return naps < BUSY_NAPS && !interrupt_waits();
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
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, LONGEST_SQL_VALUE);
    sqlite3_limit(db, SQLITE_LIMIT_ATTACHED, 0);
}

static bool check_file(Connection *connection, const char *path, Text *problem) {
    switch (file_kind(path)) {
    case FILE_MISSING:
        if (!connection->writes) {
            return FAIL(problem, "does not exist; 'bingo trace' makes a database");
        }
        connection->is_new = true;
        return true;
    case FILE_UNREADABLE:
        return FAIL(problem, "cannot be read: %s", strerror(errno));
    case FILE_DATABASE:
        return FAIL(problem, "is an SQLite database, but not a trace database");
    case FILE_OTHER:
        return FAIL(problem, "is not a trace database");
    default:
        connection->has_log = file_is_in_wal_mode(path);
        return true;
    }
}

/* As a URI, with all but letters escaped, a name such as ":memory:" or "a?b" stays a plain name. */
static char *file_uri(const char *path, bool is_immutable) {
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    if (path[0] != '/') {
        sqlite3_str_appendall(uri, "./");
    }
    for (const char *c = path; *c; c++) {
        if (isalnum((unsigned char)*c)) {
            sqlite3_str_appendchar(uri, 1, *c);
        } else {
            sqlite3_str_appendf(uri, "%%%02X", (unsigned char)*c);
        }
    }
    if (is_immutable) {
        sqlite3_str_appendall(uri, "?immutable=1");
    }
    return sqlite3_str_finish(uri);
}

/* A reader too opens the file for writing, if it may: only so can SQLite roll back the journal
 * of a writer that was killed. */
static int connect_to_file(Connection *connection, const char *path) {
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI;
    if (connection->writes) {
        flags |= SQLITE_OPEN_CREATE;
    }
    /* In WAL mode a reader makes files beside the database, unless told that nobody writes. */
    bool is_immutable = !connection->writes && connection->has_log &&
                        connection->is_folder_read_only && !file_has_companion(path, "-wal");
    char *uri = file_uri(path, is_immutable);
    if (!uri) {
        return SQLITE_NOMEM;
    }
    int code = sqlite3_open_v2(uri, &connection->db, flags, NULL);
    sqlite3_free(uri);
    if (code != SQLITE_OK) {
        return code;
    }
    distrust(connection->db);
    sqlite3_busy_handler(connection->db, should_wait, NULL);
    sqlite3_progress_handler(connection->db, INSTRUCTIONS_BETWEEN_LOOKS, should_stop, connection);
    if (connection->writes) {
        return batch_register(connection->db, &connection->batch);
    }
    return SQLITE_OK;
}

static void explain_anyhow(Connection *connection, int code, Text *problem) {
    if (!connection_explain(connection, code, problem)) {
        text_add(problem, "is damaged: %s", sqlite3_errmsg(connection->db));
    }
}

Connection *connection_open(const char *path, bool writes, Text *problem) {
    Connection *connection = allocate(1, sizeof *connection);
    connection->writes = writes;
    connection->is_folder_read_only = file_folder_is_read_only(path);
    if (writes) {
        connection->hold = interrupt_hold();
    }
    text_clear(problem);
    if (check_file(connection, path, problem)) {
        int code = connect_to_file(connection, path);
        if (code == SQLITE_OK) {
            return connection;
        }
        explain_anyhow(connection, code, problem);
    }
    connection_close(connection);
    return NULL;
}

static const char *verb_of(const Connection *connection) {
    return connection->writes ? "written" : "read";
}

static void explain_refusal(const Connection *connection, int code, Text *problem) {
    int cause = sqlite3_system_errno(connection->db);
    bool was_refused = code == SQLITE_READONLY || code == SQLITE_CANTOPEN;
    const char *verb = verb_of(connection);
    if (was_refused && connection->writes && connection->is_folder_read_only) {
        text_add(problem, "cannot be written: its folder is read-only");
    } else if (was_refused && !connection->writes && connection->has_log) {
        text_add(problem, "cannot be read: it is in WAL mode, and SQLite may not write the files "
                          "for that beside it; copy it, with its -wal file, to a folder of yours");
    } else if (code == SQLITE_READONLY && connection->writes) {
        text_add(problem, "cannot be written: it is read-only");
    } else if (code == SQLITE_READONLY) {
        text_add(problem,
                 "cannot be put right after an unfinished write: it or its folder is read-only");
    } else if (cause != 0) { /* "Permission denied" tells more than "disk I/O error". */
        text_add(problem, "cannot be %s: %s", verb, strerror(cause));
    } else {
        text_add(problem, "cannot be %s: %s", verb, sqlite3_errstr(code));
    }
}

bool connection_explain(Connection *connection, int code, Text *problem) {
    const char *verb = verb_of(connection);
    switch (code) {
    case SQLITE_BUSY:
    case SQLITE_INTERRUPT:
        if (interrupt_waits()) {
            text_add(problem, "is left as it was: interrupted");
        } else {
            text_add(problem, "is busy: another program is using it; try again");
        }
        return true;
    case SQLITE_NOMEM:
        text_add(problem, "cannot be %s: out of memory", verb);
        return true;
    case SQLITE_FULL:
        text_add(problem, "cannot be %s: the disk is full", verb);
        return true;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        explain_refusal(connection, code, problem);
        return true;
    default:
        return false;
    }
}

/* The number that a pragma gives, or -1. */
static long long pragma_number(Connection *connection, const char *sql) {
    sqlite3_stmt *statement = NULL;
    long long number = -1;
    sqlite3_prepare_v2(connection->db, sql, -1, &statement, NULL);
    if (statement && sqlite3_step(statement) == SQLITE_ROW) {
        number = sqlite3_column_int64(statement, 0);
    }
    sqlite3_finalize(statement);
    return number;
}

bool connection_commit(Connection *connection, Text *problem) {
    bool is_mostly_free = pragma_number(connection, "PRAGMA freelist_count") >
                          pragma_number(connection, "PRAGMA page_count") / 2;
    int code = SQLITE_INTERRUPT;
    if (!interrupt_waits()) {
        code = sqlite3_exec(connection->db, "COMMIT", NULL, NULL, NULL);
    }
    text_clear(problem);
    if (code != SQLITE_OK) {
        explain_anyhow(connection, code, problem);
        return false;
    }
    int has_moved = 0;
    sqlite3_file_control(connection->db, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    if (has_moved) {
        return FAIL(problem, "was removed while it was being written");
    }
    if (is_mostly_free) {
        /* A large trace was replaced by a small one. If this fails, the file just stays large. */
        sqlite3_limit(connection->db, SQLITE_LIMIT_ATTACHED, 1);
        sqlite3_exec(connection->db, "VACUUM", NULL, NULL, NULL);
    }
    return true;
}

/* Undoes an unfinished write. After an I/O error SQLite leaves that to the next reader, so be
 * that reader. Its lock also keeps others from filling a new file just as it is removed. */
static void roll_back(Connection *connection) {
    sqlite3_busy_handler(connection->db, NULL, NULL);
    sqlite3_progress_handler(connection->db, 0, NULL, NULL);
    sqlite3_exec(connection->db, "ROLLBACK", NULL, NULL, NULL);
    sqlite3_exec(connection->db, "BEGIN", NULL, NULL, NULL);
    if (pragma_number(connection, "PRAGMA page_count") == 0 && connection->is_new) {
        unlink(sqlite3_db_filename(connection->db, "main"));
    }
}

void connection_close(Connection *connection) {
    if (!connection) {
        return;
    }
    if (connection->writes && connection->db) {
        roll_back(connection);
    }
    sqlite3_close(connection->db);
    if (connection->writes) {
        interrupt_release(&connection->hold);
    }
    free(connection);
}
