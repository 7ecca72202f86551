/* Where the replay stands, and what the referee or the teacher has to say there. */
#include "player/predict.h"
#include "replay/narrate.h"
#include "ui/terminal/paint.h"

static void add_step(const State *state, Text *text) {
    text_add(text, "step %d of %d", state->step, state->recording->count);
}

static void describe_place(const State *state, bool names_step, Text *place) {
    text_clear(place);
    if (state->pass > 1) {
        text_add(place, "pass %d · ", state->pass);
    }
    text_add(place, "turn %d", state->turn);
    if (names_step) {
        text_add(place, " · ");
        add_step(state, place);
    }
}

void paint_title(Area area, const Player *player, const Track *track) {
    const Author *author = &track->state.recording->author;
    bool is_paired = player->track_count == 2;
    bool leads = track == player_lead(player);
    const char *sign = is_paired && leads ? "► " : "";
    int label_width = author->is_pitfall ? 8 : 0;
    int name_width = string_width(area, sign) + string_width(area, author->solver);
    Text place;
    describe_place(&track->state, !is_paired, &place);
    if (name_width + label_width + 1 + string_width(area, place.chars) > area.width) {
        describe_place(&track->state, false, &place);
    }
    put(cut_right(&area, string_width(area, place.chars)), 0, 0, INK_PLAIN, "%s", place.chars);
    cut_right(&area, 1);
    Area name = cut_left(&area, least(name_width, area.width - label_width));
    put(name, 0, 0, INK_STRONG, "%s%s", sign, author->solver);
    put(cut_left(&area, label_width), 1, 0, INK_ALARM, " WRONG ");
    if (leads && area.width > 12) {
        put(area, 2, 0, INK_FAINT, "%s", path_to_fit(area, player->title, area.width - 2));
    }
}

static int timeline_column(Area area, const Track *track, int step) {
    return (int)((long long)step * (area.width - 1) / most(1, track->state.recording->count));
}

void paint_timeline(Area area, const Track *track, bool names_step) {
    if (names_step) {
        Text step = {0};
        add_step(&track->state, &step);
        int width = 10 + 2 * number_width(track->state.recording->count);
        put(cut_right(&area, width), 0, 0, INK_PLAIN, "%*s", width, step.chars);
    }
    int x = timeline_column(area, track, track->state.step);
    put_run(area, 0, 0, INK_FAINT, "─", area.width);
    put_run(area, 0, 0, INK_ACCENT, "━", x);
    if (track->fault.kind != FAULT_NONE) {
        put(area, timeline_column(area, track, track->fault.shown_step), 0, INK_FAULT, "!");
    }
    put(area, x, 0, INK_ACCENT, "●");
}

/* Writes a label and a paragraph with a bar beside them, cuts them off, and returns their rows. */
static int paint_note(Area *area, Ink ink, const char *label, const char *paragraph) {
    Text text;
    text_set(&text, "%s %s", label, paragraph);
    Area inside = *area;
    cut_left(&inside, 2);
    int rows = put_wrapped(inside, INK_PLAIN, text.chars);
    put(inside, 0, 0, ink, "%s", label);
    Area bar = cut_top(area, rows);
    for (int y = 0; y < bar.height; y++) {
        put(bar, 0, y, ink, bar.canvas->ascii ? "|" : "┃");
    }
    return rows;
}

/* The answer to the step just shown, and the question about the next. */
static int paint_questions(Area *area, const State *state) {
    int rows = 0;
    Question question;
    if (state->step > 0 && predict_question(state->recording, state->step - 1, &question)) {
        rows += paint_note(area, INK_WIN, "Answer:", question.answer.chars);
    }
    if (predict_question(state->recording, state->step, &question)) {
        rows += paint_note(area, INK_ACCENT, "Predict:", question.question.chars);
    }
    return rows;
}

static int paint_answers(Area *area, const Player *player) {
    int rows = 0;
    for (int i = 0; i < player->track_count; i++) {
        Text answers;
        narrate_answers(&player->tracks[i].state, &answers);
        const char *label = player->track_count == 1 ? "Answers:" : i == 0 ? "Left:" : "Right:";
        rows += paint_note(area, INK_WIN, label, answers.chars);
    }
    return rows;
}

static const char *fault_label(const Player *player) {
    const char *sided = player->lead == 0 ? "Fault, left:" : "Fault, right:";
    return player->track_count == 1 ? "Fault:" : sided;
}

int paint_notes(Area area, const Player *player) {
    const Track *lead = player_lead(player);
    const Fault *verdict = &lead->fault;
    bool at_end = lead->state.step == lead->state.recording->count;
    int rows = player->predicts ? paint_questions(&area, &lead->state) : 0;
    rows += at_end ? paint_answers(&area, player) : 0;
    if (player_fault(player, lead)) {
        Text story;
        text_set(&story, "%s %s", verdict->story.chars, verdict->effect.chars);
        rows += paint_note(&area, INK_FAULT, fault_label(player), story.chars);
    } else if (at_end && verdict->kind != FAULT_NONE) {
        rows += paint_note(&area, INK_FAULT, fault_label(player), verdict->effect.chars);
    } else if (at_end && !player_has_fault(player)) {
        rows += paint_note(&area, INK_WIN, "Referee:", verdict->story.chars);
    } else if (lead->state.step == 0 && player->predicts) {
        rows += paint_note(&area, INK_ACCENT, "Predict mode:",
                           "PgDn stops at each question, and again reveals the answer.");
    } else if (lead->state.step == 0 && player_has_fault(player)) {
        rows += paint_note(&area, INK_FAULT, "Press f",
                           "to see where the rules are first broken, and which line did it.");
    }
    return rows;
}
