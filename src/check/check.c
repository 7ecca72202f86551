#include "check/check.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"

/* The arguments to try on a C program that was given none, and reads no game without them. */
static const char *const GAME_AS_ARGUMENT[] = {"{}", NULL};

/* `first` and then `words`, as a list for the caller to free. */
static const char **prepend_word(const char *first, const char *const *words) {
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    const char **list = allocate(count + 2, sizeof *list);
    list[0] = first;
    for (size_t i = 0; i < count; i++) {
        list[i + 1] = words[i];
    }
    return list;
}

/* A program that is built with a sanitizer cannot start under a limit on its memory. */
static size_t memory_limit(const CheckPlan *plan) {
    const char *flags = getenv("CFLAGS");
    if (plan->source && flags && strstr(flags, "-fsanitize")) {
        return 0;
    }
    return plan->max_memory;
}

/* Runs the games. `source` is the built program that `command` starts, or NULL. */
static void check_command(const CheckPlan *plan, const char *const *command, CProgram *source,
                          CheckOutcome *outcome) {
    CheckedProgram *program = allocate(1, sizeof *program);
    program->seconds = plan->seconds;
    program->max_memory = memory_limit(plan);
    program->listener = plan->listener;
    Workdir *workdir = &program->workdir;
    WorkdirPlan workdir_plan = {command, plan->inputs, plan->source, plan->only};
    outcome->end = CHECK_BROKEN;
    if (workdir_open(workdir, &workdir_plan)) {
        bool checked = check_output(program, &plan->request, &outcome->result);
        if (checked && source && outcome->result.verdict != CHECK_UNREAD) {
            RecordPlan how = {
                .inputs = plan->inputs, .arguments = command + 1, .is_alone = plan->only != NULL};
            RunCheck run = {source, program, &plan->request, how};
            if (check_run(&run, &outcome->result, &outcome->recording, &outcome->not_recorded)) {
                text_clear(&outcome->not_recorded);
            }
        }
        outcome->end = CHECK_DONE;
        if (workdir->broken) {
            outcome->end = CHECK_BROKEN;
        }
        outcome->spelling = program->spelling;
        outcome->copy = workdir->copy.scratch.path;
        if (workdir->other_input) {
            text_set(&outcome->other_input, "%s", workdir->other_input);
        }
        workdir_close(workdir);
    }
    outcome->error = workdir->error;
    free(program);
}

static void check_built(const CheckPlan *plan, CProgram *source, const char *const *arguments,
                        CheckOutcome *outcome) {
    Path executable = source->plain;
    const char **command = prepend_word(executable.chars, arguments);
    check_command(plan, command, source, outcome);
    free(command);
}

/* A program that misses its argument may say so in words that read like a prompt. */
static bool may_miss_argument(const CheckOutcome *outcome) {
    UnreadReason reason = outcome->result.unread;
    return outcome->end == CHECK_DONE &&
           (reason == UNREAD_IGNORES_ALL || reason == UNREAD_NEEDS_REPLY);
}

static void check_source(const CheckPlan *plan, CheckOutcome *outcome) {
    CProgram source;
    if (c_program_open(&source, plan->source, &outcome->error) != BUILD_DONE) {
        outcome->end =
            CHECK_BROKEN; /* A folder of two programs, say. No compiler has refused it. */
        c_program_close(&source);
        return;
    }
    if (plan->listener.report) {
        plan->listener.report(plan->listener.context, "Compiling", 0, 0);
    }
    Build build = c_program_build_plain(&source, false, &outcome->error);
    /* Only the first build's messages are kept. The later builds repeat them. */
    char *messages = NULL;
    if (source.messages && *source.messages) {
        messages = string_copy(source.messages);
    }
    if (build == BUILD_DONE) {
        check_built(plan, &source, plan->words, outcome);
    } else if (build == BUILD_REJECTED) {
        outcome->end = CHECK_NO_BUILD;
    } else {
        outcome->end = CHECK_BROKEN;
    }
    if (may_miss_argument(outcome) && !plan->words[0]) {
        CheckOutcome second = {0};
        check_built(plan, &source, GAME_AS_ARGUMENT, &second);
        if (may_miss_argument(&second)) {
            check_outcome_free(&second);
        } else {
            check_outcome_free(outcome);
            *outcome = second;
        }
    }
    outcome->compiler_messages = messages;
    c_program_close(&source);
}

void check_program(const CheckPlan *plan, CheckOutcome *outcome) {
    *outcome = (CheckOutcome){0};
    if (plan->source) {
        check_source(plan, outcome);
    } else {
        check_command(plan, plan->words, NULL, outcome);
    }
}

Fault check_fault(const CheckOutcome *outcome) {
    return findings_first(&outcome->recording.findings);
}

void check_outcome_free(CheckOutcome *outcome) {
    check_result_free(&outcome->result);
    recording_free(&outcome->recording);
    free(outcome->compiler_messages);
    outcome->compiler_messages = NULL;
}
