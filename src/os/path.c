#include "os/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_join(const char *folder, const char *name) {
    Path path;
    if (snprintf(path.chars, sizeof path.chars, "%s/%s", folder, name) >= PATH_MAX) {
        path.chars[0] = '\0';
    }
    return path;
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    if (slash == NULL) {
        return path;
    }
    return slash + 1;
}

bool path_has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcmp(dot, ending) == 0;
}

Path path_parent(const char *path) {
    Path parent = {"/"};
    const char *slash = strrchr(path, '/');
    if (slash && slash > path) {
        snprintf(parent.chars, sizeof parent.chars, "%.*s", (int)(slash - path), path);
    }
    return parent;
}

Path path_below(const char *folder, const char *name) {
    if (strcmp(folder, "/") == 0) {
        return path_join("", name);
    }
    return path_join(folder, name);
}

Path path_resolve(const char *folder, const char *name) {
    if (name[0] == '/') {
        folder = "";
    }
    Path words = path_join(folder, name);
    Path path = {"/"};
    char *rest;
    for (char *word = strtok_r(words.chars, "/", &rest); word; word = strtok_r(NULL, "/", &rest)) {
        Path real;
        if (realpath(path.chars, real.chars)) {
            path = real;
        }
        if (strcmp(word, "..") == 0) {
            path = path_parent(path.chars);
        } else if (strcmp(word, ".") != 0) {
            path = path_below(path.chars, word);
        }
    }
    return path;
}

bool path_is_within(const char *path, const char *folder) {
    if (strcmp(folder, "/") == 0) {
        return true;
    }
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool leads_to(const char *path, const struct stat *file) {
    struct stat found;
    return stat(path, &found) == 0 && found.st_dev == file->st_dev && found.st_ino == file->st_ino;
}

bool path_is_same_file(const char *one, const char *other) {
    struct stat file;
    return stat(one, &file) == 0 && leads_to(other, &file);
}

bool path_is_standard_input(const char *path) {
    struct stat file;
    return fstat(STDIN_FILENO, &file) == 0 && leads_to(path, &file);
}
