/* The layout of the header is that of https://sqlite.org/fileformat2.html. */
#include "store/native/header.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/store.h"

enum { HEADER_BYTES = 100, READ_VERSION_AT = 19, WAL_VERSION = 2, APPLICATION_ID_AT = 68 };

static const char MAGIC[] = "SQLite format 3";

static uint32_t big_endian(const unsigned char *byte) {
    return (uint32_t)byte[0] << 24 | (uint32_t)byte[1] << 16 | (uint32_t)byte[2] << 8 | byte[3];
}

/* SQLite's other files stand beside the database itself, and not beside a link to it. */
static void resolve(const char *path, char real[PATH_MAX]) {
    if (!realpath(path, real)) {
        snprintf(real, PATH_MAX, "%s", path);
    }
}

bool file_has_companion(const char *path, const char *ending) {
    char real[PATH_MAX];
    char companion[PATH_MAX + sizeof "-journal"];
    resolve(path, real);
    snprintf(companion, sizeof companion, "%s%s", real, ending);
    return access(companion, F_OK) == 0;
}

static bool has_journal(const char *path) {
    return file_has_companion(path, "-journal");
}

bool file_folder_is_read_only(const char *path) {
    char real[PATH_MAX];
    resolve(path, real);
    return faccessat(AT_FDCWD, dirname(real), W_OK, AT_EACCESS) != 0 &&
           (errno == EACCES || errno == EROFS);
}

bool file_is_in_wal_mode(const char *path) {
    unsigned char header[HEADER_BYTES];
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    size_t size = fread(header, 1, sizeof header, file);
    fclose(file);
    return size == sizeof header && header[READ_VERSION_AT] == WAL_VERSION;
}

static FileKind regular_file_kind(const char *path) {
    static const unsigned char zeros[HEADER_BYTES] = {0};
    bool had_journal = has_journal(path);
    FILE *file = fopen(path, "rb");
    if (!file) {
        return FILE_UNREADABLE;
    }
    unsigned char header[HEADER_BYTES] = {0};
    size_t size = fread(header, 1, sizeof header, file);
    fclose(file);
    if (memcmp(header, MAGIC, sizeof MAGIC) == 0) {
        bool is_ours = big_endian(header + APPLICATION_ID_AT) == TRACE_APPLICATION_ID;
        if (is_ours) {
            return FILE_TRACE;
        }
        return FILE_DATABASE;
    }
    /* A new database gets its header last. Its writer may have started or ended meanwhile. */
    bool unfinished =
        memcmp(header, zeros, sizeof zeros) == 0 && (had_journal || has_journal(path));
    if (size == 0 || unfinished) {
        return FILE_BLANK;
    }
    return FILE_OTHER;
}

FileKind file_kind(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        if (errno == ENOENT) {
            return FILE_MISSING;
        }
        return FILE_UNREADABLE;
    }
    if (!S_ISREG(facts.st_mode)) {
        return FILE_OTHER;
    }
    return regular_file_kind(path);
}

bool store_is_database(const char *path) {
    FileKind kind = file_kind(path);
    return kind == FILE_TRACE || kind == FILE_DATABASE || (kind == FILE_BLANK && has_journal(path));
}
