/* What the loops walk over: the draws, the list of boards in play, and the bits of a word. */
#include <string.h>

#include "ui/terminal/panels.h"

enum { LABEL_WIDTH = 6, WORD_BITS = 64, SLOT_BRACKETS_WIDTH = 4, MAX_SLOTS_MEASURED = 1000 };

/* Shows that a row goes on out of sight, if it does. */
static void mark_if_cut(Area row, int x, bool is_cut) {
    if (is_cut) {
        put(row, x, 0, INK_FAINT, "…");
    }
}

void paint_draws(Area area, const State *state) {
    const Game *game = state->game;
    int digits = number_width(game->number_limit - 1);
    int shown = max_int(1, (area.width - LABEL_WIDTH - 2) / (digits + 2));
    int first = window_start(state->turn - 1, shown, game->draw_count);
    put(area, 0, 0, INK_FAINT, "draws");
    mark_if_cut(area, LABEL_WIDTH - 1, first > 0);
    int x = LABEL_WIDTH;
    for (int t = first; t < min_int(first + shown, game->draw_count); t++) {
        if (t == state->turn - 1) {
            x = put(area, x, 0, INK_NOW, ">%*d<", digits, game->draws[t]);
        } else {
            Ink ink = t < state->turn ? INK_PLAIN : INK_FAINT;
            x = put(area, x, 0, ink, " %*d ", digits, game->draws[t]);
        }
    }
    mark_if_cut(area, x, first + shown < game->draw_count);
}

static int slot_width(const State *state) {
    return number_width(state->game->board_count) + SLOT_BRACKETS_WIDTH;
}

int loop_columns(const State *state) {
    int side = state->game->side;
    if (state->has_bits) {
        return LABEL_WIDTH + side * (side + 1);
    }
    if (!state->has_list) {
        return 0;
    }
    int slots = min_int(state->game->board_count, MAX_SLOTS_MEASURED) + 2;
    return LABEL_WIDTH + slots * slot_width(state);
}

/* The latest removal of this turn, or NULL. */
static const Event *latest_removal(const State *state) {
    for (int step = state->step; step > 0; step--) {
        const Event *event = &state->recording->events[step - 1];
        if (event->kind == EVENT_DRAW || event->kind == EVENT_PASS) {
            break;
        }
        if (event->kind == EVENT_REMOVE) {
            bool took_effect = state->boards[event->board - 1].removed_step == step;
            bool has_slot = event->index >= 0 && event->index <= state->slot_count;
            if (took_effect && has_slot) {
                return event;
            }
            break;
        }
    }
    return NULL;
}

/* The board that stood in a slot just before a removal, when the list was one longer. */
static int board_before(const State *state, const Event *removal, int slot) {
    if (slot == removal->index) {
        return removal->board;
    }
    bool last_took_the_slot = removal->value != 0;
    if (last_took_the_slot && slot == state->slot_count) {
        return state->slots[removal->index];
    }
    if (!last_took_the_slot && slot > removal->index) {
        return state->slots[slot - 1];
    }
    return state->slots[slot];
}

/* The rows of the list's picture. Any of them may be empty. */
typedef struct {
    Area numbers, before, boards, pointer;
} SlotRows;

static bool is_missed(const Fault *fault) {
    return fault->kind == FAULT_MISSED_MARK || fault->kind == FAULT_MISSED_WIN ||
           fault->kind == FAULT_LATE_WIN;
}

/* Paints what a slot held before a removal, and whether that board has gone or moved. */
static void paint_slot_before(Area row, int x, const State *state, const Event *removal, int slot) {
    int digits = number_width(state->game->board_count);
    int board = board_before(state, removal, slot);
    if (slot == removal->index) {
        put(row, x, 0, INK_PLAIN, " ×%*d", digits, board);
    } else if (slot >= state->slot_count || state->slots[slot] != board) {
        put(row, x, 0, INK_PLAIN, " ←%*d", digits, board);
    } else {
        put(row, x, 0, INK_FAINT, "  %*d", digits, board);
    }
}

static void paint_slot(const SlotRows *rows, int x, const RunPicture *picture, const Event *removal,
                       int slot) {
    const State *state = picture->state;
    int digits = number_width(state->game->board_count);
    if (slot < state->slot_count + rows->before.height) {
        put(rows->numbers, x, 0, INK_FAINT, "  %*d", digits, slot);
    }
    if (removal && slot <= state->slot_count) {
        paint_slot_before(rows->before, x, state, removal, slot);
    }
    if (slot >= state->slot_count) {
        return;
    }
    int board = state->slots[slot];
    if (!picture->fault || picture->fault->board != board) {
        Ink ink = slot == state->index ? INK_NOW : INK_PLAIN;
        put(rows->boards, x, 0, ink, "[ %*d ]", digits, board);
        return;
    }
    put(rows->boards, x, 0, INK_ALARM, "[!%*d!]", digits, board);
    bool was_stepped_past = removal && slot == removal->index && slot + 1 == state->index;
    if (was_stepped_past && is_missed(picture->fault)) {
        put(rows->pointer, x + slot_width(state) - (int)strlen("skipped"), 0, INK_FAULT, "skipped");
    }
}

/* The index may be -1, or past the end: it then points just outside the list. */
static void paint_pointer(Area row, const State *state, int first, int shown) {
    int width = slot_width(state);
    int place = clamp_int(state->index, -1, state->slot_count) - first;
    int x = LABEL_WIDTH + clamp_int(place, -1, shown) * width + width - 3;
    Text label;
    if (state->index_is_named) {
        text_set(&label, "%s = %d", state->index_name, state->index);
    } else {
        text_set(&label, "at %d", state->index);
    }
    int length = string_width(row, label.chars);
    x = clamp_int(x, 0, row.width - 1);
    int label_x = x + 2;
    if (label_x + length > row.width) {
        label_x = x - 1 - length;
    }
    put(row, label_x, 0, INK_ACCENT, "%s", label.chars);
    put(row, x, 0, INK_ACCENT, "▲");
}

static void paint_slots(Area area, const RunPicture *picture) {
    const State *state = picture->state;
    const Event *removal = latest_removal(state);
    SlotRows rows;
    rows.pointer = cut_bottom(&area, 1);
    rows.boards = cut_bottom(&area, 1);
    rows.before = no_rows(area);
    if (removal && area.height > 1) {
        rows.before = cut_bottom(&area, 1);
    }
    rows.numbers = cut_bottom(&area, 1);
    put(rows.numbers, 0, 0, INK_FAINT, "slot");
    put(rows.before, 0, 0, INK_FAINT, "was");
    put(rows.boards, 0, 0, INK_FAINT, "board");
    if (state->slot_count == 0) {
        put(rows.boards, LABEL_WIDTH, 0, INK_FAINT, "(none in play)");
    }

    /* The slots come in pages that overlap, so that it is the boards that are seen to move. */
    int shown = max_int(1, (area.width - LABEL_WIDTH - 1) / slot_width(state));
    int margin = 0;
    if (shown >= 3) {
        margin = max_int(1, shown / 4);
    }
    int page = shown - 2 * margin;
    int index = clamp_int(state->index, 0, state->slot_count);
    int first = 0;
    if (state->game->board_count > shown) {
        first = max_int(0, index / page * page - margin);
    }
    for (int k = 0; k < shown; k++) {
        paint_slot(&rows, LABEL_WIDTH + k * slot_width(state), picture, removal, first + k);
    }
    mark_if_cut(rows.boards, LABEL_WIDTH - 1, first > 0);
    mark_if_cut(rows.boards, LABEL_WIDTH + shown * slot_width(state),
                first + shown < state->slot_count);
    if (state->index != NO_INDEX) {
        paint_pointer(rows.pointer, state, first, shown);
    }
}

static Ink bit_ink(bool is_set, bool is_tested) {
    if (is_set && is_tested) {
        return INK_LANE_MARK;
    }
    if (is_tested) {
        return INK_LANE;
    }
    if (is_set) {
        return INK_STRONG;
    }
    return INK_FAINT;
}

/* A word as it is written, with the lowest bit last, and a space between the board's rows. */
static void paint_word(Area row, const char *name, uint64_t word, uint64_t mask, int side) {
    bool is_spaced = row.width >= LABEL_WIDTH + side * (side + 1) - 1;
    put(row, 0, 0, INK_FAINT, "%s", name);
    int top = min_int(side * side, WORD_BITS) - 1;
    int shown = row.width - LABEL_WIDTH;
    int highest = top;
    while (highest >= shown && mask != 0 && (mask >> highest) == 0) {
        highest--; /* In a narrow row, the bits above the mask give way. */
    }
    mark_if_cut(row, LABEL_WIDTH - 1, highest < top);
    int x = LABEL_WIDTH;
    for (int cell = highest; cell >= 0; cell--) {
        bool is_set = (word >> cell) & 1;
        bool is_tested = (mask >> cell) & 1;
        Ink ink = bit_ink(is_set, is_tested);
        if (x == row.width - 1 && cell > 0) {
            x = put(row, x, 0, ink, "…");
        } else {
            x = put(row, x, 0, ink, "%d", is_set);
        }
        if (is_spaced && cell % side == 0) {
            x++;
        }
    }
}

static void paint_bits(Area area, const RunPicture *picture) {
    int side = picture->state->game->side;
    BoardBits bits = view_bits(picture->player, picture->run);
    cut_top(&area, area.height - 3);
    paint_word(cut_top(&area, 1), "word", bits.word, bits.mask, side);
    if (!bits.has_mask) {
        put(area, LABEL_WIDTH, 0, INK_FAINT, "of board %d", bits.board);
        return;
    }
    paint_word(cut_top(&area, 1), "mask", bits.mask, bits.mask, side);
    if (bits.is_tested) {
        paint_word(cut_top(&area, 1), "&", bits.word & bits.mask, bits.mask, side);
    }
}

void paint_loop(Area area, const RunPicture *picture) {
    if (!view_shows_step(picture->player, picture->run)) {
        return;
    }
    if (picture->state->has_bits) {
        paint_bits(area, picture);
    } else if (picture->state->has_list) {
        paint_slots(area, picture);
    }
}
