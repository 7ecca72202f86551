/* bingo solve, from the command line to the last character that it prints. */
#include <stdlib.h>
#include <string.h>

#include "parse/fast/stream.h"
#include "support/shell.h"

/* Boards 1 and 3 tie on turn 2, board 4 fills a row and a column on turn 4, board 2 never wins. */
static const char GAME[] = "1,2,3,4\n\n1 2\n10 7\n\n5 6\n7 1\n\n8 1\n9 2\n\n4 3\n4 5\n";

static int enter_with_game(void **state) {
    int failed = enter_scratch(state);
    write_file("game", GAME);
    return failed;
}
#define game_test(test) cmocka_unit_test_setup_teardown(test, enter_with_game, leave_scratch)

static void assert_same_output(const char *command, const char *other) {
    Ran ran = shell("(%s) > one && (%s) > other && test -s one && cmp one other", command, other);
    if (ran.status != 0) {
        fail_msg("%s\n%s\n%s%s", command, other, ran.out, ran.err);
    }
}

static void it_shows_the_boards_and_the_sums(void **state) {
    (void)state;
    Ran ran = shell("bingo solve game");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.out,
                        "First winner: board 1, on turn 2, when 2 is drawn. Score 34\n\n"
                        "    [ 1] [ 2]  <- row 0\n"
                        "     10    7\n\n"
                        "  The numbers not in [ ] add up to 17, and 17 x 2 = 34.\n"
                        "  It tied with 1 other board on that turn; ties go by place in the file.\n"
                        "\nLast winner: board 4, on turn 4, when 4 is drawn. Score 20\n\n"
                        "    [4] [3]  <- row 0\n"
                        "    [4]  5\n"
                        "     ^ column 0\n\n"
                        "  The numbers not in [ ] add up to 5, and 5 x 4 = 20.\n");
    assert_string_equal(ran.err, "Read 4 draws and 4 boards of 2x2.\n1 of 4 boards never won.\n");
}

static void all_is_a_table(void **state) {
    (void)state;
    assert_string_equal(shell("bingo solve game --all").out,
                        "    rank    board    turn  number      score\n"
                        "       1        1       2       2         34  tied\n"
                        "       2        3       2       2         34  tied\n"
                        "       3        4       4       4         20\n");
    assert_contains(shell("bingo solve game --all --nth 3").out, "0\n\nWinner 3: board 4,");
}

static void json_keeps_its_keys(void **state) {
    (void)state;
    assert_string_equal(
        shell("bingo solve game --json --nth 2 --all").out,
        "{\"solver\": \"closed-form\", \"pitfall\": false, \"halt\": null,"
        " \"draws\": 4, \"boards\": 4, \"side\": 2, \"never_won\": 1,"
        " \"first\": {\"board\": 1, \"turn\": 2, \"number\": 2, \"score\": 34}, \"first_ties\": "
        "1,"
        " \"last\": {\"board\": 4, \"turn\": 4, \"number\": 4, \"score\": 20}, \"last_ties\": 0,"
        " \"nth\": {\"board\": 3, \"turn\": 2, \"number\": 2, \"score\": 34}, \"nth_ties\": 1,"
        " \"winners\": [\n"
        "  {\"board\": 1, \"turn\": 2, \"number\": 2, \"score\": 34},\n"
        "  {\"board\": 3, \"turn\": 2, \"number\": 2, \"score\": 34},\n"
        "  {\"board\": 4, \"turn\": 4, \"number\": 4, \"score\": 20}\n]}\n");
}

static void no_such_winner_is_a_plain_no(void **state) {
    (void)state;
    const char *ways[] = {"", "--solver flag"};
    for (int i = 0; i < COUNT(ways); i++) {
        Ran ran = shell("bingo solve game --nth 4 %s", ways[i]);
        assert_int_equal(ran.status, 1);
        assert_string_equal(ran.out, "Winner 4: none.\n");
        assert_contains(ran.err, "There is no winner 4: 3 boards won.");
        ran = shell("bingo solve \"$KIT/traces/nobody-wins.txt\" --all %s", ways[i]);
        assert_int_equal(ran.status, 1);
        assert_string_equal(ran.out, "");
        assert_contains(ran.err, "3 of 3 boards never won.");
    }
}

static void every_correct_solver_prints_the_same(void **state) {
    (void)state;
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        Text command;
        text_set(&command,
                 "for how in '' '--all --nth 2'; do bingo solve game $how --solver %s; "
                 "done",
                 (*solver)->author.solver);
        if (!(*solver)->author.is_pitfall) {
            assert_same_output("bingo solve game; bingo solve game --all --nth 2", command.chars);
        }
    }
}

static void every_reader_prints_the_same_from_a_file_or_a_pipe(void **state) {
    (void)state;
    shell("bingo generate --boards 3000 > big; sed 's/$/\\r/' big > crlf;"
          "sed '12345s/.$/x/' big > bad");
    for (Reader reader = READER_PLAIN; reader <= reader_fastest(); reader++) {
        setenv("READER", reader_name(reader), 1);
        assert_same_output("bingo solve big --solver closed-form",
                           "bingo solve crlf --reader $READER");
        assert_same_output("bingo solve big --solver closed-form --all --nth 1500",
                           "cat big | bingo solve - --reader $READER --all --nth 1500");
        assert_same_output("! bingo solve - --solver closed-form < bad 2>&1",
                           "! cat bad | bingo solve - --reader $READER 2>&1");
    }
}

static void the_nth_board_is_found_again(void **state) {
    (void)state;
    shell("head -n 1 game > draws; tail -n +2 game > boards; (echo 9,9; cat game) > later");
    const char *ways[] = {"bingo solve boards --draws draws --nth 2",
                          "cat draws | bingo solve boards --draws - --nth 2",
                          "cat boards | bingo solve - --draws draws --nth 2",
                          "(read -r skipped; bingo solve - --nth 2) < later"};
    for (int i = 0; i < COUNT(ways); i++) {
        assert_same_output("bingo solve game --nth 2 --solver flag", ways[i]);
    }
}

static void a_pipe_that_cannot_be_copied_still_gives_the_answer(void **state) {
    (void)state;
    Ran ran = shell("bingo generate | (trap '' XFSZ; ulimit -f 2; bingo solve - --nth 2)");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "Winner 2: board ");
    assert_null(strchr(ran.out, '['));
    assert_contains(ran.err, "The board is not shown");
}

static void a_pitfall_keeps_its_own_answer_and_is_labelled(void **state) {
    (void)state;
    Ran ran = shell("bingo solve \"$KIT/traces/classroom.txt\" --solver stray-break");
    assert_contains(ran.out, "WRONG: stray-break is a pitfall.");
    assert_contains(ran.out, "Last winner: board 4, on turn 15, when 17 is drawn. Score 323\n");
    assert_contains(ran.out, "9 x 17 = 153.\n  The solver reports 323");
    assert_contains(ran.out, "had already won on turn 6.\n"
                             "  The right answer is board 3, on turn 7, with score 29.\n");
    ran = shell("bingo solve \"$KIT/traces/classroom.txt\" --solver shallow-copy");
    assert_contains(ran.out, "this board has no full row or column yet");
    ran = shell("bingo solve \"$KIT/traces/full-size.txt\" --solver stray-break --json");
    assert_contains(ran.out, "\"pitfall\": true");
    assert_contains(ran.err, "never won in this run; by the rules it is 0.");
}

static void a_halted_run_says_why_and_where(void **state) {
    (void)state;
    Ran ran = shell("bingo solve \"$KIT/traces/nobody-wins.txt\" --solver endless-loop --json");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "\"halt\": {\"reason\": \"asked for another draw");
    assert_contains(ran.err, "was halted at src/solvers/pitfalls/endless_loop.c:");
    long line = strtol(strstr(ran.err, ".c:") + 3, NULL, 10);
    ran = shell("sed -n %ldp \"$KIT/src/solvers/pitfalls/endless_loop.c\"", line);
    assert_contains(ran.out, "TRACE_DRAW");
}

static void a_refusal_prints_no_result(void **state) {
    (void)state;
    shell("bingo generate --side 9 > wide; (cat game; echo 5) > long");
    const char *cases[][2] = {
        {"long", "long:14:2: this row has 1 number"},
        {"long --solver flag --json", "long:14:2: this row has 1 number"},
        {"missing", "cannot read missing"},
        {"game --draws missing", "cannot read missing"},
        {"- --draws -", "cannot both come from standard input"},
        {"wide --solver bitmask", "bitmask does not play this game"},
        {"game --nth 0", "--nth takes a whole number from 1"},
        {"game --solver flg", "flag"},
        {"game --reader swat", "swar"},
        {"game --reader plain --solver flag", "--reader does not go with --solver"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = shell("bingo solve %s", cases[i][0]);
        assert_int_equal(ran.status, 2);
        assert_string_equal(ran.out, "");
        assert_contains(ran.err, cases[i][1]);
    }
}

static void a_full_disk_or_a_closed_pipe_ends_it(void **state) {
    (void)state;
    shell("bingo generate --boards 20000 > big");
    const char *ways[] = {"--all", "--all --json"};
    for (int i = 0; i < COUNT(ways); i++) {
        Ran ran = shell("bingo solve big %s > /dev/full", ways[i]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.err, "cannot write the output: No space left on device");
        ran = shell("trap '' PIPE; (bingo solve big %s; echo exit $? >&2) | true", ways[i]);
        assert_contains(ran.err, "cannot write the output: Broken pipe\nexit 2\n");
    }
}

static void utf16_is_read_from_a_file_or_a_pipe(void **state) {
    (void)state;
    shell("bingo generate --boards 5000 | sed '2s/^/Spiel f\xC3\xBCr/' > game;"
          "(printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE game) > little;"
          "(printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE game) > big;"
          "bingo solve game --nth 77 > expected");
    assert_int_equal(shell("bingo solve little --nth 77 | cmp - expected").status, 0);
    assert_int_equal(shell("cat big | bingo solve - --nth 77 | cmp - expected").status, 0);
    assert_int_equal(shell("bingo solve big --nth 77 --solver flag | cmp - expected").status, 0);

    Ran broken = shell("printf '\\376\\377\\0001\\000,\\330\\000\\000x' | bingo solve -");
    assert_int_equal(broken.status, 2);
    assert_contains(broken.err, ":1:3: cannot read on: this is not UTF-8 or UTF-16 text");
}

static void the_samples_are_there_without_their_files(void **state) {
    (void)state;
    shell("bingo solve \"$KIT/traces/classroom.txt\" --nth 2 > expected");
    Ran ran = shell("bingo solve traces/classroom.txt --nth 2 | cmp - expected");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "the sample of that name");
    write_file("classroom.txt", "1,2\n\n1 2\n3 4\n");
    assert_string_equal(shell("bingo solve classroom.txt").err,
                        "Read 2 draws and 1 board of 2x2.\n");
    assert_int_equal(shell("bingo solve elsewhere/classroom.txt").status, 2);
}

static void endless_zeros_are_refused_at_once(void **state) {
    (void)state;
    assert_contains(shell("bingo solve /dev/zero").err, ":1:1: this is not a text file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(utf16_is_read_from_a_file_or_a_pipe),
        shell_test(the_samples_are_there_without_their_files),
        shell_test(endless_zeros_are_refused_at_once),
        game_test(it_shows_the_boards_and_the_sums),
        game_test(all_is_a_table),
        game_test(json_keeps_its_keys),
        game_test(no_such_winner_is_a_plain_no),
        game_test(every_correct_solver_prints_the_same),
        game_test(every_reader_prints_the_same_from_a_file_or_a_pipe),
        game_test(the_nth_board_is_found_again),
        game_test(a_pipe_that_cannot_be_copied_still_gives_the_answer),
        game_test(a_pitfall_keeps_its_own_answer_and_is_labelled),
        game_test(a_halted_run_says_why_and_where),
        game_test(a_refusal_prints_no_result),
        game_test(a_full_disk_or_a_closed_pipe_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
