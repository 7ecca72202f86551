/* A smaller game can fail for a reason of its own: the program may take exactly 100 boards, or
 * count on every number being drawn. So before a smaller game's new wrong answer is believed, the
 * program has to get small games right that were cut from large ones that it got right. If it does
 * not, only the very same wrong answer counts as the same failure. */
#include "check/failure.h"

#include "check/known_mistakes.h"
#include "check/shrink.h"

enum { SMALL_ENOUGH = 4, MAX_SOURCES = 4, MAX_CONTROLS = 5, FULL_SIZE = DEAL_BOARDS + DEAL_DRAWS };

/* Effort is counted in runs, weighted by their size, so that the result is the same every time.
 * The clock only steps in for a program that is slow even on small games. */
enum { EFFORT = 600, STRICT_EFFORT = 150, MAX_CUT_OFFS = 8, MAX_SECONDS = 60 };

typedef struct {
    Subject *subject;
    const Location *found;
    const Slips *slips; /* The known mistake, if any. A match always rests on a wrong number. */
    Failure *failure;   /* Holds the smallest failing run so far. */
    bool strict;        /* The wrong answer itself has to stay. */
    bool lenient;       /* A wrong number will do in place of a 0. */
    int effort;         /* What is left of it. */
    int cut_offs;       /* Each takes a whole deadline. */
    double deadline;
} Search;

/* The game that a control is cut from, and how far. */
typedef struct {
    const Trial *source;
    int part;
    int least_boards;
} Control;

static Symptom symptom_of(const Search *search, const Trial *trial, int part) {
    return trial_symptom(trial, part, search->found[part].place);
}

/* What the known mistake would answer, if one explains the wrong number; or else NO_ANSWER. */
static long long predict(const Search *search, const Deal *deal) {
    Game game = deal_game(deal);
    long long expected;
    bool known =
        search->slips && model_play(&game, search->slips, search->failure->part, &expected);
    return known ? expected : NO_ANSWER;
}

static bool is_worth_a_run(const Search *search, const Deal *smaller) {
    int part = search->failure->part;
    if (search->effort <= 0 || search->cut_offs >= MAX_CUT_OFFS ||
        process_clock() > search->deadline || search->subject->workdir.broken) {
        return false;
    }
    /* Part 2 asks for the last of several, and many programs count on that. */
    if (part == PART_2 && smaller->board_count < 2) {
        return false;
    }
    Winner right[PART_COUNT];
    deal_judge(smaller, right);
    long long expected = predict(search, smaller);
    return !search->slips || (expected != right[part].score && !answer_is_blank(expected));
}

static bool fails_alike(const Search *search, const Trial *trial) {
    const Failure *failure = search->failure;
    int part = failure->part;
    if (trial_cut_off(&failure->trial)) {
        return trial_cut_off(trial); /* The shorter deadline may come before a flood's limit. */
    }
    bool other_broke = symptom_of(search, &failure->trial, !part) == SYMPTOM_NONE &&
                       symptom_of(search, trial, !part) != SYMPTOM_NONE;
    Symptom symptom = symptom_of(search, trial, part);
    bool same_kind = symptom == failure->symptom || (search->lenient && symptom == SYMPTOM_WRONG);
    if (!same_kind || other_broke || trial->crashed != failure->trial.crashed) {
        return false;
    }
    long long answer = trial_answer(trial, search->found[part].place);
    return search->slips ? answer == predict(search, &trial->deal)
                         : !search->strict || answer == failure->answer;
}

static bool still_fails(void *context, const Deal *smaller) {
    Search *search = context;
    Subject *subject = search->subject;
    Failure *failure = search->failure;
    if (!is_worth_a_run(search, smaller)) {
        return false;
    }
    Trial trial;
    trial_run(&trial, subject, smaller, subject->spelling, subject_patience(subject));
    search->effort -= 1 + smaller->board_count / 20;
    search->cut_offs += trial_cut_off(&trial);
    bool alike = fails_alike(search, &trial);
    trial_free(alike ? &failure->trial : &trial);
    if (alike) {
        failure->trial = trial;
        failure->symptom =
            search->lenient ? symptom_of(search, &trial, failure->part) : failure->symptom;
        failure->answer = trial_answer(&trial, search->found[failure->part].place);
    }
    int size = failure->trial.deal.board_count + failure->trial.deal.draw_count;
    subject_report(subject, "Shrinking the game", FULL_SIZE - size, FULL_SIZE);
    return alike;
}

static bool keeps_winner(void *context, const Deal *smaller) {
    const Control *control = context;
    Winner winners[PART_COUNT];
    deal_judge(smaller, winners);
    return smaller->board_count >= control->least_boards &&
           winners[control->part].turn == control->source->right[control->part].turn;
}

static bool anything_goes(void *context, const Deal *smaller) {
    (void)context, (void)smaller;
    return true;
}

/* Whether the program, where it was right, mostly stays right with fewer boards or draws. */
static bool copes_with_fewer(const Search *search, const Sample *sample, Shrunk what, int boards) {
    Subject *subject = search->subject;
    int part = search->failure->part;
    int tried = 0;
    int right = 0;
    for (int i = sample->count - 1; i >= 0 && tried < MAX_CONTROLS; i--) {
        Control control = {&sample->trials[i], part, boards};
        if (symptom_of(search, control.source, part) != SYMPTOM_NONE) {
            continue;
        }
        Deal deal = control.source->deal;
        shrink(&deal, SHRINK_BOARDS, keeps_winner, &control);
        if (what == SHRINK_DRAWS) {
            shrink(&deal, SHRINK_DRAWS, anything_goes, NULL);
        }
        Trial trial;
        trial_run(&trial, subject, &deal, subject->spelling, subject_patience(subject));
        tried++;
        right += symptom_of(search, &trial, part) == SYMPTOM_NONE;
        trial_free(&trial);
    }
    return 2 * right >= tried;
}

static void shrink_failure(Search *search, Shrunk what, bool copes) {
    Deal deal = search->failure->trial.deal;

    search->strict = !copes;
    search->effort = copes || search->slips ? EFFORT : STRICT_EFFORT;
    if (copes || search->failure->symptom == SYMPTOM_WRONG) {
        shrink(&deal, what, still_fails, search);
    }
}

/* Starts from a full game. It is run again, for its output and to see that the fault comes back. */
static void start_from(const Search *search, const Sample *sample, int source) {
    Subject *subject = search->subject;
    Failure *failure = search->failure;
    const Trial *first = &sample->trials[source];
    Place place = search->found[failure->part].place;
    failure->source = source;
    failure->answer = trial_answer(first, place);

    failure->is_erratic = false;
    if (!trial_cut_off(first)) {
        trial_run(&failure->trial, subject, &first->deal, subject->spelling, subject->seconds);
        failure->is_erratic = trial_answer(&failure->trial, place) != failure->answer;
        if (symptom_of(search, &failure->trial, failure->part) == failure->symptom) {
            failure->answer = trial_answer(&failure->trial, place);
            return;
        }
        trial_free(&failure->trial);
    }
    failure->trial = trial_summary(first);
}

static Symptom most_telling(const Search *search, const Sample *sample) {
    Symptom best = SYMPTOM_HUNG;
    for (int i = 0; i < sample->count; i++) {
        Symptom symptom = symptom_of(search, &sample->trials[i], search->failure->part);
        best = symptom != SYMPTOM_NONE && symptom < best ? symptom : best;
    }
    return best;
}

/* One game may get stuck at a size that another passes, so several are tried. */
static Failure fewest_boards(Search search, const Sample *sample, bool copes) {
    Failure attempt = *search.failure;
    Failure best = attempt;
    search.failure = &attempt;
    int tries = copes || search.slips ? MAX_SOURCES : 1;
    for (int i = 0; i < sample->count && tries > 0; i++) {
        if (symptom_of(&search, &sample->trials[i], best.part) != best.symptom) {
            continue;
        }
        start_from(&search, sample, i);
        shrink_failure(&search, SHRINK_BOARDS, copes);
        int least = best.trial.deal.board_count;
        bool better = least == 0 || attempt.trial.deal.board_count < least;
        trial_free(better ? &best.trial : &attempt.trial);
        best = better ? attempt : best;
        tries = best.trial.deal.board_count <= SMALL_ENOUGH ? 0 : tries - 1;
    }
    return best;
}

void failure_find(Failure *failure, Subject *subject, const Sample *sample,
                  const Location found[PART_COUNT], int part, const Slips *slips) {
    *failure = (Failure){.part = part};
    Search search = {subject, found, slips, failure, .deadline = process_clock() + MAX_SECONDS};
    failure->symptom = most_telling(&search, sample);
    bool copes = copes_with_fewer(&search, sample, SHRINK_BOARDS, 3);
    *failure = fewest_boards(search, sample, copes);
    if (copes && failure->symptom == SYMPTOM_BLANK &&
        failure->trial.deal.board_count > SMALL_ENOUGH) {
        search.lenient = true; /* Some faults need many boards only to get all the way to 0. */
        shrink_failure(&search, SHRINK_BOARDS, copes);
    }
    shrink_failure(&search, SHRINK_DRAWS,
                   copes_with_fewer(&search, sample, SHRINK_DRAWS, copes ? 2 : DEAL_BOARDS));
    if (copes) {
        shrink_failure(&search, SHRINK_BOARDS, copes); /* Fewer draws may have freed a board. */
    }
}
