#include "ui/text/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "game/format.h"
#include "player/view.h"
#include "replay/facts.h"
#include "replay/narrate.h"
#include "replay/printed.h"
#include "ui/print/board.h"
#include "ui/print/output.h"
#include "ui/text/fault_report.h"
#include "ui/text/run_name.h"

enum { PAGE_WIDTH = 79, SLOTS_SHOWN = 9, PROGRAM_CONTEXT = 2, NAME_WIDTH = 12, OUTPUT_LINES = 10 };

static void print_facts(const State *state) {
    StepFact facts[MAX_STEP_FACTS];
    int count = step_facts(state, facts);
    if (count == 0) {
        return;
    }
    Text line;
    text_set(&line, "This step: %s %s", facts[0].label, facts[0].value);
    for (int k = 1; k < count; k++) {
        text_add(&line, ", %s %s", facts[k].label, facts[k].value);
    }
    print_wrapped(line.chars, 0);
}

/* The list of boards in play, as far as it fits around the index, with a pointer under that. */
static void print_slots(const State *state) {
    int index = state->index;
    int from = 0;
    if (state->slot_count > SLOTS_SHOWN && index > SLOTS_SHOWN / 2 && index <= state->slot_count) {
        from = index - SLOTS_SHOWN / 2;
    }
    int to = min_int(from + SLOTS_SHOWN, state->slot_count);
    int digits = format_width(state->game->board_count + 1);
    int lead = printf("Boards in play: ");
    if (from > 0) {
        lead += printf("... ");
    }
    for (int slot = from; slot < to; slot++) {
        printf("| %*d ", digits, state->slots[slot]);
    }
    if (state->slot_count == 0) {
        puts("none");
    } else if (to < state->slot_count) {
        puts("| ...");
    } else {
        puts("|");
    }
    if (index != NO_INDEX && index >= from - 1 && index <= to) {
        printf("%*s^ %s\n", lead + (index - from) * (digits + 3) + digits + 1, "",
               state->index_name);
    }
}

static void print_variables(const Player *player, const MemoryView *view) {
    VariableRows rows = {0};
    variable_rows(view, &player->folds, &rows);
    for (int k = 0; k < rows.count; k++) {
        const VariableRow *row = &rows.items[k];
        Text name;
        text_set(&name, "%*s%s", 2 * row->depth, "", row->label);
        if (variable_row_is_changed(view, row)) {
            text_add(&name, "*");
        }
        int column = max_int(NAME_WIDTH, (int)name.length);
        Text value;
        variable_row_text(view, row, PAGE_WIDTH - column - 3, &value);
        if (value.length > 0) {
            printf("%-*s = %s\n", column, name.chars, value.chars);
        } else {
            puts(name.chars);
        }
    }
    if (rows.count > 0) {
        puts("\n* changed by this step, ? never set");
    }
    free(rows.items);
}

static void print_output(const MemoryView *view) {
    int start = printed_lines_before(view, view->printed_length, OUTPUT_LINES);
    if (start > 0) {
        puts("\nThe output so far ends:");
    } else if (view->printed_length > 0) {
        puts("\nThe output so far:");
    }
    while (start < view->printed_length) {
        int end = printed_line_end(view, start);
        Text line;
        printed_text(view, start, end, &line);
        printf("  | ");
        print_harmless(line.chars);
        putchar('\n');
        start = end + 1;
    }
}

static PrintedCell look_of_cell(const Player *player, const PlayedRun *run, int board, int cell) {
    Mark mark = state_marks(&run->state, board)[cell];
    if (mark == MARKED_NOW) {
        return PRINTED_MARKED;
    }
    if (mark == MARKED_BEFORE) {
        return PRINTED_CARRIED;
    }
    if (view_mark_is_lost(player, run, board, cell)) {
        return PRINTED_LOST;
    }
    return PRINTED_PLAIN;
}

static void fill_picture(BoardPicture *picture, const Player *player, const PlayedRun *run,
                         int board) {
    const State *state = &run->state;
    int rank = state->boards[board - 1].rank;
    picture->cells = game_board(state->game, board - 1);
    if (board == state->board) {
        snprintf(picture->title, sizeof picture->title, "Board %d <", board);
    } else {
        snprintf(picture->title, sizeof picture->title, "Board %d", board);
    }
    picture->status[0] = '\0';
    if (rank > 0) {
        snprintf(picture->status, sizeof picture->status, "won #%d: %lld", rank,
                 state->winners[rank - 1].score);
    }
    for (int cell = 0; cell < game_area(state->game); cell++) {
        picture->looks[cell] = look_of_cell(player, run, board, cell);
        picture->is_starred[cell] = view_cell_differs(player, board, cell);
    }
}

static void print_boards(const Player *player, const PlayedRun *run) {
    const Game *game = run->state.game;
    BoardFormat format = {.side = game->side,
                          .digits = format_width(game->number_limit),
                          .has_marks = true,
                          .has_stars = player->run_count == 2};
    int across = boards_across(format);
    BoardPicture *pictures = allocate((size_t)across, sizeof *pictures);
    bool is_used[PRINTED_LOST + 1] = {false};
    for (int first = 1; first <= game->board_count && !ferror(stdout); first += across) {
        int count = min_int(across, game->board_count - first + 1);
        for (int k = 0; k < count; k++) {
            fill_picture(&pictures[k], player, run, first + k);
            for (int cell = 0; cell < game_area(game); cell++) {
                is_used[pictures[k].looks[cell]] = true;
            }
        }
        print_board_pictures(pictures, count, format);
    }
    free(pictures);
    printf("\n[n] marked");
    if (is_used[PRINTED_CARRIED]) {
        printf(", (n) left from before this pass");
    }
    if (is_used[PRINTED_LOST]) {
        printf(", !n! a lost mark");
    }
    if (format.has_stars) {
        printf(", * differs from the other run");
    }
    putchar('\n');
}

static void print_run(const Player *player, const PlayedRun *run) {
    const State *state = &run->state;
    const Recording *recording = state->recording;
    print_run_name(recording);
    printf("Step %d", state->step);
    if (state->has_boards) {
        printf(", pass %d, turn %d", state->pass, state->turn);
    }
    putchar('\n');
    Text sentence;
    view_sentence(player, run, &sentence);
    print_wrapped(sentence.chars, 0);
    putchar('\n');
    if (!view_shows_step(player, run)) {
        return;
    }
    if (state->event) {
        int context = 0;
        if (recording_is_program(recording)) {
            context = PROGRAM_CONTEXT;
        }
        print_step_source(recording, state->step, context,
                          player->shows_macros ? SOURCE_WITH_MACROS : SOURCE_PLAIN);
    }
    print_facts(state);
    if (state->has_list) {
        print_slots(state);
    }
    if (recording->memory) {
        if (state->event) {
            putchar('\n');
        }
        print_variables(player, &state->memory);
        print_output(&state->memory);
    }
    if (state->has_boards) {
        print_boards(player, run);
    }
    if (state->step == recording->count) {
        narrate_answers(state, &sentence);
        puts(sentence.chars);
    }
}

void print_snapshot(const Player *player) {
    for (int i = 0; i < player->run_count; i++) {
        if (i > 0) {
            putchar('\n');
        }
        print_run(player, &player->runs[i]);
    }
    Note notes[MAX_NOTES];
    int count = view_notes(player, notes);
    for (int k = 0; k < count; k++) {
        if (notes[k].kind != NOTE_RESULT && notes[k].kind != NOTE_HINT) {
            Text paragraph;
            text_set(&paragraph, "%s %s", notes[k].label, notes[k].text.chars);
            putchar('\n');
            print_wrapped(paragraph.chars, 0);
        }
    }
}
