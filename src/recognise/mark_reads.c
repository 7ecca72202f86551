/* Only a mark that has been made has a label. The places of the others are worked out from those:
 * if the marks of cells 3 and 8 are 20 bytes apart, then that of cell 4 is 4 bytes after the first.
 */
#include "recognise/mark_reads.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"
#include "recognise/by_value.h"

/* A test reads unset marks for no more than this many steps before and after those that are set. */
enum { TEST_REACH = 600 };

/* Where a board keeps its marks. A `stride` of 0 means that this is not known. */
typedef struct {
    Access latest;    /* The mark that was made last. */
    uint64_t first;   /* The address of the mark of cell 0. */
    long long stride; /* The bytes from one mark to the next. */
} MarkLayout;

static bool is_mark_before(const Inquiry *inquiry, const Match *match, const BoardVisit *test) {
    return match->pass == test->pass && match->mark.step != 0 &&
           match->mark.step <= test->last_step &&
           match->cell / game_area(inquiry->game) + 1 == test->board;
}

static MarkLayout find_layout(const Inquiry *inquiry, const BoardVisit *test) {
    const Sightings *seen = inquiry->seen;
    const Match *latest = NULL;
    MarkLayout layout = {0};
    for (int k = seen->match_count - 1; k >= 0; k--) {
        const Match *match = &seen->matches[k];
        if (!is_mark_before(inquiry, match, test)) {
            continue;
        }
        if (!latest) {
            latest = match;
        }
        long long cells = match->cell - latest->cell;
        long long bytes = (long long)(match->mark.address - latest->mark.address);
        if (layout.stride == 0 && cells != 0) {
            layout.stride = bytes / cells;
        }
        if (match->mark.object != latest->mark.object || bytes != cells * layout.stride) {
            return (MarkLayout){0};
        }
    }
    if (!latest || latest->turn != test->turn || layout.stride < latest->mark.size) {
        return (MarkLayout){0};
    }
    layout.latest = latest->mark;
    layout.first = latest->mark.address -
                   (uint64_t)(layout.stride * (latest->cell % game_area(inquiry->game)));
    return layout;
}

/* The address of a load; or, if the test was given its board by value, that in the original. */
static uint64_t original_address(const Inquiry *inquiry, const BoardVisit *test, MarkLayout layout,
                                 const Activity *load) {
    const Memory *memory = inquiry->recording->memory;
    if (load->object == layout.latest.object || !is_parameter(memory, load->object)) {
        return load->address;
    }
    const MemoryObject *copy = &memory->objects[load->object];
    if (copy->size < game_area(inquiry->game) || copy->born > test->last_step ||
        copy->died <= test->first_step) {
        return load->address;
    }
    uint64_t in_object = layout.first - memory->objects[layout.latest.object].address;
    uint64_t board_address = layout.first - in_object % (uint64_t)copy->size;
    return board_address + (load->address - copy->address);
}

/* The cell whose mark is at an address, or -1. */
static int cell_at(const Inquiry *inquiry, MarkLayout layout, uint64_t address) {
    uint64_t offset = address - layout.first;
    uint64_t stride = (uint64_t)layout.stride;
    if (offset % stride != 0 || offset / stride >= (uint64_t)game_area(inquiry->game)) {
        return -1;
    }
    return (int)(offset / stride);
}

static void add_reads(const Inquiry *inquiry, const BoardVisit *test, MarkLayout layout,
                      int end_step, MarkReads *marks) {
    const BoardVisit *visit =
        visits_last(&inquiry->seen->visits, test->pass, test->board, test->turn, test->turn);
    /* Where marks replace the numbers, the line that looks for the draw reads them too. */
    int looking_line = inquiry_event(inquiry, visit->first_step)->line;
    for (int k = 0; k < marks->list.count; k++) {
        const Activity *load = &marks->list.items[k];
        const Event *event = inquiry_event(inquiry, load->step);
        if (load->kind != ACTIVITY_LOAD || load->step <= layout.latest.step ||
            load->step >= end_step || event->turn != test->turn || event->line == looking_line) {
            continue;
        }
        int cell = cell_at(inquiry, layout, original_address(inquiry, test, layout, load));
        if (cell < 0) {
            continue;
        }
        marks->reads = array_reserve(marks->reads, &marks->read_capacity,
                                     (size_t)marks->read_count + 1, sizeof(MarkRead));
        marks->reads[marks->read_count] =
            (MarkRead){k, cell, enclosing_round(inquiry, marks->list, k, load->step, load->step)};
        marks->read_count++;
    }
}

/* Whether the instruction of a read goes on along the scan's lane. If so, counts what is marked. */
static bool follows_lane(const Inquiry *inquiry, const BoardVisit *test, const MarkReads *marks,
                         int first_read, LaneScan *scan) {
    uint32_t site = marks->list.items[marks->reads[first_read].index].site;
    long long position = scan->loop.low;
    for (int k = first_read; k < marks->read_count && marks->reads[k].index < scan->loop.last;
         k++) {
        const MarkRead *read = &marks->reads[k];
        if (marks->list.items[read->index].site != site) {
            continue;
        }
        if (read->cell != lane_cell(inquiry->game->side, scan->lane, (int)position)) {
            return false;
        }
        int cell = inquiry_cell(inquiry, test->board, read->cell);
        scan->marked += inquiry_turn_due(inquiry, cell) <= test->turn;
        position++;
    }
    return position == scan->loop.end;
}

static void add_scans(const Inquiry *inquiry, const BoardVisit *test, MarkReads *marks) {
    int side = inquiry->game->side;
    for (int k = 0; k < marks->read_count; k++) {
        const MarkRead *read = &marks->reads[k];
        if (read->round < 0) {
            continue;
        }
        LoopRun loop = run_around(marks->list, read->round);
        if (read->round != loop.first || !loop.has_ended || loop.low < 0 || loop.end > side ||
            loop.end - loop.low < 2) {
            continue;
        }
        int lanes[] = {read->cell / side, side + read->cell % side};
        for (int way = 0; way < 2; way++) {
            LaneScan scan = {loop, lanes[way], marks->list.items[read->index].step, 0};
            if (follows_lane(inquiry, test, marks, k, &scan)) {
                marks->scans = array_reserve(marks->scans, &marks->scan_capacity,
                                             (size_t)marks->scan_count + 1, sizeof(LaneScan));
                marks->scans[marks->scan_count] = scan;
                marks->scan_count++;
            }
        }
    }
}

MarkReads mark_reads_find(const Inquiry *inquiry, const BoardVisit *test, int end_step) {
    MarkReads marks = {0};
    MarkLayout layout = find_layout(inquiry, test);
    if (layout.stride == 0) {
        return marks;
    }
    marks.list =
        inquiry_activities(inquiry, max_int(layout.latest.step, test->first_step - TEST_REACH),
                           min_int(test->last_step, end_step) + TEST_REACH);
    add_reads(inquiry, test, layout, end_step, &marks);
    add_scans(inquiry, test, &marks);
    return marks;
}

void mark_reads_free(MarkReads *marks) {
    free(marks->list.items);
    free(marks->reads);
    free(marks->scans);
}
