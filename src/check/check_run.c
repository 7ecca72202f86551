/* A fault counts only if a full game shows it. A shrunk game can have one that no real input has:
 * a program written for exactly 100 draws reads unset memory when it is given 12. */
#include "check/check_run.h"

#include <stdlib.h>

#include "check/games/shrink.h"
#include "learner/sanitizer_log.h"
#include "recognise/recognise.h"

/* A recorded run is slow, so a game with undefined behaviour is shrunk by this many at most. */
enum { MAX_SHRINKING_RUNS = 16 };

/* A game with more boards than this is worth shrinking further. */
enum { MANY_BOARDS = 8 };

/* A program with right answers is recorded on the first few full games, and on a few more if its
 * sanitized build goes wrong there. */
enum { RECORDED_GAMES = 2, MAX_SUSPECT_GAMES = 3 };

static const char RECORDING[] = "Recording the run";
static const char WATCHING[] = "Watching its memory";

/* A run that hangs is cut off after this many steps, and this many more for each board. */
enum { HANG_STEPS = 100000, HANG_STEPS_PER_BOARD = 20000 };

typedef struct {
    const RunCheck *check;
    CheckResult *result;
    Text *why;
    bool broken;   /* A run could not be recorded, or not far enough. `why` says so. */
    Fault sought;  /* The undefined behaviour that a smaller game has to show too. */
    int runs_left; /* For shrinking. */
} RunSearch;

bool fault_is_undefined_behaviour(FaultKind kind) {
    return kind == FAULT_MEMORY || kind == FAULT_UNINITIALISED || kind == FAULT_ARITHMETIC;
}

/* Records a run on a game's file. Call recorded_run_free() after. */
static RecordedRun record(RunSearch *search, const Game *game, const char *text,
                          bool keeps_activity) {
    RecordPlan plan = search->check->plan;
    plan.game = text;
    plan.seconds = search->check->program->seconds;
    plan.keeps_activity = keeps_activity;
    if (search->result->failure.symptom >= SYMPTOM_FLOODED && game->board_count <= PUZZLE_BOARDS) {
        plan.max_steps = HANG_STEPS + HANG_STEPS_PER_BOARD * game->board_count;
    }
    RecordedRun run = {0};
    if (!search->broken) {
        search->broken = !record_program(search->check->source, &plan, &run, search->why);
    }
    return run;
}

/* The undefined behaviour that ended a run; or a fault of the kind FAULT_NONE. */
static Fault undefined_behaviour_in(const RecordedRun *run) {
    Fault fault = findings_first(&run->recording.findings);
    if (fault_is_undefined_behaviour(fault.kind)) {
        return fault;
    }
    return (Fault){.kind = FAULT_NONE};
}

static Fault undefined_behaviour_on(RunSearch *search, const Game *game) {
    char *text = test_game_text(game, search->check->program->spelling);
    RecordedRun run = record(search, game, text, false);
    Fault fault = undefined_behaviour_in(&run);
    recorded_run_free(&run);
    free(text);
    return fault;
}

static bool is_sought(const RunSearch *search, Fault fault) {
    return fault.kind == search->sought.kind && fault.line == search->sought.line;
}

static bool shows_sought_fault(void *context, const Game *smaller) {
    RunSearch *search = context;
    report_progress(search->check->program, "Shrinking the game",
                    MAX_SHRINKING_RUNS - search->runs_left, MAX_SHRINKING_RUNS);
    search->runs_left--;
    return is_sought(search, undefined_behaviour_on(search, smaller));
}

static bool is_spent(void *context) {
    const RunSearch *search = context;
    return search->broken || search->runs_left <= 0;
}

/* Makes the failure a small game, cut from `whole`, that shows the sought fault. */
static void fail_on_sought_fault(RunSearch *search, const Game *whole) {
    CheckResult *result = search->result;
    Game game = test_game_copy(whole);
    ShrinkTest test = {.accepts = shows_sought_fault, .is_spent = is_spent, .context = search};
    search->runs_left = MAX_SHRINKING_RUNS;
    shrink_quickly(&game, CUT_BOARDS, &test);
    shrink_quickly(&game, CUT_DRAWS, &test);
    if (result->verdict == CHECK_PASSED) {
        result->verdict = CHECK_FAILED;
        result->failure.part = PART_LAST;
        if (result->parts[PART_FIRST].judged) {
            result->failure.part = PART_FIRST;
        }
    }
    result->aim = NULL;
    result->failure.needs_boards = false;
    check_move_failure(search->check->program, &game, result);
    game_free(&game);
}

/* Fails the check if the run on a full game has undefined behaviour, and tells whether it did. */
static bool fails_on(RunSearch *search, const Game *game) {
    search->sought = undefined_behaviour_on(search, game);
    if (search->sought.kind == FAULT_NONE) {
        return false;
    }
    fail_on_sought_fault(search, game);
    return true;
}

/* A sanitized build fills unset memory with rubbish, so a wrong answer from it is a sign too. */
static bool is_suspect(const Trial *sanitized, const CheckResult *result) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (result->parts[part].judged &&
            trial_symptom(sanitized, part, result->places) != SYMPTOM_NONE) {
            return true;
        }
    }
    return sanitized->crashed || sanitizer_report_start(&sanitized->process);
}

/* A sanitized build sees fewer kinds of fault than the recorder, but is fast enough for all games.
 * Those on which it goes wrong are recorded. */
static void sift_with_sanitizer(RunSearch *search) {
    const RunCheck *check = search->check;
    Text error;
    if (c_program_build_plain(check->source, true, &error) != BUILD_DONE ||
        !check->source->is_sanitized) {
        return;
    }
    WordList command = {0};
    word_list_add(&command, check->source->plain.chars);
    for (char **word = check->program->workdir.argv + 1; *word; word++) {
        word_list_add(&command, *word);
    }
    TrialOptions options = {.sanitized = (const char *const *)command.items};
    bool has_report = false;
    int suspects_left = MAX_SUSPECT_GAMES;
    for (int number = 0; number < FAIR_GAME_COUNT && suspects_left > 0; number++) {
        report_progress(check->program, WATCHING, number, FAIR_GAME_COUNT);
        Game game = edge_game(number);
        Trial trial = trial_run(check->program, &game, options);
        if (trial.never_started) {
            suspects_left = 0;
        } else if (sanitizer_report_start(&trial.process)) {
            has_report = true;
        }
        if (suspects_left > 0 && number >= RECORDED_GAMES && is_suspect(&trial, search->result)) {
            suspects_left--;
            if (fails_on(search, &game) || trial_was_stopped(&trial)) {
                suspects_left = 0;
            }
        }
        trial_free(&trial);
        game_free(&game);
    }
    word_list_free(&command);
    if (has_report && search->result->verdict == CHECK_PASSED && !search->broken) {
        search->broken = true;
        text_set(search->why, "a sanitizer reports a fault that the recorder did not see. To read "
                              "that report, compile with -fsanitize=address,undefined.");
    }
}

static void look_behind_right_answers(RunSearch *search) {
    const RunCheck *check = search->check;
    if (check->request->own_game) {
        fails_on(search, check->request->own_game);
        return;
    }
    for (int number = 0; number < RECORDED_GAMES; number++) {
        report_progress(check->program, RECORDING, number, RECORDED_GAMES);
        Game game = edge_game(number);
        bool failed = fails_on(search, &game);
        game_free(&game);
        if (failed || search->broken) {
            return;
        }
    }
    sift_with_sanitizer(search);
}

static RecordedRun record_failure(RunSearch *search) {
    const Trial *trial = &search->result->failure.trial;
    report_progress(search->check->program, RECORDING, 0, 0);
    return record(search, &trial->game, trial->text, true);
}

static bool has_same_size(const Game *a, const Game *b) {
    return a->board_count == b->board_count && a->draw_count == b->draw_count;
}

/* Records the failing game, after making sure that it has the undefined behaviour of the game that
 * it was cut from, or none if that has none. */
static RecordedRun record_wrong_answer(RunSearch *search) {
    Failure *failure = &search->result->failure;
    RecordedRun run = record_failure(search);
    if (has_same_size(&failure->trial.game, &failure->whole)) {
        return run;
    }
    search->sought = undefined_behaviour_on(search, &failure->whole);
    if (search->sought.kind != FAULT_NONE) {
        /* An array that overflows spoils the answers only some boards after it is full. */
        bool is_past_limit = search->result->changes.right_boards > MANY_BOARDS;
        if (!is_sought(search, undefined_behaviour_in(&run)) || is_past_limit) {
            recorded_run_free(&run);
            fail_on_sought_fault(search, &failure->whole);
            run = record_failure(search);
        }
        return run;
    }
    const Game *larger_games[] = {&failure->fewer_boards, &failure->whole};
    for (int i = 0; i < 2 && undefined_behaviour_in(&run).kind != FAULT_NONE; i++) {
        recorded_run_free(&run);
        check_move_failure(search->check->program, larger_games[i], search->result);
        run = record_failure(search);
    }
    return run;
}

/* What the recorded run itself answered. Its build is not the one that was checked. */
static GivenAnswers answers_of(const RecordedRun *run, const CheckResult *result) {
    const Trial *checked = &result->failure.trial;
    Trial recorded = {.right = checked->right, .process.end = checked->process.end};
    recorded.numbers.ignores_groups = checked->numbers.ignores_groups;
    output_numbers_add(&recorded.numbers, run->out, SIZE_MAX, false);
    GivenAnswers given = {0};
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        OutputPlace place = result->places[part].place;
        const Trial *trial = &recorded;
        if (place.key.on_stderr) {
            trial = checked;
        }
        if (result->parts[part].judged) {
            long long answer = trial_answer(trial, place);
            given.parts[part].is_wrong = trial_symptom(trial, part, result->places) != SYMPTOM_NONE;
            given.parts[part].is_printed = answer != NO_ANSWER;
            if (answer != NO_ANSWER) {
                given.parts[part].number = answer;
            }
        }
    }
    output_numbers_free(&recorded.numbers);
    return given;
}

bool check_run(const RunCheck *check, CheckResult *result, Recording *recording, Text *why) {
    if (!recorder_is_available(why)) {
        return false;
    }
    report_progress(check->program, RECORDING, 0, 0);
    if (result->failure.symptom == SYMPTOM_NO_MEMORY) {
        return FAIL(why, "recording it would take yet more memory");
    }
    Build build = c_program_build_recorded(check->source, why);
    if (build == BUILD_REJECTED) {
        return FAIL(why,
                    "clang, which records it, does not accept it; 'bingo trace --source' says why");
    }
    if (build != BUILD_DONE) {
        return false;
    }
    RunSearch search = {.check = check, .result = result, .why = why};
    RecordedRun run;
    if (result->verdict == CHECK_FAILED) {
        run = record_wrong_answer(&search);
    } else {
        look_behind_right_answers(&search);
        if (result->verdict == CHECK_PASSED) {
            return !search.broken;
        }
        run = record_failure(&search);
    }
    if (!search.broken) {
        GivenAnswers given = answers_of(&run, result);
        recognise_run(&run, &result->failure.trial.game, &given);
        *recording = run.recording;
        run.recording = (Recording){0};
    }
    recorded_run_free(&run);
    return !search.broken;
}
