#include "check/judge/naming.h"

#include <string.h>

static AnswerOnGame answer_in(const Trial *trial, Part part, OutputPlace place) {
    return (AnswerOnGame){&trial->game, part, trial->right.winner[part].score,
                          trial_answer(trial, place)};
}

/* Collects the answers at `place` in the first `count` runs. Returns how many there are. */
static int collect_answers(const TrialSet *set, int count, Part part, OutputPlace place,
                           AnswerOnGame *answers) {
    int found = 0;
    for (const Trial *trial = set->trials; trial < set->trials + count; trial++) {
        if (!trial_was_stopped(trial)) {
            answers[found] = answer_in(trial, part, place);
            found++;
        }
    }
    return found;
}

static bool has_wrong_number(const AnswerOnGame *answers, int count) {
    for (int i = 0; i < count; i++) {
        if (answers[i].answer != answers[i].right && !answer_is_blank(answers[i].answer)) {
            return true;
        }
    }
    return false;
}

MistakeMatch name_mistakes(CheckedProgram *program, TrialSet *set, Part part, OutputPlace place) {
    AnswerOnGame answers[MAX_TRIALS];
    int count = collect_answers(set, set->full_count, part, place, answers);
    MistakeMatch match = match_loosely(answers, count);
    if (match.kind != MATCH_NONE || has_wrong_number(answers, count) || place.position == 0 ||
        count == 0 || set->has_own_game) {
        return match;
    }
    /* Some mistakes end in 0 on every full game, and in a telling number on a small one. */
    trial_set_add_small(set, program);
    match = match_exactly(answers, collect_answers(set, set->count, part, place, answers));
    match.took_small_games = match.kind != MATCH_NONE;
    return match;
}

MistakeMatch name_two_mistakes(const TrialSet *set, const Trial *shrunk, Part part,
                               OutputPlace place) {
    if (shrunk->game.board_count > PUZZLE_BOARDS || trial_was_stopped(shrunk)) {
        return (MistakeMatch){0};
    }
    AnswerOnGame answers[MAX_TRIALS + 1];
    int count = collect_answers(set, set->full_count, part, place, answers);
    answers[count] = answer_in(shrunk, part, place);
    return match_pairs(answers, count + 1);
}

void prefer_shared_mistakes(MistakeMatch *first, MistakeMatch *last) {
    if (first->kind != MATCH_EXACT || last->kind != MATCH_EXACT) {
        return;
    }
    bool shared[MISTAKE_COUNT];
    int count = 0;
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        shared[i] = first->named[i] && last->named[i];
        count += shared[i];
    }
    if (count > 0) {
        memcpy(first->named, shared, sizeof shared);
        memcpy(last->named, shared, sizeof shared);
        first->count = count;
        last->count = count;
    }
}
