/* What a program holds and has printed: its variables, its output, and the history of one value. */
#include <stdlib.h>
#include <string.h>

#include "memory/history.h"
#include "ui/terminal/panels.h"

enum { MIN_NAME_WIDTH = 4, MAX_NAME_WIDTH = 14, MAX_OUTPUT_LINE_BYTES = 1000 };

static Ink heading_ink(const RunPicture *picture, Pane pane) {
    return picture->leads && picture->screen->pane == pane ? INK_ACCENT : INK_FAINT;
}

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

static void paint_row(Area area, const MemoryView *view, const VariableRows *rows, int index,
                      bool is_chosen) {
    const VariableRow *row = &rows->items[index];
    bool is_changed = variable_row_is_changed(view, row);
    Ink ink = is_changed ? INK_WIN : INK_PLAIN;
    if (row->kind == ROW_HEADING) {
        ink = INK_STRONG;
    }
    if (is_chosen) {
        ink = INK_CHOSEN;
        put_run(area, 0, 0, ink, " ", area.width);
        put(area, 0, 0, ink, "»");
    }
    int x = indent_of_row(row);
    if (row->can_open && (row->kind != ROW_HEADING || !row->is_open)) {
        put(area, x, 0, is_chosen ? ink : INK_FAINT, "%s", row->is_open ? "▾" : "▸");
    }
    put(area, x + 1, 0, ink, "%s%s", row->label, is_changed ? "*" : "");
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
static void pin_row(Area *area, const MemoryView *view, const VariableRow *row, Ink ink) {
    if (area->height < 3) {
        return;
    }
    Area bottom = cut_bottom(area, 1);
    Text name;
    text_set(&name, "%s", ink == INK_CHOSEN ? "» " : "… ");
    place_name(view, row->place, &name);
    text_add(&name, "%s = ", variable_row_is_changed(view, row) ? "*" : "");
    Text value;
    variable_row_text(view, row, bottom.width - string_width(bottom, name.chars), &value);
    put_run(bottom, 0, 0, ink, " ", bottom.width);
    put(bottom, 0, 0, ink, "%s%s", name.chars, value.chars);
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
    MemoryPlace place = picture->player->chosen_place;
    if (picture->leads && chosen < 0 && place.object != NO_ID &&
        memory_view_has(view, place.object)) {
        pin_row(&area, view, &(VariableRow){.kind = ROW_VALUE, .place = place}, INK_CHOSEN);
    }
    int changed = first_changed_row(view, &rows);
    if (chosen < 0 && changed > 0 && changed >= area.height) {
        pin_row(&area, view, &rows.items[changed], INK_WIN);
    }
    int first = 0;
    if (chosen >= area.height) {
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

static int line_start(const char *printed, int at) {
    while (at > 0 && printed[at - 1] != '\n') {
        at--;
    }
    return at;
}

static int line_end(const char *printed, int at, int length) {
    while (at < length && printed[at] != '\n') {
        at++;
    }
    return at;
}

/* Paints the bytes from `start` to `end`. Returns the column after them. */
static int paint_printed(Area row, int x, Ink ink, const char *printed, int start, int end) {
    Text text = {0};
    for (int i = start; i < min_int(end, start + MAX_OUTPUT_LINE_BYTES); i++) {
        text_add(&text, "%c", printed[i] == '\0' ? '?' : printed[i]);
    }
    return put(row, x, 0, ink, "%s", text.chars);
}

/* Paints a line of output, with the bytes of `piece` picked out and kept in sight. */
static void paint_output_line(Area row, const char *printed, int start, int end,
                              const MemoryOutput *piece, Ink ink) {
    int from = clamp_int(piece->start, start, end);
    int to = clamp_int(piece->start + piece->length, start, end);
    int x = 0;
    if (to > from && from - start > row.width * 3 / 4) {
        start = from - row.width / 2;
        x = put(row, 0, 0, INK_FAINT, "…");
    }
    x = paint_printed(row, x, INK_PLAIN, printed, start, from);
    if (ink == INK_CHOSEN && to > from) {
        x = put(row, x, 0, INK_ACCENT, "»");
    }
    x = paint_printed(row, x, ink, printed, from, to);
    paint_printed(row, x, INK_PLAIN, printed, to, end);
}

int output_rows(const State *state, int most) {
    const MemoryView *view = &state->memory;
    int rows = 0;
    for (int at = view->printed_length; at > 0 && rows < most; rows++) {
        at = line_start(view->memory->printed, at - 1);
    }
    return rows == 0 ? 0 : rows + 1;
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
        start = line_end(memory->printed, piece->start + 1, view->printed_length);
    }
    for (int rows = 0; rows < area.height && start > 0; rows++) {
        start = line_start(memory->printed, start - 1);
    }
    while (area.height > 0 && start < view->printed_length) {
        int end = line_end(memory->printed, start, view->printed_length);
        paint_output_line(cut_top(&area, 1), memory->printed, start, end, piece, ink);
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
    put(cut_top(&area, 1), 0, 0, INK_FAINT, " %*s  %-24s %5s", step_width, "step", "value", "line");
    int first = window_start(screen->history_row, area.height, count);
    for (int k = first; k < count && area.height > 0; k++) {
        const MemoryWrite *write = &view->memory->writes[screen->history.items[k]];
        Area row = cut_top(&area, 1);
        bool is_chosen = k == screen->history_row;
        Ink ink = write->step <= view->step ? INK_PLAIN : INK_FAINT;
        if (is_chosen) {
            ink = INK_CHOSEN;
            put_run(row, 0, 0, ink, " ", row.width);
        }
        Text value = {0};
        history_text(view, player->chosen_place, screen->history.items[k], 24, &value);
        int x = put(row, 0, 0, ink, "%s%*d  %-24s %5d  ", is_chosen ? "»" : " ", step_width,
                    write->step, value.chars, write->line);
        SourceFile file = view_source(player, run, write->file);
        if (write->line >= 1 && write->line <= file.line_count) {
            SourceLine line = file.lines[write->line - 1];
            int indent = min_int((int)strspn(line.text, " \t"), line.length);
            put(row, x, 0, ink, "%.*s", line.length - indent, line.text + indent);
        }
    }
}
