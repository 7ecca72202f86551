/* What a program has printed so far. */
#include "replay/printed.h"
#include "ui/terminal/panels.h"

/* Paints the bytes from `start` to `end`. Returns the column after them. */
static int paint_printed(Area row, int x, Ink ink, const MemoryView *view, int start, int end) {
    Text text;
    printed_text(view, start, end, &text);
    return put(row, x, 0, ink, "%s", text.chars);
}

/* Paints a line of output, with the bytes of `piece` picked out and kept in sight. */
static void paint_output_line(Area row, const MemoryView *view, int start, int end,
                              const MemoryOutput *piece, Ink ink) {
    int from = clamp_int(piece->start, start, end);
    int to = clamp_int(piece->start + piece->length, start, end);
    int x = 0;
    if (to > from && from - start > row.width * 3 / 4) {
        start = from - row.width / 2;
        x = put(row, 0, 0, INK_FAINT, "…");
    }
    x = paint_printed(row, x, INK_PLAIN, view, start, from);
    if (ink == INK_CHOSEN && to > from) {
        x = put(row, x, 0, INK_ACCENT, "»");
    }
    x = paint_printed(row, x, ink, view, from, to);
    paint_printed(row, x, INK_PLAIN, view, to, end);
}

int output_rows(const State *state, int most) {
    const MemoryView *view = &state->memory;
    int lines = 0;
    for (int end = view->printed_length; end > 0 && lines < most; lines++) {
        end = printed_lines_before(view, end, 1);
    }
    if (lines == 0) {
        return 0;
    }
    return lines + 1; /* With the heading. */
}

void paint_output(Area area, const RunPicture *picture) {
    const MemoryView *view = &picture->state->memory;
    const Memory *memory = view->memory;
    put_heading_in(&area, heading_ink(picture, PANE_OUTPUT), "output");
    if (view->output_count == 0) {
        return;
    }
    const MemoryOutput *piece = &memory->outputs[view->output_count - 1];
    Ink ink = INK_PLAIN;
    if (piece->step == view->step) {
        ink = INK_WIN;
    }
    int start = view->printed_length;
    int chosen = picture->player->chosen_output;
    if (picture->leads && chosen != NO_ID && chosen < view->output_count) {
        piece = &memory->outputs[chosen];
        ink = INK_CHOSEN;
        start = printed_line_end(view, piece->start + 1);
    }
    start = printed_lines_before(view, start, area.height);
    while (area.height > 0 && start < view->printed_length) {
        int end = printed_line_end(view, start);
        paint_output_line(cut_top(&area, 1), view, start, end, piece, ink);
        start = end + 1;
    }
}
