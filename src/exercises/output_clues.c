#include "exercises/output_clues.h"

#include <string.h>

#include "check/games/test_game.h"
#include "exercises/output_lines.h"
#include "memory/history.h"

/* The piece that holds the byte at `offset` of standard output, or NULL. */
static const MemoryOutput *output_at(const Memory *memory, size_t offset) {
    size_t printed = 0;
    for (int i = 0; i < memory->output_count; i++) {
        const MemoryOutput *output = &memory->outputs[i];
        if (!output->is_error) {
            printed += (size_t)output->length;
            if (offset < printed) {
                return output;
            }
        }
    }
    return NULL;
}

static void find_writer(WrongWord *word, const Recording *run, const MemoryOutput *output) {
    const Memory *memory = run->memory;
    MemoryPlace place = place_at(memory, output->object, output->offset, output->size);
    int write = history_last_write(memory, place, output->step);
    if (write == NO_ID || memory->writes[write].step == output->step) {
        return;
    }
    word->written_step = memory->writes[write].step;
    MemoryView view;
    memory_view_init(&view, memory);
    recording_seek_memory(run, &view, output->step);
    place_name(&view, place, &word->variable);
    memory_view_free(&view);
}

WrongWord wrong_word_find(const Recording *run, const char *wanted, const char *printed) {
    WrongWord word = {0};
    size_t offset;
    if (!output_first_wrong_byte(wanted, printed, &offset)) {
        return word;
    }
    const MemoryOutput *output = output_at(run->memory, offset);
    if (output == NULL) {
        return word;
    }
    word.printed_step = output->step;
    if (output->object != NO_ID) {
        find_writer(&word, run, output);
    }
    return word;
}

static bool announces(const char *line, Winner win) {
    Text words;
    text_set(&words, "Board %d wins on turn %d", win.board, win.turn);
    if (win.board == 0 || strncmp(line, words.chars, words.length) != 0) {
        return false;
    }
    return line[words.length] == ' ' || line[words.length] == '\0';
}

/* The numbers name the lane, since the output counts from 1 and the learner's code from 0. */
static Text describe_win(const Game *game, Winner win) {
    const int *cells = game_board(game, win.board - 1);
    int side = game->side;
    int lane = test_game_winning_lane(game, win);
    Text reason;
    text_set(&reason, "By the rules, board %d wins on turn %d, when %d fills its %s", win.board,
             win.turn, win.number, lane < side ? "row" : "column");
    for (int k = 0; k < side; k++) {
        text_add(&reason, " %d", cells[lane_cell(side, lane, k)]);
    }
    text_add(&reason, ".");
    return reason;
}

Text wanted_win_reason(const Game *game, const char *wanted, const char *given) {
    Text reason = {0};
    OutputLines wanted_lines = output_lines_split(wanted);
    OutputLines given_lines = output_lines_split(given);
    int index = output_first_difference(&wanted_lines, &given_lines);
    if (index >= 0 && index < wanted_lines.count) {
        Timetable table;
        timetable_init(&table, game->draws, game->draw_count);
        for (int b = 0; b < game->board_count; b++) {
            Winner win = rules_winner(&table, game_board(game, b), game->side, b + 1);
            if (announces(wanted_lines.lines[index], win)) {
                reason = describe_win(game, win);
            }
        }
        timetable_free(&table);
    }
    output_lines_free(&wanted_lines);
    output_lines_free(&given_lines);
    return reason;
}
