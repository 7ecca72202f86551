#include "replay/narrate.h"

#include "game/rules.h"
#include "replay/narrate_line.h"

void narrate_lane(int side, int lane, Text *text) {
    if (lane < side) {
        text_add(text, "row %d", lane);
    } else {
        text_add(text, "column %d", lane - side);
    }
}

static void tell_start(const State *state, Text *text) {
    const Game *game = state->game;
    if (!state->has_boards) {
        text_add(text, "The program has not started yet.");
        return;
    }
    text_add(text, "Nothing has happened yet: %d board%s of %dx%d, and %d draw%s to come.",
             game->board_count, plural(game->board_count), game->side, game->side, game->draw_count,
             plural(game->draw_count));
}

static void tell_pass(const Event *event, Text *text) {
    static const char *const goals[] = {
        [GOAL_FIRST] = "the first winner",
        [GOAL_LAST] = "the last winner",
        [GOAL_ALL] = "every winner",
    };
    text_add(text, "Pass %d starts, to find %s.", event->pass, goals[event->value]);
}

static void tell_cell(const State *state, const Event *event, Text *text) {
    int side = state->game->side;
    int number = game_board(state->game, event->board - 1)[event->place];
    if (event->kind == EVENT_MARK) {
        text_add(text, "Board %d marks %d", event->board, number);
    } else {
        text_add(text, "Board %d starts with %d marked", event->board, number);
    }
    text_add(text, ", in row %d, column %d.", event->place / side, event->place % side);
}

static void tell_visit(const State *state, const Event *event, Text *text) {
    text_add(text, "The loop visits board %d", event->board);
    if (event->index != NO_INDEX && state->index_is_named) {
        text_add(text, ", with %s = %d", state->index_name, event->index);
    } else if (event->index != NO_INDEX) {
        text_add(text, ", with its index at %d", event->index);
    }
    text_add(text, ".");
}

static void tell_test(const State *state, const Event *event, Text *text) {
    text_add(text, "Board %d is tested: ", event->board);
    const char *result = event->value ? "full" : "not full";
    if (event->place != NO_PLACE) {
        narrate_lane(state->game->side, event->place, text);
        text_add(text, " is %s.", result);
    } else if (event->has_bits) {
        text_add(text, "the mask, which is no row or column, is %s.", result);
    } else if (event->value) {
        text_add(text, "a row or column is full.");
    } else {
        text_add(text, "no row or column is full.");
    }
}

static void tell_time(const State *state, const Event *event, Text *text) {
    text_add(text, "On board %d, ", event->board);
    narrate_lane(state->game->side, event->place, text);
    if (event->value > 0) {
        text_add(text, " fills up on turn %lld.", event->value);
    } else {
        text_add(text, " never fills up.");
    }
}

static void tell_win(const State *state, const Event *event, Text *text) {
    Winner winner = event_winner(event, state->game);
    text_add(text, "Board %d wins ", winner.board);
    if (state->boards[event->board - 1].win_step != state->step) {
        text_add(text, "again ");
    }
    text_add(text, "on turn %d, and scores ", winner.turn);
    if (winner.number > 0 && winner.score % winner.number == 0) {
        text_add(text, "%lld x %d = ", winner.score / winner.number, winner.number);
    }
    text_add(text, "%lld.", winner.score);
}

static void tell_remove(const State *state, const Event *event, Text *text) {
    int slot = event->index;
    text_add(text, "Board %d is removed", event->board);
    if (slot != NO_INDEX) {
        text_add(text, " from slot %d", slot);
    }
    bool is_refilled = slot >= 0 && slot < state->slot_count;
    if (is_refilled && event->value) {
        text_add(text, ", and board %d moves from the end into it", state->slots[slot]);
    } else if (is_refilled) {
        text_add(text, ", and board %d slides into it", state->slots[slot]);
    }
    if (state->slot_count == 0) {
        text_add(text, ", and the list is empty");
    }
    text_add(text, ".");
}

static void tell_index(const State *state, const Event *event, Text *text) {
    const char *name = "The index";
    if (state->index_is_named) {
        name = state->index_name;
    }
    if (state->step > 1 && (long long)event[-1].index - 1 == event->index) {
        text_add(text, "%s steps back to %d, so that the loop comes to slot %d again.", name,
                 event->index, event[-1].index);
    } else {
        text_add(text, "%s is set to %d.", name, event->index);
    }
}

static void tell_skip(const State *state, const Event *event, Text *text) {
    if (state->boards[event->board - 1].win_step != 0) {
        text_add(text, "Board %d has won already, and is passed over.", event->board);
    } else {
        text_add(text, "Board %d is passed over.", event->board);
    }
}

static void tell_flag(const Event *event, Text *text) {
    if (event->value) {
        text_add(text, "Board %d is flagged as a winner.", event->board);
    } else {
        text_add(text, "Board %d is no longer flagged as a winner.", event->board);
    }
}

static void tell_answer(const Event *event, Text *text) {
    if (event->board == 0) {
        text_add(text, "Part %d has no answer: no board won.", event->place);
    } else {
        text_add(text, "The answer to part %d is %lld: board %d, on turn %d.", event->place,
                 event->value, event->board, event->turn);
    }
}

static void tell_halt(const State *state, const Event *event, Text *text) {
    const char *subject = recording_is_program(state->recording) ? "program" : "solver";
    const char *reason = halt_reason((Halt)event->value);
    if (event->value == HALT_FAULT) {
        text_add(text, "The %s %s.", subject, reason); /* The fault has a note of its own. */
        return;
    }
    text_add(text, "The %s is halted: it %s", subject, reason);
    if (state->recording->note) {
        text_add(text, ": %s", state->recording->note);
    }
    if (text->chars[text->length - 1] != '.') {
        text_add(text, ".");
    }
}

/* A program's step: what it was seen to do in the game, if anything, and then in memory. */
static void tell_program_step(const State *state, const Event *event, Text *text) {
    if (event->kind == EVENT_DRAW) {
        text_add(text, "Turn %d: the number %lld is drawn. ", event->turn, event->value);
    } else if (event->kind == EVENT_VISIT) {
        text_add(text, "Board %d is looked at. ", event->board);
    } else if (event->kind == EVENT_MARK) {
        tell_cell(state, event, text);
        text_add(text, " ");
    }
    narrate_line(state, text);
}

void narrate_step(const State *state, Text *sentence) {
    const Event *event = state->event;
    text_clear(sentence);
    if (!event) {
        tell_start(state, sentence);
        return;
    }
    if (recording_is_program(state->recording) && event->kind != EVENT_HALT) {
        tell_program_step(state, event, sentence);
        return;
    }
    switch (event->kind) {
    case EVENT_PASS:
        tell_pass(event, sentence);
        break;
    case EVENT_CARRIED:
    case EVENT_MARK:
        tell_cell(state, event, sentence);
        break;
    case EVENT_RESET:
        text_add(sentence, "Board %d is reset: its marks are wiped.", event->board);
        break;
    case EVENT_DRAW:
        text_add(sentence, "Turn %d: the number %lld is drawn.", event->turn, event->value);
        break;
    case EVENT_PEEK:
        text_add(sentence, "The draw of turn %d is looked up: %lld.", event->turn, event->value);
        break;
    case EVENT_VISIT:
        tell_visit(state, event, sentence);
        break;
    case EVENT_SKIP:
        tell_skip(state, event, sentence);
        break;
    case EVENT_TEST:
        tell_test(state, event, sentence);
        break;
    case EVENT_TIME:
        tell_time(state, event, sentence);
        break;
    case EVENT_WIN:
        tell_win(state, event, sentence);
        break;
    case EVENT_REMOVE:
        tell_remove(state, event, sentence);
        break;
    case EVENT_INDEX:
        tell_index(state, event, sentence);
        break;
    case EVENT_FLAG:
        tell_flag(event, sentence);
        break;
    case EVENT_BREAK:
        text_add(sentence, "The solver breaks out of the loop over the boards.");
        break;
    case EVENT_ANSWER:
        tell_answer(event, sentence);
        break;
    case EVENT_HALT:
        tell_halt(state, event, sentence);
        break;
    default:
        break;
    }
}

static void tell_answer_so_far(const State *state, Part part, Text *text) {
    Winner winner = state_answer(state, part);
    text_add(text, "Part %d: ", part);
    if (winner.board != 0) {
        text_add(text, "%lld (board %d, turn %d).", winner.score, winner.board, winner.turn);
    } else if (state->answer_step[part] != 0) {
        text_add(text, "no board won.");
    } else {
        text_add(text, "no answer.");
    }
}

void narrate_answers(const State *state, Text *sentence) {
    const Recording *recording = state->recording;
    text_clear(sentence);
    if (!recording_is_program(recording)) {
        tell_answer_so_far(state, PART_FIRST, sentence);
        text_add(sentence, " ");
        tell_answer_so_far(state, PART_LAST, sentence);
    } else if (recording_halt(recording) == HALT_NONE) {
        text_add(sentence, "The program ends, with exit status %d.",
                 recording->memory->exit_status);
    } else {
        text_add(sentence, "The program did not finish.");
    }
}
