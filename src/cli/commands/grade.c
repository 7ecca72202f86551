#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "check/class/hand_in.h"
#include "cli/check_options.h"
#include "cli/commands/commands.h"
#include "cli/grading.h"
#include "cli/load.h"
#include "cli/overwrite.h"
#include "exercises/course.h"
#include "os/file.h"
#include "os/workers.h"
#include "ui/text/check/class_report.h"

enum { MAX_JOBS = 256 };

static const char GRADES_FILE[] = "grades.csv";

/* One use of the command. */
typedef struct {
    const Arguments *args;
    Grading grading;
    InputPaths inputs;
    WordList templates;
    Course course;
    GradeBook book;
    Path folder;   /* The hand-ins, resolved. */
    Path out;      /* The folder for the feedback, resolved. */
    Text out_name; /* The same, as it is called in messages. */
    long long jobs;
    ProgressBar progress;
} GradeCommand;

static bool is_grades_file(const char *path) {
    return file_starts_with(path, GRADES_HEADER);
}

static bool is_feedback_file(const char *path) {
    return file_starts_with(path, FEEDBACK_START);
}

static const OutputKind GRADES_OUTPUT = {"a grade book of the kit's", is_grades_file};
static const OutputKind FEEDBACK_OUTPUT = {"feedback of the kit's", is_feedback_file};

static bool load_templates(GradeCommand *command) {
    const Arguments *args = command->args;
    static const char *const none[] = {NULL};
    command->grading.templates = none;
    for (int i = 0; i < args->option_count; i++) {
        const Given *given = &args->options[i];
        if (strcmp(given->name, "--run") != 0) {
            continue;
        }
        if (!run_template_is_valid(given->value)) {
            complain("--run needs an ending and a command, as in 'py=python3 {file}', not '%s'",
                     given->value);
            return false;
        }
        word_list_add(&command->templates, given->value);
        command->grading.templates = (const char *const *)command->templates.items;
    }
    return true;
}

/* The exercise of this name, or the only one that it is short for; or NULL. */
static const Exercise *find_exercise(const Course *course, const char *name) {
    const Exercise *found = course_find(course, name);
    if (found) {
        return found;
    }
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < course->count; i++) {
        const Exercise *exercise = &course->exercises[i];
        suggestion_consider(&suggestion, exercise->name);
        if (!is_short_for(name, exercise)) {
            continue;
        }
        if (found) {
            complain("several exercises start with '%s', such as %s and %s; name one", name,
                     found->name, exercise->name);
            return NULL;
        }
        found = exercise;
    }
    if (!found) {
        complain_unknown(&suggestion, "exercise", "'bingo learn --list' lists them");
    }
    return found;
}

static bool load_exercise(GradeCommand *command) {
    const Arguments *args = command->args;
    const char *name = option(args, "--exercise");
    if (!name) {
        if (option(args, "--course")) {
            complain("--course needs --exercise, to say which of its exercises to grade");
            return false;
        }
        return true;
    }
    if (option(args, "--part") || option(args, "--input") || option(args, "--run") ||
        option(args, "--timeout")) {
        complain("--part, --input, --run and --timeout are for the puzzle, not for --exercise");
        return false;
    }
    Text error;
    if (!course_load(&command->course, option(args, "--course"), &error)) {
        complain("%s", error.chars);
        return false;
    }
    command->grading.exercise = find_exercise(&command->course, name);
    return command->grading.exercise != NULL;
}

static bool load_options(GradeCommand *command) {
    const Arguments *args = command->args;
    if (option(args, "--csv") && option(args, "--json")) {
        complain("give --csv or --json, not both");
        return false;
    }
    command->grading.plan.request.wanted = WANT_BOTH;
    return load_check_options(args, &command->inputs, &command->grading.plan) &&
           option_number(args, "--jobs", 1, MAX_JOBS, &command->jobs) && load_templates(command) &&
           load_exercise(command);
}

static bool find_hand_ins(GradeCommand *command, Text *error) {
    const char *folder = command->args->operands[0];
    Path here;
    if (!realpath(folder, command->folder.chars) || !realpath(".", here.chars)) {
        return FAIL(error, "cannot read the folder %s: %s", folder, strerror(errno));
    }
    if (option(command->args, "-o")) {
        text_set(&command->out_name, "%s", option(command->args, "-o"));
    } else {
        text_set(&command->out_name, "%s.graded", file_name(command->folder.chars));
    }
    command->out = path_resolve(here.chars, path_join(command->out_name.chars, ".").chars);
    Path parent = path_parent(command->out.chars);
    if (path_is_within(command->out.chars, command->folder.chars) &&
        strcmp(parent.chars, command->folder.chars) != 0) {
        return FAIL(error,
                    "the feedback cannot go among the hand-ins; name another folder with -o");
    }
    /* A folder beside the hand-ins is one of them, unless it is empty or holds earlier grades. */
    WordList held = {0};
    Text ignored;
    hand_ins_list(command->out.chars, "", &held, &ignored);
    bool is_hand_in = strcmp(parent.chars, command->folder.chars) == 0 && held.count > 0 &&
                      !is_grades_file(path_join(command->out.chars, GRADES_FILE).chars);
    word_list_free(&held);
    if (is_hand_in) {
        return FAIL(error, "%s is one of the hand-ins; name another folder with -o",
                    command->out_name.chars);
    }
    if (!hand_ins_list(folder, command->out.chars, &command->book.names, error)) {
        return false;
    }
    if (command->book.names.count == 0) {
        return FAIL(error, "%s holds no hand-ins", folder);
    }
    return true;
}

static bool may_write(const GradeCommand *command, const char *name, const OutputKind *kind) {
    return may_overwrite(command->args, path_join(command->out_name.chars, name).chars, kind);
}

static bool may_write_feedback(const GradeCommand *command) {
    const GradeBook *book = &command->book;
    for (int i = 0; i < book->names.count; i++) {
        if (!may_write(command, grade_book_file(book, i, FEEDBACK_ENDING).chars,
                       &FEEDBACK_OUTPUT) ||
            !may_write(command, grade_book_file(book, i, PAGE_ENDING).chars, &PAGE_OUTPUT) ||
            !may_write(command, grade_book_file(book, i, GAME_ENDING).chars, &GAME_OUTPUT)) {
            return false;
        }
    }
    return may_write(command, GRADES_FILE, &GRADES_OUTPUT);
}

static void run_job(void *context, int job, void *result) {
    const GradeCommand *command = context;
    grade_hand_in(&command->grading, job, result);
}

static void show_progress(void *context, int done) {
    GradeCommand *command = context;
    progress_bar_update(&command->progress, done);
}

static bool grade_all(GradeCommand *command, Text *error) {
    GradeBook *book = &command->book;
    book->grades = allocate((size_t)book->names.count, sizeof *book->grades);
    for (int i = 0; i < book->names.count; i++) {
        text_set(&book->grades[i].note, "its check was killed before it ended");
    }
    command->grading.book = book;
    command->grading.folder = command->folder.chars;
    command->grading.out = command->out.chars;
    command->progress = progress_bar_start("Grading", book->names.count);
    WorkerJobs jobs = {.count = book->names.count,
                       .at_once = (int)command->jobs,
                       .results = book->grades,
                       .result_size = sizeof *book->grades,
                       .run = run_job,
                       .on_progress = show_progress,
                       .context = command};
    bool finished = workers_run(&jobs, error);
    progress_bar_end(&command->progress);
    return finished;
}

static Status report_grades(const GradeCommand *command) {
    char *csv;
    size_t size;
    FILE *memory = allocated(open_memstream(&csv, &size));
    write_grades_csv(memory, &command->book);
    fclose(memory);
    ClassReport report = {.book = &command->book,
                          .folder = command->out_name.chars,
                          .exercise = command->grading.exercise,
                          .bingo = command->args->program};
    if (option(command->args, "--csv")) {
        fputs(csv, stdout);
    } else if (option(command->args, "--json")) {
        print_json_value(class_json(&report));
    } else {
        print_class_report(&report);
    }
    Text error;
    bool written = file_replace(path_join(command->out.chars, GRADES_FILE).chars, csv, &error);
    free(csv);
    if (written) {
        return STATUS_OK;
    }
    return complain("%s", error.chars);
}

static Status grade_class(GradeCommand *command) {
    Text error;
    if (!load_options(command)) {
        return STATUS_ERROR;
    }
    if (!find_hand_ins(command, &error)) {
        return complain("%s", error.chars);
    }
    if (!may_write_feedback(command)) {
        return STATUS_ERROR;
    }
    if (!folder_make(command->out_name.chars, &error)) {
        return complain("%s", error.chars);
    }
    remark("Grading %d hand-in%s. This is no sandbox: each runs with your rights.",
           command->book.names.count, plural(command->book.names.count));
    if (!grade_all(command, &error)) {
        return complain("%s", error.chars);
    }
    return report_grades(command);
}

static Status grade(const Arguments *args) {
    GradeCommand command = {.args = args};
    Status status = grade_class(&command);
    word_list_free(&command.templates);
    word_list_free(&command.book.names);
    free(command.book.grades);
    course_free(&command.course);
    return status;
}

const Command GRADE_COMMAND = {
    .name = "grade",
    .usage = "DIR [-o OUT] [--exercise NAME] [--csv | --json]",
    .summary = "Grade a folder of hand-ins, with feedback and a replay for each",
    .details = "Each file or folder in DIR is one hand-in. C is compiled, and .py, .js, .java,\n"
               ".rb and .sh files are run. OUT gets grades.csv, and each student's feedback and\n"
               "page. This is no sandbox: a hand-in runs in a copy of its own files, but with\n"
               "your rights. It exits with 0 once all are graded, whatever their verdicts.\n",
    .examples = "  bingo grade hand-ins\n"
                "  bingo grade hand-ins --part 1 --run 'go=go run {file}' -o week3\n"
                "  bingo grade lab1 --exercise 05 --csv\n",
    .options =
        (const Option[]){
            {"-o", "OUT", "write into the folder OUT (default: DIR.graded)", false},
            {"--exercise", "NAME", "grade against this exercise or stage", false},
            {"--course", "DIR", "take that exercise from a course of your own", false},
            {"--part", "1|2|both", "the parts that must be right (default: both)", false},
            {"--run", "EXT=CMD", "run .EXT files with CMD, in which {file} is the hand-in", true},
            CHECK_INPUT_OPTION,
            CHECK_TIMEOUT_OPTION,
            {"--jobs", "N", "grade N at a time (default: one on each core)", false},
            {"--replace", NULL, "overwrite files in OUT that the kit did not write", false},
            {"--csv", NULL, "print the grades as CSV", false},
            JSON_OPTION,
            {0}},
    .min_operands = 1,
    .max_operands = 1,
    .run = grade,
};
