#include "exercises/exercise.h"

#include <stdlib.h>

#include "os/path.h"

bool exercise_is_sql(const Exercise *exercise) {
    return path_has_ending(exercise->name, ".sql");
}

bool exercise_is_program(const Exercise *exercise) {
    return !exercise_is_sql(exercise) && exercise->checks == CHECK_OUTPUT;
}

void exercise_cases_free(ExerciseCase *cases, int count) {
    for (int i = 0; i < count; i++) {
        free(cases[i].name);
        free(cases[i].input);
        free(cases[i].wanted);
    }
    free(cases);
}

void exercise_free(Exercise *exercise) {
    free(exercise->name);
    free(exercise->stem);
    free(exercise->starter);
    free(exercise->solution);
    free(exercise->probe);
    free(exercise->brief);
    exercise_cases_free(exercise->cases, exercise->case_count);
    *exercise = (Exercise){0};
}
