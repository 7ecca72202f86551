#include "check/class/hand_in.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "workdir/installed.h"

static const char *const OWN_TEMPLATES[] = {"py=python3 {file}", "js=node {file}",
                                            "java=java {file}",  "rb=ruby {file}",
                                            "sh=sh {file}",      NULL};

/* Of several scripts in a folder, the one to run is named as one of these starts. */
static const char *const MAIN_NAMES[] = {"main.", "index.", "day4.", "day04.", "solution.", NULL};

static const char FILE_WORD[] = "{file}";
static const CopyLimits HAND_IN_LIMITS = {
    .entries = 2000, .bytes = 256 << 20, .stays_inside = true};

/* What a zip file made on a Mac brings along is no work of anybody's. */
static int is_work(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0;
}

static int compare_names(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool list_folder(const char *folder, WordList *names) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_work, compare_names);
    if (count < 0) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        word_list_add(names, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

bool hand_ins_list(const char *folder, const char *except, WordList *names, Text *error) {
    Path real;
    WordList all = {0};
    if (!realpath(folder, real.chars) || !list_folder(folder, &all)) {
        return FAIL(error, "cannot read the folder %s: %s", folder, strerror(errno));
    }
    for (int i = 0; i < all.count; i++) {
        if (strcmp(path_below(real.chars, all.items[i]).chars, except) != 0) {
            word_list_add(names, all.items[i]);
        }
    }
    word_list_free(&all);
    return true;
}

bool hand_in_enter(const char *path, FileCopy *copy, Path *name, Text *error) {
    Path real;
    if (!realpath(path, real.chars)) {
        return FAIL(error, "cannot read it: %s", strerror(errno));
    }
    *copy = (FileCopy){0};
    if (!scratch_make(&copy->scratch, error)) {
        return false;
    }
    file_copy_add(copy, real.chars, HAND_IN_LIMITS);
    Path target = file_copy_path(copy, real.chars);
    if (access(target.chars, F_OK) != 0 || chdir(path_parent(target.chars).chars) != 0) {
        scratch_remove(&copy->scratch);
        return FAIL(error, "it is unreadable, too large, or no ordinary file");
    }
    snprintf(name->chars, sizeof name->chars, "%s", file_name(real.chars));
    return true;
}

/* Hand-ins from Windows may end in .C or .PY. */
static bool has_ending_in_any_case(const char *name, const char *ending) {
    size_t length = strlen(name);
    return length > strlen(ending) && strcasecmp(name + length - strlen(ending), ending) == 0;
}

void hand_in_find_files(const char *path, const char *ending, WordList *files) {
    WordList waiting = {0};
    word_list_add(&waiting, path);
    for (int next = 0; next < waiting.count; next++) {
        const char *entry = waiting.items[next];
        struct stat status;
        if (lstat(entry, &status) != 0 || is_installed_package(entry)) {
            continue;
        }
        WordList names = {0};
        if (S_ISDIR(status.st_mode)) {
            list_folder(entry, &names);
        } else if (has_ending_in_any_case(entry, ending)) {
            word_list_add(files, entry);
        }
        for (int i = 0; i < names.count; i++) {
            word_list_add(&waiting, path_join(entry, names.items[i]).chars);
        }
        word_list_free(&names);
    }
    word_list_free(&waiting);
}

bool run_template_is_valid(const char *pattern) {
    const char *equals = strchr(pattern, '=');
    return equals && equals > pattern && strcspn(pattern, " ") > (size_t)(equals - pattern) &&
           equals[1 + strspn(equals + 1, " ")] != '\0';
}

/* The only script, or else the first with a name such as main.py; or NULL. */
static const char *main_script(const WordList *scripts) {
    if (scripts->count == 1) {
        return scripts->items[0];
    }
    for (const char *const *name = MAIN_NAMES; *name; name++) {
        for (int i = 0; i < scripts->count; i++) {
            if (strncasecmp(file_name(scripts->items[i]), *name, strlen(*name)) == 0) {
                return scripts->items[i];
            }
        }
    }
    return NULL;
}

/* The script's path is one word, whatever it holds, and starts with ./ so that it is no option. */
static void fill_template(const char *pattern, const char *script, WordList *command) {
    WordList words = {0};
    word_list_split(&words, strchr(pattern, '=') + 1);
    for (int i = 0; i < words.count; i++) {
        if (strcmp(words.items[i], FILE_WORD) == 0) {
            word_list_add(command, path_join(".", script).chars);
        } else {
            word_list_add(command, words.items[i]);
        }
    }
    word_list_free(&words);
}

/* Returns whether the hand-in has files for this template. It may still have no command. */
static bool try_template(const char *path, const char *pattern, WordList *command, Text *why) {
    const char *letters = pattern + strspn(pattern, ".");
    Text ending;
    text_set(&ending, ".%.*s", (int)strcspn(letters, "="), letters);
    WordList scripts = {0};
    hand_in_find_files(path, ending.chars, &scripts);
    const char *script = main_script(&scripts);
    if (script && path_is_folder(path)) {
        fill_template(pattern, script + strlen(path) + 1, command);
    } else if (script) {
        fill_template(pattern, file_name(script), command);
    } else if (scripts.count > 0) {
        text_set(why, "it has several %s files, and none is called main%s", ending.chars,
                 ending.chars);
    }
    bool has_files = scripts.count > 0;
    word_list_free(&scripts);
    return has_files;
}

bool hand_in_command(const char *path, const char *const *templates, WordList *command, Text *why) {
    const char *const *lists[] = {templates, OWN_TEMPLATES};
    for (int i = 0; i < 2; i++) {
        for (const char *const *pattern = lists[i]; *pattern; pattern++) {
            if (try_template(path, *pattern, command, why)) {
                return command->count > 0;
            }
        }
    }
    return FAIL(why, "no command is known for it; --run gives one");
}
