#include "cli/game_file.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/allocate.h"
#include "game/game.h"
#include "game/samples.h"
#include "ui/print/output.h"

enum { MARK_BYTES = 2 };

static void drop_copy(GameFile *file) {
    if (file->copy) {
        fclose(file->copy);
    }
    file->copy = NULL;
}

static ptrdiff_t read_raw(GameFile *file, char *buffer, size_t size) {
    ptrdiff_t count = read(file->descriptor, buffer, size);
    if (count <= 0) {
        return count;
    }
    file->done += count;
    progress_bar_update(&file->progress, file->done);
    if (file->copy && write(fileno(file->copy), buffer, (size_t)count) != count) {
        drop_copy(file); /* This reading does not need it. */
    }
    return count;
}

static bool is_utf16_mark(const char *bytes) {
    return memcmp(bytes, "\xFF\xFE", MARK_BYTES) == 0 || memcmp(bytes, "\xFE\xFF", MARK_BYTES) == 0;
}

/* Reads the rest of a UTF-16 file whose first `count` bytes are in `buffer`, and converts it all.
 */
static void convert_utf16(GameFile *file, char *buffer, ptrdiff_t count, size_t buffer_size) {
    char *wide = NULL;
    size_t wide_size = 0;
    FILE *whole = allocated(open_memstream(&wide, &wide_size));
    while (count > 0 && file->done <= MAX_FILE_BYTES) {
        fwrite(buffer, 1, (size_t)count, whole);
        count = read_raw(file, buffer, buffer_size);
    }
    if (count < 0) {
        file->failure = errno;
    } else if (count > 0) {
        file->failure = EFBIG;
    }
    if (fclose(whole) != 0) {
        out_of_memory();
    }

    size_t room = wide_size / 2 * 3; /* Two bytes become three at most. */
    file->converted = allocate(room, 1);
    char *in = wide;
    char *out = file->converted;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (iconv(converter, &in, &wide_size, &out, &room) == (size_t)-1 && file->failure == 0) {
        file->failure = EILSEQ;
    }
    iconv_close(converter);
    file->unread = (Bytes){file->converted, (size_t)(out - file->converted)};
    free(wide);
}

static ptrdiff_t read_from_memory(GameFile *file, void *buffer, size_t size) {
    if (file->unread.size == 0 && file->failure != 0) {
        errno = file->failure;
        return -1;
    }
    Source rest = source_of_bytes(file->source.name, &file->unread);
    return rest.read(rest.context, buffer, size);
}

static ptrdiff_t read_game_file(void *context, void *buffer, size_t size) {
    GameFile *file = context;
    if (file->converted || file->sample) {
        return read_from_memory(file, buffer, size);
    }
    if (file->done > 0) {
        return read_raw(file, buffer, size);
    }
    ptrdiff_t count = read_raw(file, buffer, size);
    if (count == 1 && read_raw(file, (char *)buffer + 1, 1) == 1) {
        count = MARK_BYTES; /* A pipe may give even a mark in pieces. */
    }
    if (count < MARK_BYTES || !is_utf16_mark(buffer)) {
        return count;
    }
    convert_utf16(file, buffer, count, size);
    return read_from_memory(file, buffer, size);
}

bool game_file_open(GameFile *file, const char *path) {
    *file = (GameFile){.source = {path, read_game_file, file}};
    if (strcmp(path, "-") == 0) {
        file->source.name = "<stdin>";
        file->descriptor = dup(STDIN_FILENO);
    } else {
        file->descriptor = open(path, O_RDONLY);
    }
    if (file->descriptor < 0 && errno == ENOENT && sample_game_at(path)) {
        remark("There is no %s here, so this is the sample of that name inside bingo.", path);
        file->sample = sample_game_at(path);
        return game_file_rewind(file);
    }
    struct stat facts;
    if (file->descriptor < 0 || fstat(file->descriptor, &facts) != 0) {
        complain("cannot read %s: %s", file->source.name, strerror(errno));
    } else if (S_ISDIR(facts.st_mode)) {
        complain("%s is a folder, not a game file", file->source.name);
    } else if (S_ISREG(facts.st_mode) && facts.st_size > MAX_FILE_BYTES) {
        remark("%s:1:1: a game file holds at most 1 GiB, and this one has %lld bytes",
               file->source.name, (long long)facts.st_size);
    } else {
        file->start = lseek(file->descriptor, 0, SEEK_CUR);
        if (S_ISREG(facts.st_mode)) {
            file->progress = progress_bar_start("Reading", facts.st_size);
        } else if (!isatty(file->descriptor)) { /* On a terminal, someone is typing. */
            file->progress = progress_bar_start("Bytes read", 0);
        }
        return true;
    }
    game_file_close(file);
    return false;
}

void game_file_keep_copy(GameFile *file) {
    if (file->start < 0) {
        file->copy = tmpfile();
    }
}

bool game_file_rewind(GameFile *file) {
    if (file->sample) {
        file->unread = (Bytes){file->sample->text, file->sample->size};
        return true;
    }
    if (file->copy && dup2(fileno(file->copy), file->descriptor) >= 0) {
        file->start = 0;
    }
    drop_copy(file);
    free(file->converted);
    file->converted = NULL;
    file->done = 0;
    return file->start >= 0 && lseek(file->descriptor, file->start, SEEK_SET) >= 0;
}

void game_file_close(GameFile *file) {
    progress_bar_end(&file->progress);
    drop_copy(file);
    free(file->converted);
    file->converted = NULL;
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = -1;
}
