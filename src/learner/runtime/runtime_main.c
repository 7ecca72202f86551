/* The main() of a learner's program.
 *
 * `solver N` plays games 0 to N-1 of the folder that holds it (see mailbox.h), each in a process
 * of its own so that static variables start afresh. It stops after one that does not return. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "learner/runtime/runtime.h"

enum { AFRESH = O_RDWR | O_CREAT | O_TRUNC };

static void require(bool holds, const char *what) {
    if (!holds) {
        perror(what);
        _exit(EXIT_FAILURE);
    }
}

static int open_file(const char *program, int game, const char *ending, int flags) {
    char path[PATH_MAX];
    int folder_length = (int)(strrchr(program, '/') - program);
    snprintf(path, sizeof path, "%.*s/%d.%s", folder_length, program, game, ending);
    int descriptor = open(path, flags, 0600);
    require(descriptor >= 0, path);
    return descriptor;
}

static void *share(int descriptor, size_t size) {
    int flags = descriptor < 0 ? MAP_SHARED | MAP_ANONYMOUS : MAP_SHARED;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, descriptor, 0);
    require(memory != MAP_FAILED, "mmap"); /* NOLINT(performance-no-int-to-ptr) */
    return memory;
}

/* Reads a pipe to its end, and keeps the start of it. */
static void keep_output(int from, int to) {
    char chunk[1 << 16];
    ssize_t room = MAX_PRINTED_BYTES;
    for (ssize_t count; (count = read(from, chunk, sizeof chunk)) > 0;) {
        count = count < room ? count : room;
        require(write(to, chunk, (size_t)count) == count, "write");
        room -= count;
    }
    close(from);
    close(to);
}

/* A fork has the same addresses, so this process can name the lines of the dead one. */
static void report_trail(const Guest *guest) {
    dprintf(guest->report, "\n");
    for (int i = 0; i < guest->trail->count && i < MAX_BLOCKS; i++) {
        guest_report_place(guest->report, "block", guest->trail->blocks[i]);
    }
}

static bool supervise(const char *program, int game, Trail *trail) {
    Guest guest = {.trail = trail};
    trail->count = 0;
    FILE *game_file = fdopen(open_file(program, game, "game", O_RDONLY), "rb");
    require(game_file && fread(&guest.job, sizeof guest.job, 1, game_file) == 1, "read");
    size_t size = sizeof(Mailbox) + (size_t)guest.job.limits.events * sizeof(Event);
    int events = open_file(program, game, "events", AFRESH);
    require(ftruncate(events, (off_t)size) == 0, "ftruncate");
    guest.mailbox = share(events, size);
    guest.report = open_file(program, game, "report", AFRESH);

    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    require(child >= 0, "fork");
    if (child == 0) {
        guest_play(&guest, game_file, ends[1]);
    }
    close(ends[1]);
    keep_output(ends[0], open_file(program, game, "printed", AFRESH));
    int status = 0;
    waitpid(child, &status, 0);
    guest.mailbox->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    bool returned = guest.mailbox->returned;
    if (!returned && guest.mailbox->line == 0) {
        report_trail(&guest);
    }
    munmap(guest.mailbox, size);
    close(events);
    close(guest.report);
    fclose(game_file);
    return returned;
}

int main(int argc, char **argv) {
    Trail *trail = share(-1, sizeof *trail);
    int count = argc == 2 ? atoi(argv[1]) : 0;
    for (int game = 0; game < count && supervise(argv[0], game, trail); game++) {
    }
    _exit(EXIT_SUCCESS);
}
