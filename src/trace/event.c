#include "trace/event.h"

#include "base/minmax.h"
#include "trace/bingo.h"

static const char NO_SUCH_DRAW[] = "a draw that the game does not have";

const char *event_kind_name(EventKind kind) {
    static const char *const names[EVENT_KINDS] = {
        "",       "pass",  "carried", "reset", "draw",   "visit", "skip", "mark", "test", "win",
        "remove", "index", "flag",    "break", "answer", "halt",  "peek", "time", "line",
    };
    return names[kind];
}

const char *halt_reason(Halt halt) {
    static const char *const reasons[HALT_KINDS] = {
        [HALT_NONE] = "finished",
        [HALT_DRAWS] = "asked for another draw after the last one",
        [HALT_EVENTS] = "reached the limit of events",
        [HALT_TIME] = "was still running when its time was up",
        [HALT_CRASH] = "crashed",
        [HALT_EXIT] = "ended the program instead of returning",
        [HALT_BAD_REPORT] = "reported something impossible",
        [HALT_MEMORY] = "ran out of memory",
        [HALT_REFUSED] = "does not play this game",
        [HALT_STOPPED] = "was interrupted",
        [HALT_FAULT] = "was stopped at a fault",
        [HALT_OUTPUT] = "printed too much",
    };
    return reasons[halt];
}

static bool board_fits(const Event *event, const Game *game) {
    switch (event->kind) {
    case EVENT_PASS:
    case EVENT_DRAW:
    case EVENT_PEEK:
    case EVENT_INDEX:
    case EVENT_BREAK:
    case EVENT_HALT:
        return event->board == 0;
    case EVENT_ANSWER:
    case EVENT_LINE:
        return is_between(event->board, 0, game->board_count);
    default:
        return is_between(event->board, 1, game->board_count);
    }
}

static bool needs_pass(EventKind kind) {
    return kind != EVENT_RESET && kind != EVENT_FLAG && kind != EVENT_ANSWER &&
           kind != EVENT_HALT && kind != EVENT_LINE;
}

/* What the kind asks of the place, the value and the turn. */
static const char *detail_flaw(const Event *event, const Game *game) {
    EventKind kind = event->kind;
    int last_lane = 2 * game->side - 1;
    if ((kind == EVENT_MARK || kind == EVENT_CARRIED) &&
        !is_between(event->place, 0, game_area(game) - 1)) {
        return "a cell that a board does not have";
    }
    if (kind == EVENT_TIME && !is_between(event->value, 0, game->draw_count)) {
        return NO_SUCH_DRAW;
    }
    if ((kind == EVENT_DRAW || kind == EVENT_PEEK) && event->turn == 0) {
        return NO_SUCH_DRAW;
    }
    if ((kind == EVENT_TEST && !is_between(event->place, NO_PLACE, last_lane)) ||
        (kind == EVENT_TIME && !is_between(event->place, 0, last_lane))) {
        return "a row or column that a board does not have";
    }
    if (kind == EVENT_PASS && !is_between(event->value, GOAL_FIRST, GOAL_ALL)) {
        return "an unknown goal";
    }
    if (kind == EVENT_HALT && !is_between(event->value, HALT_NONE + 1, HALT_KINDS - 1)) {
        return "an unknown halt";
    }
    if (kind == EVENT_ANSWER && !is_between(event->place, PART_FIRST, PART_LAST)) {
        return "an answer to an unknown part";
    }
    return NULL;
}

const char *event_flaw(const Event *event, const Game *game) {
    if (!is_between(event->kind, 1, EVENT_KINDS - 1)) {
        return "an unknown kind of event";
    }
    if (event->line < 0 || event->pass < 0) {
        return "a negative line or pass";
    }
    if (!is_between(event->turn, 0, game->draw_count)) {
        return NO_SUCH_DRAW;
    }
    if (needs_pass(event->kind) && event->pass == 0) {
        return "a step of the game before TRACE_PASS has started one";
    }
    if (!board_fits(event, game)) {
        return "a board that the game does not have";
    }
    return detail_flaw(event, game);
}

Winner event_winner(const Event *event, const Game *game) {
    if (event->board == 0) {
        return (Winner){0};
    }
    int number = event->turn > 0 ? game->draws[event->turn - 1] : 0;
    return (Winner){event->board, event->turn, number, event->value};
}
