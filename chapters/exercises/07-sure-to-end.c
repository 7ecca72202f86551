/* A loop that is sure to end (find and fix).
 *
 * This solver finds the last winner, as long as every board wins. But
 * the draws may run out first. The answer is then the last board that
 * did win, or nobody, which is a Winner of all zeros.
 *
 * Make the loop end on every game. */
#include "bingo.h"

typedef struct {
    int board;
    int side;
    const int *numbers;
    bool *hits; /* One for each cell. */
    bool won;
} Ticket;

static Ticket *deal(Run *run, const Game *game) {
    Ticket *tickets = run_alloc(run, game->board_count, sizeof(Ticket));
    for (int b = 0; b < game->board_count; b++) {
        tickets[b].board = b;
        tickets[b].side = game->side;
        tickets[b].numbers = game_board(game, b);
        tickets[b].hits = run_alloc(run, game_area(game), sizeof(bool));
        tickets[b].won = false;
    }
    return tickets;
}

static void mark(Run *run, Ticket *ticket, int number) {
    bool *hits = ticket->hits;
    for (int cell = 0; cell < ticket->side * ticket->side; cell++) {
        if (ticket->numbers[cell] == number && !hits[cell]) {
            TRACE_MARK(run, ticket->board, cell, hits[cell] = true);
        }
    }
}

static bool row_is_full(const Ticket *ticket, int row) {
    for (int column = 0; column < ticket->side; column++) {
        if (!ticket->hits[row * ticket->side + column]) {
            return false;
        }
    }
    return true;
}

static bool column_is_full(const Ticket *ticket, int column) {
    for (int row = 0; row < ticket->side; row++) {
        if (!ticket->hits[row * ticket->side + column]) {
            return false;
        }
    }
    return true;
}

static bool is_winner(const Ticket *ticket) {
    for (int k = 0; k < ticket->side; k++) {
        if (row_is_full(ticket, k) || column_is_full(ticket, k)) {
            return true;
        }
    }
    return false;
}

static long long unmarked_sum(const Ticket *ticket) {
    long long sum = 0;
    for (int cell = 0; cell < ticket->side * ticket->side; cell++) {
        if (!ticket->hits[cell]) {
            sum += ticket->numbers[cell];
        }
    }
    return sum;
}

void solve(Run *run, const Game *game) {
    Ticket *tickets = deal(run, game);
    int count = game->board_count;
    int wins = 0;
    Winner winner = {0};

    TRACE_PASS(run, GOAL_LAST);
    while (wins < count) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < count; i++) {
            Ticket *ticket = &tickets[TRACE_VISIT(run, i, i)];
            if (TRACE_SKIP(run, i, ticket->won)) {
                continue;
            }
            mark(run, ticket, number);
            if (TRACE_TEST(run, i, is_winner(ticket))) {
                winner = TRACE_WIN(run, i, unmarked_sum(ticket) * number);
                TRACE_FLAG(run, i, ticket->won = true);
                wins++;
            }
        }
    }
    TRACE_ANSWER(run, PART_LAST, winner);
}
