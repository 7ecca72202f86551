/* no-reset, WRONG on purpose: flag without the reset. Pass 2 starts with
 * the hits of pass 1, though the answers seldom show it. */
#include "bingo.h"

typedef struct {
    int board;
    int side;
    const int *numbers;
    bool *hits; /* One for each cell. */
    bool won;
} Ticket;

/* Whether the ticket holds `number` in a cell not yet hit, and where. */
static bool has_number(const Ticket *ticket, int number, int *cell) {
    for (*cell = 0; *cell < ticket->side * ticket->side; ++*cell) {
        if (ticket->numbers[*cell] == number && !ticket->hits[*cell]) {
            return true;
        }
    }
    return false;
}

static void mark(Run *run, Ticket *ticket, int number) {
    int cell;
    while (has_number(ticket, number, &cell)) {
        TRACE_MARK(run, ticket->board, cell, ticket->hits[cell] = true);
    }
}

static bool is_winner(Run *run, const Ticket *ticket) {
    int side = ticket->side;
    for (int k = 0; k < side; k++) {
        bool row = true;
        bool column = true;
        for (int j = 0; j < side; j++) {
            row = row && ticket->hits[k * side + j];
            column = column && ticket->hits[j * side + k];
        }
        if (row) {
            return TRACE_ROW(run, ticket->board, k, true);
        }
        if (column) {
            return TRACE_COLUMN(run, ticket->board, k, true);
        }
    }
    return TRACE_TEST(run, ticket->board, false);
}

static long long remaining(const Ticket *ticket) {
    long long sum = 0;
    for (int cell = 0; cell < ticket->side * ticket->side; cell++) {
        sum += ticket->hits[cell] ? 0 : ticket->numbers[cell];
    }
    return sum;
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
    while (!winner.board && draws_left(run)) {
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
        const int *numbers = game_board(game, b);
        bool *hits = run_alloc(run, game_area(game), sizeof(bool));
        tickets[b] = (Ticket){b, game->side, numbers, hits, false};
    }

    TRACE_ANSWER(run, PART_FIRST, first_winner(run, tickets, count));
    TRACE_ANSWER(run, PART_LAST, last_winner(run, tickets, count));
}
