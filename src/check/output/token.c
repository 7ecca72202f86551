#include "check/output/token.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "check/games/answer.h"

static const char DIGITS[] = "0123456789";
static const char PART_WORDS[] = " part pt p task star puzzle problem teil ";
static const char ANSWER_WORDS[] = " answer ans solution result ";
static const char NOTHINGS[] = " none null nil undefined nan nothing ";
static const double LARGEST = 1e18;

/* What may stand between the thousands. The last four are a no-break space, a narrow one, a thin
 * space and a typographer's apostrophe, in UTF-8. */
static const char *const SEPARATORS[] = {
    ",", ".", " ", "_", "'", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x89", "\xE2\x80\x99", NULL};

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c >= 0x80;
}

static bool is_digit(char c) {
    return isdigit((unsigned char)c);
}

bool token_among(const Token *token, const char *list) {
    size_t length = strlen(token->word);
    if (length == 0) {
        return false;
    }
    for (const char *at = strstr(list, token->word); at; at = strstr(at + 1, token->word)) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

/* Whether `separator` and then exactly three digits stand at `at`. */
static bool is_group(const char *at, const char *separator) {
    size_t length = strlen(separator);
    return strncmp(at, separator, length) == 0 && strspn(at + length, DIGITS) == 3;
}

/* Where the number at `at` ends if its thousands are set apart, as in 31,407; or else NULL. A list
 * such as 7,812,7306 is no such number, and nor is the fraction 0.125. */
static const char *end_of_groups(TokenLine line, const char *at) {
    const char *end = at + strspn(at, DIGITS);
    if (!line.has_groups || end - at > 3 || *at == '0') {
        return NULL;
    }
    const char *const *separator = SEPARATORS;
    while (*separator && !is_group(end, *separator)) {
        separator++;
    }
    if (!*separator) {
        return NULL;
    }
    while (is_group(end, *separator)) {
        end += strlen(*separator) + 3;
    }
    char mark = **separator;
    bool follows_item = mark != ' ' && at - line.start >= 2 && at[-1] == mark && is_digit(at[-2]);
    bool list_goes_on = end[0] == mark && is_digit(end[1]);
    /* "4 512 1 924" is two numbers, but "22 812 7306" is three. */
    if (list_goes_on && mark == ' ' && strspn(end + 1, DIGITS) < 3) {
        list_goes_on = !is_group(end + 1 + strspn(end + 1, DIGITS), " ");
    }
    if (follows_item || list_goes_on) {
        return NULL;
    }
    return end;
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
static bool scan_label(TokenLine line, Token *token) {
    bool names_part = token_among(token, PART_WORDS);
    if (!names_part && !token_among(token, ANSWER_WORDS)) {
        return false;
    }
    const char *at = token->end + strspn(token->end, " _#-");
    if ((*at == '1' || *at == '2') && !is_digit(at[1])) {
        /* In "Answer 1,924" the 1 is a digit of the answer, but in "Part 1 157 582" it is not. */
        if (end_of_groups(line, at) && !(names_part && at[1] == ' ')) {
            return false;
        }
        token->value = PART_LAST;
        if (*at == '1') {
            token->value = PART_FIRST;
        }
        token->end = at + 1;
    } else {
        Token next = scan_letters(at);
        if (!token_among(&next, " one two i ii a b ")) {
            return false;
        }
        token->value = PART_LAST;
        if (token_among(&next, " one i a ")) {
            token->value = PART_FIRST;
        }
        token->end = next.end;
    }
    token->kind = TOKEN_LABEL;
    return true;
}

static Token scan_word(TokenLine line, const char *at) {
    Token token = scan_letters(at);
    if (token_among(&token, NOTHINGS)) {
        token.kind = TOKEN_NUMBER;
        token.value = NO_ANSWER;
    } else if (!scan_label(line, &token) && strspn(token.end, DIGITS) <= 2) {
        token.end += strspn(token.end, DIGITS);
    }
    return token;
}

/* A dash is a minus sign only where a number may start: not in "day-4" or "3-5". */
static bool has_minus_sign(TokenLine line, const char *at) {
    return at > line.start && at[-1] == '-' && (at - 1 == line.start || strchr(" \t:=([,", at[-2]));
}

static Token scan_number(TokenLine line, const char *at) {
    Token token = {.kind = TOKEN_NUMBER, .start = at, .end = end_of_groups(line, at)};
    bool is_grouped = token.end != NULL;
    if (!is_grouped) {
        token.end = at + strspn(at, DIGITS);
    }
    double value = 0;
    for (const char *c = at; c < token.end; c++) {
        if (is_digit(*c)) {
            value = 10 * value + (*c - '0');
        }
    }
    if (token.end[0] == '.' && is_digit(token.end[1]) && is_grouped) {
        token.end += 1 + strspn(token.end + 1, DIGITS);
    } else if (token.end[0] == '.' && is_digit(token.end[1])) {
        char *end;
        value = strtod(at, &end);
        token.end = end;
    }
    if (value < LARGEST && value == (double)(long long)value) {
        token.value = (long long)value;
        if (has_minus_sign(line, at)) {
            token.value = -token.value;
        }
    } else {
        token.kind = TOKEN_OTHER;
    }
    return token;
}

Token token_next(TokenLine line, const char *at) {
    for (; *at && *at != '\n' && *at != '\r'; at++) {
        if (at[0] == '\033' && at[1] == '[') { /* A colour: its digits are no number. */
            at += 1 + strspn(at + 2, "0123456789;?");
            if (is_letter(at[1])) {
                at++;
            }
        } else if (is_digit(*at)) {
            return scan_number(line, at);
        } else if (is_letter(*at)) {
            return scan_word(line, at);
        }
    }
    return (Token){.kind = TOKEN_END, .start = at, .end = at};
}
