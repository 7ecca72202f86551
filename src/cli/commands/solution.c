#include "cli/commands/solution.h"

#include <string.h>
#include <unistd.h>

#include "ui/print/output.h"

/* A game file that can be read twice. A pipe cannot, so it is copied to a temporary file. */
typedef struct {
    GameFile file;
    off_t start; /* Where the game starts in the file, or -1 in a pipe. */
    FILE *copy;  /* NULL if none is needed, or none could be made. */
} Rereadable;

static ptrdiff_t read_and_copy(void *context, void *buffer, size_t size) {
    Rereadable *game = context;
    ptrdiff_t count = game->file.source.read(&game->file, buffer, size);
    if (game->copy && count > 0 && write(fileno(game->copy), buffer, (size_t)count) != count) {
        fclose(game->copy); /* The answer does not need it: only the picture of the board does. */
        game->copy = NULL;
    }
    return count;
}

static bool rewind_game(Rereadable *game) {
    if (game->copy && dup2(fileno(game->copy), game->file.descriptor) >= 0) {
        game->start = 0;
    }
    game->file.done = 0;
    return game->start >= 0 && lseek(game->file.descriptor, game->start, SEEK_SET) >= 0;
}

Winner solution_winner(const Solution *solution, int rank) {
    if (!solution->question.solver) {
        return standings_winner(&solution->standings, rank);
    }
    return rank <= solution->winner_count ? solution->outcome.winners[rank - 1] : (Winner){0};
}

static void set_winner(const Solution *solution, Placing *place, Winner winner) {
    place->winner = winner;
    for (int rank = 1; rank <= solution->winner_count; rank++) {
        Winner other = solution_winner(solution, rank);
        place->ties += other.turn == winner.turn && other.board != winner.board;
    }
}

static bool solve_stream(Solution *solution, Rereadable *game, const Source *draws,
                         ParseError *error) {
    Question question = solution->question;
    Standings *standings = &solution->standings;
    bool reads_twice = question.nth && !question.json;
    game->start = lseek(game->file.descriptor, 0, SEEK_CUR);
    game->copy = reads_twice && game->start < 0 ? tmpfile() : NULL;
    Source source = {game->file.source.name, read_and_copy, game};
    bool keeps_order = question.nth || question.all;
    if (!stream_solve(standings, source, draws, question.reader, keeps_order, error)) {
        return false;
    }
    solution->winner_count = standings->board_count - standings->never_won;
    solution->first = standings->first;
    solution->last = standings->last;
    if (question.nth) {
        set_winner(solution, &solution->nth, solution_winner(solution, question.nth));
    }
    if (reads_twice && solution->nth.winner.board) {
        solution->lacks_nth = !rewind_game(game) ||
                              !stream_fetch(standings, game->file.source, draws, &solution->nth);
    }
    return true;
}

static bool find_tuned(Solution *solution, const Arguments *args) {
    Rereadable game = {0};
    GameFile draws;
    ParseError error;
    bool opened = game_files_open(args, args->operands[0], &game.file, &draws);
    const Source *apart = option(args, "--draws") ? &draws.source : NULL;
    bool solved = opened && solve_stream(solution, &game, apart, &error);
    game_file_close(&game.file);
    game_file_close(&draws);
    if (game.copy) {
        fclose(game.copy);
    }
    const Standings *standings = &solution->standings;
    if (solved) {
        remark_how_read((int)standings->draws.count, standings->board_count, standings->side);
    } else if (opened) {
        remark("%s", error.message.chars);
    }
    return solved;
}

static bool show_turn(void *context, int turn) {
    progress_bar_update(context, turn);
    return true;
}

static bool rank_game(Standings *standings, const Game *game, bool keeps_order) {
    bool fits = standings_init(standings, game->draws, game->draw_count, game->side, keeps_order);
    for (int b = 0; fits && b < game->board_count; b++) {
        const int *cells = game_board(game, b);
        int turn = rules_winning_turn(&standings->table, cells, game->side);
        fits = standings_add(standings, cells, turn);
    }
    return fits && standings_sort(standings);
}

static void set_placing(const Solution *solution, Placing *place, const Game *game, Winner winner) {
    set_winner(solution, place, winner);
    if (winner.board) {
        memcpy(place->cells, game_board(game, winner.board - 1), game_area(game) * sizeof(int));
    }
}

static bool play(Solution *solution, const Game *game) {
    Question question = solution->question;
    Outcome *outcome = &solution->outcome;
    ProgressBar progress = progress_bar_start("Playing", game->draw_count);
    Listener listener = {.on_turn = show_turn, .context = &progress};
    run_solver(question.solver->solve, game, &listener, outcome);
    progress_bar_end(&progress);
    Text error;
    if (!solver_played(question.solver, outcome, &error)) {
        complain("%s", error.chars);
        return false;
    }
    if (!rank_game(&solution->standings, game, question.nth != 0)) {
        complain("out of memory");
        return false;
    }
    solution->winner_count = outcome->winner_count;
    set_placing(solution, &solution->first, game, outcome->first);
    set_placing(solution, &solution->last, game, outcome->last);
    if (question.nth) {
        set_placing(solution, &solution->nth, game, solution_winner(solution, question.nth));
    }
    return true;
}

bool solution_find(Solution *solution, Question question, const Arguments *args) {
    *solution = (Solution){.question = question};
    if (!question.solver) {
        return find_tuned(solution, args);
    }
    Game game = {0};
    bool found = load_game(args, args->operands[0], &game) && play(solution, &game);
    game_free(&game);
    return found;
}

void solution_free(Solution *solution) {
    standings_free(&solution->standings);
    outcome_free(&solution->outcome);
}
