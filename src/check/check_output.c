#include "check/check_output.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"

/* A check in progress. */
typedef struct {
    CheckedProgram *program;
    PartsWanted wanted;
    TrialSet *set;
    CheckResult *result;
    bool small_games_named[PART_LIMIT]; /* It took the small games to name the part's mistake. */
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
    result->places[last->judged ? PART_LAST : PART_FIRST].ends_run = true;
}

static void count_wrong_games(const Checker *checker, Part part) {
    const TrialSet *set = checker->set;
    OutputPlace place = checker->result->places[part].place;
    PartResult *result = &checker->result->parts[part];
    result->constant = set->full_count > 1 ? trial_answer(&set->trials[0], place) : NO_ANSWER;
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

/* Names what gives the numbers at `place`, taken as answers to `part`. */
static MistakeMatch name_mistakes(Checker *checker, Part part, OutputPlace place) {
    TrialSet *set = checker->set;
    AnswerOnGame answers[MAX_TRIALS];
    int count = collect_answers(set, set->full_count, part, place, answers);
    MistakeMatch match = match_loosely(answers, count);
    bool has_wrong_number = false;
    for (int i = 0; i < count; i++) {
        if (answers[i].answer != answers[i].right && !answer_is_blank(answers[i].answer)) {
            has_wrong_number = true;
        }
    }
    if (match.kind != MATCH_NONE || has_wrong_number || place.position == 0 || count == 0 ||
        set->has_own_game) {
        return match;
    }
    /* Some mistakes end in 0 on every full game, and in a telling number on a small one. */
    trial_set_add_small(set, checker->program);
    match = match_exactly(answers, collect_answers(set, set->count, part, place, answers));
    checker->small_games_named[part] = match.kind != MATCH_NONE;
    return match;
}

/* A lone answer that is never right may be meant for either part. A known mistake settles it. */
static void reconsider_guess(Checker *checker, Part part) {
    CheckResult *result = checker->result;
    Part other = other_part(part);
    if (checker->wanted != WANT_PRINTED || !result->places[part].is_guess ||
        result->parts[other].judged || result->parts[part].match.kind != MATCH_NONE) {
        return;
    }
    MistakeMatch match = name_mistakes(checker, other, result->places[part].place);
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

/* Tries two mistakes at once. That waits for the shrunk game, which rules most pairs out fast. */
static void name_pairs(const Checker *checker, Part part) {
    CheckResult *result = checker->result;
    const Trial *shrunk = &result->failure.trial;
    OutputPlace place = result->places[part].place;
    if (result->parts[part].wrong == 0 || result->parts[part].match.kind != MATCH_NONE ||
        shrunk->game.board_count > PUZZLE_BOARDS || trial_was_stopped(shrunk)) {
        return;
    }
    AnswerOnGame answers[MAX_TRIALS + 1];
    int count = collect_answers(checker->set, checker->set->full_count, part, place, answers);
    answers[count] = answer_in(shrunk, part, place);
    result->parts[part].match = match_pairs(answers, count + 1);
}

/* If some mistake gives the answers to both parts, those that give only one part's are dropped. */
static void prefer_shared_mistakes(MistakeMatch *first, MistakeMatch *last) {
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

static void explain_failure(Checker *checker) {
    CheckResult *result = checker->result;
    const TrialSet *set = checker->set;
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (result->parts[part].wrong > 0 && result->parts[part].match.kind == MATCH_NONE) {
            result->parts[part].match = name_mistakes(checker, part, result->places[part].place);
            reconsider_guess(checker, part);
        }
    }
    prefer_shared_mistakes(&result->parts[PART_FIRST].match, &result->parts[PART_LAST].match);
    Part part = failing_part(result);
    const MistakeMatch *match = &result->parts[part].match;
    int sources = checker->small_games_named[part] ? set->count : set->judged_count;
    FailureClues clues = {set, sources, result->places, part, match};
    result->failure = failure_find(checker->program, &clues);
    name_pairs(checker, PART_FIRST);
    name_pairs(checker, PART_LAST);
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
