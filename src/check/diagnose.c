#include "check/diagnose.h"

void diagnose_answers(const Game *game, Diagnosis *diagnosis) {
    diagnosis->right = right_answers(game);
    AnswerOnGame all[PART_LIMIT];
    AnswerOnGame wrong[PART_LIMIT];
    int count = 0;
    int wrong_count = 0;
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        Winner winner = diagnosis->right.winner[part];
        AnswerOnGame one = {game, part, winner_answer(winner), diagnosis->given[part]};
        if (one.answer == NO_ANSWER) {
            continue;
        }
        all[count++] = one;
        if (one.answer != one.right) {
            wrong[wrong_count++] = one;
            diagnosis->wrong[part] = true;
            diagnosis->reading[part] = reading_find(game, winner, one.answer);
        }
    }
    if (wrong_count == 0) {
        return;
    }
    diagnosis->match = match_exactly(all, count);
    if (diagnosis->match.count == 0 && wrong_count < count) {
        diagnosis->match = match_exactly(wrong, wrong_count);
        diagnosis->one_part_only = true;
    }
}
