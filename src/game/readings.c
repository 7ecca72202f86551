/* Each kind of reading has a function that proposes every candidate of that kind. The kinds are
 * tried from the simplest, and the first that has any candidate decides: one candidate is the
 * reading, and several are no reading at all. */
#include "game/readings.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* How many scores a number may be compared with. A made-up score equals one of 600 about twice in
 * 100 tries, and one of the 10,000 in a full game about once in three. */
enum { MAX_SCORES = 600 };

typedef struct {
    const Game *game;
    Timetable table;
    Winner right;
    long long number;
    bool is_small; /* Every score of the game may be tried. */
    Reading found; /* The latest candidate. */
    int count;     /* How many different ones there were. */
} ReadingSearch;

static const int *cells_of(const ReadingSearch *search, int board) {
    return game_board(search->game, board - 1);
}

static long long sum_at(const ReadingSearch *search, int board, int turn) {
    return rules_unmarked_sum(&search->table, cells_of(search, board), search->game->side, turn);
}

static int winning_turn(const ReadingSearch *search, int board) {
    return rules_winning_turn(&search->table, cells_of(search, board), search->game->side);
}

static void propose(ReadingSearch *search, ReadingKind kind, int board, int turn, long long sum,
                    long long factor) {
    search->found =
        (Reading){.kind = kind, .board = board, .turn = turn, .sum = sum, .factor = factor};
    search->count++;
}

static void try_score(ReadingSearch *search, int board, int turn) {
    long long sum = sum_at(search, board, turn);
    int draw = search->game->draws[turn - 1];
    if (sum * draw == search->number) {
        propose(search, READING_SCORE, board, turn, sum, draw);
    }
}

/* In a large game, only the right board is tried on every turn, and the others at their wins. */
static void try_scores(ReadingSearch *search) {
    const Game *game = search->game;
    for (int board = 1; board <= game->board_count; board++) {
        bool is_right = board == search->right.board;
        if (search->is_small || (is_right && game->draw_count <= MAX_SCORES / 2)) {
            for (int turn = 1; turn <= game->draw_count; turn++) {
                try_score(search, board, turn);
            }
        } else if (game->board_count <= MAX_SCORES / 2 && winning_turn(search, board) != NEVER) {
            try_score(search, board, winning_turn(search, board));
        }
    }
}

/* A factor is believable if it could be a number of the game, a turn or a board. */
static void try_factors(ReadingSearch *search) {
    const Game *game = search->game;
    for (int board = 1; board <= game->board_count; board++) {
        if (!search->is_small && board != search->right.board) {
            continue;
        }
        int turn = winning_turn(search, board);
        if (turn == NEVER) {
            continue;
        }
        long long sum = sum_at(search, board, turn);
        if (sum <= 1 || search->number % sum != 0) {
            continue;
        }
        long long factor = search->number / sum;
        if (factor >= -1 && (factor < game->number_limit || factor <= game->draw_count)) {
            propose(search, READING_FACTOR, board, turn, sum, factor);
        }
    }
}

static void try_wrapping(ReadingSearch *search) {
    Winner right = search->right;
    long long low_bits = right.score % (UINT16_MAX + 1);
    if (search->number == low_bits ||
        (low_bits > INT16_MAX && search->number == low_bits - (UINT16_MAX + 1))) {
        propose(search, READING_WRAPPED, right.board, right.turn, right.score / right.number,
                right.number);
    }
}

static bool is_unmarked(const ReadingSearch *search, int cell, int turn) {
    return timetable_turn(&search->table, cells_of(search, search->right.board)[cell]) > turn;
}

static bool has_same_cells(const Reading *a, const Reading *b) {
    return memcmp(a->extra, b->extra, sizeof a->extra) == 0 && a->extra_count == b->extra_count &&
           memcmp(a->missing, b->missing, sizeof a->missing) == 0 &&
           a->missing_count == b->missing_count;
}

/* Tries the sum of the right board's cells for which `counted` is true. */
static void try_cell_set(ReadingSearch *search, const bool *counted) {
    Winner right = search->right;
    const int *cells = cells_of(search, right.board);
    Reading reading = {
        .kind = READING_CELLS, .board = right.board, .turn = right.turn, .factor = right.number};
    for (int cell = 0; cell < game_area(search->game); cell++) {
        bool belongs = is_unmarked(search, cell, right.turn);
        if (counted[cell]) {
            reading.sum += cells[cell];
        }
        if (cells[cell] == 0 || counted[cell] == belongs) {
            continue;
        }
        if (belongs) {
            reading.missing[reading.missing_count++] = cell;
        } else {
            reading.extra[reading.extra_count++] = cell;
        }
    }
    bool is_new = search->count == 0 || !has_same_cells(&reading, &search->found);
    if (reading.sum * right.number == search->number && is_new) {
        search->found = reading;
        search->count++;
    }
}

static void choose_unmarked(const ReadingSearch *search, int turn, bool *counted) {
    for (int cell = 0; cell < game_area(search->game); cell++) {
        counted[cell] = is_unmarked(search, cell, turn);
    }
}

static void leave_out_lane(int side, int lane, bool *counted) {
    for (int k = 0; k < side; k++) {
        counted[lane_cell(side, lane, k)] = false;
    }
}

/* The sets that mistakes give: one cell more or less, the marks of another turn, the marked cells
 * instead, or a loop that leaves out a row, a column, or the first or last of both. */
static void try_cell_sets(ReadingSearch *search) {
    int side = search->game->side;
    int area = game_area(search->game);
    int won = search->right.turn;
    bool counted[MAX_AREA] = {0};
    for (int cell = 0; cell < area; cell++) {
        choose_unmarked(search, won, counted);
        counted[cell] = !counted[cell];
        try_cell_set(search, counted);

        int turn = timetable_turn(&search->table, cells_of(search, search->right.board)[cell]);
        choose_unmarked(search, turn == NEVER ? 0 : turn, counted);
        try_cell_set(search, counted);
    }
    choose_unmarked(search, 0, counted);
    try_cell_set(search, counted);
    for (int cell = 0; cell < area; cell++) {
        counted[cell] = !is_unmarked(search, cell, won);
    }
    try_cell_set(search, counted);
    for (int lane = 0; lane < 2 * side; lane++) {
        choose_unmarked(search, won, counted);
        leave_out_lane(side, lane, counted);
        try_cell_set(search, counted);
        if (lane == 0 || lane == side - 1) {
            leave_out_lane(side, side + lane, counted);
            try_cell_set(search, counted);
        }
    }
}

/* Marks that are stored as -1 and added up give a sum that a single cell may give too. */
static bool is_short_by_its_marks(const ReadingSearch *search, long long sum) {
    int marks = 0;
    for (int cell = 0; cell < game_area(search->game); cell++) {
        marks += !is_unmarked(search, cell, search->right.turn);
    }
    return sum == sum_at(search, search->right.board, search->right.turn) - marks;
}

static void try_sums(ReadingSearch *search) {
    /* One number in five is a multiple of 5, so a draw below this proves nothing. */
    enum { LEAST_TELLING_DRAW = 10 };
    Winner right = search->right;
    if (search->number % right.number != 0) {
        return;
    }
    long long sum = search->number / right.number;
    if (!is_short_by_its_marks(search, sum)) {
        try_cell_sets(search);
    }
    if (search->count == 1 || !search->is_small) {
        return;
    }
    search->count = 0;
    if (right.number >= LEAST_TELLING_DRAW && llabs(sum) <= 2 * sum_at(search, right.board, 0)) {
        propose(search, READING_SUM, right.board, right.turn, sum, right.number);
    }
}

Reading reading_find(const Game *game, Winner right, long long number) {
    if (number == 0 || number == -1 || number == LLONG_MIN || number == right.score) {
        return (Reading){0};
    }
    ReadingSearch search = {.game = game, .right = right, .number = number};
    search.is_small = (long long)game->board_count * game->draw_count <= MAX_SCORES;
    timetable_init(&search.table, game->draws, game->draw_count);
    try_scores(&search);
    if (search.count == 0) {
        try_factors(&search);
    }
    if (search.count == 0 && right.number > 0) {
        try_wrapping(&search);
    }
    if (search.count == 0 && right.number > 0) {
        try_sums(&search);
    }
    timetable_free(&search.table);
    if (search.count != 1) {
        return (Reading){0};
    }
    return search.found;
}
