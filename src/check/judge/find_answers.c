/* Every place in the output is a candidate for each part. Its figures over all the games give it a
 * rank, and the best is taken. Suppose that a program prints this, with other numbers in each game:
 *
 *     Read 100 boards
 *     Board 7 wins with 4512        <- one such line for each of the 100 winners
 *     ...
 *     Board 2 wins with 1924
 *     Loser: 1500
 *
 * 1. Each part looks for its best place. For part 1, "the first number after the word with" is
 *    right in all 50 games, and is in a list. For part 2, so is "the last number after with".
 *    "The first number after the word read" is never right and always 100, so it is unfit.
 * 2. Both parts could want one and the same number. So the part with the better claim keeps its
 *    place, and the other looks again among the places that are left.
 * 3. A place that is always right may still be debug output. "Loser" hints at part 2, and the
 *    number after it comes later, stands in no list and looks like a score. So that is what the
 *    program gives as its answer to part 2, and the check fails.
 */
#include "check/judge/find_answers.h"

#include <stdlib.h>

#include "check/judge/answer_rank.h"

typedef struct {
    AnswerStats stats;
    AnswerRank rank;
} RankedPlace;

/* What is being looked for. */
typedef struct {
    const TrialSet *set;
    Part part;
    OutputPlace taken;        /* The other part's answer stands here, so this part's does not. */
    const AnswerStats *debug; /* If not NULL, only places that overrule this one will do. */
} PlaceSearch;

static const OutputPlace NOWHERE = {.position = 0};

bool part_is_wanted(PartsWanted wanted, Part part) {
    return wanted == WANT_BOTH || (wanted == WANT_FIRST && part == PART_FIRST) ||
           (wanted == WANT_LAST && part == PART_LAST);
}

/* Words hold a place steady, while a count of all numbers shifts when one is small or missing. */
static bool is_singled_out(const AnswerStats *stats) {
    return stats->place.key.kind < AMONG_LARGE && !stats->listed;
}

static bool is_better(const RankedPlace *candidate, const RankedPlace *best) {
    const AnswerStats *a = &candidate->stats;
    const AnswerStats *b = &best->stats;
    int towards_end = 1;
    if (a->part == PART_FIRST) {
        towards_end = -1;
    }
    /* Hits further down a list are luck: the true winner may well be the program's second. So with
     * those, as with no hits, only the position speaks. */
    bool hits_are_luck = candidate->rank == RANK_SOMETIMES_RIGHT && a->listed && b->listed &&
                         a->place.position != b->place.position;
    bool by_position = candidate->rank < RANK_SOMETIMES_RIGHT || hits_are_luck;
    int more_right = 0;
    if (!by_position) {
        more_right = a->right - b->right;
    }
    /* The first of these that is not 0 decides. */
    const long long leads[] = {
        (int)candidate->rank - (int)best->rank,
        more_right,
        (a->sized > 0) - (b->sized > 0),
        (int)b->place.key.on_stderr - (int)a->place.key.on_stderr,
        a->present - b->present,
        is_singled_out(a) - is_singled_out(b),
        towards_end * (a->offsets - b->offsets),
        (int)b->place.key.kind - (int)a->place.key.kind,
        abs(b->place.position) - abs(a->place.position),
        (long long)towards_end * (b->place.position - a->place.position),
    };
    for (size_t i = 0; i < sizeof leads / sizeof *leads; i++) {
        if (leads[i] != 0) {
            return leads[i] > 0;
        }
    }
    return false;
}

static void consider(const PlaceSearch *search, OutputPlace place, RankedPlace *best) {
    AnswerStats stats = answer_stats(search->set, place, search->part, search->taken);
    if (2 * stats.shared >= stats.present) {
        return;
    }
    if (search->debug) {
        AnswerStats beside = answer_stats(search->set, place, search->part, search->debug->place);
        if (!answer_overrules(&beside, search->debug)) {
            return;
        }
    }
    RankedPlace candidate = {stats, answer_rank(search->set, &stats)};
    if (candidate.rank != RANK_UNFIT && is_better(&candidate, best)) {
        *best = candidate;
    }
}

static bool is_in_earlier_trial(const TrialSet *set, int index, SeriesKey key) {
    for (int earlier = 0; earlier < index; earlier++) {
        if (output_numbers_series(&set->trials[earlier].numbers, key)) {
            return true;
        }
    }
    return false;
}

static RankedPlace best_place(PlaceSearch search) {
    RankedPlace best = {.rank = RANK_UNFIT};
    for (int index = 0; index < search.set->count; index++) {
        const OutputNumbers *numbers = &search.set->trials[index].numbers;
        for (int slot = 0; slot < numbers->capacity; slot++) {
            const Series *series = &numbers->table[slot];
            if (series->count == 0 || is_in_earlier_trial(search.set, index, series->key)) {
                continue;
            }
            for (int position = 1; position <= SERIES_REACH; position++) {
                consider(&search, (OutputPlace){series->key, position}, &best);
                consider(&search, (OutputPlace){series->key, -position}, &best);
            }
        }
    }
    return best;
}

/* The part with the better claim, which chooses its place first. */
static Part leading_part(const RankedPlace *first, const RankedPlace *last) {
    if (last->rank >= RANK_RIGHT ||
        (last->rank != RANK_UNFIT && answer_follows(&last->stats, AFTER_LABEL))) {
        return PART_LAST;
    }
    if (first->rank > RANK_SCORE_LIKE || last->rank > RANK_SCORE_LIKE) {
        bool last_leads = last->stats.right > first->stats.right || first->rank <= RANK_SCORE_LIKE;
        if (last_leads) {
            return PART_LAST;
        }
        return PART_FIRST;
    }
    if (last->stats.multiple > first->stats.multiple) {
        return PART_LAST;
    }
    return PART_FIRST;
}

/* Moves a part from a place that is always right to the one where the program states its answer. */
static void look_past_debug_output(const TrialSet *set, Part part, OutputPlace taken,
                                   RankedPlace *chosen) {
    bool always_right = chosen->rank == RANK_RIGHT || chosen->rank == RANK_RIGHT_IN_LIST;
    if (!always_right ||
        (chosen->rank == RANK_RIGHT && answer_follows(&chosen->stats, AFTER_HINT))) {
        return;
    }
    RankedPlace stated = best_place((PlaceSearch){set, part, taken, &chosen->stats});
    if (stated.rank != RANK_UNFIT) {
        *chosen = stated;
    }
}

/* Steps 1 to 3 above. `alone` receives each part's best place, whatever the other part wants. */
static void choose_places(const TrialSet *set, RankedPlace *alone, RankedPlace *chosen) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        alone[part] = best_place((PlaceSearch){set, part, NOWHERE, NULL});
    }
    Part leader = leading_part(&alone[PART_FIRST], &alone[PART_LAST]);
    Part follower = other_part(leader);
    chosen[leader] = alone[leader];
    OutputPlace taken = NOWHERE;
    if (alone[follower].rank >= RANK_STATED_APART) {
        taken = alone[follower].stats.place;
    }
    look_past_debug_output(set, leader, taken, &chosen[leader]);
    chosen[follower] = best_place((PlaceSearch){set, follower, chosen[leader].stats.place, NULL});
    look_past_debug_output(set, follower, chosen[leader].stats.place, &chosen[follower]);

    /* If the leader's number was ever right, a mere position does not make another number the
     * second answer. Nor is the debug output that the leader was just moved away from. */
    bool is_proven = alone[leader].rank > RANK_SCORE_LIKE || alone[leader].stats.right > 0;
    AnswerRank least = RANK_SCORE_SIZED;
    if (is_proven) {
        least = RANK_QUOTED;
    }
    const AnswerStats *stats = &chosen[follower].stats;
    bool is_debug = chosen[follower].rank <= RANK_TWIN && stats->other_right == stats->games &&
                    chosen[leader].stats.right < chosen[leader].stats.games;
    if (chosen[follower].rank < least || is_debug) {
        chosen[follower] = (RankedPlace){.rank = RANK_UNFIT};
    }
}

static bool names_its_part(const RankedPlace *chosen) {
    return answer_follows(&chosen->stats, AFTER_LABEL) ||
           answer_follows(&chosen->stats, AFTER_HINT);
}

/* Whether nothing but their order says which answer is which, and part 2 comes first. */
static bool is_out_of_order(const RankedPlace *first, const RankedPlace *last) {
    if (first->rank == RANK_UNFIT || last->rank == RANK_UNFIT || names_its_part(first) ||
        names_its_part(last)) {
        return false;
    }
    return first->stats.place.key.on_stderr == last->stats.place.key.on_stderr &&
           first->stats.offsets * last->stats.present >
               last->stats.offsets * first->stats.present &&
           !first->stats.listed && !last->stats.listed;
}

static AnswerPlace place_of(const RankedPlace *chosen) {
    bool unproven = chosen->rank > RANK_UNFIT && chosen->rank < RANK_LABELLED;
    bool is_guess = unproven && chosen->stats.right == 0 && !names_its_part(chosen);
    return (AnswerPlace){.place = chosen->stats.place, .is_guess = is_guess};
}

void find_answers(const TrialSet *set, PartsWanted wanted, AnswerPlace *places) {
    RankedPlace alone[PART_LIMIT];
    RankedPlace chosen[PART_LIMIT];
    choose_places(set, alone, chosen);
    if (wanted == WANT_BOTH && is_out_of_order(&chosen[PART_FIRST], &chosen[PART_LAST])) {
        RankedPlace printed_first = chosen[PART_LAST];
        chosen[PART_LAST] = chosen[PART_FIRST];
        chosen[PART_FIRST] = printed_first;
    }
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        bool is_one_part = wanted == WANT_FIRST || wanted == WANT_LAST;
        if (is_one_part && !part_is_wanted(wanted, part)) {
            places[part] = (AnswerPlace){.place = NOWHERE};
        } else if (is_one_part && chosen[part].rank == RANK_UNFIT) {
            places[part] = place_of(&alone[part]);
        } else {
            places[part] = place_of(&chosen[part]);
        }
    }
}
