#include "os/strays.h"

#ifdef __linux__

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

void strays_adopt(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void strays_end_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* Whether we have a child of this id, or for P_ALL any child. It leaves the child as it is. */
static bool has_child(idtype_t kind, pid_t id) {
    siginfo_t info;
    return waitid(kind, (id_t)id, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* Returns how many it killed. */
static int kill_present_strays(void) {
    DIR *processes = opendir("/proc");
    if (!processes) {
        return 0;
    }
    int count = 0;
    for (struct dirent *entry = readdir(processes); entry; entry = readdir(processes)) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (id > 0 && has_child(P_PID, id) && getsid(id) != getsid(0) && kill(id, SIGKILL) == 0) {
            waitpid(id, NULL, 0);
            count++;
        }
    }
    closedir(processes);
    return count;
}

void strays_kill(void) {
    int killed = 1;
    while (killed > 0 && has_child(P_ALL, 0)) {
        killed = kill_present_strays();
    }
}

#else

void strays_adopt(void) {
}

void strays_end_with_parent(void) {
}

void strays_kill(void) {
}

#endif
