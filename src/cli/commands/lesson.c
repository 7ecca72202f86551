/* The list and the hints. */
#include "cli/commands/lesson.h"

#include <string.h>

#include "ui/print/output.h"

Attempt lesson_attempt(const Lesson *lesson, const Exercise *exercise) {
    return (Attempt){exercise, path_join(lesson->folder, exercise ? exercise->name : "")};
}

static bool get(const Lesson *lesson, const Exercise *exercise, Standing *standing) {
    Text error;
    bool known = workbook_get(lesson->folder, exercise, standing, &error);
    if (!known) {
        complain("%s", error.chars);
    }
    return known;
}

Status lesson_next(const Lesson *lesson, const Exercise *after, Attempt *next) {
    const Course *course = &lesson->course;
    int start = after ? (int)(after - course->exercises) + 1 : 0;
    for (int i = 0; i < course->count; i++) {
        *next = lesson_attempt(lesson, &course->exercises[(start + i) % course->count]);
        Standing standing;
        if (!get(lesson, next->exercise, &standing)) {
            return STATUS_ERROR;
        }
        if (!standing.done) {
            return STATUS_OK;
        }
    }
    next->exercise = NULL;
    return STATUS_OK;
}

static void print_row(const Exercise *exercise, Standing standing) {
    Text row;
    text_set(&row, "%-20s %-30s %s\n", exercise->name, exercise->title, exercise->kind);
    printf("%s%s%s ", style(standing.done ? GREEN : DIM), standing.done ? "done" : "todo",
           style(PLAIN));
    print_harmless(row.chars);
}

static void print_object(const Exercise *exercise, Standing standing) {
    fputs("  {\"name\": ", stdout);
    print_json_string(exercise->name);
    fputs(", \"title\": ", stdout);
    print_json_string(exercise->title);
    fputs(", \"kind\": ", stdout);
    print_json_string(exercise->kind);
    printf(", \"done\": %s, \"hints_seen\": %d}", standing.done ? "true" : "false", standing.hints);
}

Status lesson_list(const Lesson *lesson) {
    const Course *course = &lesson->course;
    int done = 0;
    for (int i = 0; i < course->count; i++) {
        Standing standing;
        if (!get(lesson, &course->exercises[i], &standing)) {
            return STATUS_ERROR;
        }
        if (lesson->json) {
            puts(i == 0 ? "{\"exercises\": [" : ",");
        }
        (lesson->json ? print_object : print_row)(&course->exercises[i], standing);
        done += standing.done;
    }
    printf(lesson->json ? "\n], \"done\": %d, \"total\": %d}\n" : "\n%d of %d done.\n", done,
           course->count);
    return STATUS_OK;
}

static void print_hints(const Exercise *exercise, int count) {
    if (exercise->hint_count == 0) {
        puts("This exercise has no hints.");
    }
    for (int i = 0; i < count; i++) {
        printf("%sHint %d of %d%s\n", style(BOLD), i + 1, exercise->hint_count, style(PLAIN));
        print_wrapped(exercise->hints[i], 2);
    }
}

static void print_json_hints(const Exercise *exercise, int count) {
    fputs("{\"exercise\": ", stdout);
    print_json_string(exercise->name);
    fputs(", \"hints\": [", stdout);
    for (int i = 0; i < count; i++) {
        fputs(i > 0 ? ", " : "", stdout);
        print_json_string(exercise->hints[i]);
    }
    printf("], \"total\": %d}\n", exercise->hint_count);
}

Status lesson_hint(const Lesson *lesson, const Exercise *exercise) {
    Standing standing;
    if (!get(lesson, exercise, &standing)) {
        return STATUS_ERROR;
    }
    int most = exercise->hint_count;
    standing.hints = standing.hints < most ? standing.hints + 1 : most;
    (lesson->json ? print_json_hints : print_hints)(exercise, standing.hints);
    Text error;
    return workbook_set(lesson->folder, exercise, standing, &error) ? STATUS_OK
                                                                    : complain("%s", error.chars);
}
