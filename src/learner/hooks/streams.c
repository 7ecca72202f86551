/* Catches the use of a file after fclose. The sanitizer does not see it, since only the C library
 * looks inside a FILE. */
#include <stdio.h>

#include "learner/hooks/log.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */

enum { REMEMBERED = 16 };

DECLARE_REAL(fclose);
DECLARE_REAL(fgetc);
DECLARE_REAL(getc);
DECLARE_REAL(ungetc);
DECLARE_REAL(feof);
DECLARE_REAL(ferror);
DECLARE_REAL(fseek);
DECLARE_REAL(ftell);
DECLARE_REAL(rewind);

int __asan_address_is_poisoned(const volatile void *address);

/* The files that were closed last, and where. The latest is first. */
static struct {
    const void *stream;
    uint32_t pc;
} closed[REMEMBERED];

int __wrap_fclose(FILE *stream) {
    if (bingo_is_recorded && stream) {
        for (int i = REMEMBERED - 1; i > 0; i--) {
            closed[i] = closed[i - 1];
        }
        closed[0].stream = stream;
        closed[0].pc = CALLER_PC;
    }
    return __real_fclose(stream);
}

/* A later fopen may give the same address again, and then that memory is no longer poisoned. */
void bingo_check_stream(const void *stream) {
    if (!bingo_is_recorded) {
        return;
    }
    for (int i = 0; i < REMEMBERED && closed[i].stream; i++) {
        if (closed[i].stream == stream && __asan_address_is_poisoned(stream)) {
            bingo_accident(LOG_CLOSED, 0, (uintptr_t)stream, closed[i].pc, "");
        }
    }
}

int __wrap_fgetc(FILE *stream) {
    bingo_check_stream(stream);
    return __real_fgetc(stream);
}

int __wrap_getc(FILE *stream) {
    bingo_check_stream(stream);
    return __real_getc(stream);
}

int __wrap_ungetc(int c, FILE *stream) {
    bingo_check_stream(stream);
    return __real_ungetc(c, stream);
}

int __wrap_feof(FILE *stream) {
    bingo_check_stream(stream);
    return __real_feof(stream);
}

int __wrap_ferror(FILE *stream) {
    bingo_check_stream(stream);
    return __real_ferror(stream);
}

int __wrap_fseek(FILE *stream, long offset, int from) {
    bingo_check_stream(stream);
    return __real_fseek(stream, offset, from);
}

long __wrap_ftell(FILE *stream) {
    bingo_check_stream(stream);
    return __real_ftell(stream);
}

void __wrap_rewind(FILE *stream) {
    bingo_check_stream(stream);
    __real_rewind(stream);
}

/* NOLINTEND(bugprone-reserved-identifier) */
