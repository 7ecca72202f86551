#include "ui/terminal/choose.h"

#include <ctype.h>

#include "base/minmax.h"

static int file_count(const Recording *recording) {
    if (!recording->memory) {
        return 1;
    }
    return recording->memory->file_count;
}

void choose_current_line(Player *player) {
    const State *state = lead_state(player);
    if (player->chosen_line == 0 && state->recording->count > 0) {
        const Event *event = &state->recording->events[max_int(state->step, 1) - 1];
        player_choose_line(player, event->file, event->line);
    }
}

void choose_next_line(Player *player, Direction direction) {
    const Recording *recording = lead_state(player)->recording;
    choose_current_line(player);
    int file = player->chosen_file;
    int line = player->chosen_line + direction;
    if (line < 1 && file > 0) {
        file--;
        line = recording_file(recording, file).line_count;
    } else if (line > recording_file(recording, file).line_count &&
               file + 1 < file_count(recording)) {
        file++;
        line = 1;
    }
    player_choose_line(player, file,
                       clamp_int(line, 1, recording_file(recording, file).line_count));
}

static bool is_blank(const Memory *memory, int output) {
    const MemoryOutput *piece = &memory->outputs[output];
    for (int i = piece->start; i < piece->start + piece->length; i++) {
        if (!isspace((unsigned char)memory->printed[i])) {
            return false;
        }
    }
    return true;
}

void choose_next_output(Player *player, Direction direction) {
    const MemoryView *view = &lead_state(player)->memory;
    int output = player->chosen_output;
    if (output == NO_ID || output >= view->output_count) {
        output = view->output_count;
        direction = BACKWARD;
    }
    for (output += direction; output >= 0 && output < view->output_count; output += direction) {
        if (!is_blank(view->memory, output)) {
            player_choose_output(player, output);
            return;
        }
    }
}
