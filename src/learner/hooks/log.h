/**
 * @file
 * What the files of this folder share. They are no part of `bingo`, which carries them as one
 * object file and links that into the program that it records.
 *
 * The program may define any name that C does not reserve, such as `read`, and some define their
 * own `strlen`. So every name here starts with `bingo_`, and this code avoids the C library.
 *
 * A function called `__wrap_NAME` takes the program's calls of `NAME`, by the linker's `--wrap`,
 * and reaches the original as `__real_NAME`.
 */
#ifndef BINGO_LOG_H
#define BINGO_LOG_H

#include <stdbool.h>
#include <stddef.h>

#include "learner/hooks/log_format.h"

/** Declares `__real_NAME`. It is weak, since a name that the program defines is not wrapped. */
#define DECLARE_REAL(name) extern __typeof__(name) __real_##name __attribute__((weak))

/** The address in the program to which the current function returns. */
#define CALLER_PC ((uint32_t)(uintptr_t)__builtin_return_address(0))

/** Starts a wrapper of a library function. */
#define LOG_LIBRARY_CALL() bingo_log_library(CALLER_PC)

/** The state of the hooks. They take no context, so it has to be global. */
typedef struct {
    SharedLog *shared;   /**< The mapped file. */
    int shared_file;     /**< Its descriptor. */
    uint64_t sent;       /**< How many records have gone into the pipe. */
    uint32_t pc;         /**< Where the latest library function was called. */
    const void *load;    /**< What a hook is reading at this moment, or NULL. */
    const void *freeing; /**< What is being given to `free` or `realloc`, or NULL. */
    const void *store;   /**< Where a store is about to write, or NULL. */
    uint32_t store_size; /**< Its bytes. */
    uint32_t store_pc;   /**< Its place in the code. */
} HookState;

/** The one HookState. */
extern HookState bingo_hooks;

/** Whether this thread is recorded. Only the first thread of the first process is. */
extern _Thread_local bool bingo_is_recorded;

/** Adds a record, at the place of the latest library call. */
void bingo_log(LogKind kind, uint32_t size, uint64_t a, uint64_t b);

/** Adds a record at `pc`, after the value of a store that has happened since the last hook. */
void bingo_log_at(uint32_t pc, LogKind kind, uint32_t size, uint64_t a, uint64_t b);

/** Logs the value of the store that has happened since the last hook, if one has. */
void bingo_finish_store(void);

/** Notes that the code at `pc` calls a library function. */
void bingo_log_library(uint32_t pc);

/** Adds bytes for the next record, at most ::MAX_DATA_BYTES. */
void bingo_log_data(const void *bytes, size_t size);

/** Adds records of a `kind` that has data, for any number of bytes at `address`. */
void bingo_log_bytes(LogKind kind, const void *address, size_t size, const void *from);

/** Notes that a library function has written a scalar of up to 8 bytes. */
void bingo_log_scalar(const void *address, size_t size);

/** Sends the records that wait in the ring. */
void bingo_log_flush(void);

/** Fills memory with ::UNSET_BYTE. */
void bingo_fill_unset(void *bytes, size_t size);

/** Logs the first ::UNSET_BYTE of a string, of which the library has read at most `most` bytes. */
void bingo_peek_string(const char *string, size_t most);

/** Checks a string that the library is about to read to its end, unseen by the sanitizer. */
void bingo_check_string(const char *string);

/** Checks that a `FILE` which the library is about to use has not been closed. */
void bingo_check_stream(const void *stream);

/** The lesser of two sizes. */
static inline size_t bingo_smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/** As `strlen`. */
size_t bingo_length(const char *string);

/** Sends standard output and error to files, from which the wrappers of `printf` read them back. */
void bingo_capture_output(void);

/** Logs all that has been printed since the last time. */
void bingo_log_all_output(void);

/** Starts to catch the signals of a crash, and the sanitizer's reports. */
void bingo_catch_accidents(void);

/** Moves an open file to a high descriptor, so that the program's own get their usual numbers. */
int bingo_move_descriptor(long file);

/** Logs the stack, then a last record whose data is `text`, and ends the process. */
_Noreturn void bingo_accident(LogKind kind, uint32_t size, uint64_t a, uint64_t b,
                              const char *text);

#endif
