/* The lines just above the one asked about are looked for in the other source, where they must
 * stand together. From there both sources are read on, to the first lines that differ. */
#include "player/source_diff.h"

#include <string.h>

enum {
    CONTEXT_LINES = 2, /* So many lines must match to fix the place. */
    REACH = 3          /* How far above and below the line a difference still belongs to it. */
};

static SourceLine without_indent(const Recording *recording, int number) {
    SourceLine line = recording_line(recording, number);
    while (line.length > 0 && (line.text[0] == ' ' || line.text[0] == '\t')) {
        line.text++;
        line.length--;
    }
    return line;
}

static bool lines_match(const Recording *own, const Recording *other, LinePair pair) {
    SourceLine a = without_indent(own, pair.own);
    SourceLine b = without_indent(other, pair.other);
    return a.length == b.length && memcmp(a.text, b.text, (size_t)a.length) == 0;
}

/* The only line of `other` that ends the same run of lines as `line` of `own` does, or 0. */
static int only_match(const Recording *own, const Recording *other, int line) {
    int found = 0;
    for (int candidate = CONTEXT_LINES; candidate <= other->line_count; candidate++) {
        bool matches = true;
        for (int k = 0; k < CONTEXT_LINES && matches; k++) {
            matches = lines_match(own, other, (LinePair){line - k, candidate - k});
        }
        if (matches && found != 0) {
            return 0;
        }
        if (matches) {
            found = candidate;
        }
    }
    return found;
}

LinePair source_difference(const Recording *own, const Recording *other, int line) {
    for (int above = line - 1; above >= line - REACH && above >= CONTEXT_LINES; above--) {
        LinePair pair = {above, only_match(own, other, above)};
        if (pair.other == 0) {
            continue;
        }
        while (pair.own <= line + REACH && lines_match(own, other, pair)) {
            pair.own++;
            pair.other++;
        }
        if (pair.own <= line + REACH && pair.other <= other->line_count) {
            return (LinePair){line, pair.other};
        }
        break;
    }
    return (LinePair){line, 0};
}
