#include "trace/plain.h"

#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

static void assert_plain(const char *source, const char *expected) {
    char *plain = plain_source(source);
    assert_string_equal(plain, expected);
    free(plain);
}

static void a_macro_gives_way_to_the_code_that_it_wraps(void **state) {
    (void)state;
    assert_plain("c = &copy[TRACE_VISIT(run, i, i) * area];", "c = &copy[i * area];");
    assert_plain("TRACE_MARK(run, b, f(x, y), m[g(b, c)] = true);", "m[g(b, c)] = true;");
    assert_plain("if (x) TRACE_BREAK(run, return w);", "if (x) return w;");
    assert_plain("TRACE_ANSWER(run, PART_LAST, (Winner){1, 2});",
                 "give_answer(run, PART_LAST, (Winner){1, 2});");
    assert_plain("TRACE_ANSWER(run, p, TRACE_WIN(run, b, s * TRACE_DRAW(run)));",
                 "give_answer(run, p, winner_now(run, b, s * next_draw(run)));");
}

static void brackets_stay_where_the_meaning_needs_them(void **state) {
    (void)state;
    assert_plain("if (!TRACE_SKIP(run, b, t == n))", "if (!(t == n))");
    assert_plain("if (!TRACE_SKIP(run, b, p->won[b + 1]))", "if (!p->won[b + 1])");
    assert_plain("x[TRACE_VISIT(run, i, i - 1) * 2]", "x[(i - 1) * 2]");
    assert_plain("a == TRACE_TEST(run, b, c || d);", "a == (c || d);");
    assert_plain("a = TRACE_TEST(run, b, c || d);", "a = c || d;");
}

static void lines_keep_their_numbers(void **state) {
    (void)state;
    assert_plain("TRACE_MARK(run, b,\n c, m = 1);\nnext;\n", "m = 1;\n\nnext;\n");
    assert_plain("TRACE_MARK(run, b, c, m =\n 1);\nnext;\n", "m =\n 1;\nnext;\n");
}

static void all_else_is_left_alone(void **state) {
    (void)state;
    const char *texts[] = {"/* TRACE_DRAW(run) */ // TRACE_DRAW(run)\n",
                           "puts(\"\\\" TRACE_DRAW(run)\"); c = '\"';",
                           "MY_TRACE_DRAW(run) TRACE_DRAWS(run) TRACE_DRAW",
                           "TRACE_MARK(run, b)",
                           "TRACE_MARK(run, b, c, \"",
                           "/* never closed"};
    for (int i = 0; i < COUNT(texts); i++) {
        assert_plain(texts[i], texts[i]);
    }
}

static void every_macro_of_the_header_is_known(void **state) {
    (void)state;
    char *header = read_file(PROJECT_DIR "/src/trace/bingo.h", NULL);
    const char *definition = "#define TRACE_";
    int count = 0;
    for (char *at = strstr(header, definition); at; at = strstr(at + 1, definition)) {
        const char *name = at + strlen("#define ");
        Text call;
        text_set(&call, "%.*s)", (int)strcspn(name, ")"), name);
        char *plain = plain_source(call.chars);
        assert_null(strstr(plain, "TRACE_"));
        free(plain);
        count++;
    }
    assert_true(count > 20);
    free(header);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_macro_gives_way_to_the_code_that_it_wraps),
        cmocka_unit_test(brackets_stay_where_the_meaning_needs_them),
        cmocka_unit_test(lines_keep_their_numbers),
        cmocka_unit_test(all_else_is_left_alone),
        cmocka_unit_test(every_macro_of_the_header_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
