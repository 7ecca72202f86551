#include "trace/event.h"

#include "trace/bingo.h"

const char *event_kind_name(EventKind kind) {
    static const char *const names[EVENT_KINDS] = {
        "",    "pass",   "carried", "reset", "draw",  "visit",  "skip", "mark", "test",
        "win", "remove", "index",   "flag",  "break", "answer", "halt", "peek", "time",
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
    };
    return reasons[halt];
}

static bool within(long long value, long long low, long long high) {
    return value >= low && value <= high;
}

static const char *board_flaw(const Event *event, const Game *game) {
    bool needs_one = false;
    bool allows_one = true;
    switch (event->kind) {
    case EVENT_PASS:
    case EVENT_DRAW:
    case EVENT_PEEK:
    case EVENT_INDEX:
    case EVENT_BREAK:
    case EVENT_HALT:
        allows_one = false;
        break;
    default:
        needs_one = event->kind != EVENT_ANSWER;
    }
    bool fits = within(event->board, needs_one, allows_one ? game->board_count : 0);
    return fits ? NULL : "a board that the game does not have";
}

/* What the kind asks of the place, the value and the turn. */
static const char *detail_flaw(const Event *event, const Game *game) {
    const char *no_lane = "a row or column that a board does not have";
    const char *no_draw = "a draw that the game does not have";
    switch (event->kind) {
    case EVENT_MARK:
    case EVENT_CARRIED:
        return within(event->place, 0, game_area(game) - 1) ? NULL
                                                            : "a cell that a board does not have";
    case EVENT_TEST:
        return within(event->place, NO_PLACE, 2 * game->side - 1) ? NULL : no_lane;
    case EVENT_TIME:
        if (!within(event->value, 0, game->draw_count)) {
            return no_draw;
        }
        return within(event->place, 0, 2 * game->side - 1) ? NULL : no_lane;
    case EVENT_PASS:
        return within(event->value, GOAL_FIRST, GOAL_ALL) ? NULL : "an unknown goal";
    case EVENT_HALT:
        return within(event->value, HALT_NONE + 1, HALT_KINDS - 1) ? NULL : "an unknown halt";
    case EVENT_ANSWER:
        return within(event->place, PART_FIRST, PART_LAST) ? NULL : "an answer to an unknown part";
    case EVENT_DRAW:
    case EVENT_PEEK:
        return event->turn > 0 ? NULL : no_draw;
    default:
        return NULL;
    }
}

const char *event_flaw(const Event *event, const Game *game) {
    if (!within(event->kind, 1, EVENT_KINDS - 1)) {
        return "an unknown kind of event";
    }
    if (event->line < 0 || event->pass < 0) {
        return "a negative line or pass";
    }
    if (!within(event->turn, 0, game->draw_count)) {
        return "a draw that the game does not have";
    }
    bool needs_pass = event->kind != EVENT_RESET && event->kind != EVENT_FLAG &&
                      event->kind != EVENT_ANSWER && event->kind != EVENT_HALT;
    if (needs_pass && event->pass == 0) {
        return "a step of the game before TRACE_PASS has started one";
    }
    const char *flaw = board_flaw(event, game);
    return flaw ? flaw : detail_flaw(event, game);
}

Winner event_winner(const Event *event, const Game *game) {
    if (event->board == 0) {
        return (Winner){0};
    }
    int number = event->turn > 0 ? game->draws[event->turn - 1] : 0;
    return (Winner){event->board, event->turn, number, event->value};
}
