/* What a solver has reported: the facts of this step, and the winners so far. */
#include "replay/facts.h"
#include "ui/terminal/panels.h"

enum {
    LIST_ROWS = 6,  /* In fewer, the facts run together. */
    LIST_WIDTH = 32 /* Two lists of this width may stand side by side. */
};

static int facts_of(const RunPicture *picture, StepFact facts[MAX_STEP_FACTS]) {
    if (!view_shows_step(picture->player, picture->run)) {
        return 0;
    }
    return step_facts(picture->state, facts);
}

int paint_facts(Area area, const RunPicture *picture) {
    StepFact facts[MAX_STEP_FACTS];
    int count = facts_of(picture, facts);
    int x = 0;
    int y = 0;
    for (int i = 0; i < count; i++) {
        int width = string_width(area, facts[i].label) + 1 + string_width(area, facts[i].value);
        if (x > 0 && x + width > area.width) {
            x = 0;
            y++;
        }
        x = put(area, x, y, INK_FAINT, "%s ", facts[i].label);
        x = put(area, x, y, INK_PLAIN, "%s", facts[i].value) + 2;
    }
    return y + 1;
}

static void paint_fact_list(Area area, const RunPicture *picture) {
    put_heading(&area, "this step");
    StepFact facts[MAX_STEP_FACTS];
    int count = facts_of(picture, facts);
    if (area.height < max_int(count, LIST_ROWS)) {
        paint_facts(area, picture);
        return;
    }
    for (int i = 0; i < count; i++) {
        int x = put(area, 0, i, INK_FAINT, "%13s ", facts[i].label);
        put(area, x, i, INK_PLAIN, "%s", facts[i].value);
    }
}

static void paint_winner_list(Area area, const State *state) {
    put_heading(&area, "winners");
    int first = max_int(0, state->winner_count - area.height);
    int digits = number_width(state->game->board_count);
    for (int i = first; i < state->winner_count; i++) {
        Winner winner = state->winners[i];
        int x = put(area, 0, i - first, INK_WIN, "#%-*d", digits, i + 1);
        put(area, x, i - first, INK_PLAIN, " board %*d, turn %d: %lld", digits, winner.board,
            winner.turn, winner.score);
    }
}

void paint_lists(Area area, const RunPicture *picture) {
    Area facts;
    if (area.width >= 2 * LIST_WIDTH) {
        facts = cut_left(&area, area.width / 2 - 2);
        cut_left(&area, 3);
    } else if (area.height > 2 * LIST_ROWS) {
        facts = cut_top(&area, area.height / 2 + 1);
    } else {
        facts = cut_top(&area, 4);
    }
    paint_fact_list(facts, picture);
    if (area.height > 1) {
        paint_winner_list(area, picture->state);
    }
}
