/**
 * @file
 * Running another program, without a shell. It gets a session of its own, and however it ends, its
 * whole process group is killed; on Linux, so is anything that left the group. This guards against
 * accidents; it is no sandbox.
 *
 * Ctrl-Z stops the program along with us, and the time until `fg` does not count as its time.
 */
#ifndef BINGO_PROCESS_H
#define BINGO_PROCESS_H

#include "base/text.h"
#include "os/path.h"

/** The file descriptor on which a program writes to Launch::on_channel. */
enum { CHANNEL_DESCRIPTOR = 200 };

/** Takes the next bytes that a program wrote to its channel. Returns false to have it killed. */
typedef bool ChannelReader(void *context, const void *bytes, size_t size);

/** What to run, and within which limits. */
typedef struct {
    const char *const *argv;        /**< The program, sought on `PATH`; its arguments; NULL. */
    const char *folder;             /**< Where it runs, or NULL for here. */
    const char *input;              /**< The file on its standard input, or NULL for nothing. */
    const char *const *environment; /**< Extra variables as name, value, ..., NULL; or NULL. */
    double seconds;                 /**< How long it may take. */
    size_t max_output;              /**< How many bytes it may print on each stream. */
    size_t max_memory; /**< How many bytes of data it may have, or 0. Not for sanitized programs. */
    size_t max_file;   /**< How many bytes it may write to one file, or 0 for any number. */
    bool inherits_input; /**< It reads our own standard input, in place of `input`. */
    bool on_terminal; /**< Its output is a terminal, so its lines are not held back in a buffer. */
    bool echoes;      /**< What it prints also goes to our standard error, as it comes. */
    ChannelReader *on_channel; /**< Reads a third stream, or NULL. Its time is not counted. */
    void *context;             /**< Passed to `on_channel`. */
} Launch;

/** How a program ended. */
typedef enum {
    PROCESS_EXITED,    /**< By itself, with an exit code. */
    PROCESS_CRASHED,   /**< By a signal that was not ours. */
    PROCESS_TIMED_OUT, /**< Killed at the deadline. */
    PROCESS_FLOODED    /**< Killed for printing too much, or because `on_channel` said so. */
} ProcessEnd;

/** What a program printed on one stream. */
typedef struct {
    char *chars;   /**< A C string. Any zero byte that was printed is a space in it. */
    size_t length; /**< Its length in bytes. */
} Captured;

/** A program that has ended. */
typedef struct {
    ProcessEnd end;     /**< How. */
    int code;           /**< The exit code, or the signal of a crash. */
    double seconds;     /**< How long it took. */
    size_t peak_memory; /**< The most bytes that it had in memory, or 0 if they were few. */
    Captured out;       /**< Its standard output. */
    Captured err;       /**< Its standard error. */
} Process;

/**
 * Runs a program to its end. Call process_free() whatever it returns.
 * @return False, with `error` set, if it could not start or the user interrupted it. An interrupt
 *         ends this program too, as soon as no Hold or Scratch puts that off.
 */
bool process_run(const Launch *launch, Process *process, Text *error);

/** Frees the captured output. */
void process_free(Process *process);

/** The executable file that a command's name leads to, by `PATH`. Empty if there is none. */
Path process_find(const char *name);

/** Seconds on a clock that never goes back. */
double process_clock(void);

#endif
