#include "ui/web/pack.h"

#include <string.h>

#include "ui/web/limits.h"

/* Those that change most come first, where their bits fit in one byte. */
enum { BOARD, INDEX, PLACE, VALUE, TURN, WORD, MASK, LINE, PASS, HAS_BITS, FIELDS };

static void add_number(Buffer *out, uint64_t number) {
    do {
        unsigned char byte = (number & 127) | (number > 127 ? 128 : 0);
        buffer_add(out, &byte, 1);
        number >>= 7;
    } while (number > 0);
}

static bool take_number(Bytes *in, uint64_t *number) {
    *number = 0;
    for (int shift = 0; shift < 64 && in->size > 0; shift += 7) {
        unsigned char byte = (unsigned char)*in->bytes++;
        in->size--;
        *number |= (uint64_t)(byte & 127) << shift;
        if (byte < 128) {
            return true;
        }
    }
    return false;
}

/* Turns 0, -1, 1, -2 into 0, 1, 2, 3, so that a small step down is a short number too. */
static uint64_t zigzag(uint64_t difference) {
    return difference << 1 ^ (0 - (difference >> 63));
}

static uint64_t unzigzag(uint64_t number) {
    return number >> 1 ^ (0 - (number & 1));
}

static void add_event(Buffer *out, const Event *event, uint64_t last[FIELDS]) {
    const uint64_t fields[FIELDS] = {
        [BOARD] = event->board,       [INDEX] = event->index, [PLACE] = event->place,
        [VALUE] = event->value,       [TURN] = event->turn,   [WORD] = event->word,
        [MASK] = event->mask,         [LINE] = event->line,   [PASS] = event->pass,
        [HAS_BITS] = event->has_bits,
    };
    unsigned changed = 0;
    for (int f = 0; f < FIELDS; f++) {
        changed |= (unsigned)(fields[f] != last[f]) << f;
    }
    add_number(out, event->kind);
    add_number(out, changed);
    for (int f = 0; f < FIELDS; f++) {
        if (fields[f] != last[f]) {
            add_number(out, zigzag(fields[f] - last[f]));
            last[f] = fields[f];
        }
    }
}

static bool take_event(Bytes *in, uint64_t last[EVENT_KINDS][FIELDS], Event *event) {
    uint64_t kind;
    uint64_t changed;
    if (!take_number(in, &kind) || kind >= EVENT_KINDS || !take_number(in, &changed)) {
        return false;
    }
    uint64_t *fields = last[kind];
    for (int f = 0; f < FIELDS; f++) {
        uint64_t number = 0;
        if ((changed >> f & 1) && !take_number(in, &number)) {
            return false;
        }
        fields[f] += unzigzag(number);
    }
    *event = (Event){.kind = (uint8_t)kind,
                     .has_bits = fields[HAS_BITS] != 0,
                     .place = (int16_t)fields[PLACE],
                     .line = (int)fields[LINE],
                     .pass = (int)fields[PASS],
                     .turn = (int)fields[TURN],
                     .board = (int)fields[BOARD],
                     .index = (int)fields[INDEX],
                     .value = (long long)fields[VALUE],
                     .word = fields[WORD],
                     .mask = fields[MASK]};
    return true;
}

static void add_string(Buffer *out, const char *string) {
    buffer_add(out, string, strlen(string) + 1);
}

static bool take_string(Bytes *in, const char **string) {
    const char *end = memchr(in->bytes, '\0', in->size);
    if (end) {
        *string = in->bytes;
        in->size -= (size_t)(end + 1 - in->bytes);
        in->bytes = end + 1;
    }
    return end != NULL;
}

void pack_recording(const Recording *recording, Buffer *out) {
    add_string(out, recording->author.solver);
    add_string(out, recording->author.file);
    add_string(out, recording->author.source);
    add_string(out, recording->note ? recording->note : "");
    add_number(out, recording->author.is_pitfall);
    add_number(out, (uint64_t)recording->count);
    uint64_t last[EVENT_KINDS][FIELDS] = {{0}};
    for (int e = 0; e < recording->count; e++) {
        add_event(out, &recording->events[e], last[recording->events[e].kind]);
    }
}

static bool take_events(Bytes *in, const Game *game, int count, Recording *recording, Text *error) {
    uint64_t last[EVENT_KINDS][FIELDS] = {{0}};
    while (recording->count < count) {
        Event *event = &recording->events[recording->count];
        const char *flaw = take_event(in, last, event) ? event_flaw(event, game) : "no event";
        if (flaw) {
            return FAIL(error, "the stored run is damaged: step %d holds %s", recording->count + 1,
                        flaw);
        }
        recording->count++;
    }
    return true;
}

bool unpack_recording(Bytes packed, const Game *game, Recording *recording, Text *error) {
    *recording = (Recording){0};
    Author author;
    const char *note;
    uint64_t is_pitfall;
    uint64_t count;
    if (!take_string(&packed, &author.solver) || !take_string(&packed, &author.file) ||
        !take_string(&packed, &author.source) || !take_string(&packed, &note) ||
        !take_number(&packed, &is_pitfall) || !take_number(&packed, &count) ||
        count > PAGE_MAX_EVENTS) {
        return FAIL(error, "the stored run is damaged");
    }
    author.is_pitfall = is_pitfall != 0;
    if (!recording_init(recording, &author) || !recording_set_note(recording, note) ||
        !recording_reserve(recording, (int)count)) {
        return FAIL(error, "out of memory");
    }
    return take_events(&packed, game, (int)count, recording, error);
}
