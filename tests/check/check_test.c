/* bingo check and bingo diagnose, run as a learner would on the programs in programs/. */
#include <stdlib.h>
#include <string.h>

#include "support/shell.h"

#define LEARNER PROGRAM_DIR "/learner"

static Ran assert_says(Ran ran, int status, const char *words) {
    assert_contains(status == 2 ? ran.err : ran.out, words);
    assert_int_equal(ran.status, status);
    return ran;
}

static long long json_number(const char *json, const char *key) {
    assert_contains(json, key);
    return strtoll(strstr(json, key) + strlen(key) + strlen("\": "), NULL, 10);
}

/* A learner's folder w/, with a real input in each usual place. */
static void make_workshop(void) {
    Ran ran =
        shell("mkdir -p home/w/inputs home/w/sub tmp && cd home/w && cp " LEARNER " day4 && "
              "bingo generate > ../input.txt && for f in input.txt sub/input.txt inputs/day4.txt;"
              " do cp ../input.txt $f; done && ln -s ../input.txt input");
    assert_int_equal(ran.status, 0);
}

/* Checks from w/, and sees that no file has changed and no copy is left. */
static Ran check(const char *words) {
    const char *state = "(find home tmp | sort; find home -type f -exec cksum {} + | sort)";
    return shell("%s > before; (export TMPDIR=$PWD/tmp; cd home/w; bingo check %s); status=$?; "
                 "%s | cmp - before && exit $status; exit 99",
                 state, words, state);
}

static void a_right_program_passes_however_it_reads(void **state) {
    (void)state;
    make_workshop();
    const char *both =
        "PASSED\n  Part 1: right in all 50 games.\n  Part 2: right in all 50 games.\n";
    assert_string_equal(assert_says(check("-- ./day4 none '%1|%2|'"), 0, both).out, both);
    assert_says(check("-- ./day4 none '%ePart 1: %1|Part 2: %2|%x' {}"), 0, both);
    assert_says(check("-- $PWD/day4 none '%1 %2%k' input"), 0, "crashed after printing");
    assert_says(check("--input inputs/day4.txt -- ./day4 none %1 inputs/day4.txt"), 0,
                "Part 2: not judged");
    assert_says(check("--input ../input.txt -- ./day4 none %2 ../input.txt"), 0,
                "Part 1: not judged");
    assert_says(check("--input $PWD/inputs/day4.txt -- ./day4 none %1,%2 $PWD/inputs/day4.txt"), 0,
                both);
    assert_says(check("-- " PROGRAM_DIR "/exactly_100"), 0, both);
}

static void what_a_program_writes_never_reaches_the_learners_files(void **state) {
    (void)state;
    make_workshop();
    shell("cd home/w; ln -s inputs linked; touch pyvenv.cfg");
    assert_says(check("-- sh -c './day4 none %1; for f in input input.txt ../input.txt new "
                      "linked/day4.txt; do echo > $f; done'"),
                0, "PASSED");
}

static void a_program_that_ignores_the_game_is_told_how_to_read_it(void **state) {
    (void)state;
    make_workshop();
    assert_says(check("-- ./day4 none %1 inputs/day4.txt"), 1, "\n  --input inputs/day4.txt\n");
    Ran ran = assert_says(check("-- ./day4 none %1 data.txt"), 1, "NOT CHECKED");
    assert_contains(ran.out, "| data.txt: No such file");
    assert_contains(ran.out, "--input PATH");
    assert_says(check("-- sh -c \"./day4 none %1 $PWD/input.txt\""), 1, "an absolute path");
    assert_says(check("--json -- echo 7306"), 1, "{\"passed\": false, \"reads_game\": false");
    assert_says(check("-- ./day4 none 7306"), 1, "It prints that for every game");
}

/* The saved game has to be small and legal, and has to give the two answers that are reported. */
static void assert_caught(const char *mistake, const char *name) {
    Ran ran =
        shell("bingo check --json --save game.txt --replace -- " LEARNER " %s '%%1 %%2'", mistake);
    Text text;
    text_set(&text, name ? "\"matches\": [{\"name\": \"%s\"" : "\"matches\": []", name);
    assert_says(ran, 1, text.chars);
    assert_null(strstr(ran.out, "}, {\"name\""));
    assert_true(json_number(ran.out, "\"boards") <= 4);
    assert_true(json_number(ran.out, "\"draws") <= 25);
    long long part = json_number(strstr(ran.out, "\"failure\""), "\"part");
    long long expected = json_number(ran.out, "\"expected");
    long long printed = json_number(ran.out, "\"printed");
    assert_int_not_equal(printed, expected);
    assert_int_equal(strtoll(shell(LEARNER " %s %%%lld game.txt", mistake, part).out, NULL, 10),
                     printed);
    const char *solved = shell("bingo solve game.txt --json").out;
    assert_int_equal(json_number(strstr(solved, part == 1 ? "\"first" : "\"last"), "\"score"),
                     expected);
}

static void a_known_mistake_gets_a_small_game_and_its_name(void **state) {
    (void)state;
    assert_caught("skip", "skip-after-remove");

    assert_caught("zero", "zero-marker");
    assert_caught("diagonal", "diagonals-count");
    assert_caught("drops-last", "last-board-dropped");
}

static void the_kits_own_solvers_are_judged_rightly(void **state) {
    (void)state;
    assert_says(shell("bingo check -- bingo solve {} --solver no-reset"), 0,
                "Part 2: right in all");
    assert_says(shell("bingo check -- bingo solve - --solver stray-break"), 1, "\n  stray-break\n");
}

static void another_mistake_gets_a_small_game_and_no_name(void **state) {
    (void)state;
    const char *mistakes[] = {"no-middle", "blind-to-99", "16-bits", "plus-one", "last-plus-one"};
    for (int i = 0; i < COUNT(mistakes); i++) {
        assert_caught(mistakes[i], NULL);
    }
}

static void the_report_is_the_same_every_time_and_parts_can_be_chosen(void **state) {
    (void)state;
    assert_int_equal(shell("for i in 1 2; do bingo check -- " LEARNER
                           " last-plus-one '%%1|me: %%2' > $i; done; cmp 1 2")
                         .status,
                     0);
    Ran ran = assert_says(shell("cat 1"), 0, "Part 2: probably wrong in 50 of 50 games.");
    assert_contains(ran.out, "  | me: ");
    assert_contains(ran.out, "--part 1");
    assert_contains(ran.out, "  bingo replay failing.txt\n");
    assert_says(shell("bingo check --part 1 -- " LEARNER " skip %%1,%%2"), 0,
                "Part 2: not judged, as you asked");
    assert_says(shell("bingo check --part 2 -- " LEARNER " none %%1"), 1, "Part 2: ");
}

static void a_program_that_needs_100_boards_keeps_them(void **state) {
    (void)state;
    write_file("strict.sh",
               "[ $(wc -l < input.txt) = 601 ] && " LEARNER " blind-to-99 %1,%2 || echo 7 7\n");
    Ran ran = assert_says(shell("bingo check --json -- sh strict.sh"), 1, "\"boards\": 100");
    assert_int_not_equal(json_number(ran.out, "\"printed"), 7);
}

static void saving_loses_nothing(void **state) {
    (void)state;
    write_file("input.txt", "mine");
    assert_says(shell("bingo check --save input.txt -- " LEARNER " plus-one %%1"), 2, "--replace");
    assert_string_equal(shell("cat input.txt").out, "mine");
}

static void a_crash_a_hang_and_a_flood_are_reported_and_get_no_name(void **state) {
    (void)state;
    Ran ran =
        assert_says(shell("bingo check -- " LEARNER " crash-on-5 %%1"), 1, "Your program crashed");
    assert_contains(ran.out, "a board wins on turn 5");
    assert_contains(ran.out, "1 board and 5 draws");
    assert_contains(ran.out, "No known mistake");
    assert_says(shell("bingo check -- " LEARNER " none '%%1|%%k'"), 1, "Part 2: no answer");
    assert_says(shell("bingo check --timeout 1 -- " LEARNER " hang-on-5 %%1"), 1,
                "stopped as a hang");
    assert_says(shell("bingo check --json -- cat /dev/zero"), 1, "\"kind\": \"flood\"");
}

/* The program leaves a child behind that holds a pipe open. Only its death lets `cat` end. */
static void the_whole_process_group_ends_with_a_run_or_an_interrupt(void **state) {
    (void)state;
    assert_int_equal(shell("bingo check -- sh -c 'sleep 90 &' 3>&1 | timeout 60 cat").status, 0);
    Ran ran = shell("mkdir tmp; TMPDIR=$PWD/tmp bingo check --timeout 600 -- "
                    "sh -c 'sleep 90 & kill $PPID; wait' 3>&1 | timeout 60 cat && ls tmp");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.out, "");
}

static void fragile_reading_is_a_remark(void **state) {
    (void)state;
    write_file("picky.sh", "[ -z \"$(tail -c 1 input.txt)\" ] || " LEARNER " none %1,%2\n");
    Ran ran = assert_says(shell("bingo check -- sh picky.sh"), 0, "its reading is fragile");
    assert_contains(ran.out, "judged on a file that has no final newline");
}

static void bad_usage_is_explained(void **state) {
    (void)state;
    write_file("day4.py", "");
    assert_says(shell("bingo check -- day4.py"), 2, "python3 day4.py");
    assert_says(shell("bingo check -- 'python3 day4.py'"), 2, "without quotes");
    assert_says(shell("bingo check --part 3 -- true"), 2, "from 1 to 2");
    assert_says(shell("bingo check --input . -- true"), 2, "--input needs the path of a file");
    assert_says(shell("bingo diagnose day4.py"), 2, "--first N");
    assert_says(shell("bingo diagnose day4.py --last 1"), 2, "day4.py");
}

static void python_scripts_are_checked_unchanged(void **state) {
    (void)state;
    if (!*PYTHON) {
        skip();
    }
    make_workshop();
    shell("cp $KIT/tests/check/programs/*.py home/w/sub; ln -s sub/beside.py home/w/link.py");
    assert_says(check("-- " PYTHON " -S link.py"), 0, "  - ends with a blank line\n");
    assert_says(check("-- " PYTHON " -S $PWD/sub/for_each.py"), 1, "\n  skip-after-remove\n");
}

static Ran diagnose(const char *solver, const char *game, const char *more) {
    const char *solved = shell("bingo solve $KIT/traces/%s --solver %s --json", game, solver).out;
    return shell("bingo diagnose $KIT/traces/%s --first %lld --last %lld %s", game,
                 json_number(strstr(solved, "\"first"), "\"score"),
                 json_number(strstr(solved, "\"last"), "\"score"), more);
}

static void diagnose_names_what_fits_and_keeps_the_answer_to_itself(void **state) {
    (void)state;
    Text right;
    const char *solved = shell("bingo solve $KIT/traces/full-size.txt --json").out;
    text_set(&right, "%lld", json_number(strstr(solved, "\"last"), "\"score"));
    Ran ran =
        assert_says(diagnose("skip-after-remove", "full-size.txt", ""), 0, "One known mistake");
    assert_contains(ran.out, "Read chapters/05-removing-while-looping.md");
    assert_null(strstr(ran.out, right.chars));
    ran = assert_says(diagnose("stray-break", "full-size.txt", "--json"), 0,
                      "[{\"name\": \"stray-break\"");
    assert_null(strstr(ran.out, right.chars));
    assert_says(diagnose("stray-break", "full-size.txt", "--reveal"), 0, right.chars);
    assert_says(diagnose("stray-break", "tiny.txt", ""), 0, "Several known mistakes");
    assert_null(
        strstr(assert_says(diagnose("flag", "tiny.txt", ""), 0, "is right").out, "mistake"));
    assert_says(shell("bingo diagnose $KIT/traces/full-size.txt --last 1234567"), 1,
                "No known mistake gives");
    assert_says(shell("bingo diagnose $KIT/traces/full-size.txt --last 0 --json"), 1,
                "\"matches\": []");
    assert_says(shell("bingo diagnose $KIT/traces/nobody-wins.txt --first 0"), 1, "No board wins");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_right_program_passes_however_it_reads),
        shell_test(what_a_program_writes_never_reaches_the_learners_files),
        shell_test(a_program_that_ignores_the_game_is_told_how_to_read_it),
        shell_test(a_known_mistake_gets_a_small_game_and_its_name),
        shell_test(the_kits_own_solvers_are_judged_rightly),
        shell_test(another_mistake_gets_a_small_game_and_no_name),
        shell_test(the_report_is_the_same_every_time_and_parts_can_be_chosen),
        shell_test(a_program_that_needs_100_boards_keeps_them),
        shell_test(saving_loses_nothing),
        shell_test(a_crash_a_hang_and_a_flood_are_reported_and_get_no_name),
        shell_test(the_whole_process_group_ends_with_a_run_or_an_interrupt),
        shell_test(fragile_reading_is_a_remark),
        shell_test(bad_usage_is_explained),
        shell_test(python_scripts_are_checked_unchanged),
        shell_test(diagnose_names_what_fits_and_keeps_the_answer_to_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
