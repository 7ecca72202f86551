/* Asks a recording's Memory every kind of question, for the sanitizers to watch. */
#ifndef BINGO_READ_ALL_H
#define BINGO_READ_ALL_H

#include "trace/recording.h"

/* Reads the first few steps, places and objects, and a cut. */
void read_all_memory(const Recording *recording);

#endif
