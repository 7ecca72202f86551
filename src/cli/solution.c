#include "cli/solution.h"

#include <string.h>

#include "cli/load.h"

/* The tuned path keeps no boards, so the file is read again for the picture of the Nth winner. */
static bool fetch_nth(Solution *solution, GameFile *file, bool draws_apart) {
    if (!game_file_rewind(file)) {
        return false;
    }
    return stream_fetch(&solution->standings, file->source, draws_apart, &solution->nth);
}

static bool solve_stream(Solution *solution, Reader reader, GameFile *file, const Source *draws,
                         ParseError *error) {
    SolveRequest request = solution->request;
    Standings *standings = &solution->standings;
    bool shows_nth = request.nth && !request.json;
    if (shows_nth) {
        game_file_keep_copy(file);
    }
    if (!stream_solve(standings, file->source, draws, reader, request.nth || request.all, error)) {
        return false;
    }
    solution->winner_count = standings->board_count - standings->never_won;
    solution->first = standings->first;
    solution->last = standings->last;
    if (request.all) {
        standings_sort(standings);
    }
    if (request.nth) {
        solution->nth = standings_place(standings, request.nth);
    }
    if (shows_nth && solution->nth.winner.board) {
        solution->lacks_nth = !fetch_nth(solution, file, draws != NULL);
    }
    return true;
}

static bool find_by_tuned_path(Solution *solution, Reader reader, const Arguments *args) {
    GameFile file;
    GameFile draws;
    ParseError error;
    bool opened = game_files_open(args, args->operands[0], &file, &draws);
    const Source *apart = option(args, "--draws") ? &draws.source : NULL;
    bool solved = opened && solve_stream(solution, reader, &file, apart, &error);
    game_file_close(&file);
    game_file_close(&draws);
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

static void rank_by_the_rules(Standings *standings, const Game *game, bool keeps_order) {
    standings_init(standings, game->draws, game->draw_count, game->side, keeps_order);
    for (int b = 0; b < game->board_count; b++) {
        const int *cells = game_board(game, b);
        standings_add(standings, cells, rules_winning_turn(&standings->table, cells, game->side));
    }
}

/* A winner that a solver named, with its board and the others that the solver named on its turn. */
static Placing placing_in_run(const Outcome *outcome, const Game *game, Winner winner) {
    Placing place = {.winner = winner};
    if (winner.board == 0) {
        return place;
    }
    memcpy(place.cells, game_board(game, winner.board - 1), game_area(game) * sizeof(int));
    for (int i = 0; i < outcome->winner_count; i++) {
        if (outcome->winners[i].turn == winner.turn && outcome->winners[i].board != winner.board) {
            place.ties++;
        }
    }
    return place;
}

static bool find_with_solver(Solution *solution, const Game *game) {
    SolveRequest request = solution->request;
    Outcome *outcome = &solution->outcome;
    ProgressBar progress = progress_bar_start("Playing", game->draw_count);
    Listener listener = {.on_turn = show_turn, .context = &progress};
    run_solver(request.solver->solve, game, &listener, outcome);
    progress_bar_end(&progress);
    Text error;
    if (!solver_played(request.solver, outcome, &error)) {
        complain("%s", error.chars);
        return false;
    }
    rank_by_the_rules(&solution->standings, game, request.nth != 0);
    solution->winner_count = outcome->winner_count;
    solution->first = placing_in_run(outcome, game, outcome->first);
    solution->last = placing_in_run(outcome, game, outcome->last);
    if (request.nth) {
        solution->right_nth = standings_place(&solution->standings, request.nth).winner;
    }
    if (request.nth && request.nth <= outcome->winner_count) {
        solution->nth = placing_in_run(outcome, game, outcome->winners[request.nth - 1]);
    }
    return true;
}

bool solution_find(Solution *solution, SolveRequest request, Reader reader, const Arguments *args) {
    *solution = (Solution){.request = request};
    if (request.solver == NULL) {
        return find_by_tuned_path(solution, reader, args);
    }
    Game game;
    if (!load_game(args, args->operands[0], &game)) {
        return false;
    }
    bool found = find_with_solver(solution, &game);
    game_free(&game);
    return found;
}

void solution_free(Solution *solution) {
    standings_free(&solution->standings);
    outcome_free(&solution->outcome);
}
