#include "store/signals.h"

#include <stddef.h>

static const int ENDING[] = {SIGINT, SIGTERM, SIGHUP, 0};

void db_signals_hold(sigset_t *held) {
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    for (const int *number = ENDING; *number; number++) {
        struct sigaction action;
        sigaction(*number, NULL, &action);
        if (action.sa_handler != SIG_IGN && !sigismember(&blocked, *number)) {
            sigaddset(held, *number);
        }
    }
    sigprocmask(SIG_BLOCK, held, NULL);
}

bool db_signals_waiting(const sigset_t *held) {
    sigset_t pending;
    sigpending(&pending);
    for (const int *number = ENDING; *number; number++) {
        if (sigismember(held, *number) && sigismember(&pending, *number)) {
            return true;
        }
    }
    return false;
}

void db_signals_release(const sigset_t *held) {
    sigprocmask(SIG_UNBLOCK, held, NULL);
}
