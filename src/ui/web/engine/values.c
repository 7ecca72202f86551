#include "ui/web/engine/values.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "memory/history.h"
#include "player/view.h"
#include "ui/web/engine/engine.h"
#include "ui/web/engine/reply.h"
#include "ui/web/engine/status.h"

/* How much of each thing a picture has room for. */
enum {
    VALUE_WIDTH = 30,
    HISTORY_WIDTH = 60,
    OUTER_FRAMES = 2,
    INNER_FRAMES = 10,
    MOST_BLOCKS = 40,
    MOST_OUTPUT_PIECES = 300,
    MOST_PIECE_BYTES = 4000,
    WRITES_EACH_WAY = 50
};

/* Values */

static void reply_place(const char *key, MemoryPlace place) {
    reply_open_object(key);
    reply_number("object", place.object);
    reply_number("offset", place.offset);
    reply_number("type", place.type);
    reply_number("bitOffset", place.bit_offset);
    reply_number("bitSize", place.bit_size);
    reply_close();
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static double scalars_in(const Memory *memory, MemoryPlace place) {
    int count = place_child_count(memory, place);
    if (count == 0) {
        return 1;
    }
    if (memory->types[place.type].kind == TYPE_ARRAY) {
        return count * scalars_in(memory, place_child(memory, place, 0));
    }
    double scalars = 0;
    for (int m = 0; m < count; m++) {
        scalars += scalars_in(memory, place_child(memory, place, m));
    }
    return scalars;
}

static void reply_array_facts(const MemoryView *view, MemoryPlace array) {
    const Memory *memory = view->memory;
    reply_bool("isArray", true);
    MemoryPlace element = place_child(memory, array, 0);
    bool holds_pointers = memory->types[element.type].kind == TYPE_POINTER;
    reply_bool("isRow", place_child_count(memory, element) == 0 && !holds_pointers);
    int write = history_last_write(memory, array, view->step);
    if (write != NO_ID) {
        reply_number("lastWrittenOffset", memory->writes[write].offset);
    }
}

static void reply_value(const char *key, const MemoryView *view, MemoryPlace place,
                        const char *name) {
    const Memory *memory = view->memory;
    MemoryValue value = place_value(view, place);
    int count = place_child_count(memory, place);
    Text text = {0};
    place_text(view, place, VALUE_WIDTH, &text);

    reply_open_object(key);
    reply_place("place", place);
    reply_string("name", name);
    reply_string("type", memory->types[place.type].name);
    reply_string("text", text.chars);
    reply_number("size", place_size(memory, place));
    reply_number("count", count);
    reply_number("scalars", scalars_in(memory, place));
    reply_bool("isString", text.chars[0] == '"');
    reply_bool("isSet", value.is_set);
    reply_bool("isChanged", value.is_changed);
    reply_bool("isDangling", value.pointing == POINTS_AT_GONE);
    if (value.pointing == POINTS_AT_PLACE) {
        reply_place("target", value.target);
        reply_bool("pointsAtHeap", memory->objects[value.target.object].kind == OBJECT_HEAP);
    }
    if (value.kind == TYPE_ARRAY && count > 0) {
        reply_array_facts(view, place);
    }
    reply_close();
}

void engine_child(int position, int object, int offset, int type, int index) {
    const MemoryView *view = &engine_run(position)->state.memory;
    MemoryPlace parent = {.object = object, .offset = offset, .type = type};
    reply_value("child", view, place_child(view->memory, parent, index),
                place_child_name(view->memory, parent, index));
}

/* The picture of memory */

static void reply_variables(const char *key, const MemoryView *view, const Numbers *objects) {
    const Memory *memory = view->memory;
    reply_open_array(key);
    for (size_t k = 0; k < objects->count; k++) {
        int object = objects->items[k];
        const char *name = memory->variables[memory->objects[object].variable].name;
        reply_value(NULL, view, place_of_object(memory, object), name);
    }
    reply_close();
}

static void reply_call(const MemoryView *view, int index, int calls_left_out) {
    const StackFrame *frame = &view->frames[index];
    Numbers locals = {0};
    memory_view_locals(view, index, &locals);
    reply_open_object(NULL);
    reply_string("name", frame->function);
    reply_number("file", frame->file);
    reply_number("line", frame->line);
    reply_bool("isInnermost", index == 0);
    reply_number("callsLeftOut", calls_left_out);
    reply_variables("variables", view, &locals);
    reply_close();
    free(locals.items);
}

/* The outermost call comes first. The middle of a deep stack is only counted. */
static void reply_calls(const MemoryView *view) {
    int left_out = 0;
    reply_open_array("frames");
    for (int index = view->frame_count - 1; index >= 0; index--) {
        if (index < INNER_FRAMES || index >= view->frame_count - OUTER_FRAMES) {
            reply_call(view, index, left_out);
            left_out = 0;
        } else {
            left_out++;
        }
    }
    reply_close();
}

static void reply_block(const MemoryView *view, int object) {
    Text name = {0};
    text_set(&name, "block#%d", view->memory->objects[object].number);
    reply_value(NULL, view, place_of_object(view->memory, object), name.chars);
}

/* The chosen block is drawn even if it lies beyond the nearest ones, or has been lost. */
static void reply_blocks(const MemoryView *view, int chosen) {
    Numbers blocks = {0};
    bool is_all = memory_view_blocks(view, MOST_BLOCKS, &blocks);
    bool lacks_chosen = chosen != NO_ID && view->memory->objects[chosen].kind == OBJECT_HEAP &&
                        memory_view_has(view, chosen);
    reply_open_array("blocks");
    for (size_t k = 0; k < blocks.count; k++) {
        reply_block(view, blocks.items[k]);
        if (blocks.items[k] == chosen) {
            lacks_chosen = false;
        }
    }
    if (lacks_chosen) {
        reply_block(view, chosen);
    }
    reply_close();
    reply_bool("hasMoreBlocks", !is_all);
    free(blocks.items);
}

static void reply_output(const MemoryView *view) {
    const Memory *memory = view->memory;
    int first = max_int(0, view->output_count - MOST_OUTPUT_PIECES);
    if (first > 0) {
        reply_number("bytesLeftOut", memory->outputs[first].start);
    }
    reply_open_array("output");
    for (int index = first; index < view->output_count; index++) {
        const MemoryOutput *piece = &memory->outputs[index];
        int length = min_int(piece->length, MOST_PIECE_BYTES);
        reply_open_object(NULL);
        reply_number("index", index);
        reply_chars("text", memory->printed + piece->start, (size_t)length);
        reply_number("bytesLeftOut", piece->length - length);
        reply_bool("isError", piece->is_error);
        reply_bool("isNew", piece->step == view->step);
        reply_close();
    }
    reply_close();
}

void engine_memory(int position) {
    const State *state = &engine_run(position)->state;
    const MemoryView *view = &state->memory;
    int chosen = NO_ID;
    if (position == 0) {
        chosen = engine_player()->chosen_place.object;
    }
    Numbers globals = {0};
    memory_view_globals(view, &globals);
    reply_step("step", state->recording, state->step);
    reply_variables("globals", view, &globals);
    reply_calls(view);
    reply_blocks(view, chosen);
    reply_output(view);
    free(globals.items);
}

/* The chosen value */

static void reply_write(const State *state, MemoryPlace place, int index, bool is_latest) {
    const MemoryWrite *write = &state->memory.memory->writes[index];
    Text text = {0};
    history_text(&state->memory, place, index, HISTORY_WIDTH, &text);
    reply_open_object(NULL);
    reply_step("step", state->recording, write->step);
    reply_number("file", write->file);
    reply_number("line", write->line);
    reply_string("text", text.chars);
    reply_bool("isLatest", is_latest);
    reply_bool("isAhead", write->step > state->step);
    reply_close();
}

static void reply_history(const State *state, MemoryPlace place, bool shows_future) {
    const Memory *memory = state->memory.memory;
    Numbers writes = {0};
    history_list(memory, place, &writes);
    int count = (int)writes.count;
    int done = 0;
    while (done < count && memory->writes[writes.items[done]].step <= state->step) {
        done++;
    }
    if (!shows_future) {
        count = done;
    }
    int first = max_int(0, done - WRITES_EACH_WAY);
    int end = min_int(count, done + WRITES_EACH_WAY);
    reply_number("writesBefore", first);
    reply_number("writesAfter", count - end);
    reply_open_array("writes");
    for (int k = first; k < end; k++) {
        reply_write(state, place, writes.items[k], k == done - 1);
    }
    reply_close();
    free(writes.items);
}

static void reply_place_and_history(const Player *player, MemoryPlace place) {
    const State *state = &player_lead(player)->state;
    reply_place("place", place);
    reply_history(state, place, view_shows_future(player));
    if (state->recording->excerpt.total > 0) {
        reply_string("remark", "Only the steps that this page holds are listed.");
    }
}

static void reply_chosen_place(const Player *player, MemoryPlace place) {
    const MemoryView *view = &player_lead(player)->state.memory;
    Text title = {0};
    place_name(view, place, &title);
    if (memory_view_has(view, place.object)) {
        text_add(&title, " = ");
        place_text(view, place, VALUE_WIDTH, &title);
    } else {
        text_add(&title, " (does not exist at this step)");
    }
    reply_string("title", title.chars);
    reply_place_and_history(player, place);
}

static void reply_chosen_output(const Player *player, int index) {
    const MemoryView *view = &player_lead(player)->state.memory;
    const MemoryOutput *piece = &view->memory->outputs[index];
    Text title = {0};
    text_set(&title, "Printed: %.*s", min_int(piece->length, VALUE_WIDTH),
             view->memory->printed + piece->start);
    if (piece->length > VALUE_WIDTH) {
        text_add(&title, "...");
    }
    if (piece->object == NO_ID) {
        reply_string("remark", "This was not seen to come straight from one variable.");
    } else {
        MemoryPlace source = place_at(view->memory, piece->object, piece->offset, piece->size);
        text_add(&title, " from ");
        place_name(view, source, &title);
        reply_place_and_history(player, source);
    }
    reply_string("title", title.chars);
}

void engine_choice(void) {
    const Player *player = engine_player();
    if (player->chosen_output == NO_ID && player->chosen_place.object == NO_ID) {
        return;
    }
    reply_open_object("choice");
    reply_number("output", player->chosen_output);
    if (player->chosen_output != NO_ID) {
        reply_chosen_output(player, player->chosen_output);
    } else {
        reply_chosen_place(player, player->chosen_place);
    }
    reply_close();
}
