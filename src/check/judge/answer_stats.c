#include "check/judge/answer_stats.h"

#include <stdlib.h>

/* No sum of one board's numbers reaches this. */
enum { LARGEST_SUM = 2500 };

/* A series longer than this is a list. */
enum { LONGEST_NON_LIST = 4 };

static bool is_product(long long size) {
    for (int draw = 1; draw <= PUZZLE_DRAWS; draw++) {
        if (size % draw == 0 && size / draw <= LARGEST_SUM) {
            return true;
        }
    }
    return false;
}

static bool is_sum_of(Winner winner, long long value) {
    return winner.number != 0 && value == winner.score / winner.number;
}

static bool is_fact(const Trial *trial, Part part, long long value) {
    for (Part each = PART_FIRST; each <= PART_LAST; each++) {
        Winner winner = trial->right.winner[each];
        if (value == winner.board || value == winner.board - 1 || value == winner.turn ||
            value == winner.turn - 1 || value == winner.number) {
            return true;
        }
    }
    return is_sum_of(trial->right.winner[other_part(part)], value);
}

static void count_value(AnswerStats *stats, const Trial *trial, long long value) {
    Winner right = trial->right.winner[stats->part];
    long long size = 0;
    if (value != NO_ANSWER) {
        size = llabs(value);
    }
    stats->right += value == right.score;
    stats->other_right += value == trial->right.winner[other_part(stats->part)].score;
    stats->own_sum += is_sum_of(right, value);
    stats->multiple += size > 0 && right.number > 0 && size % right.number == 0;
    stats->blank += answer_is_blank(value);
    stats->small += size <= PUZZLE_BOARDS;
    stats->sized += size > LARGEST_SUM;
    stats->product += is_product(size);
    stats->fact += is_fact(trial, stats->part, value);
}

static void count_surroundings(AnswerStats *stats, const Trial *trial, const PrintedNumber *number,
                               OutputPlace other_place) {
    const Series *series = output_numbers_series(&trial->numbers, stats->place.key);
    stats->measure += number->is_measure;
    stats->quoted += number->is_quoted;
    stats->headed += number->is_headed;
    stats->listed += series->count > LONGEST_NON_LIST;
    stats->offsets += number->offset;
    const PrintedNumber *other = output_numbers_at(&trial->numbers, other_place);
    if (!other) {
        return;
    }
    stats->equal += other->value == number->value;
    if (other_place.key.on_stderr == stats->place.key.on_stderr) {
        int others_index = 0;
        if (stats->part == PART_FIRST) {
            others_index = 1;
        }
        stats->shared += other->offset == number->offset;
        stats->in_order += (number->offset > other->offset) == (stats->part == PART_LAST);
        stats->paired += series->count == 2 && series->first[others_index].offset == other->offset;
    }
}

AnswerStats answer_stats(const TrialSet *set, OutputPlace place, Part part, OutputPlace other) {
    AnswerStats stats = {.place = place, .part = part};
    stats.steady = trial_answer(&set->trials[0], place) == trial_answer(&set->repeat, place);
    long long previous = 0;
    for (const Trial *trial = set->trials; trial < set->trials + set->count; trial++) {
        const PrintedNumber *number = output_numbers_at(&trial->numbers, place);
        bool is_right = number && number->value == trial->right.winner[part].score;
        if (trial_was_stopped(trial) && !is_right) {
            continue;
        }
        stats.games++;
        if (!number) {
            continue;
        }
        stats.varied += stats.present > 0 && number->value != previous;
        stats.present++;
        previous = number->value;
        count_value(&stats, trial, number->value);
        count_surroundings(&stats, trial, number, other);
    }
    return stats;
}
