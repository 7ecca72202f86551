/**
 * @file
 * The log that a recorded process writes and `bingo` reads.
 *
 * The process puts each LogRecord into a ring, and writes the ring to a pipe whenever it is full.
 * The ring lies in a file that both have mapped, so its last records survive however the process
 * dies. The program can overwrite any of it by accident, so the reader trusts none of it.
 */
#ifndef BINGO_LOG_FORMAT_H
#define BINGO_LOG_FORMAT_H

#include <stdint.h>

/** The environment variable that names the file of the SharedLog. */
#define LOG_VARIABLE "BINGO_LOG"

/** Sizes and constants that both sides know. */
enum {
    RING_RECORDS = 2048,      /**< The records of the ring. */
    DATA_PER_RECORD = 16,     /**< The bytes that one ::LOG_DATA carries. */
    MAX_DATA_BYTES = 1 << 20, /**< The most data before one record. */
    MAX_NAME_BYTES = 64,      /**< A program's name, with its terminator. */
    UNSET_BYTE = 0xBE         /**< Fills new variables and blocks. */
};

/** What a record tells, and what its fields then mean. "Data" is what ::LOG_DATA has carried. */
typedef enum {
    LOG_START = 1, /**< The hooks are at work. */
    LOG_DATA,      /**< `size` more bytes of data, in `a` and `b`, for the next other record. */
    LOG_ARGUMENT,  /**< The data is at `a`, and is part of `argv`. `size` is 1 for the pointers. */
    LOG_EXIT,      /**< The program ends. */
    LOG_REPORT,    /**< A solver has made a report, from line `a`, whose event_digest() is `b`. */

    LOG_BLOCK,       /**< A basic block starts. */
    LOG_ENTER,       /**< The function at `a` starts, and will return to `b`. */
    LOG_VARIABLE_AT, /**< That function's FrameSlot `b` is at `a`. It may have data. */
    LOG_LEAVE,       /**< The function at `a` returns. */
    LOG_LIBRARY,     /**< A function of the C library is called. */
    LOG_LOAD,        /**< The `size` bytes at `a` are read, and are `b`. */
    LOG_STORE,       /**< The `size` bytes at `a` have been set to `b`. */
    LOG_COMPARE,     /**< `a` and `b`, of `size` bytes, are compared. */
    LOG_CONSTANT,    /**< The same, where `a` is a constant. */

    LOG_WRITE,   /**< The data has been written at `a`. */
    LOG_REWRITE, /**< The data is at `a`, and what differs from before has been written. */
    LOG_MOVE,    /**< The data has been moved to `a`, from places that may not all be set. */
    LOG_COPY,    /**< The data has been copied to `a` from `b`. */
    LOG_FILL,    /**< `b` bytes at `a` have been set to the byte `size`. */
    LOG_NUMBER,  /**< The number `b` has been read from `size` bytes of text at `a`. */
    LOG_STRCMP,  /**< The strings at `a` and `b` have been compared. `size` is 0 if equal. */
    LOG_PEEK,    /**< A string has ::UNSET_BYTE at `a`. `size` is 0 if it starts there. */

    LOG_ALLOCATE,   /**< A block of `b` bytes is at `a`. `size` is 1 if they are zeros. */
    LOG_REALLOCATE, /**< The next block has the bytes of the one at `a`, which is gone. */
    LOG_FREE,       /**< The block at `a` has been freed. */
    LOG_STACK_GROW, /**< A variable-length array or an `alloca` has `b` bytes at `a`. */
    LOG_STACK_DROP, /**< Those between `a` and `b` are gone. */

    LOG_FIELD,  /**< In the next output, `%size` printed `a`: `b` is its start << 32 | length. */
    LOG_OUTPUT, /**< The data has been printed. `size` is 1 for standard error. */

    LOG_CALLER,    /**< An accident follows, and `a` is on the stack. The innermost is first. */
    LOG_SANITIZER, /**< The data names a misuse of `b` bytes at `a`. `size` is 1 for a write. */
    LOG_SIGNAL,    /**< The signal `size`, at the address `a`. `b` is 1 for a write. */
    LOG_INDEX,     /**< The index `a`, at column `size`, is outside the type that the data names. */
    LOG_ARITHMETIC, /**< `a` and `b` have no result. Data: the operator, a space and the type. */
    LOG_CLOSED,     /**< The `FILE` at `a` is used, which the code at `b` has closed. */
    LOG_ASSERT,     /**< The condition in the data has failed. */
    LOG_NO_MEMORY   /**< The program holds more of the heap than it may. */
} LogKind;

/** One thing that happened. */
typedef struct {
    uint32_t kind : 8;  /**< The ::LogKind. */
    uint32_t size : 24; /**< By kind. */
    uint32_t pc;        /**< The address in the program's code that the hook returns to. */
    uint64_t a;         /**< By kind. */
    uint64_t b;         /**< By kind. */
} LogRecord;

/** The registers from which the places of variables are counted. */
typedef enum { FRAME_POINTER, STACK_POINTER, BASE_POINTER, FRAME_REGISTERS } FrameRegister;

/** Where a local variable is, once its function has started. */
typedef struct {
    uint64_t function;     /**< The address of that function. */
    int32_t offset;        /**< Added to the register. */
    int32_t inner_offset;  /**< Added to the address that is stored there, if `is_indirect`. */
    uint32_t size;         /**< The variable's bytes. */
    uint8_t base;          /**< The ::FrameRegister. */
    uint8_t is_indirect;   /**< The register and `offset` lead to an address, not the variable. */
    uint8_t is_filled;     /**< It is to be filled with ::UNSET_BYTE. */
    uint8_t arrives_whole; /**< It may have its value already, as a large struct parameter has. */
} FrameSlot;

/** The file that both processes map. */
typedef struct {
    uint64_t max_heap;            /**< The most bytes that the program may hold. */
    uint32_t channel;             /**< The pipe's file descriptor. */
    uint32_t is_live;             /**< Output is to be sent at once, for somebody is waiting. */
    uint32_t fills;               /**< New blocks and arrays are filled with ::UNSET_BYTE. */
    uint32_t slot_count;          /**< How many `slots` there are. */
    uint32_t probe;               /**< Written to, to find out whether an address can be read. */
    char name[MAX_NAME_BYTES];    /**< What a program gets as `argv[0]`. */
    uint64_t total;               /**< How many records there have been. */
    LogRecord ring[RING_RECORDS]; /**< Record `n` is at `n % RING_RECORDS`. */
    FrameSlot slots[];            /**< In the order of their functions' addresses. */
} SharedLog;

#endif
