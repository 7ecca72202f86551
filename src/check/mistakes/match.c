#include "check/mistakes/match.h"

#include <stdlib.h>

#include "base/allocate.h"

/* How many blank and how many right answers it takes to name a mistake without a wrong number. */
enum { LEAST_BLANKS = 2, LEAST_RIGHT = 5 };

/* There are over a thousand pairs, so a pair has to give this many wrong numbers. */
enum { LEAST_NUMBERS_FOR_A_PAIR = 3 };

/* How one setting of the faulty solver compares with a program's answers. */
typedef struct {
    bool contradicted; /* Some answer rules it out. The counts are then incomplete. */
    int numbers;       /* Wrong numbers that it gives too. */
    int blanks;        /* Blank answers where it gives a blank too. */
    int other_blanks;  /* Blank answers where it gives a wrong number. */
    int right;         /* Right answers that it gives too. */
} Agreement;

static Agreement compare(const Switches *switches, const AnswerOnGame *answers, int count,
                         bool allows_other_blanks) {
    Agreement agreement = {0};
    for (const AnswerOnGame *one = answers; one < answers + count; one++) {
        long long predicted = faulty_solver_play(one->game, switches, one->part);
        bool is_blank = answer_is_blank(one->answer);
        if (predicted == one->answer && predicted == one->right) {
            agreement.right++;
        } else if (is_blank && answer_is_blank(predicted)) {
            agreement.blanks++;
        } else if (predicted == one->answer) {
            agreement.numbers++;
        } else if (is_blank && predicted != one->right && allows_other_blanks) {
            agreement.other_blanks++;
        } else {
            agreement.contradicted = true;
            break;
        }
    }
    return agreement;
}

static bool is_convincing(Agreement agreement) {
    int blanks = agreement.blanks + agreement.other_blanks;
    return !agreement.contradicted &&
           (agreement.numbers > 0 || (blanks >= LEAST_BLANKS && agreement.right >= LEAST_RIGHT));
}

static void name_mistake(MistakeMatch *match, MatchKind kind, int mistake,
                         const Switches *switches) {
    if (match->kind == MATCH_NONE) {
        match->kind = kind;
        match->switches = *switches;
    }
    if (!match->named[mistake]) {
        match->named[mistake] = true;
        match->count++;
    }
}

static bool is_in_use(const Switches *switches) {
    return switches->rows || switches->columns || switches->counting || switches->untested_turns ||
           switches->diagonals || switches->removal || switches->ending || switches->zero ||
           switches->earlier || switches->reading || switches->summed || switches->factor;
}

static MistakeMatch match_singly(const AnswerOnGame *answers, int count, MatchKind kind) {
    MistakeMatch match = {0};
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        for (int v = 0; v < MAX_VARIANTS && !match.named[i]; v++) {
            const Switches *variant = &KNOWN_MISTAKES[i].variants[v];
            if (is_in_use(variant) &&
                is_convincing(compare(variant, answers, count, kind == MATCH_SAME_GAMES))) {
                name_mistake(&match, kind, i, variant);
            }
        }
    }
    return match;
}

/* The one of two values of a switch that is not 0. If neither is, `agree` becomes false. */
static int either(int a, int b, bool *agree) {
    if (a && b) {
        *agree = false;
    }
    if (a) {
        return a;
    }
    return b;
}

/* Sets in `both` what either of two settings sets. Returns false if they disagree on a switch. */
static bool combine(const Switches *a, const Switches *b, Switches *both) {
    bool agree = true;
    both->rows = either(a->rows, b->rows, &agree);
    both->columns = either(a->columns, b->columns, &agree);
    both->counting = either(a->counting, b->counting, &agree);
    both->untested_turns = either(a->untested_turns, b->untested_turns, &agree);
    both->tests_on_mark = a->tests_on_mark || b->tests_on_mark;
    both->diagonals = either(a->diagonals, b->diagonals, &agree);
    both->removal = either(a->removal, b->removal, &agree);
    both->plays_to_end = a->plays_to_end || b->plays_to_end;
    both->marks_apart = a->marks_apart || b->marks_apart;
    both->ending = either(a->ending, b->ending, &agree);
    both->zero = either(a->zero, b->zero, &agree);
    both->earlier = either(a->earlier, b->earlier, &agree);
    both->leftover = either(a->leftover, b->leftover, &agree);
    both->reading = either(a->reading, b->reading, &agree);
    both->summed = either(a->summed, b->summed, &agree);
    both->factor = either(a->factor, b->factor, &agree);
    return agree;
}

static void try_pair(MistakeMatch *match, int first, int second, const AnswerOnGame *answers,
                     int count) {
    for (int v = 0; v < MAX_VARIANTS; v++) {
        for (int w = 0; w < MAX_VARIANTS; w++) {
            const Switches *a = &KNOWN_MISTAKES[first].variants[v];
            const Switches *b = &KNOWN_MISTAKES[second].variants[w];
            Switches both;
            if (!is_in_use(a) || !is_in_use(b) || !combine(a, b, &both)) {
                continue;
            }
            Agreement agreement = compare(&both, answers, count, false);
            if (!agreement.contradicted && agreement.numbers >= LEAST_NUMBERS_FOR_A_PAIR) {
                name_mistake(match, MATCH_TWO_AT_ONCE, first, &both);
                name_mistake(match, MATCH_TWO_AT_ONCE, second, &both);
                return;
            }
        }
    }
}

static bool is_wrong_number(const AnswerOnGame *one) {
    return one->answer != one->right && !answer_is_blank(one->answer);
}

/* A small game is quick to play, and a wrong number rules out nearly every setting. */
static int compare_by_use(const void *left, const void *right) {
    const AnswerOnGame *a = left;
    const AnswerOnGame *b = right;
    if (a->game->board_count != b->game->board_count) {
        return a->game->board_count - b->game->board_count;
    }
    return is_wrong_number(b) - is_wrong_number(a);
}

/* A copy of the answers, with the most useful first, for the caller to free. */
static AnswerOnGame *sorted_by_use(const AnswerOnGame *answers, int count) {
    AnswerOnGame *sorted = allocate((size_t)count + 1, sizeof *sorted);
    for (int i = 0; i < count; i++) {
        sorted[i] = answers[i];
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_by_use);
    return sorted;
}

MistakeMatch match_exactly(const AnswerOnGame *answers, int count) {
    AnswerOnGame *sorted = sorted_by_use(answers, count);
    MistakeMatch match = match_singly(sorted, count, MATCH_EXACT);
    free(sorted);
    return match;
}

MistakeMatch match_loosely(const AnswerOnGame *answers, int count) {
    AnswerOnGame *sorted = sorted_by_use(answers, count);
    MistakeMatch match = match_singly(sorted, count, MATCH_EXACT);
    if (match.kind == MATCH_NONE) {
        match = match_singly(sorted, count, MATCH_SAME_GAMES);
    }
    free(sorted);
    return match;
}

MistakeMatch match_pairs(const AnswerOnGame *answers, int count) {
    MistakeMatch match = {0};
    int wrong_numbers = 0;
    for (int i = 0; i < count; i++) {
        wrong_numbers += is_wrong_number(&answers[i]);
    }
    if (wrong_numbers < LEAST_NUMBERS_FOR_A_PAIR) {
        return match;
    }
    AnswerOnGame *sorted = sorted_by_use(answers, count);
    for (int first = 0; first < MISTAKE_COUNT; first++) {
        for (int second = first + 1; second < MISTAKE_COUNT; second++) {
            try_pair(&match, first, second, sorted, count);
        }
    }
    free(sorted);
    return match;
}
