#include "os/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_OPEN_FOLDERS = 16 };

Path path_join(const char *folder, const char *name) {
    Path path;
    if (snprintf(path.chars, sizeof path.chars, "%s/%s", folder, name) >= PATH_MAX) {
        path.chars[0] = '\0';
    }
    return path;
}

bool scratch_make(Scratch *scratch, Text *error) {
    const char *wanted = getenv("TMPDIR");
    wanted = wanted && *wanted ? wanted : "/tmp";
    scratch->hold = interrupt_hold();
    Path parent;
    if (realpath(wanted, parent.chars)) {
        scratch->path = path_join(parent.chars, "bingo-XXXXXX");
        if (mkdtemp(scratch->path.chars)) {
            return true;
        }
    }
    text_set(error, "cannot make a folder in %s: %s", wanted, strerror(errno));
    interrupt_release(&scratch->hold);
    return false;
}

Path scratch_path(const Scratch *scratch, const char *name) {
    return path_join(scratch->path.chars, name);
}

bool scratch_make_parents(const Scratch *scratch, const char *name, Text *error) {
    Path path = scratch_path(scratch, name);
    if (!path.chars[0]) {
        return FAIL(error, "the name is too long: %s", name);
    }
    char *slash = path.chars + strlen(scratch->path.chars);
    while ((slash = strchr(slash + 1, '/'))) {
        *slash = '\0';
        struct stat found;
        if (mkdir(path.chars, S_IRWXU) != 0 &&
            (lstat(path.chars, &found) != 0 || !S_ISDIR(found.st_mode))) {
            return FAIL(error, "cannot make the folder %s: %s", path.chars, strerror(errno));
        }
        *slash = '/';
    }
    return true;
}

bool scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size,
                   Text *error) {
    if (!scratch_make_parents(scratch, name, error)) {
        return false;
    }
    Path path = scratch_path(scratch, name);
    unlink(path.chars);
    FILE *file = fopen(path.chars, "wbx");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (!file || fclose(file) != 0 || !written) {
        return FAIL(error, "cannot write %s: %s", path.chars, strerror(errno));
    }
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0; /* Go on: one stubborn file should not keep the rest. */
}

void scratch_remove(Scratch *scratch) {
    nftw(scratch->path.chars, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    interrupt_release(&scratch->hold);
}
