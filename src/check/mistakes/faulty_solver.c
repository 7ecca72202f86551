#include "check/mistakes/faulty_solver.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "check/mistakes/faulty_win_test.h"

typedef struct {
    const Game *game;
    const Switches *switches;
    unsigned char *marks; /* For every cell of every board. */
    bool *has_line;       /* For every board. */
    uint64_t *sieves;     /* For every board: its numbers' bits, which rule most draws out. */
    int *list;            /* The boards in play. */
    int count;            /* How many those are. */
    int reach;            /* The loop over them stops at this slot, from the next turn on. */
    int wins;             /* How many wins this pass has counted. */
    int winner;           /* The board of the latest. */
    int winning_turn;     /* Its turn, counted from 0. */
} FaultySolver;

static unsigned char *marks_of(const FaultySolver *solver, int board) {
    return solver->marks + (size_t)board * (size_t)game_area(solver->game);
}

static bool finds_line(const FaultySolver *solver, int board) {
    return faulty_win_test((MarkedBoard){marks_of(solver, board), solver->game->side},
                           solver->switches);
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

static bool matches(Misreading reading, int cell, int number) {
    if (reading == FIND_DRAW_IN_CELL) {
        return holds_digits(cell, number);
    }
    if (reading == FIND_CELL_IN_DRAW) {
        return holds_digits(number, cell);
    }
    return cell == number;
}

/* A number's bit in a sieve. Several numbers share each bit. */
static uint64_t sieve_bit(int number) {
    return UINT64_C(1) << (number % 64);
}

/* Marks a number on a board, and tells whether it was there. */
static bool mark(FaultySolver *solver, int board, int number) {
    const int *cells = game_board(solver->game, board);
    unsigned char *marks = marks_of(solver, board);
    Misreading reading = solver->switches->reading;
    int area = game_area(solver->game);
    bool matches_text = reading == FIND_DRAW_IN_CELL || reading == FIND_CELL_IN_DRAW;
    if (!matches_text && !(solver->sieves[board] & sieve_bit(number))) {
        return false;
    }
    bool found = false;
    for (int cell = 0; cell < area; cell++) {
        if (matches(reading, cells[cell], number)) {
            marks[cell] |= NEW_MARK;
            found = true;
        }
    }
    if (found && !solver->has_line[board]) {
        solver->has_line[board] = finds_line(solver, board);
    }
    return found;
}

static int factor_at(const FaultySolver *solver, int turn) {
    const Game *game = solver->game;
    switch (solver->switches->factor) {
    case BY_ONE:
        return 1;
    case BY_TURN:
        return turn + 1;
    case BY_INDEX:
        return turn;
    case BY_PREVIOUS:
        if (turn > 0) {
            return game->draws[turn - 1];
        }
        return 0;
    case BY_NEXT:
        if (turn + 1 < game->draw_count) {
            return game->draws[turn + 1];
        }
        return 0;
    default:
        return game->draws[turn];
    }
}

static long long score(const FaultySolver *solver, int board, int turn) {
    const int *cells = game_board(solver->game, board);
    int seen = NEW_MARK | OLD_MARK;
    if (solver->switches->leftover == COUNTERS_STAY) {
        seen = NEW_MARK;
    }
    CellsSummed summed = solver->switches->summed;
    long long sum = 0;
    for (int cell = 0; cell < game_area(solver->game); cell++) {
        bool marked = marks_of(solver, board)[cell] & seen;
        if (summed == SUM_WITH_DRAW && cells[cell] == solver->game->draws[turn]) {
            marked = false;
        }
        if (marked == (summed == SUM_MARKED)) {
            sum += cells[cell];
        } else if (summed == SUM_MINUS_ONES) {
            sum--;
        }
    }
    return sum * factor_at(solver, turn);
}

static bool overlooks_win(const FaultySolver *solver, int slot, int turn) {
    ZeroMeaning zero = solver->switches->zero;
    return turn < solver->switches->untested_turns ||
           (zero == ZERO_SCORE_LOSES && score(solver, solver->list[slot], turn) == 0) ||
           (zero == ZERO_BOARD_LOSES && solver->list[slot] == 0) ||
           (zero == ZERO_IN_LIST_LOSES && slot == 0);
}

/* Deals with the winner in a slot. Returns the slot that the loop visits next. */
static int after_win(FaultySolver *solver, int slot) {
    WinnerRemoval removal = solver->switches->removal;
    if (removal == STAY_AND_BLOCK) {
        solver->reach = min_int(solver->reach, slot);
        return slot + 1;
    }
    if (removal == STAY_AND_REWIN || removal == STAY_UNTIL_MARKED) {
        return slot + 1;
    }
    solver->count--;
    if (removal == SWAP_AND_SKIP) {
        solver->list[slot] = solver->list[solver->count];
    } else {
        memmove(&solver->list[slot], &solver->list[slot + 1],
                (size_t)(solver->count - slot) * sizeof(int));
    }
    if (removal == REMOVE_SAFELY) {
        return slot;
    }
    if (removal == REMOVE_AND_BREAK) {
        return solver->count;
    }
    return slot + 1;
}

static void play_turn(FaultySolver *solver, int turn, int wanted_wins) {
    const Switches *switches = solver->switches;
    int number = solver->game->draws[turn];
    bool needs_mark = switches->tests_on_mark || switches->removal == STAY_UNTIL_MARKED;
    for (int slot = 0; switches->marks_apart && slot < solver->count; slot++) {
        mark(solver, solver->list[slot], number);
    }
    int reach = solver->reach;
    int slot = 0;
    while (slot < solver->count && slot < reach && solver->wins < wanted_wins) {
        int board = solver->list[slot];
        bool marked = mark(solver, board, number);
        bool tested = marked || !needs_mark;
        if (tested && solver->has_line[board] && !overlooks_win(solver, slot, turn)) {
            solver->wins++;
            solver->winner = board;
            solver->winning_turn = turn;
            slot = after_win(solver, slot);
        } else {
            slot++;
        }
    }
}

static void start_pass(FaultySolver *solver) {
    const Game *game = solver->game;
    const Switches *switches = solver->switches;
    int start = 0;
    if (switches->reading == LOSE_FIRST_BOARD) {
        start = 1;
    }
    int end = game->board_count;
    if (switches->reading == LOSE_LAST_BOARD) {
        end = game->board_count - 1;
    }
    solver->count = 0;
    solver->wins = 0;
    solver->reach = game->board_count;
    for (int board = start; board < end; board++) {
        unsigned char *marks = marks_of(solver, board);
        for (int cell = 0; cell < game_area(game); cell++) {
            int number = game_board(game, board)[cell];
            solver->sieves[board] |= sieve_bit(number);
            if (marks[cell] || (number == 0 && switches->zero == ZERO_IS_A_MARK)) {
                marks[cell] = OLD_MARK;
            }
        }
        solver->has_line[board] = finds_line(solver, board);
        solver->list[solver->count] = board;
        solver->count++;
    }
}

/* Goes on marking one board, from turn `from` until just before turn `end`. */
static void mark_until(FaultySolver *solver, int board, int from, int end) {
    for (int turn = from; turn < end; turn++) {
        mark(solver, board, solver->game->draws[turn]);
    }
}

/* The score of the last winner, if it is worked out only after the draws have run out. */
static long long score_at_end(FaultySolver *solver, LastScoring ending) {
    int won = solver->winning_turn;
    if (ending != TIMES_END) {
        mark_until(solver, solver->winner, won, solver->game->draw_count);
    }
    int factor_turn = solver->game->draw_count - 1;
    if (ending == MARKED_TO_END) {
        factor_turn = won;
    }
    return score(solver, solver->winner, factor_turn);
}

static long long play_pass(FaultySolver *solver, Part part) {
    const Game *game = solver->game;
    const Switches *switches = solver->switches;
    LastScoring ending = AT_ITS_WIN;
    if (part == PART_LAST) {
        ending = switches->ending;
    }
    start_pass(solver);
    int wanted_wins = solver->count;
    if (part == PART_FIRST) {
        wanted_wins = 1;
    } else if (switches->plays_to_end) {
        wanted_wins = INT_MAX;
    }
    long long answer = NO_ANSWER;
    int first_turn = 0;
    if (switches->reading == LOSE_FIRST_DRAW) {
        first_turn = 1;
    }
    for (int turn = first_turn; turn < game->draw_count && solver->wins < wanted_wins; turn++) {
        if (game->draws[turn] == 0 && switches->zero == ZERO_IS_THE_END) {
            break;
        }
        int wins_before = solver->wins;
        if (game->draws[turn] != 0 || switches->zero != ZERO_IS_UNMARKED) {
            play_turn(solver, turn, wanted_wins);
        }
        if (solver->wins > wins_before) {
            answer = score(solver, solver->winner, turn);
        }
        int guess = turn;
        if (ending == ONE_DRAW_LATER) {
            guess = turn + 1;
        }
        if ((ending == ONCE_ALONE || ending == ONE_DRAW_LATER) && solver->count == 1 &&
            guess < game->draw_count) {
            mark_until(solver, solver->list[0], turn, guess + 1);
            return score(solver, solver->list[0], guess);
        }
    }
    if (answer == NO_ANSWER || (switches->zero == ZERO_BOARD_SILENT && solver->winner == 0)) {
        return NO_ANSWER;
    }
    if (ending >= MARKED_TO_END) {
        return score_at_end(solver, ending);
    }
    return answer;
}

/* A board of zeros wins on the draw 0, for a score of 0. */
static bool empty_board_decides(const FaultySolver *solver, Part part) {
    for (int turn = 0; turn < solver->game->draw_count; turn++) {
        if (solver->game->draws[turn] == 0) {
            if (part == PART_FIRST) {
                return turn <= solver->winning_turn;
            }
            return turn > solver->winning_turn;
        }
    }
    return false;
}

long long faulty_solver_play(const Game *game, const Switches *switches, Part part) {
    size_t boards = (size_t)game->board_count;
    FaultySolver solver = {.game = game,
                           .switches = switches,
                           .marks = allocate(boards, (size_t)game_area(game)),
                           .has_line = allocate(boards, sizeof(bool)),
                           .sieves = allocate(boards, sizeof(uint64_t)),
                           .list = allocate(boards, sizeof(int))};
    EarlierPass earlier = switches->earlier;
    if (part == PART_LAST && earlier == FIRST_THEN_LAST) {
        play_pass(&solver, PART_FIRST);
    } else if ((part == PART_LAST && earlier == LAST_THEN_LAST) ||
               (part == PART_FIRST && earlier == LAST_THEN_FIRST)) {
        play_pass(&solver, PART_LAST);
    }
    long long answer = play_pass(&solver, part);
    if (switches->reading == ADD_EMPTY_BOARD && empty_board_decides(&solver, part)) {
        answer = 0;
    }
    free(solver.marks);
    free(solver.has_line);
    free(solver.sieves);
    free(solver.list);
    return answer;
}
