#include "cli/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/load.h"
#include "game/format.h"
#include "learner/recorder/log_settings.h"
#include "learner/solver/compiled_solver.h"
#include "os/file.h"
#include "recognise/recognise.h"
#include "ui/print/output.h"

enum { MOST_SECONDS = 86400, RUNAWAY_PRINTED_BYTES = 2000 };

static bool read_limits(const Arguments *args, SolverLimits *limits) {
    long long seconds = 0;
    if (!option_number(args, "--timeout", 1, MOST_SECONDS, &seconds)) {
        return false;
    }
    if (seconds > 0) {
        limits->seconds = (double)seconds;
    }
    if (!option(args, "--max-events")) {
        return true;
    }
    limits->turn_events = INT_MAX;
    return load_max_events(args, &limits->events);
}

/* Passes on text of any length, such as remark() would cut off. */
static void relay(char *text, size_t most) {
    if (!text || !*text) {
        return;
    }
    bool is_cut = strlen(text) >= most;
    if (is_cut) {
        text[most] = '\0';
    }
    string_make_harmless(text, "\t\n");
    fputs(text, stderr);
    if (text[strlen(text) - 1] != '\n') {
        fputc('\n', stderr);
    }
    if (is_cut) {
        remark("(The rest of its output is left out.)");
    }
}

static void relay_printed(const CompiledSolver *solver, Halt halt) {
    char *printed = compiled_solver_printed(solver, 0);
    if (halt == HALT_TIME || halt == HALT_EVENTS) {
        relay(printed, RUNAWAY_PRINTED_BYTES);
    } else {
        relay(printed, MAX_PRINTED_BYTES);
    }
    free(printed);
}

static void remark_on_runaway(const char *path, Halt halt) {
    remark("%s seems to loop for ever. If it only needs longer, raise %s.", path,
           halt == HALT_TIME ? "--timeout" : "--max-events");
}

bool source_record_solver(const Arguments *args, const char *path, const Game *game,
                          Recording *recording) {
    *recording = (Recording){0};
    SolverJob job = {*game, solver_limits_for(game)};
    if (!read_limits(args, &job.limits)) {
        return false;
    }
    Text error;
    CompiledSolver solver;
    bool built = compiled_solver_build(&solver, path, &error) == BUILD_DONE;
    relay(solver.messages, SIZE_MAX);
    bool recorded = built && compiled_solver_play(&solver, &job, 1, &error) &&
                    compiled_solver_recording(&solver, 0, game, recording, &error);
    Halt halt = recording_halt(recording);
    if (recorded) {
        relay_printed(&solver, halt);
        compiled_solver_add_variables(&solver, 0, recording);
    }
    compiled_solver_free(&solver);
    if (!recorded) {
        complain("%s", error.chars);
    } else if (halt == HALT_REFUSED) {
        complain("%s %s: %s", path, halt_reason(halt), recording->note ? recording->note : "");
    } else if (halt == HALT_TIME || halt == HALT_EVENTS) {
        remark_on_runaway(path, halt);
    }
    return recorded && halt != HALT_REFUSED;
}

/* A program gets the very bytes of a plain game file, since how that ends may be what trips it.
 * Any other form of a game is spelled in the usual way. */
static char *game_text(const Arguments *args, const Game *game) {
    const char *path = args->operands[0];
    Text ignored;
    char *text = NULL;
    if (!option(args, "--draws") && strcmp(path, "-") != 0) {
        text = file_read(path, &ignored);
    }
    if (text && text[strspn(text, "0123456789, \r\n")] == '\0') {
        return text;
    }
    free(text);
    return format_game(game);
}

static bool read_plan(const Arguments *args, WordList *inputs, RecordPlan *plan) {
    for (int i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, "--input") == 0) {
            word_list_add(inputs, args->options[i].value);
        }
    }
    plan->inputs = (const char *const *)inputs->items;
    if (args->dashes_at >= 0) {
        plan->arguments = (const char *const *)args->operands + args->dashes_at;
    }
    long long seconds = 0;
    if (!option_number(args, "--timeout", 1, MOST_SECONDS, &seconds)) {
        return false;
    }
    plan->seconds = (double)seconds;
    return !option(args, "--max-events") || load_max_events(args, &plan->max_steps);
}

static bool build_and_record(const char *path, const RecordPlan *plan, const Game *game,
                             RecordedRun *run) {
    Text error;
    CProgram program;
    bool is_built = c_program_open(&program, path, &error) == BUILD_DONE &&
                    c_program_build_recorded(&program, &error) == BUILD_DONE;
    relay(program.messages, SIZE_MAX);
    bool is_recorded = is_built && record_and_recognise(&program, plan, game, NULL, run, &error);
    c_program_close(&program);
    if (!is_recorded) {
        complain("%s", error.chars);
    }
    return is_recorded;
}

static void remark_on_run(const char *path, const RecordedRun *run) {
    const Memory *memory = run->recording.memory;
    int length = memory->printed_length;
    if (length > MAX_ECHOED_BYTES) {
        remark("\n(The rest of its output is left out here, and is in the recording.)");
    } else if (length > 0 && memory->printed[length - 1] != '\n') {
        fputc('\n', stderr);
    }
    Halt halt = recording_halt(&run->recording);
    if (halt == HALT_EVENTS) {
        remark_on_runaway(path, halt);
    } else if (halt == HALT_TIME) {
        remark("%s seems to be waiting for something. If it only needs longer, raise --timeout.",
               path);
    }
    if (run->other_input) {
        Text word = {0};
        add_shell_word(&word, run->other_input);
        remark("%s read %s, and not the game. To give it the game there, add --input %s", path,
               run->other_input, word.chars);
    }
}

bool source_record_program(const Arguments *args, const char *path, const Game *game,
                           Recording *recording) {
    char *text = NULL;
    if (game) {
        text = game_text(args, game);
    }
    RecordPlan plan = {.game = text, .echoes = true};
    WordList inputs = {0};
    RecordedRun run = {0};
    bool is_recorded = read_plan(args, &inputs, &plan) && build_and_record(path, &plan, game, &run);
    if (is_recorded) {
        remark_on_run(path, &run);
    }
    *recording = run.recording;
    run.recording = (Recording){0};
    recorded_run_free(&run);
    word_list_free(&inputs);
    free(text);
    return is_recorded;
}
