#include "cli/commands/snapshot.h"

#include <string.h>

#include "cli/commands/runs.h"
#include "game/format.h"
#include "player/navigate.h"
#include "replay/narrate.h"
#include "ui/print/output.h"
#include "ui/text/fault_report.h"

enum { PAGE_WIDTH = 79, GAP = 2, LABEL_WIDTH = 14, SLOTS_SHOWN = 9 };

/* How boards are laid out side by side. */
typedef struct {
    const State *state;
    const State *other;
    int digits; /* Of a number. */
    int width;  /* Of a board, with the gap after it. */
} Layout;

static void print_variables(const State *state) {
    Variable variables[MAX_VARIABLES];
    int count = narrate_variables(state, variables);
    for (int k = 0; k < count; k++) {
        printf("%s = %s%s", variables[k].name, variables[k].value, k + 1 < count ? ", " : "\n");
    }
}

/* The list of boards in play, as far as it fits around the index, with a pointer under that. */
static void print_slots(const State *state) {
    int index = state->index;
    int from =
        state->slot_count > SLOTS_SHOWN && index > SLOTS_SHOWN / 2 && index <= state->slot_count
            ? index - SLOTS_SHOWN / 2
            : 0;
    int to = from + SLOTS_SHOWN < state->slot_count ? from + SLOTS_SHOWN : state->slot_count;
    int digits = format_width(state->game->board_count + 1);
    int lead = printf("Boards in play: %s", from > 0 ? "... " : "");
    for (int slot = from; slot < to; slot++) {
        printf("| %*d ", digits, state->slots[slot]);
    }
    printf("%s%s\n", to > from ? "|" : "none", to < state->slot_count ? " ..." : "");
    if (index != NO_INDEX && index >= from - 1 && index <= to) {
        printf("%*s^ %s\n", lead + (index - from) * (digits + 3) + digits + 1, "",
               state->index_name);
    }
}

/* One line of a board: its name at -2, its result at -1, and then its rows. */
static void add_board_line(const Layout *layout, int board, int row, Text *line) {
    const State *state = layout->state;
    int side = state->game->side;
    int rank = state->boards[board - 1].rank;
    if (row == -2) {
        text_add(line, "Board %d%s", board, board == state->board ? " <" : "");
    } else if (row == -1 && rank > 0) {
        text_add(line, "won #%d: %lld", rank, state->winners[rank - 1].score);
    }
    for (int cell = row * side; row >= 0 && cell < (row + 1) * side; cell++) {
        static const char *const brackets[] = {"  ", "[]", "()"}; /* By Mark. */
        const char *pair = brackets[state_marks(state, board)[cell]];
        text_add(line, "%c%*d%c", pair[0], layout->digits, game_board(state->game, board - 1)[cell],
                 pair[1]);
        if (layout->other) {
            text_add(line, states_differ_at(state, layout->other, board, cell) ? "*" : " ");
        }
    }
}

static void print_board_row(const Layout *layout, int from, int to) {
    putchar('\n');
    for (int row = -2; row < layout->state->game->side; row++) {
        Text line = {0};
        for (int board = from; board <= to; board++) {
            int padding = (board - from) * layout->width - (int)line.length;
            text_add(&line, "%*s", padding > 0 ? padding : board > from, "");
            add_board_line(layout, board, row, &line);
        }
        while (line.length > 0 && line.chars[line.length - 1] == ' ') {
            line.chars[--line.length] = '\0';
        }
        if (line.length > 0) {
            puts(line.chars);
        }
    }
}

static void print_boards(const State *state, const State *other) {
    const Game *game = state->game;
    Layout layout = {state, other, format_width(game->number_limit), 0};
    int width = game->side * (layout.digits + 2 + (other != NULL));
    layout.width = (width > LABEL_WIDTH ? width : LABEL_WIDTH) + GAP;
    int across = layout.width < PAGE_WIDTH ? (PAGE_WIDTH + GAP) / layout.width : 1;
    for (int from = 1; from <= game->board_count && !ferror(stdout); from += across) {
        int to = from + across - 1;
        print_board_row(&layout, from, to < game->board_count ? to : game->board_count);
    }
    bool carries = memchr(state->marks, MARKED_BEFORE, (size_t)game->board_count * game_area(game));
    printf("\n[n] marked%s%s\n", carries ? ", (n) left from before this pass" : "",
           other ? ", * differs from the other run" : "");
}

void print_snapshot(const State *state, const State *other) {
    Text sentence;
    narrate_step(state, &sentence);
    print_run_name(state->recording);
    printf("Step %d, pass %d, turn %d\n", state->step, state->pass, state->turn);
    print_wrapped(sentence.chars, 0);
    putchar('\n');
    if (state->event) {
        print_source(state->recording, state->event->line, 0);
    }
    print_variables(state);
    if (state->has_list) {
        print_slots(state);
    }
    print_boards(state, other);
    if (state->step == state->recording->count) {
        narrate_answers(state, &sentence);
        puts(sentence.chars);
    }
}
