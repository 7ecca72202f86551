#include "parse/word.h"

#include "base/unicode.h"

static const char SAVE_AS_TEXT[] = "save the game as plain text, in UTF-8";

const char *skip_separators(const char *at) {
    while (separator_length(at) > 0) {
        at += separator_length(at);
    }
    return at;
}

/* Passes over the separators that are spaces of some kind. */
static const char *skip_spaces(const char *at) {
    while (*at == ' ' || *at == '\t' || separator_length(at) > 1) {
        at += separator_length(at);
    }
    return at;
}

static bool ends_word(const char *at) {
    return separator_length(at) > 0 || is_line_end(*at) || is_binary(*at) || *at == ']' ||
           *at == '}';
}

/* The end of the word at `at`, or the first `stop` in it. */
static const char *skip_chars(const char *at, char stop) {
    while (!ends_word(at) && *at != stop) {
        at++;
    }
    return at;
}

TextWord scan_word(const char *start) {
    char quote = *start;
    if (quote != '"' && quote != '\'') {
        const char *end = skip_chars(start, '\n');
        return (TextWord){.start = start, .end = end, .text = start, .text_end = end};
    }
    TextWord word = {.start = start, .text = skip_spaces(start + 1), .has_odd_quote = true};
    word.text_end = skip_chars(word.text, quote);
    word.end = skip_spaces(word.text_end);
    if (*word.end == quote) {
        word.end++;
        word.has_odd_quote = !ends_word(word.end); /* As in "1"2. */
    }
    return word;
}

static const char *skip_digits(const char *at) {
    while (is_digit(*at)) {
        at++;
    }
    return at;
}

bool word_is_digits(const TextWord *word) {
    return word->text < word->text_end && skip_digits(word->text) == word->text_end;
}

int word_number(const TextWord *word) {
    if (!word_is_digits(word) || word->has_odd_quote) {
        return NO_NUMBER;
    }
    if (word->text_end - word->text >= TOO_MANY_DIGITS) {
        return NO_NUMBER;
    }
    int value = 0;
    for (const char *at = word->text; at < word->text_end; at++) {
        value = value * 10 + (*at - '0');
        if (value > MAX_NUMBER) {
            return NO_NUMBER;
        }
    }
    return value;
}

int word_first_char(const TextWord *word) {
    int c = 0;
    if (word->text < word->text_end) {
        utf8_decode(word->text, (size_t)(word->text_end - word->text), &c);
    }
    return c;
}

/* The first character of a word that is beyond printable ASCII, or 0. */
static int first_odd_char(const TextWord *word) {
    for (const char *at = word->text; at < word->text_end; at++) {
        if ((unsigned char)*at >= 0x7F) {
            int c;
            utf8_decode(at, (size_t)(word->text_end - at), &c);
            return c;
        }
    }
    return 0;
}

void refuse_word(ParseError *error, const Input *input, const TextWord *word) {
    Text shown = {0};
    if (text_add_quoted(&shown, word->text, word->text_end, TOO_MANY_DIGITS) < word->text_end) {
        text_add(&shown, "...");
    }
    const char *at = word->start;
    const char *after_digits = skip_digits(word->text);
    bool is_all_digits = after_digits == word->text_end;
    int odd = first_odd_char(word);
    if (odd == BROKEN_CHAR) {
        refuse_at(error, input, at, "this is not UTF-8 or UTF-16 text");
        refusal_hint(error, SAVE_AS_TEXT);
    } else if (is_all_digits && word->has_odd_quote) {
        refuse_at(error, input, at, "a pair of quotes must hold exactly one number");
    } else if (is_all_digits) {
        refuse_at(error, input, at, "%s is too long: numbers end at %d", shown.chars, MAX_NUMBER);
    } else if (word->text[0] == '-' && is_digit(word->text[1])) {
        refuse_at(error, input, at, "%s is negative: numbers start at 0", shown.chars);
    } else if (after_digits[0] == '.' && is_digit(after_digits[1])) {
        refuse_at(error, input, at, "%s is not a whole number", shown.chars);
        refusal_hint(error, "write numbers with digits alone, without a point");
    } else if (odd != 0) {
        refuse_at(error, input, at, "%s is not a number: it holds the character U+%04X",
                  shown.chars, (unsigned)odd);
    } else {
        refuse_at(error, input, at, "%s is not a number", shown.chars);
    }
}

void refuse_binary(ParseError *error, const Input *input, const char *place) {
    refuse_at(error, input, place, "this is not a text file: it holds the control code %d", *place);
    refusal_hint(error, SAVE_AS_TEXT);
}
