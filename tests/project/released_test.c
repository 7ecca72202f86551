/* What was written against release 1 keeps working. The solvers in data/ are that release's own.
 * Its trace database is opened in
 * tests/store, and its progress file in tests/exercises. */
#include "support/shell.h"

static void a_solver_of_release_1_compiles_and_plays_as_it_did(void **state) {
    (void)state;
    const char *names[] = {"flag", "bitmask", "closed_form", "index_removal"};
    for (int i = 0; i < COUNT(names); i++) {
        Ran ran =
            shell("set -e; name=%s; cp \"$KIT/tests/project/data/release_1_$name.c.txt\" old.c;"
                  "bingo trace \"$KIT/traces/classroom.txt\" -o g.db --replace --source old.c"
                  " --solver $(echo $name | tr _ -);"
                  "for run in 1 2; do bingo query g.db --csv \"SELECT step, kind, turn, board,"
                  " i, cell, value FROM steps WHERE run = $run\" > $run.csv; done;"
                  "cmp 1.csv 2.csv; bingo explain g.db --run 1",
                  names[i]);
        assert_int_equal(ran.status, 0);
        assert_contains(ran.out, "first 84");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_solver_of_release_1_compiles_and_plays_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
