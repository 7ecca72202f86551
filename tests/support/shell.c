#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Holds work/, where the commands run, and the files that catch their output. */
static Text scratch;
static char *caught[2];

int enter_scratch(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    text_set(&scratch, "%s/bingo-test-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(scratch.chars));
    assert_int_equal(chdir(scratch.chars), 0);
    assert_int_equal(mkdir("work", S_IRWXU), 0);
    assert_int_equal(chdir("work"), 0);
    setenv("SCRATCH", scratch.chars, 1);
    setenv("KIT", PROJECT_DIR, 1);
    setenv("BUILD", BUILD_DIR, 1);
    unsetenv("NO_COLOR");
    return 0;
}

/* A program that a test has just ended may still write a last file while the folder is being
 * removed, so that is tried again. */
int leave_scratch(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(caught); i++) {
        free(caught[i]);
        caught[i] = NULL;
    }
    assert_int_equal(chdir("/"), 0);
    return system("for try in 1 2 3 4 5; do rm -rf \"$SCRATCH\" 2>/dev/null && exit; sleep 1; done;"
                  "rm -rf \"$SCRATCH\"");
}

static const char *catch_file(int i, const char *name) {
    Text path;
    text_set(&path, "%s/%s", scratch.chars, name);
    free(caught[i]);
    caught[i] = read_file(path.chars, NULL);
    return caught[i];
}

Ran shell(const char *format, ...) {
    Text command;
    text_set(&command, "PATH=\"$BUILD:$PATH\"; exec </dev/null >\"$SCRATCH/out\" "
                       "2>\"$SCRATCH/err\"; ");
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&command, format, arguments);
    va_end(arguments);
    assert_true(command.length + 1 < sizeof command.chars);
    int status = system(command.chars);
    return (Ran){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                 catch_file(0, "out"), catch_file(1, "err")};
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}
