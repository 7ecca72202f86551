#include "recognise/sums.h"

#include <stdlib.h>

/* A program that adds up every board on every turn of a huge game is followed only so far. */
enum { MOST_TERMS = 1000000 };

int label_cell(const Sightings *seen, Label label) {
    if (label.kind == LABEL_CELL) {
        return (int)label.index;
    }
    /* Setting a bit-field in an empty byte looks like starting a sum. */
    if (label.kind == LABEL_SUM && seen->terms[label.index].previous < 0) {
        const Term *term = &seen->terms[label.index];
        if (term->value == term->amount) {
            return term->cell;
        }
        return -1;
    }
    if (label.kind == LABEL_MARK) {
        const Match *match = &seen->matches[label.index];
        if (match->mark.address == match->look.address) {
            return match->cell;
        }
        return -1;
    }
    return -1;
}

void sums_note_read(const Turns *turns, int index, int step) {
    Term *term = &turns->seen->terms[index];
    if (term->read_step != step) {
        term->earlier_read = term->read_step;
        term->read_step = step;
        term->read_turn = turns->boards[term->cell / game_area(turns->game)].turn;
    }
}

/* Fills in the rest of a term that has its `value`, `cell`, `amount`, `factor` and `step`, and
 * chains it to the sum that is labelled `sum`. */
static Label add_term(Turns *turns, Label sum, Term term) {
    Sightings *seen = turns->seen;
    if (seen->term_count == MOST_TERMS) {
        return (Label){0};
    }
    const BoardProgress *progress = &turns->boards[term.cell / game_area(turns->game)];
    term.pass = progress->pass;
    term.turn = progress->turn;
    term.read_step = 0;
    term.previous = -1;
    if (sum.kind == LABEL_SUM) {
        term.previous = (int)sum.index;
        Term *before = &seen->terms[sum.index];
        if (before->read_step == term.step) {
            before->read_step = before->earlier_read;
        }
    }
    seen->terms = array_reserve(seen->terms, &seen->term_capacity, (size_t)seen->term_count + 1,
                                sizeof(Term));
    seen->terms[seen->term_count] = term;
    seen->term_count++;
    return label_of(LABEL_SUM, seen->term_count - 1);
}

/* Adds each term of the sum `part` to the sum labelled `sum`, which held `value`. */
static Label add_sum(Turns *turns, Label sum, long long value, int part, int step) {
    for (int index = part; index >= 0; index = turns->seen->terms[index].previous) {
        Term term = turns->seen->terms[index];
        value += (long long)term.amount * term.factor;
        term.value = value;
        term.step = step;
        sum = add_term(turns, sum, term);
    }
    return sum;
}

/* The number of a draw among the operands, or 0. */
static int draw_among(const Turns *turns, const Operands *operands) {
    for (int k = operands->first; k < operands->end; k++) {
        if (operands->items[k].label.kind == LABEL_DRAW) {
            return turns->game->draws[operands->items[k].label.index];
        }
    }
    return 0;
}

/* Whether `change` is what a cell among the operands adds. If so, fills in its part of the term. */
static bool is_change_by(const Turns *turns, const Operands *operands, const Operand *operand,
                         long long change, Term *term) {
    term->cell = label_cell(turns->seen, operand->label);
    if (term->cell < 0) {
        return false;
    }
    long long number = turns->game->cells[term->cell];
    long long held = signed_value(operand->value, operand->access.size);
    term->factor = 1;
    if (change == number || change == -number || (change == held && llabs(held) <= MAX_NUMBER)) {
        term->amount = (int)change;
        return true;
    }
    term->factor = draw_among(turns, operands);
    term->amount = (int)number;
    return change == number * term->factor;
}

Label sums_follow_store(Turns *turns, const Operands *operands, const Activity *store) {
    const Operand *old = operands_from(operands, store->address);
    if (!old || old->access.size != (int)store->size) {
        return (Label){0};
    }
    long long change = signed_value(store->value - old->value, old->access.size);
    if (change == 0) {
        if (old->label.kind == LABEL_SUM) {
            return old->label;
        }
        return (Label){0};
    }
    const Sightings *seen = turns->seen;
    Term term = {.value = signed_value(store->value, old->access.size), .step = store->step};
    for (int k = operands->end - 1; k >= operands->first; k--) {
        const Operand *operand = &operands->items[k];
        if (operand->label.kind == LABEL_NONE || operand->access.address == store->address) {
            continue;
        }
        if (is_change_by(turns, operands, operand, change, &term)) {
            return add_term(turns, old->label, term);
        }
        if (operand->label.kind == LABEL_SUM && seen->terms[operand->label.index].value == change) {
            return add_sum(turns, old->label, signed_value(old->value, old->access.size),
                           (int)operand->label.index, store->step);
        }
    }
    /* A running total may take off the draw itself, for the cell that has just matched it. */
    if (old->label.kind == LABEL_SUM && seen->match_count > 0 && change < 0 &&
        change == -draw_among(turns, operands)) {
        term.cell = seen->matches[seen->match_count - 1].cell;
        term.amount = (int)change;
        term.factor = 1;
        if (turns->game->cells[term.cell] == -change) {
            return add_term(turns, old->label, term);
        }
    }
    return (Label){0};
}
