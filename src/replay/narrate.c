#include "replay/narrate.h"

#include "game/rules.h"

void narrate_lane(int side, int lane, Text *text) {
    text_add(text, "%s %d", lane < side ? "row" : "column", lane % side);
}

static void tell_start(const State *state, Text *text) {
    const Game *game = state->game;
    text_add(text, "Nothing has happened yet: %d board%s of %dx%d, and %d draw%s to come.",
             game->board_count, plural(game->board_count), game->side, game->side, game->draw_count,
             plural(game->draw_count));
}

static void tell_pass(const Event *event, Text *text) {
    static const char *const goals[] = {"", "the first winner", "the last winner", "every winner"};
    text_add(text, "Pass %d starts, to find %s.", event->pass, goals[event->value]);
}

static void tell_cell(const State *state, const Event *event, Text *text) {
    int side = state->game->side;
    int number = game_board(state->game, event->board - 1)[event->place];
    text_add(text,
             event->kind == EVENT_MARK ? "Board %d marks %d, in row %d, column %d."
                                       : "Board %d starts with %d marked, in row %d, column %d.",
             event->board, number, event->place / side, event->place % side);
}

static void tell_visit(const State *state, const Event *event, Text *text) {
    text_add(text, "The loop visits board %d", event->board);
    if (event->index != NO_INDEX) {
        text_add(text, ", with %s = %d", state->index_name, event->index);
    }
    text_add(text, ".");
}

static void tell_test(const State *state, const Event *event, Text *text) {
    text_add(text, "Board %d is tested: ", event->board);
    if (event->place != NO_PLACE) {
        narrate_lane(state->game->side, event->place, text);
        text_add(text, event->value ? " is full." : " is not full.");
    } else if (event->has_bits) {
        text_add(text, "the mask, which is no row or column, is %sfull.",
                 event->value ? "" : "not ");
    } else {
        text_add(text, "%s row or column is full.", event->value ? "a" : "no");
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
    bool again = state->boards[event->board - 1].win_step != state->step;
    text_add(text, "Board %d wins %son turn %d, and scores ", winner.board, again ? "again " : "",
             winner.turn);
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
    if (slot >= 0 && slot < state->slot_count) {
        text_add(text, ", and board %d %s into it", state->slots[slot],
                 event->value ? "moves from the end" : "slides");
    }
    text_add(text, state->slot_count > 0 ? "." : ", and the list is empty.");
}

static void tell_index(const State *state, const Event *event, Text *text) {
    const Event *before = state->step > 1 ? event - 1 : event;
    bool steps_back = before->index > event->index && before->index - 1 == event->index;
    text_add(text, "%s %s %d", state->index_name, steps_back ? "steps back to" : "is set to",
             event->index);
    if (steps_back) {
        text_add(text, ", so that the loop comes to slot %d again", before->index);
    }
    text_add(text, ".");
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
    const char *note = state->recording->note;
    text_add(text, "The solver is halted: it %s%s%s.", halt_reason((Halt)event->value),
             note ? ": " : "", note ? note : "");
}

void narrate_step(const State *state, Text *sentence) {
    const Event *event = state->event;
    text_clear(sentence);
    switch (event ? event->kind : 0) {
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
        text_add(sentence, "Board %d %sis passed over.", event->board,
                 state->boards[event->board - 1].win_step ? "has won already, and " : "");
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
        text_add(sentence, "Board %d is %sflagged as a winner.", event->board,
                 event->value ? "" : "no longer ");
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
        tell_start(state, sentence);
    }
}

void narrate_answers(const State *state, Text *sentence) {
    text_clear(sentence);
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        Winner winner = state_answer(state, part);
        text_add(sentence, "%sPart %d: ", part == PART_FIRST ? "" : " ", part);
        if (winner.board != 0) {
            text_add(sentence, "%lld (board %d, turn %d).", winner.score, winner.board,
                     winner.turn);
        } else {
            text_add(sentence, state->answer_step[part] ? "no board won." : "no answer.");
        }
    }
}
