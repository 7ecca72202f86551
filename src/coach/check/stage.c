#include "coach/check/stage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const Allowance FOR_A_NAMED_FILE = {2, 4LL << 30};
static const Allowance FOR_ITS_FOLDER = {2000, 64 << 20};
static const Allowance FOR_THE_FOLDER_ABOVE = {300, 4 << 20};

/* The file of standard input and of `{}`. It lies at the top of the copy, clear of any other. */
static const char OWN_OFFER[] = "/bingo-game.txt";

static Path copy_of(const Stage *stage, const char *path) {
    return scratch_path(&stage->mirror.scratch, path + 1);
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_offered(const Stage *stage, const char *path) {
    for (int i = 0; i < stage->offer_count; i++) {
        if (strcmp(stage->offers[i].chars, path) == 0) {
            return true;
        }
    }
    return false;
}

static void offer(Stage *stage, const char *folder, const char *name) {
    Path path = path_resolve(folder, name);
    Text error;
    if (stage->offer_count < MAX_OFFERS && !is_offered(stage, path.chars) &&
        !is_folder(path.chars) && !is_folder(copy_of(stage, path.chars).chars) &&
        scratch_write(&stage->mirror.scratch, path.chars + 1, "", 0, &error)) {
        stage->offers[stage->offer_count++] = path;
    }
}

/* Copies a folder that the program may look in, and offers the game there. */
static void furnish(Stage *stage, const char *folder, const char *input) {
    mirror_bring(&stage->mirror, folder, FOR_ITS_FOLDER);
    mirror_bring(&stage->mirror, path_parent(folder).chars, FOR_THE_FOLDER_ABOVE);
    if (input) {
        offer(stage, folder, input);
    }
    offer(stage, folder, "input.txt");
    offer(stage, folder, "input");
}

const char *stage_placeholder(const char *word) {
    const char *value = word[0] == '-' && strchr(word, '=') ? strchr(word, '=') + 1 : word;
    return strcmp(value, "{}") == 0 ? value : NULL;
}

/* An interpreter finds its libraries from where it lies, so it has to stay there. */
static bool is_installed(const Stage *stage, const char *path) {
    Path folder = path_parent(path);
    Path above = path_parent(folder.chars);
    return strcmp(strrchr(folder.chars, '/'), "/bin") == 0 &&
           (strncmp(path, stage->here.chars, strlen(stage->here.chars)) != 0 ||
            strcmp(stage->here.chars, "/") == 0 ||
            is_folder(path_join(above.chars, "include").chars));
}

/* Copies what a word of the command names, and gives the word to use in its place. */
static char *stage_word(Stage *stage, const char *word, bool is_program, const char *input) {
    if (stage_placeholder(word)) {
        Text filled;
        text_set(&filled, "%.*s%s", (int)strlen(word) - 2, word, copy_of(stage, OWN_OFFER).chars);
        return string_copy(filled.chars);
    }
    Path path = path_resolve(stage->here.chars, word);
    Path real;
    if ((is_program && !strchr(word, '/')) || strncmp(word, "/dev/", strlen("/dev/")) == 0 ||
        strncmp(word, "/proc/", strlen("/proc/")) == 0 || !realpath(word, real.chars)) {
        return string_copy(word);
    }
    if (is_program && is_installed(stage, path.chars)) {
        return string_copy(path.chars);
    }
    mirror_bring(&stage->mirror, path.chars, FOR_A_NAMED_FILE);
    Path folder = is_folder(real.chars) ? real : path_parent(real.chars);
    if (strcmp(folder.chars, stage->here.chars) != 0) {
        furnish(stage, folder.chars, input);
    }
    return string_copy(word[0] == '/' ? copy_of(stage, path.chars).chars : word);
}

static bool set_stage(Stage *stage, char *const *command, const char *input) {
    size_t count = 0;
    while (command[count]) {
        count++;
    }
    offer(stage, "/", OWN_OFFER);
    furnish(stage, stage->here.chars, input);
    if (input && !is_offered(stage, path_resolve(stage->here.chars, input).chars)) {
        return FAIL(&stage->error, "--input needs the path of a file, and %s cannot be one", input);
    }
    stage->argv = calloc(count + 1, sizeof *stage->argv);
    for (size_t i = 0; i < count; i++) {
        if (!stage->argv || !(stage->argv[i] = stage_word(stage, command[i], i == 0, input))) {
            return FAIL(&stage->error, "out of memory");
        }
    }
    return true;
}

bool stage_open(Stage *stage, char *const *command, const char *input) {
    *stage = (Stage){0};
    if (!realpath(".", stage->here.chars)) {
        return FAIL(&stage->error, "cannot find the working folder: %s", strerror(errno));
    }
    if (!scratch_make(&stage->mirror.scratch, &stage->error)) {
        return false;
    }
    if (!set_stage(stage, command, input)) {
        stage_close(stage);
        return false;
    }
    return true;
}

/* Each file is given an access time of 0. On most file systems, reading it moves that on. */
static bool write_offers(Stage *stage, const char *game) {
    for (int i = 0; i < stage->offer_count; i++) {
        const char *path = stage->offers[i].chars;
        if (!scratch_write(&stage->mirror.scratch, path + 1, game, strlen(game), &stage->error)) {
            return false;
        }
        const struct timespec times[] = {{0, 0}, {0, UTIME_OMIT}};
        stage->was_read |= utimensat(AT_FDCWD, copy_of(stage, path).chars, times, 0) != 0;
    }
    return true;
}

void stage_run(Stage *stage, const char *game, double seconds, Process *process) {
    Path folder = copy_of(stage, stage->here.chars);
    Path input = copy_of(stage, OWN_OFFER);
    Launch launch = {.argv = (const char *const *)stage->argv,
                     .folder = folder.chars,
                     .input = input.chars,
                     .environment = (const char *const[]){"PYTHONDONTWRITEBYTECODE", "1", NULL},
                     .seconds = seconds,
                     .max_output = MAX_OUTPUT_BYTES};
    *process = (Process){0};
    stage->broken = stage->broken || !write_offers(stage, game) ||
                    !process_run(&launch, process, &stage->error);
    for (int i = 0; i < stage->offer_count && !stage->was_read; i++) {
        struct stat status;
        stage->was_read = stat(copy_of(stage, stage->offers[i].chars).chars, &status) == 0 &&
                          status.st_atime != 0;
    }
}

const char *stage_other_input(const Stage *stage) {
    const char *path = stage->mirror.game_file.chars;
    size_t length = strlen(stage->here.chars);
    if (!path[0] || is_offered(stage, path)) {
        return NULL;
    }
    bool below = strncmp(path, stage->here.chars, length) == 0 && path[length] == '/';
    return below ? path + length + 1 : path;
}

void stage_close(Stage *stage) {
    for (char **word = stage->argv; word && *word; word++) {
        free(*word);
    }
    free(stage->argv);
    stage->argv = NULL;
    scratch_remove(&stage->mirror.scratch);
}
