/* Checking on every save. The file is read ten times a second and compared with what was checked
 * last, which works with any editor and any file system. Commands are whole lines, so the
 * terminal stays in its ordinary mode and there is nothing to restore. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands/lesson.h"
#include "os/file.h"
#include "ui/print/output.h"

enum { TICK_MILLISECONDS = 100, NO_COMMAND = 0 };

typedef struct {
    const Lesson *lesson;
    Attempt attempt;
    char *checked; /* The text that was checked last, or NULL. */
    char *seen;    /* The text at the last tick, or NULL. */
    bool passed;
} Watch;

static void prompt(const Watch *watch) {
    printf("\n%s", style(DIM));
    if (watch->passed) {
        fputs("Press Enter for the next exercise, or type l (list) or q (quit) and Enter.", stdout);
    } else { /* A long failure pushes the file's name off the screen, so it is said again. */
        fputs("Edit ", stdout);
        print_harmless(watch->attempt.path.chars);
        fputs(", and save it to check again.\n", stdout);
        fputs("Or type h (hint), n (next), l (list) or q (quit), and Enter.", stdout);
    }
    printf("%s\n> ", style(PLAIN));
    fflush(stdout);
}

static void check(Watch *watch) {
    Text text;
    free(watch->checked);
    watch->checked = file_read(watch->attempt.path.chars, &text);
    /* A fresh screen, where the terminal knows how. */
    printf("%s%s", *style(BOLD) ? "\033[H\033[2J" : "\n", style(BOLD));
    text_set(&text, "%s (%s)", watch->attempt.exercise->title, watch->attempt.exercise->kind);
    print_harmless(text.chars);
    printf("%s\nThe task is at the top of ", style(PLAIN));
    print_harmless(watch->attempt.path.chars);
    puts(".\n");
    fflush(stdout);
    watch->passed = lesson_check(watch->lesson, &watch->attempt) == STATUS_OK;
    prompt(watch);
}

static bool same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

/* While an editor saves, the file may be missing or half written. So wait until it holds still. */
static bool was_saved(Watch *watch) {
    Text ignored;
    char *text = file_read(watch->attempt.path.chars, &ignored);
    bool saved = same(text, watch->seen) && !same(text, watch->checked);
    free(watch->seen);
    watch->seen = text;
    return saved;
}

/* Waits one tick for a line. Gives its first letter, a line feed if it has none, or `q` at the end.
 */
static int read_command(void) {
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, TICK_MILLISECONDS) <= 0) {
        return NO_COMMAND;
    }
    char first = '\n';
    for (char c = ' '; c != '\n';) {
        if (read(STDIN_FILENO, &c, 1) != 1) {
            return 'q';
        }
        if (first == '\n' && c > ' ') {
            first = c;
        }
    }
    return first;
}

static Status go_on(Watch *watch) {
    Status status = lesson_next(watch->lesson, watch->attempt.exercise, &watch->attempt);
    if (status == STATUS_OK && watch->attempt.exercise) {
        check(watch);
    } else if (status == STATUS_OK) {
        printf("%sAll %d exercises are done.%s\n", style(GREEN), watch->lesson->course.count,
               style(PLAIN));
    }
    return status;
}

static Status obey(Watch *watch, int command) {
    if (command == 'n' || (command == '\n' && watch->passed)) {
        return go_on(watch);
    }
    Status status = command == 'h'   ? lesson_hint(watch->lesson, watch->attempt.exercise)
                    : command == 'l' ? lesson_list(watch->lesson)
                                     : STATUS_OK;
    prompt(watch);
    return status;
}

Status lesson_watch(const Lesson *lesson, Attempt attempt) {
    Watch watch = {.lesson = lesson, .attempt = attempt};
    Status status = STATUS_OK;
    check(&watch);
    for (int command; status == STATUS_OK && watch.attempt.exercise && !ferror(stdout) &&
                      (command = read_command()) != 'q';) {
        if (command != NO_COMMAND) {
            status = obey(&watch, command);
        } else if (was_saved(&watch)) {
            check(&watch);
        }
    }
    free(watch.checked);
    free(watch.seen);
    return status;
}
