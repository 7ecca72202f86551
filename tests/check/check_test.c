/* bingo check and bingo diagnose, run as a learner would on the programs in programs/. */
#include "check/checking.h"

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
    assert_value(check("--json -- echo 7306"), "reads_game", "false");
    ran = assert_says(check("-- sh -c 'if then'"), 1, "your program has a syntax error");
    assert_null(strstr(ran.out, "--input"));
    assert_says(check("-- ./day4 none 7306"), 1, "It prints that for every game");
}

/* The saved game has to be small and legal, and has to give the two answers that are reported. */
static void assert_caught(const char *mistake, const char *name, const char *explained) {
    Ran ran =
        shell("bingo check --json --save game.txt --replace -- " LEARNER " %s '%%1 %%2'", mistake);
    assert_int_equal(ran.status, 1);
    assert_value(ran, "matches.0.name", name);
    assert_value(ran, "matches.1", "");
    Text reading = value_at(ran, "failure.explained");
    assert_contains(reading.chars, explained);
    assert_true(number_at(ran, "failure.boards") <= 4 && number_at(ran, "failure.draws") <= 25);
    long long part = number_at(ran, "failure.part");
    long long expected = number_at(ran, "failure.expected");
    long long printed = number_at(ran, "failure.printed");
    assert_int_not_equal(printed, expected);
    assert_int_equal(strtoll(shell(LEARNER " %s %%%lld game.txt", mistake, part).out, NULL, 10),
                     printed);
    ran = shell("bingo solve game.txt --json");
    assert_int_equal(number_at(ran, part == 1 ? "first.score" : "last.score"), expected);
}

static void a_known_mistake_gets_a_small_game_and_its_name(void **state) {
    (void)state;
    assert_caught("skip", "skip-after-remove", "board");
    assert_caught("diagonal", "diagonals-count", "board");
}

static void a_pitfall_is_named_and_offered_as_a_replay(void **state) {
    (void)state;
    Ran ran = assert_says(shell("bingo check -- bingo solve - --solver stray-break"), 1,
                          "\n  stray-break\n");
    assert_contains(ran.out, "bingo replay failing.txt --run stray-break\n");
    ran = shell("bingo check --save failing.txt -- " LEARNER " skip %%2 | tail -n 1 | sh");
    assert_says(ran, 0, "skip-after-remove");
}

static void another_mistake_gets_a_small_game_and_no_name(void **state) {
    (void)state;
    assert_caught("no-middle", "", "board");
    assert_caught("blind-to-99", "", "board");
    assert_caught("16-bits", "", "\"bits\":16");
    assert_caught("plus-one", "", "board");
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
    assert_says(shell("bingo check --part both -- " LEARNER " none %%1"), 1, "Part 2: no answer");
    assert_says(shell("bingo check --part both -- " LEARNER " none %%2,%%1"), 1,
                "each stands where");
}

static void a_program_that_needs_100_boards_keeps_them(void **state) {
    (void)state;
    write_file("strict.sh",
               "[ $(wc -l < input.txt) = 601 ] && " LEARNER " blind-to-99 %1,%2 || echo 7 7\n");
    Ran ran = shell("bingo check --json -- sh strict.sh");
    assert_value(ran, "failure.boards", "100");
    assert_int_not_equal(number_at(ran, "failure.printed"), 7);
}

static void saving_loses_nothing(void **state) {
    (void)state;
    write_file("input.txt", "mine");
    Ran ran =
        assert_says(shell("bingo check --save input.txt -- " LEARNER " zero %%1"), 2, "--replace");
    assert_null(strstr(ran.out, "--save"));
    assert_string_equal(shell("cat input.txt").out, "mine");
}

static void a_crash_and_a_flood_are_reported_and_get_no_name(void **state) {
    (void)state;
    Ran ran =
        assert_says(shell("bingo check -- " LEARNER " crash-on-5 %%1"), 1, "Your program crashed");
    assert_contains(ran.out, "a board wins on turn 5");
    assert_contains(ran.out, "1 board and 5 draws");
    assert_contains(ran.out, "No known mistake");
    assert_says(shell("bingo check -- " LEARNER " none '%%1|%%k'"), 1, "Part 2: no answer");
    assert_value(shell("bingo check --json -- cat /dev/zero"), "failure.kind", "flood");
}

static void a_sanitizers_report_is_quoted_from_its_start(void **state) {
    (void)state;
    write_file("report.sh", "cat > /dev/null; exec >&2\n"
                            "echo '==1==ERROR: AddressSanitizer: heap-buffer-overflow'\n"
                            "echo '    #0 in main day4.c:12'; echo\n"
                            "echo 'SUMMARY: AddressSanitizer: heap-buffer-overflow day4.c:12'\n"
                            "for i in 1 2 3 4 5 6; do echo '  Shadow legend: f1'; done; exit 1\n");
    Ran ran = assert_says(shell("bingo check -- sh report.sh"), 1, "#0 in main day4.c:12");
    assert_contains(ran.out, "| SUMMARY: ");
    assert_null(strstr(ran.out, "legend"));
}

/* The program stops the check, as Ctrl-Z would, for longer than its time limit. */
static void time_spent_suspended_is_no_hang(void **state) {
    (void)state;
    write_file("stop.sh", "if mkdir \"$SCRATCH/once\" 2>/dev/null; then\n"
                          "  kill -STOP $PPID; sleep 3; kill -CONT $PPID\n"
                          "fi\nexec " LEARNER " none %1,%2\n");
    assert_says(shell("bingo check --timeout 2 -- sh stop.sh"), 0, "PASSED");
}

static void the_learners_own_game_is_played_and_shrunk(void **state) {
    (void)state;
    Ran ran = shell("bingo generate --boards 150 --seed 2 > big.txt; "
                    "bingo check --game big.txt -- " LEARNER " none %%1,%%2");
    assert_says(ran, 1, "a failing game of 101 boards");
    assert_contains(ran.out, "right with 100 boards, wrong with 101");
    ran = shell("bingo generate --boards 150 > big.txt; "
                "bingo check --game big.txt -- " LEARNER " none %%1,%%2");
    assert_says(ran, 1, "right with 100 boards, wrong with 101");
    ran = shell("bingo generate --boards 3 > data.txt; "
                "bingo check --game data.txt -- " LEARNER " crash-on-5 %%1,%%2 data.txt");
    assert_says(ran, 0, "Part 2: right in your game");
    assert_contains(ran.out, "Leave out --game");
    ran = shell("bingo generate --side 3 --boards 9 > three.txt; "
                "bingo check --json --game three.txt -- bingo solve - --json --solver stray-break");
    assert_value(ran, "matches.0.name", "stray-break");
    assert_true(number_at(ran, "failure.boards") <= 4);
    assert_says(shell("bingo check --game three.txt -- " LEARNER " none %%1,%%2"), 1,
                "NOT CHECKED: your program seems to be written for boards of 5x5");
    assert_says(shell("bingo check --game $KIT/traces/nobody-wins.txt -- true"), 2,
                "no board wins");
}

static void a_game_that_fails_only_as_it_was_saved_is_kept_so(void **state) {
    (void)state;
    Ran ran = shell("(printf '\\357\\273\\277'; bingo generate --boards 3) > bom.txt; "
                    "bingo check --game bom.txt --save kept.txt -- " LEARNER " none %%1");
    assert_says(ran, 1, "laid out as the puzzle's is");
    assert_int_equal(shell("cmp bom.txt kept.txt").status, 0);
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

static void a_program_does_not_outlive_a_check_that_is_killed(void **state) {
    (void)state;
    if (shell("[ $(uname) = Linux ]").status != 0) {
        skip();
    }
    Ran ran = shell("TMPDIR=$PWD bingo check -- sh -c 'kill -KILL $PPID; exec sleep 90' 3>&1 | "
                    "timeout 60 cat");
    assert_int_equal(ran.status, 0);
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
}

static Ran diagnose(const char *solver, const char *game, const char *more) {
    Ran solved = shell("bingo solve $KIT/traces/%s --solver %s --json", game, solver);
    return shell("bingo diagnose $KIT/traces/%s --first %lld --last %lld %s", game,
                 number_at(solved, "first.score"), number_at(solved, "last.score"), more);
}

static void diagnose_names_what_fits_and_keeps_the_answer_to_itself(void **state) {
    (void)state;
    Text right = value_at(shell("bingo solve $KIT/traces/full-size.txt --json"), "last.score");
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
    ran = shell("bingo diagnose $KIT/traces/full-size.txt --first %s", right.chars);
    assert_contains(ran.out, "That is the score of board ");
    assert_says(shell("bingo diagnose $KIT/traces/nobody-wins.txt --first 0"), 1, "No board wins");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_right_program_passes_however_it_reads),
        shell_test(what_a_program_writes_never_reaches_the_learners_files),
        shell_test(a_program_that_ignores_the_game_is_told_how_to_read_it),
        shell_test(a_known_mistake_gets_a_small_game_and_its_name),
        shell_test(a_pitfall_is_named_and_offered_as_a_replay),
        shell_test(another_mistake_gets_a_small_game_and_no_name),
        shell_test(the_report_is_the_same_every_time_and_parts_can_be_chosen),
        shell_test(a_program_that_needs_100_boards_keeps_them),
        shell_test(saving_loses_nothing),
        shell_test(a_crash_and_a_flood_are_reported_and_get_no_name),
        shell_test(the_whole_process_group_ends_with_a_run_or_an_interrupt),
        shell_test(a_sanitizers_report_is_quoted_from_its_start),
        shell_test(time_spent_suspended_is_no_hang),
        shell_test(the_learners_own_game_is_played_and_shrunk),
        shell_test(a_game_that_fails_only_as_it_was_saved_is_kept_so),
        shell_test(a_program_does_not_outlive_a_check_that_is_killed),
        shell_test(fragile_reading_is_a_remark),
        shell_test(bad_usage_is_explained),
        shell_test(python_scripts_are_checked_unchanged),
        shell_test(diagnose_names_what_fits_and_keeps_the_answer_to_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
