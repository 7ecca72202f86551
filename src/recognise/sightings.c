#include "recognise/sightings.h"

#include <stdlib.h>

int sightings_mark_step(const Sightings *seen, const Match *match) {
    if (seen->stores_marks) {
        return match->mark.step;
    }
    return match->look.step;
}

const Match *sightings_match(const Sightings *seen, int pass, int cell) {
    const Match *first = NULL;
    for (int k = 0; k < seen->match_count; k++) {
        const Match *match = &seen->matches[k];
        if (match->pass != pass || match->cell != cell) {
            continue;
        }
        if (sightings_mark_step(seen, match) != 0) {
            return match;
        }
        if (!first) {
            first = match;
        }
    }
    return first;
}

const OldMark *sightings_old_mark(const Sightings *seen, int pass, int board) {
    for (int k = 0; k < seen->old_mark_count; k++) {
        if (seen->old_marks[k].pass == pass && seen->old_marks[k].board == board) {
            return &seen->old_marks[k];
        }
    }
    return NULL;
}

static bool is_wanted(const BoardVisit *visit, int pass, int board, int from, int to) {
    return visit->pass == pass && (board == 0 || visit->board == board) && visit->turn >= from &&
           visit->turn <= to;
}

const BoardVisit *visits_first(const VisitList *list, int pass, int board, int from, int to) {
    for (int k = 0; k < list->count; k++) {
        if (is_wanted(&list->items[k], pass, board, from, to)) {
            return &list->items[k];
        }
    }
    return NULL;
}

const BoardVisit *visits_last(const VisitList *list, int pass, int board, int from, int to) {
    for (int k = list->count - 1; k >= 0; k--) {
        if (is_wanted(&list->items[k], pass, board, from, to)) {
            return &list->items[k];
        }
    }
    return NULL;
}

void sightings_free(Sightings *seen) {
    free(seen->draws);
    free(seen->cells);
    free(seen->visits.items);
    free(seen->tests.items);
    free(seen->matches);
    free(seen->terms);
    free(seen->old_marks);
    *seen = (Sightings){0};
}
