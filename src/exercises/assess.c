#include "exercises/assess.h"

#include "exercises/assess_program.h"
#include "exercises/assess_query.h"
#include "exercises/assess_solver.h"

bool assess_file(Assessment *assessment, const Exercise *exercise, const char *path, Text *error) {
    *assessment = (Assessment){0};
    bool checked;
    if (exercise_is_sql(exercise)) {
        checked = assess_query(assessment, exercise, path, error);
    } else if (exercise_is_program(exercise)) {
        checked = assess_program(assessment, exercise, path, error);
    } else {
        checked = assess_solver(assessment, exercise, path, error);
    }
    assessment->passed = checked && assessment->summary.length == 0;
    return checked;
}
