/* The loops, inside out (write a function).
 *
 * A player with a "next" button cannot sit inside two loops: it must
 * return after every step, and go on from there when it is called
 * again. So what the loops kept in their variables moves into a
 * struct.
 *
 * Write step(), near the end of this file. Called again and again, it
 * must do just what these loops do, with one visit() a call:
 *
 *       while (draws_left(run)) {
 *           number = TRACE_DRAW(run);
 *           for (i = 0; i < count; i++) {
 *               visit(run, player, i, number);
 *           }
 *       } */
#include <assert.h>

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

typedef struct {
    Ticket *tickets;
    int count;
    Winner last;
    int visits; /* In this call of step(). */
    /* TODO: add what step() must remember. It will start as 0. */
} Player;

/* Plays one number on one board. */
static void visit(Run *run, Player *player, int i, int number) {
    Ticket *ticket = &player->tickets[TRACE_VISIT(run, i, i)];
    player->visits++;
    if (TRACE_SKIP(run, i, ticket->won)) {
        return;
    }
    mark(run, ticket, number);
    if (TRACE_TEST(run, i, is_winner(ticket))) {
        player->last = TRACE_WIN(run, i, unmarked_sum(ticket) * number);
        TRACE_FLAG(run, i, ticket->won = true);
    }
}

/* Makes the next visit. Returns false, with none made, if the game is
 * over. */
static bool step(Run *run, Player *player) {
    /* TODO: this starts a new turn on every call. */
    if (!draws_left(run)) {
        return false;
    }
    int number = TRACE_DRAW(run);
    visit(run, player, 0, number);
    return true;
}

void solve(Run *run, const Game *game) {
    Player player = {0};
    player.tickets = deal(run, game);
    player.count = game->board_count;

    TRACE_PASS(run, GOAL_LAST);
    bool more = true;
    while (more) {
        player.visits = 0;
        more = step(run, &player);
        assert(player.visits <= 1); /* At most one visit a call. */
    }
    TRACE_ANSWER(run, PART_LAST, player.last);
}
