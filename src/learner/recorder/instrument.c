#include "learner/recorder/instrument.h"

#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "learner/recorder/elf_file.h"
#include "learner/recorder/label_mend.h"

extern const EmbeddedFile HOOKS_OBJECT[];

#define SANITIZE                                                                                \
    "-fsanitize=address,array-bounds,vla-bound,signed-integer-overflow,integer-divide-by-zero," \
    "shift-exponent"

static const char COMPILE_FLAGS[] =
    /* Lines, columns and variables, in frames that can be found. */
    "-O0 -g -gdwarf-4 -gcolumn-info -gno-split-dwarf -gz=none -fno-lto -fno-pie "
    "-fno-omit-frame-pointer -fasynchronous-unwind-tables -fno-elide-constructors "
    "-U_FORTIFY_SOURCE "
    /* The hooks. */
    "-finstrument-functions "
    "-fsanitize-coverage=bb,no-prune,trace-pc-guard,pc-table,trace-loads,trace-stores,trace-cmp "
    /* The checks. Those of a block's end would add jumps between lines, so the reader does them. */
    SANITIZE " -fsanitize-recover=undefined -fno-sanitize-address-use-after-scope "
    "-fsanitize-address-use-after-return=always -mllvm -asan-stack-dynamic-alloca=0 "
    /* Every access is checked by a call, and so adds no basic blocks. */
    "-mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-skip-promotable-allocas=0 "
    "-mllvm -asan-opt=0 "
    /* The quicker code generator leaves out a `break` that only leads to the next instruction. */
    "-mllvm -fast-isel=false "
    /* What gcc only warns of. */
    "-Wno-unknown-warning-option -Wno-unused-command-line-argument "
    "-Wno-ignored-optimization-argument "
    "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion "
    "-Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types "
    "-Wno-error=return-type -Wno-error=return-mismatch";

static const char WRAPPER_PREFIX[] = "__wrap_";

bool instrument_is_available(Text *why) {
    if (compiler_clang().length > 0) {
        return true;
    }
    const char *chosen = getenv("BINGO_CLANG");
    if (chosen && *chosen) {
        return FAIL(why, "cannot find %s, which BINGO_CLANG names: recording needs clang", chosen);
    }
    return FAIL(why, "recording a program needs clang 14 or later, and there is none on PATH.\n"
                     "On Debian or Ubuntu: sudo apt install clang libclang-rt-dev");
}

/* If labels are what clang rejected, has it read a mended copy in place of the file. */
static bool add_mended_copy(const Instrumenting *job, const char *file, const char *messages,
                            WordList *command) {
    char *mended = label_mend(file, messages);
    Text text;
    bool is_written =
        mended && scratch_write(job->scratch, "mended.c", mended, strlen(mended), &text);
    free(mended);
    if (is_written) {
        text_set(&text, "%s;%s", file, scratch_path(job->scratch, "mended.c").chars);
        word_list_split(command, "-Xclang -remap-file -Xclang");
        word_list_add(command, text.chars);
    }
    return is_written;
}

static Build compile(const Instrumenting *job, const char *file, const char *object,
                     char **messages, Text *error) {
    WordList command = {0};
    word_list_add(&command, compiler_clang().chars);
    word_list_add_all(&command, &job->flags);
    word_list_split(&command, COMPILE_FLAGS);
    word_list_split(&command, "-c -x c");
    word_list_add(&command, file);
    word_list_add(&command, "-o");
    word_list_add(&command, object);
    char *said = NULL;
    Build build = compiler_run_any_dialect(&command, &said, error);
    if (build == BUILD_REJECTED && add_mended_copy(job, file, said, &command)) {
        build = compiler_run_any_dialect(&command, messages, error);
    } else {
        compiler_add_messages(messages, said);
    }
    free(said);
    word_list_free(&command);
    return build;
}

static bool list_definitions(const char *object, WordList *names, Text *error) {
    ElfFile file;
    if (!elf_file_open(&file, object, error)) {
        return false;
    }
    elf_file_list_definitions(&file, names);
    elf_file_close(&file);
    return true;
}

/* Wraps each function that the hooks have a wrapper for, unless the program has its own. */
static bool add_hooks(const Instrumenting *job, const WordList *objects, WordList *command,
                      Text *error) {
    const EmbeddedFile *object = &HOOKS_OBJECT[0];
    Path path = scratch_path(job->scratch, object->name);
    WordList hooks = {0};
    WordList own = {0};
    bool is_read = scratch_write(job->scratch, object->name, object->text, object->size, error) &&
                   list_definitions(path.chars, &hooks, error);
    for (int i = 0; is_read && i < objects->count; i++) {
        is_read = list_definitions(objects->items[i], &own, error);
    }
    for (int i = 0; i < hooks.count; i++) {
        size_t length = strlen(WRAPPER_PREFIX);
        const char *name = hooks.items[i];
        if (strncmp(name, WRAPPER_PREFIX, length) == 0 && !word_list_has(&own, name + length)) {
            Text option;
            text_set(&option, "-Wl,--wrap=%s", name + length);
            word_list_add(command, option.chars);
        }
    }
    word_list_add(command, path.chars);
    word_list_free(&hooks);
    word_list_free(&own);
    return is_read;
}

static Build link_objects(const Instrumenting *job, const WordList *objects, char **messages,
                          Text *error) {
    WordList command = {0};
    word_list_add(&command, compiler_clang().chars);
    word_list_split(&command, "-fsanitize=address -no-pie -o");
    word_list_add(&command, job->output);
    word_list_add_all(&command, objects);
    Build build = BUILD_FAILED;
    if (add_hooks(job, objects, &command, error)) {
        word_list_add_all(&command, &job->libraries);
        word_list_add(&command, "-lm");
        build = compiler_run(&command, messages, error);
    }
    word_list_free(&command);
    return build;
}

/* Tells a clang that is too old, or lacks its sanitizers, from code that is wrong. */
static bool blames_clang(const char *messages, Text *error) {
    if (messages && strstr(messages, "libclang_rt.")) {
        text_set(error,
                 "%s lacks its sanitizers' library, which recording needs.\n"
                 "On Debian or Ubuntu: sudo apt install libclang-rt-dev",
                 compiler_clang().chars);
        return true;
    }
    if (messages && strstr(messages, "-fsanitize-coverage=")) {
        text_set(error, "%s cannot record: that needs clang 14 or later. Name one in BINGO_CLANG.",
                 compiler_clang().chars);
        return true;
    }
    return false;
}

Build instrument(const Instrumenting *job, char **messages, Text *error) {
    WordList objects = {0};
    Build build = BUILD_DONE;
    for (int i = 0; build == BUILD_DONE && i < job->files->count; i++) {
        Text name;
        text_set(&name, "%d-%s.o", i, file_name(job->files->items[i]));
        word_list_add(&objects, scratch_path(job->scratch, name.chars).chars);
        build = compile(job, job->files->items[i], objects.items[i], messages, error);
    }
    if (build == BUILD_DONE) {
        build = link_objects(job, &objects, messages, error);
    }
    word_list_free(&objects);
    if (build == BUILD_REJECTED && blames_clang(*messages, error)) {
        return BUILD_FAILED;
    }
    return build;
}
