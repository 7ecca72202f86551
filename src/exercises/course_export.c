#include "exercises/course_export.h"

#include <stdlib.h>
#include <string.h>

#include "exercises/assess_query.h"
#include "exercises/course_files.h"
#include "exercises/exercise_games.h"
#include "exercises/program_cases.h"
#include "os/file.h"

/* The files are gathered before any is written, so a broken solution leaves no half course. */
typedef struct {
    WordList names;
    WordList texts;
} ExportedFiles;

static void add_case_file(ExportedFiles *files, const Exercise *exercise, const char *name,
                          const char *ending, const char *text) {
    Text path;
    text_set(&path, "cases/%s/%s%s", exercise->stem, name, ending);
    word_list_add(&files->names, path.chars);
    word_list_add(&files->texts, text);
}

static bool add_query_results(ExportedFiles *files, const Exercise *exercise, Text *error) {
    for (int i = 0; i < QUERY_GAME_COUNT; i++) {
        char *wanted = query_wanted_result(exercise, i, error);
        if (wanted == NULL) {
            return false;
        }
        Text name;
        text_set(&name, "%d", i + 1);
        add_case_file(files, exercise, name.chars, ".out", wanted);
        free(wanted);
    }
    return true;
}

static bool add_program_cases(ExportedFiles *files, const Exercise *exercise, Text *error) {
    ExerciseCase *cases;
    int count;
    bool made = program_cases_make(exercise, &cases, &count, error);
    for (int i = 0; made && i < count; i++) {
        const ExerciseCase *one = &cases[i];
        add_case_file(files, exercise, one->name, one->is_game ? ".game" : ".in", one->input);
        add_case_file(files, exercise, one->name, ".out", one->wanted);
    }
    exercise_cases_free(cases, count);
    return made;
}

/* Adds a file of the course as it is, if there is one. */
static bool add_file(ExportedFiles *files, const char *folder, const char *name, Text *error) {
    char *text;
    if (!course_file_read(folder, name, &text, error)) {
        return false;
    }
    if (text) {
        word_list_add(&files->names, name);
        word_list_add(&files->texts, text);
    }
    free(text);
    return true;
}

static bool add_exercise(ExportedFiles *files, const char *folder, const Exercise *exercise,
                         Text *error) {
    Text brief;
    text_set(&brief, "briefs/%s.txt", exercise->stem);
    Path starter = path_join("exercises", exercise->name);
    Path probe = path_join("probes", exercise->name);
    const char *names[] = {starter.chars, brief.chars, probe.chars};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (!add_file(files, folder, names[i], error)) {
            return false;
        }
    }
    if (exercise_is_sql(exercise)) {
        return add_query_results(files, exercise, error);
    }
    if (exercise_is_program(exercise)) {
        return add_program_cases(files, exercise, error);
    }
    return true;
}

static bool write_file(const char *copy, const char *name, const char *text, Text *error) {
    Path path = path_join(copy, name);
    for (char *slash = strchr(path.chars + strlen(copy), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool made = folder_make(path.chars, error);
        *slash = '/';
        if (!made) {
            return false;
        }
    }
    return file_write_new(path.chars, text, strlen(text), error);
}

int course_export(const Course *course, const char *folder, const char *copy, Text *error) {
    if (file_exists(copy)) {
        text_set(error, "%s exists, and is left as it is; --export makes a new folder", copy);
        return -1;
    }
    ExportedFiles files = {0};
    int count = 0;
    bool exported = add_file(&files, folder, "course.txt", error);
    for (int i = 0; exported && i < course->count; i++) {
        if (!course->exercises[i].is_built_in) {
            exported = add_exercise(&files, folder, &course->exercises[i], error);
            count++;
        }
    }
    for (int i = 0; exported && i < files.names.count; i++) {
        exported = write_file(copy, files.names.items[i], files.texts.items[i], error);
    }
    word_list_free(&files.names);
    word_list_free(&files.texts);
    if (!exported) {
        return -1;
    }
    return count;
}
