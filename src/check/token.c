#include "check/token.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "check/faulty_solver.h"

static const char DIGITS[] = "0123456789";
static const char LABELS[] = " part pt p task star puzzle problem answer ans solution result teil ";
static const char NOTHINGS[] = " none null nil undefined nan nothing ";
static const double LARGEST = 1e18;

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c >= 0x80;
}

static bool is_digit(char c) {
    return isdigit((unsigned char)c);
}

bool token_among(const Token *token, const char *list) {
    size_t length = strlen(token->word);
    for (const char *at = list; length > 0 && (at = strstr(at, token->word)); at++) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

static Token scan_letters(const char *at) {
    Token token = {.kind = TOKEN_WORD, .start = at};
    for (size_t length = 0; is_letter(*at); at++) {
        if (length + 1 < sizeof token.word) {
            token.word[length++] = (char)tolower((unsigned char)*at);
        }
    }
    token.end = at;
    return token;
}

/* Turns a word into a label if it is "part" or the like, and 1 or 2 follows in some form. */
static bool scan_label(Token *token) {
    const char *at = token->end + strspn(token->end, " _#-");
    Token next = scan_letters(at);
    bool figure =
        (*at == '1' || *at == '2') && !is_digit(at[1]) && !(at[1] == ',' && is_digit(at[2]));
    bool second = *at == '2' || token_among(&next, " two ii b ");
    if (!(figure || token_among(&next, " one two i ii a b ")) || !token_among(token, LABELS)) {
        return false;
    }
    token->kind = TOKEN_LABEL;
    token->value = second ? PART_2 : PART_1;
    token->end = figure ? at + 1 : next.end;
    return true;
}

static Token scan_word(const char *at) {
    Token token = scan_letters(at);
    if (token_among(&token, NOTHINGS)) {
        token.kind = TOKEN_NUMBER;
        token.value = NO_ANSWER;
    } else if (!scan_label(&token) && strspn(token.end, DIGITS) <= 2) {
        token.end += strspn(token.end, DIGITS);
    }
    return token;
}

static bool is_group(const char *at) {
    return *at && strchr(",_'", *at) && strspn(at + 1, DIGITS) == 3;
}

/* Whether digits are one number with separators, as in 31,407, and not a list, as in 7,812,7306. */
static bool is_grouped(const char *line, const char *at) {
    const char *end = at + strspn(at, DIGITS);
    if (end - at > 3 || !is_group(end) || (at - line >= 2 && at[-1] == ',' && is_digit(at[-2]))) {
        return false;
    }
    while (is_group(end)) {
        end += strlen(",000");
    }
    return !(end[0] == ',' && is_digit(end[1]));
}

static Token scan_number(const char *line, const char *at) {
    Token token = {.kind = TOKEN_NUMBER, .start = at};
    bool negative = at > line && at[-1] == '-' && (at - 1 == line || strchr(" \t:=([,", at[-2]));
    bool grouped = is_grouped(line, at);
    double value = 0;
    for (; is_digit(*at) || (grouped && is_group(at)); at++) {
        value = is_digit(*at) ? 10 * value + (*at - '0') : value;
    }
    if (at[0] == '.' && is_digit(at[1]) && grouped) {
        at += 1 + strspn(at + 1, DIGITS);
    } else if (at[0] == '.' && is_digit(at[1])) {
        char *end;
        value = strtod(token.start, &end);
        at = end;
    }
    if (value < LARGEST && value == (double)(long long)value) {
        token.value = (long long)(negative ? -value : value);
    } else {
        token.kind = TOKEN_OTHER;
    }
    token.end = at;
    return token;
}

Token token_next(const char *line, const char *at) {
    for (; *at && *at != '\n' && *at != '\r'; at++) {
        if (at[0] == '\033' && at[1] == '[') { /* A colour: its digits are no number. */
            at += 1 + strspn(at + 2, "0123456789;?");
            at += is_letter(at[1]);
        } else if (is_digit(*at)) {
            return scan_number(line, at);
        } else if (is_letter(*at)) {
            return scan_word(at);
        }
    }
    return (Token){.kind = TOKEN_END, .start = at, .end = at};
}
