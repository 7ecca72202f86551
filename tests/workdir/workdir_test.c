/* The copy in which a learner's program runs. */
#include "workdir/workdir.h"

#include <stdlib.h>
#include <unistd.h>

#include "support/shell.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* It writes beside itself and into the folder above, and says that it ran. */
static const char SCRIBBLER[] = "#!/bin/sh\ncd \"$(dirname \"$0\")\" && touch mark ../mark && "
                                "{ [ ! -d ../lib ] || touch ../lib/mark; } && echo ran\n";

static Text output_of(WorkdirPlan plan) {
    static Workdir workdir;
    assert_true(workdir_open(&workdir, &plan));
    Process process;
    workdir_run(&workdir, "the game\n", 60, &process);
    assert_false(workdir.broken);
    Text output;
    text_set(&output, "%s", process.out.chars);
    process_free(&process);
    workdir_close(&workdir);
    return output;
}

static void assert_prints(WorkdirPlan plan, const char *expected) {
    Text output = output_of(plan);
    assert_string_equal(output.chars, expected);
}

static void assert_runs_from_copy(const char *const *command) {
    assert_prints((WorkdirPlan){.command = command}, "ran\n");
    assert_string_equal(shell("find \"$SCRATCH\" -name mark").out, "");
}

static void a_program_in_a_bin_beside_a_lib_runs_from_the_copy(void **state) {
    (void)state;
    shell("mkdir -p day4/bin day4/lib day4/src");
    write_file("day4/bin/day4", SCRIBBLER);
    shell("chmod +x day4/bin/day4");
    Path absolute;
    assert_non_null(realpath("day4/bin/day4", absolute.chars));
    assert_runs_from_copy(WORDS("day4/bin/day4"));
    assert_runs_from_copy(WORDS(absolute.chars));
    assert_int_equal(chdir("day4/src"), 0);
    assert_runs_from_copy(WORDS("../bin/day4"));
    assert_int_equal(chdir(".."), 0);
    assert_runs_from_copy(WORDS("bin/day4"));

    char *path = string_copy(getenv("PATH"));
    Text longer;
    text_set(&longer, "%s:/usr/bin:/bin", path_parent(absolute.chars).chars);
    setenv("PATH", longer.chars, 1);
    assert_runs_from_copy(WORDS("day4"));
    setenv("PATH", path, 1);
    free(path);
}

static void a_script_in_a_virtual_environment_runs_from_the_copy(void **state) {
    (void)state;
    shell("mkdir -p day4/bin day4/lib/python3.11; touch day4/pyvenv.cfg; "
          "echo installed > day4/lib/python3.11/package; ln -s /bin/sh day4/bin/python");
    write_file("day4/sol.py", SCRIBBLER);
    assert_runs_from_copy(WORDS("sh", "day4/sol.py"));
    assert_runs_from_copy(WORDS("day4/bin/python", "day4/sol.py"));
    assert_prints((WorkdirPlan){.command = WORDS("sh", "-c", "cat day4/lib/python3.11/package")},
                  "installed\n");
}

static void the_game_is_offered_at_every_input(void **state) {
    (void)state;
    WorkdirPlan plan = {.command = WORDS("cat", "-", "{}", "input", "one.txt", "in/two.txt"),
                        .inputs = WORDS("one.txt", "in/two.txt")};
    assert_prints(plan, "the game\nthe game\nthe game\nthe game\nthe game\n");
}

static void a_program_that_runs_alone_meets_no_neighbour(void **state) {
    (void)state;
    shell("mkdir -p class/ana; cd class; touch ana/own ben.sh cy.sh; ln -s ../ben.sh ana/link");
    assert_prints((WorkdirPlan){.command = WORDS("sh", "-c", "ls; ls .."), .only = "class/ana"},
                  "input\ninput.txt\nown\nana\n");
    assert_prints((WorkdirPlan){.command = WORDS("ls"), .only = "class/cy.sh"},
                  "cy.sh\ninput\ninput.txt\n");
}

static void a_process_that_leaves_its_group_is_ended_too(void **state) {
    (void)state;
    if (shell("[ $(uname) = Linux ] && command -v setsid").status != 0) {
        skip();
    }
    Text id = output_of((WorkdirPlan){
        .command =
            WORDS("sh", "-c", "mkfifo id; setsid sh -c 'echo $$ > id; exec sleep 90' & cat id")});
    assert_true(id.length > 0);
    assert_int_not_equal(shell("kill -0 %s", id.chars).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_program_in_a_bin_beside_a_lib_runs_from_the_copy),
        shell_test(a_script_in_a_virtual_environment_runs_from_the_copy),
        shell_test(the_game_is_offered_at_every_input),
        shell_test(a_program_that_runs_alone_meets_no_neighbour),
        shell_test(a_process_that_leaves_its_group_is_ended_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
