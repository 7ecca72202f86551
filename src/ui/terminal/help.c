/* The keys as the screen tells of them. The keys themselves are in player/action.c. */
#include "ui/terminal/panels.h"

enum { HELP_COLUMN_WIDTH = 39, KEY_WIDTH = 12, SIGN_WIDTH = 6, LAST_KEYS_WIDTH = 15 };

/* Something drawn on the screen, and what it means. */
typedef struct {
    const char *sign;
    const char *meaning;
    Ink ink;
    KeyUse use;
} SignHelp;

static const SignHelp SIGNS[] = {
    {"[12]", "marked", INK_MARKED, KEY_FOR_BOARDS},
    {">12<", "this step's cell or draw", INK_NOW, KEY_FOR_BOARDS},
    {":12:", "under test, unmarked", INK_LANE, KEY_FOR_SOLVERS},
    {"(12)", "left from an earlier pass", INK_DIFFERS, KEY_FOR_SOLVERS},
    {"!12!", "at fault, or a lost mark", INK_ALARM, KEY_FOR_BOARDS},
    {"≠", "marked in one run only", INK_DIFFERS, KEY_FOR_TWO_RUNS},
    {"┏━━┓", "the board being worked on", INK_ACCENT, KEY_FOR_BOARDS},
    {"┌╌╌┐", "removed, or flagged as won", INK_FAINT, KEY_FOR_SOLVERS},
    {"▲", "the loop's index", INK_ACCENT, KEY_FOR_SOLVERS},
    {"×2 ←3", "removed from a slot; moved up", INK_PLAIN, KEY_FOR_SOLVERS},
    {"► »", "the line that acts; the chosen", INK_NOW, KEY_FOR_ANY_RUN},
    {"* ?", "just changed; never set", INK_WIN, KEY_FOR_MEMORY},
};

/* Takes the next row of the help, which fills one column and then the next. */
static Area next_help_row(Area *column, Area *rest) {
    if (column->height == 0) {
        *column = cut_left(rest, HELP_COLUMN_WIDTH);
    }
    return cut_top(column, 1);
}

void paint_help(Area area, const Player *player) {
    Area column = cut_left(&area, HELP_COLUMN_WIDTH);
    Area row = next_help_row(&column, &area);
    cut_right(&row, 1);
    put_heading(&row, "keys");
    for (const KeyBinding *binding = KEY_BINDINGS; binding->label; binding++) {
        if (player_uses_keys(player, binding->use)) {
            row = next_help_row(&column, &area);
            put(row, 0, 0, INK_ACCENT, "%s", binding->label);
            put(row, KEY_WIDTH, 0, INK_PLAIN, "%s", binding->meaning);
        }
    }
    if (area.width > 0) {
        column.height = 0; /* The signs start a column of their own. */
    }
    row = next_help_row(&column, &area);
    put_heading(&row, "signs");
    for (size_t k = 0; k < sizeof SIGNS / sizeof *SIGNS; k++) {
        if (player_uses_keys(player, SIGNS[k].use)) {
            row = next_help_row(&column, &area);
            put(row, 0, 0, SIGNS[k].ink, "%s", SIGNS[k].sign);
            put(row, SIGN_WIDTH, 0, INK_PLAIN, "%s", SIGNS[k].meaning);
        }
    }
    cut_top(&column, 1);
    if (player_uses_keys(player, KEY_FOR_BOARDS)) {
        put_wrapped(
            column, INK_PLAIN,
            "Boards and turns count from 1; slots, rows and columns from 0, as in the code.");
    }
}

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
    paint_key(row, "v", "next pane");
}

static void paint_main_keys(Area row, const Player *player) {
    paint_settings(&row, player);
    Area last = cut_right(&row, LAST_KEYS_WIDTH);
    cut_left(&last, 1);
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
