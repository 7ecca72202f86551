#include "os/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"

bool scratch_make(Scratch *scratch, Text *error) {
    const char *wanted = getenv("TMPDIR");
    if (wanted == NULL || wanted[0] == '\0') {
        wanted = "/tmp";
    }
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

/* A link to a folder does not count: it could lead out of the scratch folder. */
static bool is_real_folder(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool scratch_make_parents(const Scratch *scratch, const char *name, Text *error) {
    Path path = scratch_path(scratch, name);
    if (path.chars[0] == '\0') {
        return FAIL(error, "the name is too long: %s", name);
    }
    char *inside = path.chars + strlen(scratch->path.chars) + 1;
    for (char *slash = strchr(inside, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0'; /* For a moment, the path ends at this folder. */
        if (mkdir(path.chars, S_IRWXU) != 0 && !is_real_folder(path.chars)) {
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
    return file_write_new(path.chars, bytes, size, error);
}

/* Removes `name` from the open folder `parent`, with all that is in it. A learner's program may
 * have taken the rights to a folder away, so they are given back first. What cannot be removed
 * stays, and does not keep the rest. */
static void remove_tree(int parent, const char *name) { /* NOLINT(misc-no-recursion) */
    struct stat facts;
    if (fstatat(parent, name, &facts, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(facts.st_mode)) {
        unlinkat(parent, name, 0);
        return;
    }
    fchmodat(parent, name, S_IRWXU, 0);
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (descriptor < 0) {
        return;
    }
    DIR *folder = fdopendir(descriptor);
    if (folder == NULL) {
        close(descriptor);
        return;
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            remove_tree(descriptor, entry->d_name);
        }
    }
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void scratch_remove(Scratch *scratch) {
    remove_tree(AT_FDCWD, scratch->path.chars);
    interrupt_release(&scratch->hold);
}
