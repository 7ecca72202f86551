/* Whatever stops a write, the file holds all of it or none, and the earlier runs still load. */
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/database.h"
#include "store/databases.h"
#include "support/testing.h"

/* SQLite's cache holds 2 MB. So many runs of a full-size game spill from it into the file. */
enum { SPILLING_RUNS = 6 };

enum { UNPRIVILEGED_USER = 65534 };

/* A game and a run of it to store. */
typedef struct {
    Game game;
    Recording recording;
} Load;

static Load load_of(const char *sample, const char *solver) {
    Load load = {.game = sample_game(sample)};
    load.recording = record_solver(solver, &load.game);
    return load;
}

static void load_free(Load *load) {
    recording_free(&load->recording);
    game_free(&load->game);
}

static long long size_of(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : -1;
}

static bool add_spilling_runs(Store *store, const Load *load, Text *error) {
    bool ok = true;
    for (int i = 0; ok && i < SPILLING_RUNS; i++) {
        ok = store_add_run(store, &load->recording, error);
    }
    return ok;
}

/* A child writes to a.db and gets a signal before it commits. Returns how the child ended. */
static int signal_a_writer(int number, bool replace, void (*disposition)(int)) {
    Load load = load_of("full-size.txt", "flag");
    pid_t child = fork();
    if (child == 0) {
        signal(number, disposition);
        Text error;
        Store *store = store_open_to_write("a.db", &load.game, replace, &error);
        add_spilling_runs(store, &load, &error);
        raise(number);
        bool ok = store_commit(store, &error);
        store_close(store);
        _exit(!ok);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    load_free(&load);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void a_reader_recovers_from_a_killed_writer(void **state) {
    (void)state;
    store_sample("a.db", "full-size.txt", "bitmask");
    Text before = snapshot();
    long long size = size_of("a.db");
    for (int replace = 0; replace <= 1; replace++) {
        assert_int_equal(signal_a_writer(SIGKILL, replace, SIG_DFL), 128 + SIGKILL);
        assert_true(size_of("a.db") > size && size_of("a.db-journal") > 0);
        Text error;
        assert_int_equal(load_all("a.db", &error), 1);
        assert_untouched(before);
    }
}

static void a_killed_first_writer_leaves_a_usable_name(void **state) {
    (void)state;
    assert_int_equal(signal_a_writer(SIGKILL, false, SIG_DFL), 128 + SIGKILL);
    assert_true(size_of("a.db") > 0);
    assert_int_equal(symlink("a.db", "link.db"), 0);
    assert_true(store_is_database("link.db"));
    store_sample("link.db", "tiny.txt", "flag");
    Text error;
    assert_int_equal(load_all("a.db", &error), 1);
}

static void a_foreign_database_behind_a_journal_is_refused(void **state) {
    (void)state;
    sqlite3 *db;
    sqlite3_open("a.db", &db);
    sqlite3_exec(db, "BEGIN; CREATE TABLE t (a)", NULL, NULL, NULL);
    Text error;
    Store *store = db_open("a.db", false, &error); /* Its header is not written yet. */
    assert_true(db_ok(store));
    assert_int_equal(sqlite3_exec(db, "COMMIT", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
    assert_false(db_is_blank(store) || db_report(store, &error));
    assert_string_equal(error.chars, "a.db is not a trace database");
    store_close(store);
}

static void a_signal_ends_the_writer_once_the_file_is_whole(void **state) {
    (void)state;
    assert_int_equal(signal_a_writer(SIGINT, false, SIG_DFL), 128 + SIGINT);
    assert_string_equal(snapshot().chars, "");
    store_sample("a.db", "tiny.txt", "flag");
    Text before = snapshot();
    assert_int_equal(signal_a_writer(SIGTERM, true, SIG_DFL), 128 + SIGTERM);
    assert_untouched(before);
    assert_int_equal(signal_a_writer(SIGHUP, true, SIG_IGN), 0); /* As under nohup. */
    Text error;
    assert_int_equal(load_all("a.db", &error), SPILLING_RUNS);
}

static void note_signal(int number) {
    (void)number;
}

static void a_signal_stops_the_work_early(void **state) {
    (void)state;
    Load load = load_of("full-size.txt", "flag");
    Text error;
    for (int work_follows = 0; work_follows <= 1; work_follows++) {
        signal(SIGINT, note_signal);
        Store *store = store_open_to_write("a.db", &load.game, false, &error);
        raise(SIGINT);
        assert_false(work_follows ? store_add_run(store, &load.recording, &error)
                                  : store_commit(store, &error));
        assert_string_equal(error.chars, "a.db is left as it was: interrupted");
        store_close(store);
    }
    signal(SIGINT, SIG_DFL);
    load_free(&load);
}

static void a_blocked_signal_stays_blocked(void **state) {
    (void)state;
    sigset_t term;
    sigset_t after;
    sigemptyset(&term);
    sigaddset(&term, SIGTERM);
    sigprocmask(SIG_BLOCK, &term, NULL);
    store_sample("a.db", "tiny.txt", "flag");
    sigprocmask(SIG_UNBLOCK, &term, &after);
    assert_true(sigismember(&after, SIGTERM) && !sigismember(&after, SIGINT));
}

static void a_full_disk_loses_nothing(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag");
    Text before = snapshot();
    Load load = load_of("full-size.txt", "flag");
    Text error;
    Store *store = store_open_to_write("a.db", &load.game, true, &error);
    assert_true(db_run(store, "PRAGMA max_page_count = 20"));
    assert_false(store_add_run(store, &load.recording, &error));
    assert_false(store_commit(store, &error));
    assert_string_equal(error.chars, "a.db cannot be written: the disk is full");
    store_close(store);
    assert_untouched(before);

    /* Now a write itself fails, with part of the transaction in the file. */
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 20, limit.rlim_max});
    store = store_open_to_write("a.db", &load.game, true, &error);
    bool ok = add_spilling_runs(store, &load, &error);
    store_close(store);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_false(ok);
    assert_contains(error.chars, "a.db cannot be written: ");
    assert_untouched(before);
    load_free(&load);
}

static void only_ended_runs_are_committed(void **state) {
    (void)state;
    Load load = load_of("tiny.txt", "flag");
    Text error;
    Store *store = store_open_to_write("a.db", &load.game, false, &error);
    assert_int_equal(store_begin_run(store, &load.recording.author, &error), 1);
    assert_false(store_commit(store, &error));
    assert_contains(error.chars, "run 1 has not ended");
    store_close(store);
    assert_string_equal(snapshot().chars, "");

    store_sample("a.db", "tiny.txt", "flag");
    store = store_open_to_write("a.db", &load.game, false, &error);
    assert_true(store_add_run(store, &load.recording, &error));
    assert_int_equal(unlink("a.db"), 0);
    assert_false(store_commit(store, &error));
    assert_contains(error.chars, "was removed while it was being written");
    store_close(store);
    load_free(&load);
}

static void a_second_writer_is_told_that_the_file_is_busy(void **state) {
    (void)state;
    Load load = load_of("tiny.txt", "flag");
    Text error;
    Store *first = store_open_to_write("a.db", &load.game, false, &error);
    assert_false(try_to_store("a.db", &load.game, &load.recording, false, &error));
    assert_contains(error.chars, "a.db is busy");
    signal(SIGINT, note_signal);
    raise(SIGINT); /* Ctrl-C cuts the wait short. */
    assert_false(try_to_store("a.db", &load.game, &load.recording, false, &error));
    assert_contains(error.chars, "interrupted");
    signal(SIGINT, SIG_IGN); /* That drops it. */
    signal(SIGINT, SIG_DFL);
    assert_true(store_add_run(first, &load.recording, &error) && store_commit(first, &error));
    store_close(first);

    Store *reader = store_open("a.db", &error); /* One that is idle is in nobody's way. */
    assert_true(try_to_store("a.db", &load.game, &load.recording, false, &error));
    assert_int_equal(store_last_run(reader, &error), 2);
    store_close(reader);
    load_free(&load);
}

static void permissions_are_respected(void **state) {
    (void)state;
    Load load = load_of("tiny.txt", "flag");
    store_sample("a.db", "tiny.txt", "flag");
    assert_int_equal(shell("cp a.db b.db; chmod a=r a.db; chmod 0 b.db; chmod a+x . ..").status, 0);
    uid_t user = geteuid();
    if (user == 0 && seteuid(UNPRIVILEGED_USER) != 0) { /* Root may read and write anything. */
        load_free(&load);
        skip();
    }
    Text errors[3] = {0};
    int runs = load_all("a.db", &errors[0]);
    try_to_store("a.db", &load.game, &load.recording, false, &errors[1]);
    load_all("b.db", &errors[2]);
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(runs, 1);
    assert_contains(errors[1].chars, "is read-only");
    assert_string_equal(errors[2].chars, "b.db cannot be read: Permission denied");
    load_free(&load);
}

static void a_read_only_folder_is_named_as_the_cause(void **state) {
    (void)state;
    Load load = load_of("tiny.txt", "flag");
    assert_int_equal(mkdir("shut", 0755), 0);
    store_sample("shut/a.db", "tiny.txt", "flag");
    store_sample("shut/wal.db", "tiny.txt", "flag");
    edit("shut/wal.db", "PRAGMA journal_mode = WAL");
    assert_int_equal(shell("cp \"$KIT/tests/store/format-1.db\" shut/old.db; chmod a=rw shut/*;"
                           "chmod a=rx shut; chmod a+x . ..")
                         .status,
                     0);
    uid_t user = geteuid();
    if (user == 0 && seteuid(UNPRIVILEGED_USER) != 0) {
        load_free(&load);
        skip();
    }
    Text errors[3] = {0};
    try_to_store("shut/new.db", &load.game, &load.recording, false, &errors[0]);
    try_to_store("shut/a.db", &load.game, &load.recording, false, &errors[1]);
    int runs = load_all("shut/wal.db", &errors[2]);
    Text old = rows_of("shut/old.db", "SELECT count(*) FROM writes", NULL);
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(chmod("shut", 0755), 0);
    assert_string_equal(errors[0].chars, "shut/new.db cannot be written: its folder is read-only");
    assert_string_equal(errors[1].chars, "shut/a.db cannot be written: its folder is read-only");
    assert_int_equal(runs, 1);
    assert_string_equal(old.chars, "0;");
    load_free(&load);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_reader_recovers_from_a_killed_writer),
        shell_test(a_killed_first_writer_leaves_a_usable_name),
        shell_test(a_foreign_database_behind_a_journal_is_refused),
        shell_test(a_signal_ends_the_writer_once_the_file_is_whole),
        shell_test(a_signal_stops_the_work_early),
        shell_test(a_blocked_signal_stays_blocked),
        shell_test(a_full_disk_loses_nothing),
        shell_test(only_ended_runs_are_committed),
        shell_test(a_second_writer_is_told_that_the_file_is_busy),
        shell_test(permissions_are_respected),
        shell_test(a_read_only_folder_is_named_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
