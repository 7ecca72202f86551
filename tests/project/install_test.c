/* An installed or unpacked bingo works by itself, away from the checkout. */
#include "support/shell.h"

static void assert_stands_alone(const char *prefix) {
    Ran ran = shell("set -e; cd %s; test -s share/man/man1/bingo.1; "
                    "bin/bingo trace share/bingo/classroom.txt --solver stray-break -o game.db; "
                    "bin/bingo query game.db winners; bin/bingo replay game.db --print",
                    prefix);
    assert_contains(ran.out, "Part 1: 84");
    assert_contains(ran.out, "stray_break.c:");
    assert_int_equal(ran.status, 0);
    /* It cannot lean on the checkout, since it does not know where that is. */
    assert_int_equal(
        shell("grep -qF -e \"$KIT/src\" -e \"$KIT/traces\" -e \"$BUILD/\" %s/bin/bingo", prefix)
            .status,
        1);
}

static void cmake_installs_it(void **state) {
    (void)state;
    assert_int_equal(shell("cmake --install \"$BUILD\" --strip --prefix \"$PWD/a place\"").status,
                     0);
    assert_stands_alone("'a place'");
}

#define CPACK "cpack --config \"$BUILD/CPackConfig.cmake\" -B \"$PWD\" -G "

static void the_archive_holds_it(void **state) {
    (void)state;
    assert_int_equal(shell(CPACK "TGZ && mkdir x && tar -xzf bingo-*.tar.gz -C x").status, 0);
    assert_stands_alone("x/*");
}

static void the_debian_package_holds_it_and_names_its_libraries(void **state) {
    (void)state;
    if (shell("command -v dpkg-shlibdeps && command -v file").status != 0) {
        skip();
    }
    Ran ran = shell(CPACK "DEB && dpkg-deb -x bingo_*.deb x && dpkg-deb -f bingo_*.deb Depends");
    assert_contains(ran.out, "libsqlite3-0");
    assert_stands_alone("x/usr");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(cmake_installs_it),
        shell_test(the_archive_holds_it),
        shell_test(the_debian_package_holds_it_and_names_its_libraries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
