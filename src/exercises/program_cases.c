#include "exercises/program_cases.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "exercises/exercise_games.h"
#include "exercises/program_games.h"
#include "game/format.h"
#include "learner/sanitized_run.h"

enum { ENLARGED_GAMES = 3, MOST_OUTPUT_BYTES = 1 << 20 };

bool program_workdir_open(Workdir *workdir, const CProgram *program, Text *error) {
    const char *command[] = {program->plain.chars, NULL};
    WorkdirPlan plan = {.command = command, .source = program->path, .only = program->path};
    if (!workdir_open(workdir, &plan)) {
        *error = workdir->error;
        return false;
    }
    return true;
}

bool program_run_case(Workdir *workdir, const CProgram *program, const char *input,
                      Process *process, Text *error) {
    *process = (Process){0};
    bool has_started = true;
    Launch launch;
    if (workdir_prepare(workdir, input, &launch)) {
        launch.seconds = SECONDS_A_CASE;
        launch.max_output = MOST_OUTPUT_BYTES;
        if (program->is_sanitized) {
            has_started = sanitized_run(workdir, launch, process);
        } else {
            workdir_launch(workdir, &launch, process);
        }
    }
    if (workdir->broken) {
        *error = workdir->error;
        return false;
    }
    if (!has_started) {
        sanitized_start_failure(process, error);
    }
    return has_started;
}

static ExerciseCase game_case(const Exercise *exercise, int index) {
    Text name;
    text_set(&name, "%d", index + 1);
    ExerciseCase made = {.name = string_copy(name.chars), .is_game = true};
    Game game;
    if (index < PROGRAM_GAME_COUNT) {
        game = program_game(index, exercise->without);
        made.remark = program_game_remark(index, exercise->without);
    } else {
        Game small = program_game(index - PROGRAM_GAME_COUNT, exercise->without);
        game = game_enlarge(&small);
        made.remark = "Its numbers are large.";
    }
    made.input = format_game(&game);
    game_free(&game);
    return made;
}

static ExerciseCase copy_case(const ExerciseCase *original) {
    ExerciseCase copy = *original;
    copy.name = string_copy(original->name);
    copy.input = string_copy(original->input);
    if (original->wanted) {
        copy.wanted = string_copy(original->wanted);
    }
    return copy;
}

static bool fill_output(Workdir *workdir, const CProgram *solution, const Exercise *exercise,
                        ExerciseCase *one, Text *error) {
    Process process;
    bool ran = program_run_case(workdir, solution, one->input, &process, error);
    if (ran && process.end != PROCESS_EXITED) {
        ran = FAIL(error, "solutions/%s does not run to its end in case %s", exercise->name,
                   one->name);
    }
    if (ran) {
        one->wanted = string_copy(process.out.chars);
    }
    process_free(&process);
    return ran;
}

static bool run_solution(const CProgram *solution, const Exercise *exercise, ExerciseCase *cases,
                         int count, Text *error) {
    Workdir workdir;
    if (!program_workdir_open(&workdir, solution, error)) {
        return false;
    }
    bool ran = true;
    for (int i = 0; ran && i < count; i++) {
        if (cases[i].wanted == NULL) {
            ran = fill_output(&workdir, solution, exercise, &cases[i], error);
        }
    }
    workdir_close(&workdir);
    return ran;
}

static bool build_and_run_solution(const char *path, const Exercise *exercise, ExerciseCase *cases,
                                   int count, Text *error) {
    CProgram solution;
    Build build = c_program_open(&solution, path, error);
    if (build == BUILD_DONE) {
        build = c_program_build_plain(&solution, false, error);
    }
    if (build == BUILD_REJECTED) {
        text_set(error, "solutions/%s does not compile\n%s", exercise->name,
                 solution.messages ? solution.messages : "");
    }
    bool ran = false;
    if (build == BUILD_DONE) {
        ran = run_solution(&solution, exercise, cases, count, error);
    }
    c_program_close(&solution);
    return ran;
}

static bool ask_solution(const Exercise *exercise, ExerciseCase *cases, int count, Text *error) {
    if (exercise->solution == NULL) {
        return FAIL(error,
                    "%s cannot be checked: the course has neither solutions/%s nor a .out file "
                    "for every case in cases/%s",
                    exercise->name, exercise->name, exercise->stem);
    }
    Scratch scratch;
    if (!scratch_make(&scratch, error)) {
        return false;
    }
    Path path = scratch_path(&scratch, "solution.c");
    size_t size = strlen(exercise->solution);
    bool answered = scratch_write(&scratch, "solution.c", exercise->solution, size, error);
    if (answered) {
        answered = build_and_run_solution(path.chars, exercise, cases, count, error);
    }
    scratch_remove(&scratch);
    return answered;
}

bool program_cases_make(const Exercise *exercise, ExerciseCase **cases, int *count, Text *error) {
    *count = exercise->case_count;
    if (*count == 0) {
        *count = PROGRAM_GAME_COUNT;
        if (exercise->has_large_numbers) {
            *count += ENLARGED_GAMES;
        }
    }
    *cases = allocate((size_t)*count, sizeof(ExerciseCase));
    bool lacks_output = false;
    for (int i = 0; i < *count; i++) {
        if (exercise->case_count > 0) {
            (*cases)[i] = copy_case(&exercise->cases[i]);
        } else {
            (*cases)[i] = game_case(exercise, i);
        }
        if ((*cases)[i].wanted == NULL) {
            lacks_output = true;
        }
    }
    if (lacks_output) {
        return ask_solution(exercise, *cases, *count, error);
    }
    return true;
}
