/* The solver's side of the screen: its source, its variables and the winners it has named. */
#include <string.h>

#include "replay/narrate.h"
#include "ui/terminal/paint.h"

#define NO_BREAK "\u00A0"

enum { FULL_WIDTH = 76 /* In less than this, indentation shrinks to a quarter. */ };

enum { LIST_ROWS = 6 /* In fewer, the variables run together. */ };

/* The two lines that stand out. Either may be 0. */
typedef struct {
    const Recording *recording;
    int current;
    int cause;
} Listing;

static void paint_line(Area row, const Listing *listing, int number) {
    if (number < 1 || number > listing->recording->line_count) {
        return;
    }
    SourceLine line = recording_line(listing->recording, number);
    int indent = least((int)strspn(line.text, " \t"), line.length);
    int dropped = row.width < FULL_WIDTH ? indent - indent / 4 : 0;
    bool is_current = number == listing->current;
    bool is_cause = number == listing->cause;
    Ink ink = is_cause ? INK_ALARM : is_current ? INK_NOW : INK_PLAIN;
    put_run(row, 0, 0, ink, " ", row.width);
    const char *sign = is_current ? "►" : is_cause ? "!" : " ";
    int x = put(row, 0, 0, ink == INK_PLAIN ? INK_FAINT : ink, "%s%*d ", sign,
                number_width(listing->recording->line_count), number);
    if (is_cause) {
        put(cut_right(&row, 8), 0, 0, ink, " ◄ cause");
    }
    if (ink != INK_PLAIN) { /* Its end matters more than its indentation. */
        dropped = most(dropped, least(indent, x + line.length - row.width));
    }
    put(row, x, 0, ink, "%.*s", line.length - dropped, line.text + dropped);
}

static void paint_lines_from(Area area, const Listing *listing, int first) {
    for (int line = first; area.height > 0; line++) {
        paint_line(cut_top(&area, 1), listing, line);
    }
}

/* Fills an area with the lines round one. A tall area scrolls in jumps, and so less often. */
static void paint_lines_round(Area area, const Listing *listing, int number) {
    int jump = most(1, area.height / 4);
    int middle = number / jump * jump + jump / 2;
    paint_lines_from(area, listing,
                     window_start(middle - 1, area.height, listing->recording->line_count) + 1);
}

/* Keeps two lines in sight. If they are too far apart, some of what lies between is left out. */
static void paint_both_lines(Area area, const Listing *listing) {
    int count = listing->recording->line_count;
    int upper = least(listing->current, listing->cause);
    int lower = most(listing->current, listing->cause);
    int spare = area.height - (lower - upper + 1);
    if (spare >= 0) {
        paint_lines_from(area, listing,
                         most(1, least(upper - (spare + 1) / 2, count - area.height + 1)));
        return;
    }
    paint_lines_round(cut_top(&area, area.height / 2), listing, upper);
    put(cut_top(&area, area.height > 1), number_width(count), 0, INK_FAINT, "…");
    paint_lines_round(area, listing, lower);
}

static int known_line(const Recording *recording, int line) {
    return line >= 1 && line <= recording->line_count ? line : 0;
}

void paint_source(Area area, const Scene *scene) {
    const State *state = scene->state;
    const Recording *recording = state->recording;
    Listing listing = {recording, known_line(recording, state->event ? state->event->line : 0),
                       known_line(recording, scene->fault ? scene->fault->line : 0)};
    if (area.height > 2) {
        put_heading(&area, path_to_fit(area, recording->author.file, area.width - 6));
    }
    if (listing.current && listing.cause) {
        paint_both_lines(area, &listing);
        return;
    }
    int opening = recording->count > 0 ? known_line(recording, recording->events[0].line) : 0;
    int line = most(listing.current, listing.cause);
    paint_lines_round(area, &listing, line ? line : opening + area.height / 3);
}

int paint_variables(Area area, const State *state) {
    Variable variables[MAX_VARIABLES];
    int count = narrate_variables(state, variables);
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_add(&text, "%s%s" NO_BREAK "=" NO_BREAK "%s", i > 0 ? "   " : "", variables[i].name,
                 variables[i].value);
    }
    return put_wrapped(area, INK_PLAIN, text.chars);
}

static void paint_variable_list(Area area, const State *state) {
    put_heading(&area, "variables");
    Variable variables[MAX_VARIABLES];
    int count = narrate_variables(state, variables);
    if (area.height < most(count, LIST_ROWS)) {
        paint_variables(area, state);
        return;
    }
    for (int i = 0; i < count; i++) {
        put(area, 0, i, INK_PLAIN, "%8s = %s", variables[i].name, variables[i].value);
    }
}

static void paint_winner_list(Area area, const State *state) {
    put_heading(&area, "winners");
    int first = most(0, state->winner_count - area.height);
    int digits = number_width(state->game->board_count);
    for (int i = first; i < state->winner_count; i++) {
        Winner winner = state->winners[i];
        int x = put(area, 0, i - first, INK_WIN, "#%-*d", digits, i + 1);
        put(area, x, i - first, INK_PLAIN, " board %*d, turn %d: %lld", digits, winner.board,
            winner.turn, winner.score);
    }
}

void paint_lists(Area area, const State *state) {
    bool is_wide = area.width >= 2 * 32;
    Area variables = is_wide
                         ? cut_left(&area, area.width / 2 - 2)
                         : cut_top(&area, area.height > 2 * LIST_ROWS ? area.height / 2 + 1 : 4);
    cut_left(&area, is_wide ? 3 : 0);
    paint_variable_list(variables, state);
    if (area.height > 1) {
        paint_winner_list(area, state);
    }
}
