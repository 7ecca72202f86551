#include "ui/web/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "memory/packing.h"
#include "ui/web/limits.h"

/* Numbers and strings */

/* A number is written seven bits a byte, lowest first. The top bit says that more bytes follow. */
enum { SEVEN_BITS = 127, MORE_FOLLOWS = 128 };

/* Once a read has failed, all later ones give 0 or "", so a caller may ask once, afterwards. */
typedef struct {
    Bytes rest;
    bool failed;
} Unpacker;

static void add_number(FILE *out, uint64_t number) {
    while (number > SEVEN_BITS) {
        fputc((int)(number & SEVEN_BITS) | MORE_FOLLOWS, out);
        number >>= 7;
    }
    fputc((int)number, out);
}

/* The next `size` bytes, or NULL. */
static const char *take_bytes(Unpacker *in, uint64_t size) {
    if (in->failed || size > in->rest.size) {
        in->failed = true;
        return NULL;
    }
    const char *bytes = in->rest.bytes;
    in->rest.bytes += size;
    in->rest.size -= size;
    return bytes;
}

static uint64_t take_number(Unpacker *in) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const unsigned char *byte = (const unsigned char *)take_bytes(in, 1);
        if (byte == NULL) {
            break;
        }
        number |= (uint64_t)(*byte & SEVEN_BITS) << shift;
        if (*byte < MORE_FOLLOWS) {
            return number;
        }
    }
    in->failed = true;
    return 0;
}

/* Turns 0, -1, 1, -2 into 0, 1, 2, 3, so that a small negative number is short too. */
static uint64_t zigzag(uint64_t number) {
    return (number << 1) ^ (0 - (number >> 63));
}

static uint64_t unzigzag(uint64_t number) {
    return (number >> 1) ^ (0 - (number & 1));
}

static void add_int(FILE *out, int number) {
    add_number(out, zigzag((uint64_t)number));
}

static int take_int(Unpacker *in) {
    return (int)unzigzag(take_number(in));
}

static void add_string(FILE *out, const char *string) {
    fwrite(string, 1, strlen(string) + 1, out);
}

static const char *take_string(Unpacker *in) {
    const char *string = take_bytes(in, strnlen(in->rest.bytes, in->rest.size) + 1);
    if (string == NULL) {
        return "";
    }
    return string;
}

/* Events */

/* The least regular fields come first, where their bits of `surprises` make a small number. */
enum { LINE, PLACE, BOARD, INDEX, VALUE, WORD, MASK, TURN, PASS, HAS_BITS, SOURCE_FILE, FIELDS };

/* What the packer and the unpacker both know of the events so far. A loop repeats itself: a test
 * that follows a visit mostly differs from it just as the last such test differed from its visit.
 * So a difference is written only when it is a surprise, and most events take one byte. */
typedef struct {
    int kind;                /* Of the latest event. */
    uint64_t fields[FIELDS]; /* Of that event. */
    /* By the kinds of two events in a row, how the second last differed from the first. */
    uint64_t differences[EVENT_KINDS][EVENT_KINDS][FIELDS];
} EventsSoFar;

static void add_event(FILE *out, const Event *event, EventsSoFar *past) {
    const uint64_t fields[FIELDS] = {
        [BOARD] = event->board,       [INDEX] = event->index,      [PLACE] = event->place,
        [VALUE] = event->value,       [LINE] = event->line,        [WORD] = event->word,
        [MASK] = event->mask,         [TURN] = event->turn,        [PASS] = event->pass,
        [HAS_BITS] = event->has_bits, [SOURCE_FILE] = event->file,
    };
    uint64_t *differences = past->differences[past->kind][event->kind];
    unsigned surprises = 0;
    for (int f = 0; f < FIELDS; f++) {
        uint64_t difference = fields[f] - past->fields[f];
        if (difference != differences[f]) {
            surprises |= 1U << f;
        }
        differences[f] = difference;
        past->fields[f] = fields[f];
    }
    past->kind = event->kind;

    add_number(out, surprises * EVENT_KINDS + event->kind);
    for (int f = 0; f < FIELDS; f++) {
        if (surprises & (1U << f)) {
            add_number(out, zigzag(differences[f]));
        }
    }
}

static Event take_event(Unpacker *in, EventsSoFar *past) {
    uint64_t head = take_number(in);
    int kind = (int)(head % EVENT_KINDS);
    uint64_t surprises = head / EVENT_KINDS;
    uint64_t *differences = past->differences[past->kind][kind];
    uint64_t *fields = past->fields;
    for (int f = 0; f < FIELDS; f++) {
        if (surprises & (1U << f)) {
            differences[f] = unzigzag(take_number(in));
        }
        fields[f] += differences[f];
    }
    past->kind = kind;
    return (Event){.kind = (uint8_t)kind,
                   .has_bits = fields[HAS_BITS] != 0,
                   .place = (int16_t)fields[PLACE],
                   .line = (int)fields[LINE],
                   .file = (uint8_t)fields[SOURCE_FILE],
                   .pass = (int)fields[PASS],
                   .turn = (int)fields[TURN],
                   .board = (int)fields[BOARD],
                   .index = (int)fields[INDEX],
                   .value = (long long)fields[VALUE],
                   .word = fields[WORD],
                   .mask = fields[MASK]};
}

static void add_events(FILE *out, const Recording *recording) {
    add_int(out, recording->count);
    EventsSoFar past = {0};
    for (int e = 0; e < recording->count; e++) {
        add_event(out, &recording->events[e], &past);
    }
}

/* Returns what is impossible in an event, or NULL. */
static const char *take_events(Unpacker *in, const Game *game, Recording *recording) {
    int count = take_int(in);
    if (count < 0 || count > PAGE_MAX_EVENTS) {
        return "too many steps";
    }
    recording_reserve(recording, count);
    EventsSoFar past = {0};
    while (recording->count < count && !in->failed) {
        Event event = take_event(in, &past);
        const char *flaw = event_flaw(&event, game);
        if (flaw != NULL) {
            return flaw;
        }
        recording_add(recording, &event);
    }
    return NULL;
}

/* Findings */

static void add_fault(FILE *out, const Fault *fault) {
    add_int(out, (int)fault->kind);
    add_int(out, fault->pass);
    add_int(out, fault->turn);
    add_int(out, fault->board);
    add_int(out, fault->cell);
    add_int(out, fault->step);
    add_int(out, fault->line);
    add_int(out, fault->shown_step);
    add_int(out, fault->blamed);
    add_string(out, fault->story.chars);
    add_string(out, fault->effect.chars);
}

static void take_fault(Unpacker *in, Findings *findings) {
    Fault fault = {0};
    fault.kind = (FaultKind)take_int(in);
    fault.pass = take_int(in);
    fault.turn = take_int(in);
    fault.board = take_int(in);
    fault.cell = take_int(in);
    fault.step = take_int(in);
    fault.line = take_int(in);
    fault.shown_step = take_int(in);
    fault.blamed = take_int(in) != 0;
    text_set(&fault.story, "%s", take_string(in));
    text_set(&fault.effect, "%s", take_string(in));
    findings_add(findings, &fault);
}

static void add_lost_mark(FILE *out, const LostMark *mark) {
    add_int(out, mark->board);
    add_int(out, mark->cell);
    add_int(out, mark->turn);
    add_int(out, mark->from_step);
    add_int(out, mark->to_step);
}

static void take_lost_mark(Unpacker *in, Findings *findings) {
    LostMark mark;
    mark.board = take_int(in);
    mark.cell = take_int(in);
    mark.turn = take_int(in);
    mark.from_step = take_int(in);
    mark.to_step = take_int(in);
    findings_add_lost(findings, mark);
}

static void add_findings(FILE *out, const Findings *findings) {
    add_string(out, findings->summary.chars);
    add_int(out, findings->recognised);
    add_int(out, findings->produced_by);
    add_int(out, findings->unlisted);
    add_int(out, findings->count);
    for (int f = 0; f < findings->count; f++) {
        add_fault(out, &findings->faults[f]);
    }
    add_int(out, findings->lost_count);
    for (int m = 0; m < findings->lost_count; m++) {
        add_lost_mark(out, &findings->lost[m]);
    }
}

static void take_findings(Unpacker *in, Findings *findings) {
    text_set(&findings->summary, "%s", take_string(in));
    findings->recognised = take_int(in) != 0;
    findings->produced_by = take_int(in);
    findings->unlisted = take_int(in);
    int fault_count = take_int(in);
    for (int f = 0; f < fault_count && !in->failed; f++) {
        take_fault(in, findings);
    }
    int lost_count = take_int(in);
    for (int m = 0; m < lost_count && !in->failed; m++) {
        take_lost_mark(in, findings);
    }
}

/* The whole run */

static void add_memory(FILE *out, const Memory *memory) {
    if (memory == NULL) {
        add_number(out, 0);
        return;
    }
    size_t size;
    unsigned char *bytes = memory_pack(memory, &size);
    add_number(out, size);
    fwrite(bytes, 1, size, out);
    free(bytes);
}

/* Returns what is impossible in the memory, or NULL. */
static const char *take_memory(Unpacker *in, Recording *recording) {
    uint64_t size = take_number(in);
    const char *bytes = take_bytes(in, size);
    const char *flaw = NULL;
    if (bytes != NULL && size > 0) {
        recording->memory = memory_unpack(bytes, (size_t)size, recording->count, &flaw);
    }
    return flaw;
}

char *pack_recording(const Recording *recording, size_t *size) {
    char *bytes = NULL;
    FILE *out = allocated(open_memstream(&bytes, size));
    add_string(out, recording->author.solver);
    add_string(out, recording->author.file);
    add_string(out, recording->author.source);
    add_string(out, recording->note != NULL ? recording->note : "");
    add_int(out, recording->author.is_pitfall);
    add_int(out, recording->excerpt.lead_in);
    add_int(out, recording->excerpt.offset);
    add_int(out, recording->excerpt.total);
    add_events(out, recording);
    add_findings(out, &recording->findings);
    add_memory(out, recording->memory);
    if (fclose(out) != 0) {
        out_of_memory();
    }
    return bytes;
}

static void take_heading(Unpacker *in, Recording *recording) {
    Author author;
    author.solver = take_string(in);
    author.file = take_string(in);
    author.source = take_string(in);
    const char *note = take_string(in);
    author.is_pitfall = take_int(in) != 0;
    recording_init(recording, &author);
    recording_set_note(recording, note);
    recording->excerpt.lead_in = take_int(in);
    recording->excerpt.offset = take_int(in);
    recording->excerpt.total = take_int(in);
}

/* Returns what is impossible in the run, or NULL. */
static const char *take_run(Unpacker *in, const Game *game, Recording *recording) {
    take_heading(in, recording);
    const char *flaw = take_events(in, game, recording);
    if (flaw != NULL) {
        return flaw;
    }
    take_findings(in, &recording->findings);
    flaw = take_memory(in, recording);
    if (flaw != NULL) {
        return flaw;
    }
    if (in->failed) {
        return "less than a whole run";
    }
    if (recording->excerpt.lead_in < 0 || recording->excerpt.lead_in > recording->count) {
        return "an excerpt that starts outside it";
    }
    return recording_flaw(recording, game);
}

bool unpack_recording(Bytes packed, const Game *game, Recording *recording, Text *error) {
    Unpacker in = {packed, false};
    const char *flaw = take_run(&in, game, recording);
    if (flaw != NULL) {
        return FAIL(error, "the stored run is damaged: it holds %s", flaw);
    }
    return true;
}
