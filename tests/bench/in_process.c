/* The work that is too short to see behind the start of a process, and the steps of chapter 12. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/measure.h"
#include "game/format.h"
#include "game/generate.h"
#include "parse/fast/stream.h"
#include "replay/state.h"
#include "solvers/solver.h"

/* A generated game, and its file. */
typedef struct {
    Game game;
    char *text;
    size_t size;
} Sample;

/* One way to solve a sample: with a solver, or else as a stream with a reader. */
typedef struct {
    const Sample *sample;
    const char *solver;
    Reader reader;
} Way;

static Sample sample_of(int board_count) {
    Sample sample = {0};
    game_generate(&sample.game, 1, board_count, 5);
    sample.text = format_game(&sample.game);
    sample.size = strlen(sample.text);
    return sample;
}

static void sample_free(Sample *sample) {
    game_free(&sample->game);
    free(sample->text);
}

static bool play(void *context) {
    const Way *way = context;
    Outcome outcome;
    run_solver(solver_find(way->solver)->solve, &way->sample->game, NULL, &outcome);
    outcome_free(&outcome);
    return outcome.halt == HALT_NONE && outcome.last.board;
}

static bool parse(void *context) {
    const Way *way = context;
    Bytes memory = {way->sample->text, way->sample->size};
    Game game;
    ParseError error;
    bool parsed = game_parse(&game, source_of_bytes("game", &memory), NULL, &error);
    game_free(&game);
    return parsed;
}

static bool stream(void *context) {
    const Way *way = context;
    Bytes memory = {way->sample->text, way->sample->size};
    Standings standings;
    ParseError error;
    bool solved = stream_solve(&standings, source_of_bytes("game", &memory), NULL, way->reader,
                               false, &error);
    standings_free(&standings);
    return solved;
}

static void bitmask_against_loops(Bench *bench, int board_count, int rounds) {
    Sample sample = sample_of(board_count);
    Way loops = {&sample, "for-loop", READER_PLAIN};
    Way bits = {&sample, "bitmask", READER_PLAIN};
    Work works[] = {{.function = play, .context = &loops}, {.function = play, .context = &bits}};
    measure(bench, works, COUNT(works), rounds);
    Text work;
    text_set(&work, "`for-loop` / `bitmask`, %d boards", board_count);
    double to_ns = 1e6 / board_count;
    report(bench, work.chars, ">= 3x", works[0].ms >= 3 * works[1].ms,
           "%.1fx (%.0f / %.0f ns a board)", works[0].ms / works[1].ms, works[0].ms * to_ns,
           works[1].ms * to_ns);
    sample_free(&sample);
}

/* The longest way there is: a step back folds every event before it again. */
static bool step_back_from_the_end(void *context) {
    State *state = context;
    state_seek(state, state->recording->count);
    state_seek(state, state->recording->count - 1);
    return state->step == state->recording->count - 1;
}

/* Times that step in a run of a solver, cut to `events` unless that is 0. In milliseconds. */
static double time_seek(Bench *bench, const char *solver, int board_count, int events) {
    Sample sample = sample_of(board_count);
    Recording recording = {0};
    State state = {0};
    Text error;
    bool recorded =
        solver_record(solver_find(solver), &sample.game, DEFAULT_MAX_EVENTS, &recording, &error);
    if (!recorded || recording.count < events) {
        bench->broken = true;
    } else if (events > 0) {
        recording.count = events;
    }
    state_init(&state, &sample.game, &recording);
    Work work = {.function = step_back_from_the_end, .context = &state};
    measure(bench, &work, 1, 10);
    state_free(&state);
    recording_free(&recording);
    sample_free(&sample);
    return work.ms;
}

static void seeking(Bench *bench, const char *solver, int boards_for_2m) {
    double small = time_seek(bench, solver, 100, 0);
    double large = time_seek(bench, solver, boards_for_2m, 2000000);
    Text work;
    text_set(&work, "Any step of `%s`", solver);
    report(bench, work.chars, "< 100 ms", small < 100 && large < 100,
           "%.2f ms; in 2M events %.1f ms", small, large);
}

void bench_functions(Bench *bench) {
    bitmask_against_loops(bench, 100, 2000);
    bitmask_against_loops(bench, 20000, 30);
    seeking(bench, "for-loop", 12000);
    seeking(bench, "index-removal", 15000);
}

void bench_ladder(Bench *bench) {
    enum { BOARDS = 10000 };
    Sample sample = sample_of(BOARDS);
    Way ways[] = {{&sample, "for-loop", READER_PLAIN},    {&sample, "bitmask", READER_PLAIN},
                  {&sample, "closed-form", READER_PLAIN}, {&sample, NULL, READER_PLAIN},
                  {&sample, NULL, READER_SWAR},           {&sample, NULL, READER_AVX2}};
    int count = COUNT(ways) - (int)(READER_AVX2 - reader_fastest());
    Work works[COUNT(ways) + 1];
    for (int i = 0; i < count; i++) {
        works[i] = (Work){.function = ways[i].solver ? play : stream, .context = &ways[i]};
    }
    works[count] = (Work){.function = parse, .context = &ways[0]};
    measure(bench, works, count + 1, 30);
    double to_ns = 1e6 / BOARDS;
    printf("\n| %-24s | Parsing | Solving | Both, in ns a board |\n|---|--:|--:|--:|\n", "Step");
    for (int i = 0; i < count && !bench->broken; i++) {
        Text name;
        double ns = works[i].ms * to_ns;
        double parsing = works[count].ms * to_ns;
        if (ways[i].solver) {
            text_set(&name, "`--solver %s`", ways[i].solver);
            printf("| %-24s | %7.0f | %7.0f | %19.0f |\n", name.chars, parsing, ns, parsing + ns);
        } else {
            text_set(&name, "`--reader %s`", reader_name(ways[i].reader));
            printf("| %-24s | %7s | %7s | %19.0f |\n", name.chars, "", "", ns);
        }
    }
    sample_free(&sample);
}
