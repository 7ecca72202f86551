/* Any bytes as a trace database. Loading may refuse them, with a reason. What it lets through
 * must be safe to judge and to replay. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../memory/read_all.h"
#include "base/random.h"
#include "player/view.h"
#include "replay/facts.h"
#include "store/store.h"

enum { WINDOW = 6, MOST_RUNS = 12, LOOKS_FOR_CODES = 12 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void replay(const Game *game, const Recording *recording) {
    Player player;
    player_init(&player, &(ReplayRequest){.title = "fuzz", .game = game, .run = recording});
    for (int step = 0; step <= recording->count; step++) {
        Text sentence;
        Note notes[MAX_NOTES];
        player_seek(&player, step);
        view_sentence(&player, player_lead(&player), &sentence);
        view_notes(&player, notes);
        StepFact facts[MAX_STEP_FACTS];
        step_facts(lead_state(&player), facts);
    }
    player_seek(&player, recording->count / 2);
    player_free(&player);
    if (recording->memory) {
        read_all_memory(recording);
    }
}

static void load_runs(Store *store, const Game *game) {
    Text error;
    store_find_run(store, "nobody", &error);
    for (int run = 1, last = store_last_run(store, &error); run <= last && run <= MOST_RUNS;
         run++) {
        Recording recording;
        text_clear(&error);
        if (store_load_run(store, game, run, &recording, &error)) {
            replay(game, &recording);
        } else {
            require(error.length > 0);
        }
        recording_free(&recording);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text path;
    text_set(&path, "%s/bingo-fuzz-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    int file = mkstemp(path.chars);
    require(file >= 0 && write(file, data, size) == (ssize_t)size && close(file) == 0);
    Text error = {0};
    Game game;
    Store *store = store_open(path.chars, &error);
    if (store && store_load_game(store, &game, &error)) {
        load_runs(store, &game);
        game_free(&game);
    } else {
        require(error.length > 0);
    }
    store_close(store);
    unlink(path.chars);
    return 0;
}

/* A byte put in or taken out would shift every page after it, and SQLite would refuse the lot.
 * So change a few bytes in place, mostly where there are codes and not text or free space. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    Random random = {seed};
    if (size <= WINDOW || random_below(&random, 50) == 0) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    uint8_t *window = data;
    for (int look = 0; look < LOOKS_FOR_CODES && (look == 0 || !*window || isprint(*window));
         look++) {
        window = data + random_below(&random, (int)size - WINDOW);
    }
    if (random_below(&random, 2)) {
        *window = (uint8_t)random_below(&random, 20); /* A likely kind, board, cell or turn. */
    } else {
        LLVMFuzzerMutate(window, WINDOW, WINDOW);
    }
    return size;
}
