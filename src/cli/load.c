#include "cli/load.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/suggest.h"
#include "parse/parser.h"
#include "ui/print/output.h"

static ptrdiff_t read_game_file(void *context, void *buffer, size_t size) {
    GameFile *file = context;
    ptrdiff_t count = read(file->descriptor, buffer, size);
    if (count > 0) {
        file->done += count;
        progress_bar_update(&file->progress, file->done);
    }
    return count;
}

bool game_file_open(GameFile *file, const char *path) {
    bool is_stdin = strcmp(path, "-") == 0;
    *file = (GameFile){.source = {is_stdin ? "<stdin>" : path, read_game_file, file},
                       .descriptor = is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY)};
    struct stat facts;
    if (file->descriptor < 0 || fstat(file->descriptor, &facts) != 0) {
        complain("cannot read %s: %s", file->source.name, strerror(errno));
    } else if (S_ISDIR(facts.st_mode)) {
        complain("%s is a folder, not a game file", file->source.name);
    } else if (S_ISREG(facts.st_mode) && facts.st_size > MAX_FILE_BYTES) {
        remark("%s:1:1: a game file holds at most 1 GiB, and this one has %lld bytes",
               file->source.name, (long long)facts.st_size);
    } else {
        file->size = S_ISREG(facts.st_mode) ? facts.st_size : 0;
        file->progress = progress_bar_start(file->size ? "Reading" : "Bytes read", file->size);
        file->progress.wanted &= !isatty(file->descriptor); /* Someone may be typing there. */
        return true;
    }
    game_file_close(file);
    return false;
}

void game_file_close(GameFile *file) {
    progress_bar_end(&file->progress);
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = -1;
}

void remark_how_read(int draw_count, int board_count, int side) {
    remark("Read %d draw%s and %d board%s of %dx%d.", draw_count, plural(draw_count), board_count,
           plural(board_count), side, side);
}

bool game_files_open(const Arguments *args, const char *path, GameFile *file, GameFile *draws) {
    *file = *draws = (GameFile){.descriptor = -1};
    const char *draws_path = option(args, "--draws");
    if (draws_path && strcmp(draws_path, "-") == 0 && strcmp(path, "-") == 0) {
        complain("the boards and the draws cannot both come from standard input");
        return false;
    }
    return game_file_open(file, path) && (!draws_path || game_file_open(draws, draws_path));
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
