#include "learner/activity.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/allocate.h"

enum { BATCH = 4096 };

struct ActivityLog {
    int file;
    bool has_failed; /* A write did, so the file is incomplete. */
    size_t count;    /* Of `latest`, which follow those in the file. */
    Activity latest[BATCH];
};

ActivityLog *activity_log_new(const char *path, Text *error) {
    int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) {
        text_set(error, "cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    unlink(path);
    ActivityLog *log = allocate(1, sizeof *log);
    log->file = file;
    return log;
}

void activity_log_add(ActivityLog *log, const Activity *activity) {
    if (log->count == BATCH) {
        if (write(log->file, log->latest, sizeof log->latest) != (ssize_t)sizeof log->latest) {
            log->has_failed = true;
        }
        log->count = 0;
    }
    log->latest[log->count] = *activity;
    log->count++;
}

static bool tell(const Activity *batch, size_t count, ActivityListener *listener, void *context) {
    for (size_t i = 0; i < count; i++) {
        if (!listener(context, &batch[i])) {
            return false;
        }
    }
    return true;
}

bool activity_log_read(ActivityLog *log, ActivityListener *listener, void *context) {
    if (log->has_failed) {
        return false;
    }
    Activity *batch = allocate(BATCH, sizeof *batch);
    bool listens = true;
    ssize_t size = 0;
    for (off_t offset = 0; listens; offset += size) {
        size = pread(log->file, batch, sizeof log->latest, offset);
        if (size != (ssize_t)sizeof log->latest) {
            break;
        }
        listens = tell(batch, BATCH, listener, context);
    }
    free(batch);
    if (listens && size != 0) {
        return false;
    }
    if (listens) {
        tell(log->latest, log->count, listener, context);
    }
    return true;
}

void activity_log_free(ActivityLog *log) {
    if (log) {
        close(log->file);
        free(log);
    }
}
