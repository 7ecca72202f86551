#include "check/check_output.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "check/judge/naming.h"

/* A check in progress. */
typedef struct {
    CheckedProgram *program;
    PartsWanted wanted;
    TrialSet *set;
    CheckResult *result;
} Checker;

static bool is_placed(const CheckResult *result, Part part) {
    return result->places[part].place.position != 0;
}

static bool is_wrong(const Checker *checker, const Trial *trial, Part part) {
    return checker->result->parts[part].judged &&
           trial_symptom(trial, part, checker->result->places) != SYMPTOM_NONE;
}

static bool is_wrong_in_any_part(const Checker *checker, const Trial *trial) {
    return is_wrong(checker, trial, PART_FIRST) || is_wrong(checker, trial, PART_LAST);
}

/* Whether the program printed part 1 and then failed to finish, so it was on its way to part 2. */
static bool dies_after_first_part(const Checker *checker) {
    const TrialSet *set = checker->set;
    const Trial *latest = &set->trials[set->judged_count - 1];
    if (trial_was_stopped(latest) && trial_shows_right_answer(latest, PART_FIRST)) {
        /* If it ever ends by itself without a part 2, it has none. */
        for (int i = 0; i < set->count; i++) {
            if (!trial_was_stopped(&set->trials[i]) && !set->trials[i].crashed) {
                return false;
            }
        }
        return true;
    }
    int count = 0;
    for (const Trial *trial = set->trials; trial <= latest; trial++) {
        OutputPlace place = checker->result->places[PART_FIRST].place;
        count += trial->crashed && trial_answer(trial, place) != NO_ANSWER;
    }
    return 2 * count > set->judged_count;
}

static void choose_parts(const Checker *checker) {
    CheckResult *result = checker->result;
    PartResult *first = &result->parts[PART_FIRST];
    PartResult *last = &result->parts[PART_LAST];
    if (checker->wanted != WANT_PRINTED) {
        first->judged = part_is_wanted(checker->wanted, PART_FIRST);
        last->judged = part_is_wanted(checker->wanted, PART_LAST);
    } else if (is_placed(result, PART_LAST)) {
        first->judged = is_placed(result, PART_FIRST);
        last->judged = true;
    } else {
        first->judged = true;
        last->judged = is_placed(result, PART_FIRST) && dies_after_first_part(checker);
    }
    result->places[PART_FIRST].ends_run = !last->judged;
    result->places[PART_LAST].ends_run = last->judged;
}

static void count_wrong_games(const Checker *checker, Part part) {
    const TrialSet *set = checker->set;
    OutputPlace place = checker->result->places[part].place;
    PartResult *result = &checker->result->parts[part];
    result->constant = NO_ANSWER;
    if (set->full_count > 1) {
        result->constant = trial_answer(&set->trials[0], place);
    }
    result->is_swapped = set->full_count > 1;
    for (int i = 0; i < set->full_count; i++) {
        const Trial *trial = &set->trials[i];
        long long answer = trial_answer(trial, place);
        if (answer != result->constant) {
            result->constant = NO_ANSWER;
        }
        if (answer != trial->right.winner[other_part(part)].score) {
            result->is_swapped = false;
        }
        if (i < set->judged_count && is_wrong(checker, trial, part)) {
            result->wrong++;
            result->stopped += trial_was_stopped(trial);
            result->missing += answer == NO_ANSWER;
        }
    }
}

/* A lone answer that is never right may be meant for either part. A known mistake settles it. */
static void reconsider_guess(Checker *checker, Part part) {
    CheckResult *result = checker->result;
    Part other = other_part(part);
    if (checker->wanted != WANT_PRINTED || !result->places[part].is_guess ||
        result->parts[other].judged || result->parts[part].match.kind != MATCH_NONE) {
        return;
    }
    MistakeMatch match =
        name_mistakes(checker->program, checker->set, other, result->places[part].place);
    if (match.kind != MATCH_NONE) {
        result->places[other] = result->places[part];
        result->places[part] = (AnswerPlace){0};
        result->parts[part] = (PartResult){0};
        result->parts[other] = (PartResult){.judged = true, .match = match};
        count_wrong_games(checker, other);
    }
}

static void judge_parts(Checker *checker) {
    CheckResult *result = checker->result;
    const TrialSet *set = checker->set;
    for (int i = 0; i < set->judged_count; i++) {
        result->crashes += set->trials[i].crashed;
    }
    find_answers(set, checker->wanted, result->places);
    choose_parts(checker);
    count_wrong_games(checker, PART_FIRST);
    count_wrong_games(checker, PART_LAST);
    for (int i = set->judged_count; i < set->full_count && set->has_edge_games; i++) {
        /* Those runs were hurried, so one that was stopped may only have been slow. */
        const Trial *trial = &set->trials[i];
        result->other_games_wrong +=
            !trial_was_stopped(trial) && is_wrong_in_any_part(checker, trial);
    }
}

/* The part to show. A run that was stopped tells less than a wrong answer to either part. */
static Part failing_part(const CheckResult *result) {
    const PartResult *first = &result->parts[PART_FIRST];
    const PartResult *last = &result->parts[PART_LAST];
    if (first->wrong == 0 || (first->wrong == first->stopped && last->wrong > last->stopped)) {
        return PART_LAST;
    }
    return PART_FIRST;
}

/* Whether a run has a wrong answer that `usual`, a run on the same game, does not share. */
static bool goes_worse(const Checker *checker, const Trial *trial, const Trial *usual) {
    return (is_wrong(checker, trial, PART_FIRST) && !is_wrong(checker, usual, PART_FIRST)) ||
           (is_wrong(checker, trial, PART_LAST) && !is_wrong(checker, usual, PART_LAST));
}

/* The end of a file matters most to its last board, so these games let that board decide. */
static void try_spellings(const Checker *checker) {
    CheckedProgram *program = checker->program;
    bool *fragile = checker->result->fragile;
    fragile[SPELT_AS_USUAL] = program->spelling != SPELT_AS_USUAL;
    for (Spelling spelling = SPELT_WITHOUT_END; spelling < SPELLING_COUNT; spelling++) {
        report_progress(program, "Trying line endings", spelling, SPELLING_COUNT);
        for (int i = EDGE_FIRST_AT_END; i <= EDGE_LAST_AT_END && i < checker->set->full_count;
             i++) {
            const Trial *usual = &checker->set->trials[i];
            if (spelling != program->spelling && !fragile[spelling] && !trial_was_stopped(usual)) {
                Trial trial = trial_run_spelt(program, &usual->game, spelling);
                fragile[spelling] = goes_worse(checker, &trial, usual);
                trial_free(&trial);
            }
        }
    }
}

static void try_beyond_promises(const Checker *checker) {
    int count = 0;
    for (int number = FAIR_GAME_COUNT; number < EDGE_GAME_COUNT; number++) {
        report_progress(checker->program, "Playing odd games", number, EDGE_GAME_COUNT);
        Game game = edge_game(number);
        Trial trial = trial_run(checker->program, &game, (TrialOptions){.is_hurried = true});
        if (is_wrong_in_any_part(checker, &trial)) {
            checker->result->beyond[count] = edge_game_aim(number);
            count++;
        }
        trial_free(&trial);
        game_free(&game);
    }
}

static void read_wrong_number(CheckResult *result) {
    const Failure *failure = &result->failure;
    result->reading = (Reading){0};
    if (failure->symptom == SYMPTOM_WRONG && !failure->is_erratic) {
        result->reading = reading_find(&failure->trial.game,
                                       failure->trial.right.winner[failure->part], failure->answer);
    }
}

static void explain_failure(Checker *checker) {
    CheckResult *result = checker->result;
    const TrialSet *set = checker->set;
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (result->parts[part].wrong > 0 && result->parts[part].match.kind == MATCH_NONE) {
            result->parts[part].match =
                name_mistakes(checker->program, checker->set, part, result->places[part].place);
            reconsider_guess(checker, part);
        }
    }
    prefer_shared_mistakes(&result->parts[PART_FIRST].match, &result->parts[PART_LAST].match);
    Part part = failing_part(result);
    const MistakeMatch *match = &result->parts[part].match;
    int sources = set->judged_count;
    if (match->took_small_games) {
        sources = set->count;
    }
    FailureClues clues = {set, sources, result->places, part, match};
    result->failure = failure_find(checker->program, &clues);
    for (Part each = PART_FIRST; each <= PART_LAST; each++) {
        PartResult *own = &result->parts[each];
        if (own->wrong > 0 && own->match.kind == MATCH_NONE) {
            own->match =
                name_two_mistakes(set, &result->failure.trial, each, result->places[each].place);
        }
    }
    int source = result->failure.source;
    if (!set->has_own_game && result->parts[part].wrong == 1 && source > EDGE_NONE &&
        source < set->judged_count) {
        result->aim = edge_game_aim(source);
    }
    read_wrong_number(result);
    result->changes = small_changes_find(checker->program, &result->failure, result->places,
                                         match->kind != MATCH_NONE);
}

/* The first judged run that is wrong, or NULL. */
static const Trial *first_wrong_trial(const Checker *checker) {
    for (int i = 0; i < checker->set->judged_count; i++) {
        if (is_wrong_in_any_part(checker, &checker->set->trials[i])) {
            return &checker->set->trials[i];
        }
    }
    return NULL;
}

static void conclude(Checker *checker) {
    CheckResult *result = checker->result;
    TrialSet *set = checker->set;
    result->games = set->judged_count;
    const Trial *wrong = &set->trials[0];
    if (!set->is_ignored) {
        /* Small games show where the answers stand, if full ones always go wrong or hang. */
        bool hangs_early = set->full_count < SMALL_GAME_COUNT && !set->has_own_game;
        if (hangs_early || !trial_set_shows_right_answer(set)) {
            trial_set_add_small(set, checker->program);
        }
        judge_parts(checker);
        wrong = first_wrong_trial(checker);
    }
    if (wrong) {
        result->unread = find_unread_reason(checker->program, set, wrong);
    }
    if (result->unread != UNREAD_NOT) {
        *result = (CheckResult){
            .verdict = CHECK_UNREAD, .unread = result->unread, .games = result->games};
        result->failure.trial = trial_copy(&set->repeat);
        return;
    }
    if (!set->has_own_game) {
        try_spellings(checker);
    }
    if (wrong) {
        result->verdict = CHECK_FAILED;
        explain_failure(checker);
    } else if (!set->has_own_game) {
        try_beyond_promises(checker);
    }
}

bool check_output(CheckedProgram *program, const CheckRequest *request, CheckResult *result) {
    *result = (CheckResult){0};
    Checker checker = {.program = program, .wanted = request->wanted, .result = result};
    checker.set = allocate(1, sizeof *checker.set);
    if (request->own_game) {
        trial_set_play_own(checker.set, program, request->own_game, request->own_text);
    } else {
        trial_set_play(checker.set, program);
    }
    if (!program->workdir.broken) {
        conclude(&checker);
    }
    trial_set_free(checker.set);
    free(checker.set);
    return !program->workdir.broken;
}

void check_move_failure(CheckedProgram *program, const Game *game, CheckResult *result) {
    Trial trial = trial_run(program, game, (TrialOptions){.is_hurried = true});
    failure_set_trial(&result->failure, trial, result->places);
    result->changes = (SmallChanges){0};
    read_wrong_number(result);
}

void check_result_free(CheckResult *result) {
    failure_free(&result->failure);
}
