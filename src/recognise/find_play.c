#include "recognise/find_play.h"

#include <stdlib.h>

#include "recognise/follow.h"
#include "recognise/survey.h"

/* Whether the first visit looked at a row's worth of cells. A faulty test for a win may end the
 * game there. */
static bool searches_a_board(const Game *game, const Sightings *seen) {
    int looks = 0;
    for (int cell = 0; cell < game_area(game) && seen->visits.count > 0; cell++) {
        looks += (seen->visits.items[0].looked & cell_bit(cell)) != 0;
    }
    return looks >= game->side;
}

/* Whether more was seen than a chance meeting or two. A table of the cells must also lead to most
 * of the marks of the first turns, or else the boards would be shown without them. */
static bool shows_play(const RecordedRun *run, const Game *game, const Sightings *seen) {
    if (seen->style == STYLE_UNKNOWN) {
        return false;
    }
    if (seen->style != STYLE_CELL_TABLE) {
        return seen->match_count >= 2 || seen->visits.count >= 2 || seen->style == STYLE_TIMES ||
               searches_a_board(game, seen) || recording_halt(&run->recording) != HALT_NONE;
    }
    int due = 0;
    int marked = 0;
    for (int cell = 0; cell < game->board_count * game_area(game); cell++) {
        for (int draw = 0; draw < game->side && draw < game->draw_count; draw++) {
            due += game->cells[cell] == game->draws[draw];
        }
    }
    for (int k = 0; k < seen->match_count; k++) {
        const Match *match = &seen->matches[k];
        marked += match->turn <= game->side && sightings_mark_step(seen, match) != 0;
    }
    return seen->match_count >= game->side && 5 * marked >= 4 * due;
}

Sightings find_play(const RecordedRun *run, const Game *game) {
    Readers readers;
    readers_init(&readers, game);
    int string_comparisons = survey_numbers(run, &readers);
    IdMap searches = {0};
    Sightings seen = follow_log(run, &readers, MEET_IN_COMPARISONS, &searches);
    if (searches.count > 0) {
        sightings_free(&seen);
        seen = follow_log(run, &readers, MEET_IN_COMPARISONS, &searches);
    }
    for (Meeting meeting = MEET_IN_DRAW_TABLE;
         meeting <= MEET_AS_STRINGS && !shows_play(run, game, &seen); meeting++) {
        if (meeting == MEET_AS_STRINGS && string_comparisons < game_area(game)) {
            break;
        }
        if (meeting == MEET_AS_STRINGS) {
            readers_free(&readers);
            readers_init(&readers, game);
            survey_text(run, &readers);
        }
        sightings_free(&seen);
        seen = follow_log(run, &readers, meeting, &searches);
    }
    if (!shows_play(run, game, &seen)) {
        seen.style = STYLE_UNKNOWN;
    }
    readers_free(&readers);
    free(searches.slots);
    return seen;
}
