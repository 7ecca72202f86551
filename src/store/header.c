/* The layout of the header is that of https://sqlite.org/fileformat2.html. */
#include "store/header.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/store.h"

enum { HEADER_BYTES = 100, APPLICATION_ID_AT = 68 };

static const char MAGIC[] = "SQLite format 3";

static uint32_t big_endian(const unsigned char *byte) {
    return (uint32_t)byte[0] << 24 | (uint32_t)byte[1] << 16 | (uint32_t)byte[2] << 8 | byte[3];
}

/* A journal stands beside the file itself, and not beside a link to it. */
static bool has_journal(const char *path) {
    char real[PATH_MAX];
    char journal[PATH_MAX + sizeof "-journal"];
    snprintf(journal, sizeof journal, "%s-journal", realpath(path, real) ? real : path);
    return access(journal, F_OK) == 0;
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
        return is_ours ? FILE_TRACE : FILE_DATABASE;
    }
    /* A new database gets its header last. Its writer may have started or ended meanwhile. */
    bool unfinished =
        memcmp(header, zeros, sizeof zeros) == 0 && (had_journal || has_journal(path));
    return size == 0 || unfinished ? FILE_BLANK : FILE_OTHER;
}

FileKind file_kind(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return errno == ENOENT ? FILE_MISSING : FILE_UNREADABLE;
    }
    return S_ISREG(facts.st_mode) ? regular_file_kind(path) : FILE_OTHER;
}

bool store_is_database(const char *path) {
    FileKind kind = file_kind(path);
    return kind == FILE_TRACE || kind == FILE_DATABASE || (kind == FILE_BLANK && has_journal(path));
}
