#include "game/generate.h"

#include <limits.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/load_pitfall.h"
#include "game/format.h"
#include "ui/print/output.h"
#include "ui/print/progress_bar.h"

static Status generate_for_pitfall(const Arguments *args, long long seed) {
    if (option(args, "--boards") || option(args, "--side")) {
        return complain("--shows chooses a size for paper; it does not go with --boards or --side");
    }
    const Solver *pitfall = load_pitfall(option(args, "--shows"));
    Game game;
    if (!pitfall || !load_pitfall_game(pitfall, seed, &game)) {
        return STATUS_ERROR;
    }
    char *text = format_game(&game);
    fputs(text, stdout);
    free(text);
    game_free(&game);
    return STATUS_OK;
}

static Status generate(const Arguments *args) {
    long long seed = 1;
    long long boards = 100;
    long long side = 5;
    if (!option_number(args, "--seed", 0, LLONG_MAX, &seed) ||
        !option_number(args, "--boards", 1, INT_MAX, &boards) ||
        !option_number(args, "--side", MIN_SIDE, MAX_SIDE, &side)) {
        return STATUS_ERROR;
    }
    if (option(args, "--shows")) {
        return generate_for_pitfall(args, seed);
    }
    Generator generator;
    generator_init(&generator, (uint64_t)seed, (int)side);
    char text[4 * MAX_AREA * FORMAT_NUMBER_BYTES];
    ptrdiff_t length = format_draws(text, generator.draws, generator.count) - text;
    int width = format_width(generator.count);
    long long most = (MAX_FILE_BYTES - length) / (side * side * (width + 1) + 1);
    if (boards > most) {
        return complain("a game file holds at most 1 GiB: %lld boards of this size", most);
    }
    fwrite(text, 1, (size_t)length, stdout);
    ProgressBar progress = progress_bar_start("Generating", boards);
    for (long long b = 0; b < boards && !ferror(stdout); b++) {
        length = format_board(text, generator_next(&generator), (int)side, width) - text;
        fwrite(text, 1, (size_t)length, stdout);
        if (b % 4096 == 0) {
            progress_bar_update(&progress, b);
        }
    }
    progress_bar_end(&progress);
    return STATUS_OK;
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .usage = "[--seed N] [--boards N] [--side N] [--shows PITFALL]",
    .summary = "Print a random game, the same for a seed on every platform",
    .details = "Every number is drawn once, so every board wins in the end. Winners may tie.\n"
               "With --shows, the game is small enough for paper, that pitfall goes wrong on\n"
               "it, and some boards may never win.\n",
    .examples = "  bingo generate --seed 7 --boards 4 --side 3 > small.txt\n"
                "  bingo generate --shows stray-break --seed 3 > paper.txt\n",
    .options = (const Option[]){{"--seed", "N", "which game to deal (default 1)", false},
                                {"--boards", "N", "how many boards (default 100)", false},
                                {"--side", "N", "rows of a board, 2 to 32 (default 5)", false},
                                {"--shows", "PITFALL",
                                 "deal a small game on which PITFALL goes wrong", false},
                                {0}},
    .run = generate,
};
