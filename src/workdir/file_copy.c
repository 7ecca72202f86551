#include "workdir/file_copy.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/allocate.h"
#include "base/array.h"
#include "os/file.h"
#include "parse/parser.h"
#include "workdir/installed.h"

enum { MAX_GAME_BYTES = 1 << 16 };

/* The paths that wait to be copied, oldest first. The first is the one that was asked for. */
typedef struct {
    char **paths;
    size_t count;
    size_t capacity;
    CopyLimits left;
} CopyQueue;

static void enqueue(CopyQueue *queue, const char *path) {
    if (queue->left.entries <= 0) {
        return;
    }
    queue->left.entries--;
    queue->paths =
        array_reserve(queue->paths, &queue->capacity, queue->count + 1, sizeof *queue->paths);
    queue->paths[queue->count] = string_copy(path);
    queue->count++;
}

Path file_copy_path(const FileCopy *copy, const char *path) {
    return scratch_path(&copy->scratch, path + 1);
}

/* Sets the access time to 1970. Even a file system that seldom updates access times does so for a
 * file that was last read before it was last written. */
void file_copy_watch(const FileCopy *copy, const char *path) {
    const struct timespec times[] = {{0, 0}, {0, UTIME_OMIT}};
    utimensat(AT_FDCWD, file_copy_path(copy, path).chars, times, 0);
}

bool file_copy_was_read(const FileCopy *copy, const char *path) {
    struct stat status;
    return stat(file_copy_path(copy, path).chars, &status) == 0 && status.st_atime != 0;
}

static void note_game_file(FileCopy *copy, const char *path, Bytes memory) {
    if (memory.size > MAX_GAME_BYTES || copy->game_file_count == MAX_GAME_FILES) {
        return;
    }
    Game game;
    ParseError error;
    if (game_parse(&game, source_of_bytes(path, &memory), NULL, &error)) {
        snprintf(copy->game_files[copy->game_file_count].chars, PATH_MAX, "%s", path);
        copy->game_file_count++;
        file_copy_watch(copy, path);
        game_free(&game);
    }
}

static void copy_file(FileCopy *copy, const char *path, const struct stat *status) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return;
    }
    char *bytes = allocate((size_t)status->st_size + 1, 1);
    size_t size = fread(bytes, 1, (size_t)status->st_size, file);
    fclose(file);
    Text error;
    if (scratch_write(&copy->scratch, path + 1, bytes, size, &error)) {
        Path target = file_copy_path(copy, path);
        chmod(target.chars, (status->st_mode & S_IRWXU) | S_IRUSR);
        /* Build tools go by these times, and would otherwise build again. */
        const struct timespec times[] = {{status->st_atime, 0}, {status->st_mtime, 0}};
        utimensat(AT_FDCWD, target.chars, times, 0);
        note_game_file(copy, path, (Bytes){bytes, size});
    }
    free(bytes);
}

/* A hidden folder such as .git is left out, but a program may need .venv. */
static bool is_left_out(const char *path, const struct dirent *entry) {
    if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) {
        return true;
    }
    return entry->d_name[0] == '.' && entry->d_type == DT_DIR &&
           !file_exists(path_join(path, "pyvenv.cfg").chars);
}

static void enqueue_contents(CopyQueue *queue, const char *folder) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        Path path = path_below(folder, entries[i]->d_name);
        if (path.chars[0] && !is_left_out(path.chars, entries[i])) {
            enqueue(queue, path.chars);
        }
        free(entries[i]);
    }
    free(entries);
}

/* The link is made again, but to the copy of its target. */
static void copy_link(const FileCopy *copy, CopyQueue *queue, const char *path) {
    Path target;
    if (!realpath(path, target.chars)) {
        return;
    }
    if (queue->left.stays_inside && !path_is_within(target.chars, queue->paths[0])) {
        return;
    }
    if (symlink(file_copy_path(copy, target.chars).chars, file_copy_path(copy, path).chars) == 0) {
        enqueue(queue, target.chars);
    }
}

static void copy_entry(FileCopy *copy, CopyQueue *queue, const char *path) {
    Path target = file_copy_path(copy, path);
    Text error;
    struct stat status;
    if (lstat(path, &status) != 0 || strcmp(path, copy->scratch.path.chars) == 0) {
        return;
    }
    if (!scratch_make_parents(&copy->scratch, path + 1, &error)) {
        return;
    }
    if (is_installed_package(path) && symlink(path, target.chars) == 0) {
        return;
    }
    if (S_ISLNK(status.st_mode)) {
        copy_link(copy, queue, path);
    } else if (S_ISDIR(status.st_mode)) {
        mkdir(target.chars, S_IRWXU);
        enqueue_contents(queue, path);
    } else if (S_ISREG(status.st_mode) && status.st_size <= queue->left.bytes / 4 &&
               !file_exists(target.chars)) {
        queue->left.bytes -= status.st_size;
        copy_file(copy, path, &status);
    }
}

void file_copy_add(FileCopy *copy, const char *path, CopyLimits limits) {
    CopyQueue queue = {.left = limits};
    enqueue(&queue, path);
    for (size_t next = 0; next < queue.count && !interrupt_waits(); next++) {
        if (queue.paths[next][0] == '/') {
            copy_entry(copy, &queue, queue.paths[next]);
        }
    }
    for (size_t i = 0; i < queue.count; i++) {
        free(queue.paths[i]);
    }
    free(queue.paths);
}
