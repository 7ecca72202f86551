#include "check/judge/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "check/output/crash_report.h"
#include "learner/sanitized_run.h"
#include "learner/sanitizer_log.h"

/* The numbers in a flood are read only from its start. */
enum { FLOOD_BYTES_READ = 1 << 16 };

enum { SLOWNESS_OF_NO_MEMORY = 8 };

static const char TYPED_FILE[] = "bingo-typed.txt";

/* The shorter deadline: a share of the usual one, and room for the slowest run so far. */
static double hurried_seconds(const CheckedProgram *program) {
    double least = 0.5;
    if (program->slowest > 0) {
        least = 0.2;
    }
    double seconds = program->seconds / 20;
    if (seconds < least) {
        seconds = least;
    }
    seconds += 5 * program->slowest;
    if (seconds < program->seconds) {
        return seconds;
    }
    return program->seconds;
}

/* Returns false if the sanitizer of a sanitized build could not start. */
static bool launch(CheckedProgram *program, const char *text, TrialOptions options,
                   Process *process) {
    Workdir *workdir = &program->workdir;
    Launch launch;
    workdir_prepare(workdir, text, &launch);
    launch.seconds = program->seconds;
    if (options.is_hurried) {
        launch.seconds = hurried_seconds(program);
    }
    launch.max_memory = program->max_memory;
    launch.on_terminal = program->on_terminal;
    Path typed = scratch_path(&workdir->copy.scratch, TYPED_FILE);
    if (options.typed && scratch_write(&workdir->copy.scratch, TYPED_FILE, options.typed,
                                       strlen(options.typed), &workdir->error)) {
        launch.input = typed.chars;
    }
    if (options.sanitized) {
        launch.argv = options.sanitized;
        return sanitized_run(workdir, launch, process);
    }
    workdir_launch(workdir, &launch, process);
    return true;
}

/* On a pipe, C and most other languages hold their output back, and lose it if they die. So after
 * its first death the program gets a terminal, and that run is repeated to see what it printed. */
static void repeat_on_terminal(CheckedProgram *program, Trial *trial, TrialOptions options) {
    program->on_terminal = true;
    if (trial->process.end == PROCESS_TIMED_OUT) {
        options.is_hurried = true;
    }
    Process again;
    bool has_started = launch(program, trial->text, options, &again);
    if (has_started && again.end == trial->process.end &&
        again.out.length >= trial->process.out.length) {
        process_free(&trial->process);
        trial->process = again;
    } else {
        process_free(&again);
    }
}

static void read_output(Trial *trial) {
    const Process *process = &trial->process;
    size_t limit = SIZE_MAX;
    if (trial_was_stopped(trial)) {
        limit = FLOOD_BYTES_READ;
    }
    trial->numbers.ignores_groups =
        !trial->right.is_large[PART_FIRST] && !trial->right.is_large[PART_LAST];
    output_numbers_add(&trial->numbers, process->out.chars, limit, false);
    trial->crashed = process_crashed(process);
    if (trial->crashed) {
        /* The report of a crash is full of numbers, and none of them is an answer. */
        trial->signature = crash_signature(process);
    } else {
        output_numbers_add(&trial->numbers, process->err.chars, limit, true);
    }
}

Trial trial_run(CheckedProgram *program, const Game *game, TrialOptions options) {
    Trial trial = {.game = test_game_copy(game), .right = right_answers(game)};
    if (options.text) {
        trial.text = string_copy(options.text);
    } else {
        trial.text = test_game_text(game, program->spelling);
    }
    if (!launch(program, trial.text, options, &trial.process)) {
        trial.never_started = true;
        return trial;
    }
    ProcessEnd end = trial.process.end;
    bool died = end == PROCESS_CRASHED || end == PROCESS_TIMED_OUT ||
                (trial.process.code != 0 && sanitizer_report_start(&trial.process));
    trial.used_up_memory = program->max_memory > 0 && trial.process.code != 0 &&
                           trial.process.peak_memory > program->max_memory / 3;
    if (died && !program->on_terminal && !trial.used_up_memory) {
        repeat_on_terminal(program, &trial, options);
    }
    if (program->workdir.broken) {
        return trial;
    }
    if (!trial_was_stopped(&trial) && trial.process.seconds > program->slowest) {
        program->slowest = trial.process.seconds;
    }
    read_output(&trial);
    return trial;
}

Trial trial_run_spelt(CheckedProgram *program, const Game *game, Spelling spelling) {
    char *text = test_game_text(game, spelling);
    Trial trial = trial_run(program, game, (TrialOptions){.text = text, .is_hurried = true});
    free(text);
    return trial;
}

static Captured copy_captured(Captured captured) {
    if (captured.chars) {
        captured.chars = string_copy(captured.chars);
    }
    return captured;
}

Trial trial_copy(const Trial *trial) {
    Trial copy = *trial;
    copy.game = test_game_copy(&trial->game);
    copy.text = string_copy(trial->text);
    copy.process.out = copy_captured(trial->process.out);
    copy.process.err = copy_captured(trial->process.err);
    if (trial->numbers.table) {
        size_t slots = (size_t)trial->numbers.capacity;
        copy.numbers.table = allocate(slots, sizeof(Series));
        memcpy(copy.numbers.table, trial->numbers.table, slots * sizeof(Series));
    }
    return copy;
}

void trial_drop_output(Trial *trial) {
    Process ending = {.end = trial->process.end, .code = trial->process.code};
    process_free(&trial->process);
    trial->process = ending;
}

void trial_free(Trial *trial) {
    game_free(&trial->game);
    free(trial->text);
    process_free(&trial->process);
    output_numbers_free(&trial->numbers);
    *trial = (Trial){0};
}

bool trial_was_stopped(const Trial *trial) {
    return trial->process.end == PROCESS_TIMED_OUT || trial->process.end == PROCESS_FLOODED ||
           trial->used_up_memory;
}

int trial_slowness(const Trial *trial) {
    if (trial->used_up_memory) {
        return SLOWNESS_OF_NO_MEMORY;
    }
    if (trial_was_stopped(trial)) {
        return 1;
    }
    return 0;
}

long long trial_answer(const Trial *trial, OutputPlace place) {
    const PrintedNumber *number = output_numbers_at(&trial->numbers, place);
    if (number) {
        return number->value;
    }
    return NO_ANSWER;
}

bool trial_shows_right_answer(const Trial *trial, Part part) {
    return output_numbers_hold(&trial->numbers, trial->right.winner[part].score);
}

int trial_right_answer_count(const Trial *trial) {
    return trial_shows_right_answer(trial, PART_FIRST) + trial_shows_right_answer(trial, PART_LAST);
}

static bool is_right(const Trial *trial, Part part, OutputPlace place) {
    /* In a game that is not fair an answer may be small, and so not among the large numbers. */
    bool both_large = trial->right.is_large[PART_FIRST] && trial->right.is_large[PART_LAST];
    if (place.position != 0 && place.key.kind == AMONG_LARGE && !both_large) {
        return trial_shows_right_answer(trial, part);
    }
    return trial_answer(trial, place) == trial->right.winner[part].score;
}

Symptom trial_symptom(const Trial *trial, Part part, const AnswerPlace *places) {
    bool right = is_right(trial, part, places[part].place);
    if (trial_was_stopped(trial) && (!right || places[part].ends_run)) {
        if (trial->used_up_memory) {
            return SYMPTOM_NO_MEMORY;
        }
        if (trial->process.end == PROCESS_TIMED_OUT) {
            return SYMPTOM_HUNG;
        }
        return SYMPTOM_FLOODED;
    }
    if (right) {
        return SYMPTOM_NONE;
    }
    long long answer = trial_answer(trial, places[part].place);
    if (answer == NO_ANSWER && trial->crashed) {
        return SYMPTOM_CRASHED;
    }
    if (answer_is_blank(answer)) {
        return SYMPTOM_BLANK;
    }
    return SYMPTOM_WRONG;
}

void report_progress(const CheckedProgram *program, const char *task, int done, int total) {
    if (program->listener.report) {
        program->listener.report(program->listener.context, task, done, total);
    }
}
