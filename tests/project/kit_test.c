/* The kit script, on a make-believe machine: its PATH holds mock.sh under many names and a few
 * harmless tools, so nothing is ever installed. Only the bingo that it "builds" is real. */
#include "support/shell.h"

#define CORE \
    "cc libc6-dev cmake make libjansson-dev libsqlite3-dev libncurses-dev clang fuzzer libdw-dev"
#define PAGE "lld wasi-libc libclang-rt-dev-wasm32 nodejs npm"
#define ALL_BUT_MAKE                                                                          \
    "gcc libc6-dev cmake libjansson-dev libsqlite3-dev libncurses-dev clang libclang-rt-dev " \
    "libdw-dev"

/* Makes a machine with these programs, and a copy of the project in "my kit". */
static void start_with(const char *programs) {
    Ran ran =
        shell("rm -rf ./* && mkdir -p bin 'my kit/traces' && : >log && "
              "cp \"$KIT/kit\" 'my kit' && cp \"$KIT/traces/classroom.txt\" 'my kit/traces' && "
              "for tool in bash cat dirname env getconf grep ln mkdir readlink rm sed true; do "
              "  ln -s \"$(which $tool)\" bin; done && "
              "for mock in id %s; do ln -s \"$KIT/tests/project/mock.sh\" bin/$mock; done",
              programs);
    assert_int_equal(ran.status, 0);
}

static Ran kit(const char *variables, const char *words) {
    return shell(": >log; env -i KIT=\"$KIT\" BUILD=\"$BUILD\" MACHINE=\"$PWD\" PATH=\"$PWD/bin\" "
                 "%s 'my kit/kit' %s",
                 variables, words);
}

static void assert_log(const char *expected) {
    assert_string_equal(shell("cat log").out, expected);
}

static void run_installs_only_what_it_lacks_and_says_so_first(void **state) {
    (void)state;
    start_with("apt-get make");
    Ran ran = kit("", "run --version");
    assert_string_equal(ran.err, "kit: installing with apt: " ALL_BUT_MAKE "\n"
                                 "apt-get reads its lists\nkit: building in my kit/build\n");
    assert_memory_equal(ran.out, "bingo ", 6);
    assert_log("apt-get " ALL_BUT_MAKE "\nconfigure\nbuild bingo\n");
    assert_string_equal(kit("", "run --version").err, "");
    assert_log("build bingo\n");
}

static void a_new_package_is_followed_by_cmake(void **state) {
    (void)state;
    start_with("apt-get sudo ctest " CORE);
    kit("", "run --version");
    assert_int_equal(kit("USER_ID=1000", "build").status, 0);
    assert_log("sudo\nsudo\nsudo\napt-get " PAGE "\nnpm ci\n"
               "configure\nbuild all\n");
    assert_int_equal(kit("", "test -R game/").status, 0);
    const char *log = shell("cat log").out;
    assert_contains(log, "apt-get libcmocka-dev sqlite3 tmux python3 gdb doxygen ");
    assert_contains(log, " chromium-headless-shell firefox-esr\nconfigure\nbuild all\nctest ");
    assert_contains(log, " -R game/\n");
    kit("", "build");
    assert_log("build all\n");
}

static void without_apt_or_rights_it_names_what_is_missing_and_goes_on(void **state) {
    (void)state;
    const char *cases[][2] = {{"sudo " CORE, ""},
                              {"apt-get " CORE, "USER_ID=1000"},
                              {"apt-get sudo " CORE, "USER_ID=1000 NO_RIGHTS=1"},
                              {"apt-get " CORE, "KIT_NO_INSTALL=1"}};
    for (int i = 0; i < COUNT(cases); i++) {
        start_with(cases[i][0]);
        Ran ran = kit(cases[i][1], "build");
        assert_int_equal(ran.status, 0);
        assert_contains(ran.err, "on Debian: " PAGE " node_modules\n");
        assert_log("configure\nbuild all\n");
    }
    start_with("make");
    Ran ran = kit("", "run");
    assert_int_equal(ran.status, 2);
    assert_contains(ran.err, "nothing can be built without gcc");
    assert_log("");
}

static void one_unknown_package_holds_up_no_other_but_fails_ci(void **state) {
    (void)state;
    start_with("apt-get " CORE);
    assert_contains(kit("UNKNOWN=lld", "build").err, "on Debian: lld\nkit: going on");
    assert_int_equal(kit("UNKNOWN=lld CI=true", "build").status, 2);
    assert_int_equal(kit("CI=true", "build").status, 0);
    assert_log("apt-get lld\nconfigure -DBINGO_WERROR=ON\nbuild all\n");
}

static void run_keeps_the_callers_folder_input_and_exit_code(void **state) {
    (void)state;
    start_with(CORE);
    write_file("a game", "1,2\n\n1 2\n3 4\n");
    assert_contains(kit("", "run solve 'a game' --json").out, "\"score\": 14");
    assert_contains(kit("", "run solve - --json <'a game'").out, "\"score\": 14");
    assert_int_equal(kit("", "run solve 'a game' --nth 2").status, 1);
    Ran ran = kit("BROKEN=1", "run solve 'a game'");
    assert_int_equal(ran.status, 2);
    assert_string_equal(ran.out, "");
    assert_string_equal(ran.err, "flag.c:1: error: oops\nkit: the build failed\n");
}

static void assert_demo_runs(const char *expected) {
    assert_contains(kit("", "run").out, "skip-after-remove (WRONG");
    assert_string_equal(
        shell("bingo query */traces/demo.db 'SELECT solver FROM runs' --csv | tr -d '\\r' | xargs")
            .out,
        expected);
}

static void the_demo_neither_piles_up_runs_nor_loses_any(void **state) {
    (void)state;
    start_with(CORE);
    assert_demo_runs("solver index-removal skip-after-remove\n");
    shell("cd 'my kit/traces' && bingo trace classroom.txt --solver flag -o demo.db");
    assert_demo_runs("solver index-removal skip-after-remove flag\n");
    shell("cd 'my kit' && touch -t 200101010000 traces/* && mkdir -p src/solvers/pitfalls && "
          ": >src/solvers/pitfalls/skip_after_remove.c");
    assert_demo_runs("solver index-removal skip-after-remove flag skip-after-remove\n");
}

static void on_macos_it_names_homebrews_packages(void **state) {
    (void)state;
    start_with("cc libc6-dev make libsqlite3-dev libncurses-dev");
    Ran ran = kit("OSTYPE=darwin24", "run");
    assert_int_equal(ran.status, 2);
    assert_contains(ran.err, "on Debian: cmake libjansson-dev\n");
    assert_contains(ran.err, "brew install cmake jansson\n");
}

static void a_copied_or_moved_clone_is_configured_afresh(void **state) {
    (void)state;
    const char *ways[] = {"mv 'my kit' old && cp -RP old 'my kit'", "true"};
    for (int i = 0; i < COUNT(ways); i++) {
        start_with(CORE);
        kit("", "run --version");
        shell("cd 'my kit/build' && mkdir src && : >src/stale.o && : >failing.txt && "
              "echo \"CMAKE_CACHEFILE_DIR:INTERNAL=$SCRATCH/work/old/build\" >CMakeCache.txt; "
              "cd ../.. && %s",
              ways[i]);
        assert_contains(kit("", "run --version").err, "copied or moved");
        assert_log("configure\nbuild bingo\n");
        assert_int_equal(shell("test -e 'my kit/build/src/stale.o'").status, 1);
        assert_int_equal(shell("test -e 'my kit/build/failing.txt'").status, 0);
        assert_string_equal(kit("", "run --version").err, "");
    }
}

static void help_and_a_wrong_verb_install_nothing(void **state) {
    (void)state;
    start_with("apt-get");
    assert_contains(kit("", "").out, "Usage: ./kit VERB");
    Ran ran = kit("", "solve game.txt");
    assert_int_equal(ran.status, 2);
    assert_contains(ran.err, "./kit run solve game.txt\n");
    assert_log("");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(run_installs_only_what_it_lacks_and_says_so_first),
        shell_test(a_new_package_is_followed_by_cmake),
        shell_test(without_apt_or_rights_it_names_what_is_missing_and_goes_on),
        shell_test(one_unknown_package_holds_up_no_other_but_fails_ci),
        shell_test(run_keeps_the_callers_folder_input_and_exit_code),
        shell_test(the_demo_neither_piles_up_runs_nor_loses_any),
        shell_test(on_macos_it_names_homebrews_packages),
        shell_test(a_copied_or_moved_clone_is_configured_afresh),
        shell_test(help_and_a_wrong_verb_install_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
