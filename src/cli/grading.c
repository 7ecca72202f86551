#include "cli/grading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/allocate.h"
#include "base/unicode.h"
#include "check/check_run.h"
#include "check/class/hand_in.h"
#include "check/output/crash_report.h"
#include "cli/check_options.h"
#include "exercises/assess.h"
#include "os/file.h"
#include "ui/print/output.h"
#include "ui/text/assessment_report.h"
#include "ui/text/check/advice.h"
#include "ui/text/check/check_json.h"
#include "ui/text/check/class_report.h"
#include "ui/text/check/quote.h"
#include "ui/web/page.h"

static const char *const NO_WORDS[] = {NULL};

/* One hand-in that is being graded. */
typedef struct {
    const Grading *grading;
    int index;
    Path path; /* Its copy, in the working folder. */
    HandInGrade *grade;
} GradingJob;

static Path output_name(const GradingJob *job, const char *ending) {
    return grade_book_file(job->grading->book, job->index, ending);
}

static Path output_path(const GradingJob *job, const char *ending) {
    return path_join(job->grading->out, output_name(job, ending).chars);
}

static void print_refusal(const GradingJob *job, GradeVerdict verdict, const char *why) {
    job->grade->verdict = verdict;
    text_set(&job->grade->note, "%.*s", (int)strcspn(why, "\n"), why);
    printf("%s: ", verdict == GRADE_NO_BUILD ? "NO BUILD" : "NOT CHECKED");
    print_harmless(why);
    putchar('\n');
}

static void write_page(const GradingJob *job, const Game *game, const Recording *run, int step) {
    Path title = job->path;
    string_make_harmless(title.chars, "");
    ReplayRequest request = {.title = title.chars, .game = game, .run = run, .step = step};
    Text error;
    char *html = page_of_show(&request, &error);
    job->grade->has_page = html && file_replace(output_path(job, PAGE_ENDING).chars, html, &error);
    if (!job->grade->has_page) {
        text_set(&job->grade->note, "no page: %s", error.chars);
    }
    free(html);
}

static void note_fault(HandInGrade *grade, const Fault *fault) {
    if (fault->kind != FAULT_NONE) {
        snprintf(grade->kind, sizeof grade->kind, "%s", fault_kind_name(fault->kind));
        grade->breaks_c = fault_is_undefined_behaviour(fault->kind);
        grade->line = fault->line;
        grade->blamed = fault->blamed;
    }
}

static void note_check(HandInGrade *grade, const CheckOutcome *outcome) {
    const CheckResult *result = &outcome->result;
    if (result->verdict == CHECK_UNREAD) {
        text_set(&grade->note, "it %s", unread_words(result->unread));
        return;
    }
    grade->verdict = GRADE_FAILED;
    if (result->verdict == CHECK_PASSED) {
        grade->verdict = GRADE_PASSED;
    }
    grade->games = result->games;
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        grade->judged[part] = result->parts[part].judged;
        grade->right[part] = result->games - result->parts[part].wrong;
        grade->match[part] = result->parts[part].match;
    }
    if (result->verdict == CHECK_FAILED) {
        Fault fault = check_fault(outcome);
        note_fault(grade, &fault);
        /* "Hang" and "crash" say more than the referee's words for them. */
        bool has_ended = result->failure.symptom < SYMPTOM_CRASHED;
        if (fault.kind == FAULT_NONE || !has_ended) {
            snprintf(grade->kind, sizeof grade->kind, "%s", failure_kind_name(outcome));
        }
    }
    if (outcome->not_recorded.length > 0) {
        text_set(&grade->note, "judged by output alone: %s", outcome->not_recorded.chars);
    }
}

static void report_check(const GradingJob *job, const CheckPlan *plan,
                         const CheckOutcome *outcome) {
    if (outcome->end != CHECK_DONE) {
        GradeVerdict verdict = GRADE_NOT_CHECKED;
        if (outcome->end == CHECK_NO_BUILD) {
            verdict = GRADE_NO_BUILD;
        }
        print_refusal(job, verdict, outcome->error.chars);
        if (outcome->compiler_messages) {
            putchar('\n');
            print_harmless(outcome->compiler_messages);
        }
        return;
    }
    const Process *process = &outcome->result.failure.trial.process;
    if (outcome->result.verdict == CHECK_UNREAD && reports_syntax_error(process)) {
        print_refusal(job, GRADE_NO_BUILD, "it has a syntax error");
        quote_output(process, &outcome->copy);
        return;
    }
    note_check(job->grade, outcome);
    CheckReport report = {
        .plan = plan, .outcome = outcome, .bingo = "bingo", .save_was_asked = true};
    const Trial *failed = &outcome->result.failure.trial;
    Path game = output_name(job, GAME_ENDING);
    Path page = output_name(job, PAGE_ENDING);
    Text error;
    if (job->grade->verdict == GRADE_FAILED &&
        file_replace(output_path(job, GAME_ENDING).chars, failed->text, &error)) {
        report.saved_game = game.chars;
    }
    if (outcome->recording.memory) {
        write_page(job, &failed->game, &outcome->recording, check_fault(outcome).step);
    }
    if (job->grade->has_page) {
        report.page = page.chars;
    }
    print_check_report(&report);
}

/* A student cannot add --input, so a game that the hand-in brings and reads is replaced too. */
static void check_with_own_input(CheckPlan plan, CheckOutcome *outcome) {
    Text own = outcome->other_input;
    InputPaths inputs = {0};
    while (plan.inputs[inputs.count]) {
        inputs.paths[inputs.count] = plan.inputs[inputs.count];
        inputs.count++;
    }
    inputs.paths[inputs.count] = own.chars;
    plan.inputs = inputs.paths;
    check_outcome_free(outcome);
    check_program(&plan, outcome);
}

/* A report leaves `outcome->copy` out of the paths that it quotes. This adds the folder of the
 * hand-ins to that, so that a student sees `day4.py` and not where the teacher keeps it. */
static void hide_teachers_folder(CheckOutcome *outcome) {
    Path here;
    if (realpath(".", here.chars)) {
        Path inside = path_join(outcome->copy.chars, here.chars + 1);
        outcome->copy = path_join(inside.chars, "");
    }
}

static void grade_puzzle(const GradingJob *job) {
    CheckPlan plan = job->grading->plan;
    plan.only = job->path.chars;
    plan.max_memory = USUAL_MAX_MEMORY;
    WordList c_files = {0};
    WordList command = {0};
    Text why;
    hand_in_find_files(job->path.chars, ".c", &c_files);
    if (c_files.count > 0) {
        plan.source = job->path.chars;
        plan.words = NO_WORDS;
    } else if (hand_in_command(job->path.chars, job->grading->templates, &command, &why)) {
        plan.words = (const char *const *)command.items;
    } else {
        print_refusal(job, GRADE_NOT_CHECKED, why.chars);
    }
    if (plan.words) {
        CheckOutcome outcome;
        check_program(&plan, &outcome);
        if (outcome.result.unread == UNREAD_IGNORES_ALL && outcome.other_input.length > 0) {
            check_with_own_input(plan, &outcome);
        }
        hide_teachers_folder(&outcome);
        report_check(job, &plan, &outcome);
        check_outcome_free(&outcome);
    }
    word_list_free(&c_files);
    word_list_free(&command);
}

static void report_assessment(const GradingJob *job, const char *path,
                              const Assessment *assessment) {
    HandInGrade *grade = job->grade;
    const Exercise *exercise = job->grading->exercise;
    grade->games = assessment->games;
    if (assessment->passed) {
        grade->verdict = GRADE_PASSED;
    } else if (assessment->was_rejected) {
        grade->verdict = GRADE_NO_BUILD;
    } else {
        grade->verdict = GRADE_FAILED;
        snprintf(grade->kind, sizeof grade->kind, "wrong");
        grade->line = assessment->probe.line;
        Fault fault = findings_first(&assessment->findings);
        note_fault(grade, &fault);
    }
    if (grade->verdict == GRADE_FAILED && assessment->run_count > 0 && !exercise_is_sql(exercise)) {
        write_page(job, &assessment->game, &assessment->runs[0], assessment_step(assessment));
    }
    print_assessment(
        &(AssessmentReport){.exercise = exercise, .path = path, .assessment = assessment});
    if (grade->has_page) {
        printf("\nWatch it happen: open ");
        print_harmless(output_name(job, PAGE_ENDING).chars);
        puts(" in a browser.");
    }
}

static void grade_exercise(const GradingJob *job) {
    const Exercise *exercise = job->grading->exercise;
    const char *ending = ".c";
    if (exercise_is_sql(exercise)) {
        ending = ".sql";
    }
    WordList files = {0};
    hand_in_find_files(job->path.chars, ending, &files);
    const char *path = job->path.chars;
    if (files.count == 1) {
        path = files.items[0];
    }
    Assessment assessment = {0};
    Text why;
    if (files.count == 0) {
        text_set(&why, "the exercise needs a %s file", ending);
        print_refusal(job, GRADE_NOT_CHECKED, why.chars);
    } else if (assess_file(&assessment, exercise, path, &why)) {
        report_assessment(job, path, &assessment);
    } else {
        print_refusal(job, GRADE_NOT_CHECKED, why.chars);
    }
    assessment_free(&assessment);
    word_list_free(&files);
}

/* Removes what an earlier grading wrote for this hand-in, and starts its feedback. */
static bool start_feedback(const GradingJob *job) {
    Path feedback = output_path(job, FEEDBACK_ENDING);
    unlink(feedback.chars);
    unlink(output_path(job, PAGE_ENDING).chars);
    unlink(output_path(job, GAME_ENDING).chars);
    if (!freopen(feedback.chars, "w", stdout)) {
        return FAIL(&job->grade->note, "cannot write its feedback: %s", strerror(errno));
    }
    printf(FEEDBACK_START);
    print_harmless(job->grading->book->names.items[job->index]);
    printf("\n\n");
    fflush(stdout);
    return true;
}

void grade_hand_in(const Grading *grading, int index, HandInGrade *grade) {
    *grade = (HandInGrade){0};
    GradingJob job = {.grading = grading, .index = index, .grade = grade};
    if (!start_feedback(&job)) {
        return;
    }
    Path original = path_join(grading->folder, grading->book->names.items[index]);
    FileCopy *copy = allocate(1, sizeof *copy);
    Text why;
    if (hand_in_enter(original.chars, copy, &job.path, &why)) {
        if (grading->exercise) {
            grade_exercise(&job);
        } else {
            grade_puzzle(&job);
        }
        scratch_remove(&copy->scratch);
    } else {
        print_refusal(&job, GRADE_NOT_CHECKED, why.chars);
    }
    free(copy);
    if (fflush(stdout) != 0) {
        text_set(&grade->note, "cannot write its feedback: %s", strerror(errno));
    }
}
