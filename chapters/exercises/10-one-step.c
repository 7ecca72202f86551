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
        bool *hits = run_alloc(run, game_area(game), sizeof(bool));
        tickets[b] =
            (Ticket){b, game->side, game_board(game, b), hits, false};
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

static bool is_winner(const Ticket *ticket) {
    for (int k = 0; k < ticket->side; k++) {
        bool row = true;
        bool column = true;
        for (int j = 0; j < ticket->side; j++) {
            row = row && ticket->hits[k * ticket->side + j];
            column = column && ticket->hits[j * ticket->side + k];
        }
        if (row || column) {
            return true;
        }
    }
    return false;
}

static long long unmarked_sum(const Ticket *ticket) {
    long long sum = 0;
    for (int cell = 0; cell < ticket->side * ticket->side; cell++) {
        sum += ticket->hits[cell] ? 0 : ticket->numbers[cell];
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
    visit(run, player, 0, TRACE_DRAW(run));
    return true;
}

void solve(Run *run, const Game *game) {
    Player player = {.tickets = deal(run, game),
                     .count = game->board_count};
    TRACE_PASS(run, GOAL_LAST);
    for (bool more = true; more;) {
        player.visits = 0;
        more = step(run, &player);
        assert(player.visits <= 1 && "one visit a call");
    }
    TRACE_ANSWER(run, PART_LAST, player.last);
}
