#include "os/file.h"

#include "os/scratch.h"
#include "support/shell.h"

static void a_file_is_created_once_and_then_left_alone(void **state) {
    (void)state;
    Text error;
    assert_true(file_create("starter.c", "first", &error));
    assert_true(file_create("starter.c", "second", &error));
    assert_string_equal(shell("ls; cat starter.c").out, "starter.c\nfirst");
}

static void replacing_writes_through_a_link(void **state) {
    (void)state;
    shell("echo old > real; ln -s real link");
    Text error;
    assert_true(file_replace("link", "new", &error));
    assert_string_equal(shell("test -L link && cat real").out, "new");
    assert_false(file_replace("absent/file", "new", &error));
    assert_contains(error.chars, "cannot write absent/file: ");
}

static void a_scratch_folder_goes_whole_but_not_what_it_links_to(void **state) {
    (void)state;
    Scratch scratch;
    Text error;
    assert_true(scratch_make(&scratch, &error));
    assert_true(scratch_write(&scratch, "a/b/c", "x", 1, &error));
    shell("mkdir mine; : > mine/kept; ln -s \"$PWD/mine\" '%s/link'; chmod 0 '%s/a'",
          scratch.path.chars, scratch.path.chars);
    assert_false(scratch_write(&scratch, "link/new", "x", 1, &error));
    scratch_remove(&scratch);
    assert_false(file_exists(scratch.path.chars));
    assert_string_equal(shell("ls mine").out, "kept\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_file_is_created_once_and_then_left_alone),
        shell_test(replacing_writes_through_a_link),
        shell_test(a_scratch_folder_goes_whole_but_not_what_it_links_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
