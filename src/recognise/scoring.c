/* Multiplying leaves no trace in the log, so the sum behind a number is found by division. A sum
 * that gives the number with the draw of its own turn, or with the number of that turn, comes
 * first. Any other factor may be chance. Either way, there must be only one sum that fits. */
#include "recognise/scoring.h"

#include "base/minmax.h"

static int board_of(const Inquiry *inquiry, const Term *term) {
    return term->cell / game_area(inquiry->game) + 1;
}

/* Whether a term ends a sum that was used, and that reaches over more than one row and column. The
 * sum of a single lane is a test for a win. */
static bool ends_a_board_sum(const Inquiry *inquiry, const Term *last) {
    if (last->read_step == 0) {
        return false;
    }
    int side = inquiry->game->side;
    bool has_other_row = false;
    bool has_other_column = false;
    const Term *term = last;
    while (term->previous >= 0 && !(has_other_row && has_other_column)) {
        term = &inquiry->seen->terms[term->previous];
        has_other_row |= term->cell / side != last->cell / side;
        has_other_column |= term->cell % side != last->cell % side;
    }
    return has_other_row && has_other_column;
}

static bool is_draw_of(const Inquiry *inquiry, int turn, long long number) {
    return turn > 0 && inquiry->game->draws[turn - 1] == number;
}

/* The turn of a sum that was multiplied by `factor`. A running total may be used on a later turn
 * than that of its last change. A program that plays no turns has only the factor to go by. */
static int turn_of_sum(const Inquiry *inquiry, const Term *last, long long factor) {
    PlayStyle style = inquiry->seen->style;
    if (is_draw_of(inquiry, last->turn, factor)) {
        return last->turn;
    }
    if (is_draw_of(inquiry, last->read_turn, factor)) {
        return last->read_turn;
    }
    if (style != STYLE_COMPARES && style != STYLE_DRAW_TABLE && factor <= MAX_NUMBER &&
        timetable_turn(&inquiry->table, (int)factor) != NEVER) {
        return timetable_turn(&inquiry->table, (int)factor);
    }
    return last->turn;
}

/* What a sum must be multiplied by to give `number`, with the factor of its terms; or 0. */
static long long factor_for(const Term *last, long long number) {
    if (last->value == 0 || number % last->value != 0) {
        return 0;
    }
    return number / last->value * last->factor;
}

static Scoring describe(const Inquiry *inquiry, const Term *last, long long factor) {
    int area = game_area(inquiry->game);
    Scoring scoring = {.board = board_of(inquiry, last),
                       .pass = last->pass,
                       .turn = turn_of_sum(inquiry, last, factor),
                       .sum = last->value / last->factor,
                       .factor = factor,
                       .last_step = last->step,
                       .read_step = last->read_step};
    scoring.leftover = scoring.sum;
    for (int index = (int)(last - inquiry->seen->terms); index >= 0;) {
        const Term *term = &inquiry->seen->terms[index];
        int cell = term->cell % area;
        /* A cell that is added for the second time belongs to an earlier sum of the board. */
        bool is_again = term->amount > 0 && scoring.amounts[cell] > 0;
        if (board_of(inquiry, term) != scoring.board || is_again) {
            scoring.leftover_was_used = term->read_step != 0;
            break;
        }
        scoring.amounts[cell] += term->amount;
        scoring.term_steps[cell] = max_int(scoring.term_steps[cell], term->step);
        scoring.leftover -= term->amount;
        scoring.first_step = term->step;
        index = term->previous;
    }
    return scoring;
}

Scoring scoring_find(const Inquiry *inquiry, long long number, int printed_step) {
    const Game *game = inquiry->game;
    const Term *best = NULL;
    bool best_is_sure = false;
    bool is_ambiguous = false;
    bool is_blank = number == 0 || number == -1;
    for (int k = 0; k < inquiry->seen->term_count && !is_blank; k++) {
        const Term *term = &inquiry->seen->terms[k];
        long long factor = factor_for(term, number);
        if (factor <= 0 || factor > max_int(game->number_limit, game->draw_count + 1) ||
            term->step > printed_step || term->pass == 0 || term->read_step == 0 ||
            term->previous < 0) {
            continue;
        }
        bool is_sure =
            is_draw_of(inquiry, turn_of_sum(inquiry, term, factor), factor) ||
            ((factor == term->turn || factor == term->turn - 1) && ends_a_board_sum(inquiry, term));
        if (!is_sure && (best_is_sure || !ends_a_board_sum(inquiry, term))) {
            continue;
        }
        if (is_sure != best_is_sure) {
            is_ambiguous = false;
        } else if (best) {
            is_ambiguous |=
                board_of(inquiry, best) != board_of(inquiry, term) || best->value != term->value;
        }
        best = term;
        best_is_sure = is_sure;
    }
    if (!best || is_ambiguous) {
        return (Scoring){0};
    }
    Scoring scoring = describe(inquiry, best, factor_for(best, number));
    if (scoring.turn == 0) {
        return (Scoring){0};
    }
    return scoring;
}

int scoring_first_sum(const Inquiry *inquiry, int pass, int board, int from, int to, int *turn) {
    for (int k = 0; k < inquiry->seen->term_count; k++) {
        const Term *term = &inquiry->seen->terms[k];
        if (term->pass == pass && term->turn >= from && term->turn <= to &&
            board_of(inquiry, term) == board && ends_a_board_sum(inquiry, term)) {
            *turn = term->turn;
            return term->read_step;
        }
    }
    return 0;
}
