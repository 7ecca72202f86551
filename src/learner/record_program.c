#include "learner/record_program.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/allocate.h"
#include "base/unicode.h"
#include "learner/recorder/logged_run.h"
#include "workdir/workdir.h"

/* Starts the recording, with the declarations of the program in its Memory. */
static bool start_recording(const CProgram *program, Recording *recording, DebugInfo *info,
                            Text *error) {
    Memory *memory = memory_new();
    if (!debug_info_read(program->recorded.chars, &program->files, program->folder.chars, memory,
                         info, error)) {
        memory_free(memory);
        return false;
    }
    const SourceFile *first = &memory->files[0];
    recording_init(recording, &(Author){file_name(first->name), first->name, first->text, false});
    recording->memory = memory;
    memory->is_program = true;
    if (program->messages) {
        memory_add_remark(memory, (Remark){.kind = REMARK_WARNING, .text = program->messages});
    }
    return true;
}

static bool open_workdir(const CProgram *program, const RecordPlan *plan, Workdir *workdir) {
    WordList command = {0};
    word_list_add(&command, program->recorded.chars);
    for (const char *const *argument = plan->arguments; argument && *argument; argument++) {
        word_list_add(&command, *argument);
    }
    WorkdirPlan files = {.command = (const char *const *)command.items,
                         .inputs = plan->inputs,
                         .source = program->path,
                         .only = plan->is_alone ? program->path : NULL};
    bool is_open = workdir_open(workdir, &files);
    word_list_free(&command);
    return is_open;
}

static bool run_in_copy(const CProgram *program, const RecordPlan *plan,
                        const LogSettings *settings, RecordedRun *run, Text *error) {
    Workdir *workdir = allocate(1, sizeof *workdir);
    if (!open_workdir(program, plan, workdir)) {
        *error = workdir->error;
        free(workdir);
        return false;
    }
    Launch launch;
    bool has_run = workdir_prepare(workdir, plan->game, &launch);
    if (has_run) {
        launch.inherits_input = !plan->game;
        launch.seconds = plan->seconds > 0 ? plan->seconds : DEFAULT_PROGRAM_SECONDS;
        if (launch.inherits_input && plan->seconds <= 0 && isatty(STDIN_FILENO)) {
            launch.seconds = DBL_MAX; /* Somebody may be typing. */
        }
        has_run = logged_run(&program->scratch, workdir, launch, settings, error);
        if (plan->game && workdir->other_input && !workdir->was_read) {
            run->other_input = string_copy(workdir->other_input);
        }
    } else {
        *error = workdir->error;
    }
    workdir_close(workdir);
    free(workdir);
    return has_run;
}

static char *copy_standard_output(const Memory *memory) {
    char *text = allocate((size_t)memory->printed_length + 1, 1);
    size_t length = 0;
    for (int i = 0; i < memory->output_count; i++) {
        const MemoryOutput *output = &memory->outputs[i];
        if (!output->is_error) {
            memcpy(text + length, memory->printed + output->start, (size_t)output->length);
            length += (size_t)output->length;
        }
    }
    bytes_to_string(text, length);
    return text;
}

static uint64_t usual_stack_bytes(void) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        return stack.rlim_cur;
    }
    return 0;
}

bool record_program(const CProgram *program, const RecordPlan *plan, RecordedRun *run,
                    Text *error) {
    *run = (RecordedRun){0};
    if (plan->keeps_activity) {
        run->activity = activity_log_new(scratch_path(&program->scratch, "activity").chars, error);
        if (!run->activity) {
            return false;
        }
    }
    DebugInfo info;
    bool is_recorded = start_recording(program, &run->recording, &info, error);
    if (is_recorded) {
        run->recording.memory->has_game = plan->game != NULL;
        LogSettings settings = {.info = &info,
                                .recording = &run->recording,
                                .activity = run->activity,
                                .max_steps = plan->max_steps,
                                .stack_bytes = usual_stack_bytes(),
                                .echoes = plan->echoes};
        if (settings.max_steps == 0) {
            settings.max_steps = DEFAULT_PROGRAM_STEPS;
            settings.halts_repeats = true;
        }
        is_recorded = run_in_copy(program, plan, &settings, run, error);
    }
    debug_info_free(&info);
    if (is_recorded) {
        run->out = copy_standard_output(run->recording.memory);
    }
    return is_recorded;
}

void recorded_run_free(RecordedRun *run) {
    recording_free(&run->recording);
    activity_log_free(run->activity);
    free(run->out);
    free(run->other_input);
    *run = (RecordedRun){0};
}
