/* bingo grade, on a folder with every kind of hand-in. */
#include "check/checking.h"
#include "learner/c_program.h"

#define STATE "(find class tmp | sort; find class -type f -exec cksum {} + | sort)"

typedef struct {
    const char *name;
    const char *text; /* NULL if the hand-in is made in another way. */
    const char *verdict;
    const char *kind; /* NULL if it depends on the recorder. */
} Expected;

/* In the order of their names. */
static const Expected CLASS[] = {
    {"=1+1 <b>,\"x\".sh", LEARNER " skip %1,%2\n", "failed", "wrong"},
    {"Ana Lima_1042_day4.c", NULL, "failed", NULL},
    {"Ana Lima_1042_day4.sh", LEARNER " skip '%1|%2|'\n", "failed", "wrong"},
    {"Ben_1043", NULL, "passed", "null"},
    {"borrows.c", "int helper(void);\nint main(void) { return helper(); }\n", "no-build", "null"},
    {"crashes.sh", "read line; kill -SEGV $$\n", "failed", "crash"},
    {"essay.pdf", "", "not-checked", "null"},
    {"floods.sh", "exec cat /dev/zero\n", "failed", "flood"},
    {"hangs.sh", "exec sleep 90\n", "failed", "hang"},
    {"helper.c", "int helper(void) { return 0; }\n", "no-build", "null"},
    {"one-part.own", LEARNER " none %1\n", "failed", "blank"},
    {"peeks.sh", "ls | grep -q Ana || exit; " LEARNER " none %1,%2\n", "not-checked", "null"},
    {"two-programs", NULL, "not-checked", "null"},
    {"typo.sh", "if then\n", "no-build", "null"},
};

static void make_class(void) {
    assert_int_equal(
        shell(
            "mkdir -p tmp class/Ben_1043 class/.git class/two-programs && "
            "cp $KIT/chapters/examples/cards.c $KIT/chapters/examples/day4.c class/two-programs && "
            "cp $KIT/chapters/examples/cards.c 'class/Ana Lima_1042_day4.c' && "
            "bingo generate > class/Ben_1043/mine.txt")
            .status,
        0);
    /* It reads a game of its own, writes beside itself, and leaves a process behind. */
    write_file("class/Ben_1043/main.sh",
               "sleep 90 > /dev/null 2>&1 &\n" LEARNER " none %1,%2 mine.txt; echo > notes\n");
    for (int i = 0; i < COUNT(CLASS); i++) {
        Text path;
        text_set(&path, "class/%s", CLASS[i].name);
        if (CLASS[i].text) {
            write_file(path.chars, CLASS[i].text);
        }
    }
}

static void assert_hand_in(Ran ran, int index, const char *key, const char *expected) {
    Text path;
    text_set(&path, "hand_ins.%d.%s", index, key);
    if (expected && strcmp(value_at(ran, path.chars).chars, expected) != 0) {
        fail_msg("%s: %s is not %s in %s", CLASS[index].name, key, expected, ran.out);
    }
}

static void every_kind_of_hand_in_gets_its_verdict(void **state) {
    (void)state;
    make_class();
    /* A process that is left behind holds the pipe open, and then `cat` never ends. */
    Ran ran =
        shell(STATE " > before; TMPDIR=$PWD/tmp bingo grade class --json --timeout 3 "
                    "--run 'own=sh {file}' 3>&1 | timeout 80 cat && " STATE " | cmp - before");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "no sandbox");
    for (int i = 0; i < COUNT(CLASS); i++) {
        assert_hand_in(ran, i, "name", CLASS[i].name);
        assert_hand_in(ran, i, "verdict", CLASS[i].verdict);
        assert_hand_in(ran, i, "kind", CLASS[i].kind);
    }
    assert_hand_in(ran, 1, "matches.0.name", "swap-and-skip");
    assert_value(ran, "mistakes.0.name", "skip-after-remove");
    assert_value(ran, "mistakes.0.count", "2");
    Text why;
    if (recorder_is_available(&why)) {
        assert_hand_in(ran, 1, "blamed", "true");
        assert_hand_in(ran, 1, "page",
                       HAS_WASM ? "class.graded/Ana Lima_1042_day4.c.html" : "null");
    }
    ran = shell("cat class.graded/grades.csv");
    assert_contains(ran.out, "\n\"'=1+1 <b>,\"\"x\"\".sh\",failed,50,50,");
    assert_contains(ran.out, "\nBen_1043,passed,50,50,50,,,,\n");
    assert_contains(shell("cat class.graded/Ana*.c.txt").out, "swap-and-skip");
    assert_contains(shell("cat class.graded/Ana*.sh.txt").out, "skip-after-remove");
    assert_contains(shell("cat class.graded/borrows.c.txt").out, "helper");
}

static void a_hand_in_that_eats_memory_is_stopped(void **state) {
    (void)state;
    if (shell("[ $(uname) = Linux ]").status != 0) {
        skip(); /* Other systems do not hold a program to its limit. */
    }
    shell("mkdir class");
    write_file("class/eats.c", "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                               "int main(void) { getchar();\n"
                               "  for (;;) memset(malloc(600 << 20), 1, 400 << 20); }\n");
    assert_says(shell("bingo grade class --timeout 100 --csv"), 0, "\neats.c,failed,1,0,0,crash,");
    assert_contains(shell("cat class.graded/eats.c.txt").out, "more and more memory");
}

static void an_exercise_is_graded_and_graded_again(void **state) {
    (void)state;
    shell("mkdir -p lab/ben; cp $KIT/chapters/solutions/04-winners.sql lab/ana_lab1.sql");
    write_file("lab/ben/query.sql", "SELECT 1;\n");
    write_file("lab/cy.sql", "SELEC;\n");
    write_file("lab/di.c", "");
    Ran ran = assert_says(shell("bingo grade lab --exercise 04-winners -o lab/out --csv"), 0,
                          "\nana_lab1.sql,passed,");
    assert_contains(ran.out, "\nben,failed,");
    assert_contains(ran.out, "\ncy.sql,no-build,");
    assert_contains(ran.out, "\ndi.c,not-checked,");
    ran =
        assert_says(shell("bingo grade lab --exercise 04-winners -o lab/out"), 0, "1 of 4 passed");
    assert_contains(ran.out, "Read chapters/04-the-trace.md");
    assert_says(shell("bingo grade lab --exercise 04"), 2, "04-winners.sql and 04-waiting.sql");
}

static void a_fault_of_c_leads_to_the_chapter_on_debugging(void **state) {
    (void)state;
    Text why;
    if (!recorder_is_available(&why)) {
        skip();
    }
    shell("mkdir lab");
    write_file("lab/overflows.c", "int main(void) { int n = 2147483647; n++; }\n");
    Ran ran = shell("bingo grade lab --exercise 14-laps --json");
    assert_value(ran, "mistakes.0.name", "arithmetic");
    assert_value(ran, "mistakes.0.chapter", "chapters/13-debugging-without-the-kit.md");
}

static void nothing_of_the_teachers_is_overwritten(void **state) {
    (void)state;
    shell("mkdir -p class/ana out empty; touch class/ana/day4.c; echo mine > out/grades.csv");
    assert_says(shell("bingo grade class -o out"), 2, "--replace");
    assert_string_equal(shell("cat out/grades.csv").out, "mine\n");
    assert_says(shell("bingo grade class -o class"), 2, "among the hand-ins");
    assert_says(shell("bingo grade class -o class/ana"), 2, "one of the hand-ins");
    assert_says(shell("bingo grade empty"), 2, "no hand-ins");
    assert_says(shell("bingo grade class --run python3"), 2, "--run needs");
    assert_says(shell("bingo grade class --exercise nope"), 2, "nope");
}

static void an_interrupt_leaves_nothing_behind(void **state) {
    (void)state;
    shell("mkdir class tmp; mkfifo started");
    write_file("class/slow.sh", "echo > \"$SCRATCH/work/started\"; sleep 90\n");
    Ran ran = shell("(TMPDIR=$PWD/tmp bingo grade class --timeout 600 & read line < started; "
                    "kill $!; wait) 3>&1 | timeout 60 cat && ls tmp class.graded");
    assert_int_equal(ran.status, 0);
    assert_null(strstr(ran.out, "bingo-"));
    assert_null(strstr(ran.out, "grades.csv"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(every_kind_of_hand_in_gets_its_verdict),
        shell_test(a_hand_in_that_eats_memory_is_stopped),
        shell_test(an_exercise_is_graded_and_graded_again),
        shell_test(a_fault_of_c_leads_to_the_chapter_on_debugging),
        shell_test(nothing_of_the_teachers_is_overwritten),
        shell_test(an_interrupt_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
