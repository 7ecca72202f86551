#include "check/faulty_solver.h"

#include <stdlib.h>
#include <string.h>

/* The bits of a cell: marked in this pass, and in the earlier one. */
enum { NEW = 1, OLD = 2 };

typedef struct {
    const Game *game;
    const Slips *slips;
    unsigned char *marks; /* For every cell of every board. */
    bool *has_line;       /* For every board. */
    int *list;            /* The boards in play. */
    int count;            /* How many those are. */
    int wins;             /* How many wins this pass has counted. */
    int winner;           /* The board of the latest. */
    int winning_turn;     /* Its turn, counted from 0. */
} Player;

static unsigned char *marks_of(const Player *player, int board) {
    return player->marks + (size_t)board * (size_t)game_area(player->game);
}

static bool is_full(const Player *player, int board, int start, int stride) {
    bool counts_twice = player->slips->leftover != MARKS_STAY;
    int hits = 0;
    for (int k = 0; k < player->game->side; k++) {
        int mark = marks_of(player, board)[start + k * stride];
        hits += mark == (NEW | OLD) && counts_twice ? 2 : mark != 0;
    }
    return hits >= player->game->side;
}

static bool is_tested(Tested tested, int k, int side) {
    return tested == TEST_FIRST      ? k == 0
           : tested == TEST_BUT_LAST ? k < side - 1
                                     : tested != TEST_NONE;
}

static bool finds_line(const Player *player, int board) {
    const Slips *slips = player->slips;
    int side = player->game->side;
    for (int k = 0; k < side; k++) {
        int row_start = slips->rows == TEST_OVERLAPPING ? k : k * side;
        if ((is_tested(slips->rows, k, side) && is_full(player, board, row_start, 1)) ||
            (is_tested(slips->columns, k, side) && is_full(player, board, k, side))) {
            return true;
        }
    }
    return (slips->diagonals >= 1 && is_full(player, board, 0, side + 1)) ||
           (slips->diagonals == 2 && is_full(player, board, side - 1, side - 1));
}

/* Whether the digits of `part` stand together among those of `whole`. */
static bool holds_digits(int whole, int part) {
    int modulus = 10;
    while (modulus <= part) {
        modulus *= 10;
    }
    while (whole >= 10 && whole % modulus != part) {
        whole /= 10;
    }
    return whole % modulus == part;
}

static bool matches(Reading reading, int cell, int number) {
    return cell == number || (reading == FIND_DRAW_IN_CELL && holds_digits(cell, number)) ||
           (reading == FIND_CELL_IN_DRAW && holds_digits(number, cell));
}

/* Marks a number on a board, and tells whether it was there. */
static bool mark(Player *player, int board, int number) {
    const int *cells = game_board(player->game, board);
    bool found = false;
    for (int cell = 0; cell < game_area(player->game); cell++) {
        if (matches(player->slips->reading, cells[cell], number)) {
            marks_of(player, board)[cell] |= NEW;
            found = true;
        }
    }
    if (found && !player->has_line[board]) {
        player->has_line[board] = finds_line(player, board);
    }
    return found;
}

static int factor_at(const Player *player, int turn) {
    const Game *game = player->game;
    switch (player->slips->factor) {
    case BY_TURN:
        return turn + 1;
    case BY_INDEX:
        return turn;
    case BY_PREVIOUS:
        return turn > 0 ? game->draws[turn - 1] : 0;
    case BY_NEXT:
        return turn + 1 < game->draw_count ? game->draws[turn + 1] : 0;
    default:
        return game->draws[turn];
    }
}

static long long score(const Player *player, int board, int turn) {
    const int *cells = game_board(player->game, board);
    int seen = player->slips->leftover == COUNTERS_STAY ? NEW : NEW | OLD;
    Summed summed = player->slips->summed;
    long long sum = 0;
    for (int cell = 0; cell < game_area(player->game); cell++) {
        bool marked = marks_of(player, board)[cell] & seen;
        sum += marked == (summed == SUM_MARKED) ? cells[cell] : 0;
        sum -= marked && summed == SUM_MINUS_ONES;
    }
    return sum * factor_at(player, turn);
}

static bool overlooks_win(const Player *player, int slot, int turn) {
    Zero zero = player->slips->zero;
    return (zero == ZERO_SCORE_LOSES && score(player, player->list[slot], turn) == 0) ||
           (zero == ZERO_BOARD_LOSES && player->list[slot] == 0) ||
           (zero == ZERO_IN_LIST_LOSES && slot == 0);
}

/* Deals with the winner in a slot. Returns the slot that the loop visits next. */
static int after_win(Player *player, int slot) {
    Removal removal = player->slips->removal;
    if (removal == STAY_AND_REWIN || removal == STAY_UNTIL_MARKED) {
        return slot + 1;
    }
    player->count--;
    if (removal == SWAP_AND_SKIP) {
        player->list[slot] = player->list[player->count];
    } else {
        memmove(&player->list[slot], &player->list[slot + 1],
                (size_t)(player->count - slot) * sizeof(int));
    }
    return removal == REMOVE_SAFELY ? slot : removal == REMOVE_AND_BREAK ? player->count : slot + 1;
}

static void play_turn(Player *player, int turn, int wanted_wins) {
    const Slips *slips = player->slips;
    int number = player->game->draws[turn];
    for (int slot = 0; slips->marks_apart && slot < player->count; slot++) {
        mark(player, player->list[slot], number);
    }
    for (int slot = 0; slot < player->count && player->wins < wanted_wins;) {
        int board = player->list[slot];
        bool tested = mark(player, board, number) || slips->removal != STAY_UNTIL_MARKED;
        if (tested && player->has_line[board] && !overlooks_win(player, slot, turn)) {
            player->wins++;
            player->winner = board;
            player->winning_turn = turn;
            slot = after_win(player, slot);
        } else {
            slot++;
        }
    }
}

static void start_pass(Player *player) {
    const Game *game = player->game;
    const Slips *slips = player->slips;
    int end = game->board_count - (slips->reading == LOSE_LAST_BOARD);
    player->count = player->wins = 0;
    for (int board = slips->reading == LOSE_FIRST_BOARD; board < end; board++) {
        unsigned char *marks = marks_of(player, board);
        for (int cell = 0; cell < game_area(game); cell++) {
            bool looks_marked = slips->zero == ZERO_IS_A_MARK && game_board(game, board)[cell] == 0;
            marks[cell] = marks[cell] || looks_marked ? OLD : 0;
        }
        player->has_line[board] = finds_line(player, board);
        player->list[player->count++] = board;
    }
}

/* Scores a board that goes on being marked from turn `from` until just before turn `end`. */
static long long score_later(Player *player, int board, int from, int end, int factor_turn) {
    for (int turn = from; turn < end; turn++) {
        mark(player, board, player->game->draws[turn]);
    }
    return score(player, board, factor_turn);
}

static long long play_pass(Player *player, int part) {
    const Game *game = player->game;
    const Slips *slips = player->slips;
    Ending ending = part == PART_2 ? slips->ending : AT_ITS_WIN;
    start_pass(player);
    int wanted_wins = part == PART_1 ? 1 : player->count;
    long long answer = NO_ANSWER;
    for (int turn = slips->reading == LOSE_FIRST_DRAW;
         turn < game->draw_count && player->wins < wanted_wins; turn++) {
        if (game->draws[turn] == 0 && slips->zero == ZERO_IS_THE_END) {
            break;
        }
        int wins_before = player->wins;
        if (game->draws[turn] != 0 || slips->zero != ZERO_IS_UNMARKED) {
            play_turn(player, turn, wanted_wins);
        }
        answer = player->wins > wins_before ? score(player, player->winner, turn) : answer;
        int guess = turn + (ending == ONE_DRAW_LATER);
        if ((ending == ONCE_ALONE || ending == ONE_DRAW_LATER) && player->count == 1 &&
            guess < game->draw_count) {
            return score_later(player, player->list[0], turn, guess + 1, guess);
        }
    }
    if (answer == NO_ANSWER || ending < MARKED_TO_END) {
        return answer;
    }
    int won = player->winning_turn;
    return score_later(player, player->winner, won, ending == TIMES_END ? won : game->draw_count,
                       ending == MARKED_TO_END ? won : game->draw_count - 1);
}

bool model_play(const Game *game, const Slips *slips, int part, long long *answer) {
    size_t boards = (size_t)game->board_count;
    Player player = {.game = game,
                     .slips = slips,
                     .marks = calloc(boards, (size_t)game_area(game)),
                     .has_line = calloc(boards, sizeof(bool)),
                     .list = calloc(boards, sizeof(int))};
    bool ready = player.marks && player.has_line && player.list;
    if (ready) {
        int dirty_part = slips->earlier == LAST_THEN_FIRST ? PART_1 : PART_2;
        if (slips->earlier != NO_EARLIER_PASS && part == dirty_part) {
            play_pass(&player, slips->earlier == FIRST_THEN_LAST ? PART_1 : PART_2);
        }
        *answer = play_pass(&player, part);
    }
    free(player.marks);
    free(player.has_line);
    free(player.list);
    return ready;
}
