/* A copy that is no copy: a solution. */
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

/* Tells the trace of every hit that the tickets hold as a pass starts. */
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

/* One pass over the draws, for the first winner or for the last. */
static Winner play(Run *run, Ticket *tickets, int count, Goal goal) {
    int wanted = count; /* How many wins end the pass. */
    if (goal == GOAL_FIRST) {
        wanted = 1;
    }
    int wins = 0;
    Winner winner = {0};
    TRACE_PASS(run, goal);
    report_hits(run, tickets, count);
    while (wins < wanted && draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < count && wins < wanted; i++) {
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
    return winner;
}

/* A ticket that can be played without changing the original. */
static Ticket copy_of(Run *run, const Ticket *original) {
    Ticket copy = *original;
    /* The numbers never change, so the two can share them. The hits
     * change, so the copy needs its own. */
    int area = original->side * original->side;
    copy.hits = run_alloc(run, area, sizeof(bool));
    for (int cell = 0; cell < area; cell++) {
        copy.hits[cell] = original->hits[cell];
    }
    return copy;
}

void solve(Run *run, const Game *game) {
    Ticket *tickets = deal(run, game);
    int count = game->board_count;
    Ticket *copies = run_alloc(run, count, sizeof(Ticket));
    for (int b = 0; b < count; b++) {
        copies[b] = copy_of(run, &tickets[b]);
    }
    Winner last = play(run, copies, count, GOAL_LAST);
    TRACE_ANSWER(run, PART_LAST, last);
    Winner first = play(run, tickets, count, GOAL_FIRST);
    TRACE_ANSWER(run, PART_FIRST, first);
}
