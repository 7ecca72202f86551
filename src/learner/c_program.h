/**
 * @file
 * A learner's C program: a file or a folder that has its own `main` and knows nothing of the kit.
 *
 * Open it once, and build it in either way or in both. The plain build is an ordinary executable,
 * to be run any number of times. The recorded build is for record_program(). The learner's files
 * are only read. `CFLAGS` and `LDLIBS` are honoured, but nothing is optimised.
 */
#ifndef BINGO_C_PROGRAM_H
#define BINGO_C_PROGRAM_H

#include "learner/compiler.h"
#include "os/scratch.h"

/** A program and its builds. */
typedef struct {
    const char *path;    /**< The file or the folder, borrowed. */
    Path folder;         /**< The folder, or the one that holds the file. */
    WordList files;      /**< Its `.c` files. The one with `main` is first. */
    char *messages;      /**< The errors or warnings of the latest build, or NULL. Not harmless. */
    bool shares_globals; /**< Its files define the same globals, as older compilers allowed. */
    Path plain;          /**< The executable of c_program_build_plain(), or empty. */
    bool is_sanitized;   /**< That executable has the sanitizers, and is for sanitized_run(). */
    Path recorded;       /**< The executable of c_program_build_recorded(), or empty. */
    Scratch scratch;     /**< Holds the executables. */
    bool has_scratch;    /**< That folder was made. */
} CProgram;

/** Whether a path is a program, and not a solver: a folder, or a file that defines `main`. */
bool c_program_is_at(const char *path);

/** Finds a program's files. Call c_program_close() whatever it returns. */
Build c_program_open(CProgram *program, const char *path, Text *error);

/**
 * Builds `program->plain` with compiler_own(), which needs no clang.
 * @param program The open program.
 * @param sanitized With AddressSanitizer and UBSan, if the compiler has them, so that a bad access
 *                  is a crash and an unset local is no zero.
 * @param error Says what went wrong, unless the result is ::BUILD_DONE.
 */
Build c_program_build_plain(CProgram *program, bool sanitized, Text *error);

/** Whether programs can be recorded here. If not, `why` says what is missing and how to get it. */
bool recorder_is_available(Text *why);

/** Builds `program->recorded` with clang. Without the recorder that is ::BUILD_FAILED. */
Build c_program_build_recorded(CProgram *program, Text *error);

/** Removes the builds. A Ctrl-C since c_program_open() takes effect here. */
void c_program_close(CProgram *program);

#endif
