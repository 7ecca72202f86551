#include "ui/terminal/signals.h"

#include <stddef.h>

static const int HELD[HELD_SIGNALS] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGTSTP,
                                       SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

void signals_hold(Signals *signals) {
    sigset_t held;
    sigemptyset(&held);
    for (int i = 0; i < HELD_SIGNALS; i++) {
        sigaction(HELD[i], NULL, &signals->actions[i]);
        if (signals->actions[i].sa_handler != SIG_IGN) {
            sigaddset(&held, HELD[i]);
        }
    }
    sigprocmask(SIG_BLOCK, &held, &signals->mask);
}

bool signals_waiting(const Signals *signals) {
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < HELD_SIGNALS; i++) {
        if (sigismember(&pending, HELD[i]) && !sigismember(&signals->mask, HELD[i])) {
            return true;
        }
    }
    return false;
}

void signals_release(const Signals *signals) {
    for (int i = 0; i < HELD_SIGNALS; i++) {
        sigaction(HELD[i], &signals->actions[i], NULL);
    }
    sigprocmask(SIG_SETMASK, &signals->mask, NULL);
}

void signals_on_crash(void (*handler)(int)) {
    for (size_t i = 0; i < sizeof CRASHES / sizeof *CRASHES; i++) {
        struct sigaction action;
        if (sigaction(CRASHES[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = handler;
            action.sa_flags = SA_RESETHAND;
            sigaction(CRASHES[i], &action, NULL);
        }
    }
}
