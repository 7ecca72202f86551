#include "learner/recorder/label_mend.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "os/file.h"
#include "trace/c_token.h"

static bool is_blank_or_comment(const char *token) {
    return isspace((unsigned char)*token) || strncmp(token, "//", 2) == 0 ||
           strncmp(token, "/*", 2) == 0;
}

static bool has_error_at(const char *source, const char *at, const char *file, const char *messages,
                         const char *words) {
    int line = 1;
    const char *line_start = source;
    for (const char *c = source; c < at; c++) {
        if (*c == '\n') {
            line++;
            line_start = c + 1;
        }
    }
    Text message;
    text_set(&message, "%s:%d:%d: error: %s", file, line, (int)(at - line_start) + 1, words);
    return strstr(messages, message.chars) != NULL;
}

/* Whether clang has found fault with what follows the colon that ends at `at`. */
static bool has_error_after(const char *source, const char *at, const char *file,
                            const char *messages) {
    if (has_error_at(source, at, file, messages, "label at end")) {
        return true;
    }
    while (is_blank_or_comment(at)) {
        at = c_token_end(at);
    }
    return has_error_at(source, at, file, messages, "expected ") ||
           has_error_at(source, at, file, messages, "unexpected type name");
}

char *label_mend(const char *file, const char *messages) {
    Text ignored;
    char *source = NULL;
    if (messages) {
        source = file_read(file, &ignored);
    }
    if (!source) {
        return NULL;
    }
    char *mended = allocate(2 * strlen(source) + 1, 1);
    char *out = mended;
    int count = 0;
    for (const char *at = source; *at;) {
        const char *end = c_token_end(at);
        memcpy(out, at, (size_t)(end - at));
        out += end - at;
        if (*at == ':' && has_error_after(source, end, file, messages)) {
            *out++ = ';';
            count++;
            if (*end == ' ') {
                end++; /* So the columns stay as they are. */
            }
        }
        at = end;
    }
    free(source);
    if (count == 0) {
        free(mended);
        return NULL;
    }
    return mended;
}
