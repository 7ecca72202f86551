/**
 * @file
 * The commands of `bingo`. Each has a file of its name, and a place in the list in main.c.
 */
#ifndef BINGO_COMMANDS_H
#define BINGO_COMMANDS_H

#include "cli/command.h"

extern const Command SOLVE_COMMAND; /**< `bingo solve` */

extern const Command TRACE_COMMAND; /**< `bingo trace` */
extern const Command QUERY_COMMAND; /**< `bingo query` */

extern const Command REPLAY_COMMAND;  /**< `bingo replay` */
extern const Command EXPLAIN_COMMAND; /**< `bingo explain` */

extern const Command LEARN_COMMAND; /**< `bingo learn` */

extern const Command CHECK_COMMAND;    /**< `bingo check` */
extern const Command DIAGNOSE_COMMAND; /**< `bingo diagnose` */
extern const Command GRADE_COMMAND;    /**< `bingo grade` */

extern const Command GENERATE_COMMAND;  /**< `bingo generate` */
extern const Command WORKSHEET_COMMAND; /**< `bingo worksheet` */
extern const Command SOLVERS_COMMAND;   /**< `bingo solvers` */

#endif
