#include "exercises/course_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "os/file.h"

extern const EmbeddedFile COURSE_FILES[];

static const char *built_in_text(const char *name) {
    for (const EmbeddedFile *file = COURSE_FILES; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return file->text;
        }
    }
    return NULL;
}

bool course_file_exists(const char *folder, const char *name) {
    if (folder == NULL) {
        return built_in_text(name) != NULL;
    }
    return file_exists(path_join(folder, name).chars);
}

bool course_file_read(const char *folder, const char *name, char **text, Text *error) {
    *text = NULL;
    if (!course_file_exists(folder, name)) {
        return true;
    }
    if (folder == NULL) {
        *text = string_copy(built_in_text(name));
    } else {
        *text = file_read(path_join(folder, name).chars, error);
    }
    return *text != NULL;
}

static void add_name(WordList *listing, const char *name) {
    if (name[0] != '.' && strpbrk(name, "\r\n") == NULL) {
        word_list_add(listing, name);
    }
}

static void list_built_in(const char *subfolder, WordList *listing) {
    size_t length = strlen(subfolder);
    for (const EmbeddedFile *file = COURSE_FILES; file->name; file++) {
        if (strncmp(file->name, subfolder, length) == 0 && file->name[length] == '/') {
            add_name(listing, &file->name[length + 1]);
        }
    }
}

static bool list_folder(const char *path, WordList *listing, Text *error) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        add_name(listing, entry->d_name);
    }
    closedir(folder);
    return true;
}

/* By the number that a name starts with, and then by the alphabet. */
static int compare_names(const void *a, const void *b) {
    const char *one = *(char *const *)a;
    const char *other = *(char *const *)b;
    long one_number = strtol(one, NULL, 10);
    long other_number = strtol(other, NULL, 10);
    if (one_number != other_number) {
        return one_number < other_number ? -1 : 1;
    }
    return strcmp(one, other);
}

bool course_files_list(const char *folder, const char *name, WordList *listing, Text *error) {
    *listing = (WordList){0};
    if (folder == NULL) {
        list_built_in(name, listing);
    } else if (!list_folder(path_join(folder, name).chars, listing, error)) {
        return false;
    }
    if (listing->items) {
        qsort((void *)listing->items, (size_t)listing->count, sizeof(char *), compare_names);
    }
    return true;
}

size_t byte_order_mark_length(const char *text) {
    const char *mark = "\xEF\xBB\xBF";
    if (strncmp(text, mark, strlen(mark)) != 0) {
        return 0;
    }
    return strlen(mark);
}
