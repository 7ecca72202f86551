#include "os/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/interrupt.h"

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_exists(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0;
}

static char *read_bytes(const char *path, size_t size) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return NULL;
    }
    char *text = calloc(size + 1, 1);
    size = text ? fread(text, 1, size, file) : 0;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\0') {
            text[i] = ' ';
        }
    }
    if (ferror(file)) {
        free(text);
        text = NULL;
    }
    fclose(file);
    return text;
}

char *file_read(const char *path, Text *error) {
    struct stat facts;
    bool found = stat(path, &facts) == 0;
    if (found && (!S_ISREG(facts.st_mode) || facts.st_size > MAX_TEXT_BYTES)) {
        text_set(error, "cannot read %s: it is %s", path,
                 S_ISREG(facts.st_mode) ? "larger than 4 MiB" : "not a regular file");
        return NULL;
    }
    char *text = found ? read_bytes(path, (size_t)facts.st_size) : NULL;
    if (!text) {
        text_set(error, "cannot read %s: %s", path, strerror(errno));
    }
    return text;
}

/* Writes a file that must be new. If that fails, it leaves none and sets errno. */
static bool write_new(const char *path, const char *text, bool to_disk) {
    Hold hold = interrupt_hold();
    FILE *file = fopen(path, "wbx");
    bool written = file && fputs(text, file) >= 0 && fflush(file) == 0 &&
                   (!to_disk || fsync(fileno(file)) == 0);
    int reason = errno;
    if (file && (fclose(file) != 0 || !written)) {
        written = false;
        unlink(path);
    }
    interrupt_release(&hold);
    errno = reason;
    return written;
}

bool file_replace(const char *path, const char *text, Text *error) {
    Text draft;
    text_set(&draft, "%s.%ld.new", path, (long)getpid());
    if (!write_new(draft.chars, text, true) || rename(draft.chars, path) != 0) {
        text_set(error, "cannot write %s: %s", path, strerror(errno));
        unlink(draft.chars);
        return false;
    }
    return true;
}

bool file_create(const char *path, const char *text, Text *error) {
    return write_new(path, text, false) || errno == EEXIST ||
           FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

bool folder_make(const char *path, Text *error) {
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST ||
           FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
}
