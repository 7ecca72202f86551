/* The plain C that the book and the replays show is a true copy: it has the lines of the solver
 * and, compiled, gives its answers. The build lists the compiled copies in plain_solvers.inc. */
#include <stdlib.h>
#include <string.h>

#include "support/oracle.h"
#include "trace/plain.h"

#define SOLVER(name, function) SolveFunction function;
#include "plain_solvers.inc"
#undef SOLVER

static const struct {
    const char *name;
    SolveFunction *solve;
} PLAIN_SOLVERS[] = {
#define SOLVER(name, function) {name, function},
#include "plain_solvers.inc" /* NOLINT(readability-duplicate-include) */
};

static int count_lines(const char *text) {
    int count = 0;
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        count++;
    }
    return count;
}

static void it_has_the_same_lines_and_no_macro(void **state) {
    (void)state;
    for (int i = 0; SOLVERS[i]; i++) {
        char *plain = plain_source(SOLVERS[i]->author.source);
        assert_null(strstr(plain, "TRACE_"));
        assert_int_equal(count_lines(plain), count_lines(SOLVERS[i]->author.source));
        free(plain);
    }
}

static void it_gives_the_same_answers(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Game game = awkward_game(seed);
        for (int i = 0; i < COUNT(PLAIN_SOLVERS); i++) {
            Outcome expected;
            Outcome plain;
            run_solver(solver_find(PLAIN_SOLVERS[i].name)->solve, &game, NULL, &expected);
            run_solver(PLAIN_SOLVERS[i].solve, &game, NULL, &plain);
            assert_int_equal(plain.halt, expected.halt);
            assert_same_winner(plain.first, expected.first);
            assert_same_winner(plain.last, expected.last);
            outcome_free(&expected);
            outcome_free(&plain);
        }
        game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_the_same_lines_and_no_macro),
        cmocka_unit_test(it_gives_the_same_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
