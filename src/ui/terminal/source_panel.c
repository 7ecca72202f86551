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

static int indent_of(SourceLine line) {
    return min_int((int)strspn(line.text, " \t"), line.length);
}

/* Paints a line of code in one ink, on as many rows as it needs. Returns how many that is. */
static int paint_whole(Area area, Ink ink, SourceLine line, int indent) {
    Text code;
    text_set(&code, "%.*s", line.length - indent_of(line), line.text + indent_of(line));
    cut_left(&area, min_int(indent, area.width - string_width(area, code.chars)));
    return max_int(1, put_wrapped(area, ink, code.chars));
}

/* Paints a line at the top of an area. Returns the rows it needs. */
static int paint_line(Area area, const Listing *listing, int number) {
    if (number < 1 || number > listing->file.line_count) {
        return 1;
    }
    SourceLine line = listing->file.lines[number - 1];
    int digits = number_width(listing->file.line_count);
    int indent = indent_of(line);
    if (area.width < HALF_WIDTH) {
        indent /= 4;
    } else if (area.width < FULL_WIDTH) {
        indent /= 2;
    }
    Ink ink = INK_PLAIN;
    const char *sign = " ";
    if (number == listing->chosen) {
        ink = INK_CHOSEN;
        sign = "»";
    }
    if (number == listing->current) {
        ink = INK_NOW;
        sign = "►";
    }
    if (number == listing->at_fault) {
        ink = INK_ALARM;
        sign = number == listing->current ? "►" : "!";
    }
    if (ink == INK_PLAIN) {
        int dropped = indent_of(line) - indent;
        int x = put(area, 0, 0, INK_FAINT, " %*d ", digits, number);
        put(area, x, 0, ink, "%.*s", line.length - dropped, line.text + dropped);
        return 1;
    }
    const char *label = number == listing->at_fault ? listing->fault_label : "";
    Area code = area;
    cut_left(&code, digits + 2);
    int label_width = string_width(area, label);
    Area beside_label = code;
    cut_right(&beside_label, label_width);
    int rows = paint_whole(cut_top(&beside_label, 0), ink, line, indent);
    if (rows == 1) {
        code = beside_label;
    } else if (label_width > 0) {
        rows = paint_whole(cut_top(&code, 0), ink, line, indent) + 1; /* The label goes below. */
    }
    for (int y = 0; y < rows; y++) {
        put_run(area, 0, y, ink, " ", area.width);
    }
    put(area, 0, 0, ink, "%s%*d ", sign, digits, number);
    put(area, area.width - label_width, rows - 1, ink, "%s", label);
    paint_whole(code, ink, line, indent);
    return rows;
}

static int rows_of_lines(Area area, const Listing *listing, int first, int last) {
    int rows = 0;
    for (int line = first; line <= last; line++) {
        rows += paint_line(cut_top(&area, 0), listing, line);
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
    int file = event ? event->file : 0;
    int chosen = picture->leads ? player->chosen_line : 0;
    if (chosen != 0) {
        file = player->chosen_file;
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
        put_heading_in(&area, chosen != 0 ? INK_ACCENT : INK_FAINT,
                       path_to_fit(area, listing.file.name, area.width - 6));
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
    int rows = 0;
    for (int i = 0; i < player->run_count && view_differing_line(player, lead) != 0; i++) {
        const PlayedRun *run = &player->runs[i];
        int number = view_differing_line(player, run);
        Listing listing = {.file = view_source(player, run, 0), .chosen = number};
        if (run == lead && number == fault->line) {
            listing.at_fault = number;
            listing.fault_label = fault_label(fault);
        }
        Area code = area;
        put(cut_left(&code, 6), 0, 0, INK_FAINT, "%s", i == 0 ? "left" : "right");
        int needed = paint_line(code, &listing, number);
        cut_top(&area, needed);
        rows += needed;
    }
    return rows;
}
