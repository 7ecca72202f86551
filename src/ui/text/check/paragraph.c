#include "ui/text/check/paragraph.h"

#include "ui/print/output.h"

void print_paragraph(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    putchar('\n');
    print_wrapped(text.chars, 0);
}

void print_shell_command(const char *lead, const char *const *words) {
    Text command = {0};
    for (; *words; words++) {
        add_shell_word(&command, *words);
    }
    printf("%s", lead);
    print_harmless(command.chars);
    putchar('\n');
}
