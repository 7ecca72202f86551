/* The page of help: every key and every sign. The keys themselves are in player/action.c. */
#include "ui/terminal/panels.h"

enum { HELP_COLUMN_WIDTH = 39, KEY_WIDTH = 12, SIGN_WIDTH = 6 };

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
