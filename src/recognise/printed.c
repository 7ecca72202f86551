/* One run does not show which of a program's numbers are meant as answers. So a part counts as
 * right whenever its true answer is printed anywhere, and as wrong only in these cases:
 *
 *     Part 2: 1924          a line says which part it answers
 *     4512, then 1924       of just two numbers, one is an answer and the other is a board's score
 *     1924                  neither answer is printed, by a program that played the game */
#include "recognise/printed.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/allocate.h"
#include "base/array.h"
#include "base/minmax.h"
#include "recognise/scoring.h"

enum { MOST_DIGITS = 18 };

/* A line with this many numbers, below one that names a part, is a row of a board and no answer. */
enum { SHORTEST_ROW = 3 };

typedef struct {
    long long value;
    long long grouped; /* With the groups of three digits that follow it, as in 57,582. */
    int step;
    int part; /* The part that its line, or the line above, names; or 0. */
} PrintedNumber;

typedef struct {
    PrintedNumber *items;
    int count;
    size_t capacity;
} PrintedNumbers;

/* What went to standard output, with the step of each byte. */
typedef struct {
    char *text;
    int *steps;
    int length;
} PrintedText;

static PrintedText read_output(const Memory *memory) {
    PrintedText out = {.text = allocate((size_t)memory->printed_length + 1, 1),
                       .steps = allocate((size_t)memory->printed_length + 1, sizeof(int))};
    for (int k = 0; k < memory->output_count; k++) {
        const MemoryOutput *piece = &memory->outputs[k];
        for (int at = 0; at < piece->length && !piece->is_error; at++) {
            out.text[out.length] = memory->printed[piece->start + at];
            out.steps[out.length] = piece->step;
            out.length++;
        }
    }
    return out;
}

/* The part that words such as "Part 2" or "part_one" name, or 0. `length` is set to theirs. */
static int part_named_at(const char *text, int *length) {
    static const char *const names[] = {"1", "2", "one", "two"};
    if (strncasecmp(text, "part", 4) != 0) {
        return 0;
    }
    size_t start = 4 + strspn(text + 4, " _-#");
    for (int k = 0; k < 4; k++) {
        size_t end = start + strlen(names[k]);
        if (strncasecmp(text + start, names[k], strlen(names[k])) == 0 &&
            !isalnum((unsigned char)text[end])) {
            *length = (int)end;
            if (k % 2 == 0) {
                return PART_FIRST;
            }
            return PART_LAST;
        }
    }
    return 0;
}

static long long with_groups(long long value, const char *after) {
    for (int groups = 0; groups < 3 && value < 1000000000; groups++) {
        if (*after == '\0' || !strchr(",. '_", *after) || strspn(after + 1, "0123456789") != 3) {
            break;
        }
        value = 1000 * value + strtoll(after + 1, NULL, 10);
        after += 4;
    }
    return value;
}

static void take_labels_off(PrintedNumbers *numbers, int first) {
    for (int k = first; k < numbers->count; k++) {
        numbers->items[k].part = 0;
    }
}

static PrintedNumbers read_numbers(const Memory *memory) {
    PrintedText out = read_output(memory);
    PrintedNumbers numbers = {0};
    int part = 0;
    int line_start = 0; /* The first number of this line, or the first after its label. */
    bool is_label_above = false;
    for (int at = 0; at < out.length;) {
        const char *text = out.text + at;
        int length = (int)strspn(text, "0123456789");
        int named = 0;
        if (length == 0) {
            named = part_named_at(text, &length);
        }
        if (named != 0) {
            part = named;
            line_start = numbers.count;
            is_label_above = false;
        } else if (*text == '\n') {
            if (is_label_above && numbers.count - line_start >= SHORTEST_ROW) {
                take_labels_off(&numbers, line_start);
            } else if (numbers.count > line_start) {
                part = 0;
            }
            line_start = numbers.count;
            is_label_above = true;
        } else if (length > 0 && length <= MOST_DIGITS) {
            long long value = strtoll(text, NULL, 10);
            bool is_negative =
                at > 0 && text[-1] == '-' && (at == 1 || !isalnum((unsigned char)text[-2]));
            numbers.items = array_reserve(numbers.items, &numbers.capacity,
                                          (size_t)numbers.count + 1, sizeof(PrintedNumber));
            numbers.items[numbers.count] =
                (PrintedNumber){is_negative ? -value : value, with_groups(value, text + length),
                                out.steps[at], part};
            numbers.count++;
        }
        at += max_int(length, 1);
    }
    free(out.text);
    free(out.steps);
    return numbers;
}

static bool is_printed(const PrintedNumbers *numbers, long long value) {
    for (int k = 0; k < numbers->count; k++) {
        if (llabs(numbers->items[k].value) == value || numbers->items[k].grouped == value) {
            return true;
        }
    }
    return false;
}

/* A program may print a sum and a draw, and leave the product to its user. */
static bool prints_the_factors(const PrintedNumbers *numbers, Winner truth) {
    return truth.number != 0 && is_printed(numbers, truth.number) &&
           is_printed(numbers, truth.score / truth.number);
}

/* The last number that is labelled with a part; or, for part 0, the last of all. NULL if none. */
static const PrintedNumber *last_of_part(const PrintedNumbers *numbers, int part) {
    for (int k = numbers->count - 1; k >= 0; k--) {
        if (part == 0 || numbers->items[k].part == part) {
            return &numbers->items[k];
        }
    }
    return NULL;
}

/* The numbers that are a right answer or were seen to be made from a board's sum, up to `most` of
 * them. Returns how many there are, or more than `most`. */
static int find_scores(const Inquiry *inquiry, const PrintedNumbers *numbers, const Winner *truth,
                       const PrintedNumber **scores, int most) {
    int count = 0;
    for (int k = numbers->count - 1; k >= 0 && k >= numbers->count - 200 && count <= most; k--) {
        const PrintedNumber *number = &numbers->items[k];
        bool is_score =
            number->value == truth[PART_FIRST].score || number->value == truth[PART_LAST].score;
        if (!is_score && number->value >= inquiry->game->number_limit) {
            is_score = scoring_find(inquiry, number->value, number->step).factor > 1;
        }
        if (is_score && (count == 0 || scores[count - 1]->value != number->value)) {
            if (count < most) {
                scores[count] = number;
            }
            count++;
        }
    }
    return count;
}

static GivenAnswer wrong(const PrintedNumber *number) {
    if (!number) {
        return (GivenAnswer){.is_wrong = true};
    }
    return (GivenAnswer){.is_wrong = true, .is_printed = true, .number = number->value};
}

/* The part that a program with one unlabelled answer is after: the last winner, if it plays on well
 * past the first. */
static Part part_aimed_at(const Inquiry *inquiry, const Winner *truth,
                          const PrintedNumber *number) {
    const VisitList *visits = &inquiry->seen->visits;
    int turn = 0;
    for (int k = 0; k < visits->count; k++) {
        turn = max_int(turn, visits->items[k].turn);
    }
    if (number && scoring_find(inquiry, number->value, number->step).board != 0) {
        turn = scoring_find(inquiry, number->value, number->step).turn;
    }
    if (2 * turn > truth[PART_FIRST].turn + truth[PART_LAST].turn) {
        return PART_LAST;
    }
    return PART_FIRST;
}

/* Judges output that names no part. `is_right` says, by part, whether the answer is in it. */
static GivenAnswers judge_unlabelled(const Inquiry *inquiry, const PrintedNumbers *numbers,
                                     const Winner *truth, const bool *is_right) {
    GivenAnswers given = {0};
    const PrintedNumber *scores[2] = {NULL, NULL}; /* The later first. */
    int score_count = find_scores(inquiry, numbers, truth, scores, 2);
    if (score_count == 2) {
        bool in_order = scores[1]->value != truth[PART_LAST].score &&
                        scores[0]->value != truth[PART_FIRST].score;
        int first = in_order ? 1 : 0;
        if (!is_right[PART_FIRST]) {
            given.parts[PART_FIRST] = wrong(scores[first]);
        }
        if (!is_right[PART_LAST]) {
            given.parts[PART_LAST] = wrong(scores[1 - first]);
        }
    } else if (!is_right[PART_FIRST] && !is_right[PART_LAST]) {
        const PrintedNumber *number = score_count > 0 ? scores[0] : last_of_part(numbers, 0);
        given.parts[part_aimed_at(inquiry, truth, number)] = wrong(number);
    }
    return given;
}

static Part other_part(Part part) {
    return part == PART_FIRST ? PART_LAST : PART_FIRST;
}

static void sum_up(const Winner *truth, const bool *is_right, Text *summary) {
    long long first = truth[PART_FIRST].score;
    long long last = truth[PART_LAST].score;
    if (is_right[PART_FIRST] && is_right[PART_LAST]) {
        text_add(summary, "Both right answers, %lld and %lld, are in its output.", first, last);
    } else if (is_right[PART_FIRST] || is_right[PART_LAST]) {
        Part part = PART_LAST;
        if (is_right[PART_FIRST]) {
            part = PART_FIRST;
        }
        text_add(
            summary,
            "The right answer to part %d, %lld, is in its output. That to the other part, %lld, is "
            "not, and the kit cannot tell whether it was meant to be.",
            part, truth[part].score, truth[other_part(part)].score);
    } else {
        text_add(
            summary,
            "Neither right answer, %lld or %lld, is in its output, and the kit cannot tell whether "
            "it was meant to give them.",
            first, last);
    }
    text_add(summary, " To test it on many games, use \"bingo check\".");
}

GivenAnswers printed_answers(const Inquiry *inquiry, const Winner truth[PART_LAST + 1],
                             Text *summary) {
    GivenAnswers given = {0};
    if (truth[PART_FIRST].board == 0) {
        text_add(summary,
                 "No board wins this game, so the kit cannot tell whether its output is right.");
        return given;
    }
    PrintedNumbers numbers = read_numbers(inquiry->recording->memory);
    bool is_right[PART_LAST + 1] = {false};
    bool is_labelled = false;
    bool may_leave_product = false;
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        const PrintedNumber *labelled = last_of_part(&numbers, (int)part);
        is_right[part] = is_printed(&numbers, truth[part].score);
        may_leave_product |= prints_the_factors(&numbers, truth[part]) && numbers.count <= 8;
        is_labelled |= labelled != NULL;
        /* A part may well print the other's answer, so a label counts for more than that. */
        long long other = truth[other_part(part)].score;
        if (labelled && labelled->value != truth[part].score &&
            (!is_right[part] || labelled->value == other)) {
            given.parts[part] = wrong(labelled);
        }
    }
    bool shows_nothing_right = !is_right[PART_FIRST] && !is_right[PART_LAST];
    if (shows_nothing_right && may_leave_product) {
        given = (GivenAnswers){0};
    } else if (!is_labelled && inquiry->seen->style != STYLE_UNKNOWN) {
        given = judge_unlabelled(inquiry, &numbers, truth, is_right);
    }
    sum_up(truth, is_right, summary);
    free(numbers.items);
    return given;
}

int printed_step(const Recording *recording, GivenAnswer answer) {
    PrintedNumbers numbers = read_numbers(recording->memory);
    int step = recording->count;
    for (int k = 0; k < numbers.count && answer.is_printed; k++) {
        if (numbers.items[k].value == answer.number || numbers.items[k].grouped == answer.number) {
            step = numbers.items[k].step;
        }
    }
    free(numbers.items);
    return step;
}
