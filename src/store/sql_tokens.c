#include "store/sql_tokens.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/unicode.h"

static const char *skip_blanks(const char *at) {
    while (true) {
        at += strspn(at, " \t\r\n\f");
        if (strncmp(at, "--", 2) == 0) {
            at += strcspn(at, "\n");
        } else if (strncmp(at, "/*", 2) == 0) {
            const char *end = strstr(at + 2, "*/");
            if (!end) {
                return at + strlen(at);
            }
            at = end + 2;
        } else {
            return at;
        }
    }
}

static bool is_word_byte(char byte) {
    return (unsigned char)byte < 128 && (isalnum((unsigned char)byte) || byte == '_');
}

/* Two quotes in a row stand for one. */
static const char *string_end(const char *at) {
    char quote = *at;
    do {
        const char *closing = strchr(at + 1, quote);
        if (!closing) {
            return at + strlen(at);
        }
        at = closing + 1;
    } while (*at == quote);
    return at;
}

static SqlToken read_token(const char *at) {
    static const char *const pairs[] = {"&&", "||", "==", "!=", "<>"};
    if (*at == '\'' || *at == '"') {
        return (SqlToken){SQL_TOKEN_STRING, at, (int)(string_end(at) - at), 0};
    }
    int length = 0;
    while (is_word_byte(at[length])) {
        length++;
    }
    if (length > 0) {
        return (SqlToken){SQL_TOKEN_WORD, at, length, 0};
    }
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (strncmp(at, pairs[i], 2) == 0) {
            return (SqlToken){SQL_TOKEN_SYMBOL, at, 2, 0};
        }
    }
    int c;
    return (SqlToken){SQL_TOKEN_SYMBOL, at, (int)utf8_decode(at, strnlen(at, 4), &c), 0};
}

SqlTokens sql_tokens_of(const char *sql) {
    SqlTokens tokens = {0};
    size_t capacity = 0;
    int depth = 0;
    const char *at = skip_blanks(sql);
    while (*at == ';') {
        at = skip_blanks(at + 1);
    }
    while (*at && *at != ';') {
        SqlToken token = read_token(at);
        if (*at == ')') {
            depth--;
        }
        token.depth = depth;
        if (*at == '(') {
            depth++;
        }
        tokens.items =
            array_reserve(tokens.items, &capacity, (size_t)tokens.count + 1, sizeof token);
        tokens.items[tokens.count] = token;
        tokens.count++;
        at = skip_blanks(at + token.length);
    }
    return tokens;
}

SqlToken sql_token_at(const SqlTokens *tokens, int index) {
    if (index < 0 || index >= tokens->count) {
        return (SqlToken){SQL_TOKEN_NONE, "", 0, 0};
    }
    return tokens->items[index];
}

bool sql_token_is(const SqlTokens *tokens, int index, const char *spelling) {
    SqlToken token = sql_token_at(tokens, index);
    return (size_t)token.length == strlen(spelling) &&
           strncasecmp(token.text, spelling, (size_t)token.length) == 0;
}

int sql_token_find(const SqlTokens *tokens, const char *spelling) {
    for (int i = 0; i < tokens->count; i++) {
        if (sql_token_is(tokens, i, spelling)) {
            return i;
        }
    }
    return -1;
}

Text sql_token_text(SqlToken token) {
    Text text;
    if (token.kind == SQL_TOKEN_STRING && token.length >= 2) {
        text_set(&text, "%.*s", token.length - 2, token.text + 1);
    } else {
        text_set(&text, "%.*s", token.length, token.text);
    }
    return text;
}
