/* A seek forward applies the events on the way. A seek backward starts again from step 0, and
 * applies only the pass that it ends in, since a pass starts from empty boards. Each step of a
 * program carries its own pass, turn and board, so of its millions of steps only the marks are
 * applied. */
#include "replay/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "game/rules.h"
#include "replay/index_name.h"

/* Work that a seek puts off to its end, so that it is done once and not once an event. */
typedef struct {
    bool removed; /* The slots still hold boards that have left. */
    int wins;     /* So many winners have yet to be ranked. */
} Pending;

static uint8_t *marks_of(State *state, int board) {
    return state->marks + (size_t)(board - 1) * game_area(state->game);
}

/* Notes that a board is about to change, so that the next pass must clear it. */
static BoardState *touch_board(State *state, int board) {
    if (!state->boards[board - 1].is_touched) {
        state->boards[board - 1].is_touched = true;
        numbers_append(&state->touched, &board, 1);
    }
    return &state->boards[board - 1];
}

/* Clears only the boards that the last pass touched: a solver may play a pass for each board. */
static void start_pass(State *state) {
    const Game *game = state->game;
    for (size_t k = 0; k < state->touched.count; k++) {
        int board = state->touched.items[k];
        memset(marks_of(state, board), UNMARKED, (size_t)game_area(game));
        memset(&state->boards[board - 1], 0, sizeof(BoardState));
    }
    state->touched.count = 0;
    if (state->slot_count != game->board_count) {
        for (int b = 0; b < game->board_count; b++) {
            state->slots[b] = b + 1;
        }
    }
    state->slot_count = game->board_count;
    state->winner_count = 0;
    state->turn = 0;
    state->board = 0;
    state->lone_board = 0;
}

static void rewind_state(State *state) {
    start_pass(state);
    state->step = 0;
    state->pass = 0;
    state->pass_step = 0;
    state->goal = GOAL_ALL;
    state->answer_step[PART_FIRST] = 0;
    state->answer_step[PART_LAST] = 0;
}

static void close_gaps(State *state, Pending *pending) {
    if (!pending->removed) {
        return;
    }
    int count = 0;
    for (int slot = 0; slot < state->slot_count; slot++) {
        if (state->boards[state->slots[slot] - 1].removed_step == 0) {
            state->slots[count] = state->slots[slot];
            count++;
        }
    }
    state->slot_count = count;
    pending->removed = false;
}

static void apply_remove(State *state, const Event *event, Pending *pending) {
    BoardState *board = &state->boards[event->board - 1];
    if (board->removed_step != 0) {
        return;
    }
    bool last_takes_the_slot = event->value != 0;
    if (!last_takes_the_slot) {
        pending->removed = true;
    } else {
        close_gaps(state, pending);
        int slot = clamp_int(event->index, 0, state->slot_count - 1);
        while (state->slots[slot] != event->board) { /* Only if the index was misreported. */
            slot = (slot + 1) % state->slot_count;
        }
        state->slot_count--;
        state->slots[slot] = state->slots[state->slot_count];
    }
    board->removed_step = state->step;
}

static void apply_board_event(State *state, const Event *event, Pending *pending) {
    BoardState *board = touch_board(state, event->board);
    uint8_t *marks = marks_of(state, event->board);
    state->board = event->board;
    switch (event->kind) {
    case EVENT_MARK:
        marks[event->place] = MARKED_NOW;
        break;
    case EVENT_CARRIED:
        marks[event->place] = MARKED_BEFORE;
        break;
    case EVENT_RESET:
        memset(marks, UNMARKED, (size_t)game_area(state->game));
        board->flagged = false;
        break;
    case EVENT_WIN:
        if (board->win_step == 0) {
            board->win_step = state->step;
            state->winners[state->winner_count] = event_winner(event, state->game);
            state->winner_count++;
            pending->wins++;
        }
        break;
    case EVENT_REMOVE:
        apply_remove(state, event, pending);
        break;
    case EVENT_FLAG:
        board->flagged = event->value != 0;
        break;
    default:
        break;
    }
}

static void apply_event(State *state, const Event *event, Pending *pending) {
    if (event->kind == EVENT_PASS) {
        start_pass(state);
        *pending = (Pending){0};
        state->pass = event->pass;
        state->pass_step = state->step;
        state->goal = (Goal)event->value;
        state->lone_board = lone_board_of_pass(state->recording, state->step);
    } else if (event->kind == EVENT_DRAW) {
        state->turn = event->turn;
        state->board = 0;
    } else if (event->kind == EVENT_PEEK) {
        state->turn = event->turn;
    } else if (event->board != 0) {
        apply_board_event(state, event, pending);
    }
}

/* Moves the last of the winners up to its place among the others. Returns that place. */
static int sort_in_last(Winner *winners, int count) {
    Winner newest = winners[count - 1];
    int place = count - 1;
    while (place > 0 && winner_compare(&winners[place - 1], &newest) > 0) {
        winners[place] = winners[place - 1];
        place--;
    }
    winners[place] = newest;
    return place;
}

/* Sorts in the newest winners. A single step brings one, which is not worth sorting them all. */
static void rank_winners(State *state, int new_count) {
    Winner *winners = state->winners;
    int first_moved = 0;
    if (new_count == 1) {
        first_moved = sort_in_last(winners, state->winner_count);
    } else {
        qsort(winners, (size_t)state->winner_count, sizeof *winners, winner_compare);
    }
    for (int k = first_moved; k < state->winner_count; k++) {
        state->boards[winners[k].board - 1].rank = k + 1;
    }
}

static void name_index(State *state, int visit_line) {
    SourceLine line = recording_line(state->recording, visit_line);
    state->visit_line = visit_line;
    state->index_is_named = index_name_in(line, state->index_name, sizeof state->index_name);
    if (!state->index_is_named) {
        snprintf(state->index_name, sizeof state->index_name, "the index");
    }
}

/* Applies a solver's reports up to `step`. Of the passes before that step's, only the answers
 * count. */
static void seek_in_solver(State *state, int step) {
    int visit_line = state->visit_line;
    if (step < state->step) {
        rewind_state(state);
        visit_line = 0;
    }
    Pending pending = {0};
    while (state->step < step) {
        const Event *event = &state->recording->events[state->step];
        state->step++;
        if (event->kind == EVENT_ANSWER) {
            state->answer_step[event->place] = state->step;
        } else if (event->kind == EVENT_VISIT) {
            visit_line = event->line;
        }
        if (event->pass >= state->recording->events[step - 1].pass) {
            apply_event(state, event, &pending);
        }
    }
    close_gaps(state, &pending);
    if (pending.wins > 0) {
        rank_winners(state, pending.wins);
    }
    if (visit_line != state->visit_line) {
        name_index(state, visit_line);
    }
}

static void seek_in_program(State *state, int step) {
    Event now = {0};
    if (state->event) {
        now = *state->event;
    }
    if (step < state->step) {
        state->marks_applied = 0;
    }
    if (step < state->step || now.pass != state->pass) {
        start_pass(state);
    }
    const Numbers *steps = &state->mark_steps;
    while (state->marks_applied < steps->count && steps->items[state->marks_applied] <= step) {
        const Event *mark = &state->recording->events[steps->items[state->marks_applied] - 1];
        if (mark->pass == now.pass) {
            touch_board(state, mark->board);
            marks_of(state, mark->board)[mark->place] = MARKED_NOW;
        }
        state->marks_applied++;
    }
    state->step = step;
    state->pass = now.pass;
    state->turn = now.turn;
    state->board = now.board;
}

void state_seek(State *state, int step) {
    const Recording *recording = state->recording;
    step = clamp_int(step, 0, recording->count);
    state->event = NULL;
    state->index = NO_INDEX;
    if (step > 0) {
        state->event = &recording->events[step - 1];
        state->index = state->event->index;
    }
    if (recording_is_program(recording)) {
        seek_in_program(state, step);
    } else {
        seek_in_solver(state, step);
    }
    if (recording->memory) {
        recording_seek_memory(recording, &state->memory, step);
    }
}

/* Sets has_boards, has_marks, has_list and has_bits, which depend on the whole run. */
static void decide_what_to_draw(State *state) {
    const Recording *recording = state->recording;
    bool visits = false;
    bool removes = false;
    bool index_is_board = true;
    for (int k = 0; k < recording->count; k++) {
        const Event *event = &recording->events[k];
        if (event->has_bits && game_area(state->game) <= 64) {
            state->has_bits = true;
        }
        if (event->kind == EVENT_MARK || event->kind == EVENT_DRAW) {
            state->has_marks = true;
        } else if (event->kind == EVENT_REMOVE) {
            removes = true;
        } else if (event->kind == EVENT_VISIT) {
            visits = true;
            if (event->index != event->board - 1) {
                index_is_board = false;
            }
        }
    }
    state->has_boards = !recording_is_program(recording) || recording->findings.recognised;
    state->has_list = !recording_is_program(recording) && (removes || (visits && index_is_board));
}

static Numbers find_marks(const Recording *recording) {
    Numbers steps = {0};
    for (int step = 1; step <= recording->count; step++) {
        if (recording->events[step - 1].kind == EVENT_MARK) {
            numbers_append(&steps, &step, 1);
        }
    }
    return steps;
}

void state_init(State *state, const Game *game, const Recording *recording) {
    size_t count = (size_t)game->board_count;
    *state = (State){.game = game,
                     .recording = recording,
                     .index = NO_INDEX,
                     .marks = allocate(count, (size_t)game_area(game)),
                     .boards = allocate(count, sizeof(BoardState)),
                     .slots = allocate(count, sizeof(int)),
                     .winners = allocate(count, sizeof(Winner))};
    if (recording->memory) {
        memory_view_init(&state->memory, recording->memory);
        if (recording_is_program(recording)) {
            state->frees = frees_of(recording->memory);
            state->mark_steps = find_marks(recording);
        }
    }
    decide_what_to_draw(state);
    rewind_state(state);
    name_index(state, 0);
}

void state_free(State *state) {
    memory_view_free(&state->memory);
    free(state->frees.items);
    free(state->touched.items);
    free(state->mark_steps.items);
    free(state->marks);
    free(state->boards);
    free(state->slots);
    free(state->winners);
    *state = (State){0};
}
