#include "trace/c_token.h"

#include <ctype.h>
#include <string.h>

bool c_is_name_char(char c) {
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c > 127;
}

static const char *comment_end(const char *at) {
    const char *close = strstr(at + 2, "*/");
    if (close) {
        return close + 2;
    }
    return at + strlen(at);
}

/* A string or a character that is not closed ends with its line. */
static const char *literal_end(const char *at) {
    char quote = *at;
    const char *end = at + 1;
    while (*end != '\0' && *end != quote && *end != '\n') {
        if (end[0] == '\\' && end[1] != '\0') {
            end++; /* An escaped quote does not end it. */
        }
        end++;
    }
    if (*end == quote) {
        end++;
    }
    return end;
}

const char *c_token_end(const char *at) {
    if (at[0] == '/' && at[1] == '/') {
        return at + strcspn(at, "\n");
    }
    if (at[0] == '/' && at[1] == '*') {
        return comment_end(at);
    }
    if (*at == '"' || *at == '\'') {
        return literal_end(at);
    }
    const char *end = at + 1;
    while (c_is_name_char(*at) && c_is_name_char(*end)) {
        end++;
    }
    return end;
}
