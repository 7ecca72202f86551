#include "check/judge/trial_set.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "base/random.h"

/* After this many games it is plain whether the program reads them, and can play them. */
enum { GAMES_TO_NOTICE = 3 };

/* Each run that is stopped takes a whole deadline. */
enum { MAX_STOPPED_SMALL_GAMES = 3 };

enum { RESHUFFLED_GAMES = 12, MAX_SHUFFLES = 200, MAX_RESHUFFLED_BOARDS = 1000 };

static const char PLAYING[] = "Playing games";

/* Adds a run. Output is kept only for one that was stopped, which is too slow to repeat. */
static void add_trial(TrialSet *set, Trial trial) {
    if (!trial_was_stopped(&trial)) {
        trial_drop_output(&trial);
    }
    set->trials[set->count] = trial;
    set->count++;
}

/* Plays a game, which it frees. */
static void play(TrialSet *set, CheckedProgram *program, Game game, bool is_hurried) {
    add_trial(set, trial_run(program, &game, (TrialOptions){.is_hurried = is_hurried}));
    game_free(&game);
}

/* How well a run went, as far as one can tell before knowing where its answers stand. */
static int merit_of(const Trial *trial) {
    bool has_score = !trial->crashed && !trial_was_stopped(trial) && trial->numbers.fingerprint;
    return 2 * trial_right_answer_count(trial) + has_score;
}

/* Plays the first game in each spelling, until one goes right. The best is used from then on. */
static void choose_spelling(TrialSet *set, CheckedProgram *program) {
    Game game = edge_game(EDGE_NONE);
    Trial best = trial_run(program, &game, (TrialOptions){0});
    for (Spelling spelling = SPELT_WITHOUT_END; spelling < SPELLING_COUNT; spelling++) {
        if (trial_right_answer_count(&best) == 2 || best.used_up_memory) {
            break;
        }
        report_progress(program, "Trying line endings", spelling, SPELLING_COUNT);
        /* A run that failed at once says nothing of how long a whole game takes. */
        char *text = test_game_text(&game, spelling);
        TrialOptions options = {.text = text, .is_hurried = trial_was_stopped(&best)};
        Trial trial = trial_run(program, &game, options);
        free(text);
        if (merit_of(&trial) > merit_of(&best)) {
            trial_free(&best);
            best = trial;
            program->spelling = spelling;
        } else {
            trial_free(&trial);
        }
    }
    add_trial(set, best);
    game_free(&game);
}

/* Whether the runs from index `start` on have one output, and no sign that a game was read. */
static bool ignores_games(const TrialSet *set, int start, const CheckedProgram *program) {
    for (int i = start; i < set->count; i++) {
        const Trial *trial = &set->trials[i];
        if (trial_right_answer_count(trial) > 0 || trial_was_stopped(trial) ||
            trial->numbers.fingerprint != set->trials[start].numbers.fingerprint) {
            return false;
        }
    }
    return !program->workdir.was_read;
}

static bool can_go_on(const TrialSet *set, const CheckedProgram *program) {
    return !program->workdir.broken && !trial_was_stopped(&set->trials[set->count - 1]);
}

static void repeat_first(TrialSet *set, CheckedProgram *program) {
    const Trial *first = &set->trials[0];
    if (trial_was_stopped(first)) {
        set->repeat = trial_copy(first);
    } else {
        set->repeat = trial_run(program, &first->game, (TrialOptions){.text = first->text});
    }
}

void trial_set_play(TrialSet *set, CheckedProgram *program) {
    set->has_edge_games = true;
    choose_spelling(set, program);
    while (set->count < FAIR_GAME_COUNT && can_go_on(set, program)) {
        if (set->count == GAMES_TO_NOTICE && ignores_games(set, 0, program)) {
            set->is_ignored = true;
            break;
        }
        report_progress(program, PLAYING, set->count, FAIR_GAME_COUNT);
        play(set, program, edge_game(set->count), false);
    }
    set->judged_count = set->count;
    set->full_count = set->count;
    repeat_first(set, program);
}

/* Plays the kit's games for a program that can. If it gets none of the first few right, it may be
 * written for the size of its owner's game, and those runs are dropped again. */
static void try_edge_games(TrialSet *set, CheckedProgram *program) {
    bool any_right = false;
    for (int number = 0; number < FAIR_GAME_COUNT; number++) {
        report_progress(program, PLAYING, number, FAIR_GAME_COUNT);
        play(set, program, edge_game(number), true);
        if (trial_right_answer_count(&set->trials[set->count - 1]) > 0) {
            any_right = true;
        }
        if (!can_go_on(set, program) || (!any_right && number + 1 == GAMES_TO_NOTICE)) {
            break;
        }
    }
    set->has_edge_games = any_right;
    while (!any_right && set->count > 1) {
        set->count--;
        trial_free(&set->trials[set->count]);
    }
}

/* Plays the learner's boards with their draws in other orders. */
static void play_reshuffled(TrialSet *set, CheckedProgram *program) {
    const Trial *own = &set->trials[0];
    Game source = own->game;
    source.board_count = min_int(source.board_count, MAX_RESHUFFLED_BOARDS);
    Random random = {0};
    for (int i = 0; i < MAX_SHUFFLES && set->count <= RESHUFFLED_GAMES; i++) {
        Game game = test_game_copy(&source);
        random_shuffle(&random, (int *)game.draws, game.draw_count, game.draw_count);
        RightAnswers right = right_answers(&game);
        if (!right_answers_keep_promises(&own->right, &right)) {
            game_free(&game);
            continue;
        }
        report_progress(program, PLAYING, set->count, RESHUFFLED_GAMES);
        play(set, program, game, true);
        if (!can_go_on(set, program)) {
            break;
        }
    }
}

void trial_set_play_own(TrialSet *set, CheckedProgram *program, const Game *game,
                        const char *text) {
    set->has_own_game = true;
    program->spelling = spelling_of(text);
    add_trial(set, trial_run(program, game, (TrialOptions){.text = text}));
    if (game->side == PUZZLE_SIDE) {
        try_edge_games(set, program);
    }
    if (!set->has_edge_games) {
        play_reshuffled(set, program);
        set->is_ignored = set->count > 1 && ignores_games(set, 1, program);
    }
    set->judged_count = 1;
    set->full_count = set->count;
    repeat_first(set, program);
}

void trial_set_add_small(TrialSet *set, CheckedProgram *program) {
    if (set->count > set->full_count || set->trials[0].game.side != PUZZLE_SIDE) {
        return;
    }
    int stopped = 0;
    for (int number = 0; number < SMALL_GAME_COUNT && stopped < MAX_STOPPED_SMALL_GAMES; number++) {
        report_progress(program, "Playing small games", number, SMALL_GAME_COUNT);
        play(set, program, small_game(number), true);
        stopped += trial_slowness(&set->trials[set->count - 1]);
    }
}

bool trial_set_shows_right_answer(const TrialSet *set) {
    for (int i = 0; i < set->count; i++) {
        if (trial_right_answer_count(&set->trials[i]) > 0) {
            return true;
        }
    }
    return false;
}

void trial_set_free(TrialSet *set) {
    for (int i = 0; i < set->count; i++) {
        trial_free(&set->trials[i]);
    }
    trial_free(&set->repeat);
}
