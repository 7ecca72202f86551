#include "ui/print/progress_bar.h"

#include <stdio.h>
#include <unistd.h>

#include "os/process.h"

static const double QUIET_SECONDS = 0.4;
static const double REDRAW_SECONDS = 0.1;
static const char BAR[] = "##############################";
enum { BAR_WIDTH = sizeof BAR - 1, LINE_WIDTH = 76 };

ProgressBar progress_bar_start(const char *label, long long total) {
    return (ProgressBar){label, total, process_clock() + QUIET_SECONDS, isatty(STDERR_FILENO),
                         false};
}

void progress_bar_update(ProgressBar *progress, long long done) {
    if (!progress->wanted || process_clock() < progress->next_time) {
        return;
    }
    progress->next_time = process_clock() + REDRAW_SECONDS;
    progress->drawn = true;
    if (progress->total <= 0) {
        fprintf(stderr, "\r%.36s: %lld", progress->label, done);
        return;
    }
    int percent = done < progress->total ? (int)(done * 100 / progress->total) : 100;
    fprintf(stderr, "\r%.36s [%-*.*s] %3d%%", progress->label, BAR_WIDTH, percent * BAR_WIDTH / 100,
            BAR, percent);
}

void progress_bar_end(ProgressBar *progress) {
    if (progress->drawn) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
    progress->drawn = false;
}
