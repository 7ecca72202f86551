/* Compiling a learner's file, with the headers and the recorder that bingo carries inside it. */
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "learner/program.h"
#include "os/file.h"
#include "os/process.h"

extern const EmbeddedFile RUNTIME_FILES[];

enum { MAX_WORDS = 64, COMPILE_SECONDS = 120, MAX_MESSAGE_BYTES = 1 << 20 };

#define SANITIZE "-fsanitize=address,undefined"

static const char *compiler(void) {
    const char *name = getenv("CC");
    return name && name[strspn(name, " \t")] ? name : "cc";
}

/* Runs the compiler. $CC may be several words, such as "ccache gcc". */
static Build compile(const char *const *arguments, char **messages, Text *error) {
    Text words;
    text_set(&words, "%s", compiler());
    const char *argv[MAX_WORDS];
    int count = 0;
    char *rest;
    for (char *word = strtok_r(words.chars, " \t", &rest); word && count < MAX_WORDS / 2;
         word = strtok_r(NULL, " \t", &rest)) {
        argv[count++] = word;
    }
    do {
        argv[count++] = *arguments;
    } while (*arguments++);

    Launch launch = {.argv = argv, .seconds = COMPILE_SECONDS, .max_output = MAX_MESSAGE_BYTES};
    Process process;
    Build build = BUILD_FAILED;
    if (process_run(&launch, &process, error)) {
        build = process.end == PROCESS_EXITED && process.code == 0 ? BUILD_DONE : BUILD_REJECTED;
        free(*messages);
        *messages = process.err.length > 0 ? string_copy(process.err.chars) : NULL;
    } else {
        text_add(error, "\nThis needs a C compiler: install gcc or clang, or name one in CC.");
    }
    process_free(&process);
    return build;
}

/* Writes out our files, and one that includes all the C among them: that compiles fastest. */
static bool unpack(const Scratch *scratch, Text *error) {
    Text all = {0};
    for (const EmbeddedFile *file = RUNTIME_FILES; file->name; file++) {
        if (!scratch_write(scratch, file->name, file->text, file->size, error)) {
            return false;
        }
        if (strstr(file->name, ".c")) {
            text_add(&all, "#include \"%s\"\n", file->name);
        }
    }
    const char *empty = "void solve(void) {}\n";
    return scratch_write(scratch, "all.c", all.chars, all.length, error) &&
           scratch_write(scratch, "empty.c", empty, strlen(empty), error);
}

/* Our part has no sanitizers and no line numbers, so every line in a report is the learner's. */
static Build build_guest(Program *program, Text *error) {
    const Scratch *scratch = &program->scratch;
    Path source = scratch_path(scratch, "all.c");
    Path object = scratch_path(scratch, "all.o");
    const char *arguments[] = {"-std=gnu11", "-I", scratch->path.chars, "-c",
                               source.chars, "-o", object.chars,        NULL};
    Build build = compile(arguments, &program->messages, error);
    if (build == BUILD_REJECTED) {
        text_set(error, "%s does not work as a C11 compiler; name gcc or clang in CC", compiler());
    }
    return build == BUILD_DONE ? BUILD_DONE : BUILD_FAILED;
}

static Build build_solver(const Scratch *scratch, const char *file, char **messages, Text *error) {
    Path headers = scratch_path(scratch, "trace");
    Path object = scratch_path(scratch, "all.o");
    Path solver = scratch_path(scratch, "solver");
    /* clang-format off */
    const char *arguments[] = {
        "-std=gnu11", "-O0", "-gdwarf-4", "-fno-omit-frame-pointer",
        "-Wall", "-Wextra", "-Wno-unused-parameter",
        "-Werror=implicit-function-declaration", "-Werror=return-type",
        SANITIZE, "-fno-sanitize-recover=all", "-fsanitize-coverage=trace-pc",
        "-D_exit=exit", "-D_Exit=exit", /* Which tell the line. */
        "-I", scratch->path.chars, "-I", headers.chars,
        object.chars, "-x", "c", file, "-lm", "-o", solver.chars, NULL};
    /* clang-format on */
    return compile(arguments, messages, error);
}

/* A file that cannot be wrong tells whether the fault is the learner's or the compiler's. */
static Build assign_blame(const Program *program, Text *error) {
    const char *messages = program->messages ? program->messages : "";
    if (!strstr(messages, file_name(program->path)) || !strstr(messages, ": error: ")) {
        char *ignored = NULL;
        Path empty = scratch_path(&program->scratch, "empty.c");
        Build build = build_solver(&program->scratch, empty.chars, &ignored, error);
        free(ignored);
        if (build != BUILD_DONE) {
            text_set(error,
                     "%s cannot build with " SANITIZE "\nInstall its sanitizers (on Debian: "
                     "libasan and libubsan come with gcc, and\nlibclang-rt-dev is for clang), or "
                     "name another compiler in CC.",
                     compiler());
            return BUILD_FAILED;
        }
    }
    text_set(error, "%s does not compile", program->path);
    if (strstr(messages, "definition of `main'")) {
        text_add(error, ": it must define solve(), and no main()");
    } else if (strstr(messages, "reference to `solve'")) {
        text_add(error, ": it must define void solve(Run *run, const Game *game)");
    }
    return BUILD_REJECTED;
}

Build program_build(Program *program, const char *path, Text *error) {
    *program = (Program){.path = path, .source = file_read(path, error)};
    program->has_scratch = program->source && scratch_make(&program->scratch, error);
    if (!program->has_scratch || !unpack(&program->scratch, error) ||
        build_guest(program, error) != BUILD_DONE) {
        return BUILD_FAILED;
    }
    /* To a compiler, a name that starts with - or @ would be an option. */
    Path guarded = path_join(".", path);
    const char *file = path[0] == '-' || path[0] == '@' ? guarded.chars : path;
    Build build = build_solver(&program->scratch, file, &program->messages, error);
    return build == BUILD_REJECTED ? assign_blame(program, error) : build;
}

void program_free(Program *program) {
    free(program->source);
    free(program->messages);
    if (program->has_scratch) {
        scratch_remove(&program->scratch);
    }
    *program = (Program){0};
}
