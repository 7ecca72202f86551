/* A board's *gap* is the steps in which a program deals with the blank line above it. What a
 * program does in the last board's gap, and not after that board, it does for every board but one:
 *
 *     while (fgets(line, sizeof line, file)) {
 *         if (line[0] == '\n') {           the condition, which is blamed
 *             cards[count++] = card;       this keeps the board before the gap
 */
#include "recognise/last_board.h"

#include <stdlib.h>

#include "memory/id_map.h"
#include "recognise/board_loop.h"
#include "recognise/places.h"

/* Some activities of a list: from `first` to before `end`. */
typedef struct {
    int first;
    int end;
} Gap;

/* The gap of a board: what lies between the last two lines that were read before its first cell. */
static Gap gap_of(const Inquiry *inquiry, ActivityList list, int board) {
    int read_step = inquiry->seen->cells[inquiry_cell(inquiry, board, 0)].read_step;
    Gap gap = {0};
    for (int k = 0; k < list.count && list.items[k].step <= read_step; k++) {
        int step = list.items[k].step;
        if (list.items[k].kind == ACTIVITY_BYTES && step != list.items[gap.end].step &&
            (step_has_word(inquiry, step, "fgets") || step_has_word(inquiry, step, "getline"))) {
            gap = (Gap){gap.end, k};
        }
    }
    return gap;
}

static bool runs_in(ActivityList list, Gap gap, uint32_t site) {
    for (int k = gap.first; k < gap.end; k++) {
        if (list.items[k].site == site) {
            return true;
        }
    }
    return false;
}

/* Whether a step's line is run at some step from `first` to `last`. */
static bool line_runs(const Inquiry *inquiry, int step, int first, int last) {
    const Event *own = inquiry_event(inquiry, step);
    for (int other = first; other <= last; other++) {
        const Event *event = inquiry_event(inquiry, other);
        if (event->file == own->file && event->line == own->line) {
            return true;
        }
    }
    return false;
}

/* The write in the last board's gap that stores or counts the board before, or NULL. A count that
 * goes up in the first board's gap as well is of the boards that start, and misses none. */
static const Activity *find_keeping(const Inquiry *inquiry, ActivityList list, Gap gap, int board) {
    Access stored = inquiry->seen->cells[inquiry_cell(inquiry, board, 0) - 1].stored;
    Gap first_gap = gap_of(inquiry, list, 1);
    Gap rest = {gap.end, list.count};
    for (int k = gap.first; k < gap.end; k++) {
        const Activity *write = &list.items[k];
        bool stores = write->step == stored.step && write->object == stored.object &&
                      (write->kind == ACTIVITY_COPY || write->kind == ACTIVITY_STORE);
        bool counts = is_increment(list, k) && write->value + 1 >= (uint64_t)board &&
                      !step_starts_a_loop(inquiry, write->step) &&
                      !runs_in(list, first_gap, write->site);
        if ((stores || counts) && !runs_in(list, rest, write->site)) {
            return write;
        }
    }
    return NULL;
}

/* Whether a program has other code for the last board: after that is read, it writes to what was
 * kept, or a new `if` reads something that the gap had used. Then that code may be at fault. */
static bool has_a_second_chance(const Inquiry *inquiry, ActivityList list, Gap gap,
                                const Activity *keeping, int read_end) {
    IdMap used = {0};
    for (int k = gap.first; k < gap.end; k++) {
        if (list.items[k].kind == ACTIVITY_LOAD) {
            id_map_put(&used, list.items[k].address, 0);
        }
    }
    bool found = false;
    for (int k = gap.end; k < list.count && !found; k++) {
        const Activity *later = &list.items[k];
        if (later->step <= read_end || later->kind == ACTIVITY_LOAD) {
            found = later->step > read_end && id_map_get(&used, later->address) >= 0 &&
                    step_has_word(inquiry, later->step, "if") &&
                    !line_runs(inquiry, later->step, list.items[gap.first].step, read_end);
        } else if (later->kind == ACTIVITY_STORE || later->kind == ACTIVITY_COPY) {
            found = later->object == keeping->object;
        }
    }
    free(used.slots);
    return found;
}

/* The step at which a gap parts from the way that the rows of a board take, if that is an `if`. */
static int find_condition(const Inquiry *inquiry, int gap_start, int keeping_step, int rows_start,
                          int rows_end) {
    int step = gap_start;
    while (step < keeping_step && line_runs(inquiry, step + 1, rows_start, rows_end)) {
        step++;
    }
    if (!step_has_word(inquiry, step, "if")) {
        return 0;
    }
    return step;
}

bool find_board_without_a_blank_line(const Inquiry *inquiry, int board, Fault *fault) {
    const Sightings *seen = inquiry->seen;
    int read_end = seen->cells[inquiry_cell(inquiry, board + 1, 0) - 1].read_step;
    int play_start = seen->visits.items[0].first_step;
    if (board == 1 || board != inquiry->game->board_count || play_start < read_end) {
        return false;
    }
    ActivityList list = inquiry_activities(inquiry, 1, play_start);
    Gap gap = gap_of(inquiry, list, board);
    const Activity *keeping = find_keeping(inquiry, list, gap, board);
    int condition = 0;
    if (keeping && !has_a_second_chance(inquiry, list, gap, keeping, read_end)) {
        condition = find_condition(inquiry, list.items[gap.first].step, keeping->step,
                                   list.items[gap.end].step, read_end);
    }
    if (condition != 0) {
        *fault = inquiry_fault(inquiry, FAULT_MISREAD, 0, board, read_end);
        inquiry_point_at(inquiry, fault, condition, true);
        text_add(
            &fault->story,
            "Board %d was read, but never played. After board %d, the condition at line %s "
            "waited for the next line of the file, and only then did line %s write %s. No line "
            "follows the last board, so that was not done for it.",
            board, board - 1, inquiry_line(inquiry, condition).chars,
            inquiry_line(inquiry, keeping->step).chars,
            access_name(inquiry->recording, access_of(keeping)).chars);
    }
    free(list.items);
    return condition != 0;
}
