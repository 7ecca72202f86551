/* Stands in for the files that need libdw, where the build lacks it or is not for Linux. */
#include "learner/recorder/debug_info.h"
#include "learner/recorder/instrument.h"

bool instrument_is_available(Text *why) {
    return FAIL(why, "this bingo was built without the recorder of programs.\nThat needs Linux on "
                     "x86-64 or Arm64, with libdw (on Debian: libdw-dev) and clang.");
}

Build instrument(const Instrumenting *job, char **messages, Text *error) {
    (void)job;
    (void)messages;
    instrument_is_available(error);
    return BUILD_FAILED;
}

bool debug_info_read(const char *executable, const WordList *files, const char *folder,
                     Memory *memory, DebugInfo *info, Text *error) {
    (void)executable;
    (void)files;
    (void)folder;
    (void)memory;
    *info = (DebugInfo){0};
    return instrument_is_available(error);
}
