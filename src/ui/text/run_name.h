/**
 * @file
 * The name of a run, at the head of what is printed about it.
 */
#ifndef BINGO_RUN_NAME_H
#define BINGO_RUN_NAME_H

#include "trace/recording.h"
#include "ui/print/json.h"

/** Prints a line that names a run, and labels a pitfall as wrong. */
void print_run_name(const Recording *recording);

/** A new JSON object with the keys that name a run: `run`, `solver` and `pitfall`. */
json_t *run_name_json(const Recording *recording);

#endif
