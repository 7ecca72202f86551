#include "recognise/resets.h"

#include <stdlib.h>

#include "recognise/board_loop.h"
#include "recognise/places.h"

/* A test decides within this many steps of the last mark that it reads. */
enum { DECISION_REACH = 60 };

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

/* The latest run of the innermost loop around a write, which ends at a condition or holds it. */
typedef struct {
    int start;  /* Its first step, or 0 if there is no such run. */
    int rounds; /* How often it came round. */
} LatestRun;

static LatestRun run_before(const Inquiry *inquiry, int write, int condition) {
    const Memory *memory = inquiry->recording->memory;
    const Event *event = inquiry_event(inquiry, write);
    SourceFile file = recording_file(inquiry->recording, event->file);
    int head = event->line;
    while (head > 0 && last_line_of_loop(&file, head) < event->line) {
        head--;
    }
    LatestRun run = {0};
    int call = memory_call_at(memory, condition);
    if (head == 0 || head == event->line || call != memory_call_at(memory, write)) {
        return run;
    }
    int end = last_line_of_loop(&file, head);
    for (int step = condition - 1; step > memory->calls[call].step; step--) {
        int line = inquiry_event(inquiry, step)->line;
        if (memory_call_at(memory, step) != call) {
            continue;
        }
        if (line < head || line > end) {
            break;
        }
        run.rounds += line == head && run.start != 0;
        run.start = step;
    }
    return run;
}

/* Whether a load of a condition, which the activity after it compares, gets a count that has gone
 * on from an earlier run of its loop to a whole lane, or a flag that a whole run has left
 * unchanged. */
static bool is_carried(const Inquiry *inquiry, const Activity *load) {
    const Recording *recording = inquiry->recording;
    uint64_t side = (uint64_t)inquiry->game->side;
    bool is_a_count =
        load[1].kind == ACTIVITY_CONSTANT && load[1].address == side && load->value >= side;
    Access variable = access_of(load);
    if ((!is_a_count && load->value > 1) || !step_has_word(inquiry, load->step, "if") ||
        is_in_a_structure(recording->memory, variable)) {
        return false;
    }
    int write = access_last_write(recording, variable);
    if (write == 0) {
        return false;
    }
    LatestRun run = run_before(inquiry, write, load->step);
    if (run.start == 0) {
        return false;
    }
    variable.step = run.start;
    int earlier = access_last_write(recording, variable);
    /* What a loop over the boards carries from turn to turn, such as a count of winners, is meant.
     */
    if (earlier == 0 ||
        inquiry_event(inquiry, earlier)->line != inquiry_event(inquiry, write)->line ||
        inquiry_event(inquiry, earlier)->turn != inquiry_event(inquiry, load->step)->turn) {
        return false;
    }
    uint64_t carried = (uint64_t)access_number(recording, variable, run.start - 1);
    if (is_a_count) {
        return carried > 0 && load->value >= carried;
    }
    return load->value == carried && run.rounds == inquiry->game->side &&
           step_starts_a_loop(inquiry, load->step - 1);
}

bool find_carried_variable(const Inquiry *inquiry, const BoardVisit *test, Fault *fault) {
    ActivityList list =
        inquiry_activities(inquiry, test->first_step, test->last_step + DECISION_REACH);
    Access stale = {0};
    for (int k = 0; k + 1 < list.count && stale.step == 0; k++) {
        const Activity *load = &list.items[k];
        if (load->kind == ACTIVITY_LOAD &&
            inquiry_event(inquiry, load->step)->board == test->board && is_carried(inquiry, load)) {
            stale = access_of(load);
        }
    }
    free(list.items);
    if (stale.step == 0) {
        return false;
    }
    inquiry_point_at(inquiry, fault, stale.step, false);
    text_add(&fault->story,
             " Line %s found that %s was %s, as it had not been reset since an earlier run of "
             "the loop that changes it.",
             inquiry_line(inquiry, stale.step).chars, access_name(inquiry->recording, stale).chars,
             access_value(inquiry->recording, stale).chars);
    blame_misplaced_reset(inquiry, stale, fault);
    return true;
}
