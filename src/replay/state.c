#include "replay/state.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/rules.h"

/* Work that a seek puts off to its end, so that it is done once and not once an event. */
typedef struct {
    bool removed; /* The slots still hold boards that have left. */
    int wins;     /* So many winners have yet to be ranked. */
} Pending;

static void start_pass(State *state) {
    const Game *game = state->game;
    memset(state->marks, UNMARKED, (size_t)game->board_count * game_area(game));
    memset(state->boards, 0, game->board_count * sizeof *state->boards);
    for (int b = 0; b < game->board_count; b++) {
        state->slots[b] = b + 1;
    }
    state->slot_count = game->board_count;
    state->winner_count = state->turn = state->board = 0;
}

static void rewind_state(State *state) {
    start_pass(state);
    state->step = state->pass = state->pass_step = 0;
    state->goal = GOAL_ALL;
    state->answer_step[PART_FIRST] = state->answer_step[PART_LAST] = 0;
}

static void close_gaps(State *state, Pending *pending) {
    if (!pending->removed) {
        return;
    }
    int count = 0;
    for (int slot = 0; slot < state->slot_count; slot++) {
        if (state->boards[state->slots[slot] - 1].removed_step == 0) {
            state->slots[count++] = state->slots[slot];
        }
    }
    state->slot_count = count;
    pending->removed = false;
}

static void fold_remove(State *state, const Event *event, Pending *pending) {
    BoardState *board = &state->boards[event->board - 1];
    if (board->removed_step != 0) {
        return;
    }
    if (event->value == 0) {
        pending->removed = true;
    } else {
        close_gaps(state, pending);
        int slot = event->index >= 0 && event->index < state->slot_count ? event->index : 0;
        while (state->slots[slot] != event->board) { /* Only if the index was misreported. */
            slot = (slot + 1) % state->slot_count;
        }
        state->slots[slot] = state->slots[--state->slot_count];
    }
    board->removed_step = state->step;
}

static void fold_board_event(State *state, const Event *event, Pending *pending) {
    BoardState *board = &state->boards[event->board - 1];
    uint8_t *marks = state->marks + (size_t)(event->board - 1) * game_area(state->game);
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
            state->winners[state->winner_count++] = event_winner(event, state->game);
            pending->wins++;
        }
        break;
    case EVENT_REMOVE:
        fold_remove(state, event, pending);
        break;
    case EVENT_FLAG:
        board->flagged = event->value != 0;
        break;
    default:
        break;
    }
}

static void fold(State *state, const Event *event, Pending *pending) {
    if (event->kind == EVENT_PASS) {
        start_pass(state);
        *pending = (Pending){0};
        state->pass = event->pass;
        state->pass_step = state->step;
        state->goal = (Goal)event->value;
    } else if (event->kind == EVENT_DRAW || event->kind == EVENT_PEEK) {
        state->turn = event->turn;
        state->board = event->kind == EVENT_DRAW ? 0 : state->board;
    } else if (event->board != 0) {
        fold_board_event(state, event, pending);
    }
}

/* Sorts in the newest winners. One, as a single step brings, is just moved to its place. */
static void rank_winners(State *state, int newcomers) {
    Winner *winners = state->winners;
    int place = newcomers == 1 ? state->winner_count - 1 : 0;
    if (newcomers > 1) {
        qsort(winners, (size_t)state->winner_count, sizeof *winners, winner_compare);
    }
    for (; place > 0 && winner_compare(&winners[place - 1], &winners[place]) > 0; place--) {
        Winner later = winners[place - 1];
        winners[place - 1] = winners[place];
        winners[place] = later;
    }
    for (int k = place; k < state->winner_count; k++) {
        state->boards[winners[k].board - 1].rank = k + 1;
    }
}

void state_seek(State *state, int step) {
    const Recording *recording = state->recording;
    step = step < 0 ? 0 : step > recording->count ? recording->count : step;
    if (step < state->step) {
        rewind_state(state);
    }
    state->event = step > 0 ? &recording->events[step - 1] : NULL;
    state->index = state->event ? state->event->index : NO_INDEX;
    Pending pending = {0};
    while (state->event && state->step < step) {
        const Event *event = &recording->events[state->step++];
        if (event->kind == EVENT_ANSWER) {
            state->answer_step[event->place] = state->step;
        }
        /* Of an earlier pass, only the answers last. */
        if (event->pass >= state->event->pass) {
            fold(state, event, &pending);
        }
    }
    close_gaps(state, &pending);
    if (pending.wins > 0) {
        rank_winners(state, pending.wins);
    }
}

/* Takes the index's name from the source of a visit: the k of "TRACE_VISIT(run, k, ...)". */
static void name_index(State *state, SourceLine line) {
    char code[200];
    snprintf(code, sizeof code, "%.*s", line.length, line.text);
    const char *call = strstr(code, "TRACE_VISIT(");
    const char *comma = call ? strchr(call, ',') : NULL;
    if (!comma) {
        return;
    }
    const char *name = comma + 1 + strspn(comma + 1, " \t");
    int length = 0;
    while (isalpha((unsigned char)name[length]) || name[length] == '_') {
        length++;
    }
    if (length > 0 && name[length] == ',') {
        snprintf(state->index_name, sizeof state->index_name, "%.*s", length, name);
    }
}

/* Looks through the whole run for what is worth drawing. */
static void survey(State *state) {
    const Recording *recording = state->recording;
    const Event *visit = NULL;
    bool removes = false;
    bool index_is_board = true;
    for (int k = 0; k < recording->count; k++) {
        const Event *event = &recording->events[k];
        state->has_bits |= event->has_bits;
        removes |= event->kind == EVENT_REMOVE;
        if (event->kind == EVENT_VISIT) {
            visit = visit ? visit : event;
            index_is_board &= event->index == event->board - 1;
        }
    }
    state->has_bits &= game_area(state->game) <= 64;
    state->has_list = removes || (visit && index_is_board);
    if (visit) {
        name_index(state, recording_line(recording, visit->line));
    }
}

bool state_init(State *state, const Game *game, const Recording *recording) {
    size_t count = (size_t)game->board_count;
    *state = (State){.game = game,
                     .recording = recording,
                     .index_name = "i",
                     .index = NO_INDEX,
                     .marks = calloc(count, (size_t)game_area(game)),
                     .boards = calloc(count, sizeof(BoardState)),
                     .slots = calloc(count, sizeof(int)),
                     .winners = calloc(count, sizeof(Winner))};
    if (!state->marks || !state->boards || !state->slots || !state->winners) {
        return false;
    }
    survey(state);
    rewind_state(state);
    return true;
}

void state_free(State *state) {
    free(state->marks);
    free(state->boards);
    free(state->slots);
    free(state->winners);
    *state = (State){0};
}
