/**
 * @file
 * The part of a run that format 2 adds, into and out of the tables of `schema_programs.sql`.
 */
#ifndef BINGO_PROGRAMS_H
#define BINGO_PROGRAMS_H

#include "store/database.h"

/** Stores a Memory: packed for the replay, and spelled out for queries. */
void write_memory(Store *store, int run, const Memory *memory, Excerpt excerpt);

/** Stores what was found while a run was recorded. */
void write_findings(Store *store, int run, const Findings *findings);

/** Loads and checks the Memory of a run of `steps` steps. Returns NULL if it has none. */
Memory *load_memory(Store *store, int run, int steps);

/** Loads a run's findings, if it has any, for recording_flaw() to check. */
void load_findings(Store *store, int run, Findings *findings);

#endif
