/* Wrappers of the functions that copy, fill, cut, sort and convert what is in memory. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "learner/hooks/log.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */

/* Defines the wrapper of a function like memcpy. Struct assignments call the sanitizer's. */
#define WRAP_COPY(name)                                                                 \
    void *__real_##name(void *to, const void *from, size_t size) __attribute__((weak)); \
    void *__wrap_##name(void *to, const void *from, size_t size) {                      \
        LOG_LIBRARY_CALL();                                                             \
        __real_##name(to, from, size);                                                  \
        bingo_log_bytes(LOG_COPY, to, size, from);                                      \
        return to;                                                                      \
    }

WRAP_COPY(__asan_memcpy)
WRAP_COPY(__asan_memmove)
WRAP_COPY(memcpy)
WRAP_COPY(memmove)

#define WRAP_FILL(name)                                                         \
    void *__real_##name(void *to, int byte, size_t size) __attribute__((weak)); \
    void *__wrap_##name(void *to, int byte, size_t size) {                      \
        LOG_LIBRARY_CALL();                                                     \
        __real_##name(to, byte, size);                                          \
        bingo_log(LOG_FILL, (unsigned char)byte, (uintptr_t)to, size);          \
        return to;                                                              \
    }

WRAP_FILL(__asan_memset)
WRAP_FILL(memset)

DECLARE_REAL(strcpy);
DECLARE_REAL(strncpy);
DECLARE_REAL(strcat);
DECLARE_REAL(strncat);
DECLARE_REAL(strtok);
DECLARE_REAL(strtok_r);
DECLARE_REAL(strsep);
DECLARE_REAL(strcmp);
DECLARE_REAL(strncmp);
DECLARE_REAL(malloc);
DECLARE_REAL(free);
DECLARE_REAL(time);

void *__asan_region_is_poisoned(const void *start, size_t size);
void __asan_load1(const void *address);

void bingo_peek_string(const char *string, size_t most) {
    for (size_t i = 0; i < most && string[i] != '\0'; i++) {
        /* The same byte is a part of many characters of UTF-8. */
        bool is_in_character = i > 0 && (unsigned char)string[i - 1] > 127;
        if ((unsigned char)string[i] == UNSET_BYTE && !is_in_character) {
            bingo_log(LOG_PEEK, i > 0, (uintptr_t)&string[i], 0);
            return;
        }
    }
}

void bingo_check_string(const char *string) {
    size_t size = bingo_length(string) + 1;
    const char *forbidden = __asan_region_is_poisoned(string, size);
    if (forbidden) {
        size = (size_t)(forbidden - string);
    }
    bingo_peek_string(string, size);
    if (forbidden) {
        __asan_load1(forbidden);
    }
}

char *__wrap_strcpy(char *to, const char *from) {
    LOG_LIBRARY_CALL();
    __real_strcpy(to, from);
    bingo_log_bytes(LOG_COPY, to, bingo_length(to) + 1, from);
    return to;
}

char *__wrap_strncpy(char *to, const char *from, size_t size) {
    LOG_LIBRARY_CALL();
    __real_strncpy(to, from, size);
    bingo_log_bytes(LOG_COPY, to, size, from);
    return to;
}

char *__wrap_strcat(char *to, const char *from) {
    LOG_LIBRARY_CALL();
    bingo_check_string(to);
    char *end = to + bingo_length(to);
    __real_strcat(to, from);
    bingo_log_bytes(LOG_COPY, end, bingo_length(end) + 1, from);
    return to;
}

char *__wrap_strncat(char *to, const char *from, size_t most) {
    LOG_LIBRARY_CALL();
    bingo_check_string(to);
    char *end = to + bingo_length(to);
    __real_strncat(to, from, most);
    bingo_log_bytes(LOG_COPY, end, bingo_length(end) + 1, from);
    return to;
}

/* The zero that ends a token is new, unless it ends the whole string. */
static char *log_token(char *token) {
    if (token) {
        bingo_log_bytes(LOG_REWRITE, token + bingo_length(token), 1, NULL);
    }
    return token;
}

char *__wrap_strtok(char *string, const char *delimiters) {
    LOG_LIBRARY_CALL();
    return log_token(__real_strtok(string, delimiters));
}

char *__wrap_strtok_r(char *string, const char *delimiters, char **rest) {
    LOG_LIBRARY_CALL();
    char *token = log_token(__real_strtok_r(string, delimiters, rest));
    bingo_log_scalar(rest, sizeof *rest);
    return token;
}

char *__wrap_strsep(char **rest, const char *delimiters) {
    LOG_LIBRARY_CALL();
    char *token = log_token(__real_strsep(rest, delimiters));
    bingo_log_scalar(rest, sizeof *rest);
    return token;
}

/* A comparison has read both strings up to their first difference, and at most `most` bytes. */
static int log_comparison(int order, const char *a, const char *b, size_t most) {
    size_t same = 0;
    while (same < most && a[same] != '\0' && a[same] == b[same]) {
        same++;
    }
    bingo_peek_string(a, bingo_smaller(same + 1, most));
    bingo_peek_string(b, bingo_smaller(same + 1, most));
    bingo_log(LOG_STRCMP, order != 0, (uintptr_t)a, (uintptr_t)b);
    return order;
}

int __wrap_strcmp(const char *a, const char *b) {
    LOG_LIBRARY_CALL();
    return log_comparison(__real_strcmp(a, b), a, b, SIZE_MAX);
}

int __wrap_strncmp(const char *a, const char *b, size_t most) {
    LOG_LIBRARY_CALL();
    return log_comparison(__real_strncmp(a, b, most), a, b, most);
}

/* A conversion ends at the first byte that is no digit. If nothing set that byte, it was luck. */
static void log_number(const char *text, char *end, char **end_out, uint64_t value) {
    if ((unsigned char)*end == UNSET_BYTE) {
        bingo_log(LOG_PEEK, end > text, (uintptr_t)end, 0);
    }
    bingo_log(LOG_NUMBER, (uint32_t)(end - text), (uintptr_t)text, value);
    if (end_out) {
        *end_out = end;
        bingo_log_scalar(end_out, sizeof *end_out);
    }
}

/* Defines the wrapper of a function like strtol. From glibc 2.38 on it may have a second name. */
#define WRAP_STRTO(Type, name)                                                        \
    DECLARE_REAL(name);                                                               \
    Type __wrap_##name(const char *text, char **end_out, int base) {                  \
        LOG_LIBRARY_CALL();                                                           \
        char *end = (char *)text;                                                     \
        Type value = __real_##name(text, &end, base);                                 \
        log_number(text, end, end_out, (uint64_t)value);                              \
        return value;                                                                 \
    }                                                                                 \
    Type __wrap___isoc23_##name(const char *, char **, int) __attribute__((alias("__" \
                                                                                 "wrap_" #name)));

WRAP_STRTO(long, strtol)
WRAP_STRTO(long long, strtoll)
WRAP_STRTO(unsigned long, strtoul)
WRAP_STRTO(unsigned long long, strtoull)

#define WRAP_ATO(Type, name)                               \
    Type __wrap_##name(const char *text) {                 \
        LOG_LIBRARY_CALL();                                \
        char *end = (char *)text;                          \
        Type value = (Type)__real_strtoll(text, &end, 10); \
        log_number(text, end, NULL, (uint64_t)value);      \
        return value;                                      \
    }

WRAP_ATO(int, atoi)
WRAP_ATO(long, atol)
WRAP_ATO(long long, atoll)

DECLARE_REAL(strtod);

double __wrap_strtod(const char *text, char **end) {
    LOG_LIBRARY_CALL();
    double value = __real_strtod(text, end);
    if (end) {
        bingo_log_scalar(end, sizeof *end);
    }
    return value;
}

time_t __wrap_time(time_t *out) {
    LOG_LIBRARY_CALL();
    time_t now = __real_time(out);
    if (out) {
        bingo_log_scalar(out, sizeof *out);
    }
    return now;
}

/* RTLD_NEXT, which <dlfcn.h> has only beside the GNU names of other functions. */
#define NEXT_LIBRARY ((void *)-1) /* NOLINT(performance-no-int-to-ptr) */

typedef int Comparison(const void *, const void *);

/* The program's function, for the innermost qsort that is running. */
static Comparison *comparison;

static int compare_through(const void *a, const void *b) {
    return comparison(*(const void *const *)a, *(const void *const *)b);
}

/* The sanitizer's qsort makes calls of its own to the program's function, so this is libc's. */
static void sort(void *items, size_t count, size_t size, Comparison *compare) {
    union {
        void *address;
        __typeof__(qsort) *function;
    } found = {dlsym(NEXT_LIBRARY, "qsort")};
    found.function(items, count, size, compare);
}

/* qsort moves items unseen between its calls of the program's function. So it sorts pointers to
 * them instead, and then the items move all at once. */
void __wrap_qsort(void *items, size_t count, size_t size, Comparison *compare) {
    LOG_LIBRARY_CALL();
    char **order = NULL;
    if (bingo_is_recorded) {
        order = __real_malloc(count * (sizeof *order + size));
    }
    if (!order) {
        sort(items, count, size, compare);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        order[i] = (char *)items + i * size;
    }
    Comparison *outer = comparison;
    comparison = compare;
    sort(order, count, sizeof *order, compare_through);
    comparison = outer;

    LOG_LIBRARY_CALL();
    char *sorted = (char *)(order + count);
    for (size_t i = 0; i < count; i++) {
        __real___asan_memcpy(sorted + i * size, order[i], size);
    }
    __real___asan_memcpy(items, sorted, count * size);
    bingo_log_bytes(LOG_MOVE, items, count * size, NULL);
    __real_free(order);
}

/* NOLINTEND(bugprone-reserved-identifier) */
