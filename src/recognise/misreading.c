#include "recognise/misreading.h"

#include <stdio.h>
#include <stdlib.h>

#include "recognise/last_board.h"
#include "recognise/places.h"

static bool was_ever_played(const Sightings *seen, int board) {
    for (int k = 0; k < seen->visits.count; k++) {
        if (seen->visits.items[k].board == board) {
            return true;
        }
    }
    return false;
}

/* The step that read the nearest cell before this one that was read, or else after it; or 0. */
static int nearest_read(const Inquiry *inquiry, int cell) {
    int cell_count = inquiry->game->board_count * game_area(inquiry->game);
    for (int before = cell - 1; before >= 0; before--) {
        if (inquiry->seen->cells[before].read_step != 0) {
            return inquiry->seen->cells[before].read_step;
        }
    }
    for (int after = cell + 1; after < cell_count; after++) {
        if (inquiry->seen->cells[after].read_step != 0) {
            return inquiry->seen->cells[after].read_step;
        }
    }
    return 0;
}

/* A board that was read and never played: was it put wherever the played ones were? */
static bool find_unstored_board(const Inquiry *inquiry, int board, Fault *fault) {
    const Sightings *seen = inquiry->seen;
    int last_cell = game_area(inquiry->game) - 1;
    const NumberFate *own = &seen->cells[inquiry_cell(inquiry, board, last_cell)];
    const NumberFate *played =
        &seen->cells[inquiry_cell(inquiry, seen->visits.items[0].board, last_cell)];
    if (own->store_count >= played->store_count) {
        return false;
    }
    *fault = inquiry_fault(inquiry, FAULT_MISREAD, 0, board, own->read_step);
    text_add(&fault->story,
             "Board %d was read, but never stored with the others, and never played. Line %s read "
             "its last number. Line %s, which stored board %d, did not store this one.",
             board, inquiry_line(inquiry, own->read_step).chars,
             inquiry_line(inquiry, played->stored.step).chars, seen->visits.items[0].board);
    return true;
}

bool find_misread_board(const Inquiry *inquiry, int board, Fault *fault) {
    int side = inquiry->game->side;
    int unread = 0;
    int first = 0;
    for (int cell = side * side - 1; cell >= 0; cell--) {
        if (inquiry->seen->cells[inquiry_cell(inquiry, board, cell)].read_step == 0) {
            unread++;
            first = cell;
        }
    }
    if (unread == 0) {
        if (was_ever_played(inquiry->seen, board)) {
            return false;
        }
        return find_board_without_a_blank_line(inquiry, board, fault) ||
               find_unstored_board(inquiry, board, fault);
    }
    int step = nearest_read(inquiry, inquiry_cell(inquiry, board, first));
    *fault = inquiry_fault(inquiry, FAULT_MISREAD, 0, board, step);
    if (unread == side * side) {
        text_add(&fault->story, "Board %d was not seen to be read from the file.", board);
    } else {
        fault->cell = first;
        text_add(
            &fault->story,
            "Board %d has %d in row %d, column %d, but your program was not seen to read that.",
            board, game_board(inquiry->game, board - 1)[first], first / side, first % side);
    }
    text_add(&fault->story, " Line %s read the nearest number that it did read.",
             inquiry_line(inquiry, step).chars);
    return true;
}

void tell_of_unread_draw(const Inquiry *inquiry, Fault *fault) {
    const NumberFate *draws = inquiry->seen->draws;
    fault->kind = FAULT_MISREAD;
    text_set(&fault->story,
             "The draw of turn %d is %d, but your program was not seen to read that.", fault->turn,
             inquiry->game->draws[fault->turn - 1]);
    int near = fault->turn;
    if (fault->turn > 1) {
        near = fault->turn - 2;
    }
    if (near < inquiry->game->draw_count && draws[near].read_step != 0) {
        fault->shown_step = 0;
        inquiry_point_at(inquiry, fault, draws[near].read_step, false);
        text_add(&fault->story, " Line %s read the draw of turn %d.",
                 inquiry_line(inquiry, fault->step).chars, near + 1);
    }
}

bool find_unread_draw(const Inquiry *inquiry, int turn, Fault *fault) {
    for (int earlier = 1; earlier < turn; earlier++) {
        if (inquiry->seen->draws[earlier - 1].read_step == 0) {
            fault->turn = earlier;
            tell_of_unread_draw(inquiry, fault);
            return true;
        }
    }
    return false;
}

/* The last input before a step that filled a whole buffer, which is too small for `bytes`. */
static Access find_full_buffer(const Inquiry *inquiry, int step, int bytes) {
    const Memory *memory = inquiry->recording->memory;
    ActivityList list = inquiry_activities(inquiry, 1, step);
    Access buffer = {0};
    for (int k = 0; k < list.count; k++) {
        const Activity *input = &list.items[k];
        if (input->kind == ACTIVITY_BYTES && input->object != NO_ID && (int)input->size < bytes &&
            (int)input->size == memory->objects[input->object].size && input->size > WORD_SIZE) {
            buffer = access_of(input);
        }
    }
    free(list.items);
    return buffer;
}

/* How many bytes the first `count` draws take in a file, with their commas. */
static int bytes_of_draws(const Game *game, int count) {
    int bytes = 0;
    for (int k = 0; k < count; k++) {
        bytes += snprintf(NULL, 0, "%d,", game->draws[k]);
    }
    return bytes;
}

bool find_cut_off_draws(const Inquiry *inquiry, Fault *fault) {
    const Game *game = inquiry->game;
    int count = 0;
    while (count < game->draw_count && inquiry->seen->draws[count].read_step != 0) {
        count++;
    }
    if (count < game->side || count == game->draw_count) {
        return false;
    }
    int needed = bytes_of_draws(game, game->draw_count) + 1;
    Access buffer = find_full_buffer(inquiry, inquiry->seen->draws[0].read_step, needed);
    bool ends_with_the_buffer = bytes_of_draws(game, count + 1) >= buffer.size &&
                                bytes_of_draws(game, count - 1) <= buffer.size;
    if (buffer.step == 0 || !ends_with_the_buffer) {
        return false;
    }
    *fault = inquiry_fault(inquiry, FAULT_MISREAD, 0, 0, buffer.step);
    text_add(
        &fault->story,
        "Your program read only %d of the %d draws. Line %s filled all %d bytes of %s, and the "
        "line of draws needs %d.",
        count, game->draw_count, inquiry_line(inquiry, buffer.step).chars, buffer.size,
        access_name(inquiry->recording, buffer).chars, needed);
    const Memory *memory = inquiry->recording->memory;
    int variable = memory->objects[buffer.object].variable;
    if (variable != NO_ID) {
        text_add(&fault->story, " It is declared on line %d.", memory->variables[variable].line);
    }
    return true;
}

bool find_stranger(const Inquiry *inquiry, Fault *fault) {
    Access stranger = inquiry->seen->stranger;
    if (stranger.step == 0) {
        return false;
    }
    *fault = inquiry_fault(inquiry, FAULT_MISREAD, inquiry_event(inquiry, stranger.step)->turn, 0,
                           stranger.step);
    text_add(&fault->story,
             "Line %s played %s as a board's cell, but the %s in it was not seen to come from any "
             "board of the file.",
             inquiry_line(inquiry, stranger.step).chars,
             access_name(inquiry->recording, stranger).chars,
             access_value(inquiry->recording, stranger).chars);
    int write = access_last_write(inquiry->recording, stranger);
    if (write != 0) {
        inquiry_point_at(inquiry, fault, write, false);
        text_add(&fault->story, " Line %s had put it there.", inquiry_line(inquiry, write).chars);
    }
    return true;
}
