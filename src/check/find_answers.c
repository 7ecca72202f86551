/* Every place in the output is a candidate for each part. Its tally over all the games gives it a
 * rank, and the best is taken. A right program has a place that is always right, which only a
 * plainly stated wrong answer outranks. */
#include "check/find_answers.h"

#include <stdlib.h>

typedef enum {
    UNFIT,
    LAST_RESORT,     /* Any number at an end of the output. */
    SCORE_SIZED,     /* The same, and it is large. */
    QUOTED,          /* "Expected 7306" is right, but the answer only if nothing else is. */
    SCORE_LIKE,      /* It varies with the game, and looks like a sum times a draw. */
    TWIN,            /* It is printed just as the other part's answer is. */
    HINTED,          /* "Last: 0" */
    LABELLED,        /* "Part 2: None" */
    SOMETIMES_RIGHT, /* Too often for chance. */
    RIGHT_IN_LIST,   /* The program may list every winner, and leave it at that. */
    STATED_APART,    /* It stands clear of any list, and is often right or is labelled. */
    RIGHT,           /* In every game. */
    LABELLED_SCORE,  /* "Part 2: 9310" is the answer, whatever else is printed. */
    LABELLED_RIGHT
} Rank;

typedef struct {
    Tally tally;
    Rank rank;
} Candidate;

static const Place NOWHERE = {.position = 0};

static bool follows(const Tally *tally, SeriesKind kind) {
    return tally->place.key.kind == kind && tally->place.key.detail == (uint64_t)tally->part;
}

static bool is_at_end(const Tally *tally) {
    return tally->place.position == (tally->part == PART_1 ? 1 : -1);
}

static bool is_sized(const Tally *tally) {
    return 4 * tally->sized >= tally->present && (tally->varied > 0 || tally->present == 1);
}

/* A wrong part 2 is often 0, or a bare sum. A part 1 like that is more likely debug output. */
static bool could_be_answer(const Tally *tally) {
    bool blank = tally->blank == tally->present;
    bool like_a_sum = tally->varied > 0 && tally->small < tally->present;
    return is_sized(tally) || (tally->part == PART_2 && (blank || like_a_sum));
}

static bool is_aside(const Tally *tally) {
    return tally->measure > 0 || tally->fact == tally->present;
}

static Rank rank_by_proof(const Tally *tally) {
    bool labelled = follows(tally, AFTER_LABEL) && !tally->listed;
    bool often = tally->right >= 2 && 4 * tally->right >= tally->games;
    if (tally->right == tally->games) {
        return labelled ? LABELLED_RIGHT : tally->listed ? RIGHT_IN_LIST : RIGHT;
    }
    if (labelled && is_sized(tally) && 2 * tally->present > tally->games) {
        return LABELLED_SCORE;
    }
    bool stated = often || (labelled && could_be_answer(tally) && !is_aside(tally));
    if (stated && !tally->listed && tally->present == tally->games) {
        return STATED_APART;
    }
    return often || (tally->right >= 2 && !tally->listed) ? SOMETIMES_RIGHT : UNFIT;
}

static bool is_twin(const Sample *sample, const Tally *tally) {
    /* Python prints None after an answer whenever somebody writes print(main()). */
    return tally->place.key.kind == AFTER_WORD && tally->paired == tally->present &&
           2 * tally->present > tally->games && could_be_answer(tally) &&
           trial_answer(sample->trials, tally->place) != NO_ANSWER;
}

static bool is_score_like(const Tally *tally) {
    bool last = tally->part == PART_2;
    bool ends_list = last && is_at_end(tally) && tally->in_order == tally->present;
    bool a_score = is_sized(tally) && 10 * tally->product >= 9 * tally->present;
    bool half_done = last && 2 * tally->own_sum > tally->present;
    return (a_score || half_done) && (!tally->listed || ends_list) &&
           tally->echo < tally->present && 4 * tally->present >= tally->games;
}

/* The rank of a place that is as good as never right. */
static Rank rank_by_looks(const Sample *sample, const Tally *tally) {
    bool blank = tally->blank == tally->present;
    if (is_aside(tally)) {
        return UNFIT;
    }
    if (follows(tally, AFTER_LABEL) && (blank || tally->varied > 0 || tally->sized > 0)) {
        return LABELLED;
    }
    if (follows(tally, AFTER_HINT) && could_be_answer(tally)) {
        return HINTED;
    }
    if (tally->steady && is_twin(sample, tally)) {
        return TWIN;
    }
    if (tally->steady && is_score_like(tally)) {
        return SCORE_LIKE;
    }
    if (!is_at_end(tally) || tally->place.key.kind < AMONG_LARGE || tally->place.key.on_stderr) {
        return UNFIT;
    }
    return tally->sized > 0 ? SCORE_SIZED : LAST_RESORT;
}

/* Words hold a place steady, while a count of all numbers slips when one is small or missing. */
static bool is_singled_out(const Tally *tally) {
    return tally->place.key.kind < AMONG_LARGE && !tally->listed;
}

static Rank rank_of(const Sample *sample, const Tally *tally) {
    if (tally->quoted > 0) {
        return tally->right == tally->games ? QUOTED : UNFIT;
    }
    Rank proven = rank_by_proof(tally);
    return proven ? proven : rank_by_looks(sample, tally);
}

static bool is_better(const Candidate *candidate, const Candidate *best) {
    const Tally *a = &candidate->tally;
    const Tally *b = &best->tally;
    int towards_end = a->part == PART_1 ? -1 : 1;
    /* With no hits, or with a few lucky ones in a list, only the position speaks. */
    bool by_position = candidate->rank < SOMETIMES_RIGHT ||
                       (candidate->rank == SOMETIMES_RIGHT && a->listed && b->listed);
    const long long leads[] = {
        (int)candidate->rank - (int)best->rank,
        by_position ? 0 : a->right - b->right,
        (a->sized > 0) - (b->sized > 0),
        (int)b->place.key.on_stderr - (int)a->place.key.on_stderr,
        a->present - b->present,
        is_singled_out(a) - is_singled_out(b),
        towards_end * (a->offsets - b->offsets),
        (int)b->place.key.kind - (int)a->place.key.kind,
        abs(b->place.position) - abs(a->place.position),
        towards_end * (b->place.position - a->place.position),
    };
    for (size_t i = 0; i < sizeof leads / sizeof *leads; i++) {
        if (leads[i] != 0) {
            return leads[i] > 0;
        }
    }
    return false;
}

static void consider(const Sample *sample, SeriesKey key, int part, Place other, Candidate *best) {
    for (int position = -SERIES_REACH; position <= SERIES_REACH; position++) {
        Tally tally = tally_place(sample, (Place){key, position}, part, other);
        if (2 * tally.taken < tally.present) {
            Candidate candidate = {tally, rank_of(sample, &tally)};
            *best = candidate.rank && is_better(&candidate, best) ? candidate : *best;
        }
    }
}

static bool is_new(const Sample *sample, int game, SeriesKey key) {
    for (int earlier = 0; earlier < game; earlier++) {
        if (readout_series(&sample->trials[earlier].readout, key)) {
            return false;
        }
    }
    return true;
}

/* The best place for a part, of those that are not the other part's. */
static Candidate best_place(const Sample *sample, int part, Place other) {
    Candidate best = {.rank = UNFIT};
    for (int game = 0; game < sample->count; game++) {
        const Readout *readout = &sample->trials[game].readout;
        for (int i = 0; i < readout->capacity; i++) {
            if (readout->table[i].count > 0 && is_new(sample, game, readout->table[i].key)) {
                consider(sample, readout->table[i].key, part, other, &best);
            }
        }
    }
    return best;
}

/* Both parts may want the same number, so the one with the better claim chooses first. */
static int leading_part(const Candidate *first, const Candidate *last) {
    if (last->rank >= RIGHT || (last->rank && follows(&last->tally, AFTER_LABEL))) {
        return PART_2;
    }
    if (first->rank > SCORE_LIKE || last->rank > SCORE_LIKE) {
        bool last_leads = last->tally.right > first->tally.right || first->rank <= SCORE_LIKE;
        return last_leads ? PART_2 : PART_1;
    }
    return last->tally.multiple > first->tally.multiple ? PART_2 : PART_1;
}

static Location location_of(const Candidate *candidate) {
    bool unproven = candidate->rank > UNFIT && candidate->rank < LABELLED;
    return (Location){candidate->tally.place, unproven && candidate->tally.right == 0};
}

void locate_answers(const Sample *sample, int wanted, Location found[PART_COUNT]) {
    Candidate alone[] = {best_place(sample, PART_1, NOWHERE), best_place(sample, PART_2, NOWHERE)};
    int leader = leading_part(&alone[PART_1], &alone[PART_2]);
    Candidate follower = best_place(sample, !leader, alone[leader].tally.place);
    /* Beside a number that was ever right, it takes more than size to be a second answer. */
    Rank least =
        alone[leader].rank > SCORE_LIKE || alone[leader].tally.right > 0 ? QUOTED : SCORE_SIZED;
    found[leader] = location_of(&alone[leader]);
    found[!leader] = follower.rank >= least ? location_of(&follower) : (Location){NOWHERE, false};
    if (wanted != ANY_PART) {
        found[wanted] = found[wanted].place.position ? found[wanted] : location_of(&alone[wanted]);
        found[!wanted] = (Location){NOWHERE, false};
    }
}
