/* A board is built backwards from the turn on which it is to win. Its cells first get turns, not
 * numbers: early ones along the winning lane, and a late one in every other lane to hold it back.
 * The draws then say which number each turn is. */
#include "check/edge_games.h"

#include <string.h>

#include "base/random.h"

enum { LANE_COUNT = 2 * DEAL_SIDE, MAX_ROLES = 4, TOP = DEAL_DRAWS - 1, LOW_COUNT = 70 };

/* What is special about the first and the last winner. */
typedef enum {
    NO_TWIST,
    PIN_ON_LANE,  /* The pinned number is on the winning lane. */
    PIN_MISSING,  /* Another lane lacks nothing but the pinned number. */
    FALLING,      /* A diagonal is complete before the win. */
    RISING,       /* So is the other. */
    CROSS,        /* The winning draw completes a row and a column. */
    HIGH_NUMBERS, /* The numbers from LOW_COUNT up come last, and stay unmarked. */
    CUT_SHORT     /* The draws end just before the last board would win. */
} Twist;

/* A board with a part to play: its place in the file and its winning turn, both from 1. */
typedef struct {
    int board;
    int turn;
} Role;

typedef struct {
    const char *what;
    Role roles[MAX_ROLES]; /* The first winner, the last, and any others. None makes it random. */
    Twist twist;
    int pin_number; /* This number is drawn ... */
    int pin_turn;   /* ... on this turn, unless that is 0. */
    int lane;       /* The deciding lane, from 1; or 0 for any. */
} Aim;

/* clang-format off */
#define USUAL {{37, 22}, {62, 86}}
static const Aim AIMS[AIM_COUNT] = {
    {"nothing odd happens", USUAL, .pin_number = 0, .pin_turn = 2},
    {"the last board wins first", .roles = {{100, 20}, {1, 87}}},
    {"the last board wins last", .roles = {{1, 21}, {100, 88}}},
    {"the second board wins first", .roles = {{2, 23}, {99, 85}}},
    {"the second board wins last", .roles = {{99, 24}, {2, 84}}},
    {"the first two boards decide", .roles = {{1, 18}, {2, 89}}},
    {"the first two boards decide", .roles = {{2, 19}, {1, 90}}},
    {"the last two winners are neighbours", .roles = {{9, 25}, {51, 86}, {50, 85}}},
    {"the last two winners are neighbours", .roles = {{9, 25}, {50, 86}, {51, 85}}},
    {"neighbours win on one turn", .roles = {{70, 22}, {42, 86}, {40, 85}, {41, 85}}},
    {"neighbours win on one turn", .roles = {{70, 22}, {10, 86}, {99, 85}, {100, 85}}},
    {"the first two winners are a turn apart", .roles = {{31, 20}, {80, 86}, {30, 21}}},
    {"the last two winners are far apart", .roles = {{45, 22}, {3, 93}, {98, 72}}},
    {"the last two winners are far apart", .roles = {{45, 22}, {98, 92}, {3, 75}}},
    {"the top row decides", USUAL, .lane = 1},
    {"the second row decides", USUAL, .lane = 2},
    {"the middle row decides", USUAL, .lane = 3},
    {"the fourth row decides", USUAL, .lane = 4},
    {"the bottom row decides", USUAL, .lane = 5},
    {"the left column decides", USUAL, .lane = 6},
    {"the second column decides", USUAL, .lane = 7},
    {"the middle column decides", USUAL, .lane = 8},
    {"the fourth column decides", USUAL, .lane = 9},
    {"the right column decides", USUAL, .lane = 10},
    {"one draw completes a row and a column", USUAL, .twist = CROSS},
    {"a diagonal is complete first", USUAL, .twist = FALLING},
    {"a diagonal is complete first", USUAL, .twist = RISING},
    {"0 is on the deciding line", USUAL, PIN_ON_LANE, .pin_number = 0, .pin_turn = 9},
    {"99 is on the deciding line", USUAL, PIN_ON_LANE, .pin_number = TOP, .pin_turn = 9},
    {"0 is drawn first, and is needed", USUAL, PIN_ON_LANE, .pin_number = 0, .pin_turn = 1},
    {"the first draw is needed", USUAL, PIN_ON_LANE, .pin_number = 47, .pin_turn = 1},
    {"a line lacks only 0", USUAL, PIN_MISSING, .pin_number = 0, .pin_turn = 97},
    {"a line lacks only 99", USUAL, PIN_MISSING, .pin_number = TOP, .pin_turn = 97},
    {"a line lacks only the last draw", USUAL, PIN_MISSING, .pin_number = 58, .pin_turn = 100},
    {"the last winner but one scores 0", {{9, 22}, {30, 86}, {60, 85}}, .pin_turn = 85},
    {"a board wins on turn 5", .roles = {{55, 5}, {20, 83}}},
    {"every board has won by turn 50", .roles = {{15, 12}, {75, 50}}},
    {"nobody wins before turn 65", {{66, 65}, {33, 96}}, .twist = CROSS},
    {"the scores are huge", {{25, 12}, {77, 70}}, HIGH_NUMBERS, .pin_number = TOP, .pin_turn = 12},
    {"the scores are huge", {{77, 12}, {25, 70}}, HIGH_NUMBERS, .pin_number = TOP, .pin_turn = 70},
    /* The rest of the fair games are random. */
    [FAIR_AIM_COUNT] =
    {"two boards tie for first", .roles = {{37, 22}, {62, 86}, {80, 22}}},
    {"two boards tie for last", .roles = {{37, 22}, {62, 86}, {61, 86}}},
    {"the first winner scores 0", USUAL, .pin_number = 0, .pin_turn = 22},
    {"the last winner scores 0", USUAL, .pin_number = 0, .pin_turn = 86},
    {"a board never wins", {{37, 22}, {62, 86}, {20, 85}}, .twist = CUT_SHORT},
};
/* clang-format on */

/* A board in the making. */
typedef struct {
    Random *random;
    int turns[DEAL_AREA];      /* By cell; 0 while it is open. */
    bool used[DEAL_DRAWS + 1]; /* By turn. */
    int least_late;            /* The earliest turn for a cell that stays unmarked. */
    bool stuck;                /* A cell found no free turn. */
} Sketch;

/* Gives a cell, if it is still open, a free turn from `low` to `high`. */
static void fill(Sketch *sketch, int cell, int low, int high) {
    int free_turns[DEAL_DRAWS];
    int count = 0;
    for (int turn = low; turn <= high; turn++) {
        free_turns[count] = turn;
        count += !sketch->used[turn];
    }
    if (!sketch->turns[cell] && count > 0) {
        sketch->turns[cell] = free_turns[random_below(sketch->random, count)];
        sketch->used[sketch->turns[cell]] = true;
    }
    sketch->stuck = sketch->stuck || !sketch->turns[cell];
}

static void fill_lane(Sketch *sketch, int lane, int before) {
    for (int k = 0; k < DEAL_SIDE; k++) {
        fill(sketch, lane_cell(DEAL_SIDE, lane, k), 1, before - 1);
    }
}

/* Makes sure that a lane is not complete before `turn`. */
static void hold_back(Sketch *sketch, int lane, int turn, bool may_tie) {
    for (int k = 0; k < DEAL_SIDE; k++) {
        if (sketch->turns[lane_cell(DEAL_SIDE, lane, k)] > turn - may_tie) {
            return;
        }
    }
    int cell = lane_cell(DEAL_SIDE, lane, random_below(sketch->random, DEAL_SIDE));
    sketch->stuck = sketch->stuck || sketch->turns[cell];
    fill(sketch, cell, sketch->least_late, DEAL_DRAWS);
}

/* The winning cell is at position `k` along `lane`. */
static void add_twist(Sketch *sketch, const Aim *aim, int lane, int k, int turn) {
    int beside = (k + 1) % DEAL_SIDE;
    int parallel = lane - lane % DEAL_SIDE + (lane + 2) % DEAL_SIDE;
    if (aim->twist == PIN_ON_LANE) {
        fill(sketch, lane_cell(DEAL_SIDE, lane, beside), aim->pin_turn, aim->pin_turn);
    } else if (aim->twist == PIN_MISSING) {
        fill(sketch, lane_cell(DEAL_SIDE, parallel, beside), aim->pin_turn, aim->pin_turn);
        fill_lane(sketch, parallel, turn);
    } else if (aim->twist == CROSS) {
        fill_lane(sketch, lane < DEAL_SIDE ? DEAL_SIDE + k : k, turn);
    }
    for (int row = 0; row < DEAL_SIDE && (aim->twist == FALLING || aim->twist == RISING); row++) {
        int cell = row * DEAL_SIDE + (aim->twist == FALLING ? row : DEAL_SIDE - 1 - row);
        sketch->stuck = sketch->stuck || sketch->turns[cell] == turn;
        fill(sketch, cell, 1, turn - 1);
    }
}

/* One try at a board that wins on `turn`. */
static bool build_board(Random *random, const Aim *aim, int turn, const int *draws, int *cells) {
    bool high = aim->twist == HIGH_NUMBERS;
    Sketch sketch = {.random = random, .least_late = high ? LOW_COUNT + 1 : turn + 1};
    int lane = aim->lane ? aim->lane - 1 : random_below(random, LANE_COUNT);
    int k = random_below(random, DEAL_SIDE);
    fill(&sketch, lane_cell(DEAL_SIDE, lane, k), turn, turn);
    add_twist(&sketch, aim, lane, k, turn);
    fill_lane(&sketch, lane, turn);
    for (int other = 0; other < LANE_COUNT; other++) {
        hold_back(&sketch, other, turn, other == lane || aim->twist == CROSS);
    }
    for (int cell = 0; cell < DEAL_AREA && !sketch.stuck; cell++) {
        fill(&sketch, cell, high ? sketch.least_late : 1, DEAL_DRAWS);
        cells[cell] = draws[sketch.turns[cell] - 1];
    }
    return !sketch.stuck;
}

static void deal_draws(Random *random, const Aim *aim, Deal *deal) {
    deal->draw_count = DEAL_DRAWS;
    for (int i = 0; i < DEAL_DRAWS; i++) {
        deal->draws[i] = i;
    }
    /* Shuffling the low numbers alone leaves the high ones for the end. */
    int shuffled = aim->twist == HIGH_NUMBERS ? LOW_COUNT : DEAL_DRAWS;
    random_shuffle(random, deal->draws, shuffled, shuffled);
    for (int i = 0; aim->pin_turn && i < DEAL_DRAWS; i++) {
        if (deal->draws[i] == aim->pin_number) {
            deal->draws[i] = deal->draws[aim->pin_turn - 1];
            deal->draws[aim->pin_turn - 1] = aim->pin_number;
        }
    }
}

/* Random boards, each of which wins after turn `after` and before turn `before`. */
static void deal_crowd(Random *random, int after, int before, Deal *deal) {
    int pool[DEAL_DRAWS];
    memcpy(pool, deal->draws, sizeof pool);
    for (deal->board_count = 0; deal->board_count < DEAL_BOARDS;) {
        random_shuffle(random, pool, DEAL_DRAWS, DEAL_AREA);
        memcpy(deal->boards[deal->board_count], pool, sizeof *deal->boards);
        int turn = deal_winner(deal, deal->board_count).turn;
        deal->board_count += after < turn && turn < before;
    }
}

static void deal_once(Random *random, const Aim *aim, Deal *deal) {
    const Role *roles = aim->roles;
    int before = roles[1].turn ? roles[1].turn : NEVER;
    if (roles[2].turn > roles[0].turn + 1 && roles[2].turn < before) {
        before = roles[2].turn; /* That board is to be the last winner but one. */
    }
    deal_draws(random, aim, deal);
    deal_crowd(random, roles[0].turn, before, deal);
    for (const Role *role = roles; role < roles + MAX_ROLES && role->board; role++) {
        while (!build_board(random, aim, role->turn, deal->draws, deal->boards[role->board - 1])) {
        }
    }
    if (aim->twist == CUT_SHORT) {
        deal->draw_count = roles[1].turn - 1;
    }
}

const char *aim_deal(int number, Deal *deal) {
    Random random = {(uint64_t)number};
    Winner winners[PART_COUNT];
    bool usable;
    do {
        deal_once(&random, &AIMS[number], deal);
        usable = deal_judge(deal, winners) && winners[PART_1].score != winners[PART_2].score;
    } while (number < FAIR_AIM_COUNT && !usable);
    return AIMS[number].what ? AIMS[number].what : "everything is random";
}
