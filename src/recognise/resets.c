#include "recognise/resets.h"

#include <stdlib.h>

#include "recognise/board_loop.h"
#include "recognise/places.h"

/* The latest step of a call that gave a variable a value afresh: without reading it, and not on the
 * line that last changed it. Gives 0 if there is none. */
static int find_reset(const Inquiry *inquiry, Access stale, int call, int changing_line) {
    const Memory *memory = inquiry->recording->memory;
    ActivityList list = inquiry_activities(inquiry, memory->calls[call].step, stale.step - 1);
    int reset = 0;
    int read_step = 0;
    for (int k = 0; k < list.count; k++) {
        const Activity *activity = &list.items[k];
        if (activity->address != stale.address) {
            continue;
        }
        if (activity->kind == ACTIVITY_LOAD) {
            read_step = activity->step;
        } else if (activity->kind == ACTIVITY_STORE && activity->step != read_step &&
                   inquiry_event(inquiry, activity->step)->line != changing_line) {
            reset = activity->step;
        }
    }
    free(list.items);
    if (reset == 0 || memory_call_at(memory, reset) != call) {
        return 0;
    }
    return reset;
}

/* The first line of the outermost loop that holds the line `use` and not the line `reset`. Gives 0
 * if the reset stands in a loop of its own, and so was meant for that one. */
static int loop_after_reset(const SourceFile *file, int reset, int use) {
    for (int line = 1; line <= use; line++) {
        int end = last_line_of_loop(file, line);
        if (line <= reset && end >= reset && end < use) {
            return 0;
        }
        if (line > reset && end >= use) {
            return line;
        }
    }
    return 0;
}

bool blame_misplaced_reset(const Inquiry *inquiry, Access stale, Fault *fault) {
    const Recording *recording = inquiry->recording;
    int call = memory_call_at(recording->memory, stale.step);
    int change = access_last_write(recording, stale);
    if (call == NO_ID || change == 0 || is_in_a_structure(recording->memory, stale)) {
        return false;
    }
    int changing_line = inquiry_event(inquiry, change)->line;
    int reset = find_reset(inquiry, stale, call, changing_line);
    if (reset == 0) {
        return false;
    }
    const Event *use = inquiry_event(inquiry, stale.step);
    SourceFile file = recording_file(recording, use->file);
    int loop = loop_after_reset(&file, inquiry_event(inquiry, reset)->line, use->line);
    if (loop == 0) {
        return false;
    }
    /* A reset that stands in the loop and was not reached is the fault of whatever kept it off. */
    Text name = access_name(recording, stale);
    for (int line = loop; line <= last_line_of_loop(&file, loop); line++) {
        if (line != changing_line && line != use->line &&
            line_assigns(file.lines[line - 1], name.chars)) {
            return false;
        }
    }
    inquiry_point_at(inquiry, fault, reset, true);
    text_add(&fault->story,
             " Line %s sets %s before the loop at line %d, and nothing in that loop starts it "
             "afresh.",
             inquiry_line(inquiry, reset).chars, name.chars, loop);
    return true;
}
