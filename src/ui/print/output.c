#include "ui/print/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"

const char *style(Style wanted) {
    static const char *const codes[] = {"\033[0m",  "\033[1m",    "\033[2m",
                                        "\033[31m", "\033[1;32m", "\033[33m"};
    const char *no_color = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    bool refused = (no_color && *no_color) || (term && strcmp(term, "dumb") == 0);
    if (refused || !isatty(STDOUT_FILENO)) {
        return "";
    }
    return codes[wanted];
}

PRINTF_LIKE(2, 0) static void remark_list(const char *lead, const char *format, va_list arguments) {
    Text text = {0};
    text_add_list(&text, format, arguments);
    string_make_harmless(text.chars, "\n");
    fflush(stdout); /* So that results and remarks keep their order in one pipe. */
    fprintf(stderr, "%s%s\n", lead, text.chars);
}

void remark(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    remark_list("", format, arguments);
    va_end(arguments);
}

Status complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    remark_list("bingo: ", format, arguments);
    va_end(arguments);
    return STATUS_ERROR;
}

Status complain_unknown(const Suggestion *suggestion, const char *thing, const char *advice) {
    if (suggestion->best) {
        return complain("there is no %s '%s'; did you mean '%s'?", thing, suggestion->typed,
                        suggestion->best);
    }
    return complain("there is no %s '%s'; %s", thing, suggestion->typed, advice);
}

static void print_harmless_bytes(const char *string, size_t size) {
    for (size_t length; size > 0; string += length, size -= length) {
        int c;
        length = utf8_decode(string, size, &c);
        if (c == BROKEN_CHAR || (char_is_control(c) && c != '\n')) {
            putchar(c == '\t' ? ' ' : '?');
        } else {
            fwrite(string, 1, length, stdout);
        }
    }
}

void print_harmless(const char *string) {
    print_harmless_bytes(string, strlen(string));
}

void print_wrapped(const char *paragraph, int indent) {
    while (*paragraph) {
        size_t length = strcspn(paragraph, " \n");
        while (paragraph[length] == ' ') {
            size_t longer = length + 1 + strcspn(paragraph + length + 1, " \n");
            if (indent + longer > OUTPUT_WIDTH) {
                break;
            }
            length = longer;
        }
        printf("%*s", indent, "");
        print_harmless_bytes(paragraph, length);
        putchar('\n');
        paragraph += length + (paragraph[length] != '\0');
    }
}

void add_shell_word(Text *command, const char *word) {
    const char *safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_";
    if (command->length > 0) {
        text_add(command, " ");
    }
    if (*word && !word[strspn(word, safe)]) {
        text_add(command, "%s", word);
        return;
    }
    text_add(command, "'");
    for (; *word; word++) {
        if (*word == '\'') {
            text_add(command, "'\\''"); /* Leaves the quotes, gives a quote, and goes back in. */
        } else {
            text_add(command, "%c", *word);
        }
    }
    text_add(command, "'");
}

Status output_finish(Status status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return complain("cannot write the output: %s", strerror(errno));
    }
    return status;
}
