#include "learner/recorder/source_text.h"

#include <ctype.h>
#include <string.h>

#include "trace/c_token.h"

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static bool is_among(char c, const char *chars) {
    return c != '\0' && strchr(chars, c) != NULL;
}

SourceSpot spot_at(const Memory *memory, int file, int line, int column) {
    static const char NOTHING[] = "";
    if (file < memory->file_count && line > 0 && line <= memory->files[file].line_count) {
        SourceLine text = memory->files[file].lines[line - 1];
        if (column > 0 && column <= text.length) {
            return (SourceSpot){text.text, text.text + column - 1, text.text + text.length};
        }
    }
    return (SourceSpot){NOTHING, NOTHING, NOTHING};
}

int spot_word_length(SourceSpot spot) {
    if (spot.at == spot.end || isdigit((unsigned char)*spot.at)) {
        return 0;
    }
    const char *end = spot.at;
    while (end < spot.end && c_is_name_char(*end)) {
        end++;
    }
    return (int)(end - spot.at);
}

bool spot_is_word(SourceSpot spot, const char *word) {
    size_t length = (size_t)spot_word_length(spot);
    return length == strlen(word) && memcmp(spot.at, word, length) == 0;
}

char spot_after_word(SourceSpot spot) {
    for (const char *at = spot.at + spot_word_length(spot); at < spot.end; at++) {
        if (!is_blank(*at)) {
            return *at;
        }
    }
    return '\0';
}

char spot_before(SourceSpot spot) {
    for (const char *at = spot.at; at > spot.start; at--) {
        if (!is_blank(at[-1])) {
            return at[-1];
        }
    }
    return '\0';
}

SourceSpot spot_word_before(SourceSpot spot) {
    while (spot.at > spot.start && is_blank(spot.at[-1])) {
        spot.at--;
    }
    while (spot.at > spot.start && c_is_name_char(spot.at[-1])) {
        spot.at--;
    }
    return spot;
}

bool spot_is_operator(SourceSpot spot) {
    return spot.at < spot.end && is_among(*spot.at, "+-*/%|&^<>");
}

bool spot_computes(SourceSpot spot) {
    if (spot_is_operator(spot)) {
        return true;
    }
    int depth = 0;
    for (; spot.at < spot.end && *spot.at != ';'; spot.at++) {
        if (is_among(*spot.at, "[(")) {
            depth++;
        } else if (is_among(*spot.at, "])")) {
            depth--;
        }
        if (depth < 0) {
            return false;
        }
        char before = spot_before(spot);
        char next = '\0';
        if (spot.at + 1 < spot.end) {
            next = spot.at[1];
        }
        bool follows_operand = c_is_name_char(before) || before == ']' || before == ')';
        bool is_other_sign = next == *spot.at || (*spot.at == '-' && next == '>');
        if (depth == 0 && follows_operand && !is_other_sign && is_among(*spot.at, "+-*/%|&^")) {
            return true;
        }
    }
    return false;
}

bool spot_line_goes_on(SourceSpot spot) {
    char last = '\0';
    for (const char *at = spot.start; at < spot.end; at = c_token_end(at)) {
        bool is_comment = at[0] == '/' && is_among(at[1], "/*");
        if (!is_blank(*at) && !is_comment) {
            last = *at;
        }
    }
    return is_among(last, "=(,");
}

/* Whether a statement is a macro in capitals with one name for its argument. Older compilers give
 * the position of the macro, and newer ones that of the argument. */
static bool is_lone_macro(SourceSpot spot) {
    if (spot_before(spot) == '(') {
        do {
            spot.at--;
        } while (spot.at > spot.start && (*spot.at == '(' || c_is_name_char(spot.at[-1])));
    }
    bool starts_statement = spot_before(spot) == '\0' || is_among(spot_before(spot), ";{}");
    const char *name = spot.at;
    while (spot.at < spot.end && (isupper((unsigned char)*spot.at) || *spot.at == '_')) {
        spot.at++;
    }
    if (!starts_statement || spot.at == name || !spot_skip(&spot, "(")) {
        return false;
    }
    spot.at += spot_word_length(spot);
    return spot_skip(&spot, ")") && spot_skip(&spot, ";");
}

static bool is_cast_to_void(SourceSpot spot) {
    while (spot.at > spot.start && (is_blank(spot.at[-1]) || spot.at[-1] == '(')) {
        spot.at--;
    }
    size_t length = strlen("(void)");
    return (size_t)(spot.at - spot.start) >= length &&
           memcmp(spot.at - length, "(void)", length) == 0;
}

bool spot_is_discarded(SourceSpot spot) {
    return is_cast_to_void(spot) || is_lone_macro(spot);
}

bool spot_is_operand(SourceSpot spot) {
    return is_among(spot_before(spot), "=(![+-*<>") && !is_cast_to_void(spot);
}

bool spot_takes_address(SourceSpot spot) {
    if (spot.at == spot.start || spot.at[-1] != '&') {
        return false;
    }
    spot.at--;
    char before = spot_before(spot);
    return before != '&' && before != ']' && (!c_is_name_char(before) || is_blank(spot.at[-1]));
}

SourceSpot spot_after_subscript(SourceSpot spot) {
    int depth = 0;
    while (spot.at < spot.end) {
        char c = *spot.at++;
        depth += (c == '[') - (c == ']');
        if (c == ']' && depth == 0) {
            break;
        }
    }
    return spot;
}

bool spot_skip(SourceSpot *spot, const char *text) {
    const char *at = spot->at;
    while (at < spot->end && is_blank(*at)) {
        at++;
    }
    size_t length = strlen(text);
    if ((size_t)(spot->end - at) < length || memcmp(at, text, length) != 0) {
        return false;
    }
    spot->at = at + length;
    return true;
}
