#include "check/check.h"

#include <stdlib.h>

/* After this many games it is plain whether the program reads them. */
enum { GAMES_TO_NOTICE = 3 };

static void run_aim(Trial *trial, Subject *subject, int aim, Spelling spelling, double seconds) {
    Deal deal;
    aim_deal(aim, &deal);
    trial_run(trial, subject, &deal, spelling, seconds);
}

static int right_answers_in(const Trial *trial) {
    return readout_holds(&trial->readout, trial->right[PART_1].score) +
           readout_holds(&trial->readout, trial->right[PART_2].score);
}

/* How well a run went, as far as one can tell before knowing where its answers stand. */
static int merit_of(const Trial *trial) {
    return 2 * right_answers_in(trial) + (!trial->crashed && trial->readout.fingerprint != 0);
}

/* Plays the first game in each spelling, until one goes right. The best is used from then on. */
static void choose_spelling(Subject *subject, Trial *best) {
    run_aim(best, subject, AIM_PLAIN, SPELT_AS_USUAL, subject->seconds);
    for (Spelling spelling = SPELT_WITHOUT_END;
         spelling < SPELLING_COUNT && right_answers_in(best) < PART_COUNT; spelling++) {
        subject_report(subject, "Trying line endings", spelling, SPELLING_COUNT);
        Trial trial;
        double seconds = trial_cut_off(best) ? subject_patience(subject) : subject->seconds;
        run_aim(&trial, subject, AIM_PLAIN, spelling, seconds);
        bool better = merit_of(&trial) > merit_of(best);
        trial_free(better ? best : &trial);
        if (better) {
            *best = trial;
            subject->spelling = spelling;
        }
    }
}

static bool ignores_games(const Subject *subject, const Trial *trials, int count) {
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        if (right_answers_in(trial) > 0 || trial_cut_off(trial) ||
            trial->readout.fingerprint != trials->readout.fingerprint) {
            return false;
        }
    }
    return !subject->workdir.was_read;
}

static void play_games(Subject *subject, Trial *trials, Verdict *verdict) {
    choose_spelling(subject, &trials[0]);
    int count = 1;
    for (; count < FAIR_AIM_COUNT && !trial_cut_off(&trials[count - 1]); count++) {
        if (count == GAMES_TO_NOTICE && ignores_games(subject, trials, count)) {
            verdict->result = CHECK_UNREAD;
            break;
        }
        subject_report(subject, "Playing games", count, FAIR_AIM_COUNT);
        trial_drop_output(&trials[count - 1]);
        run_aim(&trials[count], subject, count, subject->spelling, subject->seconds);
    }
    verdict->games = count;
}

static bool judge_part(const Sample *sample, int part, Verdict *verdict) {
    PartVerdict *result = &verdict->parts[part];
    Place place = verdict->found[part].place;
    Evidence evidence[FAIR_AIM_COUNT];
    int count = 0;
    *result = (PartVerdict){.judged = true, .never_varies = sample->count > 1};
    for (const Trial *trial = sample->trials; trial < sample->trials + sample->count; trial++) {
        long long answer = trial_answer(trial, place);
        result->wrong += trial_symptom(trial, part, place) != SYMPTOM_NONE;
        result->never_varies &= answer == trial_answer(sample->trials, place);
        if (!trial_cut_off(trial)) {
            evidence[count++] =
                (Evidence){deal_game(&trial->deal), part, trial->right[part].score, answer};
        }
    }
    for (int i = 0; i < MISTAKE_COUNT && result->wrong > 0; i++) {
        if (!mistake_match(&CATALOGUE[i], evidence, count, &result->fits[i])) {
            return false;
        }
    }
    return true;
}

static const Slips *first_fit(const PartVerdict *part) {
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (part->fits[i]) {
            return part->fits[i];
        }
    }
    return NULL;
}

/* A lone answer that is never right may be meant for either part. A known mistake settles it. */
static bool reconsider_guess(const Sample *sample, int part, Verdict *verdict) {
    if (!verdict->found[part].is_guess || verdict->parts[!part].judged ||
        first_fit(&verdict->parts[part])) {
        return true;
    }
    verdict->found[!part] = verdict->found[part];
    bool judged = judge_part(sample, !part, verdict);
    int dropped = first_fit(&verdict->parts[!part]) ? part : !part;
    verdict->found[dropped] = (Location){0};
    verdict->parts[dropped] = (PartVerdict){0};
    return judged;
}

static bool judge_parts(const Sample *sample, int wanted, Verdict *verdict) {
    locate_answers(sample, wanted, verdict->found);
    for (int i = 0; i < sample->count; i++) {
        verdict->crashes += sample->trials[i].crashed;
    }
    bool due[] = {verdict->found[PART_1].place.position != 0,
                  verdict->found[PART_2].place.position != 0};
    if (wanted != ANY_PART) {
        due[wanted] = true;
    } else if (!due[PART_2]) {
        /* A program that prints part 1 and then crashes was on its way to part 2. */
        due[PART_2] = due[PART_1] && 2 * verdict->crashes > sample->count;
        due[PART_1] = true;
    }
    for (int part = PART_1; part < PART_COUNT; part++) {
        if (due[part] && !judge_part(sample, part, verdict)) {
            return false;
        }
    }
    return wanted != ANY_PART || reconsider_guess(sample, due[PART_1] ? PART_1 : PART_2, verdict);
}

/* Whether a run has a wrong answer that `usual`, a run on the same game or NULL, does not share. */
static bool goes_worse(const Verdict *verdict, const Trial *trial, const Trial *usual) {
    for (int part = PART_1; part < PART_COUNT; part++) {
        Place place = verdict->found[part].place;
        Symptom symptom = trial_symptom(trial, part, place);
        if (verdict->parts[part].judged && symptom != SYMPTOM_NONE &&
            (!usual || trial_symptom(usual, part, place) == SYMPTOM_NONE)) {
            return true;
        }
    }
    return false;
}

/* The end of a file matters most to its last board, so these games let that board decide. */
static void try_spellings(Subject *subject, const Sample *sample, Verdict *verdict) {
    for (Spelling spelling = SPELT_AS_USUAL; spelling < SPELLING_COUNT; spelling++) {
        bool *fragile = &verdict->fragile[spelling];
        *fragile = spelling == SPELT_AS_USUAL && subject->spelling != SPELT_AS_USUAL;
        for (int aim = AIM_FIRST_AT_END; aim <= AIM_LAST_AT_END && aim < sample->count; aim++) {
            if (spelling != subject->spelling && !*fragile) {
                subject_report(subject, "Trying line endings", spelling, SPELLING_COUNT);
                Trial trial;
                run_aim(&trial, subject, aim, spelling, subject_patience(subject));
                *fragile = goes_worse(verdict, &trial, &sample->trials[aim]);
                trial_free(&trial);
            }
        }
    }
}

static void try_beyond(Subject *subject, Verdict *verdict) {
    const char **missed = verdict->beyond;
    for (int aim = FAIR_AIM_COUNT; aim < AIM_COUNT; aim++) {
        subject_report(subject, "Playing odd games", aim - FAIR_AIM_COUNT,
                       AIM_COUNT - FAIR_AIM_COUNT);
        Deal deal;
        const char *what = aim_deal(aim, &deal);
        Trial trial;
        trial_run(&trial, subject, &deal, subject->spelling, subject_patience(subject));
        /* These games can move an answer from its place, as when a 0 is not among the large. */
        bool moved = verdict->found[PART_1].place.key.kind == AMONG_LARGE ||
                     verdict->found[PART_2].place.key.kind == AMONG_LARGE;
        if (goes_worse(verdict, &trial, NULL) && !(moved && readout_holds(&trial.readout, 0))) {
            *missed++ = what;
        }
        trial_free(&trial);
    }
}

static Spelling find_cure(Subject *subject, const Verdict *verdict) {
    const Failure *failure = &verdict->failure;
    for (Spelling spelling = SPELT_AS_USUAL; spelling < SPELLING_COUNT; spelling++) {
        if (spelling != subject->spelling && failure->symptom < SYMPTOM_FLOODED &&
            !failure->is_erratic) {
            Trial trial;
            trial_run(&trial, subject, &failure->trial.deal, spelling, subject_patience(subject));
            Symptom symptom =
                trial_symptom(&trial, failure->part, verdict->found[failure->part].place);
            trial_free(&trial);
            if (symptom == SYMPTOM_NONE) {
                return spelling;
            }
        }
    }
    return subject->spelling;
}

static bool conclude(Subject *subject, const Trial *trials, int wanted, Verdict *verdict) {
    Trial repeat = {0};
    if (!trial_cut_off(trials)) {
        run_aim(&repeat, subject, AIM_PLAIN, subject->spelling, subject->seconds);
    }
    if (verdict->result == CHECK_UNREAD) {
        verdict->failure.trial = repeat;
        return true;
    }
    Sample sample = {trials, verdict->games, &repeat};
    bool judged = judge_parts(&sample, wanted, verdict);
    int part = verdict->parts[PART_1].wrong > 0 ? PART_1 : PART_2;
    /* A cut-off counts against both parts, and tells less than a wrong answer to either. */
    if (trial_cut_off(&trials[sample.count - 1]) && verdict->parts[PART_1].wrong == 1 &&
        verdict->parts[PART_2].wrong > 1) {
        part = PART_2;
    }
    try_spellings(subject, &sample, verdict);
    if (verdict->parts[part].wrong == 0) {
        try_beyond(subject, verdict);
    } else {
        verdict->result = CHECK_FAILED;
        failure_find(&verdict->failure, subject, &sample, verdict->found, part,
                     first_fit(&verdict->parts[part]));
        verdict->cure = find_cure(subject, verdict);
    }
    trial_free(&repeat);
    return judged;
}

bool check_program(Subject *subject, int wanted, Verdict *verdict) {
    *verdict = (Verdict){0};
    Trial *trials = calloc(FAIR_AIM_COUNT, sizeof *trials);
    if (!trials) {
        return FAIL(&subject->workdir.error, "out of memory");
    }
    play_games(subject, trials, verdict);
    bool had_memory = subject->workdir.broken || conclude(subject, trials, wanted, verdict);
    for (int i = 0; i < FAIR_AIM_COUNT; i++) {
        trial_free(&trials[i]);
    }
    free(trials);
    return had_memory ? !subject->workdir.broken : FAIL(&subject->workdir.error, "out of memory");
}

void verdict_free(Verdict *verdict) {
    trial_free(&verdict->failure.trial);
}
