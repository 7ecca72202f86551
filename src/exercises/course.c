#include "exercises/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/array.h"
#include "exercises/brief.h"
#include "exercises/course_files.h"
#include "os/path.h"

/* A copy of a name that has an ending, without it. */
static char *stem_of(const char *name) {
    char *stem = string_copy(name);
    stem[strrchr(name, '.') - name] = '\0';
    return stem;
}

/* The case that a file belongs to. It is added if this is its first file. */
static ExerciseCase *case_of(Exercise *exercise, const char *file) {
    char *name = stem_of(file);
    for (int i = 0; i < exercise->case_count; i++) {
        if (strcmp(exercise->cases[i].name, name) == 0) {
            free(name);
            return &exercise->cases[i];
        }
    }
    ExerciseCase *added = &exercise->cases[exercise->case_count];
    exercise->case_count++;
    *added = (ExerciseCase){.name = name, .input = string_copy("")};
    return added;
}

static bool load_case_file(Exercise *exercise, const char *folder, const char *name, Text *error) {
    bool is_input = path_has_ending(name, ".in") || path_has_ending(name, ".game");
    if (!is_input && !path_has_ending(name, ".out")) {
        return true;
    }
    char *text;
    if (!course_file_read(folder, name, &text, error)) {
        return false;
    }
    if (text == NULL) {
        return true;
    }
    size_t mark = byte_order_mark_length(text);
    memmove(text, text + mark, strlen(text) - mark + 1);
    ExerciseCase *owner = case_of(exercise, file_name(name));
    if (is_input) {
        free(owner->input);
        owner->input = text;
        owner->is_game = path_has_ending(name, ".game");
    } else {
        owner->wanted = text;
    }
    return true;
}

static bool load_cases(Exercise *exercise, const char *folder, Text *error) {
    Path cases = path_join("cases", exercise->stem);
    if (folder && !course_file_exists(folder, cases.chars)) {
        return true;
    }
    WordList files;
    bool loaded = course_files_list(folder, cases.chars, &files, error);
    exercise->cases = allocate((size_t)files.count, sizeof(ExerciseCase));
    for (int i = 0; loaded && i < files.count; i++) {
        Path name = path_join(cases.chars, files.items[i]);
        loaded = load_case_file(exercise, folder, name.chars, error);
    }
    word_list_free(&files);
    return loaded;
}

static bool load_exercise(Exercise *exercise, const char *folder, Text *error) {
    Text brief;
    text_set(&brief, "briefs/%s.txt", exercise->stem);
    Path starter = path_join("exercises", exercise->name);
    Path solution = path_join("solutions", exercise->name);
    Path probe = path_join("probes", exercise->name);
    const char *names[] = {starter.chars, solution.chars, probe.chars, brief.chars};
    char **texts[] = {&exercise->starter, &exercise->solution, &exercise->probe, &exercise->brief};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (!course_file_read(folder, names[i], texts[i], error)) {
            return false;
        }
    }
    if (exercise->starter == NULL) {
        return FAIL(error, "cannot read %s: it has gone", starter.chars);
    }
    if (exercise->brief == NULL) {
        exercise->brief = string_copy("");
    }
    if (!load_cases(exercise, folder, error)) {
        return false;
    }
    Path brief_path = path_join(folder ? folder : "chapters", brief.chars);
    return brief_read(exercise, brief_path.chars, error);
}

/* Adds the exercise whose starter has this name, unless there is one already. */
static bool add_exercise(Course *course, const char *folder, const char *name, Text *error) {
    bool is_starter = path_has_ending(name, ".c") || path_has_ending(name, ".sql");
    if (!is_starter || course_find(course, name)) {
        return true;
    }
    course->exercises = array_reserve(course->exercises, &course->capacity,
                                      (size_t)course->count + 1, sizeof(Exercise));
    Exercise *exercise = &course->exercises[course->count];
    course->count++;
    *exercise =
        (Exercise){.name = string_copy(name), .stem = stem_of(name), .is_built_in = folder == NULL};
    return load_exercise(exercise, folder, error);
}

static bool add_exercises(Course *course, const char *folder, Text *error) {
    WordList files;
    bool added = course_files_list(folder, "exercises", &files, error);
    for (int i = 0; added && i < files.count; i++) {
        added = add_exercise(course, folder, files.items[i], error);
    }
    word_list_free(&files);
    return added;
}

static bool load_settings(const char *folder, bool *has_built_ins, Text *error) {
    char *text;
    if (!course_file_read(folder, "course.txt", &text, error)) {
        return false;
    }
    if (text == NULL) {
        return true;
    }
    Path path = path_join(folder, "course.txt");
    bool understood = course_settings_read(text, path.chars, has_built_ins, error);
    free(text);
    return understood;
}

static int compare_places(const void *a, const void *b) {
    const Exercise *one = a;
    const Exercise *other = b;
    int order = strcmp(one->sort, other->sort);
    if (order == 0) {
        order = strcmp(one->name, other->name);
    }
    return order;
}

/* Since each stage follows an earlier exercise, no chain of stages runs in a circle. */
static bool check_stages(const Course *course, Text *error) {
    for (int i = 0; i < course->count; i++) {
        const Exercise *stage = &course->exercises[i];
        if (stage->follows == NULL) {
            continue;
        }
        const Exercise *before = course_stage_before(course, stage);
        if (before == NULL || before >= stage) {
            return FAIL(error, "%s follows '%s', but no exercise before it has that name",
                        stage->name, stage->follows);
        }
    }
    return true;
}

bool course_load(Course *course, const char *folder, Text *error) {
    *course = (Course){0};
    bool has_built_ins = true;
    if (folder && !add_exercises(course, folder, error)) {
        return false;
    }
    if (folder && !load_settings(folder, &has_built_ins, error)) {
        return false;
    }
    if (has_built_ins && !add_exercises(course, NULL, error)) {
        return false;
    }
    if (course->exercises == NULL) {
        return FAIL(error, "the course has no exercises");
    }
    qsort(course->exercises, (size_t)course->count, sizeof(Exercise), compare_places);
    return check_stages(course, error);
}

const Exercise *course_find(const Course *course, const char *name) {
    for (int i = 0; i < course->count; i++) {
        const Exercise *exercise = &course->exercises[i];
        if (strcmp(exercise->name, name) == 0 || strcmp(exercise->stem, name) == 0) {
            return exercise;
        }
    }
    return NULL;
}

static bool starts_with_word(const char *name, const char *word) {
    size_t length = strlen(word);
    return length > 0 && strncmp(name, word, length) == 0 && name[length] == '-';
}

bool is_short_for(const char *word, const Exercise *exercise) {
    const char *without_zeros = exercise->name + strspn(exercise->name, "0");
    return starts_with_word(exercise->name, word) || starts_with_word(without_zeros, word);
}

/* An exercise is sorted under a name that starts as its chapter's does. */
const char *exercise_chapter(const Exercise *exercise) {
    static const char *const chapters[] = {CHAPTERS, NULL};
    if (!exercise->is_built_in) {
        return NULL;
    }
    for (const char *const *chapter = chapters; *chapter; chapter++) {
        if (strncmp(file_name(*chapter), exercise->sort, strlen("05-")) == 0) {
            return *chapter;
        }
    }
    return NULL;
}

const Exercise *course_stage_before(const Course *course, const Exercise *stage) {
    if (stage->follows == NULL) {
        return NULL;
    }
    return course_find(course, stage->follows);
}

const Exercise *course_stage_after(const Course *course, const Exercise *stage) {
    for (int i = 0; i < course->count; i++) {
        if (course_stage_before(course, &course->exercises[i]) == stage) {
            return &course->exercises[i];
        }
    }
    return NULL;
}

void course_free(Course *course) {
    for (int i = 0; i < course->count; i++) {
        exercise_free(&course->exercises[i]);
    }
    free(course->exercises);
    *course = (Course){0};
}
