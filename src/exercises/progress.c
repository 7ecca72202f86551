#include "exercises/progress.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "os/file.h"
#include "os/scratch.h"

#define PROGRESS_FILE "progress.txt"
#define HEADING "bingo progress 1"

/* A line is "done 2 NAME": its state, one digit, and the name from this column on. */
enum { HINTS_COLUMN = 5, NAME_COLUMN = 7 };

/* A fresh starter is not done, whatever the file that it stands in for was. */
static bool copy_starter(const char *folder, const Exercise *exercise, Text *error) {
    Standing standing;
    return file_create(path_join(folder, exercise->name).chars, exercise->starter, error) &&
           workbook_get(folder, exercise, &standing, error) &&
           (!standing.done ||
            workbook_set(folder, exercise, (Standing){false, standing.hints}, error));
}

int workbook_fill(const char *folder, const Course *course, Text *error) {
    if (!folder_make(folder, error)) {
        return -1;
    }
    int copied = 0;
    for (int i = 0; i < course->count; i++) {
        if (file_exists(path_join(folder, course->exercises[i].name).chars)) {
            continue;
        }
        if (!copy_starter(folder, &course->exercises[i], error)) {
            return -1;
        }
        copied++;
    }
    return copied;
}

bool workbook_holds(const char *folder, const Exercise *exercise, const char *path) {
    struct stat ours;
    struct stat theirs;
    return stat(path_join(folder, exercise->name).chars, &ours) == 0 && stat(path, &theirs) == 0 &&
           ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
}

static bool line_is(const char *line, const char *text) {
    return strcspn(line, "\r\n") == strlen(text) && strncmp(line, text, strlen(text)) == 0;
}

static char *next_line(char *line) {
    line += strcspn(line, "\r\n");
    return line + strspn(line, "\r\n");
}

static bool is_entry(const char *line) {
    return (strncmp(line, "done ", HINTS_COLUMN) == 0 ||
            strncmp(line, "todo ", HINTS_COLUMN) == 0) &&
           isdigit((unsigned char)line[HINTS_COLUMN]) && line[HINTS_COLUMN + 1] == ' ';
}

/* The text of the file for the caller to free, or NULL. `entry` is the exercise's line, if any. */
static char *load(const char *path, const Exercise *exercise, char **entry, Text *error) {
    *entry = NULL;
    text_set(error, "out of memory");
    char *text = file_exists(path) ? file_read(path, error) : string_copy(HEADING "\n");
    if (!text) {
        return NULL;
    }
    bool sound = line_is(text, HEADING);
    for (char *line = next_line(text); sound && *line; line = next_line(line)) {
        sound = is_entry(line);
        *entry = sound && line_is(line + NAME_COLUMN, exercise->name) ? line : *entry;
    }
    if (!sound) {
        text_set(error,
                 "%s is damaged, or is from a later release of bingo\n"
                 "Move it away to start the count again. Your exercises stay as they are.",
                 path);
        free(text);
        return NULL;
    }
    return text;
}

bool workbook_get(const char *folder, const Exercise *exercise, Standing *standing, Text *error) {
    char *entry;
    char *text = load(path_join(folder, PROGRESS_FILE).chars, exercise, &entry, error);
    if (!text) {
        return false;
    }
    *standing = entry ? (Standing){entry[0] == 'd', entry[HINTS_COLUMN] - '0'} : (Standing){0};
    free(text);
    return true;
}

bool workbook_set(const char *folder, const Exercise *exercise, Standing standing, Text *error) {
    Path path = path_join(folder, PROGRESS_FILE);
    char *entry;
    char *old = load(path.chars, exercise, &entry, error);
    if (!old) {
        return false;
    }
    int before = entry ? (int)(entry - old) : (int)strlen(old);
    size_t size = strlen(old) + strlen(exercise->name) + sizeof "\ndone 0 \n";
    char *text = malloc(size);
    if (text) {
        snprintf(text, size, "%.*s%s%s %d %s\n%s", before, old, old[before - 1] == '\n' ? "" : "\n",
                 standing.done ? "done" : "todo", standing.hints, exercise->name,
                 entry ? next_line(entry) : "");
    }
    bool saved = text ? folder_make(folder, error) && file_replace(path.chars, text, error)
                      : FAIL(error, "out of memory");
    free(text);
    free(old);
    return saved;
}
