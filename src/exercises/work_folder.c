#include "exercises/work_folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "exercises/course_files.h"
#include "exercises/progress.h"
#include "os/file.h"

/* An empty file that tells a work folder from chapters/exercises, which holds the same names. */
#define MARKER_FILE ".bingo-work"

Path work_path(const char *folder, const char *name) {
    if (strcmp(folder, ".") != 0) {
        return path_join(folder, name);
    }
    Path path;
    snprintf(path.chars, sizeof path.chars, "%s", name);
    return path;
}

Path work_file(const char *folder, const Exercise *exercise) {
    return work_path(folder, exercise->name);
}

static bool has_file(const char *folder, const Exercise *exercise) {
    return file_exists(work_file(folder, exercise).chars);
}

bool is_work_folder(const char *folder) {
    if (progress_is_kept_in(folder) || file_exists(path_join(folder, MARKER_FILE).chars)) {
        return true;
    }
    /* The first release left no marker, so go by the name and the first starter. */
    Path real;
    if (realpath(folder, real.chars) == NULL || strcmp(file_name(real.chars), "work") != 0) {
        return false;
    }
    return file_exists(path_join(folder, "01-first-winner.c").chars);
}

Path work_folder_find(const char *file) {
    if (file && strchr(file, '/')) {
        Path folder;
        int length = (int)(strrchr(file, '/') - file);
        snprintf(folder.chars, sizeof folder.chars, "%.*s", length, file);
        if (length > 0 && is_work_folder(folder.chars)) {
            return folder;
        }
    }
    /* The first release made work/work, and a learner may have gone on in there. */
    bool works_further_in = progress_is_kept_in("work") && !progress_is_kept_in(".");
    if (is_work_folder(".") && !works_further_in) {
        return (Path){"."};
    }
    return (Path){"work"};
}

bool work_folder_holds(const char *folder, const Exercise *exercise, const char *path) {
    return path_is_same_file(work_file(folder, exercise).chars, path);
}

/* What follows `start` in `text`, whatever their line endings; or NULL if it starts otherwise. */
static const char *text_after(const char *text, const char *start) {
    text += byte_order_mark_length(text);
    start += byte_order_mark_length(start);
    for (;;) {
        text += strspn(text, "\r");
        start += strspn(start, "\r");
        if (*start == '\0') {
            return text;
        }
        if (*text != *start) {
            return NULL;
        }
        text++;
        start++;
    }
}

/* The task of a stage, and then a program from the stage before without that stage's task. */
static char *carried_text(const Exercise *stage, const Exercise *before, const char *program) {
    const char *rest = text_after(program, before->starter);
    const char *task_end = strstr(before->starter, "*/");
    bool is_only_a_comment = strncmp(before->starter, "/*", 2) == 0 && task_end != NULL &&
                             task_end[2 + strspn(task_end + 2, " \r\n")] == '\0';
    if (rest == NULL || !is_only_a_comment) {
        rest = program + byte_order_mark_length(program);
    }
    char *text = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&text, &size));
    fputs(stage->starter, stream);
    if (stage->starter[0] != '\0' && stage->starter[strlen(stage->starter) - 1] != '\n') {
        fputc('\n', stream);
    }
    fputs(rest, stream);
    fclose(stream);
    return allocated(text);
}

/* The progress is changed first, so that no kill leaves a fresh file that counts as done. */
static bool create_file(const char *folder, const Exercise *exercise, const char *text,
                        Text *error) {
    if (!folder_make(folder, error)) {
        return false;
    }
    if (!file_create(path_join(folder, MARKER_FILE).chars, "", error)) {
        return false;
    }
    if (!progress_set_done(folder, exercise, false, error)) {
        return false;
    }
    return file_create(work_file(folder, exercise).chars, text, error);
}

static bool create_stage(const char *folder, const Exercise *stage, const Exercise *before,
                         const char *program, Text *error) {
    char *text = carried_text(stage, before, program);
    bool created = create_file(folder, stage, text, error);
    free(text);
    return created;
}

ExerciseStart work_folder_start(const char *folder, const Course *course, const Exercise *exercise,
                                Text *error) {
    if (has_file(folder, exercise)) {
        return START_KEPT;
    }
    const Exercise *before = course_stage_before(course, exercise);
    if (before == NULL) {
        if (!create_file(folder, exercise, exercise->starter, error)) {
            return START_FAILED;
        }
        return START_COPIED;
    }
    ExerciseProgress progress;
    if (!progress_read(folder, before, &progress, error)) {
        return START_FAILED;
    }
    if (!progress.done || !has_file(folder, before)) {
        return START_WAITS;
    }
    char *program = file_read(work_file(folder, before).chars, error);
    if (program == NULL) {
        return START_FAILED;
    }
    bool carried = create_stage(folder, exercise, before, program, error);
    free(program);
    if (!carried) {
        return START_FAILED;
    }
    return START_CARRIED;
}

/* Renames a stage's file to the first of NAME.old-1.c, NAME.old-2.c and so on that is free. */
static bool set_aside(const char *folder, const Exercise *stage, Path *kept, Text *error) {
    int lock = folder_lock(folder, error);
    if (lock < 0) {
        return false;
    }
    int number = 0;
    do {
        number++;
        Text name;
        text_set(&name, "%s.old-%d%s", stage->stem, number, strrchr(stage->name, '.'));
        *kept = work_path(folder, name.chars);
    } while (file_exists(kept->chars));
    Path path = work_file(folder, stage);
    bool renamed = rename(path.chars, kept->chars) == 0;
    if (!renamed) {
        text_set(error, "cannot rename %s: %s", path.chars, strerror(errno));
    }
    folder_unlock(lock);
    return renamed;
}

bool work_folder_catch_up(const char *folder, const Course *course, const Exercise *stage,
                          Path *kept, Text *error) {
    kept->chars[0] = '\0';
    const Exercise *before = course_stage_before(course, stage);
    if (before == NULL) {
        return FAIL(error, "%s follows no stage, so there is nothing to catch up with",
                    stage->name);
    }
    if (before->solution == NULL) {
        return FAIL(error, "this course comes without the solution of %s", before->name);
    }
    /* A damaged progress file would stop the new file being made, after the old one had moved. */
    ExerciseProgress progress;
    if (!progress_read(folder, stage, &progress, error)) {
        return false;
    }
    if (has_file(folder, stage) && !set_aside(folder, stage, kept, error)) {
        return false;
    }
    return create_stage(folder, stage, before, before->solution, error);
}

static bool is_untouched(const char *folder, const Exercise *exercise) {
    Text unread;
    char *text = file_read(work_file(folder, exercise).chars, &unread);
    bool untouched = text != NULL && strcmp(text, exercise->starter) == 0;
    free(text);
    return untouched;
}

/* A stage is left behind once a later stage has begun. So is a first stage that the learner has
 * gone past without touching, as all have who started the book before it had stages. */
static bool is_left_behind(const char *folder, const Course *course, const bool *done, int index) {
    const Exercise *stage = &course->exercises[index];
    const Exercise *later = course_stage_after(course, stage);
    if (later == NULL) {
        return false;
    }
    for (; later; later = course_stage_after(course, later)) {
        if (has_file(folder, later)) {
            return true;
        }
    }
    for (int i = index + 1; i < course->count; i++) {
        if (done[i]) {
            return is_untouched(folder, stage);
        }
    }
    return false;
}

static const Exercise *first_to_do(const char *folder, const Course *course, const bool *done,
                                   int start) {
    int left_behind = -1;
    for (int k = 0; k < course->count; k++) {
        int index = (start + k) % course->count;
        const Exercise *exercise = &course->exercises[index];
        const Exercise *before = course_stage_before(course, exercise);
        bool waits = before && !done[before - course->exercises] && !has_file(folder, exercise);
        if (done[index] || waits) {
            continue;
        }
        if (!is_left_behind(folder, course, done, index)) {
            return exercise;
        }
        if (left_behind < 0) {
            left_behind = index;
        }
    }
    if (left_behind < 0) {
        return NULL;
    }
    return &course->exercises[left_behind];
}

bool work_folder_next(const char *folder, const Course *course, const Exercise *after,
                      const Exercise **next, Text *error) {
    bool *done = allocate((size_t)course->count, sizeof(bool));
    for (int i = 0; i < course->count; i++) {
        ExerciseProgress progress;
        if (!progress_read(folder, &course->exercises[i], &progress, error)) {
            free(done);
            return false;
        }
        done[i] = progress.done;
    }
    int start = 0;
    if (after) {
        start = (int)(after - course->exercises) + 1;
    }
    *next = first_to_do(folder, course, done, start);
    free(done);
    return true;
}
