/* A build tool. It prints the book's SQL exercises as JSON for the page: each with its games and
 * their right results, and without its solution. */
#include <stdlib.h>

#include "base/allocate.h"
#include "exercises/assess_query.h"
#include "exercises/course.h"
#include "exercises/exercise_games.h"
#include "game/format.h"
#include "ui/print/json.h"
#include "ui/print/output.h"

static _Noreturn void give_up(const char *why) {
    complain("%s", why);
    exit(STATUS_ERROR);
}

void out_of_memory(void) {
    give_up("out of memory");
}

static json_t *list_cases(const Exercise *exercise) {
    json_t *cases = json_array();
    for (int i = 0; i < QUERY_GAME_COUNT; i++) {
        Text error;
        char *wanted = query_wanted_result(exercise, i, &error);
        if (!wanted) {
            give_up(error.chars);
        }
        Game game = query_game(i, exercise->without);
        char *text = format_game(&game);
        json_array_append_new(cases, json_pack("{s:s, s:s}", "game", text, "wanted", wanted));
        free(text);
        free(wanted);
        game_free(&game);
    }
    return cases;
}

static json_t *describe(const Exercise *exercise) {
    json_t *runs = json_array();
    for (int i = 0; exercise->runs[i]; i++) {
        json_array_append_new(runs, json_text(exercise->runs[i]));
    }
    json_t *hints = json_array();
    for (int i = 0; i < exercise->hint_count; i++) {
        json_array_append_new(hints, json_text(exercise->hints[i]));
    }
    return json_pack("{s:s, s:s, s:s, s:b, s:o, s:o, s:o}", "name", exercise->stem, "title",
                     exercise->title, "starter", exercise->starter, "anyOrder", exercise->any_order,
                     "runs", runs, "hints", hints, "cases", list_cases(exercise));
}

int main(void) {
    Course course;
    Text error;
    if (!course_load(&course, NULL, &error)) {
        give_up(error.chars);
    }
    json_t *exercises = json_array();
    for (int i = 0; i < course.count; i++) {
        if (exercise_is_sql(&course.exercises[i])) {
            json_array_append_new(exercises, describe(&course.exercises[i]));
        }
    }
    print_json_value(exercises);
    course_free(&course);
    return output_finish(STATUS_OK);
}
