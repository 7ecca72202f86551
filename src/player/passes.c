/* To find where two runs part, each pass is reduced to a table of the turn on which it marks
 * each cell. Only the boards that a pass touches are cleared and compared, so a solver that plays a
 * pass for each board takes no longer than one that plays them all at once. */
#include "player/passes.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "game/rules.h"
#include "replay/state.h"

void passes_init(Passes *passes, const Recording *recording) {
    *passes = (Passes){.recording = recording};
    for (int step = 1; step <= recording->count; step++) {
        const Event *event = &recording->events[step - 1];
        if (event->kind != EVENT_PASS) {
            continue;
        }
        numbers_append(&passes->steps, &step, 1);
        if (passes->first_by_goal[event->value] == 0) {
            passes->first_by_goal[event->value] = step;
        }
    }
}

void passes_free(Passes *passes) {
    free(passes->steps.items);
}

/* The same goal counts most, then playing to the end, and then the same number. */
static int likeness(const Passes *passes, int step, Goal goal, int number) {
    if (step == 0) {
        return -1;
    }
    const Event *pass = &passes->recording->events[step - 1];
    int points = 0;
    if (pass->value == goal) {
        points += 4;
    }
    if (pass->value != GOAL_FIRST) {
        points += 2;
    }
    if (pass->pass == number) {
        points += 1;
    }
    return points;
}

int passes_match(const Passes *passes, Goal goal, int number) {
    int best = 0;
    if (number >= 1 && (size_t)number <= passes->steps.count) {
        best = passes->steps.items[number - 1];
    }
    for (Goal other = GOAL_FIRST; other <= GOAL_ALL; other++) {
        int step = passes->first_by_goal[other];
        if (likeness(passes, step, goal, number) > likeness(passes, best, goal, number)) {
            best = step;
        }
    }
    return best;
}

/* When one pass marks each cell. */
typedef struct {
    const Game *game;
    int pass_step;   /* The step that starts the pass. */
    int last_turn;   /* The last turn that it plays in full. */
    bool has_marks;  /* It marks anything at all. */
    int lone_board;  /* As in State. */
    int *mark_turns; /* By board and cell: the turn, 1 for a mark carried in, or 0 for none. */
    int *win_turns;  /* By board: the turn of its first win, or 0. */
    Numbers boards;  /* Those that have an entry that is not 0. */
    bool *is_listed; /* By board: it is in `boards`. */
} MarkTurns;

static MarkTurns mark_turns_new(const Game *game) {
    size_t count = (size_t)game->board_count;
    return (MarkTurns){.game = game,
                       .mark_turns = allocate(count, game_area(game) * sizeof(int)),
                       .win_turns = allocate(count, sizeof(int)),
                       .is_listed = allocate(count, sizeof(bool))};
}

static void mark_turns_free(MarkTurns *table) {
    free(table->mark_turns);
    free(table->win_turns);
    free(table->boards.items);
    free(table->is_listed);
}

static int *turns_of_board(const MarkTurns *table, int board) {
    return table->mark_turns + (size_t)(board - 1) * game_area(table->game);
}

static void mark_turns_clear(MarkTurns *table) {
    for (size_t k = 0; k < table->boards.count; k++) {
        int board = table->boards.items[k];
        for (int cell = 0; cell < game_area(table->game); cell++) {
            turns_of_board(table, board)[cell] = 0;
        }
        table->win_turns[board - 1] = 0;
        table->is_listed[board - 1] = false;
    }
    table->boards.count = 0;
    table->last_turn = 0;
    table->has_marks = false;
}

static void note_first_turn(MarkTurns *table, const Event *event, int *turn) {
    if (*turn == 0) {
        *turn = max_int(1, event->turn);
    }
    if (!table->is_listed[event->board - 1]) {
        table->is_listed[event->board - 1] = true;
        numbers_append(&table->boards, &event->board, 1);
    }
}

static void mark_turns_load(MarkTurns *table, const Recording *run, int pass_step) {
    mark_turns_clear(table);
    table->pass_step = pass_step;
    table->lone_board = lone_board_of_pass(run, pass_step);
    for (int step = pass_step + 1; step <= run->count; step++) {
        const Event *event = &run->events[step - 1];
        if (event->kind == EVENT_PASS) {
            break;
        }
        if (event->kind == EVENT_DRAW) {
            table->last_turn = event->turn;
        } else if (event->kind == EVENT_MARK || event->kind == EVENT_CARRIED) {
            table->has_marks = true;
            note_first_turn(table, event, &turns_of_board(table, event->board)[event->place]);
        } else if (event->kind == EVENT_WIN) {
            note_first_turn(table, event, &table->win_turns[event->board - 1]);
        }
    }
    if (run->events[pass_step - 1].value == GOAL_FIRST) {
        table->last_turn--; /* It may stop at the winner, part of the way through the boards. */
    }
}

static int turn_or_never(int turn) {
    return turn == 0 ? NEVER : turn;
}

/* The first turn after which a board's marks differ in two passes, or NEVER. */
static int board_parts_on(const MarkTurns *a, const MarkTurns *b, int board) {
    int out_of_both =
        max_int(turn_or_never(a->win_turns[board - 1]), turn_or_never(b->win_turns[board - 1]));
    int first = NEVER;
    for (int cell = 0; cell < game_area(a->game); cell++) {
        int in_a = turn_or_never(turns_of_board(a, board)[cell]);
        int in_b = turn_or_never(turns_of_board(b, board)[cell]);
        if (in_a != in_b) {
            first = min_int(first, min_int(in_a, in_b));
        }
    }
    if (first >= out_of_both || first > min_int(a->last_turn, b->last_turn)) {
        return NEVER;
    }
    return first;
}

static int boards_part_on(const MarkTurns *a, const MarkTurns *b, const Numbers *boards) {
    int first = NEVER;
    for (size_t k = 0; k < boards->count; k++) {
        first = min_int(first, board_parts_on(a, b, boards->items[k]));
    }
    return first;
}

static int passes_part_on(const MarkTurns *a, const MarkTurns *b) {
    if (!a->has_marks || !b->has_marks) {
        return NEVER;
    }
    if (a->lone_board != 0 && b->lone_board != 0 && a->lone_board != b->lone_board) {
        return NEVER;
    }
    if (a->lone_board != 0 || b->lone_board != 0) {
        return board_parts_on(a, b, max_int(a->lone_board, b->lone_board));
    }
    return min_int(boards_part_on(a, b, &a->boards), boards_part_on(a, b, &b->boards));
}

static int end_of_turn(const Recording *run, int pass_step, int turn) {
    int step = pass_step;
    for (; step < run->count; step++) {
        const Event *next = &run->events[step];
        if (next->kind == EVENT_PASS || (next->kind == EVENT_DRAW && next->turn > turn)) {
            break;
        }
    }
    return step;
}

int parting_step(const Game *game, const Recording *run, const Recording *other) {
    Passes own_passes;
    Passes other_passes;
    passes_init(&own_passes, run);
    passes_init(&other_passes, other);
    MarkTurns own = mark_turns_new(game);
    MarkTurns theirs = mark_turns_new(game);
    int parting = run->count;
    for (size_t k = 0; k < own_passes.steps.count && other_passes.steps.count > 0; k++) {
        int pass_step = own_passes.steps.items[k];
        const Event *pass = &run->events[pass_step - 1];
        int match = passes_match(&other_passes, (Goal)pass->value, pass->pass);
        mark_turns_load(&own, run, pass_step);
        if (match != theirs.pass_step) {
            mark_turns_load(&theirs, other, match);
        }
        int turn = passes_part_on(&own, &theirs);
        if (turn != NEVER) {
            parting = end_of_turn(run, pass_step, turn);
            break;
        }
    }
    mark_turns_free(&own);
    mark_turns_free(&theirs);
    passes_free(&own_passes);
    passes_free(&other_passes);
    return parting;
}
