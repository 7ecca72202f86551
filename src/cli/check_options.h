/**
 * @file
 * The options that `bingo check` and `bingo grade` share.
 */
#ifndef BINGO_CHECK_OPTIONS_H
#define BINGO_CHECK_OPTIONS_H

#include "check/check.h"
#include "cli/command.h"

/** How often `--input` may be given. */
enum { MAX_INPUTS = 8 };

/** The option that names a file which the program opens. */
#define CHECK_INPUT_OPTION \
    { "--input", "PATH", "offer the game at this path too; may be repeated", true }

/** The option that sets the time limit. */
#define CHECK_TIMEOUT_OPTION \
    { "--timeout", "N", "allow N seconds a game (default 10)", false }

/** The paths of `--input`, with room for one more. */
typedef struct {
    const char *paths[MAX_INPUTS + 2]; /**< Ends with NULL. */
    int count;                         /**< How many there are. */
} InputPaths;

/**
 * Reads `--part`, `--timeout` and `--input` into a plan, which then points into `inputs`. The plan
 * keeps its parts if `--part` is not given. What fails here has complained.
 */
bool load_check_options(const Arguments *args, InputPaths *inputs, CheckPlan *plan);

#endif
