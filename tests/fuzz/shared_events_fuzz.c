/* Whatever a learner's process leaves behind must become a sound run, which the referee and the
 * replay can then read. The input is a report, a zero byte, and the events in a few bytes each. */
#include <stdlib.h>
#include <string.h>

#include "learner/solver/crash.h"
#include "referee/referee.h"
#include "replay/facts.h"
#include "replay/narrate.h"

enum { HEAD_BYTES = 5, EVENT_BYTES = 8, RAW = 0x80 };

static const int DRAWS[] = {1, 0, 2, 2, 3, 5};
static const int CELLS[] = {0, 1, 2, 3, 1, 1, 4, 5, 4, 6, 7, 8};

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

/* Random bytes are hardly ever a sound event. So a byte stands for a small number, or a huge one.
 */
static int widen(uint8_t byte) {
    if (byte == 0x7F) {
        return INT_MAX;
    }
    return byte == 0x80 ? INT_MIN : (int8_t)byte;
}

static Event event_of(const uint8_t *bytes) {
    long long value = widen(bytes[7]);
    if (value == INT_MAX) {
        value = LLONG_MAX;
    } else if (value == INT_MIN) {
        value = LLONG_MIN;
    }
    return (Event){.kind = bytes[0] & 0x1F,
                   .has_bits = bytes[0] & 0x20,
                   .place = (int8_t)bytes[1],
                   .line = widen(bytes[2]) >> (bytes[2] == 0x7F ? 8 : 0),
                   .file = bytes[0] >> 7,
                   .pass = widen(bytes[3]),
                   .turn = widen(bytes[4]),
                   .board = widen(bytes[5]),
                   .index = widen(bytes[6]),
                   .value = value,
                   .word = (uint64_t)value,
                   .mask = bytes[1]};
}

/* With the RAW bit, the bytes are the SharedEvents just as they are. */
static SharedEvents *shared_events_of(const uint8_t *data, size_t *size) {
    if (*size < HEAD_BYTES || data[0] & RAW) {
        void *copy = malloc(*size + 1);
        return memcpy(copy, data, *size);
    }
    int count = (int)((*size - HEAD_BYTES) / EVENT_BYTES);
    *size = sizeof(SharedEvents) + (size_t)count * sizeof(Event);
    SharedEvents *shared = malloc(*size);
    *shared = (SharedEvents){.count = count + (data[0] >> 5),
                             .returned = data[1] & 1,
                             .halt = widen(data[2]),
                             .line = widen(data[3]),
                             .signal = widen(data[4])};
    memset(shared->note, data[1], sizeof shared->note);
    for (int i = 0; i < count; i++) {
        shared->events[i] = event_of(data + HEAD_BYTES + i * EVENT_BYTES);
    }
    return shared;
}

static void read_run(const Game *game, const Recording *run) {
    State state;
    Findings findings;
    referee_find_all(game, run, &findings);
    Fault fault = findings_first(&findings);
    findings_free(&findings);
    state_init(&state, game, run);
    require(fault.step >= 0 && fault.step <= fault.shown_step && fault.shown_step <= run->count);
    for (int step = 0; step <= run->count; step++) {
        Text text;
        StepFact facts[MAX_STEP_FACTS];
        state_seek(&state, step);
        narrate_step(&state, &text);
        narrate_answers(&state, &text);
        step_facts(&state, facts);
    }
    state_free(&state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *report = strndup((const char *)data, size);
    size_t used = strlen(report) < size ? strlen(report) + 1 : size;
    size -= used;
    SharedEvents *shared = shared_events_of(data + used, &size);

    Game game = game_of(2, DRAWS, 6, CELLS, 3);
    Recording run;
    recording_init(&run, &(Author){"a.c", "a.c", "TRACE_VISIT(run, i, b);\n", false});
    crash_recover_run(&(SolverFiles){shared, size, report, "p", used % 2}, &game, &run);
    for (int i = 0; i < run.count; i++) {
        require(!event_flaw(&run.events[i], &game));
        require(run.events[i].kind != EVENT_HALT || i == run.count - 1);
    }
    require(!run.note || !strpbrk(run.note, "\033\n"));
    read_run(&game, &run);
    recording_free(&run);
    free(shared);
    free(report);
    return 0;
}
