#include "workdir/installed.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"

/* The `lib` folder of a language has more entries or more bytes than this. */
enum { LARGE_ENTRIES = 1000, LARGE_BYTES = 32 << 20 };

typedef struct {
    int entries;
    long long bytes;
} FolderSize;

static bool is_large(const FolderSize *size) {
    return size->entries > LARGE_ENTRIES || size->bytes > LARGE_BYTES;
}

/* Adds what a folder holds to `size`, and stops as soon as that is large. */
static void measure(const char *path, FolderSize *size) { /* NOLINT(misc-no-recursion) */
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (struct dirent *entry = readdir(folder); entry && !is_large(size);
         entry = readdir(folder)) {
        Path child = path_join(path, entry->d_name);
        struct stat status;
        if (entry->d_name[0] == '.' || lstat(child.chars, &status) != 0) {
            continue;
        }
        size->entries++;
        size->bytes += status.st_size;
        if (S_ISDIR(status.st_mode)) {
            measure(child.chars, size);
        }
    }
    closedir(folder);
}

static bool starts_with(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

static bool is_virtual_environment(const char *folder) {
    return file_exists(path_join(folder, "pyvenv.cfg").chars);
}

bool is_installed_package(const char *path) {
    const char *name = file_name(path);
    if (strcmp(name, "node_modules") == 0) {
        return true;
    }
    /* These are ENV/bin/python3, ENV/lib/python3.12 and the like. */
    Path folder = path_parent(path);
    const char *folder_name = file_name(folder.chars);
    return (starts_with(name, "python") || starts_with(name, "pypy")) &&
           (strcmp(folder_name, "bin") == 0 || starts_with(folder_name, "lib")) &&
           is_virtual_environment(path_parent(folder.chars).chars);
}

bool is_installed_program(const char *path, const char *working_folder) {
    Path bin = path_parent(path);
    if (strcmp(file_name(bin.chars), "bin") != 0 || access(path, X_OK) != 0) {
        return false;
    }
    Path prefix = path_parent(bin.chars);
    if (is_virtual_environment(prefix.chars)) {
        return is_installed_package(path);
    }
    if (strcmp(prefix.chars, "/") == 0 || strcmp(prefix.chars, "/usr") == 0 ||
        strcmp(prefix.chars, "/usr/local") == 0) {
        return true;
    }
    if (path_is_within(working_folder, prefix.chars)) {
        return false;
    }
    FolderSize size = {0};
    measure(path_join(prefix.chars, "lib").chars, &size);
    return is_large(&size);
}
