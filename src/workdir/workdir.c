#include "workdir/workdir.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/allocate.h"
#include "os/file.h"
#include "workdir/installed.h"

static const CopyLimits FOR_A_NAMED_FILE = {.entries = 2, .bytes = 4LL << 30};
static const CopyLimits FOR_ITS_FOLDER = {.entries = 2000, .bytes = 64 << 20};
static const CopyLimits FOR_THE_FOLDER_ABOVE = {.entries = 300, .bytes = 4 << 20};
static const CopyLimits FOR_OWN_FILES = {.entries = 2000, .bytes = 256 << 20, .stays_inside = true};

/* The file of standard input and of `{}`. It lies at the top of the copy, clear of any other, and
 * is the first of the offers. */
static const char OWN_OFFER[] = "/bingo-game.txt";

/* The most that a program may write to one file. */
enum { MAX_WRITTEN_BYTES = 256 << 20 };

static const char *const ENVIRONMENT[] = {"PYTHONDONTWRITEBYTECODE", "1", NULL};

static Path copy_of(const Workdir *workdir, const char *path) {
    return file_copy_path(&workdir->copy, path);
}

static bool is_offered(const Workdir *workdir, const char *path) {
    for (int i = 0; i < workdir->offer_count; i++) {
        if (strcmp(workdir->offers[i].chars, path) == 0) {
            return true;
        }
    }
    return false;
}

/* Adds a path to those that get the game. Returns false if no file can be there. */
static bool offer(Workdir *workdir, const char *folder, const char *name) {
    Path path = path_resolve(folder, name);
    if (is_offered(workdir, path.chars)) {
        return true;
    }
    if (workdir->offer_count == MAX_OFFERS || path_is_folder(path.chars) ||
        path_is_folder(copy_of(workdir, path.chars).chars)) {
        return false;
    }
    Text error;
    if (!scratch_make_parents(&workdir->copy.scratch, path.chars + 1, &error)) {
        return false;
    }
    workdir->offers[workdir->offer_count] = path;
    workdir->offer_count++;
    return true;
}

/* Copies a folder that the program may look in, and offers the game there. */
static void add_folder(Workdir *workdir, const WorkdirPlan *plan, const char *folder) {
    /* Made first, so that it is a real folder even if it is one of packages. */
    Text error;
    scratch_make_parents(&workdir->copy.scratch, path_join(folder + 1, ".").chars, &error);
    if (!plan->only) {
        Path above = path_parent(folder);
        file_copy_add(&workdir->copy, folder, FOR_ITS_FOLDER);
        if (strcmp(file_name(folder), "bin") == 0) {
            file_copy_add(&workdir->copy, path_below(above.chars, "lib").chars, FOR_ITS_FOLDER);
        }
        file_copy_add(&workdir->copy, above.chars, FOR_THE_FOLDER_ABOVE);
    }
    for (const char *const *input = plan->inputs; input && *input; input++) {
        offer(workdir, folder, *input);
    }
    offer(workdir, folder, "input.txt");
    offer(workdir, folder, "input");
}

/* Copies a file or folder that exists, with the folder that it lies in. */
static void add_named(Workdir *workdir, const WorkdirPlan *plan, const char *path) {
    Path folder;
    if (!realpath(path, folder.chars)) {
        return;
    }
    if (!path_is_folder(folder.chars)) {
        folder = path_parent(folder.chars);
    }
    file_copy_add(&workdir->copy, path, FOR_A_NAMED_FILE);
    if (strcmp(folder.chars, workdir->here.chars) != 0) {
        add_folder(workdir, plan, folder.chars);
    }
}

/* Whether `{}` is all of a word, or all that follows "--option=". */
static bool is_placeholder(const char *word) {
    const char *equals = strchr(word, '=');
    if (word[0] == '-' && equals) {
        return strcmp(equals, "={}") == 0;
    }
    return strcmp(word, "{}") == 0;
}

/* The program that `PATH` leads to, if that is among the learner's own files; or else `name`. */
static Path find_own_program(const Workdir *workdir, const char *name) {
    Path found = process_find(name);
    if (found.chars[0]) {
        found = path_resolve(workdir->here.chars, found.chars);
    }
    /* Tools such as ~/.cargo/bin/cargo lie in hidden folders. */
    if (!found.chars[0] || !path_is_within(found.chars, workdir->here.chars) ||
        strstr(found.chars + strlen(workdir->here.chars), "/.")) {
        snprintf(found.chars, sizeof found.chars, "%s", name);
    }
    return found;
}

/* Copies what a word of the command names, and gives the word to use in its place. */
static char *translate_word(Workdir *workdir, const WorkdirPlan *plan, const char *word,
                            bool is_program) {
    if (is_placeholder(word)) {
        Text filled;
        text_set(&filled, "%.*s%s", (int)strlen(word) - 2, word, workdir->game_file.chars);
        return string_copy(filled.chars);
    }
    if (is_program && (plan->source || !strchr(word, '/'))) {
        return string_copy(word);
    }
    Path path = path_resolve(workdir->here.chars, word);
    Path real;
    if (!word[0] || path_is_within(word, "/dev") || path_is_within(word, "/proc") ||
        !realpath(path.chars, real.chars)) {
        return string_copy(word);
    }
    if ((is_program || word[0] == '/') && (is_installed_program(path.chars, workdir->here.chars) ||
                                           is_installed_program(real.chars, workdir->here.chars))) {
        return string_copy(path.chars);
    }
    add_named(workdir, plan, path.chars);
    if (word[0] == '/') {
        return string_copy(copy_of(workdir, path.chars).chars);
    }
    return string_copy(word);
}

static void translate_command(Workdir *workdir, const WorkdirPlan *plan) {
    size_t count = 0;
    while (plan->command[count]) {
        count++;
    }
    workdir->argv = allocate(count + 1, sizeof *workdir->argv);
    for (size_t i = 0; i < count; i++) {
        const char *word = plan->command[i];
        Path program;
        if (i == 0 && !strchr(word, '/')) {
            program = find_own_program(workdir, word);
            word = program.chars;
        }
        workdir->argv[i] = translate_word(workdir, plan, word, i == 0);
    }
}

static bool copy_files(Workdir *workdir, const WorkdirPlan *plan) {
    if (plan->only) {
        Path own = workdir->here;
        file_copy_add(&workdir->copy, own.chars, FOR_OWN_FILES);
        if (!path_is_folder(own.chars)) {
            workdir->here = path_parent(own.chars);
        }
    }
    workdir->folder = copy_of(workdir, workdir->here.chars);
    workdir->game_file = copy_of(workdir, OWN_OFFER);
    offer(workdir, "/", OWN_OFFER);
    add_folder(workdir, plan, workdir->here.chars);
    for (const char *const *input = plan->inputs; input && *input; input++) {
        if (!offer(workdir, workdir->here.chars, *input)) {
            return FAIL(&workdir->error, "--input needs the path of a file, and %s cannot be one",
                        *input);
        }
    }
    if (plan->source && !plan->only) {
        add_named(workdir, plan, path_resolve(workdir->here.chars, plan->source).chars);
    }
    translate_command(workdir, plan);
    return true;
}

bool workdir_open(Workdir *workdir, const WorkdirPlan *plan) {
    *workdir = (Workdir){0};
    const char *start = ".";
    if (plan->only) {
        start = plan->only;
    }
    if (!realpath(start, workdir->here.chars)) {
        return FAIL(&workdir->error, "cannot find %s: %s", start, strerror(errno));
    }
    if (!scratch_make(&workdir->copy.scratch, &workdir->error)) {
        return false;
    }
    if (!copy_files(workdir, plan)) {
        workdir_close(workdir);
        return false;
    }
    return true;
}

bool workdir_prepare(Workdir *workdir, const char *game, Launch *launch) {
    *launch = (Launch){.argv = (const char *const *)workdir->argv,
                       .folder = workdir->folder.chars,
                       .environment = ENVIRONMENT,
                       .max_output = MAX_OUTPUT_BYTES,
                       .max_file = MAX_WRITTEN_BYTES};
    if (!game) {
        return !workdir->broken;
    }
    launch->input = workdir->game_file.chars;
    for (int i = 0; i < workdir->offer_count && !workdir->broken; i++) {
        const char *path = workdir->offers[i].chars;
        workdir->broken =
            !scratch_write(&workdir->copy.scratch, path + 1, game, strlen(game), &workdir->error);
        file_copy_watch(&workdir->copy, path);
    }
    return !workdir->broken;
}

/* Of several games that were read, the largest is the real input and the others are examples. */
static void note_other_input(Workdir *workdir) {
    off_t largest = 0;
    for (int i = 0; i < workdir->copy.game_file_count; i++) {
        const char *path = workdir->copy.game_files[i].chars;
        struct stat status;
        if (is_offered(workdir, path) || !file_copy_was_read(&workdir->copy, path) ||
            stat(path, &status) != 0 || status.st_size <= largest) {
            continue;
        }
        largest = status.st_size;
        workdir->other_input = path;
        if (strcmp(workdir->here.chars, "/") != 0 && path_is_within(path, workdir->here.chars)) {
            workdir->other_input = path + strlen(workdir->here.chars) + 1;
        }
    }
}

bool workdir_read_named_file(const Workdir *workdir) {
    for (int i = 1; i < workdir->offer_count; i++) {
        if (file_copy_was_read(&workdir->copy, workdir->offers[i].chars)) {
            return true;
        }
    }
    return false;
}

void workdir_launch(Workdir *workdir, const Launch *launch, Process *process) {
    *process = (Process){0};
    if (workdir->broken) {
        return;
    }
    workdir->broken = !process_run(launch, process, &workdir->error);
    if (file_copy_was_read(&workdir->copy, OWN_OFFER) || workdir_read_named_file(workdir)) {
        workdir->was_read = true;
    }
    note_other_input(workdir);
}

void workdir_run(Workdir *workdir, const char *game, double seconds, Process *process) {
    Launch launch;
    workdir_prepare(workdir, game, &launch);
    launch.seconds = seconds;
    workdir_launch(workdir, &launch, process);
}

void workdir_close(Workdir *workdir) {
    for (char **word = workdir->argv; word && *word; word++) {
        free(*word);
    }
    free(workdir->argv);
    workdir->argv = NULL;
    scratch_remove(&workdir->copy.scratch);
}
