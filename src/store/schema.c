#include "store/schema.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/allocate.h"
#include "base/embedded.h"

extern const EmbeddedFile SCHEMA[];
enum { FORMAT_1_TABLES, FORMAT_2_TABLES, VIEWS };

const char *const VIEW_NAMES[] = {"runs",   "steps",  "marks", "wins",   "passes",
                                  "boards", "writes", "calls", "output", NULL};
enum { FORMAT_1_VIEW_COUNT = 6 };

/* The tables that are keyed by run. */
static const char *const RUN_TABLES[] = {"source",
                                         "events",
                                         "bits",
                                         "pass_starts",
                                         "run_files",
                                         "run_file_lines",
                                         "run_file_changes",
                                         "run_names",
                                         "run_writes",
                                         "run_calls",
                                         "run_output",
                                         "run_memory",
                                         "run_faults",
                                         "run_lost_marks",
                                         "run_findings",
                                         NULL};
enum { FORMAT_1_RUN_TABLE_COUNT = 4 };

static const char ADD_KIND[] =
    "INSERT OR IGNORE INTO kinds VALUES (18, 'line', 'A program runs a line.')";

static bool file_has(Store *store, const char *name) {
    Text sql;
    text_set(&sql, "SELECT count(*) FROM main.sqlite_master WHERE name = '%s' COLLATE NOCASE",
             name);
    return db_number(store, sql.chars) > 0;
}

static bool has_format_2_tables(Store *store) {
    return store->format >= 2 || file_has(store, "run_file_changes");
}

/* Indexes and triggers go with their tables. */
static void drop_everything(Store *store) {
    Statement *rows = db_prepare(
        store, "SELECT group_concat(printf('DROP %s \"%w\";', type, name), '') FROM sqlite_master"
               " WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'");
    char *drops = NULL;
    if (db_step(store, rows)) {
        drops = string_copy(db_text(rows, 0));
    }
    statement_free(rows);
    if (drops) {
        db_run(store, drops);
    }
    free(drops);
}

void schema_create(Store *store) {
    drop_everything(store);
    db_run(store, SCHEMA[FORMAT_1_TABLES].text);
    db_run(store, ADD_KIND);
    db_run(store, SCHEMA[FORMAT_2_TABLES].text);
    db_run(store, SCHEMA[VIEWS].text);
    store->format = 1;
}

/* A name that format 2 adds, and that a table or a view of the user's has already; or NULL. */
static const char *taken_name(Store *store) {
    const char *const *lists[] = {VIEW_NAMES + FORMAT_1_VIEW_COUNT,
                                  RUN_TABLES + FORMAT_1_RUN_TABLE_COUNT};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        for (const char *const *name = lists[i]; *name; name++) {
            if (file_has(store, *name)) {
                return *name;
            }
        }
    }
    return NULL;
}

void schema_upgrade(Store *store) {
    if (!has_format_2_tables(store)) {
        const char *taken = taken_name(store);
        if (taken) {
            db_fail(store,
                    "has a table or a view of your own called %s, and this run needs that "
                    "name; rename yours, or name another file with -o",
                    taken);
        }
        db_run(store, ADD_KIND);
        db_run(store, SCHEMA[FORMAT_2_TABLES].text);
        for (int i = 0; i < FORMAT_1_VIEW_COUNT; i++) {
            Text sql;
            text_set(&sql, "DROP VIEW IF EXISTS %s", VIEW_NAMES[i]);
            db_run(store, sql.chars);
        }
        db_run(store, SCHEMA[VIEWS].text);
    }
    db_run(store, "PRAGMA user_version = 2");
    store->format = 2;
}

void store_upgrade_if_possible(Store *store) {
    if (store->format == 1 && (has_format_2_tables(store) || !taken_name(store))) {
        schema_upgrade(store);
    }
}

/* Runs a script of CREATE statements, each at the start of a line, as CREATE TEMP. */
static void create_temporarily(Store *store, const char *script) {
    static const char CREATE[] = "\nCREATE ";
    char *sql = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&sql, &size));
    for (const char *next = strstr(script, CREATE); next; next = strstr(script, CREATE)) {
        fprintf(out, "%.*s%sTEMP ", (int)(next - script), script, CREATE);
        script = next + strlen(CREATE);
    }
    fputs(script, out);
    fclose(out);
    db_run(store, allocated(sql));
    free(sql);
}

/* SQLite looks a name up among the temporary tables and views first. */
void schema_prepare_to_query(Store *store) {
    if (store->has_temporary_views || store->writes || has_format_2_tables(store)) {
        return;
    }
    db_run(store, "PRAGMA query_only = OFF");
    create_temporarily(store, SCHEMA[FORMAT_2_TABLES].text);
    create_temporarily(store, SCHEMA[VIEWS].text);
    for (const char *const *name = VIEW_NAMES + FORMAT_1_VIEW_COUNT; *name; name++) {
        if (file_has(store, *name)) { /* The user's own, which must not be hidden. */
            Text sql;
            text_set(&sql, "DROP VIEW temp.%s", *name);
            db_run(store, sql.chars);
        }
    }
    store->has_temporary_views = db_run(store, "PRAGMA query_only = ON");
}

void schema_clear_run(Store *store, int run) {
    bool has_all = has_format_2_tables(store);
    for (int i = 0; RUN_TABLES[i] && (has_all || i < FORMAT_1_RUN_TABLE_COUNT); i++) {
        Text sql;
        text_set(&sql, "DELETE FROM %s WHERE run = %d", RUN_TABLES[i], run);
        db_run(store, sql.chars);
    }
}
