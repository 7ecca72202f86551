#include "learner/c_program.h"

#include <stdlib.h>
#include <string.h>

#include "learner/recorder/instrument.h"
#include "learner/sanitized_run.h"
#include "learner/source_files.h"
#include "os/file.h"

#define SANITIZE                                             \
    "-fsanitize=address,undefined -fno-sanitize=shift-base " \
    "-fno-sanitize-recover=all " FIXED_ADDRESSES

/* These come before the user's CFLAGS, which may overrule them. */
static const char COMMON_FLAGS[] = "-Wall -Wextra -Wno-unused-parameter -Wno-sign-compare";

static const char START_FILE[] = "bingo-start.c";

bool c_program_is_at(const char *path) {
    Text ignored;
    char *source = file_read(path, &ignored);
    if (!source) {
        return path_is_folder(path);
    }
    bool has_header = strstr(source, "bingo.h") != NULL;
    bool is_program;
    if (source_defines(source, "main")) {
        is_program = !has_header || !strstr(source, "TRACE_PASS");
    } else {
        /* Its main may come from a macro or from an included file. */
        is_program = !has_header && !source_defines(source, "solve") && strstr(source, "#");
    }
    free(source);
    return is_program;
}

Build c_program_open(CProgram *program, const char *path, Text *error) {
    *program = (CProgram){.path = path};
    Path operand = compiler_operand(path);
    if (path_is_folder(path)) {
        size_t length = strlen(operand.chars);
        for (; length > 1 && operand.chars[length - 1] == '/'; length--) {
            operand.chars[length - 1] = '\0';
        }
        program->folder = operand;
        if (!source_files_of_folder(operand.chars, &program->files, error)) {
            return BUILD_REJECTED;
        }
    } else {
        char *source = file_read(path, error);
        if (!source) {
            return BUILD_FAILED;
        }
        free(source);
        program->folder = source_folder(operand.chars);
        word_list_add(&program->files, operand.chars);
    }
    program->has_scratch = scratch_make(&program->scratch, error);
    if (program->has_scratch) {
        return BUILD_DONE;
    }
    return BUILD_FAILED;
}

/* Headers are sought beside each file, and in a folder `include`. */
static void add_common_flags(const CProgram *program, WordList *flags) {
    word_list_split(flags, COMMON_FLAGS);
    word_list_split(flags, getenv("CFLAGS"));
    word_list_split(flags, "-O0 -Wno-error");
    if (program->shares_globals) {
        word_list_add(flags, "-fcommon");
    }
    word_list_add(flags, "-idirafter");
    word_list_add(flags, program->folder.chars);
    word_list_add(flags, "-idirafter");
    word_list_add(flags, path_join(program->folder.chars, "include").chars);
    for (int i = 1; i < program->files.count; i++) {
        word_list_add(flags, "-idirafter");
        word_list_add(flags, source_folder(program->files.items[i]).chars);
    }
}

static void forget_messages(CProgram *program) {
    free(program->messages);
    program->messages = NULL;
}

/* Changes the next build, if that may satisfy the linker. Says whether anything has changed. */
static bool mend_linking(CProgram *program, Build build) {
    if (build != BUILD_REJECTED) {
        return false;
    }
    if (linker_has_twice(program->messages, NULL) && !program->shares_globals) {
        program->shares_globals = true;
        return true;
    }
    int count = program->files.count;
    if (linker_misses(program->messages, NULL)) {
        source_files_add_companions(&program->files);
    }
    return program->files.count > count;
}

static void explain_rejection(const CProgram *program, Text *error) {
    text_set(error, "%s does not compile", program->path);
    if (linker_misses(program->messages, "main")) {
        text_add(error, ": a program must define main(), and a solver solve()");
    } else if (linker_misses(program->messages, NULL)) {
        text_add(error, ": it uses something that it does not define.\nIf that is in another "
                        "file, name the folder that holds both; if in a library, set LDLIBS.");
    }
}

/* After `-x c`, a file such as libutil.a would be taken for C, so `-x none` must come between.
 * It is left out otherwise, since newer clangs warn if no file follows it. */
static void add_libraries(WordList *command) {
    WordList libraries = {0};
    word_list_split(&libraries, getenv("LDFLAGS"));
    word_list_split(&libraries, getenv("LDLIBS"));
    for (int i = 0; i < libraries.count; i++) {
        if (file_exists(libraries.items[i]) && !path_is_folder(libraries.items[i])) {
            word_list_split(command, "-x none");
            break;
        }
    }
    word_list_add_all(command, &libraries);
    word_list_add(command, "-lm");
    word_list_free(&libraries);
}

static Build compile_plain(CProgram *program, const char *output, const char *extra, Text *error) {
    WordList command = {0};
    word_list_split(&command, compiler_own());
    add_common_flags(program, &command);
    word_list_split(&command, extra);
    word_list_split(&command, "-x c");
    word_list_add_all(&command, &program->files);
    if (program->is_sanitized) {
        word_list_add(&command, scratch_path(&program->scratch, START_FILE).chars);
    }
    add_libraries(&command);
    word_list_add(&command, "-o");
    word_list_add(&command, output);
    forget_messages(program);
    Build build = compiler_run_any_dialect(&command, &program->messages, error);
    word_list_free(&command);
    return build;
}

static Build build_plain(CProgram *program, const char *name, const char *extra, Text *error) {
    Path output = scratch_path(&program->scratch, name);
    Build build = compile_plain(program, output.chars, extra, error);
    while (mend_linking(program, build)) {
        build = compile_plain(program, output.chars, extra, error);
    }
    if (build == BUILD_DONE) {
        program->plain = output;
    } else if (build == BUILD_REJECTED) {
        explain_rejection(program, error);
    }
    return build;
}

/* A fresh stack is zeros, so a variable that was never set would work by luck. It is given a
 * pattern instead, where the compiler can do that: gcc before 12 cannot. */
static bool build_sanitized(CProgram *program, Text *error) {
    Text start = sanitized_start_source();
    if (!scratch_write(&program->scratch, START_FILE, start.chars, start.length, error)) {
        return false;
    }
    Build build =
        build_plain(program, "sanitized", SANITIZE " -ftrivial-auto-var-init=pattern", error);
    if (build == BUILD_REJECTED && program->messages &&
        strstr(program->messages, "trivial-auto-var-init")) {
        build = build_plain(program, "sanitized", SANITIZE, error);
    }
    return build == BUILD_DONE;
}

Build c_program_build_plain(CProgram *program, bool sanitized, Text *error) {
    program->is_sanitized = sanitized;
    if (sanitized && build_sanitized(program, error)) {
        return BUILD_DONE;
    }
    program->is_sanitized = false;
    return build_plain(program, "plain", "", error);
}

bool recorder_is_available(Text *why) {
    return instrument_is_available(why);
}

static Build compile_recorded(CProgram *program, const char *output, Text *error) {
    Instrumenting job = {.scratch = &program->scratch, .files = &program->files, .output = output};
    add_common_flags(program, &job.flags);
    word_list_split(&job.libraries, getenv("LDFLAGS"));
    word_list_split(&job.libraries, getenv("LDLIBS"));
    forget_messages(program);
    Build build = instrument(&job, &program->messages, error);
    word_list_free(&job.flags);
    word_list_free(&job.libraries);
    return build;
}

/* gcc has extensions that clang lacks, such as a function within a function. */
static void mention_own_compiler(CProgram *program, Text *error) {
    char *messages = program->messages;
    program->messages = NULL;
    Text ignored;
    if (compile_plain(program, scratch_path(&program->scratch, "trial").chars, "", &ignored) ==
        BUILD_DONE) {
        text_set(
            error,
            "%s cannot be recorded: %s compiles it, but clang, which recording needs, does not",
            program->path, compiler_own());
    }
    forget_messages(program);
    program->messages = messages;
}

Build c_program_build_recorded(CProgram *program, Text *error) {
    if (!recorder_is_available(error)) {
        return BUILD_FAILED;
    }
    Path output = scratch_path(&program->scratch, "recorded");
    Build build = compile_recorded(program, output.chars, error);
    while (mend_linking(program, build)) {
        build = compile_recorded(program, output.chars, error);
    }
    if (build == BUILD_DONE) {
        program->recorded = output;
    } else if (build == BUILD_REJECTED) {
        explain_rejection(program, error);
        mention_own_compiler(program, error);
    }
    return build;
}

void c_program_close(CProgram *program) {
    free(program->messages);
    word_list_free(&program->files);
    if (program->has_scratch) {
        scratch_remove(&program->scratch);
    }
    *program = (CProgram){0};
}
