/* Every place in the output is a candidate for each part. Its record over all the games gives it
 * a rank, and the best is taken. A right program has a place that is always right, which only a
 * plainly stated wrong answer outranks. */
#include "coach/check/locate.h"

#include <stdlib.h>

#include "coach/check/catalogue.h"

/* No sum of one board's numbers reaches the first; a series longer than the second is a list. */
enum { LARGEST_SUM = 2500, LONGEST_NON_LIST = 4 };

typedef enum {
    UNFIT,
    LAST_RESORT, /* Any number at an end of the output. */
    SCORE_SIZED, /* The same, and it is large. */
    SCORE_LIKE,  /* It varies with the game, and is always a sum times a draw. */
    TWIN,        /* It is printed just as the other part's answer is. */
    HINTED,      /* "Last: 0" */
    LABELLED,    /* "Part 2: None" */
    SOMETIMES_RIGHT,
    RIGHT_IN_LIST, /* The program may list every winner, and leave it at that. */
    STATED_APART,  /* It stands clear of any list, and is often right or labelled. */
    RIGHT,
    LABELLED_SCORE, /* "Part 2: 1272" is the answer, whatever else is printed. */
    LABELLED_RIGHT
} Rank;

/* In how many games the number at a place is each of these things. */
typedef struct {
    Place place;
    Rank rank;
    int present;
    int right;
    int multiple; /* Of this part's winning draw. */
    int blank;
    int small;   /* A board's number at most. */
    int sized;   /* More than any sum. */
    int product; /* Of a sum and a draw. */
    int fact;    /* A winner's board, turn or draw, or the other winner's sum. */
    int measure;
    int varied;        /* Unlike the one in the game before. */
    int listed;        /* In a long series. */
    int taken;         /* The very field of the other part. */
    int echo;          /* Equal to that. */
    int in_order;      /* On the side of it where this part belongs. */
    int paired;        /* In a series of two with it. */
    long long offsets; /* The sum of where it stands. */
} Record;

static bool is_product(long long size) {
    for (int draw = 1; draw <= DEAL_DRAWS; draw++) {
        if (size % draw == 0 && size / draw <= LARGEST_SUM) {
            return true;
        }
    }
    return false;
}

static bool is_fact(const Trial *trial, int part, long long value) {
    for (const Winner *winner = trial->right; winner < trial->right + PART_COUNT; winner++) {
        if (value == winner->board || value == winner->board - 1 || value == winner->turn ||
            value == winner->turn - 1 || value == winner->number) {
            return true;
        }
    }
    const Winner *other = &trial->right[!part];
    return value == other->score / other->number;
}

static void compare_with_other(Record *record, const Trial *trial, int part, Place other_place) {
    const Field *field = readout_field(&trial->readout, record->place);
    const Field *other = readout_field(&trial->readout, other_place);
    const Series *series = readout_series(&trial->readout, record->place.key);
    record->echo += other && other->value == field->value;
    if (other && other_place.key.on_stderr == record->place.key.on_stderr) {
        record->taken += other->offset == field->offset;
        record->in_order += (field->offset > other->offset) == (part == PART_2);
        record->paired += series->count == 2 && series->first[!part].offset == other->offset;
    }
}

static Record record_of(const Sample *sample, Place place, int part, Place other) {
    Record record = {.place = place};
    long long previous = 0;
    for (const Trial *trial = sample->trials; trial < sample->trials + sample->count; trial++) {
        const Field *field = readout_field(&trial->readout, place);
        if (!field) {
            continue;
        }
        long long size = field->value == NO_ANSWER ? 0 : llabs(field->value);
        record.varied += record.present++ > 0 && field->value != previous;
        record.right += field->value == trial->right[part].score;
        record.multiple += size > 0 && size % trial->right[part].number == 0;
        record.blank += answer_is_blank(field->value);
        record.small += size <= DEAL_BOARDS;
        record.sized += size > LARGEST_SUM;
        record.product += is_product(size);
        record.fact += is_fact(trial, part, field->value);
        record.measure += field->is_measure;
        record.listed += readout_series(&trial->readout, place.key)->count > LONGEST_NON_LIST;
        record.offsets += field->offset;
        compare_with_other(&record, trial, part, other);
        previous = field->value;
    }
    return record;
}

static bool follows(const Record *record, SeriesKind kind, int part) {
    return record->place.key.kind == kind && record->place.key.detail == (uint64_t)part;
}

static bool is_sized(const Record *record) {
    return 4 * record->sized >= record->present && (record->varied > 0 || record->present == 1);
}

/* The rank of a place that has its label or its right answers to show. */
static Rank rank_by_proof(const Record *record, int part, int games) {
    bool labelled = follows(record, AFTER_LABEL, part) && !record->listed;
    bool often = record->right >= 2 && 4 * record->right >= games;
    if (record->right == games) {
        return labelled ? LABELLED_RIGHT : record->listed ? RIGHT_IN_LIST : RIGHT;
    }
    if (labelled && is_sized(record) && 2 * record->present > games) {
        return LABELLED_SCORE;
    }
    bool stated =
        often && !record->listed && record->right < record->present && record->present == games;
    if (stated || (labelled && record->blank == games && record->place.position == 1 &&
                   record->varied == 0 && games > 1)) {
        return STATED_APART;
    }
    return often || (record->right >= 2 && !record->listed) ? SOMETIMES_RIGHT : UNFIT;
}

/* The rank of a place that is as good as never right. */
static Rank rank_by_looks(const Sample *sample, const Record *record, int part) {
    int present = record->present;
    bool blank = record->blank == present;
    bool at_end = record->place.position == (part == PART_1 ? 1 : -1);
    long long first = trial_answer(sample->trials, record->place);
    if (record->measure > 0 || record->fact == present) {
        return UNFIT;
    }
    if (follows(record, AFTER_LABEL, part) && (blank || record->varied > 0 || record->sized > 0)) {
        return LABELLED;
    }
    if (follows(record, AFTER_HINT, part) && (blank || is_sized(record))) {
        return HINTED;
    }
    bool steady = first == trial_answer(sample->repeat, record->place);
    bool could_be_last = part == PART_2 && (blank ? first != NO_ANSWER
                                                  : record->varied > 0 && record->small < present);
    if (steady && record->place.key.kind == AFTER_WORD && record->paired == present &&
        2 * present > sample->count && (is_sized(record) || could_be_last)) {
        return TWIN;
    }
    if (steady && is_sized(record) && 10 * record->product >= 9 * present &&
        record->echo < present && 4 * present >= sample->count &&
        (!record->listed || (part == PART_2 && at_end && record->in_order == present))) {
        return SCORE_LIKE;
    }
    if (!at_end || record->place.key.kind < AMONG_LARGE || record->place.key.on_stderr) {
        return UNFIT;
    }
    return record->sized > 0 ? SCORE_SIZED : LAST_RESORT;
}

static bool is_better(const Record *a, const Record *b, int part) {
    long long a_offset = a->offsets * b->present;
    long long b_offset = b->offsets * a->present;
    const long long leads[] = {
        (int)a->rank - (int)b->rank,
        a->right - b->right,
        (a->sized > 0) - (b->sized > 0),
        (int)b->place.key.on_stderr - (int)a->place.key.on_stderr,
        a->rank < SOMETIMES_RIGHT ? a->present - b->present : 0,
        a->rank >= SOMETIMES_RIGHT ? 0
        : part == PART_1           ? b_offset - a_offset
                                   : a_offset - b_offset,
        (int)b->place.key.kind - (int)a->place.key.kind,
        abs(b->place.position) - abs(a->place.position),
        part == PART_1 ? a->place.position - b->place.position
                       : b->place.position - a->place.position,
    };
    for (size_t i = 0; i < sizeof leads / sizeof *leads; i++) {
        if (leads[i] != 0) {
            return leads[i] > 0;
        }
    }
    return false;
}

static void consider_series(const Sample *sample, SeriesKey key, int part, Place other,
                            Record *best) {
    int games = 0;
    for (int i = 0; i < sample->count; i++) {
        games += !trial_cut_off(&sample->trials[i]);
    }
    for (int position = -SERIES_REACH; position <= SERIES_REACH; position++) {
        Record record = record_of(sample, (Place){key, position}, part, other);
        if (2 * record.taken < record.present) {
            record.rank = rank_by_proof(&record, part, games);
            record.rank = record.rank ? record.rank : rank_by_looks(sample, &record, part);
            *best = record.rank && is_better(&record, best, part) ? record : *best;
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
static Record best_place(const Sample *sample, int part, Place other) {
    Record best = {0};
    for (int game = 0; game < sample->count; game++) {
        const Readout *readout = &sample->trials[game].readout;
        for (int i = 0; i < readout->capacity; i++) {
            if (readout->table[i].count > 0 && is_new(sample, game, readout->table[i].key)) {
                consider_series(sample, readout->table[i].key, part, other, &best);
            }
        }
    }
    return best;
}

/* Where both parts would take the same number, the one with the better claim chooses first. */
static int leading_part(const Record *first, const Record *last) {
    if (last->rank >= RIGHT || follows(last, AFTER_LABEL, PART_2)) {
        return last->rank == UNFIT ? PART_1 : PART_2;
    }
    if (first->rank > SCORE_LIKE || last->rank > SCORE_LIKE) {
        return last->right > first->right || first->rank <= SCORE_LIKE ? PART_2 : PART_1;
    }
    return last->multiple > first->multiple ? PART_2 : PART_1;
}

static Location location_of(const Record *record) {
    return (Location){record->place, record->rank > UNFIT && record->rank < LABELLED};
}

void locate_answers(const Sample *sample, int wanted, Location found[PART_COUNT]) {
    const Place nowhere = {.position = 0};
    Record alone[] = {best_place(sample, PART_1, nowhere), best_place(sample, PART_2, nowhere)};
    int leader = leading_part(&alone[PART_1], &alone[PART_2]);
    Record follower = best_place(sample, !leader, alone[leader].place);
    Rank least = alone[leader].rank >= SCORE_LIKE ? SCORE_LIKE : SCORE_SIZED;
    found[leader] = location_of(&alone[leader]);
    found[!leader] = follower.rank >= least ? location_of(&follower) : (Location){nowhere, false};
    if (wanted != ANY_PART) {
        found[wanted] = found[wanted].place.position ? found[wanted] : location_of(&alone[wanted]);
        found[!wanted] = (Location){nowhere, false};
    }
}
