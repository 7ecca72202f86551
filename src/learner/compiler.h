/**
 * @file
 * Running a C compiler on a learner's code, and what can come of that.
 */
#ifndef BINGO_COMPILER_H
#define BINGO_COMPILER_H

#include "learner/word_list.h"

/**
 * Flags for every build with AddressSanitizer. Where the kernel scatters programs widely
 * (`vm.mmap_rnd_bits=32`), older versions crash at random as they start, unless the program has a
 * fixed address.
 */
#ifdef __linux__
#define FIXED_ADDRESSES "-fno-pie -no-pie"
#else
#define FIXED_ADDRESSES ""
#endif

/** How a build went. */
typedef enum {
    BUILD_DONE,     /**< There is something to run. */
    BUILD_REJECTED, /**< The learner's code is at fault. */
    BUILD_FAILED    /**< Something else is, such as a missing compiler. */
} Build;

/** The learner's own compiler: `$CC`, or else `cc`. It may be several words. */
const char *compiler_own(void);

/** The clang that records: `$BINGO_CLANG`, or else the first on `PATH`. Empty if there is none. */
Text compiler_clang(void);

/** Appends to messages. Either string may be NULL. */
void compiler_add_messages(char **messages, const char *more);

/** Runs a compiler's command line. What it prints is appended to `*messages`, which may be NULL. */
Build compiler_run(const WordList *command, char **messages, Text *error);

/**
 * Like compiler_run(), but code that is rejected is tried again as C23 and as lenient old C. The
 * messages are those of the attempt that worked, or else those of the first.
 */
Build compiler_run_any_dialect(const WordList *command, char **messages, Text *error);

/** Whether a linker's messages say that nothing defines `name`; or, for NULL, some name. */
bool linker_misses(const char *messages, const char *name);

/** Whether a linker's messages say that `name`, or for NULL some name, is defined twice. */
bool linker_has_twice(const char *messages, const char *name);

/** A path in a form that a compiler cannot take for an option. */
Path compiler_operand(const char *path);

#endif
