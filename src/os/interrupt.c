#include "os/interrupt.h"

#include <stddef.h>

static const int INTERRUPTS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE, 0};

Hold interrupt_hold(void) {
    sigset_t wanted;
    sigemptyset(&wanted);
    for (const int *number = INTERRUPTS; *number; number++) {
        /* A signal that is ignored, as under nohup, would start to wait if it were blocked. */
        struct sigaction action;
        if (sigaction(*number, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&wanted, *number);
        }
    }
    Hold hold;
    sigprocmask(SIG_BLOCK, &wanted, &hold.before);
    return hold;
}

bool interrupt_waits(void) {
    sigset_t waiting;
    sigpending(&waiting);
    for (const int *number = INTERRUPTS; *number; number++) {
        if (sigismember(&waiting, *number)) {
            return true;
        }
    }
    return false;
}

void interrupt_release(const Hold *hold) {
    sigprocmask(SIG_SETMASK, &hold->before, NULL);
}
