/* What the loops walk over: the draws, the list of boards in play, and the bits of a word. */
#include <string.h>

#include "ui/terminal/paint.h"

enum { LABEL_WIDTH = 6, WORD_BITS = 64 };

void paint_draws(Area area, const State *state) {
    const Game *game = state->game;
    int digits = number_width(game->number_limit - 1);
    int shown = most(1, (area.width - LABEL_WIDTH - 2) / (digits + 2));
    int first = window_start(state->turn - 1, shown, game->draw_count);
    put(area, 0, 0, INK_FAINT, "draws%s", first > 0 ? "…" : "");
    int x = LABEL_WIDTH;
    for (int t = first; t < least(first + shown, game->draw_count); t++) {
        bool is_now = t == state->turn - 1;
        Ink ink = is_now ? INK_NOW : t < state->turn ? INK_PLAIN : INK_FAINT;
        x = put(area, x, 0, ink, is_now ? ">%*d<" : " %*d ", digits, game->draws[t]);
    }
    put(area, x, 0, INK_FAINT, "%s", first + shown < game->draw_count ? "…" : "");
}

static int slot_width(const State *state) {
    return number_width(state->game->board_count) + 4;
}

int loop_columns(const State *state) {
    int side = state->game->side;
    if (state->has_bits) {
        return LABEL_WIDTH + side * (side + 1);
    }
    int slots = least(state->game->board_count, 1000) + 2;
    return state->has_list ? LABEL_WIDTH + slots * slot_width(state) : 0;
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
            return took_effect && event->index >= 0 && event->index <= state->slot_count ? event
                                                                                         : NULL;
        }
    }
    return NULL;
}

/* The board that stood in a slot just before a removal, when the list was one longer. */
static int board_before(const State *state, const Event *removal, int slot) {
    if (slot == removal->index) {
        return removal->board;
    }
    if (removal->value) {
        return state->slots[slot == state->slot_count ? removal->index : slot];
    }
    return state->slots[slot > removal->index ? slot - 1 : slot];
}

/* The rows of the list's picture. Any of them may be empty. */
typedef struct {
    Area numbers, before, boards, pointer;
} Shelf;

static bool is_missed(const Fault *fault) {
    return fault->kind == FAULT_MISSED_MARK || fault->kind == FAULT_MISSED_WIN ||
           fault->kind == FAULT_LATE_WIN;
}

static void paint_slot(const Shelf *shelf, int x, const Scene *scene, const Event *removal,
                       int slot) {
    const State *state = scene->state;
    int digits = slot_width(state) - 4;
    if (slot < state->slot_count + shelf->before.height) {
        put(shelf->numbers, x, 0, INK_FAINT, "  %*d", digits, slot);
    }
    if (removal && slot <= state->slot_count) {
        int board = board_before(state, removal, slot);
        bool has_moved = slot >= state->slot_count || state->slots[slot] != board;
        const char *sign = slot == removal->index ? "×" : has_moved ? "←" : " ";
        put(shelf->before, x, 0, has_moved ? INK_PLAIN : INK_FAINT, " %s%*d", sign, digits, board);
    }
    if (slot < state->slot_count) {
        int board = state->slots[slot];
        bool is_blamed = scene->fault && scene->fault->board == board;
        Ink ink = is_blamed ? INK_ALARM : slot == state->index ? INK_NOW : INK_PLAIN;
        put(shelf->boards, x, 0, ink, is_blamed ? "[!%*d!]" : "[ %*d ]", digits, board);
        if (is_blamed && is_missed(scene->fault) && removal && slot == removal->index &&
            slot + 1 == state->index) {
            put(shelf->pointer, x + slot_width(state) - (int)strlen("skipped"), 0, INK_FAULT,
                "skipped");
        }
    }
}

/* The index may be -1, or past the end: it then points just outside the list. */
static void paint_pointer(Area row, const State *state, int first, int shown) {
    int width = slot_width(state);
    int place = least(most(state->index, -1), state->slot_count) - first;
    int x = LABEL_WIDTH + least(most(place, -1), shown) * width + width - 3;
    Text label;
    text_set(&label, "%s = %d", state->index_name, state->index);
    int length = string_width(row, label.chars);
    x = most(0, least(x, row.width - 1));
    put(row, x + 2 + length <= row.width ? x + 2 : x - 1 - length, 0, INK_ACCENT, "%s",
        label.chars);
    put(row, x, 0, INK_ACCENT, "▲");
}

static void paint_slots(Area area, const Scene *scene) {
    const State *state = scene->state;
    const Event *removal = latest_removal(state);
    Shelf shelf;
    shelf.pointer = cut_bottom(&area, 1);
    shelf.boards = cut_bottom(&area, 1);
    shelf.before = cut_bottom(&area, removal && area.height > 1 ? 1 : 0);
    shelf.numbers = cut_bottom(&area, 1);
    put(shelf.numbers, 0, 0, INK_FAINT, "slot");
    put(shelf.before, 0, 0, INK_FAINT, "was");
    put(shelf.boards, 0, 0, INK_FAINT, state->slot_count > 0 ? "board" : "board (none in play)");

    /* The slots come in pages that overlap, so that it is the boards that are seen to move. */
    int shown = most(1, (area.width - LABEL_WIDTH - 1) / slot_width(state));
    int margin = shown < 3 ? 0 : most(1, shown / 4);
    int page = shown - 2 * margin;
    int index = least(most(state->index, 0), state->slot_count);
    int first = state->game->board_count <= shown ? 0 : most(0, index / page * page - margin);
    for (int k = 0; k < shown; k++) {
        paint_slot(&shelf, LABEL_WIDTH + k * slot_width(state), scene, removal, first + k);
    }
    put(shelf.boards, LABEL_WIDTH - 1, 0, INK_FAINT, "%s", first > 0 ? "…" : "");
    put(shelf.boards, LABEL_WIDTH + shown * slot_width(state), 0, INK_FAINT, "%s",
        first + shown < state->slot_count ? "…" : "");
    if (state->index != NO_INDEX) {
        paint_pointer(shelf.pointer, state, first, shown);
    }
}

/* A word as it is written, with the lowest bit last, and a space between the board's rows. */
static void paint_word(Area row, const char *name, uint64_t word, uint64_t mask, int side) {
    bool is_spaced = row.width >= LABEL_WIDTH + side * (side + 1) - 1;
    put(row, 0, 0, INK_FAINT, "%s", name);
    int top = least(side * side, WORD_BITS) - 1;
    int shown = row.width - LABEL_WIDTH;
    int highest = top;
    while (highest >= shown && mask && !(mask >> highest)) {
        highest--;
    }
    put(row, LABEL_WIDTH - 1, 0, INK_FAINT, "%s", highest < top ? "…" : "");
    for (int cell = highest, x = LABEL_WIDTH; cell >= 0; cell--) {
        bool is_set = word >> cell & 1;
        bool is_tested = mask >> cell & 1;
        Ink tested = is_set ? INK_LANE_MARK : INK_LANE;
        Ink ink = is_tested ? tested : is_set ? INK_STRONG : INK_FAINT;
        x = put(row, x, 0, ink, x == row.width - 1 && cell > 0 ? "…" : is_set ? "1" : "0");
        x += is_spaced && cell % side == 0;
    }
}

static void paint_bits(Area area, const State *state) {
    int side = state->game->side;
    cut_top(&area, area.height - 3);
    if (state->board == 0) {
        put(area, 0, 0, INK_FAINT, "word");
        put(area, 0, 1, INK_FAINT, "mask");
        return;
    }
    const Event *event = state->event;
    uint64_t word = event->has_bits ? event->word : state_word(state, state->board);
    uint64_t mask = event->has_bits ? event->mask : 0;
    paint_word(cut_top(&area, 1), "word", word, mask, side);
    if (!event->has_bits) {
        put(area, 0, 0, INK_FAINT, "mask");
        return;
    }
    paint_word(cut_top(&area, 1), "mask", mask, mask, side);
    if (event->kind == EVENT_TEST) {
        paint_word(cut_top(&area, 1), "&", word & mask, mask, side);
    }
}

void paint_loop(Area area, const Scene *scene) {
    if (scene->state->has_bits) {
        paint_bits(area, scene->state);
    } else if (scene->state->has_list) {
        paint_slots(area, scene);
    }
}
