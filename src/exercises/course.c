#include "exercises/course.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/embedded.h"
#include "os/file.h"
#include "os/scratch.h"

extern const EmbeddedFile COURSE_FILES[];

/* A copy of a file of the course in `folder`, or of the built-in one for NULL. */
static char *fetch(const char *folder, const char *name, bool is_needed, Text *error) {
    const char *text = "";
    if (folder) {
        Path path = path_join(folder, name);
        if (is_needed || file_exists(path.chars)) {
            return file_read(path.chars, error);
        }
    }
    for (const EmbeddedFile *file = COURSE_FILES; !folder && file->name; file++) {
        text = strcmp(file->name, name) == 0 ? file->text : text;
    }
    char *copy = string_copy(text);
    if (!copy) {
        text_set(error, "out of memory");
    }
    return copy;
}

static bool fetch_exercise(Exercise *exercise, const char *folder, Text *error) {
    Text brief;
    text_set(&brief, "briefs/%.*s.txt", exercise_stem(exercise), exercise->name);
    exercise->starter = fetch(folder, path_join("exercises", exercise->name).chars, true, error);
    exercise->brief = fetch(folder, brief.chars, false, error);
    if (exercise_is_sql(exercise)) {
        Path solution = path_join("solutions", exercise->name);
        exercise->solution = fetch(folder, solution.chars, true, error);
    }
    return exercise->starter && exercise->brief &&
           (exercise->solution || !exercise_is_sql(exercise)) &&
           exercise_read_brief(exercise, path_join(folder ? folder : "chapters", brief.chars).chars,
                               error);
}

/* Editors leave files such as .#x.c and x.c~ about. */
static bool is_starter(const char *name) {
    const char *ending = strrchr(name, '.');
    return name[0] != '.' && !strpbrk(name, "\r\n") && ending &&
           (strcmp(ending, ".c") == 0 || strcmp(ending, ".sql") == 0);
}

/* Adds the exercise whose starter has this name, unless there is one already. */
static bool add(Course *course, const char *folder, const char *name, Text *error) {
    if (!is_starter(name) || course_find(course, name)) {
        return true;
    }
    Exercise *exercises = array_reserve(course->exercises, &course->capacity,
                                        (size_t)course->count + 1, sizeof *exercises);
    if (!exercises) {
        return FAIL(error, "out of memory");
    }
    course->exercises = exercises;
    Exercise *exercise = &exercises[course->count++];
    *exercise = (Exercise){.name = string_copy(name)};
    return exercise->name ? fetch_exercise(exercise, folder, error) : FAIL(error, "out of memory");
}

static bool add_folder(Course *course, const char *folder, Text *error) {
    Path path = path_join(folder, "exercises");
    DIR *listing = opendir(path.chars);
    if (!listing) {
        return FAIL(error, "cannot read %s: %s", path.chars, strerror(errno));
    }
    bool added = true;
    for (const struct dirent *entry; added && (entry = readdir(listing));) {
        added = add(course, folder, entry->d_name, error);
    }
    closedir(listing);
    return added;
}

static int compare_places(const void *a, const void *b) {
    const Exercise *one = a;
    const Exercise *other = b;
    int order = strcmp(one->sort, other->sort);
    return order != 0 ? order : strcmp(one->name, other->name);
}

bool course_load(Course *course, const char *folder, Text *error) {
    *course = (Course){0};
    bool loaded = !folder || add_folder(course, folder, error);
    for (const EmbeddedFile *file = COURSE_FILES; loaded && file->name; file++) {
        if (strncmp(file->name, "exercises/", strlen("exercises/")) == 0) {
            loaded = add(course, NULL, file_name(file->name), error);
        }
    }
    if (loaded && course->exercises) {
        qsort(course->exercises, (size_t)course->count, sizeof(Exercise), compare_places);
    }
    return loaded;
}

const Exercise *course_find(const Course *course, const char *name) {
    for (int i = 0; i < course->count; i++) {
        const Exercise *exercise = &course->exercises[i];
        size_t stem = (size_t)exercise_stem(exercise);
        if (strcmp(exercise->name, name) == 0 ||
            (strlen(name) == stem && strncmp(exercise->name, name, stem) == 0)) {
            return exercise;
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
