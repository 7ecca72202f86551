/* Where the replay stands, and what there is to say about it. */
#include "ui/terminal/panels.h"

static void add_step(const State *state, Text *text) {
    text_add(text, "step %d of %d", state->step, state->recording->count);
}

static void describe_position(const State *state, bool names_step, Text *position) {
    text_clear(position);
    if (state->pass > 1) {
        text_add(position, "pass %d · ", state->pass);
    }
    if (state->has_boards) {
        text_add(position, "turn %d", state->turn);
    }
    if (state->has_boards && names_step) {
        text_add(position, " · ");
    }
    if (names_step) {
        add_step(state, position);
    }
}

void paint_title(Area area, const RunPicture *picture) {
    static const char wrong[] = " WRONG ";
    const Author *author = &picture->state->recording->author;
    Text name = {0};
    if (picture->is_paired && picture->leads) {
        text_add(&name, "► ");
    }
    text_add(&name, "%s", author->solver);
    int name_width = string_width(area, name.chars);
    int label_width = 0;
    if (author->is_pitfall) {
        label_width = 1 + string_width(area, wrong);
    }
    int room = area.width - name_width - label_width - 1;
    Text position;
    describe_position(picture->state, !picture->is_paired, &position);
    if (string_width(area, position.chars) > room) {
        describe_position(picture->state, false, &position);
    }
    if (string_width(area, position.chars) > room && picture->state->pass > 1) {
        text_set(&position, "pass %d", picture->state->pass); /* The draws show the turn. */
    }
    put(cut_right(&area, string_width(area, position.chars)), 0, 0, INK_PLAIN, "%s",
        position.chars);
    cut_right(&area, 1);
    Area name_area = cut_left(&area, min_int(name_width, area.width - label_width));
    put(name_area, 0, 0, INK_STRONG, "%s", name.chars);
    put(cut_left(&area, label_width), 1, 0, INK_ALARM, "%s", wrong);
    if (picture->leads && area.width > 12) {
        put(area, 2, 0, INK_FAINT, "%s", path_to_fit(area, picture->player->title, area.width - 2));
    }
}

static int timeline_column(Area area, const State *state, int step) {
    return (int)((long long)step * (area.width - 1) / max_int(1, state->recording->count));
}

void paint_timeline(Area area, const RunPicture *picture) {
    const State *state = picture->state;
    const Findings *findings = &picture->run->findings;
    if (picture->is_paired) {
        Text step = {0};
        add_step(state, &step);
        int width = string_width(area, " step  of ") + 2 * number_width(state->recording->count);
        put(cut_right(&area, width), 0, 0, INK_PLAIN, "%*s", width, step.chars);
    }
    int x = timeline_column(area, state, state->step);
    put_run(area, 0, 0, INK_FAINT, "─", area.width);
    put_run(area, 0, 0, INK_ACCENT, "━", x);
    if (view_shows_future(picture->player)) {
        for (int k = 0; k < findings->count; k++) {
            put(area, timeline_column(area, state, findings->faults[k].shown_step), 0, INK_FAULT,
                "!");
        }
    }
    put(area, x, 0, INK_ACCENT, "●");
}

int paint_sentence(Area area, const RunPicture *picture) {
    Text sentence;
    view_sentence(picture->player, picture->run, &sentence);
    return put_wrapped(area, INK_STRONG, sentence.chars);
}

/* Writes a note with a bar beside it, cuts it off the area, and returns the rows it needs. */
static int paint_note(Area *area, const Note *note) {
    static const Ink inks[] = {[NOTE_QUESTION] = INK_ACCENT,
                               [NOTE_REVEAL] = INK_WIN,
                               [NOTE_RESULT] = INK_WIN,
                               [NOTE_FAULT] = INK_FAULT,
                               [NOTE_HINT] = INK_ACCENT};
    Text text;
    text_set(&text, "%s %s", note->label, note->text.chars);
    Area inside = *area;
    cut_left(&inside, 2);
    int rows = put_wrapped(inside, INK_PLAIN, text.chars);
    put(inside, 0, 0, inks[note->kind], "%s", note->label);
    Area bar = cut_top(area, rows);
    for (int y = 0; y < bar.height; y++) {
        put(bar, 0, y, inks[note->kind], "%s", bar.canvas->ascii ? "|" : "┃");
    }
    return rows;
}

int paint_notes(Area area, const Player *player) {
    Note notes[MAX_NOTES];
    int count = view_notes(player, notes);
    int rows = 0;
    for (int k = 0; k < count; k++) {
        rows += paint_note(&area, &notes[k]);
    }
    return rows;
}
