/**
 * @file
 * A command as data: its options, its help, and the function that does it.
 */
#ifndef BINGO_COMMAND_H
#define BINGO_COMMAND_H

#include <stdbool.h>

#include "ui/print/output.h"

/** An option that a command takes. */
typedef struct {
    const char *name;  /**< With its dashes: "--nth" or "-o". */
    const char *value; /**< What the help calls its value, or NULL if it takes none. */
    const char *help;  /**< What it does, in a few words. */
    bool repeats;      /**< It may be given more than once. */
} Option;

/** An option as the user gave it. */
typedef struct {
    const char *name;  /**< The option's own name. */
    const char *value; /**< Its value, or "" if it takes none. */
} Given;

/** A command line, checked against a command. */
typedef struct {
    const char *program; /**< How the user called the program, for commands that it suggests. */
    Given *options;      /**< In the order given. */
    int option_count;    /**< How many. */
    char **operands;     /**< The other words, and all after `--`; then NULL. */
    int operand_count;   /**< How many. */
    int dashes_at;       /**< How many operands stand before `--`, or -1 if there is none. */
} Arguments;

/** A command. */
typedef struct {
    const char *name;                     /**< The word after the program's name, or NULL. */
    const char *usage;                    /**< What follows that word. */
    const char *summary;                  /**< What it does, in a line. */
    const char *details;                  /**< More for `--help`, in lines of under 80 columns. */
    const char *examples;                 /**< Command lines, each indented and ended. */
    const Option *options;                /**< Ends with `{0}`. */
    int min_operands;                     /**< The fewest operands it takes. */
    int max_operands;                     /**< The most. */
    Status (*run)(const Arguments *args); /**< Does it. */
} Command;

/** Runs a command on the `count` words that follow its name, or shows its help. */
Status command_run(const Command *command, const char *program, int count, char **words);

/** An option's value, "" for one that takes none, or NULL if it was not given. */
const char *option(const Arguments *args, const char *name);

/** Reads an option, if given, as a whole number in a range. If it is none, complains and fails. */
bool option_number(const Arguments *args, const char *name, long long low, long long high,
                   long long *number);

#endif
