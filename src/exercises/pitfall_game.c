/* Random small games are played by the pitfall and judged by the referee, so nothing here knows one
 * pitfall from another. The first game that is good in every way is taken. Some pitfalls have none:
 * no-reset changes an answer only if just one board ever wins. For those, the best of
 * all the tries is taken. */
#include "exercises/pitfall_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "check/games/test_game.h"
#include "referee/referee.h"

enum {
    SIDE = 3,
    AREA = SIDE * SIDE,
    MIN_BOARDS = 3,
    MAX_BOARDS = 4,
    MIN_DRAWS = 4,
    MAX_PAPER_DRAWS = 9,
    HIGHEST_NUMBER = 20, /* The lowest is 1: a score of 0 would hide a wrong sum. */
    POOL = 14,           /* A game uses only so many of those, so that boards soon win. */
    TRIES = 10000
};

/* How well a game shows a pitfall, from worst to best. */
typedef enum { SHOWS_NOTHING, SHOWS_FAULT, CHANGES_ANSWER, CHANGES_ANSWER_AND_ALL_WIN } Merit;

typedef struct {
    int draws[MAX_PAPER_DRAWS];
    int draw_count;
    int cells[MAX_BOARDS * AREA];
    int board_count;
} SmallGame;

static SmallGame random_game(Random *random) {
    SmallGame small = {0};
    small.board_count = MIN_BOARDS + random_below(random, MAX_BOARDS - MIN_BOARDS + 1);
    small.draw_count = MIN_DRAWS + random_below(random, MAX_PAPER_DRAWS - MIN_DRAWS + 1);
    int numbers[HIGHEST_NUMBER];
    for (int k = 0; k < HIGHEST_NUMBER; k++) {
        numbers[k] = k + 1;
    }
    random_shuffle(random, numbers, HIGHEST_NUMBER, POOL);
    memcpy(small.draws, numbers, sizeof small.draws);
    for (int b = 0; b < small.board_count; b++) {
        random_shuffle(random, numbers, POOL, AREA);
        memcpy(&small.cells[(size_t)b * AREA], numbers, AREA * sizeof(int));
    }
    return small;
}

static bool has_tie(const Winner *ranking, int count) {
    for (int k = 1; k < count; k++) {
        if (ranking[k].turn == ranking[k - 1].turn) {
            return true;
        }
    }
    return false;
}

/* Whether a run gives a wrong score for either part, or never gives one. */
static bool changes_answer(const Recording *run, const Winner *ranking, int count) {
    int right = 0;
    for (int k = 0; k < run->count; k++) {
        const Event *event = &run->events[k];
        if (event->kind != EVENT_ANSWER) {
            continue;
        }
        Winner winner = {0};
        if (count > 0 && event->place == PART_FIRST) {
            winner = ranking[0];
        } else if (count > 0) {
            winner = ranking[count - 1];
        }
        if (event->value == winner.score) {
            right++;
        }
    }
    return right < 2;
}

/* The merit of a game; or SHOWS_NOTHING, if it is no more than `to_beat`. */
static Merit merit_of_run(const Game *game, const Recording *run, const Winner *ranking, int count,
                          Merit to_beat) {
    Merit merit = SHOWS_FAULT;
    if (changes_answer(run, ranking, count)) {
        merit = CHANGES_ANSWER;
        if (count == game->board_count) {
            merit = CHANGES_ANSWER_AND_ALL_WIN;
        }
    }
    if (merit <= to_beat || run->count < MIN_PAPER_STEPS) {
        return SHOWS_NOTHING;
    }
    Findings findings = {0};
    referee_find_all(game, run, &findings);
    if (findings.count == 0) {
        merit = SHOWS_NOTHING;
    }
    findings_free(&findings);
    return merit;
}

static Merit merit_of(const Solver *pitfall, const SmallGame *small, Merit to_beat) {
    Game game = game_of(SIDE, small->draws, small->draw_count, small->cells, small->board_count);
    int count;
    Winner *ranking = rules_ranking(&game, &count);
    Merit merit = SHOWS_NOTHING;
    bool could_beat = to_beat < CHANGES_ANSWER || count == game.board_count;
    if (could_beat && !has_tie(ranking, count)) {
        Recording run;
        Text error;
        if (solver_record(pitfall, &game, MAX_PAPER_STEPS, &run, &error)) {
            merit = merit_of_run(&game, &run, ranking, count, to_beat);
        }
        recording_free(&run);
    }
    free(ranking);
    return merit;
}

bool pitfall_game(const Solver *pitfall, uint64_t seed, Game *game) {
    Random random = {seed};
    SmallGame best = {0};
    Merit best_merit = SHOWS_NOTHING;
    for (int k = 0; k < TRIES && best_merit < CHANGES_ANSWER_AND_ALL_WIN; k++) {
        SmallGame small = random_game(&random);
        Merit merit = merit_of(pitfall, &small, best_merit);
        if (merit > best_merit) {
            best = small;
            best_merit = merit;
        }
    }
    if (best_merit == SHOWS_NOTHING) {
        return false;
    }
    Game found = game_of(SIDE, best.draws, best.draw_count, best.cells, best.board_count);
    *game = test_game_copy(&found);
    return true;
}
