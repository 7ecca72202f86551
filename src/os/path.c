#include "os/path.h"

#include <stdio.h>
#include <string.h>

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
