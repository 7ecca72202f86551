/* A board is built backwards from the turn on which it is to win. Its cells first get turns, not
 * numbers: early ones along the winning lane, and a late one in every other lane to hold it back.
 * The draws then say which number each turn is. */
#include "check/games/edge_games.h"

#include <string.h>

#include "base/random.h"
#include "check/games/cut.h"

enum { LANE_COUNT = 2 * PUZZLE_SIDE, MAX_PLACED = 4, TOP = PUZZLE_DRAWS - 1, LOW_COUNT = 70 };

/* What is special about the first and the last winner. */
typedef enum {
    NO_FEATURE,
    PIN_ON_LANE, /* The pinned number is on the winning lane. */
    PIN_MISSING, /* Another lane lacks nothing but the pinned number. */
    FALLING,     /* A diagonal is complete before the win. */
    RISING,      /* So is the other. */
    CROSS,       /* The winning draw completes a row and a column. */
    HIGH_NUMBERS /* The numbers from LOW_COUNT up come last, and stay unmarked. */
} EdgeFeature;

/* A board that is built on purpose: its place in the file and its winning turn, both from 1. */
typedef struct {
    int board;
    int turn;
} PlacedBoard;

typedef struct {
    const char *what;
    PlacedBoard placed[MAX_PLACED]; /* The first winner, the last, and any others; or none. */
    EdgeFeature feature;
    int pin_number; /* This number is drawn ... */
    int pin_turn;   /* ... on this turn, unless that is 0. */
    int lane;       /* The deciding lane, from 1; or 0 for any. */
} EdgeCase;

/* clang-format off */
#define USUAL {{37, 22}, {62, 86}}
static const EdgeCase EDGE_CASES[EDGE_GAME_COUNT] = {
    {"nothing odd happens", USUAL, .pin_number = 0, .pin_turn = 2},
    {"the last board wins first", .placed = {{100, 20}, {1, 87}}},
    {"the last board wins last", .placed = {{1, 21}, {100, 88}}},
    {"the second board wins first", .placed = {{2, 23}, {99, 85}}},
    {"the second board wins last", .placed = {{99, 24}, {2, 84}}},
    {"the first two boards decide", .placed = {{1, 18}, {2, 89}}},
    {"the first two boards decide", .placed = {{2, 19}, {1, 90}}},
    {"the last two winners are neighbours", .placed = {{9, 25}, {51, 86}, {50, 85}}},
    {"the last two winners are neighbours", .placed = {{9, 25}, {50, 86}, {51, 85}}},
    {"neighbours win on one turn", .placed = {{70, 22}, {42, 86}, {40, 85}, {41, 85}}},
    {"neighbours win on one turn", .placed = {{70, 22}, {10, 86}, {99, 85}, {100, 85}}},
    {"the first two winners are a turn apart", .placed = {{31, 20}, {80, 86}, {30, 21}}},
    {"the last two winners are far apart", .placed = {{45, 22}, {3, 93}, {98, 72}}},
    {"the last two winners are far apart", .placed = {{45, 22}, {98, 92}, {3, 75}}},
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
    {"one draw completes a row and a column", USUAL, .feature = CROSS},
    {"a diagonal is complete first", USUAL, .feature = FALLING},
    {"a diagonal is complete first", USUAL, .feature = RISING},
    {"0 is on the deciding line", USUAL, PIN_ON_LANE, .pin_number = 0, .pin_turn = 9},
    {"99 is on the deciding line", USUAL, PIN_ON_LANE, .pin_number = TOP, .pin_turn = 9},
    {"0 is drawn first, and is needed", USUAL, PIN_ON_LANE, .pin_number = 0, .pin_turn = 1},
    {"the first draw is needed", USUAL, PIN_ON_LANE, .pin_number = 47, .pin_turn = 1},
    {"a line lacks only 0", USUAL, PIN_MISSING, .pin_number = 0, .pin_turn = 97},
    {"a line lacks only 99", USUAL, PIN_MISSING, .pin_number = TOP, .pin_turn = 97},
    {"a line lacks only the last draw", USUAL, PIN_MISSING, .pin_number = 58, .pin_turn = 100},
    {"the last winner but one scores 0", {{9, 22}, {30, 86}, {60, 85}}, .pin_turn = 85},
    {"a board wins on turn 5", .placed = {{55, 5}, {20, 83}}},
    {"every board has won by turn 50", .placed = {{15, 12}, {75, 50}}},
    {"nobody wins before turn 65", {{66, 65}, {33, 96}}, .feature = CROSS},
    {"the scores are huge", {{25, 12}, {77, 70}}, HIGH_NUMBERS, .pin_number = TOP, .pin_turn = 12},
    {"the scores are huge", {{77, 12}, {25, 70}}, HIGH_NUMBERS, .pin_number = TOP, .pin_turn = 70},
    /* The rest of the fair games are random. */
    [FAIR_GAME_COUNT] =
    {"two boards tie for first", .placed = {{37, 22}, {62, 86}, {80, 22}}},
    {"two boards tie for last", .placed = {{37, 22}, {62, 86}, {61, 86}}},
    {"the first winner scores 0", USUAL, .pin_number = 0, .pin_turn = 22},
    {"the last winner scores 0", USUAL, .pin_number = 0, .pin_turn = 86},
};
/* clang-format on */

/* How a small game is cut from a full one. */
typedef struct {
    int source;        /* The full game's number. */
    bool three_boards; /* As many as the puzzle's example has. Otherwise there are up to seven. */
    bool fewest_draws; /* Otherwise all 100 are kept. */
} SmallGameCut;

static const SmallGameCut SMALL_GAME_CUTS[SMALL_GAME_COUNT] = {
    {7, false, false},  {9, false, false}, {0, true, false}, {8, false, false},
    {10, false, false}, {1, true, false},  {2, true, false}, {12, false, false},
    {7, false, true},   {9, false, true},  {1, true, true},  {2, true, true},
};

/* A game in the making. */
typedef struct {
    int draws[PUZZLE_DRAWS];
    int boards[PUZZLE_BOARDS][PUZZLE_AREA];
} GameDraft;

/* A board in the making. */
typedef struct {
    Random *random;
    int turns[PUZZLE_AREA];      /* By cell; 0 while it is open. */
    bool used[PUZZLE_DRAWS + 1]; /* By turn. */
    int least_late;              /* The earliest turn for a cell that stays unmarked. */
    bool stuck;                  /* A cell found no free turn. */
} BoardDraft;

/* Gives a cell, if it is still open, a free turn from `low` to `high`. */
static void fill(BoardDraft *draft, int cell, int low, int high) {
    int free_turns[PUZZLE_DRAWS];
    int count = 0;
    for (int turn = low; turn <= high; turn++) {
        if (!draft->used[turn]) {
            free_turns[count] = turn;
            count++;
        }
    }
    if (!draft->turns[cell] && count > 0) {
        draft->turns[cell] = free_turns[random_below(draft->random, count)];
        draft->used[draft->turns[cell]] = true;
    }
    if (!draft->turns[cell]) {
        draft->stuck = true;
    }
}

static void fill_lane(BoardDraft *draft, int lane, int before) {
    for (int k = 0; k < PUZZLE_SIDE; k++) {
        fill(draft, lane_cell(PUZZLE_SIDE, lane, k), 1, before - 1);
    }
}

/* Makes sure that a lane is not complete before `turn`. */
static void hold_back(BoardDraft *draft, int lane, int turn, bool may_tie) {
    int late_enough = turn + 1;
    if (may_tie) {
        late_enough = turn;
    }
    for (int k = 0; k < PUZZLE_SIDE; k++) {
        if (draft->turns[lane_cell(PUZZLE_SIDE, lane, k)] >= late_enough) {
            return;
        }
    }
    int cell = lane_cell(PUZZLE_SIDE, lane, random_below(draft->random, PUZZLE_SIDE));
    if (draft->turns[cell]) {
        draft->stuck = true;
    }
    fill(draft, cell, draft->least_late, PUZZLE_DRAWS);
}

/* The winning cell is at position `k` along `lane`. */
static void add_feature(BoardDraft *draft, const EdgeCase *edge, int lane, int k, int turn) {
    int beside = (k + 1) % PUZZLE_SIDE;
    int parallel = lane - lane % PUZZLE_SIDE + (lane + 2) % PUZZLE_SIDE;
    if (edge->feature == PIN_ON_LANE) {
        fill(draft, lane_cell(PUZZLE_SIDE, lane, beside), edge->pin_turn, edge->pin_turn);
    } else if (edge->feature == PIN_MISSING) {
        fill(draft, lane_cell(PUZZLE_SIDE, parallel, beside), edge->pin_turn, edge->pin_turn);
        fill_lane(draft, parallel, turn);
    } else if (edge->feature == CROSS && lane < PUZZLE_SIDE) {
        fill_lane(draft, PUZZLE_SIDE + k, turn);
    } else if (edge->feature == CROSS) {
        fill_lane(draft, k, turn);
    }
    for (int row = 0; row < PUZZLE_SIDE && (edge->feature == FALLING || edge->feature == RISING);
         row++) {
        int column = PUZZLE_SIDE - 1 - row;
        if (edge->feature == FALLING) {
            column = row;
        }
        int cell = row * PUZZLE_SIDE + column;
        if (draft->turns[cell] == turn) {
            draft->stuck = true;
        }
        fill(draft, cell, 1, turn - 1);
    }
}

/* One try at a board that wins on `turn`. */
static bool build_board(Random *random, const EdgeCase *edge, int turn, const int *draws,
                        int *cells) {
    BoardDraft draft = {.random = random, .least_late = turn + 1};
    int least_for_the_rest = 1;
    if (edge->feature == HIGH_NUMBERS) {
        draft.least_late = LOW_COUNT + 1;
        least_for_the_rest = LOW_COUNT + 1;
    }
    int lane;
    if (edge->lane) {
        lane = edge->lane - 1;
    } else {
        lane = random_below(random, LANE_COUNT);
    }
    int k = random_below(random, PUZZLE_SIDE);
    fill(&draft, lane_cell(PUZZLE_SIDE, lane, k), turn, turn);
    add_feature(&draft, edge, lane, k, turn);
    fill_lane(&draft, lane, turn);
    for (int other = 0; other < LANE_COUNT; other++) {
        hold_back(&draft, other, turn, other == lane || edge->feature == CROSS);
    }
    for (int cell = 0; cell < PUZZLE_AREA && !draft.stuck; cell++) {
        fill(&draft, cell, least_for_the_rest, PUZZLE_DRAWS);
        if (!draft.stuck) {
            cells[cell] = draws[draft.turns[cell] - 1];
        }
    }
    return !draft.stuck;
}

static void deal_draws(Random *random, const EdgeCase *edge, int *draws) {
    for (int i = 0; i < PUZZLE_DRAWS; i++) {
        draws[i] = i;
    }
    /* Shuffling the low numbers alone leaves the high ones for the end. */
    int shuffled = PUZZLE_DRAWS;
    if (edge->feature == HIGH_NUMBERS) {
        shuffled = LOW_COUNT;
    }
    random_shuffle(random, draws, shuffled, shuffled);
    for (int i = 0; edge->pin_turn && i < PUZZLE_DRAWS; i++) {
        if (draws[i] == edge->pin_number) {
            draws[i] = draws[edge->pin_turn - 1];
            draws[edge->pin_turn - 1] = edge->pin_number;
        }
    }
}

/* Random boards, each of which wins after turn `after` and before turn `before`. */
static void deal_boards(Random *random, int after, int before, GameDraft *game) {
    int pool[PUZZLE_DRAWS];
    memcpy(pool, game->draws, sizeof pool);
    Timetable table;
    timetable_init(&table, game->draws, PUZZLE_DRAWS);
    int count = 0;
    while (count < PUZZLE_BOARDS) {
        random_shuffle(random, pool, PUZZLE_DRAWS, PUZZLE_AREA);
        int turn = rules_winning_turn(&table, pool, PUZZLE_SIDE);
        if (after < turn && turn < before) {
            memcpy(game->boards[count], pool, sizeof *game->boards);
            count++;
        }
    }
    timetable_free(&table);
}

static void deal_once(Random *random, const EdgeCase *edge, GameDraft *game) {
    const PlacedBoard *placed = edge->placed;
    int before = NEVER;
    if (placed[1].turn) {
        before = placed[1].turn;
    }
    if (placed[2].turn > placed[0].turn + 1 && placed[2].turn < before) {
        before = placed[2].turn; /* That board is to be the last winner but one. */
    }
    deal_draws(random, edge, game->draws);
    deal_boards(random, placed[0].turn, before, game);
    for (int i = 0; i < MAX_PLACED && placed[i].board; i++) {
        int *cells = game->boards[placed[i].board - 1];
        bool built = false;
        while (!built) {
            built = build_board(random, edge, placed[i].turn, game->draws, cells);
        }
    }
}

Game edge_game(int number) {
    Random random = {(uint64_t)number};
    GameDraft draft;
    for (;;) {
        deal_once(&random, &EDGE_CASES[number], &draft);
        Game game = game_of(PUZZLE_SIDE, draft.draws, PUZZLE_DRAWS, (const int *)draft.boards,
                            PUZZLE_BOARDS);
        RightAnswers right = right_answers(&game);
        bool parts_differ = right.winner[PART_FIRST].score != right.winner[PART_LAST].score;
        if (number >= FAIR_GAME_COUNT || (right_answers_are_fair(&right) && parts_differ)) {
            return test_game_copy(&game);
        }
    }
}

const char *edge_game_aim(int number) {
    if (EDGE_CASES[number].what) {
        return EDGE_CASES[number].what;
    }
    return "everything is random";
}

static void replace_game(Game *game, Game smaller) {
    game_free(game);
    *game = smaller;
}

Game small_game(int number) {
    SmallGameCut cut = SMALL_GAME_CUTS[number];
    Game game = edge_game(cut.source);
    replace_game(&game, cut_excerpt(&game));
    if (cut.three_boards) {
        replace_game(&game, cut_spares(&game, CUT_BOARDS, 0, 1));
    }
    if (cut.fewest_draws) {
        replace_game(&game, cut_spares(&game, CUT_DRAWS, 0, 0));
    }
    return game;
}
