/* Stands in for terminal.c in a build without ncursesw. */
#include <unistd.h>

#include "ui/terminal/terminal.h"

static const char WHY[] = "this bingo was built without ncursesw (on Debian: libncurses-dev)";

bool terminal_is_usable(Text *why) {
    text_clear(why);
    if (isatty(STDOUT_FILENO)) {
        text_set(why, "%s", WHY);
    }
    return false;
}

bool terminal_replay(const ReplayRequest *request, bool ascii, Text *error) {
    (void)request;
    (void)ascii;
    return FAIL(error, "%s", WHY);
}
