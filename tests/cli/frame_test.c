/* What all commands share: help, mistyped words, colour and output. Also generate and solvers. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/shell.h"
#include "ui/print/output.h"

static void assert_complaint(const char *words, const char *complaint) {
    Ran ran = shell("bingo %s", words);
    assert_int_equal(ran.status, 2);
    assert_string_equal(ran.out, "");
    assert_contains(ran.err, complaint);
}

static void every_command_has_help_with_an_example(void **state) {
    (void)state;
    char *names =
        strdup(shell("bingo --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\).*/\\1/p'").out);
    assert_contains(names, "generate\n");
    for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) {
        Ran ran = shell("bingo %s --help | tee help", name);
        Text part;
        text_set(&part, "\nUsage: bingo %s ", name);
        assert_contains(ran.out, part.chars);
        text_set(&part, "bingo %s", name);
        assert_contains(ran.out, "\nExamples:\n");
        assert_contains(strstr(ran.out, "\nExamples:\n"), part.chars);
        assert_string_equal(ran.err, "");
        assert_string_equal(shell("grep -v '^Usage\\|^  bingo' help | grep '.\\{81\\}'").out, "");
        assert_int_equal(shell("bingo %s -h >again && cmp help again", name).status, 0);
        assert_int_equal(shell("bingo help %s | cmp help -", name).status, 0);
    }
    free(names);
    assert_int_equal(shell("bingo -h >a && bingo help >b && cmp a b").status, 0);
}

static void the_version_is_the_projects(void **state) {
    (void)state;
    shell("sed -n 's/^project(\\(bingo\\) VERSION \\([0-9.]*\\).*/\\1 \\2/p' "
          "\"$KIT/CMakeLists.txt\" >v");
    assert_int_equal(shell("bingo --version >got && cmp v got && test -s v").status, 0);
}

static void a_mistyped_name_gets_a_suggestion(void **state) {
    (void)state;
    assert_complaint("genrate", "bingo: there is no command 'genrate'; did you mean 'generate'?\n");
    assert_complaint("SOLVRES", "did you mean 'solvers'?");
    assert_complaint("gene", "did you mean 'generate'?");
    assert_complaint("-version", "did you mean '--version'?");
    assert_complaint("generate --borads=3", "no option '--borads'; did you mean '--boards'?");
    assert_complaint("dance", "no command 'dance'; 'bingo --help' lists the commands");
    assert_complaint("generate --colour", "no option '--colour'; --help lists the options");
    assert_complaint("$(printf %0500d 1)", "lists the commands");
    assert_complaint("\"$(printf 'a\\033[2J')\"", "no command 'a?[2J'");
}

static void bad_usage_is_named(void **state) {
    (void)state;
    assert_complaint("", "a command is missing");
    assert_complaint("generate extra", "'extra' is one argument too many\nusage: bingo generate [");
    assert_complaint("generate -- --seed", "'--seed' is one argument too many");
    assert_complaint("generate --seed", "--seed needs a value: --seed N");
    assert_complaint("generate --seed --side 3", "--seed needs a value");
    assert_complaint("generate --seed 1 --seed=2", "--seed is given twice");
    assert_complaint("solvers --json=yes", "--json takes no value");
    assert_complaint("generate --side 33", "--side takes a whole number from 2 to 32, not '33'");
    assert_complaint("generate --side 1", "not '1'");
    assert_complaint("generate --side=", "not ''");
    assert_complaint("generate --boards 3x", "not '3x'");
    assert_complaint("generate --seed 99999999999999999999", "takes a whole number");
    assert_complaint("generate --boards 20000000", "at most 1 GiB: 14128178 boards of this size");
}

/* What a command prints to a terminal. */
static Text on_terminal(const char *command) {
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY); /* Keeps it open until it is read. */
    assert_int_equal(shell("{ %s; echo END; } >%s", command, ptsname(master)).status, 0);
    Text shown = {0};
    for (char c; !strstr(shown.chars, "END") && read(master, &c, 1) == 1;) {
        text_add(&shown, "%c", c);
    }
    close(slave);
    close(master);
    assert_contains(shown.chars, "Usage:");
    return shown;
}

static void colour_is_for_a_terminal_that_wants_it(void **state) {
    (void)state;
    const char *coloured[] = {"TERM=xterm bingo solvers -h",
                              "TERM=xterm NO_COLOR= bingo solvers -h"};
    const char *plain[] = {"TERM=xterm NO_COLOR=1 bingo solvers -h", "TERM=dumb bingo solvers -h",
                           "TERM=xterm bingo solvers -h | cat"};
    for (int i = 0; i < COUNT(coloured); i++) {
        Text shown = on_terminal(coloured[i]);
        assert_contains(shown.chars, "\033[1mUsage:\033[0m");
    }
    for (int i = 0; i < COUNT(plain); i++) {
        Text shown = on_terminal(plain[i]);
        assert_null(strchr(shown.chars, '\033'));
    }
}

static void a_seed_always_gives_the_same_game(void **state) {
    (void)state;
    assert_string_equal(shell("bingo generate --seed 7 --boards=2 --side 2").out,
                        "6,1,14,10,9,7,3,4,5,11,0,15,8,12,13,2\n\n14  5\n10 12\n\n 2 10\n 6  8\n");
    assert_string_equal(shell("bingo generate | cksum").out, "524179129 7890\n");
    assert_int_equal(shell("bingo generate >1; bingo generate --seed 2 | cmp -s 1 -").status, 1);
    Game game = game_from_text(shell("bingo generate").out);
    assert_int_equal(game.board_count, 100);
    assert_int_equal(game.draw_count, 100);
    assert_int_equal(game.side, 5);
    game_free(&game);
}

static void output_that_cannot_be_written_ends_the_program(void **state) {
    (void)state;
    assert_complaint("generate --boards 10000000 >/dev/full", "cannot write the output");
    assert_complaint("solvers >&-", "cannot write the output");
    assert_string_equal(shell("bingo generate --boards 10000000 | head -n 9 | wc -l").out, "9\n");
}

static void solvers_are_listed_and_pitfalls_labelled(void **state) {
    (void)state;
    assert_string_equal(shell("bingo solvers | grep WRONG: | cut -d' ' -f1 | xargs").out,
                        "skip-after-remove stray-break no-reset shallow-copy endless-loop\n");
    assert_contains(shell("bingo solvers | grep -v WRONG | cut -d' ' -f1 | xargs").out,
                    "for-loop index-removal flag bitmask closed-form");
    const char *json = shell("bingo solvers --json").out;
    assert_contains(json, "{\"solvers\": [{\"name\": \"for-loop\", \"file\": "
                          "\"src/solvers/for_loop.c\", \"pitfall\": false, \"spoils\": null, ");
    assert_contains(json, "\"pitfall\": true, \"spoils\": \"index-removal\", \"idea\": \"Leaves");
    assert_string_equal(strrchr(json, '"'), "\"}]}\n");
}

static void a_suggested_command_survives_the_shell(void **state) {
    (void)state;
    const char *words[] = {"a/b.txt", "", "two words", "it's", "$HOME `x` \\ \" * ; ~ %s"};
    Text command = {0};
    Text expected = {0};
    for (int i = 0; i < COUNT(words); i++) {
        add_shell_word(&command, words[i]);
        text_add(&expected, "<%s>", words[i]);
    }
    assert_string_equal(shell("printf '<%%s>' %s", command.chars).out, expected.chars);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(every_command_has_help_with_an_example),
        shell_test(the_version_is_the_projects),
        shell_test(a_mistyped_name_gets_a_suggestion),
        shell_test(bad_usage_is_named),
        shell_test(colour_is_for_a_terminal_that_wants_it),
        shell_test(a_seed_always_gives_the_same_game),
        shell_test(output_that_cannot_be_written_ends_the_program),
        shell_test(solvers_are_listed_and_pitfalls_labelled),
        shell_test(a_suggested_command_survives_the_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
