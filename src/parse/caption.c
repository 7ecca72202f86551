#include "parse/caption.h"

#include <string.h>

enum { NUMBERS_OF_A_GAME_LINE = 3, SHORTEST_RULE = 3 };

/* The place after the last colon or equals sign from `start` up to `end`, or NULL. */
static const char *label_end(const char *start, const char *end) {
    for (; end > start; end--) {
        if (end[-1] == ':' || end[-1] == '=') {
            return end;
        }
    }
    return NULL;
}

const char *skip_caption(ParseError *error, const Input *input, const TextWord *first,
                         bool may_be_label) {
    bool is_comment = word_first_char(first) == '#';
    int numbers_in_a_row = 0;
    const char *at = skip_separators(first->end);
    while (!is_line_end(*at)) {
        if (is_binary(*at)) {
            refuse_binary(error, input, at);
            return NULL;
        }
        TextWord word = scan_word(at);
        if (word_is_digits(&word)) {
            numbers_in_a_row++;
        } else {
            numbers_in_a_row = 0;
        }
        if (numbers_in_a_row == NUMBERS_OF_A_GAME_LINE && !is_comment) {
            const char *numbers = label_end(first->start, at);
            if (may_be_label && numbers != NULL) {
                return numbers;
            }
            refuse_word(error, input, first);
            refusal_hint(error, "give a caption a line of its own, or start it with #");
            return NULL;
        }
        if (word.end == at) {
            word.end++; /* No word starts with a closing bracket. */
        }
        at = skip_separators(word.end);
    }
    return at;
}

bool is_rule(const char *at) {
    int strokes = 0;
    while (*at != '\0' && strchr("-=_*~+:", *at)) {
        strokes++;
        at = skip_separators(at + 1);
    }
    return strokes >= SHORTEST_RULE && is_line_end(*at);
}

bool is_grid_rule(const char *line) {
    size_t length = (size_t)(line_ending(line) - line);
    return memchr(line, '+', length) || memchr(line, '|', length);
}
