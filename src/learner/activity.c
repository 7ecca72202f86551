/* A program does much the same each time round a loop. So each activity is stored as its difference
 * from the one that followed the same instruction last time: a byte with a bit for each field that
 * differs, and then those differences in as few bytes as they need. The reader makes the same
 * guesses as the writer did. The file is a row of chunks of one size. Each starts with no guesses,
 * so a reader can pass over those that it does not need. */
#include "learner/activity.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/allocate.h"
#include "base/varint.h"

/* The fields, with those that differ most often first. */
enum { VALUE, ADDRESS, OBJECT, STEPS_ON, SITE, KIND_AND_SIZE, FIELDS };
enum { GUESSES = 4096, CHUNK_BYTES = 1 << 18, KIND_BITS = 4 };
enum { LONGEST_ACTIVITY = 1 + MAX_VARINT_BYTES * FIELDS };

typedef struct {
    uint64_t fields[GUESSES][FIELDS]; /* By the activity before. */
    uint64_t *next;                   /* The guess for the activity to come. */
    int step;                         /* That of the activity before. */
} Guesses;

typedef struct {
    size_t size;
    int last_step;
    unsigned char bytes[CHUNK_BYTES];
} Chunk;

struct ActivityLog {
    int file;
    bool has_failed; /* A write did, so the file is incomplete. */
    int chunk_count; /* In the file. */
    Chunk latest;    /* It follows those. */
    Guesses guesses;
};

static void forget(Guesses *guesses) {
    memset(guesses, 0, sizeof *guesses);
    guesses->next = guesses->fields[0];
}

ActivityLog *activity_log_new(const char *path, Text *error) {
    int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) {
        text_set(error, "cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    unlink(path);
    ActivityLog *log = allocate(1, sizeof *log);
    log->file = file;
    forget(&log->guesses);
    return log;
}

static void move_on(Guesses *guesses, const Activity *activity) {
    guesses->next = guesses->fields[(activity->site + activity->kind) % GUESSES];
    guesses->step = activity->step;
}

void activity_log_add(ActivityLog *log, const Activity *activity) {
    Chunk *chunk = &log->latest;
    if (chunk->size > CHUNK_BYTES - LONGEST_ACTIVITY) {
        if (write(log->file, chunk, sizeof *chunk) != (ssize_t)sizeof *chunk) {
            log->has_failed = true;
        }
        log->chunk_count++;
        chunk->size = 0;
        forget(&log->guesses);
    }
    const uint64_t fields[FIELDS] = {
        [VALUE] = activity->value,
        [ADDRESS] = activity->address,
        [OBJECT] = (uint64_t)activity->object,
        [STEPS_ON] = (uint64_t)(activity->step - log->guesses.step),
        [SITE] = activity->site,
        [KIND_AND_SIZE] = activity->kind | (uint64_t)activity->size << KIND_BITS,
    };
    uint64_t *guess = log->guesses.next;
    unsigned char *start = chunk->bytes + chunk->size;
    unsigned char *out = start + 1;
    unsigned differing = 0;
    for (int i = 0; i < FIELDS; i++) {
        if (fields[i] != guess[i]) {
            differing |= 1U << i;
            out += varint_write(out, zigzag(fields[i] - guess[i]));
            guess[i] = fields[i];
        }
    }
    *start = (unsigned char)differing;
    chunk->size += (size_t)(out - start);
    chunk->last_step = activity->step;
    move_on(&log->guesses, activity);
}

/* Returns false once the listener wants no more. */
static bool tell(const Chunk *chunk, Guesses *guesses, int first_step, ActivityListener *listener,
                 void *context) {
    if (chunk->last_step < first_step) {
        return true;
    }
    forget(guesses);
    for (const unsigned char *in = chunk->bytes; in < chunk->bytes + chunk->size;) {
        uint64_t *fields = guesses->next;
        unsigned differing = *in++;
        for (int i = 0; differing >> i != 0; i++) {
            if (differing >> i & 1) {
                uint64_t bits;
                in += varint_read(in, MAX_VARINT_BYTES, &bits);
                fields[i] += unzigzag(bits);
            }
        }
        Activity activity = {.kind = fields[KIND_AND_SIZE] % (1 << KIND_BITS),
                             .size = (unsigned)(fields[KIND_AND_SIZE] >> KIND_BITS),
                             .step = guesses->step + (int)fields[STEPS_ON],
                             .site = (uint32_t)fields[SITE],
                             .object = (int)fields[OBJECT],
                             .address = fields[ADDRESS],
                             .value = fields[VALUE]};
        move_on(guesses, &activity);
        if (activity.step >= first_step && !listener(context, &activity)) {
            return false;
        }
    }
    return true;
}

bool activity_log_read(ActivityLog *log, int first_step, ActivityListener *listener,
                       void *context) {
    Guesses *guesses = allocate(1, sizeof *guesses);
    Chunk *chunk = allocate(1, sizeof *chunk);
    bool is_whole = !log->has_failed;
    bool listens = true;
    for (int i = 0; is_whole && listens && i < log->chunk_count; i++) {
        off_t offset = (off_t)i * (off_t)sizeof *chunk;
        is_whole = pread(log->file, chunk, sizeof *chunk, offset) == (ssize_t)sizeof *chunk;
        if (is_whole) {
            listens = tell(chunk, guesses, first_step, listener, context);
        }
    }
    if (is_whole && listens) {
        tell(&log->latest, guesses, first_step, listener, context);
    }
    free(chunk);
    free(guesses);
    return is_whole;
}

void activity_log_free(ActivityLog *log) {
    if (log) {
        close(log->file);
        free(log);
    }
}
