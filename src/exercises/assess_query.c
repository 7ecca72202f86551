#include "exercises/assess_query.h"

#include <stdlib.h>

#include "exercises/exercise_games.h"
#include "os/file.h"
#include "os/scratch.h"
#include "solvers/solver.h"
#include "store/query_result.h"

/* Plays a game into the assessment, and opens a database of it in the scratch folder. */
static Store *open_game(Assessment *assessment, const Exercise *exercise, int index,
                        const Scratch *scratch, Text *error) {
    assessment->game = query_game(index, exercise->without);
    for (int i = 0; exercise->runs[i]; i++) {
        const Solver *solver = solver_find(exercise->runs[i]);
        assessment->run_count++;
        if (!solver_record(solver, &assessment->game, DEFAULT_MAX_EVENTS, &assessment->runs[i],
                           error)) {
            return NULL;
        }
    }
    Path database = scratch_path(scratch, "game.db");
    if (!assessment_store(assessment, database.chars, error)) {
        return NULL;
    }
    return store_open(database.chars, error);
}

static char *wanted_result(const Exercise *exercise, int index, Store *store, Text *error) {
    if (exercise->solution) {
        return query_result_text(store, "the exercise's solution", exercise->solution, error);
    }
    if (exercise->case_count != QUERY_GAME_COUNT || exercise->cases[index].wanted == NULL) {
        text_set(error,
                 "%s cannot be checked: the course has neither solutions/%s nor the results "
                 "that 'bingo learn --export' makes of it",
                 exercise->name, exercise->name);
        return NULL;
    }
    return string_copy(exercise->cases[index].wanted);
}

static void compare_query(Assessment *assessment, const Exercise *exercise, Store *store,
                          const char *path, const char *sql) {
    Text problem;
    assessment->given = query_result_text(store, path, sql, &problem);
    if (assessment->given == NULL) {
        assessment->was_rejected = true;
        assessment->summary = problem;
    } else if (!query_results_match(assessment->wanted, assessment->given, exercise->any_order,
                                    &problem)) {
        assessment->has_failure = true;
        assessment->summary = problem;
    }
}

static bool try_games(Assessment *assessment, const Exercise *exercise, const char *path,
                      const char *sql, const Scratch *scratch, Text *error) {
    for (int i = 0; i < QUERY_GAME_COUNT && assessment->summary.length == 0; i++) {
        assessment->games++;
        Store *store = open_game(assessment, exercise, i, scratch, error);
        if (store == NULL) {
            return false;
        }
        assessment->wanted = wanted_result(exercise, i, store, error);
        if (assessment->wanted == NULL) {
            store_close(store);
            return false;
        }
        compare_query(assessment, exercise, store, path, sql);
        store_close(store);
        if (!assessment->has_failure) {
            assessment_forget_case(assessment);
        }
    }
    return true;
}

bool assess_query(Assessment *assessment, const Exercise *exercise, const char *path, Text *error) {
    char *sql = file_read(path, error);
    Scratch scratch;
    bool checked = false;
    if (sql && scratch_make(&scratch, error)) {
        checked = try_games(assessment, exercise, path, sql, &scratch, error);
        scratch_remove(&scratch);
    }
    free(sql);
    return checked;
}

char *query_wanted_result(const Exercise *exercise, int index, Text *error) {
    Scratch scratch;
    if (!scratch_make(&scratch, error)) {
        return NULL;
    }
    Assessment played = {0};
    Store *store = open_game(&played, exercise, index, &scratch, error);
    char *wanted = NULL;
    if (store) {
        wanted = wanted_result(exercise, index, store, error);
    }
    store_close(store);
    assessment_free(&played);
    scratch_remove(&scratch);
    return wanted;
}
