#include "recognise/win_test.h"

#include "recognise/lane_counts.h"
#include "recognise/loop_range.h"
#include "recognise/resets.h"
#include "recognise/zeros.h"
#include "referee/lanes.h"
#include "replay/narrate.h"

/* A cell that a loop leaves out may be read on its own, this many steps before it or after. */
enum { PEELED_REACH = 3 };

/* Whether a cell's mark is read during a run, or next to it by some other instruction. */
static bool is_read_near(const MarkReads *marks, LoopRun run, int cell) {
    int from = marks->list.items[run.first].step - PEELED_REACH;
    int to = marks->list.items[run.last].step + PEELED_REACH;
    for (int k = 0; k < marks->read_count; k++) {
        int step = marks->list.items[marks->reads[k].index].step;
        if (marks->reads[k].cell == cell && step >= from && step <= to) {
            return true;
        }
    }
    return false;
}

/* A scan found marks in all that it read, but its loop leaves out a cell of the lane. */
static bool blame_short_scan(const Inquiry *inquiry, const MarkReads *marks, const LaneScan *scan,
                             Fault *fault) {
    int side = inquiry->game->side;
    if (!is_short_of(scan->loop, side) || scan->marked != scan->loop.end - scan->loop.low) {
        return false;
    }
    int left_out = side - 1;
    if (scan->loop.low > 0) {
        left_out = 0;
    }
    if (is_read_near(marks, scan->loop, lane_cell(side, scan->lane, left_out))) {
        return false;
    }
    text_add(&fault->story, " Line %s read only %d cells of ",
             inquiry_line(inquiry, scan->step).chars, scan->marked);
    narrate_lane(side, scan->lane, &fault->story);
    text_add(&fault->story, ".");
    return tell_of_range(inquiry, marks->list, scan->loop, left_out, side, fault);
}

/* Whether a run is the test's one trip over the lanes that lie the same way as `lane`: in round n,
 * the instruction `site` reads only lane n of those, and it reads nothing outside the run. */
static bool goes_over_lanes(const MarkReads *marks, LoopRun run, uint32_t site, int side,
                            int lane) {
    uint32_t head = marks->list.items[run.first].site;
    int rounds = 0;
    int latest_round = -1;
    for (int k = 0; k < marks->read_count; k++) {
        const MarkRead *read = &marks->reads[k];
        if (marks->list.items[read->index].site != site) {
            continue;
        }
        if (read->index < run.first || read->index > run.last) {
            return false;
        }
        int round = read->index;
        while (marks->list.items[round].site != head) {
            round--;
        }
        int number = (int)counter_of(&marks->list.items[round]);
        if (!lane_holds(side, lane / side * side + number, read->cell)) {
            return false;
        }
        rounds += round != latest_round;
        latest_round = round;
    }
    return rounds == run.end - run.low;
}

/* The loop over the rows, or over the columns, leaves out a lane. */
static bool blame_lane_range(const Inquiry *inquiry, const MarkReads *marks, int lane,
                             Fault *fault) {
    int side = inquiry->game->side;
    for (int k = 0; k < marks->read_count; k++) {
        const Activity *load = &marks->list.items[marks->reads[k].index];
        int round = marks->reads[k].round;
        for (int level = 0; level < 2 && round >= 0; level++) {
            LoopRun run = run_around(marks->list, round);
            if (is_short_of(run, side) && run.low >= 0 &&
                goes_over_lanes(marks, run, load->site, side, lane) &&
                tell_of_range(inquiry, marks->list, run, lane % side, side, fault)) {
                return true;
            }
            round = enclosing_round(inquiry, marks->list, run.first, load->step, load->step);
        }
    }
    return false;
}

/* Two lines go along every row, and none down a column; or the other way round. Either might be the
 * one that was meant to, so neither is blamed. */
static bool find_twin_scans(const Inquiry *inquiry, const MarkReads *marks, int lane,
                            Fault *fault) {
    int side = inquiry->game->side;
    if (marks->scan_count != 2 * side || marks->read_count != 2 * side * side) {
        return false;
    }
    int steps[2] = {marks->scans[0].step, 0};
    for (int k = 0; k < marks->scan_count; k++) {
        const LaneScan *scan = &marks->scans[k];
        if (scan->lane / side == lane / side) {
            return false;
        }
        if (steps[1] == 0 &&
            inquiry_event(inquiry, scan->step)->line != inquiry_event(inquiry, steps[0])->line) {
            steps[1] = scan->step;
        }
    }
    if (steps[1] == 0) {
        return false;
    }
    static const char *const ways[] = {"row", "column"};
    inquiry_point_at(inquiry, fault, steps[lane / side], false);
    text_add(&fault->story,
             " Then line %s and line %s both went along each %s, and no line went along a %s.",
             inquiry_line(inquiry, steps[0]).chars, inquiry_line(inquiry, steps[1]).chars,
             ways[1 - lane / side], ways[lane / side]);
    return true;
}

static bool find_why_missed(const Inquiry *inquiry, const MarkReads *marks, int lane,
                            Fault *fault) {
    for (int k = 0; k < marks->scan_count; k++) {
        const LaneScan *scan = &marks->scans[k];
        if (scan->lane == lane) {
            return blame_short_scan(inquiry, marks, scan, fault) ||
                   blame_overwritten_count(inquiry, marks, scan, fault) ||
                   blame_refused_count(inquiry, marks, scan, fault) ||
                   find_carried_count(inquiry, marks, scan, fault);
        }
    }
    return blame_lane_range(inquiry, marks, lane, fault) ||
           find_twin_scans(inquiry, marks, lane, fault);
}

bool explain_missed_win(const Inquiry *inquiry, const BoardVisit *test, Fault *fault) {
    const Game *game = inquiry->game;
    int lane = winning_lane(&inquiry->table, game_board(game, test->board - 1), game->side);
    MarkReads marks = mark_reads_find(inquiry, test, inquiry->recording->count);
    bool found = find_why_missed(inquiry, &marks, lane, fault) ||
                 find_carried_variable(inquiry, test, fault);
    mark_reads_free(&marks);
    return found;
}

/* Whether the reads from `first` on go along a diagonal that is full, which starts at a corner and
 * moves by `stride` cells. With `by_one_site`, the reads of other instructions may come between. */
static bool follows_full_diagonal(const Inquiry *inquiry, const BoardVisit *test,
                                  const MarkReads *marks, int first, int stride, bool by_one_site) {
    uint32_t site = marks->list.items[marks->reads[first].index].site;
    int cell = marks->reads[first].cell;
    int length = 0;
    for (int k = first; k < marks->read_count && length < inquiry->game->side; k++) {
        if (by_one_site && marks->list.items[marks->reads[k].index].site != site) {
            continue;
        }
        if (marks->reads[k].cell != cell ||
            inquiry_turn_due(inquiry, inquiry_cell(inquiry, test->board, cell)) > test->turn) {
            return false;
        }
        cell += stride;
        length++;
    }
    return length == inquiry->game->side;
}

/* A test that took a board for a winner went along a diagonal, and found it full. */
static bool blame_diagonal(const Inquiry *inquiry, const BoardVisit *test, const MarkReads *marks,
                           Fault *fault) {
    int side = inquiry->game->side;
    int corners[] = {0, side - 1, side * (side - 1), side * side - 1};
    int strides[] = {side + 1, side - 1, 1 - side, -1 - side};
    for (int k = 0; k < marks->read_count && side > 2; k++) {
        for (int way = 0; way < 4; way++) {
            if (marks->reads[k].cell == corners[way] &&
                (follows_full_diagonal(inquiry, test, marks, k, strides[way], true) ||
                 follows_full_diagonal(inquiry, test, marks, k, strides[way], false))) {
                inquiry_point_at(inquiry, fault, marks->list.items[marks->reads[k].index].step,
                                 true);
                text_add(
                    &fault->story,
                    " Line %s had gone along a diagonal, which is full. Diagonals do not count.",
                    inquiry_line(inquiry, fault->step).chars);
                return true;
            }
        }
    }
    return false;
}

/* Adding a board up reads its marks too. This is the step at which that starts, or `win_step`. */
static int end_of_test(const Sightings *seen, const BoardVisit *test, int win_step) {
    for (int k = 0; k < seen->term_count && seen->terms[k].step < win_step; k++) {
        if (seen->terms[k].step > test->first_step) {
            return seen->terms[k].step;
        }
    }
    return win_step;
}

bool explain_false_win(const Inquiry *inquiry, const BoardVisit *test, int win_step, Fault *fault) {
    MarkReads marks = mark_reads_find(inquiry, test, end_of_test(inquiry->seen, test, win_step));
    bool found =
        blame_zero_marker(inquiry, test, fault) || blame_diagonal(inquiry, test, &marks, fault);
    for (int k = marks.scan_count - 1; k >= 0 && !found; k--) {
        const LaneScan *scan = &marks.scans[k];
        found = blame_short_scan(inquiry, &marks, scan, fault);
        if (!found && scan->loop.first == marks.scans[marks.scan_count - 1].loop.first) {
            found = blame_overwritten_count(inquiry, &marks, scan, fault) ||
                    blame_accepted_count(inquiry, &marks, scan, fault) ||
                    find_carried_count(inquiry, &marks, scan, fault);
        }
    }
    mark_reads_free(&marks);
    return found || find_carried_variable(inquiry, test, fault);
}
