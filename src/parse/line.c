#include "parse/line.h"

#include "base/unicode.h"

/* No number is this long, however it is padded. */
enum { WORD_CHARS = 32 };

/* What stands between two separators, without its quotes. */
typedef struct {
    int chars[WORD_CHARS]; /* The first is 0 in an empty word. */
    int length;            /* Reading stops at WORD_CHARS. */
    int column;
    bool open_quote; /* It opens a quote and does not close it. */
} Word;

static bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static bool is_space(int c) {
    return c == ' ' || c == '\t' || c == 0xA0 || c == 0x2007 || c == 0x202F;
}

static bool is_separator(int c) {
    return is_space(c) || c == ',' || c == ';';
}

static bool is_binary(int c) {
    return c >= 0 && c < ' ' && c != '\t' && c != '\n';
}

static bool at_word_end(const Cursor *cursor) {
    return is_separator(cursor->c) || cursor_at_line_end(cursor) || is_binary(cursor->c);
}

static void skip_spaces(Cursor *cursor) {
    while (is_space(cursor->c)) {
        cursor_advance(cursor);
    }
}

/* Returns how many commas it passed. */
static int skip_separators(Cursor *cursor) {
    int commas = 0;
    for (; is_separator(cursor->c); cursor_advance(cursor)) {
        commas += cursor->c == ',';
    }
    return commas;
}

static void read_chars(Cursor *cursor, Word *word, int quote) {
    while (!at_word_end(cursor) && cursor->c != quote && word->length < WORD_CHARS) {
        word->chars[word->length++] = cursor->c;
        cursor_advance(cursor);
    }
}

static void read_word(Cursor *cursor, Word *word) {
    cursor_keep(cursor);
    word->chars[0] = word->length = 0;
    word->column = cursor->column;
    word->open_quote = false;
    int quote = cursor->c;
    if (quote != '"' && quote != '\'') {
        read_chars(cursor, word, INPUT_END);
        return;
    }
    cursor_advance(cursor);
    skip_spaces(cursor);
    read_chars(cursor, word, quote);
    skip_spaces(cursor);
    word->open_quote = cursor->c != quote;
    if (!word->open_quote) {
        cursor_advance(cursor);
        word->open_quote = !at_word_end(cursor); /* As in "1"2. */
    }
}

/* How many digits stand in a row from position `from`. */
static int count_digits(const Word *word, int from) {
    int to = from;
    while (to < word->length && is_digit(word->chars[to])) {
        to++;
    }
    return to - from;
}

static bool is_digits(const Word *word) {
    return word->length > 0 && count_digits(word, 0) == word->length;
}

/* The word's value, or -1 if it is no number of a game. */
static int value_of(const Word *word) {
    if (!is_digits(word) || word->open_quote || word->length == WORD_CHARS) {
        return -1;
    }
    int value = 0;
    for (int i = 0; i < word->length; i++) {
        value = value * 10 + (word->chars[i] - '0');
        if (value > MAX_NUMBER) {
            return -1;
        }
    }
    return value;
}

static bool refuse_binary(Cursor *cursor) {
    cursor_keep(cursor);
    cursor_refuse(cursor, cursor->column, "this is not a text file: it holds the control code %d",
                  cursor->c);
    return cursor_hint(cursor, "save the game as plain text, in UTF-8");
}

/* Says what is wrong with a word that is no number of a game. */
static bool refuse_word(Cursor *cursor, const Word *word) {
    Text shown = {0};
    int odd = 0; /* Its first character beyond ASCII. */
    for (int i = 0; i < word->length; i++) {
        char bytes[5];
        int c = word->chars[i];
        text_add(&shown, "%s", char_is_control(c) ? "?" : char_spell(c, bytes));
        odd = odd == 0 && c >= 0x7F ? c : odd;
    }
    text_add(&shown, "%s", word->length == WORD_CHARS ? "..." : "");
    int at = word->column;
    int digits = count_digits(word, 0);
    if (odd == BROKEN_CHAR) {
        cursor_refuse(cursor, at, "this is not UTF-8 or UTF-16 text");
        return cursor_hint(cursor, "save the game as plain text, in UTF-8");
    }
    if (word->open_quote && digits == word->length && word->length < WORD_CHARS) {
        return cursor_refuse(cursor, at, "a pair of quotes must hold exactly one number");
    }
    if (digits == word->length) {
        return cursor_refuse(cursor, at, "%s is too long: numbers end at %d", shown.chars,
                             MAX_NUMBER);
    }
    if (word->chars[0] == '-' && count_digits(word, 1) > 0) {
        return cursor_refuse(cursor, at, "%s is negative: numbers start at 0", shown.chars);
    }
    if (word->chars[digits] == '.' && count_digits(word, digits + 1) > 0) {
        cursor_refuse(cursor, at, "%s is not a whole number", shown.chars);
        return cursor_hint(cursor, "write numbers with digits alone, without a point");
    }
    if (odd != 0) {
        return cursor_refuse(cursor, at, "%s is not a number: it holds the character U+%04X",
                             shown.chars, (unsigned)odd);
    }
    return cursor_refuse(cursor, at, "%s is not a number", shown.chars);
}

/* Passes over the rest of a line that starts with `first`. Three numbers in a row mean that it is
 * a line of the game with a slip at its start, unless it is a comment. */
static bool skip_caption(Cursor *cursor, const Word *first) {
    int numbers_in_a_row = 0;
    for (skip_separators(cursor); !cursor_at_line_end(cursor); skip_separators(cursor)) {
        if (is_binary(cursor->c)) {
            return refuse_binary(cursor);
        }
        Word word;
        read_word(cursor, &word);
        numbers_in_a_row = is_digits(&word) ? numbers_in_a_row + 1 : 0;
        if (numbers_in_a_row == 3 && first->chars[0] != '#') {
            refuse_word(cursor, first);
            return cursor_hint(cursor, "give a caption a line of its own, or start it with #");
        }
    }
    return true;
}

static bool starts_caption(const Word *word, bool after_lone_draw) {
    int c = word->chars[0];
    return c == '#' || c == '`' || (char_is_letter(c) && !after_lone_draw);
}

static bool add_number(Cursor *cursor, Line *line, const Word *word) {
    int value = value_of(word);
    if (value < 0) {
        return refuse_word(cursor, word);
    }
    if (line->numbers.count <= MAX_SIDE) {
        line->columns[line->numbers.count] = word->column;
    }
    line->last_column = word->column;
    line->end_column = cursor->column;
    return numbers_append(&line->numbers, &value, 1) ||
           FAIL(&cursor->error->message, "out of memory");
}

static bool read_words(Cursor *cursor, Line *line, size_t most, bool after_lone_draw) {
    int commas = skip_separators(cursor);
    while (!cursor_at_line_end(cursor) && line->numbers.count <= most) {
        Word word;
        read_word(cursor, &word);
        if (is_binary(cursor->c)) {
            return refuse_binary(cursor);
        }
        if (line->numbers.count == 0 && starts_caption(&word, after_lone_draw)) {
            return skip_caption(cursor, &word);
        }
        if (word.length > 0 || word.open_quote) { /* A spreadsheet's empty cell, "", is nothing. */
            if (!add_number(cursor, line, &word)) {
                return false;
            }
            commas = 0;
        }
        commas += skip_separators(cursor);
    }
    line->ends_in_comma = line->numbers.count > 0 && commas == 1;
    return true;
}

bool line_read(Cursor *cursor, Line *line, size_t most, bool after_lone_draw) {
    cursor_next_line(cursor);
    line->numbers.count = 0;
    line->ends_in_comma = false;
    line->is_end = cursor->c == INPUT_END;
    if (cursor->c == BYTE_ORDER_MARK) { /* Left where two files were joined. */
        cursor_advance(cursor);
    }
    bool read = read_words(cursor, line, most, after_lone_draw);
    if (cursor->c == INPUT_END && cursor->input.failure) {
        return cursor_refuse(cursor, cursor->column, "cannot read on: %s", cursor->input.failure);
    }
    return read;
}
