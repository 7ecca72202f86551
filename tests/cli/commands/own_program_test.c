/* `bingo trace --source` with a program that knows nothing of the kit. */
#include <stdio.h>
#include <string.h>

#include "support/shell.h"

#define TINY "\"$KIT/traces/tiny.txt\""

static void expect(Ran ran, int status, const char *out, const char *err) {
    assert_contains(ran.out, out);
    assert_contains(ran.err, err);
    assert_int_equal(ran.status, status);
}

static void require_recorder(void) {
    write_file("probe.c", "int main(void) { return 0; }\n");
    Ran ran = shell("bingo trace --source probe.c -o probe.db; rm -f probe.c probe.db");
    if (strstr(ran.err, "clang")) {
        skip();
    }
}

static void a_program_is_recorded_without_a_game(void **state) {
    (void)state;
    require_recorder();
    write_file("-it's.c", "#include <stdio.h>\n"
                          "int main(int argc, char **argv) {\n"
                          "    int sum = 0, n;\n"
                          "    while (scanf(\"%d\", &n) == 1)\n"
                          "        sum += n;\n"
                          "    printf(\"\\033[2J%s %d\\n\", argv[argc - 1], sum);\n"
                          "    fclose(fopen(\"-it's.c\", \"w\"));\n"
                          "    return 4;\n"
                          "}\n");
    Ran ran =
        shell("mkdir tmp; echo 3 4 | TMPDIR=tmp bingo trace --source \"-it's.c\" -- -x --json");
    expect(ran, 0, "exit status 4", "?[2J--json 7\n");
    expect(shell("bingo query \"./-it's.db\" --csv "
                 "\"SELECT line, old, new FROM writes WHERE variable = 'sum'\""),
           0, "3,,0", "");
    assert_string_equal(shell("ls tmp; grep -c main ./*.c").out, "1\n");
}

static void a_program_gets_the_game_as_it_was_saved(void **state) {
    (void)state;
    require_recorder();
    write_file("game.txt", "1,2\n\n1 2\n3 4");
    write_file("own.txt", "the learner's own");
    write_file("a.c", "#include <stdio.h>\n"
                      "int size(FILE *f) { int n = 0; while (getc(f) != EOF) n++; return n; }\n"
                      "int main(int argc, char **argv) {\n"
                      "    printf(\"%d %d \", size(stdin), size(fopen(argv[argc - 1], \"r\")));\n"
                      "    printf(\"%d\\n\", size(fopen(\"own.txt\", \"r\")));\n"
                      "}\n");
    expect(shell("bingo trace game.txt --solver flag --source a.c --input own.txt --json -- {}"), 0,
           "\"exit_status\": 0", "12 12 12\n");
    assert_string_equal(shell("cat own.txt").out, "the learner's own");
}

static void a_fault_is_told_and_stored(void **state) {
    (void)state;
    require_recorder();
    write_file("a.c", "int cards[100];\n"
                      "int main(void) {\n"
                      "    for (int k = 0; k <= 100; k++)\n"
                      "        cards[k] = k;\n"
                      "}\n");
    expect(shell("bingo trace --source a.c"), 0, "`cards[100]` is past the end: `cards` has 100",
           "bingo explain a.db");
    expect(shell("bingo explain a.db --json"), 1, "\"kind\": \"memory\"", "");
    expect(shell("bingo trace --source a.c --max-events 10"), 0, " 11 steps", "raise --max-events");
}

static void what_cannot_be_recorded_leaves_the_database_alone(void **state) {
    (void)state;
    require_recorder();
    shell("bingo trace " TINY " -o t.db; cp t.db before; mkdir two none");
    write_file("typo.c", "int main(void) { return x; }\n");
    write_file("two/a.c", "int main(void) { return 0; }\n");
    write_file("two/b.c", "int main(void) { return 0; }\n");
    expect(shell("bingo trace " TINY " -o t.db --source typo.c"), 2, "", "typo.c:1:");
    expect(shell("bingo trace " TINY " -o t.db --source two"), 2, "", "more than one program");
    expect(shell("bingo trace " TINY " -o t.db --source none"), 2, "", "no C file with a main()");
    expect(shell("bingo trace two/a.c"), 2, "", "put --source before it");
    expect(shell("bingo trace --solver flag --source two/a.c"), 2, "", "a game is missing");
    assert_int_equal(shell("cmp t.db before").status, 0);
}

static void a_missing_clang_is_named(void **state) {
    (void)state;
    write_file("a.c", "int main(void) { return 0; }\n");
    expect(shell("BINGO_CLANG=no-such-clang bingo trace --source a.c"), 2, "", "clang");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_program_is_recorded_without_a_game),
        shell_test(a_program_gets_the_game_as_it_was_saved),
        shell_test(a_fault_is_told_and_stored),
        shell_test(what_cannot_be_recorded_leaves_the_database_alone),
        shell_test(a_missing_clang_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
