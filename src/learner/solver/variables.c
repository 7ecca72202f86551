/* A solver's steps come from its first run, which needs only the learner's own compiler. Its
 * variables come from a second, with the hooks of the recorder, whose reports must match. */
#include <stdlib.h>

#include "learner/recorder/instrument.h"
#include "learner/recorder/logged_run.h"
#include "learner/solver/compiled_solver.h"
#include "learner/source_files.h"

enum {
    MOST_STEPS = 2000000, /* A longer run keeps no variables. */
    LINE_LIMIT = 2000000, /* This sets how many writes are kept. */
    SECONDS = 30,
    SECONDS_OF_A_HANG = 2 /* For a solver that ran out of time, and may be asleep. */
};

static bool build_with_hooks(const CompiledSolver *solver, const WordList *files,
                             const char *executable) {
    const Scratch *scratch = &solver->scratch;
    Instrumenting job = {.scratch = scratch, .files = files, .output = executable};
    word_list_split(&job.flags, "-std=gnu11 -w -I");
    word_list_add(&job.flags, scratch->path.chars);
    word_list_add(&job.flags, "-I");
    word_list_add(&job.flags, scratch_path(scratch, "trace").chars);
    word_list_split(&job.flags, "-include learner/runtime/seen_results.h");
    word_list_add(&job.libraries, scratch_path(scratch, "runtime.o").chars);
    char *messages = NULL;
    Text ignored;
    Build build = instrument(&job, &messages, &ignored);
    free(messages);
    word_list_free(&job.flags);
    word_list_free(&job.libraries);
    return build == BUILD_DONE;
}

static bool play_with_hooks(const CompiledSolver *solver, int index, const WordList *files,
                            const char *executable, Recording *recording) {
    Text text;
    DebugInfo info;
    Path folder = source_folder(files->items[0]);
    bool is_done =
        debug_info_read(executable, files, folder.chars, recording->memory, &info, &text);
    if (is_done) {
        Text number;
        text_set(&number, "%d", index);
        Launch launch = {.argv = (const char *[]){executable, "--observed", number.chars, NULL},
                         .seconds = SECONDS};
        if (recording_halt(recording) == HALT_TIME) {
            launch.seconds = SECONDS_OF_A_HANG;
        }
        LogSettings settings = {
            .info = &info, .recording = recording, .max_steps = LINE_LIMIT, .is_solver = true};
        is_done = logged_run(&solver->scratch, NULL, launch, &settings, &text);
    }
    debug_info_free(&info);
    return is_done;
}

bool compiled_solver_add_variables(const CompiledSolver *solver, int index, Recording *recording) {
    Text ignored;
    if (recording->count == 0 || recording->count > MOST_STEPS ||
        !instrument_is_available(&ignored)) {
        return false;
    }
    WordList files = {0};
    word_list_add(&files, compiler_operand(solver->path).chars);
    Path executable = scratch_path(&solver->scratch, "observed");
    if (build_with_hooks(solver, &files, executable.chars)) {
        recording->memory = memory_new();
        recording->memory->has_game = true;
        if (!play_with_hooks(solver, index, &files, executable.chars, recording)) {
            memory_free(recording->memory);
            recording->memory = NULL;
        }
    }
    word_list_free(&files);
    return recording->memory != NULL;
}
