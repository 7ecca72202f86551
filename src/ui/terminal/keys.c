/* The keys as the screen tells of them. What they do is in player.c. */
#include "ui/terminal/paint.h"

/* A key or a sign, and what it means. */
typedef struct {
    const char *name;
    const char *meaning;
    Ink ink;
} KeyHelp;

static const KeyHelp KEYS[] = {
    {"Right, Left", "next, previous step", INK_ACCENT},
    {"PgDn, PgUp", "next, previous turn", INK_ACCENT},
    {"m, M", "next, previous mark", INK_ACCENT},
    {"w, W", "next, previous win", INK_ACCENT},
    {"Home, End", "the start, the answers", INK_ACCENT},
    {"g", "go to a step", INK_ACCENT},
    {"f", "first fault; again: its cause", INK_ACCENT},
    {"b", "follow one board", INK_ACCENT},
    {"Space", "play, pause", INK_ACCENT},
    {"+, -", "faster, slower", INK_ACCENT},
    {"p", "predict mode: ask, then reveal", INK_ACCENT},
    {"Tab", "let the other run lead", INK_ACCENT},
    {"?", "this help", INK_ACCENT},
    {"q", "quit", INK_ACCENT},
    {0},
};

static const KeyHelp SIGNS[] = {
    {"[12]", "marked", INK_MARKED},
    {">12<", "this step's cell or draw", INK_NOW},
    {":12:", "under test, unmarked", INK_LANE},
    {"(12)", "left from an earlier pass", INK_DIFFERS},
    {"!12!", "where the fault is", INK_ALARM},
    {"≠", "marked in one run only", INK_DIFFERS},
    {"┏━━┓", "the board being worked on", INK_ACCENT},
    {"┌╌╌┐", "removed, or flagged as won", INK_FAINT},
    {"#1", "a winner's rank", INK_WIN},
    {"▲", "the loop's index", INK_ACCENT},
    {"×2", "removed from this slot", INK_PLAIN},
    {"←3", "moved by that removal", INK_PLAIN},
    {"►", "the line that acts", INK_NOW},
    {0},
};

static void paint_entries(Area area, const char *heading, const KeyHelp *entries, int indent) {
    put_heading(&area, heading);
    for (int y = 0; entries[y].name; y++) {
        put(area, 0, y, entries[y].ink, "%s", entries[y].name);
        put(area, indent, y, INK_PLAIN, "%s", entries[y].meaning);
    }
}

void paint_help(Area area) {
    Area lists = cut_top(&area, 16);
    paint_entries(cut_left(&lists, 43), "keys", KEYS, 13);
    cut_left(&lists, 3);
    paint_entries(cut_left(&lists, 32), "signs", SIGNS, 6);
    put_wrapped(cut_left(&area, 78), INK_PLAIN,
                "A clicker sends PgDn and PgUp. In predict mode, PgDn stops at each question and "
                "the next PgDn reveals the answer.\n"
                "Boards and turns count from 1. Slots, rows, columns and cells count from 0, as "
                "they do in the code.");
}

/* Adds a key to the row, if all of it fits. */
static void paint_key(Area *row, const char *name, const char *meaning, Ink ink) {
    int width = string_width(*row, name) + 1 + string_width(*row, meaning);
    if (width <= row->width) {
        int x = put(*row, 0, 0, ink, "%s", name);
        put(*row, x + 1, 0, ink == INK_ACCENT ? INK_FAINT : INK_FAULT, "%s", meaning);
        cut_left(row, width + 2);
    }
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

static void paint_main_keys(Area row, const Player *player) {
    const Track *lead = player_lead(player);
    paint_settings(&row, player);
    Area last = cut_right(&row, 15);
    cut_left(&last, 1);
    paint_key(&last, "?", "help", INK_ACCENT);
    paint_key(&last, "q", "quit", INK_ACCENT);
    if (player_has_fault(player)) {
        bool has_cause =
            lead->state.step == lead->fault.shown_step && lead->state.step != lead->fault.step;
        paint_key(&row, " f ", has_cause ? "its cause" : "first fault", INK_ALARM);
    }
    Text pace;
    text_set(&pace, "%s %d/s", player->plays ? "pause" : "play", player->speed);
    paint_key(&row, "← →", "step", INK_ACCENT);
    paint_key(&row, "PgUp PgDn", "turn", INK_ACCENT);
    paint_key(&row, "Space", pace.chars, INK_ACCENT);
    paint_key(&row, "w", "win", INK_ACCENT);
    paint_key(&row, "m", "mark", INK_ACCENT);
    paint_key(&row, "p", "predict", INK_ACCENT);
    paint_key(&row, "g", "go to", INK_ACCENT);
    paint_key(&row, "b", "follow", INK_ACCENT);
}

static void paint_prompt(Area row, const Player *player) {
    const State *state = &player_lead(player)->state;
    int x = player->mode == MODE_ASK_STEP
                ? put(row, 0, 0, INK_STRONG, "Go to step (0 to %d): ", state->recording->count)
                : put(row, 0, 0, INK_STRONG,
                      "Follow board (1 to %d, or none): ", state->game->board_count);
    x = put(row, x, 0, INK_ACCENT, "%s_", player->typed);
    cut_left(&row, x + 3);
    paint_key(&row, "Enter", "accept", INK_ACCENT);
    paint_key(&row, "Esc", "cancel", INK_ACCENT);
}

void paint_keys(Area area, const Player *player) {
    if (player->mode == MODE_ASK_STEP || player->mode == MODE_ASK_BOARD) {
        paint_prompt(area, player);
    } else if (player->mode == MODE_HELP) {
        paint_key(&area, "Any key", "back to the replay", INK_ACCENT);
    } else if (player->notice.length > 0) {
        put(area, 0, 0, INK_STRONG, "%s", player->notice.chars);
    } else {
        paint_main_keys(area, player);
    }
}
