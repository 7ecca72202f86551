/* `generate --shows` and `worksheet`, end to end. */
#include <stdlib.h>
#include <string.h>

#include "support/shell.h"

static void every_pitfall_changes_an_answer_on_a_short_game(void **state) {
    (void)state;
    for (int k = 0; SOLVERS[k]; k++) {
        const Author *author = &SOLVERS[k]->author;
        for (int seed = 1; seed <= 2 && author->is_pitfall; seed++) {
            Ran ran = shell("bingo generate --shows %s --seed %d | tee %d.txt", author->solver,
                            seed, seed);
            Game game = game_from_text(ran.out);
            Recording run = record_solver(author->solver, &game);
            Recording right = record_solver("for-loop", &game);
            assert_true(run.count >= 55 && run.count <= 90);
            long long difference = 0;
            for (int i = 0; i < run.count; i++) {
                const Event *event = &run.events[i];
                if (event->kind == EVENT_ANSWER) {
                    difference |= event->value - right.events[right.count - 3 + event->place].value;
                }
            }
            assert_true(difference != 0 || recording_halt(&run) == HALT_DRAWS);
            recording_free(&run);
            recording_free(&right);
            game_free(&game);
        }
        assert_true(!author->is_pitfall || shell("cmp 1.txt 2.txt").status == 1);
    }
}

static void a_sheets_number_leads_to_its_key_and_its_replay(void **state) {
    (void)state;
    Ran ran = shell("bingo worksheet stray-break --seed 7 --copies 2 -o s.html --key k.html");
    assert_int_equal(ran.status, 0);
    char *sheets = read_file("s.html", NULL);
    char *key = read_file("k.html", NULL);
    assert_contains(sheets, "Sheet 8");
    assert_contains(sheets, "i &lt; list.count");
    assert_null(strstr(sheets, "stray-break"));
    assert_null(strstr(sheets, "TRACE_"));
    assert_contains(key, "bingo generate --shows stray-break --seed 8");
    ran = shell("bingo generate --shows stray-break --seed 8 | tee g.txt | sed -n '1s/,/, /gp' | "
                "tr -d '\\n'");
    assert_contains(strstr(sheets, "Sheet 8"), ran.out);
    ran = shell("bingo replay g.txt --run stray-break --print | tail -n 1");
    assert_contains(ran.out, "Part 2");
    assert_contains(strstr(key, "Key to sheet 8"), ran.out);
    assert_null(strstr(sheets, ran.out));
    free(sheets);
    free(key);
}

static void only_its_own_files_are_overwritten(void **state) {
    (void)state;
    write_file("mine.c", "int main(void) {}\n");
    assert_int_equal(shell("bingo worksheet no-reset -o s.html --key mine.c").status, 2);
    assert_string_equal(shell("cat mine.c; ls").out, "int main(void) {}\nmine.c\n");
    assert_int_equal(shell("bingo worksheet stray-break -o s.html --key ./s.html").status, 2);
    assert_int_equal(shell("grep -q 'Key to' s.html").status, 1);
    assert_int_equal(shell("bingo worksheet stray-break -o s.html").status, 0);
    assert_int_equal(shell("bingo worksheet stray-break -o mine.c --replace").status, 0);
}

static void mistakes_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"worksheet stray-break", "-o sheets.html"},
        {"worksheet flag -o s.html", "the pitfalls are skip-after-remove"},
        {"worksheet stray-brake -o s.html", "did you mean 'stray-break'"},
        {"worksheet stray-break -o s.html --copies 0", "from 1 to 1000"},
        {"generate --shows no-reset --boards 9", "--boards"},
    };
    for (int k = 0; k < COUNT(cases); k++) {
        Ran ran = shell("bingo %s", cases[k][0]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.err, cases[k][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(every_pitfall_changes_an_answer_on_a_short_game),
        shell_test(a_sheets_number_leads_to_its_key_and_its_replay),
        shell_test(only_its_own_files_are_overwritten),
        shell_test(mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
