/**
 * @file
 * Everything that a recorded program did, in order, including what a Recording does not keep: its
 * loads, comparisons and branches. There are millions of these, so they wait in a temporary file,
 * which can be read any number of times.
 */
#ifndef BINGO_ACTIVITY_H
#define BINGO_ACTIVITY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/** What a program did, and what the fields of an Activity then mean. */
typedef enum {
    ACTIVITY_LOAD,     /**< It read `value`, of `size` bytes, at `address`. Zero-extended. */
    ACTIVITY_STORE,    /**< It wrote `value` there: an assignment, a parameter, a `scanf` item. */
    ACTIVITY_COPY,     /**< It copied `size` bytes to `address` from the address `value`. */
    ACTIVITY_FILL,     /**< It set `size` bytes at `address` to the byte `value`. */
    ACTIVITY_BYTES,    /**< A library function, such as `fgets` or `qsort`, wrote `size` bytes. */
    ACTIVITY_COMPARE,  /**< It compared the integers `address` and `value`, of `size` bytes. */
    ACTIVITY_CONSTANT, /**< The same, where `address` is a constant of the code. */
    ACTIVITY_BLOCK,    /**< It entered a basic block, which shows the branch that it took. */
    ACTIVITY_CALL,     /**< It called its function `value`. `object` is the MemoryCall's index. */
    ACTIVITY_RETURN,   /**< The innermost call returned. */
    ACTIVITY_BIRTH,    /**< A local or a block of `size` bytes came to be at `address`. */
    ACTIVITY_FREE,     /**< The block at `address` was freed. */
    ACTIVITY_OUTPUT,   /**< It printed `size` bytes, from `value` on in Memory::printed. */
    ACTIVITY_NUMBER,   /**< `atoi` or its like read `value` from `size` bytes at `address`. */
    ACTIVITY_STRCMP    /**< It compared strings at `address` and `value`. `size` is 0 if equal. */
} ActivityKind;

/** One thing that a program did. */
typedef struct {
    unsigned kind : 4;  /**< The ::ActivityKind. */
    unsigned size : 28; /**< By kind. */
    int step;           /**< The step that did it, whose event has the line. */
    uint32_t site;      /**< The instruction's address: the same each time, and in code order. */
    int object;         /**< The MemoryObject that holds `address`, or ::NO_ID. */
    uint64_t address;   /**< By kind. */
    uint64_t value;     /**< By kind. */
} Activity;

/** The activities of one run. */
typedef struct ActivityLog ActivityLog;

/** Hears of one activity. Returns false to hear no more. */
typedef bool ActivityListener(void *context, const Activity *activity);

/** Starts an empty log in a new file at `path`, which is unlinked at once. NULL on failure. */
ActivityLog *activity_log_new(const char *path, Text *error);

/** Appends an activity. */
void activity_log_add(ActivityLog *log, const Activity *activity);

/** Tells a listener of each activity from a step on. False means that the disk failed the log. */
bool activity_log_read(ActivityLog *log, int first_step, ActivityListener *listener, void *context);

/** Frees a log, which may be NULL. */
void activity_log_free(ActivityLog *log);

#endif
