#include "workdir/workdir.h"

#include <errno.h>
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
    return mirror_copy(&stage->mirror, path);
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
    /* Made first, so that it is a real folder even if it looks like one of packages. */
    Text error;
    scratch_make_parents(&stage->mirror.scratch, path_join(folder + 1, ".").chars, &error);
    mirror_bring(&stage->mirror, folder, FOR_ITS_FOLDER);
    mirror_bring(&stage->mirror, path_parent(folder).chars, FOR_THE_FOLDER_ABOVE);
    if (input) {
        offer(stage, folder, input);
    }
    offer(stage, folder, "input.txt");
    offer(stage, folder, "input");
}

/* Whether `{}` is all of a word, or all that follows "--option=". */
static bool is_placeholder(const char *word) {
    const char *value = word[0] == '-' && strchr(word, '=') ? strchr(word, '=') + 1 : word;
    return strcmp(value, "{}") == 0;
}

/* An interpreter finds its libraries from where it lies, so it has to stay there. A learner may
 * have a bin folder too, but seldom with a lib folder beside it. */
static bool is_installed(const char *path) {
    Path folder = path_parent(path);
    return strcmp(strrchr(folder.chars, '/'), "/bin") == 0 && access(path, X_OK) == 0 &&
           is_folder(path_join(folder.chars, "../lib").chars);
}

/* Copies what a word of the command names, and gives the word to use in its place. */
static char *stage_word(Stage *stage, const char *word, bool is_program, const char *input) {
    if (is_placeholder(word)) {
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
    if ((is_program || word[0] == '/') && is_installed(path.chars)) {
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

static bool write_offers(Stage *stage, const char *game) {
    for (int i = 0; i < stage->offer_count; i++) {
        const char *path = stage->offers[i].chars;
        if (!scratch_write(&stage->mirror.scratch, path + 1, game, strlen(game), &stage->error)) {
            return false;
        }
        mirror_watch(&stage->mirror, path);
    }
    return true;
}

/* Of several games that were read, the largest is the real input and the others are examples. */
static void note_other_input(Stage *stage) {
    size_t length = strlen(stage->here.chars);
    off_t largest = 0;
    for (int i = 0; i < stage->mirror.game_file_count; i++) {
        const char *path = stage->mirror.game_files[i].chars;
        struct stat status;
        if (!is_offered(stage, path) && mirror_was_read(&stage->mirror, path) &&
            stat(path, &status) == 0 && status.st_size > largest) {
            bool below = strncmp(path, stage->here.chars, length) == 0 && path[length] == '/';
            stage->other_input = below ? path + length + 1 : path;
            largest = status.st_size;
        }
    }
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
        stage->was_read = mirror_was_read(&stage->mirror, stage->offers[i].chars);
    }
    note_other_input(stage);
}

void stage_close(Stage *stage) {
    for (char **word = stage->argv; word && *word; word++) {
        free(*word);
    }
    free(stage->argv);
    stage->argv = NULL;
    scratch_remove(&stage->mirror.scratch);
}
