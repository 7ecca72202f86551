/* Runs the built programs as a user would: from a shell, in a scratch folder. */
#ifndef BINGO_SHELL_H
#define BINGO_SHELL_H

#include "support/testing.h"

/* What a command did. The strings last until the next command. */
typedef struct {
    int status; /* The exit code, or 128 plus the signal. */
    const char *out;
    const char *err;
} Ran;

/* cmocka fixtures. The first enters a new empty folder, puts the build folder on PATH and sets
 * $KIT to the project's folder. The second removes the folder. */
int enter_scratch(void **state);
int leave_scratch(void **state);
#define shell_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

/* Runs a shell command, in printf form, with nothing on its standard input. */
Ran shell(const char *format, ...) PRINTF_LIKE(1, 2);

/* Writes a file. */
void write_file(const char *path, const char *text);

#endif
