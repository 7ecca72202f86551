#include "exercises/assess_solver.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/allocate.h"
#include "check/games/test_game.h"
#include "exercises/exercise_games.h"
#include "exercises/probe.h"
#include "learner/solver/compiled_solver.h"
#include "referee/referee.h"
#include "trace/bingo.h"

/* A small game takes milliseconds, and a learner is waiting. */
static const double SECONDS_A_SMALL_GAME = 0.5;

enum {
    FIRST_BATCH = 8, /* Most mistakes show in the first few games, which are judged first. */
    SMALL_GAME_BOARDS = 10,
    ENLARGED_GAMES = 4,
    MOST_MARKERS = 24,
    MOST_GAMES = SOLVER_GAME_COUNT + MOST_MARKERS + ENLARGED_GAMES
};

typedef struct {
    SolverJob jobs[MOST_GAMES];
    int count;
} SolverGames;

static void add_game(SolverGames *games, Game game) {
    SolverJob job = {.game = game, .limits = solver_limits_for(&game)};
    if (game.board_count <= SMALL_GAME_BOARDS && game.number_limit <= 100) {
        job.limits.seconds = SECONDS_A_SMALL_GAME;
    }
    games->jobs[games->count] = job;
    games->count++;
}

/* Lists numbers that a solver might take for a mark, although a board may hold them: popular ones
 * that are written without digits, and those of two digits or more in its source. */
static int likely_markers(const char *source, int markers[MOST_MARKERS]) {
    const int popular[] = {'X', 'x', '*', 127, 255, 32767, 65535, 65536, MAX_NUMBER};
    int count = 0;
    for (; count < (int)(sizeof popular / sizeof *popular); count++) {
        markers[count] = popular[count];
    }
    const char *at = source;
    while (*at && count < MOST_MARKERS) {
        if (!isdigit((unsigned char)*at)) {
            at++;
            continue;
        }
        char *end;
        long number = strtol(at, &end, 0);
        if (number >= 10 && number <= MAX_NUMBER &&
            !numbers_hold(markers, (size_t)count, (int)number)) {
            markers[count] = (int)number;
            count++;
        }
        at = end;
    }
    return count;
}

static void make_games(SolverGames *games, const Exercise *exercise, const char *source) {
    for (int i = 0; i < SOLVER_GAME_COUNT; i++) {
        add_game(games, solver_game(i, exercise->without));
    }
    if (!exercise->has_large_numbers) {
        return;
    }
    int markers[MOST_MARKERS];
    int count = likely_markers(source, markers);
    for (int i = 0; i < count; i++) {
        add_game(games, game_with_unmarked(markers[i]));
    }
    for (int i = 0; i < ENLARGED_GAMES; i++) {
        Game small = solver_game(i, exercise->without);
        add_game(games, game_enlarge(&small));
    }
}

static Winner answer_of(const Recording *run, const Game *game, Part part) {
    for (int i = run->count - 1; i >= 0; i--) {
        if (run->events[i].kind == EVENT_ANSWER && run->events[i].place == (int)part) {
            return event_winner(&run->events[i], game);
        }
    }
    return (Winner){0};
}

static void add_winner(Text *text, Winner winner) {
    if (winner.board == 0) {
        text_add(text, "nobody");
    } else {
        text_add(text, "board %d, on turn %d, with %lld", winner.board, winner.turn, winner.score);
    }
}

static void compare_answer(Assessment *assessment, Part part, Winner right) {
    Winner given = answer_of(&assessment->runs[0], &assessment->game, part);
    if (given.board == right.board && given.turn == right.turn && given.score == right.score) {
        return;
    }
    Text *summary = &assessment->summary;
    if (summary->length > 0) {
        text_add(summary, "\n");
    }
    text_add(summary, "The %s winner is ", part == PART_FIRST ? "first" : "last");
    add_winner(summary, right);
    text_add(summary, ".\nYour answer is ");
    add_winner(summary, given);
    text_add(summary, ".");
}

/* Leaves the summary empty if the run passes. */
static void judge_run(Assessment *assessment, unsigned checks) {
    const Recording *run = &assessment->runs[0];
    Text *summary = &assessment->summary;
    RightAnswers right = right_answers(&assessment->game);
    if (recording_halt(run) != HALT_NONE) {
        text_set(summary, "Your solver %s.", halt_reason(recording_halt(run)));
    } else {
        if (checks & CHECK_FIRST) {
            compare_answer(assessment, PART_FIRST, right.winner[PART_FIRST]);
        }
        if (checks & CHECK_LAST) {
            compare_answer(assessment, PART_LAST, right.winner[PART_LAST]);
        }
    }
    if (summary->length > 0 || (checks & CHECK_TRACE)) {
        referee_find_all(&assessment->game, run, &assessment->findings);
    }
    if (summary->length == 0 && assessment->findings.count > 0) {
        text_set(summary, "Your answers are right, but the run breaks the rules.");
    }
}

/* Plays some jobs, and moves their games into the assessment one by one until a run fails. */
static bool play_batch(Assessment *assessment, unsigned checks, CompiledSolver *solver,
                       SolverJob *jobs, int count, Text *error) {
    if (!compiled_solver_play(solver, jobs, count, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        assessment->games++;
        assessment->game = jobs[i].game;
        jobs[i].game = (Game){0};
        assessment->run_count = 1;
        if (!compiled_solver_recording(solver, i, &assessment->game, &assessment->runs[0], error)) {
            return false;
        }
        judge_run(assessment, checks);
        if (assessment->summary.length > 0) {
            assessment->has_failure = true;
            assessment->given = compiled_solver_printed(solver, i);
            compiled_solver_add_variables(solver, i, &assessment->runs[0]);
            return true;
        }
        assessment_forget_case(assessment);
    }
    return true;
}

static bool play_games(Assessment *assessment, const Exercise *exercise, CompiledSolver *solver,
                       Text *error) {
    SolverGames *games = allocate(1, sizeof *games);
    make_games(games, exercise, solver->source);
    unsigned checks = exercise->checks;
    bool played = play_batch(assessment, checks, solver, games->jobs, FIRST_BATCH, error);
    if (played && !assessment->has_failure) {
        played = play_batch(assessment, checks, solver, &games->jobs[FIRST_BATCH],
                            games->count - FIRST_BATCH, error);
    }
    for (int i = 0; i < games->count; i++) {
        game_free(&games->jobs[i].game);
    }
    free(games);
    return played;
}

/* The referee sees only reports, and those come from the code that the exercise supplies. So a
 * function that the probe has caught out takes the blame in the place of that code. */
static void blame_function(Assessment *assessment) {
    const ProbeFinding *probe = &assessment->probe;
    if (!assessment->has_failure) {
        assessment->summary = probe->story;
    } else if (assessment->findings.count > 0) {
        Fault *fault = &assessment->findings.faults[0];
        fault->story = probe->story;
        fault->line = probe->line;
        fault->blamed = true;
    }
}

bool assess_solver(Assessment *assessment, const Exercise *exercise, const char *path,
                   Text *error) {
    CompiledSolver solver;
    Build build = compiled_solver_build(&solver, path, error);
    assessment->messages = solver.messages;
    solver.messages = NULL;
    bool checked = false;
    if (build == BUILD_REJECTED) {
        assessment->was_rejected = true;
        text_set(&assessment->summary, "%s.", error->chars);
        checked = true;
    } else if (build == BUILD_DONE) {
        checked = play_games(assessment, exercise, &solver, error);
    }
    if (checked && !assessment->was_rejected && exercise->probe) {
        checked = probe_solver(exercise, solver.source, &assessment->probe, error);
    }
    if (assessment->probe.story.length > 0) {
        blame_function(assessment);
    }
    compiled_solver_free(&solver);
    return checked;
}
