#include "check/diagnose.h"

#include <stdlib.h>
#include <string.h>

#include "game/rules.h"

static bool judge_answers(const Game *game, Diagnosis *diagnosis) {
    int count;
    Winner *ranking = rules_ranking(game, &count);
    if (!ranking) {
        return false;
    }
    for (int part = PART_1; part < PART_COUNT; part++) {
        long long given = diagnosis->given[part];
        long long right = count == 0 ? NO_ANSWER : ranking[part == PART_1 ? 0 : count - 1].score;
        diagnosis->right[part] = right;
        diagnosis->wrong[part] = given != NO_ANSWER && given != right;
    }
    free(ranking);
    return true;
}

bool diagnose_answers(const Game *game, Diagnosis *diagnosis,
                      void (*on_progress)(void *context, int done), void *context) {
    if (!judge_answers(game, diagnosis)) {
        return false;
    }
    /* The wrong answers go first, so that they can also be tried alone. */
    Evidence evidence[PART_COUNT];
    int count = 0;
    int wrong_count = diagnosis->wrong[PART_1] + diagnosis->wrong[PART_2];
    for (int i = 0; i < PART_COUNT; i++) {
        int part = diagnosis->wrong[PART_1] ? i : !i;
        if (diagnosis->given[part] != NO_ANSWER) {
            evidence[count++] =
                (Evidence){*game, part, diagnosis->right[part], diagnosis->given[part]};
        }
    }
    const Slips *fit_the_wrong[MISTAKE_COUNT] = {0};
    bool any_fits_all = false;
    for (int i = 0; i < MISTAKE_COUNT && wrong_count > 0; i++) {
        if (!mistake_match(&CATALOGUE[i], evidence, wrong_count, &fit_the_wrong[i]) ||
            (fit_the_wrong[i] &&
             !mistake_match(&CATALOGUE[i], evidence, count, &diagnosis->fits[i]))) {
            return false;
        }
        any_fits_all = any_fits_all || diagnosis->fits[i];
        if (on_progress) {
            on_progress(context, i + 1);
        }
    }
    if (!any_fits_all) {
        memcpy(diagnosis->fits, fit_the_wrong, sizeof fit_the_wrong);
        diagnosis->one_part_only = wrong_count < count;
    }
    return true;
}
