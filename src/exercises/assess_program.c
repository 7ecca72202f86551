#include "exercises/assess_program.h"

#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "check/games/test_game.h"
#include "exercises/output_lines.h"
#include "exercises/program_cases.h"
#include "learner/sanitizer_log.h"
#include "parse/parser.h"
#include "recognise/recognise.h"

/* A run that had to be stopped is recorded for only so many steps, by the size of its input. */
enum { MOST_STEPS_A_BYTE = 200, MOST_STEPS_BESIDES = 100000 };

/* UBSan's report has the place, the mark, and its own words. Plainer ones are used if known. */
static void describe_undefined(const char *report, Text *summary) {
    const char *mark = strstr(report, UNDEFINED_MARK);
    const char *words = mark + strlen(UNDEFINED_MARK);
    Text theirs;
    text_set(&theirs, "%.*s", (int)strcspn(words, "\n"), words);
    Text cause;
    if (!sanitizer_log_cause(theirs.chars, &cause)) {
        cause = theirs;
    }
    text_set(summary, "Your program was stopped at %.*s: %s.", (int)(mark - report), report,
             cause.chars);
}

/* Leaves the summary empty if the run passes. */
static void judge_process(const Process *process, const char *report, const char *wanted,
                          Text *summary) {
    Text cause;
    if (process->end == PROCESS_TIMED_OUT) {
        text_set(summary, "Your program was still running after %d seconds.", SECONDS_A_CASE);
    } else if (process->end == PROCESS_FLOODED) {
        text_set(summary, "Your program printed so much that it was stopped.");
    } else if (report && strstr(report, UNDEFINED_MARK)) {
        describe_undefined(report, summary);
    } else if (report && sanitizer_log_cause(report, &cause)) {
        text_set(summary, "Your program was stopped: %s.", cause.chars);
    } else if (report || process->end == PROCESS_CRASHED) {
        text_set(summary, "Your program crashed.");
    } else {
        outputs_match(wanted, process->out.chars, summary);
    }
}

static bool try_case(Assessment *assessment, Workdir *workdir, const CProgram *program,
                     const ExerciseCase *one, Text *error) {
    Process process;
    if (!program_run_case(workdir, program, one->input, &process, error)) {
        process_free(&process);
        return false;
    }
    assessment->games++;
    const char *report = NULL;
    if (process.code != 0) { /* A sanitizer that reports also ends the program. */
        report = sanitizer_report_start(&process);
    }
    judge_process(&process, report, one->wanted, &assessment->summary);
    if (report) {
        sanitizer_report_remove(&process);
    }
    if (assessment->summary.length > 0) {
        assessment->has_failure = true;
        assessment->was_stopped =
            process.end == PROCESS_TIMED_OUT || process.end == PROCESS_FLOODED;
        assessment->remark = one->remark;
        assessment->input = string_copy(one->input);
        assessment->wanted = string_copy(one->wanted);
        assessment->given = string_copy(process.out.chars);
        assessment->errors = string_copy(process.err.chars);
    }
    process_free(&process);
    if (assessment->has_failure && one->is_game) {
        Bytes bytes = {one->input, strlen(one->input)};
        ParseError refusal;
        if (!game_parse(&assessment->game, source_of_bytes(one->name, &bytes), NULL, &refusal)) {
            game_free(&assessment->game); /* It is shown as any other input is. */
        }
    }
    return true;
}

static bool try_cases(Assessment *assessment, const Exercise *exercise, const CProgram *program,
                      Text *error) {
    ExerciseCase *cases;
    int count;
    Workdir workdir;
    bool tried = program_cases_make(exercise, &cases, &count, error);
    if (tried) {
        tried = program_workdir_open(&workdir, program, error);
    }
    if (tried) {
        for (int i = 0; tried && i < count && !assessment->has_failure; i++) {
            tried = try_case(assessment, &workdir, program, &cases[i], error);
        }
        workdir_close(&workdir);
    }
    exercise_cases_free(cases, count);
    return tried;
}

/* For a run in which nothing else was found. The line that printed the first wrong word is shown,
 * and not blamed. If output is only missing, the last line of the run is shown. */
static void add_output_fault(Assessment *assessment, const char *printed) {
    Recording *recording = &assessment->runs[0];
    Findings *findings = &recording->findings;
    Fault fault = {.kind = FAULT_WRONG_ANSWER, .cell = NO_PLACE, .step = recording->count};
    if (outputs_match(assessment->wanted, printed, &fault.story)) {
        text_set(&findings->summary, "The check failed, but this run printed what was wanted.");
        return;
    }
    assessment->wrong_word = wrong_word_find(recording, assessment->wanted, printed);
    bool is_cut_short = recording_halt(recording) == HALT_EVENTS && !assessment->was_stopped;
    if (is_cut_short && assessment->wrong_word.printed_step == 0) {
        text_set(&findings->summary, "The recording ends before the output goes wrong.");
        return;
    }
    text_set(&findings->summary, "What it printed is not what the exercise wants.");
    if (assessment->wrong_word.printed_step > 0) {
        fault.step = assessment->wrong_word.printed_step;
    }
    if (fault.step > 0) {
        fault.shown_step = fault.step;
        fault.line = recording->events[fault.step - 1].line;
        findings_add(findings, &fault);
    }
}

/* Reads the number that follows "Part 1:" or "Part 2:". Returns false if there is none. */
static bool read_answer(const char *output, Part part, long long *number) {
    const char *const labels[] = {[PART_FIRST] = "Part 1:", [PART_LAST] = "Part 2:"};
    const char *label = labels[part];
    const char *found = strstr(output, label);
    if (found == NULL) {
        return false;
    }
    char *end;
    *number = strtoll(found + strlen(label), &end, 10);
    return end != found + strlen(label);
}

/* The referee accuses a program only of what made a wrong answer to the puzzle. An exercise may ask
 * for anything, such as ten turns and no more. So an answer counts as wrong only if the exercise
 * wants the puzzle's own, and the program printed another number in its place. */
static GivenAnswers given_answers(const Assessment *assessment) {
    GivenAnswers answers = {0};
    RightAnswers right = right_answers(&assessment->game);
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        long long score = winner_answer(right.winner[part]);
        long long wanted;
        long long given;
        if (read_answer(assessment->wanted, part, &wanted) && wanted == score &&
            read_answer(assessment->given, part, &given)) {
            answers.parts[part].is_printed = true;
            answers.parts[part].is_wrong = given != wanted;
            answers.parts[part].number = given;
        }
    }
    return answers;
}

static void record_failure(Assessment *assessment, CProgram *program) {
    if (c_program_build_recorded(program, &assessment->no_replay) != BUILD_DONE) {
        return;
    }
    RecordPlan plan = {.game = assessment->input, .is_alone = true, .seconds = SECONDS_A_CASE};
    if (assessment->was_stopped) {
        int steps = MOST_STEPS_BESIDES + MOST_STEPS_A_BYTE * (int)strlen(assessment->input);
        plan.max_steps = min_int(steps, DEFAULT_PROGRAM_STEPS);
    }
    const Game *game = NULL;
    GivenAnswers answers = {0};
    if (assessment->game.board_count > 0) {
        game = &assessment->game;
        answers = given_answers(assessment);
    }
    RecordedRun run;
    if (record_and_recognise(program, &plan, game, &answers, &run, &assessment->no_replay)) {
        text_clear(&assessment->no_replay);
        Recording *recording = &assessment->runs[0];
        *recording = run.recording;
        run.recording = (Recording){0};
        assessment->run_count = 1;
        recording->memory->has_game = game != NULL;
        if (recording->findings.count == 0) {
            assessment->shows_output_only = true;
            add_output_fault(assessment, run.out);
        }
        findings_copy(&assessment->findings, &recording->findings);
        /* A crash loses what printf still held, and the recorder does not. */
        if (strncmp(run.out, assessment->given, strlen(assessment->given)) == 0) {
            free(assessment->given);
            assessment->given = string_copy(run.out);
        }
    }
    recorded_run_free(&run);
}

static void describe_rejection(Assessment *assessment, const char *path, const Text *error) {
    assessment->was_rejected = true;
    if (linker_misses(assessment->messages, "main")) {
        text_set(&assessment->summary, "%s has no main() yet.", path);
        free(assessment->messages); /* The linker's words would only frighten a beginner. */
        assessment->messages = NULL;
    } else {
        text_set(&assessment->summary, "%s does not compile.", path);
        if (assessment->messages == NULL) {
            assessment->messages = string_copy(error->chars);
        }
    }
}

bool assess_program(Assessment *assessment, const Exercise *exercise, const char *path,
                    Text *error) {
    CProgram program;
    Build build = BUILD_FAILED;
    if (c_program_open(&program, path, error) == BUILD_DONE) {
        build = c_program_build_plain(&program, true, error);
    }
    assessment->messages = program.messages;
    program.messages = NULL;
    bool checked = false;
    if (build == BUILD_REJECTED) {
        describe_rejection(assessment, path, error);
        checked = true;
    } else if (build == BUILD_DONE) {
        checked = try_cases(assessment, exercise, &program, error);
    }
    if (checked && assessment->has_failure) {
        record_failure(assessment, &program);
    }
    c_program_close(&program);
    return checked;
}
