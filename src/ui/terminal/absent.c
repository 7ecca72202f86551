/* Stands in for terminal.c in a build without ncursesw. */
#include <unistd.h>

#include "ui/terminal/terminal.h"

static const char WHY[] = "this bingo was built without ncursesw (on Debian: libncurses-dev)";

bool terminal_is_usable(Text *why) {
    return FAIL(why, "%s", isatty(STDOUT_FILENO) ? WHY : "");
}

bool terminal_replay(const ReplayRequest *request, bool ascii, Text *error) {
    (void)request;
    (void)ascii;
    return FAIL(error, "%s", WHY);
}
