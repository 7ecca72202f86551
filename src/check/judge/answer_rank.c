#include "check/judge/answer_rank.h"

bool answer_follows(const AnswerStats *stats, SeriesKind kind) {
    return stats->place.key.kind == kind && stats->place.key.detail == (uint64_t)stats->part;
}

static bool is_at_end(const AnswerStats *stats) {
    if (stats->part == PART_FIRST) {
        return stats->place.position == 1;
    }
    return stats->place.position == -1;
}

static bool is_sized(const AnswerStats *stats) {
    return 4 * stats->sized >= stats->present && (stats->varied > 0 || stats->present == 1);
}

static bool is_always_blank(const AnswerStats *stats) {
    return stats->blank == stats->present;
}

static bool looks_like_a_score(const AnswerStats *stats) {
    return is_sized(stats) && 10 * stats->product >= 9 * stats->present;
}

/* A wrong part 2 is often 0, or a bare sum. A part 1 like that is more likely debug output. */
static bool could_be_answer(const AnswerStats *stats) {
    bool like_a_sum = stats->varied > 0 && stats->small < stats->present;
    return is_sized(stats) || (stats->part == PART_LAST && (is_always_blank(stats) || like_a_sum));
}

/* A time, a count of work, or a fact about a winner. */
static bool is_side_remark(const AnswerStats *stats) {
    return stats->measure > 0 || stats->fact == stats->present;
}

static AnswerRank rank_by_proof(const AnswerStats *stats) {
    bool labelled = answer_follows(stats, AFTER_LABEL) && !stats->listed;
    if (stats->right == stats->games) {
        if (labelled) {
            return RANK_LABELLED_RIGHT;
        }
        if (stats->listed) {
            return RANK_RIGHT_IN_LIST;
        }
        return RANK_RIGHT;
    }
    if (labelled && is_sized(stats) && 2 * stats->present > stats->games) {
        return RANK_LABELLED_SCORE;
    }
    bool often = stats->right >= 2 && 4 * stats->right >= stats->games;
    bool stated = often || (labelled && could_be_answer(stats) && !is_side_remark(stats));
    if (stated && !stats->listed && stats->present == stats->games) {
        return RANK_STATED_APART;
    }
    if (often || (stats->right >= 2 && !stats->listed)) {
        return RANK_SOMETIMES_RIGHT;
    }
    return RANK_UNFIT;
}

static bool is_twin(const TrialSet *set, const AnswerStats *stats) {
    /* Python prints None after an answer whenever somebody writes print(main()). */
    return stats->place.key.kind == AFTER_WORD && stats->paired == stats->present &&
           2 * stats->present > stats->games && could_be_answer(stats) &&
           trial_answer(&set->trials[0], stats->place) != NO_ANSWER;
}

static bool is_score_like(const AnswerStats *stats) {
    bool last = stats->part == PART_LAST;
    bool ends_list = last && is_at_end(stats) && stats->in_order == stats->present;
    bool not_multiplied = last && 2 * stats->own_sum > stats->present;
    return (looks_like_a_score(stats) || not_multiplied) && (!stats->listed || ends_list) &&
           stats->equal < stats->present && 4 * stats->present >= stats->games;
}

/* The rank of a place that has nothing to show but where it stands. */
static AnswerRank rank_by_position(const AnswerStats *stats) {
    if (stats->place.key.kind < AMONG_LARGE || stats->place.key.on_stderr) {
        return RANK_UNFIT;
    }
    int position = stats->place.position;
    bool ends_output = position == -1 || (position == -2 && stats->part == PART_FIRST);
    if (ends_output && is_always_blank(stats) && stats->present == stats->games) {
        return RANK_BLANK_AT_END;
    }
    if (!is_at_end(stats)) {
        return RANK_UNFIT;
    }
    if (stats->sized > 0) {
        return RANK_SCORE_SIZED;
    }
    /* "Day 4" and "100 boards" are no answers, and nor is the first cell of a printed board. */
    if (stats->small == stats->present && (stats->blank == 0 || stats->listed)) {
        return RANK_UNFIT;
    }
    return RANK_LAST_RESORT;
}

/* The rank of a place that is as good as never right. */
static AnswerRank rank_by_looks(const TrialSet *set, const AnswerStats *stats) {
    if (is_side_remark(stats)) {
        return RANK_UNFIT;
    }
    if (answer_follows(stats, AFTER_LABEL) &&
        (is_always_blank(stats) || stats->varied > 0 || stats->sized > 0)) {
        return RANK_LABELLED;
    }
    bool is_blank_section = is_always_blank(stats) && stats->headed == stats->games;
    if (answer_follows(stats, AFTER_HINT) && (could_be_answer(stats) || is_blank_section)) {
        return RANK_HINTED;
    }
    if (stats->steady && is_twin(set, stats)) {
        return RANK_TWIN;
    }
    if (stats->steady && is_score_like(stats)) {
        return RANK_SCORE_LIKE;
    }
    return rank_by_position(stats);
}

AnswerRank answer_rank(const TrialSet *set, const AnswerStats *stats) {
    if (stats->quoted > 0) {
        if (stats->right == stats->games) {
            return RANK_QUOTED;
        }
        return RANK_UNFIT;
    }
    AnswerRank proven = rank_by_proof(stats);
    if (proven != RANK_UNFIT) {
        return proven;
    }
    return rank_by_looks(set, stats);
}

bool answer_overrules(const AnswerStats *stated, const AnswerStats *right) {
    bool stands_alone = stated->present == stated->games && !stated->listed && !stated->shared;
    bool is_its_own = stated->right < stated->games && 2 * stated->other_right < stated->games;
    if (!stands_alone || !is_its_own || !stated->steady || stated->quoted ||
        is_side_remark(stated)) {
        return false;
    }
    /* An answer is stated after the debug output, or on standard output beside it. */
    bool comes_later = stated->offsets > right->offsets;
    if (stated->place.key.on_stderr != right->place.key.on_stderr) {
        comes_later = right->place.key.on_stderr;
    }
    if (!comes_later) {
        return false;
    }
    if (answer_follows(stated, AFTER_HINT) &&
        (looks_like_a_score(stated) || (right->listed && is_always_blank(stated)))) {
        return true;
    }
    if (2 * stated->right >= stated->games) {
        return true;
    }
    /* A score after a list of all winners is meant as an answer, most likely to part 2. */
    return right->listed && stated->part == PART_LAST && stated->place.key.kind >= IN_SHAPE &&
           looks_like_a_score(stated);
}
