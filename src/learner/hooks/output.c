/* Wrappers of the functions that print.
 *
 * Standard output and error are unbuffered, and go to files in memory. After each call, what is
 * new there is read back and logged. So text that is printed in some other way is never lost: it
 * only counts as printed by the next call that is seen. */
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "learner/hooks/log.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

enum { OUT, ERR, STREAMS };
enum { CHUNK_BYTES = 4096, LONGEST_CONVERSION = 16 };

DECLARE_REAL(vfprintf);
DECLARE_REAL(vsprintf);
DECLARE_REAL(vsnprintf);
DECLARE_REAL(snprintf);
DECLARE_REAL(puts);
DECLARE_REAL(fputs);
DECLARE_REAL(fputc);
DECLARE_REAL(fwrite);
DECLARE_REAL(fflush);
DECLARE_REAL(perror);
DECLARE_REAL(write);
DECLARE_REAL(setvbuf);

static struct {
    long file;
    long logged; /* How many of its bytes have been. */
} captures[STREAMS];

void bingo_capture_output(void) {
    for (int i = OUT; i < STREAMS; i++) {
        captures[i].file = bingo_move_descriptor(syscall(SYS_memfd_create, "output", 0));
        syscall(SYS_fcntl, captures[i].file, F_SETFL, O_APPEND);
        syscall(SYS_dup3, captures[i].file, STDOUT_FILENO + i, 0);
    }
    __real_setvbuf(stdout, NULL, _IONBF, 0);
}

static void log_output(int stream) {
    static char chunk[CHUNK_BYTES];
    if (!bingo_is_recorded) {
        return;
    }
    int saved_errno = errno;
    long count = CHUNK_BYTES;
    while (count == CHUNK_BYTES) {
        count = syscall(SYS_pread64, captures[stream].file, chunk, sizeof chunk,
                        captures[stream].logged);
        if (count > 0) {
            captures[stream].logged += count;
            bingo_finish_store();
            bingo_log_data(chunk, (size_t)count);
            bingo_log(LOG_OUTPUT, stream == ERR, 0, 0);
        }
    }
    if (bingo_hooks.shared->is_live) {
        bingo_log_flush();
    }
    errno = saved_errno;
}

void bingo_log_all_output(void) {
    log_output(OUT);
    log_output(ERR);
}

static void log_stream(FILE *stream) {
    if (stream == stdout) {
        log_output(OUT);
    } else if (stream == stderr) {
        log_output(ERR);
    }
}

static void log_field(char letter, uint64_t value, size_t start, size_t length) {
    bingo_log(LOG_FIELD, (unsigned char)letter, value, (uint64_t)start << 32 | length);
}

static bool is_among(char c, const char *chars) {
    while (*chars && *chars != c) {
        chars++;
    }
    return *chars != '\0';
}

/* Takes the argument of a conversion such as "%5d", and prints it again to find its length.
 * Returns -1 for the rarer kinds of conversion. */
static int measure_field(const char *conversion, size_t size, va_list *arguments, uint64_t *value) {
    char letter = conversion[size - 1];
    if (is_among(letter, "fFeEgG")) {
        double real = va_arg(*arguments, double);
        __builtin_memcpy(value, &real, sizeof real);
        return __real_snprintf(NULL, 0, conversion, real);
    }
    if (is_among(letter, "sp")) {
        void *pointer = va_arg(*arguments, void *);
        *value = (uintptr_t)pointer;
        /* With a precision, the text need have no end. */
        if (letter == 's' && pointer && !is_among('.', conversion) && !is_among('l', conversion)) {
            bingo_peek_string(pointer, SIZE_MAX);
        }
        return __real_snprintf(NULL, 0, conversion, pointer);
    }
    if (!is_among(letter, "diuoxXc")) {
        return -1;
    }
    if (size > 1 && is_among(conversion[size - 2], "ljzt")) {
        long wide = va_arg(*arguments, long);
        *value = (uint64_t)wide;
        return __real_snprintf(NULL, 0, conversion, wide);
    }
    int narrow = va_arg(*arguments, int);
    *value = (uint64_t)narrow;
    return __real_snprintf(NULL, 0, conversion, narrow);
}

/* Logs which part of printf's output each argument made, for "who last wrote this?". */
static void log_fields(const char *format, va_list *arguments) {
    size_t start = 0;
    while (*format) {
        if (*format != '%' || format[1] == '%') {
            format += *format == '%' ? 2 : 1;
            start++;
            continue;
        }
        char conversion[LONGEST_CONVERSION + 1];
        size_t size = 0;
        do {
            conversion[size++] = *format++;
        } while (size < LONGEST_CONVERSION && *format &&
                 (size == 1 || is_among(conversion[size - 1], "0123456789.-+ #hljzt")));
        conversion[size] = '\0';
        uint64_t value = 0;
        int length = measure_field(conversion, size, arguments, &value);
        if (length < 0) {
            return;
        }
        log_field(conversion[size - 1], value, start, (size_t)length);
        start += (size_t)length;
    }
}

static int print(FILE *stream, const char *format, va_list arguments) {
    bingo_check_stream(stream);
    bool is_logged = stream == stdout || stream == stderr;
    va_list again;
    va_copy(again, arguments);
    log_stream(stream);
    int length = __real_vfprintf(stream, format, arguments);
    if (is_logged && length > 0) {
        log_fields(format, &again);
    }
    va_end(again);
    log_stream(stream);
    return length;
}

int __wrap_printf(const char *format, ...) {
    LOG_LIBRARY_CALL();
    va_list arguments;
    va_start(arguments, format);
    int length = print(stdout, format, arguments);
    va_end(arguments);
    return length;
}

int __wrap_fprintf(FILE *stream, const char *format, ...) {
    LOG_LIBRARY_CALL();
    va_list arguments;
    va_start(arguments, format);
    int length = print(stream, format, arguments);
    va_end(arguments);
    return length;
}

int __wrap_vprintf(const char *format, va_list arguments) {
    LOG_LIBRARY_CALL();
    return print(stdout, format, arguments);
}

int __wrap_vfprintf(FILE *stream, const char *format, va_list arguments) {
    LOG_LIBRARY_CALL();
    return print(stream, format, arguments);
}

int __wrap_puts(const char *string) {
    LOG_LIBRARY_CALL();
    log_output(OUT);
    int result = __real_puts(string);
    bingo_peek_string(string, SIZE_MAX);
    log_field('s', (uintptr_t)string, 0, bingo_length(string));
    log_output(OUT);
    return result;
}

int __wrap_fputs(const char *string, FILE *stream) {
    LOG_LIBRARY_CALL();
    bingo_check_stream(stream);
    int result = __real_fputs(string, stream);
    log_stream(stream);
    return result;
}

int __wrap_fputc(int c, FILE *stream) {
    LOG_LIBRARY_CALL();
    bingo_check_stream(stream);
    int result = __real_fputc(c, stream);
    log_stream(stream);
    return result;
}

int __wrap_putc(int c, FILE *stream) __attribute__((alias("__wrap_fputc")));

int __wrap_putchar(int c) {
    LOG_LIBRARY_CALL();
    int result = __real_fputc(c, stdout);
    log_output(OUT);
    return result;
}

size_t __wrap_fwrite(const void *items, size_t size, size_t count, FILE *stream) {
    LOG_LIBRARY_CALL();
    bingo_check_stream(stream);
    size_t written = __real_fwrite(items, size, count, stream);
    log_stream(stream);
    return written;
}

int __wrap_fflush(FILE *stream) {
    LOG_LIBRARY_CALL();
    bingo_check_stream(stream);
    int result = __real_fflush(stream);
    log_stream(stream);
    return result;
}

void __wrap_perror(const char *prefix) {
    LOG_LIBRARY_CALL();
    __real_perror(prefix);
    log_output(ERR);
}

ssize_t __wrap_write(int file, const void *bytes, size_t size) {
    LOG_LIBRARY_CALL();
    ssize_t written = __real_write(file, bytes, size);
    bingo_log_all_output();
    return written;
}

/* The standard streams stay unbuffered, so that a crash swallows nothing. */
int __wrap_setvbuf(FILE *stream, char *buffer, int mode, size_t size) {
    if (stream == stdout || stream == stderr) {
        return 0;
    }
    return __real_setvbuf(stream, buffer, mode, size);
}

void __wrap_setbuf(FILE *stream, char *buffer) {
    __wrap_setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}

/* Logs the string that snprintf has made in `room` bytes. */
static int log_formatted(char *text, size_t room, int length) {
    if (length >= 0) {
        bingo_log_bytes(LOG_WRITE, text, bingo_smaller((size_t)length + 1, room), NULL);
    }
    return length;
}

int __wrap_sprintf(char *text, const char *format, ...) {
    LOG_LIBRARY_CALL();
    va_list arguments;
    va_start(arguments, format);
    int length = __real_vsprintf(text, format, arguments);
    va_end(arguments);
    return log_formatted(text, SIZE_MAX, length);
}

int __wrap_snprintf(char *text, size_t room, const char *format, ...) {
    LOG_LIBRARY_CALL();
    va_list arguments;
    va_start(arguments, format);
    int length = __real_vsnprintf(text, room, format, arguments);
    va_end(arguments);
    return log_formatted(text, room, length);
}

int __wrap_vsprintf(char *text, const char *format, va_list arguments) {
    LOG_LIBRARY_CALL();
    return log_formatted(text, SIZE_MAX, __real_vsprintf(text, format, arguments));
}

int __wrap_vsnprintf(char *text, size_t room, const char *format, va_list arguments) {
    LOG_LIBRARY_CALL();
    return log_formatted(text, room, __real_vsnprintf(text, room, format, arguments));
}

/* NOLINTEND(bugprone-reserved-identifier) */
