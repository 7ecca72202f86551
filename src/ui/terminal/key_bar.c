/* The bottom row: the keys of most use at this step, or a prompt, or a notice. */
#include "ui/terminal/panels.h"

enum { LAST_KEYS_WIDTH = 16 };

/* Paints a key and what it does at the start of a row, if all of it fits, and cuts that off. */
static void paint_key_in(Area *row, Ink name_ink, const char *name, Ink meaning_ink,
                         const char *meaning) {
    int width = string_width(*row, name) + 1 + string_width(*row, meaning);
    if (width <= row->width) {
        int x = put(*row, 0, 0, name_ink, "%s", name);
        put(*row, x + 1, 0, meaning_ink, "%s", meaning);
        cut_left(row, width + 2);
    }
}

static void paint_key(Area *row, const char *name, const char *meaning) {
    paint_key_in(row, INK_ACCENT, name, INK_FAINT, meaning);
}

static void paint_fault_key(Area *row, const char *name, const char *meaning) {
    paint_key_in(row, INK_ALARM, name, INK_FAULT, meaning);
}

static void paint_settings(Area *row, const Player *player) {
    Text settings = {0};
    if (player->predicts) {
        text_add(&settings, " predict ");
    }
    if (player->followed) {
        text_add(&settings, " following board %d ", player->followed);
    }
    if (settings.length > 0) {
        put(cut_right(row, (int)settings.length), 0, 0, INK_NOW, "%s", settings.chars);
        cut_right(row, 1);
    }
}

static void paint_fault_keys(Area *row, const Player *player) {
    const PlayedRun *lead = player_lead(player);
    const Fault *fault = view_fault(player, lead);
    if (!fault) {
        paint_fault_key(row, " f ", "first fault");
    } else if (lead->findings.count > 1) {
        paint_fault_key(row, " f ", "next fault");
    }
    if (fault && fault->step != lead->state.step) {
        paint_fault_key(row, " r ", fault->blamed ? "its cause" : "its step");
    }
    if (fault && lead->findings.produced_by > fault - lead->findings.faults) {
        paint_fault_key(row, " F ", "made the answer");
    }
}

/* The keys that act on what has been chosen. */
static void paint_choice_keys(Area *row, const Player *player) {
    if (player->chosen_line != 0) {
        paint_key(row, "l", "next run of line");
    } else if (player->chosen_output != NO_ID) {
        paint_key(row, "y", "who wrote it?");
    } else if (player->chosen_place.object != NO_ID) {
        paint_key(row, "y", "who wrote it?");
        paint_key(row, "c", "change");
        paint_key(row, "h", "history");
        paint_key(row, "Enter", "open");
    }
}

static void paint_program_keys(Area *row) {
    paint_key(row, "↓", "choose");
    paint_key(row, "n", "over");
    paint_key(row, "o", "out");
    paint_key(row, "v", "pane");
}

static void paint_main_keys(Area row, const Player *player) {
    paint_settings(&row, player);
    Area last = cut_right(&row, LAST_KEYS_WIDTH);
    cut_left(&last, 2);
    paint_key(&last, "?", "help");
    paint_key(&last, "q", "quit");
    if (player_has_fault(player)) {
        paint_fault_keys(&row, player);
    }
    Text pace;
    if (player->plays) {
        text_set(&pace, "pause %.10g/s", player_rate(player));
    } else {
        text_set(&pace, "play %.10g/s", player_rate(player));
    }
    paint_choice_keys(&row, player);
    paint_key(&row, "← →", "step");
    if (recording_is_program(lead_state(player)->recording)) {
        paint_program_keys(&row);
    }
    if (player_uses_keys(player, KEY_FOR_BOARDS)) {
        paint_key(&row, "PgUp PgDn", "turn");
    }
    paint_key(&row, "Space", pace.chars);
    if (player_uses_keys(player, KEY_FOR_SOLVERS)) {
        paint_key(&row, "w", "win");
        paint_key(&row, "m", "mark");
        paint_key(&row, "p", "predict");
        paint_key(&row, "b", "follow");
    }
    paint_key(&row, "g", "go to");
}

static void paint_prompt(Area row, const Screen *screen) {
    const State *state = lead_state(&screen->player);
    Text prompt;
    if (screen->mode == MODE_ASK_STEP) {
        text_set(&prompt, "Go to step (0 to %d): ", state->recording->count);
    } else if (screen->mode == MODE_ASK_TURN) {
        text_set(&prompt, "Go to turn: ");
    } else if (screen->mode == MODE_ASK_NAME) {
        text_set(&prompt, "Value, as C names it: ");
    } else {
        text_set(&prompt, "Follow board (1 to %d, or none): ", state->game->board_count);
    }
    int x = put(row, 0, 0, INK_STRONG, "%s", prompt.chars);
    x = put(row, x, 0, INK_ACCENT, "%s_", screen->typed);
    cut_left(&row, x + 3);
    paint_key(&row, "Enter", "accept");
    paint_key(&row, "Esc", "cancel");
}

void paint_keys(Area area, const Screen *screen) {
    if (screen->mode == MODE_HELP) {
        paint_key(&area, "Any key", "back to the replay");
    } else if (screen->mode == MODE_HISTORY) {
        paint_key(&area, "↑ ↓ PgUp PgDn", "choose");
        paint_key(&area, "Enter", "go to that step");
        paint_key(&area, "Esc", "back to the replay");
    } else if (screen->mode != MODE_REPLAY) {
        paint_prompt(area, screen);
    } else if (screen->player.notice.length > 0) {
        put(area, 0, 0, INK_STRONG, "%s", screen->player.notice.chars);
    } else {
        paint_main_keys(area, &screen->player);
    }
}
