/* A C exercise passes on its answers. The referee explains a failure, and decides only where the
 * brief asks for a clean trace. */
#include <stdlib.h>

#include "exercises/exercise_games.h"
#include "exercises/grade.h"
#include "game/rules.h"
#include "learner/program.h"
#include "trace/bingo.h"

/* These games take milliseconds, and a learner is waiting. */
static const double SECONDS_A_GAME = 0.5;

/* Most mistakes show in the first few games, so those are played and judged before the rest. */
enum { FIRST_BATCH = 8 };

static Winner answer_of(const Recording *run, const Game *game, Part part) {
    for (int i = run->count - 1; i >= 0; i--) {
        if (run->events[i].kind == EVENT_ANSWER && run->events[i].place == (int)part) {
            return event_winner(&run->events[i], game);
        }
    }
    return (Winner){0};
}

static void add_winner(Text *text, Winner winner) {
    if (winner.board) {
        text_add(text, "board %d, on turn %d, with %lld", winner.board, winner.turn, winner.score);
    } else {
        text_add(text, "nobody");
    }
}

static void compare(Grade *grade, Part part, Winner right) {
    Winner given = answer_of(&grade->runs[0], &grade->game, part);
    if (given.board == right.board && given.turn == right.turn && given.score == right.score) {
        return;
    }
    text_add(&grade->summary, "%sThe %s winner is ", grade->summary.length ? "\n" : "",
             part == PART_FIRST ? "first" : "last");
    add_winner(&grade->summary, right);
    text_add(&grade->summary, ".\nYour answer is ");
    add_winner(&grade->summary, given);
    text_add(&grade->summary, ".");
}

/* Leaves the summary empty if the run passes. Returns false if memory ran out. */
static bool judge(Grade *grade, unsigned checks) {
    int count;
    Winner *ranking = rules_ranking(&grade->game, &count);
    if (!ranking || !referee_judge(&grade->game, &grade->runs[0], &grade->fault)) {
        free(ranking);
        return false;
    }
    Winner first = count > 0 ? ranking[0] : (Winner){0};
    Winner last = count > 0 ? ranking[count - 1] : (Winner){0};
    free(ranking);

    const Recording *run = &grade->runs[0];
    if (recording_halt(run) != HALT_NONE) {
        text_set(&grade->summary, "Your solver %s.", halt_reason(recording_halt(run)));
        return true;
    }
    if (checks & CHECK_FIRST) {
        compare(grade, PART_FIRST, first);
    }
    if (checks & CHECK_LAST) {
        compare(grade, PART_LAST, last);
    }
    if (checks & CHECK_TRACE && grade->fault.kind != FAULT_NONE && grade->summary.length == 0) {
        text_set(&grade->summary, "Your answers are right, but the run breaks the rules.");
    }
    return true;
}

/* Plays some jobs, and takes their games one by one until a run fails. */
static bool play_batch(Grade *grade, unsigned checks, Program *program, Job *jobs, int count,
                       Text *error) {
    if (!program_play(program, jobs, count, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        grade->games++;
        grade->game = jobs[i].game;
        jobs[i].game = (Game){0};
        grade->run_count = 1;
        if (!program_recording(program, i, &grade->game, &grade->runs[0], error)) {
            return false;
        }
        if (!judge(grade, checks)) {
            return FAIL(error, "out of memory");
        }
        if (grade->summary.length > 0) {
            grade->printed = program_printed(program, i);
            return true;
        }
        grade_forget_game(grade);
    }
    grade->fault = (Fault){0};
    return true;
}

static bool drill(Grade *grade, const Exercise *exercise, Program *program, Text *error) {
    Job jobs[DRILL_COUNT] = {0};
    bool ok = true;
    for (int i = 0; ok && i < DRILL_COUNT; i++) {
        ok = drill_deal(&jobs[i].game, i, exercise->without) || FAIL(error, "out of memory");
        jobs[i].limits = limits_for(&jobs[i].game);
        jobs[i].limits.seconds = i + 1 < DRILL_COUNT ? SECONDS_A_GAME : jobs[i].limits.seconds;
    }
    ok = ok && play_batch(grade, exercise->checks, program, jobs, FIRST_BATCH, error);
    if (ok && grade->summary.length == 0) {
        ok = play_batch(grade, exercise->checks, program, &jobs[FIRST_BATCH],
                        DRILL_COUNT - FIRST_BATCH, error);
    }
    grade->passed = ok && grade->summary.length == 0;
    for (int i = 0; i < DRILL_COUNT; i++) {
        game_free(&jobs[i].game);
    }
    return ok;
}

bool grade_solver(Grade *grade, const Exercise *exercise, const char *path, Text *error) {
    Program program;
    Build build = program_build(&program, path, error);
    grade->messages = program.messages;
    program.messages = NULL;
    if (build == BUILD_REJECTED) {
        text_set(&grade->summary, "%s.", error->chars);
    }
    bool graded =
        build == BUILD_DONE ? drill(grade, exercise, &program, error) : build == BUILD_REJECTED;
    program_free(&program);
    return graded;
}
