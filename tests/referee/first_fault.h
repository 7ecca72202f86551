#ifndef BINGO_FIRST_FAULT_H
#define BINGO_FIRST_FAULT_H

#include "referee/referee.h"

/* The first fault of a run; or, for a clean one, FAULT_NONE with the summary as its story. */
static inline Fault first_fault(const Game *game, const Recording *run) {
    Findings findings;
    referee_find_all(game, run, &findings);
    Fault fault = findings_first(&findings);
    findings_free(&findings);
    return fault;
}

#endif
