/* The recorder: it turns a solver's reports into events, checks them and tells the listener. */
#include "base/array.h"
#include "game/rules.h"
#include "trace/runner.h"

/* Stands for a number too wild to hold in an event. No game has such a board, cell or draw. */
enum { WILD = -2 };

static int count_from_1(int index) {
    if (index < 0 || index == INT_MAX) {
        return WILD;
    }
    return index + 1;
}

/* A cell, lane or part as an event holds it. */
static int16_t narrow(int place) {
    if (place < NO_PLACE || place >= MAX_AREA) {
        return WILD;
    }
    return (int16_t)place;
}

static Event event_now(const Runner *runner, int line, EventKind kind) {
    return (Event){.kind = (uint8_t)kind,
                   .place = NO_PLACE,
                   .line = line,
                   .pass = runner->pass,
                   .turn = runner->turn,
                   .index = runner->index};
}

static void emit(Runner *runner, const Event *event) {
    runner->line = event->line;
    const char *flaw = event_flaw(event, runner->game);
    if (flaw) {
        text_set(&runner->outcome->note, "%s", flaw);
        runner_halt(runner, HALT_BAD_REPORT);
    }
    if (!runner->run.recording) {
        return;
    }
    if (runner->outcome->steps == runner->listener.max_events) {
        runner_halt(runner, HALT_EVENTS);
    }
    if (!runner->listener.on_event(runner->listener.context, event)) {
        runner_halt(runner, HALT_STOPPED);
    }
    runner->outcome->steps++;
}

void bingo_pass(Run *run, int line, Goal goal) {
    Runner *runner = (Runner *)run;
    runner->pass++;
    runner->turn = 0;
    runner->drawn = 0;
    runner->index = NO_INDEX;
    runner->keeps_wins = goal != GOAL_FIRST || runner->pass == 1;
    if (runner->keeps_wins) {
        runner->outcome->winner_count = 0;
    }
    Event event = event_now(runner, line, EVENT_PASS);
    event.value = goal;
    emit(runner, &event);
}

/* Makes the draw at `t` the current turn, and returns its number. */
static int take_draw(Runner *runner, int line, EventKind kind, int t) {
    if (t >= runner->game->draw_count) {
        runner->line = line;
        runner_halt(runner, HALT_DRAWS);
    }
    Event event = event_now(runner, line, kind);
    event.turn = count_from_1(t);
    if (t >= 0) {
        event.value = runner->game->draws[t];
    }
    emit(runner, &event);
    runner->turn = event.turn;
    return (int)event.value;
}

int bingo_draw(Run *run, int line) {
    Runner *runner = (Runner *)run;
    const Listener *listener = &runner->listener;
    if (listener->on_turn && !listener->on_turn(listener->context, runner->drawn + 1)) {
        runner_halt(runner, HALT_STOPPED);
    }
    runner->index = NO_INDEX;
    runner->drawn++;
    return take_draw(runner, line, EVENT_DRAW, runner->drawn - 1);
}

int bingo_peek(Run *run, int line, int t) {
    return take_draw((Runner *)run, line, EVENT_PEEK, t);
}

static void keep_winner(Runner *runner, Winner winner) {
    Outcome *outcome = runner->outcome;
    outcome->winners = array_reserve(outcome->winners, &runner->winner_capacity,
                                     (size_t)outcome->winner_count + 1, sizeof(Winner));
    outcome->winners[outcome->winner_count++] = winner;
}

static Winner win_on_turn(Runner *runner, int line, int board, int turn, long long score) {
    Event event = event_now(runner, line, EVENT_WIN);
    event.board = count_from_1(board);
    event.turn = turn;
    event.value = score;
    emit(runner, &event);
    Winner winner = event_winner(&event, runner->game);
    if (runner->keeps_wins) {
        keep_winner(runner, winner);
    }
    return winner;
}

Winner bingo_win(Run *run, int line, int board, long long score) {
    Runner *runner = (Runner *)run;
    return win_on_turn(runner, line, board, runner->turn, score);
}

Winner bingo_win_at(Run *run, int line, int board, int t, long long score) {
    return win_on_turn((Runner *)run, line, board, count_from_1(t), score);
}

void bingo_answer(Run *run, int line, Part part, Winner winner) {
    Runner *runner = (Runner *)run;
    Event event = event_now(runner, line, EVENT_ANSWER);
    event.place = narrow((int)part);
    event.board = winner.board;
    event.turn = winner.turn;
    event.index = NO_INDEX;
    event.value = winner.score;
    emit(runner, &event);
    if (part == PART_FIRST) {
        runner->outcome->first = event_winner(&event, runner->game);
    } else {
        runner->outcome->last = event_winner(&event, runner->game);
    }
}

void bingo_record_note(Run *run, int line, int kind, int board, int place, int value) {
    Runner *runner = (Runner *)run;
    if (kind == EVENT_RESET) {
        runner->index = NO_INDEX; /* The loop over the boards in play is over. */
    }
    Event event = event_now(runner, line, kind);
    if (kind != EVENT_BREAK && kind != EVENT_INDEX) {
        event.board = count_from_1(board);
    }
    event.place = narrow(place);
    event.value = value;
    emit(runner, &event);
}

void bingo_record_slot(Run *run, int line, int kind, int i, int board, int value) {
    ((Runner *)run)->index = i;
    bingo_record_note(run, line, kind, board, NO_PLACE, value);
}

void bingo_record_lane(Run *run, int line, int kind, int board, int k, bool is_column, int value) {
    const Game *game = ((Runner *)run)->game;
    int lane = k;
    if (k < 0 || k >= game->side) {
        lane = WILD;
    } else if (is_column) {
        lane = game->side + k;
    }
    if (kind == EVENT_TIME) {
        bool is_draw = value >= 0 && value < game->draw_count;
        value = is_draw ? value + 1 : 0; /* A turn, or 0 for never. */
    }
    bingo_record_note(run, line, kind, board, lane, value);
}

static Event bits_event(const Runner *runner, int line, EventKind kind, int board, uint64_t word) {
    Event event = event_now(runner, line, kind);
    event.board = count_from_1(board);
    event.has_bits = true;
    event.word = word;
    return event;
}

void bingo_record_bit(Run *run, int line, int board, int cell, uint64_t word) {
    Event event = bits_event((Runner *)run, line, EVENT_MARK, board, word);
    event.place = narrow(cell);
    if (cell >= 0 && cell < 64) {
        event.mask = UINT64_C(1) << cell;
    }
    emit((Runner *)run, &event);
}

/* The lane whose cells are the bits of `mask`, if there is one. */
static int lane_of_mask(int side, uint64_t mask) {
    for (int lane = 0; side * side <= 64 && lane < 2 * side; lane++) {
        uint64_t bits = 0;
        for (int k = 0; k < side; k++) {
            bits |= UINT64_C(1) << lane_cell(side, lane, k);
        }
        if (bits == mask) {
            return lane;
        }
    }
    return NO_PLACE;
}

void bingo_record_mask(Run *run, int line, int board, uint64_t word, uint64_t mask, bool complete) {
    Runner *runner = (Runner *)run;
    Event event = bits_event(runner, line, EVENT_TEST, board, word);
    event.place = narrow(lane_of_mask(runner->game->side, mask));
    event.mask = mask;
    event.value = complete;
    emit(runner, &event);
}
