/* The kit script, on a make-believe machine: its PATH holds mock.sh under many names and a few
 * harmless tools, so nothing is ever installed. Only the bingo that it "builds" is real. */
#include "support/shell.h"

#define CORE "cc libc6-dev cmake make libsqlite3-dev libncurses-dev"

/* Makes a machine with these programs, and a copy of the project in "my kit". */
static void start_with(const char *programs) {
    Ran ran =
        shell("rm -rf ./* && mkdir -p bin 'my kit/traces' && : >log && "
              "cp \"$KIT/kit\" 'my kit' && cp \"$KIT/traces/classroom.txt\" 'my kit/traces' && "
              "for tool in bash cat dirname env getconf grep ln mkdir readlink true; do "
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
    assert_string_equal(
        ran.err, "kit: installing with apt: gcc libc6-dev cmake libsqlite3-dev libncurses-dev\n"
                 "apt-get reads its lists\nkit: building in my kit/build\n");
    assert_memory_equal(ran.out, "bingo ", 6);
    assert_log(
        "apt-get gcc libc6-dev cmake libsqlite3-dev libncurses-dev\nconfigure\nbuild bingo\n");
    assert_string_equal(kit("", "run --version").err, "");
    assert_log("build bingo\n");
}

static void a_new_package_is_followed_by_cmake(void **state) {
    (void)state;
    start_with("apt-get sudo ctest " CORE);
    kit("", "run --version");
    assert_int_equal(kit("USER_ID=1000", "build").status, 0);
    assert_log("sudo\nsudo\nsudo\napt-get clang lld wasi-libc libclang-rt-dev-wasm32\n"
               "configure\nbuild all\n");
    assert_int_equal(kit("", "test -R game/").status, 0);
    const char *log = shell("cat log").out;
    assert_contains(log, "apt-get libcmocka-dev sqlite3 tmux python3 doxygen ");
    assert_contains(log, " chromium libclang-rt-dev\n");
    assert_contains(log, "npm ci\nconfigure\nbuild all\nctest ");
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
        assert_contains(ran.err, "on Debian: clang lld wasi-libc libclang-rt-dev-wasm32\n");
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
        shell_test(help_and_a_wrong_verb_install_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
