/* Wrappers of the functions that read input, wait or exit. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "learner/hooks/log.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */

DECLARE_REAL(fgets);
DECLARE_REAL(fread);
DECLARE_REAL(read);
DECLARE_REAL(sleep);
DECLARE_REAL(usleep);
DECLARE_REAL(pause);
DECLARE_REAL(exit);
DECLARE_REAL(_exit);

char *__wrap_fgets(char *line, int room, FILE *stream) {
    LOG_LIBRARY_CALL();
    bingo_check_stream(stream);
    char *result = __real_fgets(line, room, stream);
    if (result) {
        bingo_log_bytes(LOG_WRITE, line, bingo_length(line) + 1, NULL);
    }
    return result;
}

void __asan_store1(void *address);

/* The library's own gets is not called: the sanitizer may not check it, and the linker would warn
 * of it in every program. */
char *__wrap_gets(char *line) {
    LOG_LIBRARY_CALL();
    int c = fgetc(stdin);
    if (c == EOF) {
        return NULL;
    }
    size_t length = 0;
    for (; c != EOF && c != '\n'; c = fgetc(stdin)) {
        __asan_store1(&line[length]);
        line[length] = (char)c;
        length++;
    }
    __asan_store1(&line[length]);
    line[length] = '\0';
    bingo_log_bytes(LOG_WRITE, line, length + 1, NULL);
    return line;
}

size_t __wrap_fread(void *items, size_t size, size_t most, FILE *stream) {
    LOG_LIBRARY_CALL();
    bingo_check_stream(stream);
    size_t count = __real_fread(items, size, most, stream);
    bingo_log_bytes(LOG_WRITE, items, count * size, NULL);
    return count;
}

ssize_t __wrap_read(int file, void *bytes, size_t most) {
    LOG_LIBRARY_CALL();
    ssize_t count = __real_read(file, bytes, most);
    if (count > 0) {
        bingo_log_bytes(LOG_WRITE, bytes, (size_t)count, NULL);
    }
    return count;
}

/* One conversion of scanf's format. */
typedef struct {
    bool assigns;   /* It has no star. */
    bool allocates; /* It has an m. */
    size_t width;   /* Or 0. */
    size_t size;    /* The bytes of an integer with its length modifier. */
    char modifier;  /* The last letter of that modifier, or 0. */
    char letter;    /* Or 0 at the end of the format. */
} Conversion;

/* Reads the conversion that follows a percent sign, and returns what follows it. */
static const char *read_conversion(const char *format, Conversion *conversion) {
    *conversion = (Conversion){.assigns = true, .size = sizeof(int)};
    for (;; format++) {
        if (*format == '*') {
            conversion->assigns = false;
        } else if (*format == 'm') {
            conversion->allocates = true;
        } else if (*format >= '0' && *format <= '9') {
            conversion->width = conversion->width * 10 + (size_t)(*format - '0');
        } else if (*format == 'h') {
            conversion->size /= 2;
        } else if (*format == 'l' || *format == 'L' || *format == 'j' || *format == 'z' ||
                   *format == 't') {
            conversion->size = sizeof(long);
            conversion->modifier = *format;
        } else {
            break;
        }
    }
    conversion->letter = *format;
    if (*format == '[') {
        format += format[1] == '^' ? 2 : 1;
        format += *format == ']';
        while (*format && *format != ']') {
            format++;
        }
    }
    if (*format) {
        return format + 1;
    }
    return format;
}

static void log_conversion(const Conversion *conversion, void *target) {
    char letter = conversion->letter;
    bool is_real =
        letter == 'a' || (letter >= 'e' && letter <= 'g') || (letter >= 'E' && letter <= 'G');
    if (conversion->allocates || letter == 'p') {
        bingo_log_scalar(target, sizeof(void *));
    } else if (letter == 's' || letter == '[') {
        bingo_log_bytes(LOG_WRITE, target, bingo_length(target) + 1, NULL);
    } else if (letter == 'c' && conversion->width > 1) {
        bingo_log_bytes(LOG_WRITE, target, conversion->width, NULL);
    } else if (letter == 'c') {
        bingo_log_scalar(target, 1);
    } else if (is_real && conversion->modifier == 'L') {
        bingo_log_bytes(LOG_WRITE, target, sizeof(long double), NULL);
    } else {
        bingo_log_scalar(target, conversion->size);
    }
}

/* Logs what scanf wrote, given that it has made `count` conversions. */
static int log_scanned(int count, const char *format, va_list targets) {
    int left = count;
    while (*format) {
        if (*format++ != '%') {
            continue;
        }
        Conversion conversion;
        format = read_conversion(format, &conversion);
        if (conversion.letter == '%' || !conversion.assigns) {
            continue;
        }
        if (conversion.letter == 'n' && left > 0) {
            log_conversion(&conversion, va_arg(targets, void *));
        } else if (conversion.letter == 'n') {
            /* It is not counted, so scanf may have stopped just before it. */
            bingo_log_bytes(LOG_REWRITE, va_arg(targets, void *), conversion.size, NULL);
        } else if (left > 0 && conversion.letter != '$' && conversion.letter != '\0') {
            log_conversion(&conversion, va_arg(targets, void *));
            left--;
        } else {
            break;
        }
    }
    return count;
}

/* Defines the wrapper of a function like scanf, under the three names that glibc has for it. */
#define WRAP_SCANF(name, parameters, call)                                         \
    int __wrap_##name parameters {                                                 \
        LOG_LIBRARY_CALL();                                                        \
        va_list arguments;                                                         \
        va_list targets;                                                           \
        va_start(arguments, format);                                               \
        va_copy(targets, arguments);                                               \
        int count = log_scanned(call, format, targets);                            \
        va_end(targets);                                                           \
        va_end(arguments);                                                         \
        return count;                                                              \
    }                                                                              \
    int __wrap___isoc99_##name parameters __attribute__((alias("__wrap_" #name))); \
    int __wrap___isoc23_##name parameters __attribute__((alias("__wrap_" #name)));

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

/* sscanf first looks for the end of its text. */
static int scan_text(const char *text, const char *format, va_list arguments) {
    bingo_check_string(text);
    return vsscanf(text, format, arguments);
}

static int scan_stream(FILE *stream, const char *format, va_list arguments) {
    bingo_check_stream(stream);
    return vfscanf(stream, format, arguments);
}

WRAP_SCANF(scanf, (const char *format, ...), vfscanf(stdin, format, arguments))
WRAP_SCANF(fscanf, (FILE * stream, const char *format, ...), scan_stream(stream, format, arguments))
WRAP_SCANF(sscanf, (const char *text, const char *format, ...), scan_text(text, format, arguments))

/* These write nothing. But a run may end in one, and its line may have no other hook. */

unsigned __wrap_sleep(unsigned seconds) {
    LOG_LIBRARY_CALL();
    return __real_sleep(seconds);
}

int __wrap_usleep(useconds_t microseconds) {
    LOG_LIBRARY_CALL();
    return __real_usleep(microseconds);
}

int __wrap_pause(void) {
    LOG_LIBRARY_CALL();
    return __real_pause();
}

void __wrap_exit(int status) {
    LOG_LIBRARY_CALL();
    __real_exit(status);
}

void __wrap__exit(int status) {
    LOG_LIBRARY_CALL();
    bingo_log_all_output();
    bingo_log(LOG_EXIT, 0, 0, 0);
    __real__exit(status);
}

void __wrap__Exit(int status) __attribute__((alias("__wrap__exit")));

/* NOLINTEND(bugprone-reserved-identifier) */
