#include "learner/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "os/process.h"

enum { COMPILE_SECONDS = 120, MAX_MESSAGE_BYTES = 1 << 20, OLDEST_CLANG = 14, NEWEST_CLANG = 40 };

/* What to add to a command line whose code is rejected, in the order in which it is tried. */
static const char *const DIALECTS[] = {
    /* C23. */
    "-std=gnu2x",
    /* Old C, whose warnings gcc 14 has made errors. */
    "-std=gnu17 -fpermissive",
    /* C23's keywords, for a compiler from before them, and what macOS's headers include anyway. */
    ("-std=gnu2x -include stdbool.h -include stdalign.h -include assert.h -include stdint.h "
     "-Dnullptr=((void*)0) -Dconstexpr=const"),
    /* A main() with unusual parameters, which only clang refuses. */
    "-ffreestanding -fbuiltin",
};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    if (value && value[strspn(value, " \t")] != '\0') {
        return value;
    }
    return NULL;
}

const char *compiler_own(void) {
    const char *name = variable("CC");
    return name ? name : "cc";
}

Text compiler_clang(void) {
    Text name;
    const char *chosen = variable("BINGO_CLANG");
    text_set(&name, "%s", chosen ? chosen : "clang");
    bool is_found = process_find(name.chars).chars[0] != '\0';
    for (int version = NEWEST_CLANG; !chosen && !is_found && version >= OLDEST_CLANG; version--) {
        text_set(&name, "clang-%d", version);
        is_found = process_find(name.chars).chars[0] != '\0';
    }
    if (!is_found) {
        text_clear(&name);
    }
    return name;
}

void compiler_add_messages(char **messages, const char *more) {
    if (!more || !*more) {
        return;
    }
    size_t length = 0;
    if (*messages) {
        length = strlen(*messages);
    }
    *messages = reallocate(*messages, length + strlen(more) + 1, 1);
    memcpy(*messages + length, more, strlen(more) + 1);
}

Build compiler_run(const WordList *command, char **messages, Text *error) {
    /* The linker's messages are read, so they must not be translated. */
    Launch launch = {.argv = (const char *const *)command->items,
                     .environment = (const char *[]){"LC_ALL", "C", NULL},
                     .seconds = COMPILE_SECONDS,
                     .max_output = MAX_MESSAGE_BYTES};
    Process process;
    Build build = BUILD_FAILED;
    if (process_run(&launch, &process, error)) {
        bool has_worked = process.end == PROCESS_EXITED && process.code == 0;
        build = has_worked ? BUILD_DONE : BUILD_REJECTED;
        compiler_add_messages(messages, process.err.chars);
    } else {
        text_add(error, "\nThis needs a C compiler: install gcc or clang, or name one in CC.");
    }
    process_free(&process);
    return build;
}

static bool try_dialect(const WordList *command, const char *dialect, char **messages) {
    WordList longer = {0};
    word_list_add_all(&longer, command);
    word_list_split(&longer, dialect);
    char *said = NULL;
    Text ignored;
    bool has_worked = compiler_run(&longer, &said, &ignored) == BUILD_DONE;
    if (has_worked) {
        Text note;
        text_set(&note, "note: this compiles here only with %s\n", dialect);
        compiler_add_messages(messages, said);
        compiler_add_messages(messages, dialect == DIALECTS[0] ? NULL : note.chars);
    }
    free(said);
    word_list_free(&longer);
    return has_worked;
}

Build compiler_run_any_dialect(const WordList *command, char **messages, Text *error) {
    char *first = NULL;
    Build build = compiler_run(command, &first, error);
    bool may_help =
        build == BUILD_REJECTED && !linker_misses(first, NULL) && !linker_has_twice(first, NULL);
    for (size_t i = 0; may_help && i < sizeof DIALECTS / sizeof *DIALECTS; i++) {
        if (try_dialect(command, DIALECTS[i], messages)) {
            free(first);
            return BUILD_DONE;
        }
    }
    compiler_add_messages(messages, first);
    free(first);
    return build;
}

/* How one linker words a message, before and after the name. */
typedef struct {
    const char *before;
    const char *after;
} LinkerPhrase;

static bool has_phrase(const char *messages, const LinkerPhrase *phrases, const char *name) {
    for (; messages && phrases->before; phrases++) {
        Text phrase;
        text_set(&phrase, "%s", phrases->before);
        if (name) {
            text_add(&phrase, "%s%s", name, phrases->after);
        }
        if (strstr(messages, phrase.chars)) {
            return true;
        }
    }
    return false;
}

/* In these two, the linkers are GNU ld, gold, lld and Apple's. */
bool linker_misses(const char *messages, const char *name) {
    static const LinkerPhrase PHRASES[] = {{"undefined reference to `", "'"},
                                           {"undefined reference to '", "'"},
                                           {"undefined symbol: ", "\n"},
                                           {"  \"_", "\", referenced from"},
                                           {0}};
    return has_phrase(messages, PHRASES, name);
}

bool linker_has_twice(const char *messages, const char *name) {
    static const LinkerPhrase PHRASES[] = {{"multiple definition of `", "'"},
                                           {"multiple definition of '", "'"},
                                           {"duplicate symbol: ", "\n"},
                                           {"duplicate symbol '_", "'"},
                                           {0}};
    return has_phrase(messages, PHRASES, name);
}

Path compiler_operand(const char *path) {
    if (path[0] == '-' || path[0] == '@') {
        return path_join(".", path);
    }
    Path same = {{0}};
    strncat(same.chars, path, sizeof same.chars - 1);
    return same;
}
