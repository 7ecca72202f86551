/* The moves of a replay, in a real program's run of 2,000,000 steps and in one a tenth as long. */
#include <stdlib.h>

#include "bench/measure.h"
#include "player/view.h"
#include "store/store.h"

enum { ROUNDS = 3, TARGET_MS = 100, TARGET_STEPS = 2000000 };

/* One move, and what it starts from. */
typedef struct {
    Player *player;
    Action action;
    MemoryPlace place;
} Move;

/* Does a move, and works out all that a front end would then show. */
static bool move_and_show(void *context) {
    const Move *move = context;
    Player *player = move->player;
    player_choose_place(player, move->place);
    player_act(player, move->action);
    Text sentence;
    Note notes[MAX_NOTES];
    VariableRows rows = {0};
    view_sentence(player, player_lead(player), &sentence);
    view_notes(player, notes);
    variable_rows(&lead_state(player)->memory, &player->folds, &rows);
    for (int k = 0; k < rows.count; k++) {
        variable_row_text(&lead_state(player)->memory, &rows.items[k], 80, &sentence);
    }
    free(rows.items);
    return true;
}

/* Tries every move from near the start, the middle and near the end. All the cells are chosen, and
 * so is the first line that runs, which is as far away as a line can be. */
static double slowest_move(Bench *bench, Player *player) {
    int count = lead_state(player)->recording->count;
    player_seek(player, count);
    if (!player_choose_name(player, "cells")) {
        bench->broken = true;
    }
    player_choose_line(player, 0, lead_state(player)->recording->events[0].line);
    Move move = {player, ACTION_STEP, player->chosen_place};
    double slowest = 0;
    for (; move.action <= ACTION_FAULT_QUESTION && !bench->broken; move.action++) {
        for (int percent = 1; percent < 100; percent += 49) {
            double fastest = 0;
            for (int round = 0; round < ROUNDS; round++) {
                Work work = {.function = move_and_show, .context = &move};
                player_seek(player, count / 100 * percent);
                measure(bench, &work, 1, 1);
                if (round == 0 || work.ms < fastest) {
                    fastest = work.ms;
                }
            }
            if (fastest > slowest) {
                slowest = fastest;
            }
        }
    }
    return slowest;
}

static double slowest_move_in(Bench *bench, const char *database, int *steps) {
    Text error;
    Game game = {0};
    Recording run = {0};
    double slowest = 0;
    Store *store = store_open(database, &error);
    if (store && store_load_game(store, &game, &error) &&
        store_load_run(store, &game, 1, &run, &error)) {
        Player *player = malloc(sizeof *player);
        player_init(player, &(ReplayRequest){.title = database, .game = &game, .run = &run});
        slowest = slowest_move(bench, player);
        player_free(player);
        free(player);
    } else {
        bench->broken = true;
    }
    *steps = run.count;
    recording_free(&run);
    game_free(&game);
    store_close(store);
    return slowest;
}

void bench_replay(Bench *bench) {
    prepare(bench, "sed 's/MOST = [0-9]*/MOST = 250/' '" PROJECT_DIR "/chapters/examples/day4.c' "
                   ">moves.c && for n in 22 220; do \"$0\" generate --boards $n >moves.txt && "
                   "\"$0\" trace moves.txt --source moves.c -o moves$n.db --replace || exit; "
                   "done >/dev/null 2>&1");
    int short_steps;
    int long_steps;
    double short_ms = slowest_move_in(bench, "moves22.db", &short_steps);
    double long_ms = slowest_move_in(bench, "moves220.db", &long_steps);
    report(bench, "Slowest move in a program's replay", "under 100 ms",
           long_ms < TARGET_MS && long_steps >= TARGET_STEPS, "%.1f ms in %d steps", long_ms,
           long_steps);
    double size = (double)long_steps / short_steps;
    report(bench, "That move, against a run a tenth as long", "under 11x", long_ms < 11 * short_ms,
           "%.1fx the time for %.1fx", long_ms / short_ms, size);
}
