/* A smaller game can fail for a reason of its own: the program may take exactly 100 boards, or
 * count on every number being drawn. So before a smaller game's new wrong answer is believed, the
 * program has to pass *controls*: games that it got right, cut down in the same way. If it does
 * not, only the very same wrong answer counts as the same failure. */
#include "check/failure/failure.h"

#include "base/minmax.h"
#include "check/games/shrink.h"

enum { SMALL_ENOUGH = 4, MAX_SOURCES = 4, MAX_CONTROLS = 5 };

/* Effort is counted in runs, weighted by their size, so that the result is the same every time.
 * The clock only steps in for a program that is slow even on small games. */
enum { EFFORT = 600, STRICT_EFFORT = 150, MAX_RUN_EFFORT = 6, MAX_STOPPED = 8, MAX_SECONDS = 60 };

/* What the controls showed. */
typedef enum { CONTROLS_PASSED, CONTROLS_FAILED, CONTROLS_MISSING } ControlResult;

typedef struct {
    CheckedProgram *program;
    const FailureClues *clues;
    Failure *failure; /* Holds the smallest failing run so far. */
    Game passed;      /* The latest smaller game that the program got right, or all zeros. */
    bool strict;      /* The wrong answer itself has to stay. */
    bool lenient;     /* A wrong number will do in place of a 0. */
    int effort;       /* What is left of it. */
    int stopped;      /* The trial_slowness() of the runs so far. */
    double deadline;
} FailureSearch;

static Symptom symptom_of(const FailureSearch *search, const Trial *trial, Part part) {
    return trial_symptom(trial, part, search->clues->places);
}

static bool has_mistake(const FailureSearch *search) {
    return search->clues->match->kind != MATCH_NONE;
}

/* What the known mistake would answer. */
static long long predict(const FailureSearch *search, const Game *game) {
    return faulty_solver_play(game, &search->clues->match->switches, search->clues->part);
}

static bool is_spent(void *context) {
    const FailureSearch *search = context;
    return search->effort <= 0 || search->stopped >= MAX_STOPPED ||
           process_clock() > search->deadline || search->program->workdir.broken;
}

static bool is_worth_a_run(const FailureSearch *search, const Game *smaller) {
    Part part = search->clues->part;
    /* Part 2 asks for the last of several, and many programs count on that. */
    if (part == PART_LAST && smaller->board_count < 2 && search->failure->whole.board_count > 1) {
        return false;
    }
    if (!has_mistake(search)) {
        return true;
    }
    long long predicted = predict(search, smaller);
    if (search->failure->symptom == SYMPTOM_WRONG && answer_is_blank(predicted)) {
        return false;
    }
    return predicted != right_answers(smaller).winner[part].score;
}

static bool ends_alike(const Trial *a, const Trial *b) {
    if (trial_was_stopped(a) || trial_was_stopped(b)) {
        /* The shorter deadline may come before a flood's limit. */
        return trial_was_stopped(a) == trial_was_stopped(b);
    }
    if (a->crashed && b->crashed) {
        return a->process.code == b->process.code && a->signature == b->signature;
    }
    return a->crashed == b->crashed;
}

static bool fails_alike(const FailureSearch *search, const Trial *trial) {
    const Failure *failure = search->failure;
    Part part = failure->part;
    const AnswerPlace *place = &search->clues->places[part];
    Symptom symptom = symptom_of(search, trial, part);
    bool other_broke = symptom_of(search, &failure->trial, other_part(part)) == SYMPTOM_NONE &&
                       symptom_of(search, trial, other_part(part)) != SYMPTOM_NONE;
    if (symptom == SYMPTOM_NONE || other_broke || !ends_alike(&failure->trial, trial)) {
        return false;
    }
    if (trial_was_stopped(trial)) {
        return true;
    }
    if (symptom != failure->symptom && !(search->lenient && symptom == SYMPTOM_WRONG)) {
        return false;
    }
    /* If the place is a guess and the right answer turns up elsewhere, the guess may be wrong. */
    if (place->is_guess && trial_shows_right_answer(trial, part) &&
        !trial_shows_right_answer(&failure->trial, part)) {
        return false;
    }
    long long answer = trial_answer(trial, place->place);
    if (has_mistake(search) && symptom == SYMPTOM_WRONG) {
        return answer == predict(search, &trial->game);
    }
    return !search->strict || answer == failure->answer;
}

void failure_set_trial(Failure *failure, Trial trial, const AnswerPlace *places) {
    trial_free(&failure->trial);
    failure->trial = trial;
    failure->answer = trial_answer(&trial, places[failure->part].place);
    if (trial_was_stopped(&trial) && failure->symptom >= SYMPTOM_FLOODED) {
        return; /* A flood stays a flood, even if the shorter deadline came first. */
    }
    failure->symptom = trial_symptom(&trial, failure->part, places);
}

static bool still_fails(void *context, const Game *smaller) {
    FailureSearch *search = context;
    Failure *failure = search->failure;
    if (!is_worth_a_run(search, smaller)) {
        return false;
    }
    Trial trial = trial_run(search->program, smaller, (TrialOptions){.is_hurried = true});
    search->effort -= min_int(1 + smaller->board_count / 20, MAX_RUN_EFFORT);
    search->stopped += trial_slowness(&trial);
    bool alike = fails_alike(search, &trial);
    if (alike) {
        failure_set_trial(failure, trial, search->clues->places);
    } else {
        if (symptom_of(search, &trial, failure->part) == SYMPTOM_NONE) {
            game_free(&search->passed);
            search->passed = test_game_copy(smaller);
        }
        trial_free(&trial);
    }
    int whole = failure->whole.board_count + failure->whole.draw_count;
    int size = failure->trial.game.board_count + failure->trial.game.draw_count;
    report_progress(search->program, "Shrinking the game", whole - size, whole);
    return alike;
}

/* Cuts down a game that the program got right, and tells whether it is still right. */
static bool passes_control(const FailureSearch *search, const Game *game, bool cuts_boards,
                           bool cuts_draws) {
    Game control;
    if (cuts_boards) {
        control = cut_excerpt(game);
    } else {
        control = test_game_copy(game);
    }
    if (cuts_draws) {
        Game fewer_draws = cut_spares(&control, CUT_DRAWS, 0, 0);
        game_free(&control);
        control = fewer_draws;
    }
    Trial trial = trial_run(search->program, &control, (TrialOptions){.is_hurried = true});
    bool passed = symptom_of(search, &trial, search->clues->part) == SYMPTOM_NONE;
    trial_free(&trial);
    game_free(&control);
    return passed;
}

/* The fault itself may strike in some controls, so half of them will do. For draws one will, since
 * a program that needs all 100 gets no game with fewer right by luck. */
static ControlResult run_controls(const FailureSearch *search, bool cuts_boards, bool cuts_draws) {
    const TrialSet *set = search->clues->set;
    int tried = 0;
    int passed = 0;
    for (int i = set->full_count - 1; i >= 0 && tried < MAX_CONTROLS; i--) {
        if (symptom_of(search, &set->trials[i], search->clues->part) == SYMPTOM_NONE) {
            passed += passes_control(search, &set->trials[i].game, cuts_boards, cuts_draws);
            tried++;
        }
    }
    if (tried == 0 && search->passed.board_count > 0) {
        passed += passes_control(search, &search->passed, false, cuts_draws);
        tried++;
    }
    if (tried == 0) {
        return CONTROLS_MISSING;
    }
    if (2 * passed >= tried || (cuts_draws && passed > 0)) {
        return CONTROLS_PASSED;
    }
    return CONTROLS_FAILED;
}

static void shrink_failure(FailureSearch *search, CutItems items, bool is_trusted) {
    /* A known mistake vouches for a smaller game too, by predicting its very answer. */
    bool is_predicted = has_mistake(search) && search->failure->symptom == SYMPTOM_WRONG;
    if (!is_trusted && search->failure->symptom != SYMPTOM_WRONG) {
        return;
    }
    search->strict = !is_trusted;
    search->effort = STRICT_EFFORT;
    if (is_trusted || is_predicted) {
        search->effort = EFFORT;
    }
    ShrinkTest test = {.accepts = still_fails, .is_spent = is_spent, .context = search};
    /* Some mistakes need two winners on one turn. A tie for first place leaves part 2 fair. */
    test.first_may_tie = is_predicted && search->clues->part == PART_LAST;
    Game game = test_game_copy(&search->failure->trial.game);
    shrink(&game, items, &test);
    if (items == CUT_DRAWS && is_predicted) {
        shrink_by_merging(&game, &test);
        shrink(&game, CUT_BOARDS, &test);
    }
    game_free(&game);
}

/* Starts from one of the runs so far. It is repeated, for its output and to see that it fails. */
static Failure start_from(const FailureSearch *search, int source) {
    const FailureClues *clues = search->clues;
    const Trial *first = &clues->set->trials[source];
    Failure failure = {.part = clues->part, .source = source};
    failure.whole = test_game_copy(&first->game);
    failure_set_trial(&failure, trial_copy(first), clues->places);
    if (trial_was_stopped(first)) {
        return failure;
    }
    Trial again = trial_run(search->program, &first->game, (TrialOptions){.text = first->text});
    failure.is_erratic = trial_answer(&again, clues->places[clues->part].place) != failure.answer;
    if (symptom_of(search, &again, clues->part) == failure.symptom) {
        failure_set_trial(&failure, again, clues->places);
    } else {
        trial_free(&again);
    }
    return failure;
}

static Symptom most_telling_symptom(const FailureSearch *search) {
    Symptom best = SYMPTOM_HUNG;
    for (int i = 0; i < search->clues->source_count; i++) {
        Symptom symptom = symptom_of(search, &search->clues->set->trials[i], search->clues->part);
        if (symptom != SYMPTOM_NONE && symptom < best) {
            best = symptom;
        }
    }
    return best;
}

/* One game may get stuck at a size that another passes, so several are tried. */
static Failure with_fewest_boards(FailureSearch *search, bool is_trusted) {
    const FailureClues *clues = search->clues;
    Symptom symptom = most_telling_symptom(search);
    Failure best = {0};
    int tries = 1;
    if (is_trusted || has_mistake(search)) {
        tries = MAX_SOURCES;
    }
    for (int i = 0; i < clues->source_count && tries > 0; i++) {
        if (symptom_of(search, &clues->set->trials[i], clues->part) != symptom) {
            continue;
        }
        Failure attempt = start_from(search, i);
        search->failure = &attempt;
        shrink_failure(search, CUT_BOARDS, is_trusted);
        search->failure = NULL;
        if (!best.part || attempt.trial.game.board_count < best.trial.game.board_count) {
            failure_free(&best);
            best = attempt;
        } else {
            failure_free(&attempt);
        }
        /* With a known mistake few runs are wasted, so it pays to try for one board fewer. */
        int boards = best.trial.game.board_count;
        if (boards < SMALL_ENOUGH || (boards == SMALL_ENOUGH && !has_mistake(search))) {
            break;
        }
        tries--;
    }
    return best;
}

/* Whether the draws may be cut. A crash without a report could change its cause unseen, so it needs
 * a control, or else a right answer that shows that the game was read. */
static bool may_cut_draws(const FailureSearch *search, bool cuts_boards) {
    const Trial *trial = &search->failure->trial;
    ControlResult controls = run_controls(search, cuts_boards, true);
    if (controls == CONTROLS_MISSING && trial->crashed && trial->signature == 0) {
        return trial_right_answer_count(trial) > 0;
    }
    return controls != CONTROLS_FAILED;
}

Failure failure_find(CheckedProgram *program, const FailureClues *clues) {
    FailureSearch search = {program, clues, .deadline = process_clock() + MAX_SECONDS};
    bool trusts_boards = run_controls(&search, true, false) != CONTROLS_FAILED;
    Failure failure = with_fewest_boards(&search, trusts_boards);
    search.failure = &failure;
    if (trusts_boards && failure.symptom == SYMPTOM_BLANK &&
        failure.trial.game.board_count > SMALL_ENOUGH) {
        search.lenient = true; /* Some faults need many boards only to get all the way to 0. */
        shrink_failure(&search, CUT_BOARDS, true);
    }
    failure.needs_boards = !trusts_boards && failure.trial.game.board_count == PUZZLE_BOARDS;
    failure.fewer_boards = test_game_copy(&failure.trial.game);
    shrink_failure(&search, CUT_DRAWS, may_cut_draws(&search, trusts_boards));
    if (trusts_boards && failure.trial.game.draw_count < failure.fewer_boards.draw_count) {
        shrink_failure(&search, CUT_BOARDS, true); /* Fewer draws may have freed a board. */
    }
    game_free(&search.passed);
    return failure;
}

void failure_free(Failure *failure) {
    trial_free(&failure->trial);
    game_free(&failure->whole);
    game_free(&failure->fewer_boards);
    *failure = (Failure){0};
}
