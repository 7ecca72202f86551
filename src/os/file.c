#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/allocate.h"
#include "os/interrupt.h"

bool file_exists(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0;
}

/* Reads up to `size` bytes into a string that has room for them. On failure errno says why. */
static bool read_string(const char *path, char *string, size_t size) {
    string[0] = '\0';
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    size_t length = fread(string, 1, size, file);
    bytes_to_string(string, length);
    bool failed = ferror(file);
    fclose(file);
    return !failed;
}

char *file_read(const char *path, Text *error) {
    struct stat facts;
    const char *reason = NULL;
    if (stat(path, &facts) != 0) {
        reason = strerror(errno);
    } else if (!S_ISREG(facts.st_mode)) {
        reason = "it is not a regular file";
    } else if (facts.st_size > MAX_TEXT_BYTES) {
        reason = "it is larger than 4 MiB";
    } else {
        char *text = allocate((size_t)facts.st_size + 1, 1);
        if (read_string(path, text, (size_t)facts.st_size)) {
            return text;
        }
        reason = strerror(errno);
        free(text);
    }
    text_set(error, "cannot read %s: %s", path, reason);
    return NULL;
}

Text file_start(const char *path) {
    Text start;
    read_string(path, start.chars, sizeof start.chars - 1);
    start.length = strlen(start.chars);
    return start;
}

bool file_starts_with(const char *path, const char *start) {
    return strncmp(file_start(path).chars, start, strlen(start)) == 0;
}

/* Writes bytes to an open file and closes it. `to_disk` waits until they would survive a power
 * cut. On failure errno says why. */
static bool write_and_close(FILE *file, const void *bytes, size_t size, bool to_disk) {
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
    if (written && to_disk) {
        written = fsync(fileno(file)) == 0;
    }
    bool closed = fclose(file) == 0;
    return written && closed;
}

static bool fail_to_write(const char *path, Text *error) {
    return FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_write_new(const char *path, const void *bytes, size_t size, Text *error) {
    FILE *file = fopen(path, "wbx");
    if (file == NULL) {
        return fail_to_write(path, error);
    }
    if (!write_and_close(file, bytes, size, false)) {
        fail_to_write(path, error);
        unlink(path);
        return false;
    }
    return true;
}

/* Writes a draft beside the file and renames that, which is one step however the program ends. */
static bool write_at_one_stroke(const char *path, const char *text, bool to_disk, Text *error) {
    Text draft;
    text_set(&draft, "%s.%ld.new", path, (long)getpid());
    Hold hold = interrupt_hold();
    FILE *file = fopen(draft.chars, "wbx");
    bool written = file != NULL && write_and_close(file, text, strlen(text), to_disk);
    if (written) {
        written = rename(draft.chars, path) == 0;
    }
    if (!written) {
        fail_to_write(path, error);
    }
    if (!written && file != NULL) {
        unlink(draft.chars);
    }
    interrupt_release(&hold);
    return written;
}

bool file_replace(const char *path, const char *text, Text *error) {
    struct stat facts;
    if (lstat(path, &facts) != 0 || S_ISREG(facts.st_mode)) {
        return write_at_one_stroke(path, text, true, error);
    }
    /* A link, a device or a pipe, such as /dev/stdout, is written to and never renamed over. */
    FILE *file = fopen(path, "wb");
    if (file == NULL || !write_and_close(file, text, strlen(text), false)) {
        return fail_to_write(path, error);
    }
    return true;
}

bool file_create(const char *path, const char *text, Text *error) {
    if (file_exists(path)) {
        return true;
    }
    return write_at_one_stroke(path, text, false, error);
}

bool folder_make(const char *path, Text *error) {
    if (mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST) {
        return FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
    }
    return true;
}

int folder_lock(const char *path, Text *error) {
    int lock = open(path, O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        text_set(error, "cannot open the folder %s: %s", path, strerror(errno));
        return -1;
    }
    /* Some network file systems have no locks. Work goes on there without one. */
    flock(lock, LOCK_EX);
    return lock;
}

void folder_unlock(int lock) {
    close(lock);
}
