#include "workdir/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
    Path words = path_join(name[0] == '/' ? "" : folder, name);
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
