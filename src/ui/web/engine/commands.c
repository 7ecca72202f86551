#include "ui/web/engine/commands.h"

#include "ui/web/engine/engine.h"
#include "ui/web/engine/reply.h"
#include "ui/web/engine/status.h"

void engine_keys(void) {
    const Player *player = engine_player();
    reply_open_array("keys");
    for (const KeyBinding *binding = KEY_BINDINGS; binding->label; binding++) {
        reply_open_object(NULL);
        reply_open_array("keys");
        reply_string(NULL, binding->keys[0]);
        reply_string(NULL, binding->keys[1]);
        reply_close();
        reply_string("label", binding->label);
        reply_string("meaning", binding->meaning);
        reply_bool("repeats", binding->repeats);
        reply_bool("isOfUse", player->run_count == 0 || player_uses_keys(player, binding->use));
        reply_close();
    }
    reply_close();
}

/* What page/keys.js calls an action that the player leaves to its front end, or NULL. */
static const char *name_for_page(Action action) {
    switch (action) {
    case ACTION_UP:
        return "up";
    case ACTION_DOWN:
        return "down";
    case ACTION_PANE:
        return "pane";
    case ACTION_OPEN:
        return "open";
    case ACTION_HISTORY:
        return "history";
    case ACTION_ASK_STEP:
        return "askStep";
    case ACTION_ASK_TURN:
        return "askTurn";
    case ACTION_ASK_BOARD:
        return "askBoard";
    case ACTION_ASK_NAME:
        return "askName";
    case ACTION_BOARDS:
        return "boards";
    case ACTION_HELP:
        return "help";
    case ACTION_QUIT:
        return "quit";
    default:
        return NULL;
    }
}

void engine_press(const char *key) {
    Player *player = engine_player();
    Action action = action_of_key(key);
    if (!player_act(player, action)) {
        reply_string("leftToPage", name_for_page(action));
    }
    reply_status(player);
}

void engine_seek(int step) {
    Player *player = engine_player();
    const Recording *recording = player_lead(player)->state.recording;
    const Excerpt *excerpt = &recording->excerpt;
    int held = step - excerpt->offset;
    if (excerpt->total > 0 && (held < excerpt->lead_in || held > recording->count)) {
        text_set(&player->notice, "This page holds steps %d to %d only.",
                 excerpt->lead_in + excerpt->offset, recording->count + excerpt->offset);
    } else {
        player_seek(player, held);
    }
    reply_status(player);
}

void engine_seek_turn(int turn) {
    player_seek_turn(engine_player(), turn);
    reply_status(engine_player());
}

void engine_seek_fault(int index) {
    player_seek_fault(engine_player(), index);
    reply_status(engine_player());
}

void engine_follow(int board) {
    player_follow(engine_player(), board);
    reply_status(engine_player());
}

void engine_set_speed(int speed) {
    player_set_speed(engine_player(), speed);
    reply_status(engine_player());
}

void engine_wait(int milliseconds) {
    player_wait(engine_player(), milliseconds);
    reply_status(engine_player());
}

void engine_choose_line(int file, int line) {
    player_choose_line(engine_player(), file, line);
    reply_status(engine_player());
}

void engine_choose_place(int object, int offset, int type, int bit_offset, int bit_size) {
    player_choose_place(engine_player(), (MemoryPlace){object, offset, type, bit_offset, bit_size});
    reply_status(engine_player());
}

void engine_choose_name(const char *name) {
    player_choose_name(engine_player(), name);
    reply_status(engine_player());
}

void engine_choose_output(int index) {
    player_choose_output(engine_player(), index);
    reply_status(engine_player());
}

void engine_choose_nothing(void) {
    player_choose_place(engine_player(), (MemoryPlace){.object = NO_ID});
    reply_status(engine_player());
}
