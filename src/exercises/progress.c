#include "exercises/progress.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "exercises/course_files.h"
#include "os/file.h"

#define PROGRESS_FILE "progress.txt"
#define ANY_HEADING "bingo progress "
#define HEADING ANY_HEADING "1"

/* A line is "done 2 NAME": its state, one digit, and the name from this column on. */
enum { HINTS_COLUMN = 5, NAME_COLUMN = 7 };

typedef enum { SET_DONE, SET_TODO, TAKE_HINT } ProgressChange;

/* The file, as it bears on one exercise. */
typedef struct {
    char *text;
    const char *entry; /* The exercise's line; or the end of the text, if it has none. */
    ExerciseProgress progress;
} ProgressFile;

static bool line_is(const char *line, const char *text) {
    return strcspn(line, "\r\n") == strlen(text) && strncmp(line, text, strlen(text)) == 0;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\r\n");
    return line + strspn(line, "\r\n");
}

static bool is_entry(const char *line) {
    if (strncmp(line, "done ", HINTS_COLUMN) != 0 && strncmp(line, "todo ", HINTS_COLUMN) != 0) {
        return false;
    }
    return isdigit((unsigned char)line[HINTS_COLUMN]) && line[HINTS_COLUMN + 1] == ' ';
}

/* Finds the exercise's line. Returns false if the text is not of this format. */
static bool find_entry(ProgressFile *file, const Exercise *exercise) {
    if (!line_is(file->text + byte_order_mark_length(file->text), HEADING)) {
        return false;
    }
    file->entry = file->text + strlen(file->text);
    for (const char *line = next_line(file->text); *line; line = next_line(line)) {
        if (!is_entry(line)) {
            return false;
        }
        if (line_is(&line[NAME_COLUMN], exercise->name)) {
            file->entry = line;
            file->progress.done = line[0] == 'd';
            file->progress.hints = line[HINTS_COLUMN] - '0';
        }
    }
    return true;
}

/* If it succeeds, the caller frees the text. */
static bool load(ProgressFile *file, const char *folder, const Exercise *exercise, Text *error) {
    Path path = path_join(folder, PROGRESS_FILE);
    *file = (ProgressFile){0};
    if (file_exists(path.chars)) {
        file->text = file_read(path.chars, error);
    } else {
        file->text = string_copy(HEADING "\n");
    }
    if (file->text == NULL) {
        return false;
    }
    if (!find_entry(file, exercise)) {
        free(file->text);
        return FAIL(error,
                    "%s is damaged, or is from a later release of bingo\n"
                    "Move it away to start the count again. Your exercises stay as they are.",
                    path.chars);
    }
    return true;
}

static bool save(const ProgressFile *file, const char *folder, const Exercise *exercise,
                 ExerciseProgress progress, Text *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&text, &size));
    fwrite(file->text, 1, (size_t)(file->entry - file->text), stream);
    if (file->entry[-1] != '\n') {
        fputc('\n', stream);
    }
    fprintf(stream, "%s %d %s\n", progress.done ? "done" : "todo", progress.hints, exercise->name);
    fputs(next_line(file->entry), stream);
    fclose(stream);
    bool saved = file_replace(path_join(folder, PROGRESS_FILE).chars, allocated(text), error);
    free(text);
    return saved;
}

/* Reads the file, changes it and writes it back. The caller holds the lock. */
static bool rewrite(const char *folder, const Exercise *exercise, ProgressChange change,
                    ExerciseProgress *progress, Text *error) {
    ProgressFile file;
    if (!load(&file, folder, exercise, error)) {
        return false;
    }
    *progress = file.progress;
    if (change == TAKE_HINT) {
        progress->hints = min_int(progress->hints + 1, exercise->hint_count);
    } else {
        progress->done = change == SET_DONE;
    }
    bool saved = true;
    if (progress->done != file.progress.done || progress->hints != file.progress.hints) {
        saved = save(&file, folder, exercise, *progress, error);
    }
    free(file.text);
    return saved;
}

static bool update(const char *folder, const Exercise *exercise, ProgressChange change,
                   ExerciseProgress *progress, Text *error) {
    if (!folder_make(folder, error)) {
        return false;
    }
    int lock = folder_lock(folder, error);
    if (lock < 0) {
        return false;
    }
    bool updated = rewrite(folder, exercise, change, progress, error);
    folder_unlock(lock);
    return updated;
}

bool progress_is_kept_in(const char *folder) {
    Text start = file_start(path_join(folder, PROGRESS_FILE).chars);
    const char *heading = start.chars + byte_order_mark_length(start.chars);
    return strncmp(heading, ANY_HEADING, strlen(ANY_HEADING)) == 0;
}

bool progress_read(const char *folder, const Exercise *exercise, ExerciseProgress *progress,
                   Text *error) {
    ProgressFile file;
    if (!load(&file, folder, exercise, error)) {
        return false;
    }
    *progress = file.progress;
    free(file.text);
    return true;
}

bool progress_set_done(const char *folder, const Exercise *exercise, bool done, Text *error) {
    ExerciseProgress progress;
    if (done) {
        return update(folder, exercise, SET_DONE, &progress, error);
    }
    return update(folder, exercise, SET_TODO, &progress, error);
}

bool progress_take_hint(const char *folder, const Exercise *exercise, ExerciseProgress *progress,
                        Text *error) {
    return update(folder, exercise, TAKE_HINT, progress, error);
}
