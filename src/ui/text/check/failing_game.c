#include "ui/text/check/failing_game.h"

#include <stdlib.h>
#include <string.h>

#include "ui/print/board.h"
#include "ui/print/output.h"
#include "ui/text/check/paragraph.h"
#include "ui/text/check/quote.h"
#include "ui/text/check/reading_text.h"

enum { MAX_SHOWN_BOARDS = 8, MAX_SHOWN_DRAWS = 200 };

const char *spelling_words(Spelling spelling) {
    static const char *const words[SPELLING_COUNT] = {
        [SPELT_AS_USUAL] = "has Unix line endings and a final newline, as a download does",
        [SPELT_WITHOUT_END] = "has no final newline",
        [SPELT_WITH_CRLF] = "has Windows line endings (CRLF)",
        [SPELT_WITH_BLANK_END] = "ends with a blank line",
    };
    return words[spelling];
}

static void print_game(const Game *game, int deciding_board) {
    printf("\n  %d", game->draws[0]);
    for (int i = 1; i < game->draw_count && i < MAX_SHOWN_DRAWS; i++) {
        printf(",%d", game->draws[i]);
    }
    if (game->draw_count > MAX_SHOWN_DRAWS) {
        printf(",...");
    }
    putchar('\n');
    if (game->board_count > MAX_SHOWN_BOARDS) {
        printf("\n  Board %d, which decides:\n", deciding_board);
        print_plain_board(game_board(game, deciding_board - 1), game->side, 2);
        return;
    }
    for (int b = 0; b < game->board_count; b++) {
        print_plain_board(game_board(game, b), game->side, 2);
    }
}

/* A lane by its ordinal, such as "second row", since figures count rows from 0 elsewhere. */
static Text lane_words(int side, int lane) {
    static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth"};
    const char *kind = "column";
    if (lane < side) {
        kind = "row";
    }
    size_t index = (size_t)(lane % side);
    Text words;
    if (index < sizeof ordinals / sizeof *ordinals) {
        text_set(&words, "its %s %s", ordinals[index], kind);
    } else {
        text_set(&words, "%s %zu, counted from 0", kind, index);
    }
    return words;
}

static void print_win(const Game *game, const Timetable *table, Winner winner) {
    Text lane = lane_words(game->side, test_game_winning_lane(game, winner));
    const int *cells = game_board(game, winner.board - 1);
    printf("Turn %d draws %d: board %d wins with %s, for %lld x %d = %lld.\n", winner.turn,
           winner.number, winner.board, lane.chars,
           rules_unmarked_sum(table, cells, game->side, winner.turn), winner.number, winner.score);
}

static void print_wins(const Game *game, int deciding_board) {
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    int count;
    Winner *ranking = rules_ranking(game, &count);
    putchar('\n');
    for (int i = 0; i < count; i++) {
        if (game->board_count <= MAX_SHOWN_BOARDS || ranking[i].board == deciding_board) {
            print_win(game, &table, ranking[i]);
        }
    }
    free(ranking);
    timetable_free(&table);
}

static void print_answer(const CheckOutcome *outcome) {
    const Failure *failure = &outcome->result.failure;
    const AnswerPlace *where = &outcome->result.places[failure->part];
    const Process *process = &failure->trial.process;
    const PrintedNumber *number = output_numbers_at(&failure->trial.numbers, where->place);
    printf("Your program printed %s%lld%s, in this line:\n", style(RED), failure->answer,
           style(PLAIN));
    const Captured *stream = &process->out;
    if (where->place.key.on_stderr) {
        stream = &process->err;
    }
    quote_line_at(stream, number->offset, &outcome->copy);
    Text text = reading_text(&outcome->result.reading, &failure->trial.game, failure->part);
    if (text.length > 0) {
        print_wrapped(text.chars, 0);
    }
}

static void print_symptom(const CheckOutcome *outcome, double seconds) {
    const Failure *failure = &outcome->result.failure;
    const Process *process = &failure->trial.process;
    if (failure->symptom == SYMPTOM_HUNG) {
        printf("Your program did not finish in time, and was stopped as a hang. If it is only\n"
               "slow, allow it more than %g s with --timeout.\n",
               seconds);
    } else if (failure->symptom == SYMPTOM_FLOODED) {
        printf("Your program went on printing, and was stopped as a flood of output.\n");
    } else if (failure->symptom == SYMPTOM_NO_MEMORY) {
        printf("Your program took more and more memory, until it could have no more.\n");
    } else if (failure->answer != NO_ANSWER) {
        print_answer(outcome);
        return;
    } else if (process->end == PROCESS_CRASHED) {
        printf("Your program crashed: %s.\n", strsignal(process->code));
    } else if (failure->trial.crashed) {
        printf("Your program crashed, with exit code %d.\n", process->code);
    } else {
        printf("Your program printed no answer to it.\n");
    }
    quote_output(process, &outcome->copy);
}

void print_failing_game(const CheckOutcome *outcome, double seconds) {
    const Failure *failure = &outcome->result.failure;
    const Game *game = &failure->trial.game;
    Winner right = failure->trial.right.winner[failure->part];
    Text text = {0};
    if (outcome->result.aim) {
        text_add(&text, "It goes wrong in a game in which %s. ", outcome->result.aim);
    }
    if (failure->needs_boards) {
        text_add(&text, "Games that it gets right with 100 boards went wrong with fewer, so all "
                        "100 are kept. ");
    }
    bool is_right = failure->symptom == SYMPTOM_NONE;
    const char *what = "failing game";
    if (is_right) {
        what = "game that shows it,";
    }
    print_paragraph("%sHere is a %s of %d board%s and %d draws:", text.chars, what,
                    game->board_count, plural(game->board_count), game->draw_count);
    print_game(game, right.board);
    print_wins(game, right.board);
    if (is_right) {
        printf("\nYour answer to part %d, %lld, is right here. The fault is in how it got there.\n",
               failure->part, right.score);
        return;
    }
    printf("\nThe right answer to part %d is %s%lld%s.\n", failure->part, style(GREEN), right.score,
           style(PLAIN));
    print_symptom(outcome, seconds);
}

static void add_sentence_gap(Text *text) {
    if (text->length > 0) {
        text_add(text, " ");
    }
}

Text small_changes_text(const SmallChanges *changes, const Failure *failure) {
    Text text = {0};
    if (changes->respelt && changes->spelling == spelling_of(failure->trial.text)) {
        text_add(&text, "It gets this game right if the file is laid out as the puzzle's is, so "
                        "look at how it reads.");
    } else if (changes->respelt) {
        text_add(&text, "It gets this game right if the file %s, so look at how it reads.",
                 spelling_words(changes->spelling));
    }
    if (changes->right_boards) {
        text_add(&text,
                 "It is right with %d board%s, wrong with %d. Look for a limit on how many "
                 "boards it can hold. That may be a little lower, since an array can overflow "
                 "unnoticed at first.",
                 changes->right_boards, plural(changes->right_boards), changes->right_boards + 1);
    }
    if (changes->right_draws) {
        add_sentence_gap(&text);
        text_add(&text,
                 "It is right with %d draws, wrong with %d, which make a line of %d "
                 "characters. Look for an array or a line buffer that is too short.",
                 changes->right_draws, changes->right_draws + 1, changes->wrong_line_bytes);
    }
    if (changes->boards_reversed) {
        text_add(&text, "It is right with the same boards in reverse order, so a board's place in "
                        "the file matters.");
    }
    if (changes->zero_replaced) {
        add_sentence_gap(&text);
        text_add(&text, "It is right with another number in the place of 0, so look at what else 0 "
                        "stands for.");
    }
    if (changes->one_more_draw) {
        add_sentence_gap(&text);
        text_add(&text, "It is right if one more number is drawn at the end, so look at how the "
                        "last draw is read and played.");
    }
    return text;
}
