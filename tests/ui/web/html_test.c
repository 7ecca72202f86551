/* bingo replay --html, up to the file that it writes. page_test.js opens that. */
#include <stdlib.h>

#include "support/shell.h"

static void assert_refused(Ran ran, const char *message) {
    assert_int_equal(ran.status, 2);
    assert_contains(ran.err, message);
}

static void a_build_without_webassembly_says_what_is_missing(void **state) {
    (void)state;
    assert_refused(shell("bingo replay \"$KIT/traces/tiny.txt\" --html page.html"), "wasi-libc");
    assert_string_equal(shell("ls").out, "");
}

static void a_page_is_one_small_ascii_file_that_names_no_folder(void **state) {
    (void)state;
    assert_int_equal(shell("bingo replay \"$KIT/traces/full-size.txt\" --html page.html").status,
                     0);
    assert_string_equal(shell("ls").out, "page.html\n");
    size_t size;
    free(read_file("page.html", &size));
    assert_true(size > 100000 && size < 1500000);
    assert_string_equal(shell("LC_ALL=C tr -d '\\t\\n -~' < page.html").out, "");
    assert_int_equal(shell("grep -qF \"$KIT/traces\" page.html").status, 1);
    assert_int_equal(
        shell("bingo replay \"$KIT/traces/full-size.txt\" --html - | cmp - page.html").status, 0);
}

static void the_input_is_never_overwritten(void **state) {
    (void)state;
    shell("cp \"$KIT/traces/tiny.txt\" game.txt; ln -s game.txt link;"
          "head -1 game.txt > draws; tail -n +2 game.txt > boards");
    assert_refused(shell("bingo replay game.txt --html ./game.txt"), "is the input");
    assert_refused(shell("bingo replay link --html game.txt"), "is the input");
    assert_refused(shell("bingo replay - --html game.txt < game.txt"), "is the input");
    assert_refused(shell("bingo replay boards --draws draws --html draws"), "is the input");
    assert_int_equal(shell("cat draws boards | cmp - game.txt").status, 0);
    if (HAS_SQLITE) {
        shell("bingo trace game.txt -o game.db");
        assert_refused(shell("bingo replay game.txt --html game.db"), "is a database");
    }
}

static void only_a_page_is_overwritten_unasked(void **state) {
    (void)state;
    shell("cp \"$KIT/traces/tiny.txt\" game.txt");
    write_file("mine.c", "int main(void) {}\n");
    assert_refused(shell("bingo replay game.txt --html mine.c"), "--replace");
    assert_string_equal(shell("cat mine.c").out, "int main(void) {}\n");
    assert_int_equal(shell("bingo replay game.txt --html mine.c --replace").status, 0);
    assert_int_equal(shell("bingo replay game.txt --html mine.c").status, 0);
    assert_refused(shell("bingo replay game.txt --html game.txt --replace"), "is the input");
}

static void a_refusal_leaves_the_old_page(void **state) {
    (void)state;
    shell("bingo replay \"$KIT/traces/tiny.txt\" --html page.html; cp page.html old.html");
    shell("bingo generate --boards 2001 --side 2 > many; bingo generate --boards 2 > game;"
          "(yes 0 | head -n 100001; printf '\\n1 2\\n3 4\\n') > long;"
          "(yes 0 | head -n 100000; yes '\n1 2\n3 4' | head -n 30) > slow");
    assert_refused(shell("bingo replay many --html page.html"), "2001 boards, where up to 2000");
    assert_refused(shell("bingo replay long --html page.html"), "100001 draws");
    assert_refused(shell("bingo replay slow --html page.html"), "steps in a run");
    assert_refused(shell("bingo replay game --html page.html --print"), "does not go with");
    assert_refused(shell("bingo replay game --html nowhere/page.html"), "cannot write");
    assert_refused(shell("bingo replay game --html ."), "not a regular file");
    assert_int_equal(shell("cat page.html* | cmp - old.html").status, 0);
}

int main(void) {
    const struct CMUnitTest with[] = {
        shell_test(a_page_is_one_small_ascii_file_that_names_no_folder),
        shell_test(the_input_is_never_overwritten),
        shell_test(only_a_page_is_overwritten_unasked),
        shell_test(a_refusal_leaves_the_old_page),
    };
    const struct CMUnitTest without[] = {
        shell_test(a_build_without_webassembly_says_what_is_missing),
    };
    return HAS_WASM ? cmocka_run_group_tests(with, NULL, NULL)
                    : cmocka_run_group_tests(without, NULL, NULL);
}
