#include "ui/text/exercise_list.h"

#include <string.h>

#include "base/minmax.h"
#include "ui/print/output.h"

enum { LEAST_NAME_WIDTH = 20, MOST_NAME_WIDTH = 28 };

static int count_done(const Course *course, const ExerciseProgress *progress) {
    int done = 0;
    for (int i = 0; i < course->count; i++) {
        if (progress[i].done) {
            done++;
        }
    }
    return done;
}

void print_exercise_list(const Course *course, const ExerciseProgress *progress) {
    int width = LEAST_NAME_WIDTH;
    for (int i = 0; i < course->count; i++) {
        width = clamp_int((int)strlen(course->exercises[i].name), width, MOST_NAME_WIDTH);
    }
    for (int i = 0; i < course->count; i++) {
        const Exercise *exercise = &course->exercises[i];
        if (progress[i].done) {
            printf("%sdone%s ", style(GREEN), style(PLAIN));
        } else {
            printf("%stodo%s ", style(DIM), style(PLAIN));
        }
        Text row;
        text_set(&row, "%-*s %-30s %s\n", width, exercise->name, exercise->title, exercise->kind);
        print_harmless(row.chars);
    }
    printf("\n%d of %d done.\n", count_done(course, progress), course->count);
}

json_t *exercise_list_json(const Course *course, const ExerciseProgress *progress) {
    json_t *list = json_array();
    for (int i = 0; i < course->count; i++) {
        const Exercise *exercise = &course->exercises[i];
        json_t *item =
            json_pack("{s:o, s:o, s:o, s:b, s:i}", "name", json_text(exercise->name), "title",
                      json_text(exercise->title), "kind", json_text(exercise->kind), "done",
                      progress[i].done, "hints_seen", progress[i].hints);
        json_array_append_new(list, item);
    }
    return json_pack("{s:o, s:i, s:i}", "exercises", list, "done", count_done(course, progress),
                     "total", course->count);
}

void print_hint(const Exercise *exercise, int number) {
    printf("%sHint %d of %d%s\n", style(BOLD), number, exercise->hint_count, style(PLAIN));
    print_wrapped(exercise->hints[number - 1], 2);
}

void print_hints(const Exercise *exercise, int count) {
    if (exercise->hint_count == 0) {
        puts("This exercise has no hints.");
    }
    for (int number = 1; number <= count; number++) {
        print_hint(exercise, number);
    }
}

json_t *hints_json(const Exercise *exercise, int count) {
    json_t *hints = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(hints, json_text(exercise->hints[i]));
    }
    return json_pack("{s:o, s:o, s:i}", "exercise", json_text(exercise->name), "hints", hints,
                     "total", exercise->hint_count);
}
