#include "ui/text/replay_json.h"

#include <math.h>
#include <stdlib.h>

#include "memory/value.h"
#include "replay/narrate.h"
#include "ui/text/run_name.h"

enum { MAX_VALUES = 1000000, TEXT_WIDTH = 200 };

/* A walk over the variables, which ends early if they are too many to hold as JSON. */
typedef struct {
    const MemoryView *view;
    int values_left;
} ValueWalk;

static json_t *scalar_json(const MemoryView *view, MemoryPlace place) {
    MemoryValue value = place_value(view, place);
    if (!value.is_set) {
        return json_null();
    }
    bool is_whole = value.kind == TYPE_BOOL || value.kind == TYPE_CHAR ||
                    value.kind == TYPE_INTEGER || value.kind == TYPE_ENUM;
    if (value.kind == TYPE_BOOL && (value.integer == 0 || value.integer == 1)) {
        return json_boolean(value.integer);
    }
    if (is_whole && (value.integer >= 0 || !value.is_unsigned)) {
        return json_integer(value.integer);
    }
    if (value.kind == TYPE_FLOAT && isfinite(value.real)) {
        return json_real(value.real);
    }
    Text text = {0};
    place_text(view, place, TEXT_WIDTH, &text);
    return json_text(text.chars);
}

static json_t *value_json(ValueWalk *walk, MemoryPlace place);

/* NOLINTNEXTLINE(misc-no-recursion) */
static json_t *elements_json(ValueWalk *walk, MemoryPlace array) {
    const Memory *memory = walk->view->memory;
    json_t *elements = json_array();
    for (int k = 0; k < place_child_count(memory, array); k++) {
        if (walk->values_left <= 0) {
            json_array_append_new(elements, json_string("..."));
            break;
        }
        json_array_append_new(elements, value_json(walk, place_child(memory, array, k)));
    }
    return elements;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static json_t *members_json(ValueWalk *walk, MemoryPlace place) {
    const Memory *memory = walk->view->memory;
    json_t *members = json_object();
    for (int k = 0; k < place_child_count(memory, place); k++) {
        json_t *member = value_json(walk, place_child(memory, place, k));
        const char *name = place_child_name(memory, place, k);
        if (name[0] == '\0') {
            json_object_update(members, member); /* C names an anonymous member's own directly. */
            json_decref(member);
        } else {
            json_object_set_new(members, name, member);
        }
    }
    return members;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static json_t *value_json(ValueWalk *walk, MemoryPlace place) {
    const Memory *memory = walk->view->memory;
    if (memory->types[place.type].kind == TYPE_ARRAY) {
        return elements_json(walk, place);
    }
    if (type_has_parts(memory, place.type)) {
        return members_json(walk, place);
    }
    walk->values_left--;
    return scalar_json(walk->view, place);
}

static json_t *variables_json(ValueWalk *walk, const Numbers *objects) {
    const Memory *memory = walk->view->memory;
    json_t *variables = json_object();
    for (size_t k = 0; k < objects->count; k++) {
        const MemoryVariable *variable =
            &memory->variables[memory->objects[objects->items[k]].variable];
        Text name;
        text_set(&name, "%s", variable->name);
        if (json_object_get(variables, name.chars)) { /* Two files each have such a static. */
            text_set(&name, "%s:%s", memory->files[variable->file].name, variable->name);
        }
        json_object_set_new(variables, name.chars,
                            value_json(walk, place_of_object(memory, objects->items[k])));
    }
    return variables;
}

static void add_memory(json_t *replay, const MemoryView *view) {
    ValueWalk walk = {view, MAX_VALUES};
    Numbers objects = {0};
    json_t *frames = json_array();
    for (int i = 0; i < view->frame_count; i++) {
        const StackFrame *frame = &view->frames[i];
        memory_view_locals(view, i, &objects);
        json_array_append_new(
            frames, json_pack("{s:o, s:o, s:i, s:o}", "function", json_text(frame->function),
                              "file", json_text(view->memory->files[frame->file].name), "line",
                              frame->line, "variables", variables_json(&walk, &objects)));
    }
    json_object_set_new(replay, "frames", frames);
    memory_view_globals(view, &objects);
    json_object_set_new(replay, "globals", variables_json(&walk, &objects));
    free(objects.items);
}

static json_t *marked_json(const State *state) {
    json_t *boards = json_array();
    if (!state->has_boards) {
        return boards;
    }
    for (int board = 1; board <= state->game->board_count; board++) {
        json_t *cells = json_array();
        for (int cell = 0; cell < game_area(state->game); cell++) {
            if (state_marks(state, board)[cell] != UNMARKED) {
                json_array_append_new(cells, json_integer(cell));
            }
        }
        json_array_append_new(boards, cells);
    }
    return boards;
}

static json_t *step_json(const State *state) {
    const Event *event = state->event;
    Text sentence;
    narrate_step(state, &sentence);
    const char *kind = "start";
    int line = 0;
    if (event) {
        kind = event_kind_name(event->kind);
        line = event->line;
    }
    json_t *step = json_pack("{s:i, s:i, s:i, s:s, s:i, s:o}", "step", state->step, "pass",
                             state->pass, "turn", state->turn, "kind", kind, "line", line, "text",
                             json_text(sentence.chars));
    if (event && recording_is_program(state->recording)) {
        json_object_set_new(step, "file",
                            json_text(recording_file(state->recording, event->file).name));
    }
    return step;
}

void print_replay_json(const Game *game, const Recording *run, int first, int last) {
    State state;
    state_init(&state, game, run);
    state_seek(&state, last);
    json_t *head = run_name_json(run);
    json_object_set_new(head, "file", json_text(run->author.file));
    json_object_set_new(head, "marked", marked_json(&state));
    json_object_set_new(head, "first", json_winner(state_answer(&state, PART_FIRST)));
    json_object_set_new(head, "last", json_winner(state_answer(&state, PART_LAST)));
    if (run->memory) {
        add_memory(head, &state.memory);
    }
    JsonList steps = json_list_begin(head, "steps");
    for (int step = first; step <= last && !ferror(stdout); step++) {
        state_seek(&state, step);
        json_list_add(&steps, step_json(&state));
    }
    json_list_end(&steps);
    state_free(&state);
}
