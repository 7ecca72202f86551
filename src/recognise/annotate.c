#include "recognise/annotate.h"

/* Gives a step a kind, in place of a lesser one: a mark outranks a visit, and a visit a draw. */
static Event *claim(Recording *recording, int step, EventKind kind, int pass, int turn, int board) {
    Event *event = &recording->events[step - 1];
    if (event->kind == EVENT_HALT || event->kind == EVENT_MARK) {
        return NULL;
    }
    event->kind = (uint8_t)kind;
    event->pass = pass;
    event->turn = turn;
    event->board = board;
    event->value = 0;
    return event;
}

/* A plain line has the pass, turn and board of the step before it, unless it has been given a
 * board already. */
static void fill_gaps(Recording *recording) {
    Event before = {0};
    for (int k = 0; k < recording->count; k++) {
        Event *event = &recording->events[k];
        if (event->kind == EVENT_LINE || event->kind == EVENT_HALT) {
            event->pass = before.pass;
            event->turn = before.turn;
        }
        if (event->kind == EVENT_LINE && event->board == 0) {
            event->board = before.board;
        }
        before = *event;
    }
}

static void note_board(Recording *recording, int step, int board) {
    Event *event = &recording->events[step - 1];
    if (event->kind == EVENT_LINE) {
        event->board = board;
    }
}

void annotate_steps(Recording *recording, const Game *game, const Sightings *seen) {
    int area = game_area(game);
    for (int k = 0; k < seen->visits.count; k++) {
        const BoardVisit *visit = &seen->visits.items[k];
        if (visit->draw_step != 0) {
            Event *draw =
                claim(recording, visit->draw_step, EVENT_DRAW, visit->pass, visit->turn, 0);
            if (draw) {
                draw->value = game->draws[visit->turn - 1];
            }
        }
        claim(recording, visit->first_step, EVENT_VISIT, visit->pass, visit->turn, visit->board);
    }
    for (int k = 0; k < seen->match_count; k++) {
        const Match *match = &seen->matches[k];
        int step = sightings_mark_step(seen, match);
        if (step == 0) {
            continue;
        }
        Event *mark =
            claim(recording, step, EVENT_MARK, match->pass, match->turn, match->cell / area + 1);
        if (mark) {
            mark->place = (int16_t)(match->cell % area);
        }
    }
    for (int k = 0; k < seen->tests.count; k++) {
        note_board(recording, seen->tests.items[k].first_step, seen->tests.items[k].board);
    }
    for (int k = 0; k < seen->term_count; k++) {
        if (seen->terms[k].pass != 0) {
            note_board(recording, seen->terms[k].step, seen->terms[k].cell / area + 1);
        }
    }
    fill_gaps(recording);
}
