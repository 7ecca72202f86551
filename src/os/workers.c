#include "os/workers.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "os/scratch.h"
#include "os/strays.h"

static const struct timespec TICK = {.tv_nsec = 10000000};

typedef struct {
    const WorkerJobs *jobs;
    char *results;   /* A copy of the results that all the processes share. */
    Scratch scratch; /* It also puts interrupts off, in this process and in the workers. */
    pid_t *workers;  /* One for each job that may run at a time; 0 where none does. */
    int slots;       /* The length of `workers`. */
    int started;
    int done;
} WorkerPool;

static _Noreturn void work(const WorkerPool *pool, int job) {
    const WorkerJobs *jobs = pool->jobs;
    setenv("TMPDIR", pool->scratch.path.chars, 1);
    char *shared = pool->results + (size_t)job * jobs->result_size;
    void *result = allocate(1, jobs->result_size);
    memcpy(result, shared, jobs->result_size);
    jobs->run(jobs->context, job, result);
    memcpy(shared, result, jobs->result_size);
    fflush(NULL);
    _exit(0);
}

static bool start_jobs(WorkerPool *pool, Text *error) {
    for (int slot = 0; slot < pool->slots && pool->started < pool->jobs->count; slot++) {
        if (pool->workers[slot] != 0) {
            continue;
        }
        fflush(NULL); /* The worker would print what waits in a buffer once more. */
        pid_t worker = fork();
        if (worker < 0) {
            return FAIL(error, "cannot start a process: %s", strerror(errno));
        }
        if (worker == 0) {
            work(pool, pool->started);
        }
        pool->workers[slot] = worker;
        pool->started++;
    }
    return true;
}

static void collect_finished(WorkerPool *pool, bool asks_to_stop) {
    for (int slot = 0; slot < pool->slots; slot++) {
        pid_t worker = pool->workers[slot];
        if (worker != 0 && waitpid(worker, NULL, WNOHANG) != 0) {
            pool->workers[slot] = 0;
            pool->done++;
            strays_kill(); /* A worker that was killed could not end what it had started. */
        } else if (worker != 0 && asks_to_stop) {
            kill(worker, SIGTERM);
        }
    }
}

static bool run_pool(WorkerPool *pool, Text *error) {
    bool is_going = true;
    while (pool->done < pool->started || (is_going && pool->done < pool->jobs->count)) {
        if (is_going && interrupt_waits()) {
            is_going = FAIL(error, "interrupted");
        }
        if (is_going) {
            is_going = start_jobs(pool, error);
        }
        nanosleep(&TICK, NULL);
        collect_finished(pool, !is_going);
        pool->jobs->on_progress(pool->jobs->context, pool->done);
    }
    return is_going;
}

bool workers_run(const WorkerJobs *jobs, Text *error) {
    WorkerPool pool = {.jobs = jobs, .slots = jobs->at_once};
    if (pool.slots == 0) {
        pool.slots = max_int(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
    }
    if (!scratch_make(&pool.scratch, error)) {
        return false;
    }
    size_t size = (size_t)jobs->count * jobs->result_size;
    pool.results = mmap(NULL, size + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (pool.results == MAP_FAILED) {
        out_of_memory();
    }
    memcpy(pool.results, jobs->results, size);
    pool.workers = allocate((size_t)pool.slots, sizeof *pool.workers);
    strays_adopt();
    bool finished = run_pool(&pool, error);
    memcpy(jobs->results, pool.results, size);
    munmap(pool.results, size + 1);
    free(pool.workers);
    scratch_remove(&pool.scratch);
    return finished;
}
