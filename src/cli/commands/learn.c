/* bingo learn: works out which exercise is meant, and what to do with it. */
#include <string.h>
#include <unistd.h>

#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "cli/commands/lesson.h"
#include "cli/load.h"
#include "os/file.h"
#include "ui/print/output.h"

static Status fill_folder(const Lesson *lesson) {
    Text error;
    int copied = workbook_fill(lesson->folder, &lesson->course, &error);
    if (copied > 0) {
        remark("Copied %d exercise%s to %s.", copied, plural(copied), lesson->folder);
    }
    return copied < 0 ? complain("%s", error.chars) : STATUS_OK;
}

/* A word that is no file's path stands for the work folder's copy. */
static Status find_named(const Lesson *lesson, const char *word, Attempt *attempt) {
    *attempt = lesson_attempt(lesson, course_find(&lesson->course, file_name(word)));
    if (!attempt->exercise) {
        Suggestion suggestion = {.typed = file_name(word)};
        for (int i = 0; i < lesson->course.count; i++) {
            suggestion_consider(&suggestion, lesson->course.exercises[i].name);
        }
        return complain_unknown(&suggestion, "exercise", "'bingo learn --list' lists them");
    }
    bool is_path = strchr(word, '/') || file_exists(word);
    if (is_path && strcmp(word, attempt->path.chars) != 0) {
        snprintf(attempt->path.chars, sizeof attempt->path.chars, "%s", word);
        return STATUS_OK;
    }
    return file_exists(attempt->path.chars) ? STATUS_OK : fill_folder(lesson);
}

static void suggest_check(const Lesson *lesson, const Attempt *next) {
    Text command = {0};
    add_shell_word(&command, lesson->args->program);
    add_shell_word(&command, "learn");
    add_shell_word(&command, next->path.chars);
    for (const char *const *name = (const char *[]){"--work", "--course", NULL}; *name; name++) {
        if (option(lesson->args, *name)) {
            add_shell_word(&command, *name);
            add_shell_word(&command, option(lesson->args, *name));
        }
    }
    remark("Next, edit %s, and check it with:\n  %s", next->path.chars, command.chars);
}

static Status teach(const Lesson *lesson) {
    const Arguments *args = lesson->args;
    bool is_named = args->operand_count > 0;
    Attempt attempt;
    Status status =
        is_named ? find_named(lesson, args->operands[0], &attempt) : fill_folder(lesson);
    if (status == STATUS_OK && !is_named) {
        status = lesson_next(lesson, NULL, &attempt);
    }
    if (status != STATUS_OK) {
        return status;
    }
    if (!attempt.exercise || option(args, "--list")) {
        return lesson_list(lesson);
    }
    if (option(args, "--hint")) {
        return lesson_hint(lesson, attempt.exercise);
    }
    bool has_user = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !lesson->json;
    if (option(args, "--watch") || (has_user && !is_named)) {
        return lesson_watch(lesson, attempt);
    }
    if (is_named) {
        return lesson_check(lesson, &attempt);
    }
    status = lesson_list(lesson);
    if (!lesson->json) {
        suggest_check(lesson, &attempt);
    }
    return status;
}

static Status learn(const Arguments *args) {
    Lesson lesson = {args, option(args, "--work"), .json = option(args, "--json") != NULL};
    bool watches = option(args, "--watch") != NULL;
    if (watches + !!option(args, "--list") + !!option(args, "--hint") > 1) {
        return complain("choose one of --list, --hint and --watch");
    }
    if (watches && lesson.json) {
        return complain("--watch is for people, and has no --json");
    }
    if (option(args, "--list") && args->operand_count > 0) {
        return complain("--list shows all the exercises, and takes no FILE");
    }
    lesson.folder = lesson.folder ? lesson.folder : "work";
    const char *course = option(args, "--course");
    course = !course && file_exists("chapters/briefs") ? "chapters" : course;
    Text error;
    Status status =
        course_load(&lesson.course, course, &error) ? teach(&lesson) : complain("%s", error.chars);
    course_free(&lesson.course);
    return status;
}

const Command LEARN_COMMAND = {
    .name = "learn",
    .usage = "[FILE] [--list | --hint | --watch]",
    .summary = "Do the exercises, and see your own mistakes replayed",
    .details = "Without FILE, it copies the exercises to the work folder, opens the first that\n"
               "is not done and checks it at every save. Off a terminal it only lists them.\n"
               "With FILE, it checks that once against the exercise of its name, and exits\n"
               "with 1 if it fails. A C file is compiled and run with your rights.\n",
    .examples = "  bingo learn\n"
                "  bingo learn work/05-step-back.c\n"
                "  bingo learn 05-step-back --hint\n",
    .options =
        (const Option[]){{"--list", NULL, "list the exercises, and which are done", false},
                         {"--hint", NULL, "show one more hint", false},
                         {"--watch", NULL, "check at every save, starting with FILE", false},
                         {"--work", "DIR", "the work folder (default: work)", false},
                         {"--course", "DIR", "more exercises, laid out as chapters is", false},
                         JSON_OPTION,
                         {0}},
    .max_operands = 1,
    .run = learn,
};
