/* The lines are matched as diff does it, by their longest common subsequence. The lines between two
 * matches are a gap: they stand in one source in place of the other's gap, which may be empty. */
#include "player/source_diff.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"

enum {
    MAX_LINES = 1000,         /* Longer sources are not compared. */
    LEAST_PERCENT_ALIKE = 80, /* Of the lines of the first source. */
    REACH = 2                 /* How far from the line a difference still bears on it. */
};

/* By line of one source: the matching line of the other, or 0. Both have a match past their end. */
typedef struct {
    int of_own[MAX_LINES + 2];
    int of_other[MAX_LINES + 2];
} Matches;

static bool lines_are_equal(const Recording *own, int a, const Recording *other, int b) {
    SourceLine first = recording_line(own, a);
    SourceLine second = recording_line(other, b);
    return first.length == second.length &&
           memcmp(first.text, second.text, (size_t)first.length) == 0;
}

/* Fills in the matches, and returns how many there are. */
static int match_lines(const Recording *own, const Recording *other, Matches *matches) {
    int own_end = own->line_count + 1;
    int other_end = other->line_count + 1;
    /* common[a][b]: how many lines can be matched from line a of one and line b of the other. */
    short(*common)[MAX_LINES + 2] = allocate((size_t)own_end + 1, sizeof *common);
    for (int a = own_end - 1; a >= 1; a--) {
        for (int b = other_end - 1; b >= 1; b--) {
            if (lines_are_equal(own, a, other, b)) {
                common[a][b] = (short)(common[a + 1][b + 1] + 1);
            } else {
                common[a][b] = (short)max_int(common[a + 1][b], common[a][b + 1]);
            }
        }
    }
    int a = 1;
    int b = 1;
    while (a < own_end && b < other_end) {
        if (lines_are_equal(own, a, other, b)) {
            matches->of_own[a] = b;
            matches->of_other[b] = a;
            a++;
            b++;
        } else if (common[a + 1][b] >= common[a][b + 1]) {
            a++;
        } else {
            b++;
        }
    }
    matches->of_own[own_end] = other_end;
    matches->of_other[other_end] = own_end;
    int count = common[1][1];
    free(common);
    return count;
}

/* The first line of the gap that faces an unmatched line, or 0 if that gap is empty. */
static int facing_line(const int *matches, const int *facing_matches, int line) {
    while (line > 0 && matches[line] == 0) {
        line--;
    }
    int facing = matches[line] + 1;
    if (facing_matches[facing] != 0) {
        return 0;
    }
    return facing;
}

LinePair source_difference(const State *own, const State *other, int line) {
    const Recording *mine = own->recording;
    const Recording *theirs = other->recording;
    LinePair pair = {line, 0};
    Matches matches = {{0}, {0}};
    if (max_int(mine->line_count, theirs->line_count) > MAX_LINES ||
        100 * match_lines(mine, theirs, &matches) < LEAST_PERCENT_ALIKE * mine->line_count) {
        return pair;
    }
    for (int near = min_int(line, mine->line_count); near >= max_int(1, line - REACH); near--) {
        if (matches.of_own[near] == 0) {
            return (LinePair){near, facing_line(matches.of_own, matches.of_other, near)};
        }
    }
    int start = min_int(other->step + 1, theirs->count);
    for (int k = 0; k < theirs->count; k++) {
        /* Back from just after its step to its first, and then on from there to its last. */
        const Event *event = &theirs->events[k];
        if (k < start) {
            event = &theirs->events[start - 1 - k];
        }
        bool is_known = event->file == 0 && event->line >= 1 && event->line <= theirs->line_count;
        if (is_known && event->kind != EVENT_ANSWER && matches.of_other[event->line] == 0) {
            int facing = facing_line(matches.of_other, matches.of_own, event->line);
            if (facing != 0) {
                pair.own = facing;
            }
            pair.other = event->line;
            break;
        }
    }
    return pair;
}
