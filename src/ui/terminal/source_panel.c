/* The source. Ordinary lines are cut at the edge; the lines that stand out are wrapped instead, so
 * that the line which acts and the line of a fault can always be read whole. */
#include <string.h>

#include "ui/terminal/panels.h"

enum {
    FULL_WIDTH = 76, /* In less than this, indentation shrinks to a half, */
    HALF_WIDTH = 40  /* and in less than this to a quarter. */
};

/* A file, and the lines that stand out in it. Any of those may be 0. */
typedef struct {
    SourceFile file;
    int current;
    int at_fault;
    const char *fault_label;
    int chosen;
} Listing;

static const char *fault_label(const Fault *fault) {
    return fault->blamed ? " ◄ cause" : " ◄ shows here";
}

SourceLine without_indent(SourceLine line) {
    int blanks = min_int((int)strspn(line.text, " \t"), line.length);
    return (SourceLine){line.text + blanks, line.length - blanks};
}

/* How many columns to indent a line by, in an area of this width. */
static int indent_of(SourceLine line, int width) {
    const char *code = without_indent(line).text;
    int columns = 0;
    for (const char *blank = line.text; blank < code; blank++) {
        if (*blank == '\t') {
            columns += TAB_WIDTH - columns % TAB_WIDTH;
        } else {
            columns++;
        }
    }
    if (width < HALF_WIDTH) {
        return columns / 4;
    }
    if (width < FULL_WIDTH) {
        return columns / 2;
    }
    return columns;
}

static int wrapped_rows(Area area, int indent, const Text *code) {
    cut_left(&area, indent);
    return max_int(1, put_wrapped(no_rows(area), INK_PLAIN, code->chars));
}

/* How a line that stands out is shown. */
typedef struct {
    Ink ink;
    const char *sign;  /* Before its number. */
    const char *label; /* After its code. */
} LineLook;

static LineLook line_look(const Listing *listing, int number) {
    LineLook look = {INK_CHOSEN, "»", ""};
    if (number == listing->at_fault) {
        look = (LineLook){INK_ALARM, "!", listing->fault_label};
    } else if (number == listing->current) {
        look.ink = INK_NOW;
    }
    if (number == listing->current) {
        look.sign = "►";
    }
    return look;
}

/* Paints a line whole, on as few rows as it can have, and returns how many that is. The line keeps
 * as much of its indentation as costs no row. */
static int paint_whole_line(Area area, const Listing *listing, int number, const Text *code,
                            int indent) {
    LineLook look = line_look(listing, number);
    int digits = number_width(listing->file.line_count);
    int label_width = string_width(area, look.label);
    Area code_area = area;
    cut_left(&code_area, digits + 2);
    int code_rows = wrapped_rows(code_area, 0, code);
    int rows = code_rows;
    if (wrapped_rows(code_area, label_width, code) == code_rows) {
        cut_right(&code_area, label_width);
    } else {
        rows++; /* The label goes below. */
    }
    indent = min_int(indent, code_area.width - 1);
    while (indent > 0 && wrapped_rows(code_area, indent, code) > code_rows) {
        indent--;
    }
    cut_left(&code_area, indent);
    for (int y = 0; y < rows; y++) {
        put_run(area, 0, y, look.ink, " ", area.width);
    }
    put(area, 0, 0, look.ink, "%s%*d ", look.sign, digits, number);
    put(area, area.width - label_width, rows - 1, look.ink, "%s", look.label);
    put_wrapped(code_area, look.ink, code->chars);
    return rows;
}

/* Paints a line at the top of an area. Returns the rows it needs. */
static int paint_line(Area area, const Listing *listing, int number) {
    if (number < 1 || number > listing->file.line_count) {
        return 1;
    }
    SourceLine line = listing->file.lines[number - 1];
    int indent = indent_of(line, area.width);
    line = without_indent(line);
    Text code;
    text_set(&code, "%.*s", line.length, line.text);
    if (number == listing->chosen || number == listing->current || number == listing->at_fault) {
        return paint_whole_line(area, listing, number, &code, indent);
    }
    int x = put(area, 0, 0, INK_FAINT, " %*d ", number_width(listing->file.line_count), number);
    put(area, x, 0, INK_PLAIN, "%*s%s", indent, "", code.chars);
    return 1;
}

static int rows_of_lines(Area area, const Listing *listing, int first, int last) {
    int rows = 0;
    for (int line = first; line <= last; line++) {
        rows += paint_line(no_rows(area), listing, line);
    }
    return rows;
}

/* Fills an area with lines from `first`, or from later if that brings all of `last` into sight. */
static void paint_lines_from(Area area, const Listing *listing, int first, int last) {
    while (first < last && rows_of_lines(area, listing, first, last) > area.height) {
        first++;
    }
    for (int line = first; area.height > 0; line++) {
        cut_top(&area, paint_line(area, listing, line));
    }
}

/* Fills an area with the lines round one. A tall area scrolls in jumps, and so less often. */
static void paint_lines_round(Area area, const Listing *listing, int number) {
    int jump = max_int(1, area.height / 4);
    int middle = number / jump * jump + jump / 2;
    int first = window_start(middle - 1, area.height, listing->file.line_count) + 1;
    paint_lines_from(area, listing, first, number);
}

/* Keeps two lines in sight. If they are too far apart, some of what lies between is left out. */
static void paint_both_lines(Area area, const Listing *listing) {
    int count = listing->file.line_count;
    int upper = min_int(listing->current, listing->at_fault);
    int lower = max_int(listing->current, listing->at_fault);
    int spare = area.height - rows_of_lines(area, listing, upper, lower);
    if (spare >= 0 || upper == lower) {
        int first = clamp_int(upper - (max_int(0, spare) + 1) / 2, 1, count - area.height + 1);
        paint_lines_from(area, listing, first, lower);
        return;
    }
    int upper_rows = rows_of_lines(area, listing, upper, upper);
    spare = area.height - upper_rows - rows_of_lines(area, listing, lower, lower);
    if (spare < 0) {
        paint_lines_round(area, listing, listing->at_fault);
        return;
    }
    paint_lines_round(cut_top(&area, upper_rows + spare / 2), listing, upper);
    if (spare > 0) {
        put(cut_top(&area, 1), number_width(count), 0, INK_FAINT, "…");
    }
    paint_lines_round(area, listing, lower);
}

/* An event's line, if that is in the file; or else 0. */
static int line_in_file(const Listing *listing, int file, const Event *event) {
    if (!event || event->file != file || event->line > listing->file.line_count) {
        return 0;
    }
    return max_int(0, event->line);
}

void paint_source(Area area, const RunPicture *picture) {
    const Player *player = picture->player;
    const Recording *recording = picture->state->recording;
    const Event *event = picture->state->event;
    if (!event && recording->count > 0) {
        event = &recording->events[0];
    }
    int file = 0;
    int chosen = 0;
    if (picture->leads && player->chosen_line != 0) {
        file = player->chosen_file;
        chosen = player->chosen_line;
    } else if (event) {
        file = event->file;
    }
    Listing listing = {.file = view_source(player, picture->run, file), .chosen = chosen};
    if (view_shows_step(player, picture->run)) {
        listing.current = line_in_file(&listing, file, picture->state->event);
    }
    if (picture->fault && picture->fault->step > 0 && event) {
        Event named = recording->events[picture->fault->step - 1];
        named.line = picture->fault->line;
        listing.at_fault = line_in_file(&listing, file, &named);
        listing.fault_label = fault_label(picture->fault);
    }
    if (area.height > 3) {
        Ink ink = INK_FAINT;
        if (recording->memory || chosen != 0) {
            ink = heading_ink(picture, PANE_SOURCE);
        }
        put_heading_in(&area, ink, path_to_fit(area, listing.file.name, area.width - 6));
    }
    if (!view_shows_step(player, picture->run)) {
        return;
    }
    if (chosen != 0) {
        paint_lines_round(area, &listing, chosen);
    } else if (listing.current != 0 && listing.at_fault != 0) {
        paint_both_lines(area, &listing);
    } else if (listing.current != 0 || listing.at_fault != 0) {
        paint_lines_round(area, &listing, max_int(listing.current, listing.at_fault));
    } else {
        paint_lines_round(area, &listing, line_in_file(&listing, file, event) + area.height / 3);
    }
}

int paint_differing_lines(Area area, const Player *player) {
    const PlayedRun *lead = player_lead(player);
    const Fault *fault = view_fault(player, lead);
    static const char *const sides[] = {"left", "right"};
    if (view_differing_line(player, lead) == 0) {
        return 0;
    }
    int rows = 0;
    for (int i = 0; i < 2; i++) {
        const PlayedRun *run = &player->runs[i];
        int number = view_differing_line(player, run);
        Listing listing = {.file = view_source(player, run, 0), .chosen = number};
        if (run == lead && number == fault->line) {
            listing.at_fault = number;
            listing.fault_label = fault_label(fault);
        }
        Area code = area;
        put(cut_left(&code, 6), 0, 0, INK_FAINT, "%s", sides[i]);
        int needed = paint_line(code, &listing, number);
        cut_top(&area, needed);
        rows += needed;
    }
    return rows;
}
