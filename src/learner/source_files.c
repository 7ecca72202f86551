#include "learner/source_files.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "learner/compiler.h"
#include "os/file.h"
#include "trace/c_token.h"

enum { DEEPEST_FOLDER = 3 };

/* Whether the name of a function is followed by its parameters, and then by no semicolon. */
static bool starts_definition(const char *text) {
    text += strspn(text, " \t\r\n");
    const char *close = strchr(text, ')');
    if (*text != '(' || !close) {
        return false;
    }
    close += strspn(close, ") \t\r\n");
    return *close != ';' && *close != ',';
}

bool source_defines(const char *source, const char *function) {
    size_t length = strlen(function);
    while (*source) {
        const char *end = c_token_end(source);
        bool is_name = (size_t)(end - source) == length && memcmp(source, function, length) == 0;
        if (is_name && starts_definition(end)) {
            return true;
        }
        source = end;
    }
    return false;
}

static bool has_main(const char *path) {
    Text ignored;
    char *source = file_read(path, &ignored);
    bool found = source && source_defines(source, "main");
    free(source);
    return found;
}

Path source_folder(const char *file) {
    Path folder = {"."};
    int length = (int)(file_name(file) - file);
    if (length > 0) {
        snprintf(folder.chars, sizeof folder.chars, "%.*s", length > 1 ? length - 1 : 1, file);
    }
    return folder;
}

/* Adds the path of each file that `file` names in an #include with quotes. */
static void list_includes(const char *file, WordList *includes) {
    Text ignored;
    char *source = file_read(file, &ignored);
    for (const char *at = source; at && *at; at = c_token_end(at)) {
        char name[256];
        if (*at == '#' && sscanf(at, "# include \"%255[^\"\n]", name) == 1) {
            Path path = path_join(source_folder(file).chars, name);
            word_list_add(includes, path.chars);
        }
    }
    free(source);
}

static bool lists_file(const WordList *list, const char *path) {
    for (int i = 0; i < list->count; i++) {
        if (path_is_same_file(list->items[i], path)) {
            return true;
        }
    }
    return false;
}

/* Sorts the C files in and below a folder by whether they have a main. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void list_folder(const char *folder, int depth, WordList *mains, WordList *others) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    WordList folders = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Path path = path_join(folder, name);
        struct stat facts;
        if (name[0] != '.' && stat(path.chars, &facts) == 0) {
            if (S_ISDIR(facts.st_mode) && depth < DEEPEST_FOLDER) {
                word_list_add(&folders, path.chars);
            } else if (S_ISREG(facts.st_mode) && path_has_ending(name, ".c")) {
                word_list_add(has_main(path.chars) ? mains : others, path.chars);
            }
        }
        free(entries[i]);
    }
    free(entries);

    bool has_own_main = mains->count > 0;
    for (int i = 0; i < folders.count; i++) {
        WordList inner_mains = {0};
        WordList inner_others = {0};
        if (strcmp(file_name(folders.items[i]), "CMakeFiles") != 0) {
            list_folder(folders.items[i], depth + 1, &inner_mains, &inner_others);
        }
        if (!has_own_main || inner_mains.count == 0) {
            word_list_add_all(mains, &inner_mains);
            word_list_add_all(others, &inner_others);
        }
        word_list_free(&inner_mains);
        word_list_free(&inner_others);
    }
    word_list_free(&folders);
}

bool source_files_of_folder(const char *folder, WordList *files, Text *error) {
    WordList others = {0};
    list_folder(folder, 0, files, &others);
    bool has_one_main = files->count == 1;
    if (files->count == 0) {
        text_set(error, "%s has no C file with a main()", folder);
    } else if (files->count > 1) {
        text_set(error, "%s holds more than one program: %s and %s both have a main().", folder,
                 file_name(files->items[0]), file_name(files->items[1]));
        text_add(error, "\nName one of them in place of the folder, such as %s", files->items[0]);
    } else {
        WordList includes = {0};
        list_includes(files->items[0], &includes);
        for (int i = 0; i < others.count; i++) {
            list_includes(others.items[i], &includes);
        }
        for (int i = 0; i < others.count; i++) {
            if (!lists_file(&includes, others.items[i])) {
                word_list_add(files, others.items[i]);
            }
        }
        word_list_free(&includes);
    }
    word_list_free(&others);
    return has_one_main;
}

void source_files_add_companions(WordList *files) {
    WordList includes = {0};
    int next = 0;
    for (int i = 0; i < files->count; i++) {
        list_includes(files->items[i], &includes);
        for (; next < includes.count; next++) {
            if (!path_has_ending(includes.items[next], ".h")) {
                continue;
            }
            Path companion = compiler_operand(includes.items[next]);
            companion.chars[strlen(companion.chars) - 1] = 'c';
            bool is_new =
                !lists_file(files, companion.chars) && !lists_file(&includes, companion.chars);
            if (is_new && file_exists(companion.chars) && !has_main(companion.chars)) {
                word_list_add(files, companion.chars);
            }
        }
    }
    word_list_free(&includes);
}
