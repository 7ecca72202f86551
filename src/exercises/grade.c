#include "exercises/grade.h"

#include <stdlib.h>

#include "store/store.h"

bool grade_file(Grade *grade, const Exercise *exercise, const char *path, Text *error) {
    *grade = (Grade){0};
    return (exercise_is_sql(exercise) ? grade_query : grade_solver)(grade, exercise, path, error);
}

static bool store_run(Store *store, const Recording *run, Text *error) {
    if (store_begin_run(store, &run->author, error) == 0) {
        return false;
    }
    for (int i = 0; i < run->count && store_add_event(store, &run->events[i]); i++) {
    }
    return store_end_run(store, run->note ? run->note : "", error);
}

bool grade_store(const Grade *grade, const char *path, Text *error) {
    Store *store = store_open_to_write(path, &grade->game, true, error);
    bool stored = store != NULL;
    for (int i = 0; stored && i < grade->run_count; i++) {
        stored = store_run(store, &grade->runs[i], error);
    }
    stored = stored && store_commit(store, error);
    store_close(store);
    return stored;
}

void grade_forget_game(Grade *grade) {
    while (grade->run_count > 0) {
        recording_free(&grade->runs[--grade->run_count]);
    }
    game_free(&grade->game);
}

void grade_free(Grade *grade) {
    grade_forget_game(grade);
    free(grade->messages);
    free(grade->printed);
    *grade = (Grade){0};
}
