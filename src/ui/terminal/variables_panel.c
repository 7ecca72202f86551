/* The frames, the globals and the heap, as a tree of rows. */
#include <stdlib.h>
#include <string.h>

#include "ui/terminal/panels.h"

enum { MIN_NAME_WIDTH = 4, MAX_NAME_WIDTH = 14 };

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
        put_chosen_bar(area);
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

/* Pins the chosen value, which has no row. Returns whether that shows the step's change. */
static bool pin_chosen_value(Area *area, const RunPicture *picture) {
    const MemoryView *view = &picture->state->memory;
    VariableRow chosen = {.kind = ROW_VALUE, .place = picture->player->chosen_place};
    if (!picture->leads || chosen.place.object == NO_ID ||
        !memory_view_has(view, chosen.place.object)) {
        return false;
    }
    pin_row(area, view, &chosen, INK_CHOSEN, "»");
    return variable_row_is_changed(view, &chosen);
}

/* How many rows to leave out under the innermost frame's heading, so that its last ones fit. Those
 * are the variables that were declared last, such as the counters of the loops under way. */
static int rows_to_skip(const MemoryView *view, const VariableRows *rows, int height) {
    if (view->frame_count == 0 || height < 2 || rows->count <= height + 1) {
        return 0;
    }
    int frame_rows = 1;
    while (frame_rows < rows->count && rows->items[frame_rows].kind != ROW_HEADING) {
        frame_rows++;
    }
    int skipped = max_int(0, frame_rows - height);
    /* The parts of a variable are not shown without its name. */
    while (skipped > 0 && 1 + skipped < frame_rows && rows->items[1 + skipped].depth > 1) {
        skipped++;
    }
    if (1 + skipped == frame_rows) {
        return 0; /* The last variable is taller than the panel. */
    }
    return skipped;
}

static void paint_heading(Area row, const RunPicture *picture, int first, int end, int count) {
    Text name;
    text_set(&name, "variables");
    if (first > 0 || end < count) {
        text_add(&name, ", %d-%d of %d", first + 1, min_int(end, count), count);
    }
    put_heading_in(&row, heading_ink(picture, PANE_VARIABLES), name.chars);
}

/* With a row chosen, the list scrolls to keep that in sight. */
static void paint_around_chosen(Area area, const RunPicture *picture, const VariableRows *rows,
                                int chosen) {
    Area heading = cut_top(&area, 1);
    int first = 0;
    if (chosen >= area.height || rows->items[chosen].is_open) {
        first = window_start(chosen, area.height, rows->count);
    }
    paint_heading(heading, picture, first, first + area.height, rows->count);
    for (int k = first; k < rows->count && area.height > 0; k++) {
        paint_row(cut_top(&area, 1), &picture->state->memory, rows, k, k == chosen);
    }
}

/* With none chosen, the innermost frame is on top, and a change that is out of sight is pinned. */
static void paint_from_top(Area area, const RunPicture *picture, const VariableRows *rows) {
    const MemoryView *view = &picture->state->memory;
    Area heading = cut_top(&area, 1);
    bool shows_change = pin_chosen_value(&area, picture);
    /* The bottom row is not counted, so that the list holds still whether or not that is pinned. */
    int skipped = rows_to_skip(view, rows, area.height - 1);
    int changed = first_changed_row(view, rows);
    if (!shows_change && changed > 0 && (changed <= skipped || changed >= skipped + area.height)) {
        VariableRow part = variable_row_changed_part(view, &rows->items[changed]);
        pin_row(&area, view, &part, INK_WIN, "…");
    }
    int first = 0;
    if (skipped > 0) {
        paint_row(cut_top(&area, 1), view, rows, 0, false);
        first = 1 + skipped;
    }
    paint_heading(heading, picture, first, first + area.height, rows->count);
    for (int k = first; k < rows->count && area.height > 0; k++) {
        paint_row(cut_top(&area, 1), view, rows, k, false);
    }
}

void paint_variables(Area area, const RunPicture *picture) {
    VariableRows rows = {0};
    if (view_shows_step(picture->player, picture->run)) {
        variable_rows(&picture->state->memory, &picture->player->folds, &rows);
    }
    int chosen = -1;
    if (picture->leads) {
        chosen = screen_chosen_row(picture->screen, &rows);
    }
    if (chosen >= 0 && chosen < rows.count) {
        paint_around_chosen(area, picture, &rows, chosen);
    } else {
        paint_from_top(area, picture, &rows);
    }
    free(rows.items);
}
