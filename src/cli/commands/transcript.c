#include "cli/commands/transcript.h"

#include <string.h>

#include "cli/commands/runs.h"
#include "cli/commands/snapshot.h"
#include "game/format.h"
#include "player/navigate.h"
#include "replay/narrate.h"
#include "ui/print/output.h"

static void tell_steps(State *state) {
    const Recording *run = state->recording;
    const char *slash = strrchr(run->author.file, '/');
    const char *file = slash ? slash + 1 : run->author.file;
    int width = format_width(run->count + 1);
    Text sentence;
    print_run_name(run);
    for (int step = 1; step <= run->count && !ferror(stdout); step++) {
        state_seek(state, step);
        narrate_step(state, &sentence);
        bool starts_turn = state->event->kind == EVENT_DRAW || state->event->kind == EVENT_PASS;
        bool indented = !starts_turn && state->index != NO_INDEX;
        printf("%*d  %s:%-4d %s%s\n", width, step, file, state->event->line, indented ? "  " : "",
               sentence.chars);
    }
    narrate_answers(state, &sentence);
    printf("%s\n", sentence.chars);
}

static void print_json_step(const State *state) {
    Text sentence;
    narrate_step(state, &sentence);
    printf("{\"step\": %d, \"pass\": %d, \"turn\": %d, \"kind\": \"%s\", \"line\": %d, \"text\": ",
           state->step, state->pass, state->turn,
           state->event ? event_kind_name(state->event->kind) : "start",
           state->event ? state->event->line : 0);
    print_json_string(sentence.chars);
    putchar('}');
}

/* The steps from `from` to `to`, and the marked cells of each board after them. */
static void print_json_steps(State *state, int from, int to) {
    print_json_run_name(state->recording);
    fputs("\"file\": ", stdout);
    print_json_string(state->recording->author.file);
    fputs(", \"steps\": [", stdout);
    for (int step = from; step <= to && !ferror(stdout); step++) {
        state_seek(state, step);
        fputs(step > from ? ",\n  " : "\n  ", stdout);
        print_json_step(state);
    }
    fputs("\n], \"marked\": [", stdout);
    for (int board = 1; board <= state->game->board_count; board++) {
        const char *separator = "";
        fputs(board > 1 ? ", [" : "[", stdout);
        for (int cell = 0; cell < game_area(state->game); cell++) {
            if (state_marks(state, board)[cell] != UNMARKED) {
                printf("%s%d", separator, cell);
                separator = ", ";
            }
        }
        putchar(']');
    }
    fputs("], \"first\": ", stdout);
    print_json_winner(state_answer(state, PART_FIRST));
    fputs(", \"last\": ", stdout);
    print_json_winner(state_answer(state, PART_LAST));
    puts("}");
}

/* A board that has won in both runs is out of the game, and its later marks do not matter. */
static bool marks_differ(const State *state, const State *other) {
    for (int board = 1; board <= state->game->board_count; board++) {
        bool is_out = state->boards[board - 1].rank && other->boards[board - 1].rank;
        if (!is_out && states_differ_on(state, other, board)) {
            return true;
        }
    }
    return false;
}

/* The last step of the first turn that leaves the two runs' marks different, or the run's end. */
static int parting_step(State *state, State *other) {
    const Recording *run = state->recording;
    int step = 0;
    do {
        step = navigate(run, step + 1, BY_TURN, true, 0);
        step -= step < run->count;
        state_seek(state, step);
        state_seek(other, navigate_beside(state, other->recording));
    } while (step < run->count && !marks_differ(state, other));
    return step;
}

static void draw_both(State *state, State *other, int step) {
    state_seek(state, step);
    state_seek(other, navigate_beside(state, other->recording));
    print_snapshot(state, other);
    putchar('\n');
    print_snapshot(other, state);
}

Status print_replay(const Show *show, bool one_step, bool json) {
    State state;
    State other = {0};
    Status status = STATUS_OK;
    if (!state_init(&state, show->game, show->run) ||
        (show->against && !state_init(&other, show->game, show->against))) {
        status = complain("out of memory");
    } else if (json && show->against) {
        status = complain("--json tells one run; it does not go with --against");
    } else if (json) {
        print_json_steps(&state, one_step ? show->step : 1,
                         one_step ? show->step : show->run->count);
    } else if (show->against) {
        draw_both(&state, &other, one_step ? show->step : parting_step(&state, &other));
    } else if (one_step) {
        state_seek(&state, show->step);
        print_snapshot(&state, NULL);
    } else {
        tell_steps(&state);
    }
    state_free(&state);
    state_free(&other);
    return status;
}
