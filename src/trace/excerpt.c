/* Cuts a stretch of steps out of a recording. */
#include "base/minmax.h"
#include "memory/cut.h"
#include "trace/recording.h"

/* Whether the boards at a later step depend on this event. */
static bool sets_boards_up(const Recording *recording, const Event *event) {
    return !recording_is_program(recording) || event->kind == EVENT_DRAW ||
           event->kind == EVENT_MARK;
}

static void cut_findings(const Findings *whole, StepRange range, Findings *part) {
    findings_copy(part, whole);
    for (int i = 0; i < part->count; i++) {
        part->faults[i].step = step_range_find(range, part->faults[i].step);
        part->faults[i].shown_step = step_range_find(range, part->faults[i].shown_step);
    }
    for (int i = 0; i < part->lost_count; i++) {
        part->lost[i].from_step = max_int(part->lost[i].from_step, range.first) - range.offset;
        part->lost[i].to_step = max_int(part->lost[i].to_step, range.offset) - range.offset;
    }
}

void recording_cut(const Recording *whole, int first, int last, Recording *part) {
    first = clamp_int(first, 1, whole->count);
    last = min_int(max_int(last, first), whole->count);
    recording_init(part, &whole->author);
    part->run = whole->run;
    if (whole->note && last == whole->count) {
        recording_set_note(part, whole->note);
    }
    for (int i = 0; i < first - 1; i++) {
        if (sets_boards_up(whole, &whole->events[i])) {
            recording_add(part, &whole->events[i]);
        }
    }
    StepRange range = {first, last, first - 1 - part->count};
    part->excerpt = (Excerpt){part->count, range.offset, whole->count};
    for (int i = first - 1; i < last; i++) {
        recording_add(part, &whole->events[i]);
    }
    if (whole->memory) {
        part->memory = memory_cut(whole->memory, range);
    }
    cut_findings(&whole->findings, range, &part->findings);
}
