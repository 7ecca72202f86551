#include "ui/text/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "game/format.h"
#include "player/view.h"
#include "replay/facts.h"
#include "replay/narrate.h"
#include "ui/print/board.h"
#include "ui/print/output.h"
#include "ui/text/fault_report.h"
#include "ui/text/run_name.h"

enum { PAGE_WIDTH = 79, SLOTS_SHOWN = 9, PROGRAM_CONTEXT = 2, NAME_WIDTH = 12, OUTPUT_LINES = 10 };

static void print_facts(const State *state) {
    StepFact facts[MAX_STEP_FACTS];
    int count = step_facts(state, facts);
    Text line = {0};
    for (int k = 0; k < count; k++) {
        text_add(&line, "%s%s %s", k == 0 ? "This step: " : ", ", facts[k].label, facts[k].value);
    }
    if (count > 0) {
        print_wrapped(line.chars, 0);
    }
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

static void print_variables(const Player *player, const MemoryView *view) {
    VariableRows rows = {0};
    variable_rows(view, &player->folds, &rows);
    for (int k = 0; k < rows.count; k++) {
        const VariableRow *row = &rows.items[k];
        Text name;
        text_set(&name, "%*s%s%s", 2 * row->depth, "", row->label,
                 variable_row_is_changed(view, row) ? "*" : "");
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
    const char *printed = view->memory->printed;
    int start = view->printed_length;
    for (int lines = 0; start > 0 && lines < OUTPUT_LINES; lines++) {
        start--;
        while (start > 0 && printed[start - 1] != '\n') {
            start--;
        }
    }
    if (view->printed_length > 0) {
        printf("\nThe output so far%s:\n", start > 0 ? " ends" : "");
    }
    while (start < view->printed_length) {
        Text line = {0};
        for (; start < view->printed_length && printed[start] != '\n'; start++) {
            text_add(&line, "%c", printed[start] == '\0' ? '?' : printed[start]);
        }
        start++;
        printf("  | ");
        print_harmless(line.chars);
        putchar('\n');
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
    return view_mark_is_lost(player, run, board, cell) ? PRINTED_LOST : PRINTED_PLAIN;
}

static void fill_picture(BoardPicture *picture, const Player *player, const PlayedRun *run,
                         int board) {
    const State *state = &run->state;
    int rank = state->boards[board - 1].rank;
    picture->cells = game_board(state->game, board - 1);
    snprintf(picture->title, sizeof picture->title, "Board %d%s", board,
             board == state->board ? " <" : "");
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
    puts(format.has_stars ? ", * differs from the other run" : "");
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
        print_step_source(recording, state->step,
                          recording_is_program(recording) ? PROGRAM_CONTEXT : 0,
                          player->shows_macros ? SOURCE_WITH_MACROS : SOURCE_PLAIN);
    }
    print_facts(state);
    if (state->has_list) {
        print_slots(state);
    }
    if (recording->memory) {
        putchar('\n');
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
