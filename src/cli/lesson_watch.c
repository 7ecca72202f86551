/* The file is read ten times a second and compared with what was checked last, which works with
 * any editor and any file system. Commands are whole lines, so the terminal stays in its ordinary
 * mode and there is nothing to restore. */
#include "cli/lesson_watch.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/lesson_check.h"
#include "os/file.h"
#include "ui/text/screenful.h"

enum {
    TICK_MILLISECONDS = 100,
    NO_KEY = 0,
    SPARE_ROWS = 5 /* The title, the line that says what is cut, two of help, and the prompt. */
};

typedef struct {
    const Lesson *lesson;
    const Command *replay;
    bool keeps_to_stages;
    Attempt attempt;    /* Its exercise is NULL once all are done. */
    LessonCheck latest; /* The latest check, */
    bool has_result;    /* if that could be made. */
    char *checked;      /* The text that was checked last, or NULL. */
    char *seen;         /* The text at the last tick, or NULL. */
} Watch;

static bool has_passed(const Watch *watch) {
    return watch->has_result && watch->latest.assessment.passed;
}

static bool has_replay(const Watch *watch) {
    return watch->latest.database.chars[0] != '\0' && !exercise_is_sql(watch->attempt.exercise);
}

static bool can_catch_up(const Watch *watch) {
    const Exercise *before = course_stage_before(&watch->lesson->course, watch->attempt.exercise);
    return before && before->solution && !has_passed(watch);
}

static void offer(const char *key, bool is_available) {
    if (is_available) {
        printf("%s   ", key);
    }
}

static void print_prompt(const Watch *watch) {
    fputs(style(DIM), stdout);
    if (has_passed(watch)) {
        puts("Press Enter to go on. Or type a letter, and Enter:");
        offer("s model solution", watch->attempt.exercise->solution != NULL);
    } else {
        fputs("Edit ", stdout);
        print_harmless(watch->attempt.path.chars);
        puts(" and save. Or type a letter, and Enter:");
        fputs("h hint   ", stdout);
        offer("r replay", has_replay(watch));
        fputs("m more   ", stdout);
        offer("c catch up", can_catch_up(watch));
        fputs("n next   ", stdout);
    }
    printf("l list   q quit%s\n> ", style(PLAIN));
    fflush(stdout);
}

/* Starts a fresh screen, where the terminal knows how. */
static void print_title(const Watch *watch) {
    bool has_escapes = *style(BOLD) != '\0';
    if (has_escapes) {
        fputs("\033[H\033[2J", stdout);
    } else {
        putchar('\n');
    }
    fputs(style(BOLD), stdout);
    print_harmless(watch->attempt.exercise->title);
    printf("%s. The task is at the top of the file.\n", style(PLAIN));
    fflush(stdout);
}

static void print_report(const void *report) {
    print_assessment(report);
}

static void print_result(const Watch *watch) {
    int left_out = 0;
    if (watch->has_result) {
        AssessmentReport report = lesson_check_report(&watch->latest, QUOTE_SHORT);
        if (has_replay(watch) && isatty(STDOUT_FILENO)) {
            report.command = NULL; /* There is a key for it. */
        }
        left_out = print_screenful(print_report, &report, SPARE_ROWS);
    }
    if (left_out > 0) {
        printf("%s... and %d more line%s: type m.%s", style(YELLOW), left_out, plural(left_out),
               style(PLAIN));
    }
    putchar('\n');
}

static void check(Watch *watch) {
    Text unread;
    free(watch->checked);
    watch->checked = file_read(watch->attempt.path.chars, &unread);
    print_title(watch);
    lesson_check_free(&watch->latest);
    watch->has_result = lesson_check(&watch->latest, watch->lesson, &watch->attempt);
    print_result(watch);
}

static bool are_same(const char *one, const char *other) {
    return one && other && strcmp(one, other) == 0;
}

/* While an editor saves, the file may be missing or half written. So wait until it holds still. */
static bool was_saved(Watch *watch) {
    Text unread;
    char *text = file_read(watch->attempt.path.chars, &unread);
    bool saved = are_same(text, watch->seen) && !are_same(text, watch->checked);
    free(watch->seen);
    watch->seen = text;
    return saved;
}

/* Waits one tick for a line. Gives its first letter, a line feed if it has none, or q at the end
 * of the input. */
static int read_key(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, TICK_MILLISECONDS) <= 0) {
        return NO_KEY;
    }
    char first = '\n';
    char c = ' ';
    while (c != '\n') {
        if (read(STDIN_FILENO, &c, 1) != 1) {
            return 'q';
        }
        if (first == '\n' && c > ' ') {
            first = c;
        }
    }
    return first;
}

/* The learner's program is carried on only now, so it has whatever they tidied after the pass. */
static Status go_on(Watch *watch) {
    const Lesson *lesson = watch->lesson;
    if (lesson_fill_folder(lesson) != STATUS_OK) {
        return STATUS_ERROR;
    }
    const Exercise *current = watch->attempt.exercise;
    const Exercise *next = course_stage_after(&lesson->course, current);
    bool takes_stage = watch->keeps_to_stages && next != NULL &&
                       file_exists(lesson_attempt(lesson, next).path.chars);
    Text error;
    if (!takes_stage &&
        !work_folder_next(lesson->folder.chars, &lesson->course, current, &next, &error)) {
        return complain("%s", error.chars);
    }
    if (next == NULL) {
        printf("%sAll %d exercises are done.%s\n", style(GREEN), lesson->course.count,
               style(PLAIN));
        watch->attempt.exercise = NULL;
        return STATUS_OK;
    }
    watch->attempt = lesson_attempt(lesson, next);
    check(watch);
    return STATUS_OK;
}

static void open_replay(Watch *watch) {
    Text step;
    text_set(&step, "--step=%d", assessment_step(&watch->latest.assessment));
    char dashes[] = "--";
    char *words[] = {step.chars, dashes, watch->latest.database.chars, NULL};
    Status status = command_run(watch->replay, watch->lesson->args->program, 3, words);
    if (status == STATUS_OK && isatty(STDIN_FILENO) && *style(BOLD) != '\0') {
        print_title(watch);
        print_result(watch);
    }
}

/* The new file counts as checked, so that no fresh screen wipes the word on the old one. */
static void catch_up(Watch *watch) {
    watch->attempt = lesson_attempt(watch->lesson, watch->attempt.exercise);
    if (lesson_catch_up(watch->lesson, watch->attempt.exercise) == STATUS_OK) {
        Text unread;
        free(watch->checked);
        watch->checked = file_read(watch->attempt.path.chars, &unread);
        remark("Load the file into your editor again.");
    }
}

static Status obey(Watch *watch, int key) {
    const Lesson *lesson = watch->lesson;
    if (key == 'n' || (key == '\n' && has_passed(watch))) {
        return go_on(watch);
    }
    if (key == 'l') {
        return lesson_list(lesson);
    }
    if (key == 'h') {
        return lesson_hint(lesson, watch->attempt.exercise);
    }
    if (key == 'r' && has_replay(watch)) {
        open_replay(watch);
    } else if (key == 'c' && can_catch_up(watch)) {
        catch_up(watch);
    } else if (key == 's' && has_passed(watch)) {
        lesson_solution(lesson, watch->attempt.exercise);
    } else if (key == 'm' && watch->has_result) {
        AssessmentReport report = lesson_check_report(&watch->latest, QUOTE_WHOLE);
        print_assessment(&report);
    } else if (key == '\n') {
        print_title(watch);
        print_result(watch);
    } else {
        puts("That does nothing here.");
    }
    return STATUS_OK;
}

Status lesson_watch(const Lesson *lesson, const Attempt *attempt, bool keeps_to_stages,
                    const Command *replay) {
    Watch watch = {.lesson = lesson,
                   .replay = replay,
                   .keeps_to_stages = keeps_to_stages,
                   .attempt = *attempt};
    check(&watch);
    print_prompt(&watch);
    Status status = STATUS_OK;
    while (!ferror(stdout)) {
        int key = read_key();
        if (key == NO_KEY && !was_saved(&watch)) {
            continue;
        }
        if (key == NO_KEY) {
            check(&watch);
        } else if (key != 'q') {
            status = obey(&watch, key);
        }
        if (key == 'q' || status != STATUS_OK || watch.attempt.exercise == NULL) {
            break;
        }
        print_prompt(&watch);
    }
    lesson_check_free(&watch.latest);
    free(watch.checked);
    free(watch.seen);
    return status;
}
