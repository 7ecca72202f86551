/* Whatever a learner's process leaves behind must become a sound run, which the referee and the
 * replay can then read. The input is a report, a zero byte, and the events in a few bytes each. */
#include <stdlib.h>
#include <string.h>

#include "learner/solver/crash.h"
#include "referee/referee.h"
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
    return byte == 0x7F ? INT_MAX : byte == 0x80 ? INT_MIN : (int8_t)byte;
}

static Event event_of(const uint8_t *bytes) {
    long long value = bytes[7] == 0x7F ? LLONG_MAX : bytes[7] == 0x80 ? LLONG_MIN : widen(bytes[7]);
    return (Event){bytes[0] & 0x1F, bytes[0] & 0x20, (int8_t)bytes[1], widen(bytes[2]),
                   widen(bytes[3]), widen(bytes[4]), widen(bytes[5]),  widen(bytes[6]),
                   value,           (uint64_t)value, bytes[1]};
}

/* With the RAW bit, the bytes are the shared just as they are. */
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
    Fault fault;
    State state;
    require(referee_judge(game, run, &fault) && state_init(&state, game, run));
    require(fault.step >= 0 && fault.step <= fault.shown_step && fault.shown_step <= run->count);
    for (int step = 0; step <= run->count; step++) {
        Text text;
        Variable variables[MAX_VARIABLES];
        state_seek(&state, step);
        narrate_step(&state, &text);
        narrate_answers(&state, &text);
        narrate_variables(&state, variables);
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
