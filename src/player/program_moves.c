#include "player/program_moves.h"

#include "base/minmax.h"
#include "memory/history.h"
#include "player/navigate.h"

/* How many calls are under way at a step: 1 in main, and 0 outside it. */
static int depth_at(const Memory *memory, int step) {
    int call = memory_call_at(memory, step);
    if (call == NO_ID) {
        return 0;
    }
    return memory->calls[call].depth;
}

/* The next or the previous step at which at most `depth` calls are under way, or that end. */
static int step_within_depth(const Recording *recording, int step, int depth, Direction direction) {
    const Memory *memory = recording->memory;
    step += direction;
    while (step >= 1 && step <= recording->count && depth_at(memory, step) > depth) {
        const MemoryCall *call = &memory->calls[memory_call_at(memory, step)];
        while (call->depth > depth + 1 && call->caller != NO_ID) {
            call = &memory->calls[call->caller];
        }
        if (direction == FORWARD) {
            step = clamp_int(call->last_step, step, recording->count) + 1;
        } else {
            step = min_int(call->step, step) - 1;
        }
    }
    return clamp_int(step, 0, recording->count);
}

static int change_in_object(const Memory *memory, MemoryPlace place, int step,
                            Direction direction) {
    if (direction == FORWARD) {
        return history_next_change(memory, place, step);
    }
    return history_previous_change(memory, place, step);
}

/* The next or the previous write that changes a place, or NO_ID. If a local variable does not
 * change again in its own call, the same variable is tried in other calls, and `*place` moves. */
static int change_of_place(const Memory *memory, MemoryPlace *place, int step,
                           Direction direction) {
    int write = change_in_object(memory, *place, step, direction);
    const MemoryObject *own = &memory->objects[place->object];
    if (write != NO_ID || own->kind != OBJECT_LOCAL || own->variable == NO_ID) {
        return write;
    }
    MemoryPlace other = *place;
    for (other.object += direction; other.object >= 0 && other.object < memory->object_count;
         other.object += direction) {
        const MemoryObject *object = &memory->objects[other.object];
        bool is_on_the_way = (direction == FORWARD && object->died > step) ||
                             (direction == BACKWARD && object->born < step);
        if (object->variable != own->variable || object->type != own->type || !is_on_the_way) {
            continue;
        }
        write = change_in_object(memory, other, step, direction);
        if (write != NO_ID) {
            *place = other;
            break;
        }
    }
    return write;
}

static void move_by_depth(Player *player, bool leaves_call, Direction direction) {
    const State *state = lead_state(player);
    int depth = max_int(1, depth_at(state->recording->memory, state->step));
    if (leaves_call && depth == 1) {
        text_set(&player->notice, "There is no call to step out of.");
        return;
    }
    if (leaves_call) {
        depth--;
    }
    move_to(player, step_within_depth(state->recording, state->step, depth, direction));
}

/* Goes to the step of a write. A solver's step covers many lines, so the line is chosen too. */
static void go_to_write(Player *player, int index) {
    const MemoryWrite *write = &lead_state(player)->recording->memory->writes[index];
    pause_at(player, write->step);
    if (!recording_is_program(lead_state(player)->recording)) {
        player_choose_line(player, write->file, write->line);
    }
}

static void move_to_change(Player *player, Direction direction) {
    const State *state = lead_state(player);
    int write =
        change_of_place(state->recording->memory, &player->chosen_place, state->step, direction);
    if (write != NO_ID) {
        go_to_write(player, write);
        return;
    }
    text_set(&player->notice, "There is no %s change of `", direction_name(direction));
    place_name(&state->memory, player->chosen_place, &player->notice);
    text_add(&player->notice, "`");
    say_where_searched(player);
}

/* Goes to the last write to the chosen place that is no later than `step`. */
static void go_to_writer(Player *player, int step) {
    const State *state = lead_state(player);
    const Memory *memory = state->recording->memory;
    int write = history_last_write(memory, player->chosen_place, step);
    bool is_written_now = history_last_write(memory, player->chosen_place, state->step) != write;
    if (write == NO_ID && is_written_now) {
        text_add(&player->notice, "This step is the first that wrote `");
    } else if (write == NO_ID) {
        text_add(&player->notice, "No earlier line wrote `");
    } else if (is_written_now) {
        go_to_write(player, write);
        text_add(&player->notice, "Before that, line %d wrote `", memory->writes[write].line);
    } else {
        go_to_write(player, write);
        text_add(&player->notice, "Line %d last wrote `", memory->writes[write].line);
    }
    place_name(&state->memory, player->chosen_place, &player->notice);
    text_add(&player->notice, "`");
    if (write == NO_ID) {
        say_where_searched(player);
    } else {
        text_add(&player->notice, ".");
    }
}

static void go_to_source_of_output(Player *player) {
    const Recording *recording = lead_state(player)->recording;
    const MemoryOutput *output = &recording->memory->outputs[player->chosen_output];
    if (output->step == 0 && recording->excerpt.total > 0) {
        text_set(&player->notice, "That was printed before this part of the run.");
        return;
    }
    pause_at(player, output->step);
    if (lead_state(player)->event) {
        text_set(&player->notice, "Line %d printed that. ", lead_state(player)->event->line);
    }
    if (output->object == NO_ID) {
        return;
    }
    const Memory *memory = recording->memory;
    MemoryPlace place = place_at(memory, output->object, output->offset, output->size);
    player_choose_place(player, place);
    int write = history_last_write(memory, place, output->step);
    if (write != NO_ID && memory->writes[write].step == output->step) {
        /* As in a loop on one line. The recording does not say which of the two came first. */
        text_add(&player->notice, "This step also wrote `");
        place_name(&lead_state(player)->memory, place, &player->notice);
        text_add(&player->notice, "`, before or after printing.");
    } else {
        go_to_writer(player, output->step);
    }
}

static void move_by_value(Player *player, Action action) {
    const State *state = lead_state(player);
    if (action == ACTION_WRITER && player->chosen_output != NO_ID) {
        go_to_source_of_output(player);
    } else if (player->chosen_place.object == NO_ID) {
        text_set(&player->notice, "Choose a variable first.");
    } else if (action == ACTION_WRITER) {
        /* This step's own writes are on the screen, so asking again leads further back. */
        go_to_writer(player, state->step - 1);
    } else {
        move_to_change(player, action_direction(action));
    }
}

void act_on_memory(Player *player, Action action) {
    if (!player_require_memory(player)) {
        return;
    }
    if (action == ACTION_OVER || action == ACTION_OVER_BACK) {
        move_by_depth(player, false, action_direction(action));
    } else if (action == ACTION_OUT || action == ACTION_OUT_BACK) {
        move_by_depth(player, true, action_direction(action));
    } else {
        move_by_value(player, action);
    }
}
