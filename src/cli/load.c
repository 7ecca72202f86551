#include "cli/load.h"

#include <string.h>

#include "base/suggest.h"
#include "parse/parser.h"
#include "ui/print/output.h"

void remark_how_read(int draw_count, int board_count, int side) {
    remark("Read %d draw%s and %d board%s of %dx%d.", draw_count, plural(draw_count), board_count,
           plural(board_count), side, side);
}

bool game_files_open(const Arguments *args, const char *path, GameFile *file, GameFile *draws) {
    *file = (GameFile){.descriptor = -1};
    *draws = (GameFile){.descriptor = -1};
    const char *draws_path = option(args, "--draws");
    if (draws_path && strcmp(draws_path, "-") == 0 && strcmp(path, "-") == 0) {
        complain("the boards and the draws cannot both come from standard input");
        return false;
    }
    if (!game_file_open(file, path)) {
        return false;
    }
    return draws_path == NULL || game_file_open(draws, draws_path);
}

bool load_game(const Arguments *args, const char *path, Game *game) {
    GameFile file;
    GameFile draws;
    ParseError error;
    bool opened = game_files_open(args, path, &file, &draws);
    const Source *apart = option(args, "--draws") ? &draws.source : NULL;
    bool parsed = opened && game_parse(game, file.source, apart, &error);
    game_file_close(&file);
    game_file_close(&draws);
    if (parsed) {
        remark_how_read(game->draw_count, game->board_count, game->side);
    } else if (opened) {
        remark("%s", error.message.chars);
    }
    return parsed;
}

const Solver *load_solver(const char *name) {
    const Solver *found = solver_find(name);
    if (!found) {
        Suggestion suggestion = {.typed = name};
        for (const Solver *const *solver = SOLVERS; *solver; solver++) {
            suggestion_consider(&suggestion, (*solver)->author.solver);
        }
        complain_unknown(&suggestion, "solver", "'bingo solvers' lists them");
    }
    return found;
}

bool load_max_events(const Arguments *args, int *max_events) {
    long long number = DEFAULT_MAX_EVENTS;
    bool valid = option_number(args, "--max-events", 1, 2000000000, &number);
    *max_events = (int)number;
    return valid;
}
