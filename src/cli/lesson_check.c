#include "cli/lesson_check.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "cli/overwrite.h"
#include "exercises/assess.h"
#include "exercises/progress.h"
#include "game/format.h"
#include "os/file.h"

#define PRINTED_HEADING "bingo learn: the latest failure of "

static bool is_printed_file(const char *path) {
    return file_starts_with(path, PRINTED_HEADING);
}

static const OutputKind PRINTED_OUTPUT = {"output that bingo learn kept", is_printed_file};

static Path replay_path(const Lesson *lesson, const Exercise *exercise, const char *ending) {
    Text name;
    text_set(&name, "replays/%s%s", exercise->stem, ending);
    return work_path(lesson->folder.chars, name.chars);
}

/* Writes a file and frees its text. Returns its path, or an empty one after a complaint. */
static Path keep_text(const Lesson *lesson, Path path, const OutputKind *kind, char *text) {
    Text error;
    if (!may_overwrite(lesson->args, path.chars, kind)) {
        path.chars[0] = '\0';
    } else if (!file_replace(path.chars, text, &error)) {
        complain("%s", error.chars);
        path.chars[0] = '\0';
    }
    free(text);
    return path;
}

static void write_section(FILE *stream, const char *heading, const char *text) {
    if (text && *text) {
        fprintf(stream, "\n== %s ==\n%s\n", heading, text);
    }
}

static char *printed_text(const LessonCheck *check) {
    const Assessment *assessment = &check->assessment;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&text, &size));
    fprintf(stream, PRINTED_HEADING "%s\n", check->attempt.exercise->name);
    write_section(stream, "It printed", assessment->given);
    write_section(stream, "On standard error it printed", assessment->errors);
    write_section(stream, "Tried by itself, a function printed", assessment->probe.printed);
    write_section(stream, "It should print", assessment->wanted);
    write_section(stream, "It was given", assessment->input);
    fclose(stream);
    return allocated(text);
}

static void keep_runs(LessonCheck *check, const Lesson *lesson) {
    const Attempt *attempt = &check->attempt;
    Path database = replay_path(lesson, attempt->exercise, ".db");
    Text error;
    if (!assessment_store(&check->assessment, database.chars, &error)) {
        remark("There will be no replay: %s", error.chars);
        return;
    }
    check->database = database;
    Text *command = &check->command;
    add_shell_word(command, lesson->args->program);
    if (exercise_is_sql(attempt->exercise)) {
        add_shell_word(command, "query");
        add_shell_word(command, database.chars);
        add_shell_word(command, attempt->path.chars);
        return;
    }
    add_shell_word(command, "replay");
    add_shell_word(command, database.chars);
    if (assessment_step(&check->assessment) > 0) {
        text_add(command, " --step %d", assessment_step(&check->assessment));
    }
}

static void keep_failure(LessonCheck *check, const Lesson *lesson) {
    const Assessment *assessment = &check->assessment;
    const Exercise *exercise = check->attempt.exercise;
    Text error;
    if (!folder_make(lesson->folder.chars, &error) ||
        !folder_make(work_path(lesson->folder.chars, "replays").chars, &error)) {
        remark("There will be no replay: %s", error.chars);
        return;
    }
    if (assessment->game.board_count > 0) {
        Path path = replay_path(lesson, exercise, ".txt");
        check->game_file = keep_text(lesson, path, &GAME_OUTPUT, format_game(&assessment->game));
    }
    if (!exercise_is_sql(exercise)) {
        Path path = replay_path(lesson, exercise, ".out");
        check->printed_file = keep_text(lesson, path, &PRINTED_OUTPUT, printed_text(check));
    }
    if (assessment->run_count > 0) {
        keep_runs(check, lesson);
    }
}

static bool record_result(LessonCheck *check, const Lesson *lesson, Text *error) {
    const char *folder = lesson->folder.chars;
    const Attempt *attempt = &check->attempt;
    if (!work_folder_holds(folder, attempt->exercise, attempt->path.chars)) {
        return true;
    }
    ExerciseProgress progress;
    if (!progress_read(folder, attempt->exercise, &progress, error)) {
        return false;
    }
    /* The report on a program shows the first hint unasked, so the next to ask for is the second.
     */
    bool shows_hint = check->assessment.has_failure && exercise_is_program(attempt->exercise);
    if (shows_hint && progress.hints == 0 &&
        !progress_take_hint(folder, attempt->exercise, &progress, error)) {
        return false;
    }
    check->hints_seen = progress.hints;
    return progress_set_done(folder, attempt->exercise, check->assessment.passed, error);
}

bool lesson_check(LessonCheck *check, const Lesson *lesson, const Attempt *attempt) {
    *check = (LessonCheck){.attempt = *attempt};
    Text error;
    if (!assess_file(&check->assessment, attempt->exercise, attempt->path.chars, &error)) {
        complain("%s", error.chars);
        return false;
    }
    if (!record_result(check, lesson, &error)) {
        complain("%s", error.chars);
        check->is_unrecorded = true;
    }
    if (!check->assessment.passed && !check->assessment.was_rejected) {
        keep_failure(check, lesson);
    }
    return true;
}

static const char *unless_empty(const char *text) {
    if (text[0] == '\0') {
        return NULL;
    }
    return text;
}

AssessmentReport lesson_check_report(const LessonCheck *check, QuoteLength length) {
    return (AssessmentReport){.exercise = check->attempt.exercise,
                              .path = check->attempt.path.chars,
                              .assessment = &check->assessment,
                              .command = unless_empty(check->command.chars),
                              .game_file = unless_empty(check->game_file.chars),
                              .printed_file = unless_empty(check->printed_file.chars),
                              .hints_seen = check->hints_seen,
                              .length = length};
}

void lesson_check_free(LessonCheck *check) {
    assessment_free(&check->assessment);
}
