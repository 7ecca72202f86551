/* An SQL exercise passes if it gives the solution's rows, in their order, on several databases.
 * The names of the columns do not count. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exercises/exercise_games.h"
#include "exercises/grade.h"
#include "os/file.h"
#include "os/scratch.h"
#include "solvers/solver.h"
#include "store/query.h"

enum { MOST_WORK = 20000000, MOST_BYTES = 1 << 20, SHOWN_ROWS = 8, COLUMN_WIDTH = 10 };

/* Drill games with four boards or more, and among them ties, losers and equal scores. */
static const int GAMES[] = {24, 25, 30, 52, 76, 79, 80, 89};

/* A query's result. */
typedef struct {
    FILE *stream; /* Takes every value, after its length. */
    char *bytes;
    size_t size;
    Text *table; /* Takes the first rows, to show. */
    int columns;
    int rows;
} Result;

static void show_row(Text *table, const Value *values, int count) {
    for (int k = 0; k < count; k++) {
        text_add(table, " %*.40s", COLUMN_WIDTH,
                 values[k].type == VALUE_NULL ? "NULL" : values[k].text);
    }
    text_add(table, "\n");
}

static bool take_columns(void *context, const Value *names, int count) {
    Result *result = context;
    result->columns = count;
    show_row(result->table, names, count);
    return true;
}

static bool take_row(void *context, const Value *values, int count) {
    Result *result = context;
    for (int k = 0; k < count; k++) {
        fprintf(result->stream, "%d %zu ", values[k].type == VALUE_NULL, values[k].size);
        fwrite(values[k].text, 1, values[k].size, result->stream);
    }
    if (++result->rows <= SHOWN_ROWS) {
        show_row(result->table, values, count);
    } else if (result->rows == SHOWN_ROWS + 1) {
        text_add(result->table, " %*s\n", COLUMN_WIDTH, "...");
    }
    return ftell(result->stream) < MOST_BYTES;
}

static bool ask(Store *store, const char *name, const char *sql, Result *result, Text *error) {
    text_clear(result->table);
    result->stream = open_memstream(&result->bytes, &result->size);
    if (!result->stream) {
        return FAIL(error, "out of memory");
    }
    Query query = {.name = name, .sql = sql, .single = true, .most_work = MOST_WORK};
    bool ran = query_run(store, &query, &(RowSink){take_columns, take_row, result}, error);
    if (!ran && error->length == 0) {
        text_set(error, "%s: the query gives far too many rows", name);
    }
    return (fclose(result->stream) == 0 || FAIL(error, "out of memory")) && ran;
}

static void compare(const Result *wanted, const Result *given, Text *summary) {
    if (given->columns != wanted->columns) {
        text_set(summary, "Your query gives %d column%s, and should give %d.", given->columns,
                 plural(given->columns), wanted->columns);
    } else if (given->rows != wanted->rows) {
        text_set(summary, "Your query gives %d row%s, and should give %d.", given->rows,
                 plural(given->rows), wanted->rows);
    } else if (given->size != wanted->size ||
               memcmp(given->bytes, wanted->bytes, given->size) != 0) {
        text_set(summary, "Your query gives other values than it should, or another order.");
    }
}

static bool ask_both(Grade *grade, const Exercise *exercise, const char *database, const char *path,
                     const char *sql, Text *error) {
    Result wanted = {.table = &grade->wanted_rows};
    Result given = {.table = &grade->given_rows};
    Store *store = store_open(database, error);
    bool asked = store && ask(store, "the exercise's solution", exercise->solution, &wanted, error);
    if (asked && ask(store, path, sql, &given, &grade->summary)) {
        compare(&wanted, &given, &grade->summary);
    } else {
        grade_forget_game(grade); /* It does not run, and no game is to blame for that. */
    }
    store_close(store);
    free(wanted.bytes);
    free(given.bytes);
    return asked;
}

static bool record_game(Grade *grade, const Exercise *exercise, int index, Text *error) {
    grade_forget_game(grade);
    grade->games++;
    bool ok = drill_deal(&grade->game, index, exercise->without) || FAIL(error, "out of memory");
    for (const char *const *name = exercise->runs; ok && *name; name++) {
        ok = solver_record(solver_find(*name), &grade->game, DEFAULT_MAX_EVENTS,
                           &grade->runs[grade->run_count++], error);
    }
    return ok;
}

bool grade_query(Grade *grade, const Exercise *exercise, const char *path, Text *error) {
    char *sql = file_read(path, error);
    Scratch scratch;
    if (!sql || !scratch_make(&scratch, error)) {
        free(sql);
        return false;
    }
    Path database = scratch_path(&scratch, "game.db");
    bool ok = true;
    for (size_t i = 0; ok && grade->summary.length == 0 && i < sizeof GAMES / sizeof *GAMES; i++) {
        ok = record_game(grade, exercise, GAMES[i], error) &&
             grade_store(grade, database.chars, error) &&
             ask_both(grade, exercise, database.chars, path, sql, error);
    }
    grade->passed = ok && grade->summary.length == 0;
    if (grade->passed) {
        grade_forget_game(grade);
    }
    scratch_remove(&scratch);
    free(sql);
    return ok;
}
