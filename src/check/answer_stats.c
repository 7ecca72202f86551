#include "check/answer_stats.h"

#include <stdlib.h>

#include "check/known_mistakes.h"

/* No sum of one board's numbers reaches the first; a series longer than the second is a list. */
enum { LARGEST_SUM = 2500, LONGEST_NON_LIST = 4 };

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

static void count_value(Tally *tally, const Trial *trial, long long value) {
    const Winner *right = &trial->right[tally->part];
    long long size = value == NO_ANSWER ? 0 : llabs(value);
    tally->right += value == right->score;
    tally->own_sum += value == right->score / right->number;
    tally->multiple += size > 0 && size % right->number == 0;
    tally->blank += answer_is_blank(value);
    tally->small += size <= DEAL_BOARDS;
    tally->sized += size > LARGEST_SUM;
    tally->product += is_product(size);
    tally->fact += is_fact(trial, tally->part, value);
}

static void count_setting(Tally *tally, const Trial *trial, const Field *field, Place other_place) {
    const Series *series = readout_series(&trial->readout, tally->place.key);
    const Field *other = readout_field(&trial->readout, other_place);
    tally->measure += field->is_measure;
    tally->quoted += field->is_quoted;
    tally->listed += series->count > LONGEST_NON_LIST;
    tally->offsets += field->offset;
    tally->echo += other && other->value == field->value;
    if (other && other_place.key.on_stderr == tally->place.key.on_stderr) {
        tally->taken += other->offset == field->offset;
        tally->in_order += (field->offset > other->offset) == (tally->part == PART_2);
        tally->paired += series->count == 2 && series->first[!tally->part].offset == other->offset;
    }
}

Tally tally_place(const Sample *sample, Place place, int part, Place other) {
    Tally tally = {.place = place, .part = part};
    tally.steady = trial_answer(sample->trials, place) == trial_answer(sample->repeat, place);
    long long previous = 0;
    for (const Trial *trial = sample->trials; trial < sample->trials + sample->count; trial++) {
        const Field *field = readout_field(&trial->readout, place);
        tally.games += !trial_cut_off(trial);
        if (field) {
            tally.varied += tally.present++ > 0 && field->value != previous;
            previous = field->value;
            count_value(&tally, trial, field->value);
            count_setting(&tally, trial, field, other);
        }
    }
    return tally;
}
