#include "trace/findings.h"

#include <stdlib.h>

#include "base/array.h"
#include "trace/event.h"

void findings_add(Findings *findings, const Fault *fault) {
    findings->faults = array_reserve(findings->faults, &findings->capacity,
                                     (size_t)findings->count + 1, sizeof(Fault));
    findings->faults[findings->count] = *fault;
    findings->count++;
}

void findings_add_lost(Findings *findings, LostMark mark) {
    findings->lost = array_reserve(findings->lost, &findings->lost_capacity,
                                   (size_t)findings->lost_count + 1, sizeof(LostMark));
    findings->lost[findings->lost_count] = mark;
    findings->lost_count++;
}

void findings_copy(Findings *copy, const Findings *findings) {
    *copy = (Findings){.unlisted = findings->unlisted,
                       .produced_by = findings->produced_by,
                       .recognised = findings->recognised,
                       .summary = findings->summary};
    for (int k = 0; k < findings->count; k++) {
        findings_add(copy, &findings->faults[k]);
    }
    for (int k = 0; k < findings->lost_count; k++) {
        findings_add_lost(copy, findings->lost[k]);
    }
}

void findings_free(Findings *findings) {
    free(findings->faults);
    free(findings->lost);
    *findings = (Findings){0};
}

Fault findings_first(const Findings *findings) {
    if (findings->count > 0) {
        return findings->faults[0];
    }
    return (Fault){.cell = NO_PLACE, .story = findings->summary};
}

const Fault *findings_at(const Findings *findings, int step) {
    for (int k = 0; k < findings->count; k++) {
        if (fault_shows_at(&findings->faults[k], step)) {
            return &findings->faults[k];
        }
    }
    return NULL;
}

bool findings_mark_is_lost(const Findings *findings, int step, int board, int cell) {
    for (int k = 0; k < findings->lost_count; k++) {
        const LostMark *mark = &findings->lost[k];
        if (mark->board == board && mark->cell == cell && mark->from_step <= step &&
            step <= mark->to_step) {
            return true;
        }
    }
    return false;
}

bool fault_shows_at(const Fault *fault, int step) {
    return fault->kind != FAULT_NONE && (step == fault->step || step == fault->shown_step);
}

const char *fault_kind_name(FaultKind kind) {
    static const char *const names[FAULT_KINDS] = {
        "none",       "missed-mark", "wrong-mark",    "missed-win", "late-win",   "false-win",
        "double-win", "wrong-score", "wrong-answer",  "old-state",  "wrong-draw", "never-ends",
        "cut-short",  "memory",      "uninitialised", "arithmetic", "misread",
    };
    return names[kind];
}
