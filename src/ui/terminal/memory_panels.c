/* What a program holds and has printed: its variables, its output, and the history of one value. */
#include <stdlib.h>
#include <string.h>

#include "memory/history.h"
#include "replay/printed.h"
#include "ui/terminal/panels.h"

enum { MIN_NAME_WIDTH = 4, MAX_NAME_WIDTH = 14, HISTORY_VALUE_WIDTH = 24 };

static int indent_of_row(const VariableRow *row) {
    return min_int(row->depth, MAX_NAME_WIDTH / 2);
}

/* Where the values of a row and of its siblings start, so that they form a column. */
static int value_column(const VariableRows *rows, int index) {
    int depth = rows->items[index].depth;
    int first = index;
    while (first > 0 && rows->items[first - 1].depth >= depth) {
        first--;
    }
    int widest = MIN_NAME_WIDTH;
    for (int k = first; k < rows->count && rows->items[k].depth >= depth; k++) {
        int width = (int)strlen(rows->items[k].label);
        if (rows->items[k].depth == depth && width <= MAX_NAME_WIDTH) {
            widest = max_int(widest, width);
        }
    }
    widest = max_int(widest, (int)strlen(rows->items[index].label));
    return indent_of_row(&rows->items[index]) + widest + 3;
}

/* Fills a row with the ink of what is chosen, and puts the sign of that at its start. */
static void paint_chosen_bar(Area row) {
    put_run(row, 0, 0, INK_CHOSEN, " ", row.width);
    put(row, 0, 0, INK_CHOSEN, "»");
}

/* The sign before a row that can be opened or folded. An open heading needs none. */
static const char *fold_sign(const VariableRow *row) {
    if (row->can_open && !row->is_open) {
        return "▸";
    }
    if (row->is_open && row->kind != ROW_HEADING) {
        return "▾";
    }
    return "";
}

static void paint_row(Area area, const MemoryView *view, const VariableRows *rows, int index,
                      bool is_chosen) {
    const VariableRow *row = &rows->items[index];
    bool is_changed = variable_row_is_changed(view, row);
    Ink ink = INK_PLAIN;
    Ink sign_ink = INK_FAINT;
    if (is_chosen) {
        ink = INK_CHOSEN;
        sign_ink = INK_CHOSEN;
        paint_chosen_bar(area);
    } else if (row->kind == ROW_HEADING) {
        ink = INK_STRONG;
    } else if (is_changed) {
        ink = INK_WIN;
    }
    int x = indent_of_row(row);
    put(area, x, 0, sign_ink, "%s", fold_sign(row));
    x = put(area, x + 1, 0, ink, "%s", row->label);
    if (is_changed) {
        put(area, x, 0, ink, "*");
    }
    if (row->kind != ROW_HEADING) {
        Text value;
        x = value_column(rows, index);
        variable_row_text(view, row, area.width - x, &value);
        put(area, x, 0, ink, "%s", value.chars);
    }
}

/* The innermost row of the first value that has changed, or 0. */
static int first_changed_row(const MemoryView *view, const VariableRows *rows) {
    int found = 0;
    for (int k = 0; k < rows->count; k++) {
        if (found != 0 && rows->items[k].depth <= rows->items[found].depth) {
            break;
        }
        if (variable_row_is_changed(view, &rows->items[k])) {
            found = k;
        }
    }
    return found;
}

/* Takes the bottom row for a value that matters and is out of sight, under its whole name. */
static void pin_row(Area *area, const MemoryView *view, const VariableRow *row, Ink ink,
                    const char *sign) {
    if (area->height < 3) {
        return;
    }
    Area bottom = cut_bottom(area, 1);
    Text name;
    text_set(&name, "%s ", sign);
    place_name(view, row->place, &name);
    if (variable_row_is_changed(view, row)) {
        text_add(&name, "*");
    }
    text_add(&name, " = ");
    Text value;
    variable_row_text(view, row, bottom.width - string_width(bottom, name.chars), &value);
    put_run(bottom, 0, 0, ink, " ", bottom.width);
    put(bottom, 0, 0, ink, "%s%s", name.chars, value.chars);
}

/* Pins the chosen value if it has no row, and what the step has changed if that is out of sight. */
static void pin_rows(Area *area, const RunPicture *picture, const VariableRows *rows) {
    const MemoryView *view = &picture->state->memory;
    VariableRow chosen = {.kind = ROW_VALUE, .place = picture->player->chosen_place};
    if (picture->leads && chosen.place.object != NO_ID &&
        memory_view_has(view, chosen.place.object)) {
        pin_row(area, view, &chosen, INK_CHOSEN, "»");
        if (variable_row_is_changed(view, &chosen)) {
            return;
        }
    }
    int changed = first_changed_row(view, rows);
    if (changed > 0 && changed >= area->height) {
        VariableRow part = variable_row_changed_part(view, &rows->items[changed]);
        pin_row(area, view, &part, INK_WIN, "…");
    }
}

/* The list scrolls only for the chosen row, so that the current frame holds still at its top. */
void paint_variables(Area area, const RunPicture *picture) {
    const MemoryView *view = &picture->state->memory;
    VariableRows rows = {0};
    if (view_shows_step(picture->player, picture->run)) {
        variable_rows(view, &picture->player->folds, &rows);
    }
    Area heading = cut_top(&area, 1);
    int chosen = -1;
    if (picture->leads) {
        chosen = screen_chosen_row(picture->screen, &rows);
    }
    if (chosen < 0) {
        pin_rows(&area, picture, &rows);
    }
    int first = 0;
    bool has_opened = chosen >= 0 && chosen < rows.count && rows.items[chosen].is_open;
    if (chosen >= area.height || has_opened) {
        first = window_start(chosen, area.height, rows.count);
    }
    Text name;
    text_set(&name, "variables");
    if (rows.count > area.height) {
        text_add(&name, ", %d-%d of %d", first + 1, first + area.height, rows.count);
    }
    put_heading_in(&heading, heading_ink(picture, PANE_VARIABLES), name.chars);
    for (int k = first; k < rows.count && area.height > 0; k++) {
        paint_row(cut_top(&area, 1), view, &rows, k, k == chosen);
    }
    free(rows.items);
}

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
    Ink ink = piece->step == view->step ? INK_WIN : INK_PLAIN;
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

void paint_history(Area area, const Screen *screen) {
    const Player *player = &screen->player;
    const PlayedRun *run = player_lead(player);
    const MemoryView *view = &run->state.memory;
    int count = (int)screen->history.count;
    Text name = {0};
    place_name(view, player->chosen_place, &name);
    text_add(&name, ": written %d time%s", count, plural(count));
    put_heading_in(&area, INK_ACCENT, name.chars);
    int step_width = max_int(4, number_width(run->state.recording->count));
    put(cut_top(&area, 1), 0, 0, INK_FAINT, " %*s  %-*s %5s", step_width, "step",
        HISTORY_VALUE_WIDTH, "value", "line");
    int first = window_start(screen->history_row, area.height, count);
    for (int k = first; k < count && area.height > 0; k++) {
        const MemoryWrite *write = &view->memory->writes[screen->history.items[k]];
        Area row = cut_top(&area, 1);
        Ink ink = INK_PLAIN;
        if (k == screen->history_row) {
            ink = INK_CHOSEN;
            paint_chosen_bar(row);
        } else if (write->step > view->step) {
            ink = INK_FAINT;
        }
        Text value = {0};
        history_text(view, player->chosen_place, screen->history.items[k], HISTORY_VALUE_WIDTH,
                     &value);
        int x = put(row, 1, 0, ink, "%*d  %-*s %5d  ", step_width, write->step, HISTORY_VALUE_WIDTH,
                    value.chars, write->line);
        SourceFile file = view_source(player, run, write->file);
        if (write->line >= 1 && write->line <= file.line_count) {
            SourceLine code = without_indent(file.lines[write->line - 1]);
            put(row, x, 0, ink, "%.*s", code.length, code.text);
        }
    }
}
