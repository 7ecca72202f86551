#include "workdir/file_copy.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "parse/parser.h"

enum { MAX_GAME_BYTES = 1 << 16 };

/* The paths that wait to be copied, oldest first. */
typedef struct {
    char **paths;
    size_t count;
    size_t capacity;
    Allowance left;
} Queue;

Path path_parent(const char *path) {
    Path parent;
    int length = (int)(strrchr(path, '/') ? strrchr(path, '/') - path : 0);
    snprintf(parent.chars, sizeof parent.chars, "%.*s", length > 0 ? length : 1, path);
    return parent;
}

static Path path_below(const char *folder, const char *name) {
    return path_join(strcmp(folder, "/") == 0 ? "" : folder, name);
}

Path path_resolve(const char *folder, const char *name) {
    Path words = path_join(name[0] == '/' ? "" : folder, name);
    Path path = {"/"};
    char *rest;
    for (char *word = strtok_r(words.chars, "/", &rest); word; word = strtok_r(NULL, "/", &rest)) {
        Path real;
        path = realpath(path.chars, real.chars) ? real : path;
        if (strcmp(word, "..") == 0) {
            path = path_parent(path.chars);
        } else if (strcmp(word, ".") != 0) {
            path = path_below(path.chars, word);
        }
    }
    return path;
}

static void enqueue(Queue *queue, const char *path) {
    if (queue->left.entries-- <= 0) {
        return;
    }
    char **paths = array_reserve(queue->paths, &queue->capacity, queue->count + 1, sizeof *paths);
    queue->paths = paths ? paths : queue->paths;
    if (paths && (paths[queue->count] = string_copy(path))) {
        queue->count++;
    }
}

Path mirror_copy(const Mirror *mirror, const char *path) {
    return scratch_path(&mirror->scratch, path + 1);
}

/* Even a file system that seldom updates access times moves on one that is this old. */
void mirror_watch(const Mirror *mirror, const char *path) {
    const struct timespec times[] = {{0, 0}, {0, UTIME_OMIT}};
    utimensat(AT_FDCWD, mirror_copy(mirror, path).chars, times, 0);
}

bool mirror_was_read(const Mirror *mirror, const char *path) {
    struct stat status;
    return stat(mirror_copy(mirror, path).chars, &status) == 0 && status.st_atime != 0;
}

static void note_game_file(Mirror *mirror, const char *path, Bytes memory) {
    Game game;
    ParseError error;
    if (memory.size <= MAX_GAME_BYTES && mirror->game_file_count < MAX_GAME_FILES &&
        game_parse(&game, source_of_bytes(path, &memory), NULL, &error)) {
        snprintf(mirror->game_files[mirror->game_file_count++].chars, PATH_MAX, "%s", path);
        mirror_watch(mirror, path);
        game_free(&game);
    }
}

static void copy_file(Mirror *mirror, const char *path, const struct stat *status) {
    size_t size = (size_t)status->st_size;
    char *bytes = malloc(size + 1);
    FILE *file = fopen(path, "rb");
    Text error;
    if (bytes && file && fread(bytes, 1, size, file) == size &&
        scratch_write(&mirror->scratch, path + 1, bytes, size, &error)) {
        Path copy = mirror_copy(mirror, path);
        chmod(copy.chars, (status->st_mode & S_IRWXU) | S_IRUSR);
        /* Build tools go by these times, and would otherwise build again. */
        utimensat(AT_FDCWD, copy.chars, (struct timespec[]){status->st_atim, status->st_mtim}, 0);
        note_game_file(mirror, path, (Bytes){bytes, size});
    }
    if (file) {
        fclose(file);
    }
    free(bytes);
}

/* Installed packages are many, and are no work of the learner's. */
static bool holds_packages(const char *folder) {
    return strcmp(strrchr(folder, '/'), "/node_modules") == 0 ||
           access(path_join(folder, "pyvenv.cfg").chars, F_OK) == 0;
}

static void enqueue_contents(Queue *queue, const char *folder) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Path path = path_below(folder, name);
        bool hidden_folder = name[0] == '.' && entries[i]->d_type == DT_DIR;
        bool dots = strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
        if (path.chars[0] && !dots && (!hidden_folder || holds_packages(path.chars))) {
            enqueue(queue, path.chars);
        }
        free(entries[i]);
    }
    if (count >= 0) {
        free(entries);
    }
}

static void copy_entry(Mirror *mirror, Queue *queue, const char *path) {
    Path copy = mirror_copy(mirror, path);
    Path target;
    Text error;
    struct stat status;
    if (lstat(path, &status) != 0 || strcmp(path, mirror->scratch.path.chars) == 0 ||
        !scratch_make_parents(&mirror->scratch, path + 1, &error)) {
        return;
    }
    if (S_ISLNK(status.st_mode) && realpath(path, target.chars)) {
        /* The link is made again, but to the copy of its target. */
        if (symlink(mirror_copy(mirror, target.chars).chars, copy.chars) == 0) {
            enqueue(queue, target.chars);
        }
    } else if (S_ISDIR(status.st_mode)) {
        if (!holds_packages(path) || symlink(path, copy.chars) != 0) {
            mkdir(copy.chars, S_IRWXU);
            enqueue_contents(queue, path);
        }
    } else if (S_ISREG(status.st_mode) && status.st_size <= queue->left.bytes / 4 &&
               access(copy.chars, F_OK) != 0) {
        queue->left.bytes -= status.st_size;
        copy_file(mirror, path, &status);
    }
}

void mirror_bring(Mirror *mirror, const char *path, Allowance allowance) {
    Queue queue = {.left = allowance};
    enqueue(&queue, path);
    for (size_t next = 0; next < queue.count; next++) {
        if (queue.paths[next][0] == '/' && !interrupt_waits()) {
            copy_entry(mirror, &queue, queue.paths[next]);
        }
        free(queue.paths[next]);
    }
    free(queue.paths);
}
