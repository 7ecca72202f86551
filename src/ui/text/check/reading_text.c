#include "ui/text/check/reading_text.h"

#include <stdlib.h>

/* A longer list of cells is only counted. */
enum { MAX_LISTED_CELLS = 9 };

/* A wrong answer, with the game and the win that it should have been. */
typedef struct {
    const Reading *reading;
    const Game *game;
    Timetable table;
    Part part;
    Winner right;
} ReadAnswer;

static void add_other_winner(Text *text, const ReadAnswer *answer) {
    const Reading *reading = answer->reading;
    Winner right = answer->right;
    text_add(text, "That is the score of board %d, which won on turn %d", reading->board,
             reading->turn);
    if (reading->turn == right.turn) {
        text_add(text,
                 ", as board %d did. Of boards that tie, the kit counts the one that comes "
                 "earlier in the file as the earlier winner.",
                 right.board);
        return;
    }
    if (answer->part == PART_FIRST) {
        text_add(text, ". But board %d wins first, on turn %d. ", right.board, right.turn);
        text_add(text,
                 "Look at whether board %d is read, marked and tested, and at which win is "
                 "kept.",
                 right.board);
    } else {
        text_add(text, ". But board %d wins last, on turn %d. ", right.board, right.turn);
        text_add(text,
                 "Look at whether the win of board %d is noticed, and at when the loop "
                 "stops.",
                 right.board);
    }
}

static void add_score(Text *text, const ReadAnswer *answer) {
    const Reading *reading = answer->reading;
    int board = reading->board;
    int won =
        rules_winning_turn(&answer->table, game_board(answer->game, board - 1), answer->game->side);
    if (won == reading->turn) {
        add_other_winner(text, answer);
        return;
    }
    text_add(text, "That is board %d as of turn %d, but board %d ", board, reading->turn, board);
    if (won < reading->turn) {
        text_add(text,
                 "won on turn %d. Look for a mark or a win that is missed, or a board that "
                 "plays on after it has won.",
                 won);
        return;
    }
    if (won == NEVER) {
        text_add(text, "never wins. ");
    } else {
        text_add(text, "does not win until turn %d. ", won);
    }
    text_add(text, "Look at the test for a win, and at what makes a cell count as marked.");
}

static void add_factor(Text *text, const ReadAnswer *answer) {
    const Reading *reading = answer->reading;
    long long factor = reading->factor;
    if (reading->board == answer->right.board) {
        text_add(text, "That is the right sum");
    } else {
        text_add(text, "That is the sum of board %d at its win", reading->board);
    }
    if (factor == 1) {
        text_add(text, ", not multiplied by the winning draw.");
        return;
    }
    text_add(text, " times %lld", factor);
    int drawn = NEVER;
    if (factor >= 0) {
        drawn = timetable_turn(&answer->table, (int)factor);
    }
    bool is_turn = factor == reading->turn || factor == reading->turn - 1;
    if (is_turn && drawn == NEVER) {
        text_add(text, ", which is the turn of the win counted from %lld",
                 factor - reading->turn + 1);
    } else if (!is_turn && drawn != NEVER) {
        text_add(text, ", which is the draw of turn %d", drawn);
    }
    text_add(text,
             ". It should be times the number drawn on turn %d. Look at what the sum is "
             "multiplied by.",
             reading->turn);
}

static void add_cell_list(Text *text, const ReadAnswer *answer, const int *cells, int count,
                          const char *kind) {
    if (count > MAX_LISTED_CELLS) {
        text_add(text, "%d %s numbers", count, kind);
        return;
    }
    const int *numbers = game_board(answer->game, answer->reading->board - 1);
    text_add(text, "the %s ", kind);
    for (int i = 0; i < count; i++) {
        if (i > 0 && i + 1 == count) {
            text_add(text, " and ");
        } else if (i > 0) {
            text_add(text, ", ");
        }
        text_add(text, "%d", numbers[cells[i]]);
    }
}

static void add_cells(Text *text, const ReadAnswer *answer) {
    const Reading *reading = answer->reading;
    text_add(text, "That is the right draw, times a sum of board %d that ", reading->board);
    if (reading->extra_count > 0) {
        text_add(text, "includes ");
        add_cell_list(text, answer, reading->extra, reading->extra_count, "marked");
    }
    if (reading->extra_count > 0 && reading->missing_count > 0) {
        text_add(text, ", and ");
    }
    if (reading->missing_count > 0) {
        text_add(text, "leaves out ");
        add_cell_list(text, answer, reading->missing, reading->missing_count, "unmarked");
    }
    text_add(text, ". Look at which cells are added up, and at their marks at that moment.");
}

static void add_sum(Text *text, const ReadAnswer *answer) {
    long long excess = answer->reading->sum - answer->right.score / answer->right.number;
    text_add(text,
             "That is the right draw, times a sum that is %lld too %s. Look at how the "
             "unmarked numbers of board %d are added up.",
             llabs(excess), excess > 0 ? "large" : "small", answer->right.board);
}

Text reading_text(const Reading *reading, const Game *game, Part part) {
    Text text = {0};
    if (reading->kind == READING_NONE) {
        return text;
    }
    ReadAnswer answer = {.reading = reading, .game = game, .part = part};
    answer.right = right_answers(game).winner[part];
    timetable_init(&answer.table, game->draws, game->draw_count);
    switch (reading->kind) {
    case READING_SCORE:
        add_score(&text, &answer);
        break;
    case READING_FACTOR:
        add_factor(&text, &answer);
        break;
    case READING_WRAPPED:
        text_add(&text, "That is the right answer, cut down to 16 bits. Look for a short that "
                        "should be an int.");
        break;
    case READING_CELLS:
        add_cells(&text, &answer);
        break;
    default:
        add_sum(&text, &answer);
    }
    timetable_free(&answer.table);
    return text;
}

static json_t *numbers_json(const int *board, const int *cells, int count) {
    json_t *numbers = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(numbers, json_integer(board[cells[i]]));
    }
    return numbers;
}

json_t *reading_json(const Reading *reading, const Game *game) {
    if (reading->kind == READING_NONE) {
        return json_null();
    }
    json_t *object = json_pack("{s:i, s:i}", "board", reading->board, "turn", reading->turn);
    const int *board = game_board(game, reading->board - 1);
    if (reading->kind == READING_FACTOR) {
        json_object_set_new(object, "factor", json_integer(reading->factor));
    } else if (reading->kind == READING_WRAPPED) {
        json_object_set_new(object, "bits", json_integer(16));
    } else if (reading->kind == READING_CELLS) {
        json_object_set_new(object, "extra",
                            numbers_json(board, reading->extra, reading->extra_count));
        json_object_set_new(object, "missing",
                            numbers_json(board, reading->missing, reading->missing_count));
    } else if (reading->kind == READING_SUM) {
        json_object_set_new(object, "sum", json_integer(reading->sum));
    }
    return object;
}
