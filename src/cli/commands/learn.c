/* bingo learn: works out which exercise is meant, and what to do with it. */
#include <string.h>
#include <unistd.h>

#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "cli/lesson_check.h"
#include "cli/lesson_watch.h"
#include "cli/load.h"
#include "exercises/course_export.h"
#include "exercises/progress.h"
#include "os/file.h"

static bool is_done(const Lesson *lesson, const Exercise *exercise) {
    ExerciseProgress progress;
    Text unread;
    return progress_read(lesson->folder.chars, exercise, &progress, &unread) && progress.done;
}

static bool has_file(const Lesson *lesson, const Exercise *exercise) {
    return file_exists(lesson_attempt(lesson, exercise).path.chars);
}

/* Of the exercises that a short name stands for: the first that is not done, or else the last. A
 * stage gives way to a later one that has begun. */
static const Exercise *find_short(const Lesson *lesson, const char *word) {
    const Exercise *found = NULL;
    for (int i = 0; i < lesson->course.count; i++) {
        const Exercise *exercise = &lesson->course.exercises[i];
        if (!is_short_for(word, exercise)) {
            continue;
        }
        bool is_begun_stage = exercise->follows && has_file(lesson, exercise);
        if (found == NULL || is_done(lesson, found) || is_begun_stage) {
            found = exercise;
        }
    }
    return found;
}

/* A word that is no file's path stands for the work folder's file. */
static Status find_named(const Lesson *lesson, const char *word, Attempt *attempt) {
    const Exercise *exercise = course_find(&lesson->course, file_name(word));
    bool is_path = strchr(word, '/') || file_exists(word);
    if (exercise == NULL && !strchr(word, '/')) {
        exercise = find_short(lesson, word);
        is_path = false;
    }
    if (exercise == NULL) {
        Suggestion suggestion = {.typed = file_name(word)};
        for (int i = 0; i < lesson->course.count; i++) {
            suggestion_consider(&suggestion, lesson->course.exercises[i].name);
        }
        complain_unknown(&suggestion, "exercise", "'bingo learn --list' lists them");
        return STATUS_ERROR;
    }
    *attempt = lesson_attempt(lesson, exercise);
    if (is_path && strcmp(word, attempt->path.chars) != 0) {
        snprintf(attempt->path.chars, sizeof attempt->path.chars, "%s", word);
        return STATUS_OK;
    }
    if (has_file(lesson, exercise)) {
        return STATUS_OK;
    }
    return lesson_fill_folder(lesson);
}

/* Leaves the attempt without an exercise if all are done. */
static Status find_next(const Lesson *lesson, Attempt *attempt) {
    if (lesson_fill_folder(lesson) != STATUS_OK) {
        return STATUS_ERROR;
    }
    const Exercise *next;
    Text error;
    if (!work_folder_next(lesson->folder.chars, &lesson->course, NULL, &next, &error)) {
        return complain("%s", error.chars);
    }
    if (next) {
        *attempt = lesson_attempt(lesson, next);
    }
    return STATUS_OK;
}

static Status complain_not_begun(const Lesson *lesson, const Exercise *stage) {
    const Exercise *before = course_stage_before(&lesson->course, stage);
    if (before->solution == NULL) {
        return complain("%s goes on from %s, so pass that first", stage->name, before->name);
    }
    return complain("%s goes on from %s, so pass that first.\nOr start from its solution:\n  %s",
                    stage->name, before->name,
                    lesson_command(lesson, stage->stem, "--catch-up").chars);
}

static Status follow_pass(const Lesson *lesson, const Attempt *attempt) {
    const Exercise *exercise = attempt->exercise;
    if (!work_folder_holds(lesson->folder.chars, exercise, attempt->path.chars)) {
        return STATUS_OK;
    }
    if (exercise->solution && !lesson->json) {
        remark("Compare it with the model solution:\n  %s",
               lesson_command(lesson, attempt->path.chars, "--solution").chars);
    }
    const Exercise *next = course_stage_after(&lesson->course, exercise);
    if (next == NULL) {
        return STATUS_OK;
    }
    if (has_file(lesson, next) && !lesson->json) {
        remark("The next stage has begun, so nothing is copied to %s.",
               lesson_attempt(lesson, next).path.chars);
    }
    return lesson_fill_folder(lesson);
}

static Status present_check(const Lesson *lesson, const LessonCheck *check) {
    bool passed = check->assessment.passed;
    if (passed && option(lesson->args, "--solution")) {
        return lesson_solution(lesson, check->attempt.exercise);
    }
    AssessmentReport report = lesson_check_report(check, QUOTE_USUAL);
    if (lesson->json) {
        print_json_value(assessment_json(&report));
    } else {
        print_assessment(&report);
    }
    if (check->is_unrecorded) {
        return STATUS_ERROR;
    }
    if (passed) {
        return follow_pass(lesson, &check->attempt);
    }
    if (option(lesson->args, "--solution")) {
        remark("The model solution is shown once this passes.");
    }
    return STATUS_NO;
}

static Status check_once(const Lesson *lesson, const Attempt *attempt) {
    LessonCheck check;
    Status status = STATUS_ERROR;
    if (lesson_check(&check, lesson, attempt)) {
        status = present_check(lesson, &check);
    }
    lesson_check_free(&check);
    return status;
}

static Status teach(const Lesson *lesson) {
    const Arguments *args = lesson->args;
    bool is_named = args->operand_count > 0;
    Attempt attempt = {0};
    Status status;
    if (is_named) {
        status = find_named(lesson, args->operands[0], &attempt);
    } else {
        status = find_next(lesson, &attempt);
    }
    if (status != STATUS_OK) {
        return status;
    }
    const Exercise *exercise = attempt.exercise;
    if (exercise == NULL || option(args, "--list")) {
        return lesson_list(lesson);
    }
    if (option(args, "--hint")) {
        return lesson_hint(lesson, exercise);
    }
    if (option(args, "--catch-up")) {
        return lesson_catch_up(lesson, exercise);
    }
    bool is_ours = strcmp(attempt.path.chars, lesson_attempt(lesson, exercise).path.chars) == 0;
    if (is_ours && exercise->follows && !has_file(lesson, exercise)) {
        return complain_not_begun(lesson, exercise);
    }
    bool has_user = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !lesson->json;
    if (option(args, "--watch") || (has_user && !is_named)) {
        return lesson_watch(lesson, &attempt, is_named, &REPLAY_COMMAND);
    }
    if (is_named) {
        return check_once(lesson, &attempt);
    }
    status = lesson_list(lesson);
    if (status == STATUS_OK && !lesson->json) {
        remark("Next, edit %s, and check it with:\n  %s", attempt.path.chars,
               lesson_command(lesson, attempt.path.chars, NULL).chars);
    }
    return status;
}

static Status export_course(const Lesson *lesson) {
    const char *copy = option(lesson->args, "--export");
    Text error;
    int count = course_export(&lesson->course, option(lesson->args, "--course"), copy, &error);
    if (count < 0) {
        return complain("%s", error.chars);
    }
    if (lesson->json) {
        print_json_value(json_pack("{s:o, s:i}", "folder", json_text(copy), "total", count));
    } else {
        remark("Wrote %d exercise%s to %s, without solutions.", count, plural(count), copy);
    }
    return STATUS_OK;
}

static Status check_usage(const Arguments *args) {
    const char *const actions[] = {"--list",     "--hint",     "--watch",
                                   "--solution", "--catch-up", "--export"};
    const char *chosen = NULL;
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        if (option(args, actions[i]) && chosen) {
            return complain("choose one of %s and %s", chosen, actions[i]);
        }
        if (option(args, actions[i])) {
            chosen = actions[i];
        }
    }
    bool is_named = args->operand_count > 0;
    if (option(args, "--watch") && option(args, "--json")) {
        return complain("--watch is for people, and has no --json");
    }
    if (is_named && (option(args, "--list") || option(args, "--export"))) {
        return complain("%s is for all the exercises, and takes no FILE", chosen);
    }
    if (!is_named && (option(args, "--solution") || option(args, "--catch-up"))) {
        return complain("%s needs the name of an exercise", chosen);
    }
    if (option(args, "--export") && !option(args, "--course")) {
        return complain("--export needs the folder to copy: give it with --course");
    }
    return STATUS_OK;
}

/* In the kit's top folder, or in its work folder, chapters/ is read afresh. */
static const char *course_folder(const Arguments *args) {
    if (option(args, "--course")) {
        return option(args, "--course");
    }
    if (file_exists("chapters/briefs")) {
        return "chapters";
    }
    if (file_exists("../chapters/briefs") && is_work_folder(".")) {
        return "../chapters";
    }
    return NULL;
}

static Status learn(const Arguments *args) {
    if (check_usage(args) != STATUS_OK) {
        return STATUS_ERROR;
    }
    Lesson lesson = {.args = args, .json = option(args, "--json") != NULL};
    if (option(args, "--work")) {
        snprintf(lesson.folder.chars, sizeof lesson.folder.chars, "%s", option(args, "--work"));
    } else {
        lesson.folder = work_folder_find(args->operands[0]);
    }
    Text error;
    Status status;
    if (!course_load(&lesson.course, course_folder(args), &error)) {
        status = complain("%s", error.chars);
    } else if (option(args, "--export")) {
        status = export_course(&lesson);
    } else {
        status = teach(&lesson);
    }
    course_free(&lesson.course);
    return status;
}

const Command LEARN_COMMAND = {
    .name = "learn",
    .usage = "[FILE] [--list | --hint | --watch | --solution | --catch-up]",
    .summary = "Do the exercises, and see your own mistakes replayed",
    .details = "Without FILE, it copies the exercises to the work folder, opens the first that\n"
               "is not done and checks it at every save. Off a terminal it only lists them.\n"
               "With FILE, it checks that once against the exercise of its name, and exits\n"
               "with 1 if it fails. The start of a name will do, such as 05 or build-3.\n"
               "A C file is compiled and run with your rights.\n",
    .examples = "  bingo learn\n"
                "  bingo learn work/05-step-back.c\n"
                "  bingo learn 05 --hint\n"
                "  bingo learn build --watch\n",
    .options =
        (const Option[]){
            {"--list", NULL, "list the exercises, and which are done", false},
            {"--hint", NULL, "show one more hint", false},
            {"--watch", NULL, "check at every save, starting with FILE", false},
            {"--solution", NULL, "show the model solution, if FILE passes", false},
            {"--catch-up", NULL, "start a stage from the solution of the one before", false},
            {"--work", "DIR", "the work folder (default: work)", false},
            {"--course", "DIR", "more exercises, laid out as chapters is", false},
            {"--export", "DIR", "copy that course for a class, without its solutions", false},
            {"--replace", NULL, "overwrite a stranger's file in the folder of replays", false},
            JSON_OPTION,
            {0},
        },
    .max_operands = 1,
    .run = learn,
};
