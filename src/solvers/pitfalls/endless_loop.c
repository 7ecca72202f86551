/* endless-loop, WRONG on purpose: pass 1 waits for a winner, and never
 * asks whether there are draws left. All is well until nobody wins. */
#include <string.h>

#include "bingo.h"

/* A board, and all that changes about it during a game. */
typedef struct {
    int board;
    int side;
    const int *numbers;
    bool *hits; /* One for each cell. */
    bool won;
} Ticket;

static void mark(Run *run, Ticket *ticket, int number) {
    bool *hits = ticket->hits;
    for (int cell = 0; cell < ticket->side * ticket->side; cell++) {
        if (ticket->numbers[cell] == number && !hits[cell]) {
            TRACE_MARK(run, ticket->board, cell, hits[cell] = true);
        }
    }
}

/* Counts the hits in row k and in column k, for each k in turn. */
static bool is_winner(Run *run, const Ticket *ticket) {
    int side = ticket->side;
    for (int k = 0; k < side; k++) {
        int row_hits = 0;
        int column_hits = 0;
        for (int j = 0; j < side; j++) {
            if (ticket->hits[k * side + j]) {
                row_hits++;
            }
            if (ticket->hits[j * side + k]) {
                column_hits++;
            }
        }
        if (row_hits == side) {
            return TRACE_ROW(run, ticket->board, k, true);
        }
        if (column_hits == side) {
            return TRACE_COLUMN(run, ticket->board, k, true);
        }
    }
    return TRACE_TEST(run, ticket->board, false);
}

static long long remaining(const Ticket *ticket) {
    long long sum = 0;
    for (int cell = 0; cell < ticket->side * ticket->side; cell++) {
        if (!ticket->hits[cell]) {
            sum += ticket->numbers[cell];
        }
    }
    return sum;
}

static void reset(Ticket *ticket) {
    memset(ticket->hits, 0, sizeof(bool) * ticket->side * ticket->side);
    ticket->won = false;
}

/* Tells the trace of every hit that the tickets really hold. */
static void report_hits(Run *run, const Ticket *tickets, int count) {
    for (int b = 0; b < count; b++) {
        int area = tickets[b].side * tickets[b].side;
        for (int cell = 0; cell < area; cell++) {
            if (tickets[b].hits[cell]) {
                TRACE_CARRIED(run, b, cell);
            }
        }
    }
}

static Winner first_winner(Run *run, Ticket *tickets, int count) {
    Winner winner = {0};
    TRACE_PASS(run, GOAL_FIRST);
    report_hits(run, tickets, count);
    while (winner.board == 0) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < count; i++) {
            Ticket *ticket = &tickets[TRACE_VISIT(run, i, i)];
            mark(run, ticket, number);
            if (is_winner(run, ticket)) {
                winner = TRACE_WIN(run, i, remaining(ticket) * number);
                TRACE_BREAK(run, break);
            }
        }
    }
    return winner;
}

static Winner last_winner(Run *run, Ticket *tickets, int count) {
    Winner winner = {0};
    int wins = 0;
    TRACE_PASS(run, GOAL_LAST);
    report_hits(run, tickets, count);
    while (wins < count && draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < count; i++) {
            Ticket *ticket = &tickets[TRACE_VISIT(run, i, i)];
            if (TRACE_SKIP(run, i, ticket->won)) {
                continue;
            }
            mark(run, ticket, number);
            if (is_winner(run, ticket)) {
                winner = TRACE_WIN(run, i, remaining(ticket) * number);
                TRACE_FLAG(run, i, ticket->won = true);
                wins++;
            }
        }
    }
    return winner;
}

void solve(Run *run, const Game *game) {
    int count = game->board_count;
    Ticket *tickets = run_alloc(run, count, sizeof(Ticket));
    for (int b = 0; b < count; b++) {
        tickets[b].board = b;
        tickets[b].side = game->side;
        tickets[b].numbers = game_board(game, b);
        tickets[b].hits = run_alloc(run, game_area(game), sizeof(bool));
        tickets[b].won = false;
    }

    TRACE_ANSWER(run, PART_FIRST, first_winner(run, tickets, count));
    for (int b = 0; b < count; b++) {
        TRACE_RESET(run, b, reset(&tickets[b]));
    }
    TRACE_ANSWER(run, PART_LAST, last_winner(run, tickets, count));
}
