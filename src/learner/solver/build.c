/* Compiles a learner's solver, with the headers and the runtime that bingo carries as text. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/embedded.h"
#include "learner/solver/compiled_solver.h"
#include "os/file.h"

extern const EmbeddedFile RUNTIME_FILES[];

#define SANITIZE "-fsanitize=address,undefined"

static const char SOLVER_FLAGS[] =
    "-std=gnu11 -O0 -gdwarf-4 -fno-omit-frame-pointer -Wall -Wextra -Wno-unused-parameter "
    "-Werror=implicit-function-declaration -Werror=return-type " SANITIZE
    " -fno-sanitize-recover=all -fsanitize-coverage=trace-pc " FIXED_ADDRESSES
    /* The sanitizers' libraries must not get the solver's own open() in place of C's. */
    " -fvisibility=hidden"
    /* Unlike these two, exit() lets the runtime find the line. */
    " -D_exit=exit -D_Exit=exit";

/* The functions of the runtime that keep their names, beside those that start with bingo_. */
static const char *const PUBLIC_NAMES[] = {"main", "run_alloc", "draws_left", "run_refuse"};

static bool is_private(const char *name) {
    for (size_t i = 0; i < sizeof PUBLIC_NAMES / sizeof *PUBLIC_NAMES; i++) {
        if (strcmp(name, PUBLIC_NAMES[i]) == 0) {
            return false;
        }
    }
    return name[0] != '\0' && name[0] != '_' && strncmp(name, "bingo_", strlen("bingo_")) != 0;
}

/* The function that a line of our own source starts to define for other files, or nothing. In our
 * layout only such a line starts with a letter, is not `static` and has a parenthesis. */
static Text defined_function(const char *line) {
    Text name = {0};
    const char *end = line + strcspn(line, "(=\n");
    if (!isalpha((unsigned char)*line) || strncmp(line, "static", strlen("static")) == 0 ||
        *end != '(') {
        return name;
    }
    const char *start = end;
    while (start > line && (isalnum((unsigned char)start[-1]) || start[-1] == '_')) {
        start--;
    }
    text_set(&name, "%.*s", (int)(end - start), start);
    return name;
}

/* Gives each private function a prefix, so that a solver may have its own plural() or allocate().
 */
static void print_renames(FILE *out, const char *source) {
    for (const char *line = source; *line; line += strspn(line, "\n")) {
        Text name = defined_function(line);
        if (is_private(name.chars)) {
            fprintf(out, "#define %s bingo_private_%s\n", name.chars, name.chars);
        }
        line += strcspn(line, "\n");
    }
}

static bool is_c_file(const EmbeddedFile *file) {
    return strcmp(strrchr(file->name, '.'), ".c") == 0;
}

/* One file that includes all the runtime's C compiles fastest. */
static bool write_whole_runtime(const Scratch *scratch, Text *error) {
    char *text;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    for (const EmbeddedFile *file = RUNTIME_FILES; file->name; file++) {
        if (is_c_file(file)) {
            print_renames(out, file->text);
        }
    }
    for (const EmbeddedFile *file = RUNTIME_FILES; file->name; file++) {
        if (is_c_file(file)) {
            fprintf(out, "#include \"%s\"\n", file->name);
        }
    }
    if (fclose(out) != 0) {
        out_of_memory();
    }
    bool is_written = scratch_write(scratch, "runtime.c", text, size, error);
    free(text);
    return is_written;
}

static bool unpack(const Scratch *scratch, Text *error) {
    for (const EmbeddedFile *file = RUNTIME_FILES; file->name; file++) {
        if (!scratch_write(scratch, file->name, file->text, file->size, error)) {
            return false;
        }
    }
    return write_whole_runtime(scratch, error);
}

static void add_path(WordList *command, const char *option, const Scratch *scratch,
                     const char *name) {
    word_list_split(command, option);
    word_list_add(command, scratch_path(scratch, name).chars);
}

/* The runtime has no sanitizers and no line numbers, so every line in a report is the learner's. */
static bool build_runtime(CompiledSolver *solver, Text *error) {
    WordList command = {0};
    word_list_split(&command, compiler_own());
    add_path(&command, "-std=gnu11 -I", &solver->scratch, ".");
    add_path(&command, "-c", &solver->scratch, "runtime.c");
    add_path(&command, "-o", &solver->scratch, "runtime.o");
    char *messages = NULL;
    Build build = compiler_run(&command, &messages, error);
    word_list_free(&command);
    if (build == BUILD_REJECTED) {
        text_set(error, "%s does not work as a C11 compiler; name gcc or clang in CC",
                 compiler_own());
        compiler_add_messages(&solver->messages, messages);
    }
    free(messages);
    return build == BUILD_DONE;
}

static Build build_executable(const Scratch *scratch, const char *file, char **messages,
                              Text *error) {
    WordList command = {0};
    word_list_split(&command, compiler_own());
    word_list_split(&command, SOLVER_FLAGS);
    add_path(&command, "-I", scratch, ".");
    add_path(&command, "-I", scratch, "trace");
    add_path(&command, "", scratch, "runtime.o");
    word_list_split(&command, "-x c");
    word_list_add(&command, compiler_operand(file).chars);
    add_path(&command, "-lm -o", scratch, "solver");
    Build build = compiler_run_any_dialect(&command, messages, error);
    word_list_free(&command);
    return build;
}

/* A solver that cannot be wrong shows whether the compiler has its sanitizers. */
static bool has_sanitizers(const Scratch *scratch, Text *error) {
    static const char EMPTY[] = "void solve(void) {}\n";
    if (!scratch_write(scratch, "empty.c", EMPTY, strlen(EMPTY), error)) {
        return false;
    }
    char *ignored = NULL;
    Build build =
        build_executable(scratch, scratch_path(scratch, "empty.c").chars, &ignored, error);
    free(ignored);
    if (build != BUILD_DONE) {
        return FAIL(error,
                    "%s cannot build with " SANITIZE "\nInstall its sanitizers (on Debian: "
                    "libasan and libubsan come with gcc, and\nlibclang-rt-dev is for clang), or "
                    "name another compiler in CC.",
                    compiler_own());
    }
    return true;
}

static Build explain_rejection(const CompiledSolver *solver, Text *error) {
    const char *messages = "";
    if (solver->messages) {
        messages = solver->messages;
    }
    bool names_a_line = strstr(messages, file_name(solver->path)) && strstr(messages, ": error: ");
    if (!names_a_line && !has_sanitizers(&solver->scratch, error)) {
        return BUILD_FAILED;
    }
    text_set(error, "%s does not compile", solver->path);
    if (linker_has_twice(messages, "main")) {
        text_add(error, ": it must define solve(), and no main()");
    } else if (linker_misses(messages, "solve")) {
        text_add(error, ": it must define void solve(Run *run, const Game *game)");
    }
    return BUILD_REJECTED;
}

Build compiled_solver_build(CompiledSolver *solver, const char *path, Text *error) {
    *solver = (CompiledSolver){.path = path, .source = file_read(path, error)};
    if (!solver->source) {
        return BUILD_FAILED;
    }
    solver->has_scratch = scratch_make(&solver->scratch, error);
    if (!solver->has_scratch || !unpack(&solver->scratch, error) || !build_runtime(solver, error)) {
        return BUILD_FAILED;
    }
    Build build = build_executable(&solver->scratch, path, &solver->messages, error);
    if (build == BUILD_REJECTED) {
        return explain_rejection(solver, error);
    }
    return build;
}

void compiled_solver_free(CompiledSolver *solver) {
    free(solver->source);
    free(solver->messages);
    if (solver->has_scratch) {
        scratch_remove(&solver->scratch);
    }
    *solver = (CompiledSolver){0};
}
