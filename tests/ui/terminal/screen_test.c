/* The real program on a real terminal: tmux, with a server of its own for each test. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/shell.h"

#define TMUX "tmux -u -f /dev/null -S socket "
#define CLASSROOM "bingo replay \"$KIT/traces/classroom.txt\" "
#define SKIPPER CLASSROOM "--run skip-after-remove "

enum { PATIENCE = 3000, NAP_MICROSECONDS = 20000 };

static int close_terminal(void **state) {
    shell(TMUX "kill-server");
    return leave_scratch(state);
}

#define screen_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, close_terminal)

/* Repeats a command until its output holds some words, and returns that output. */
static const char *await(const char *command, const char *words) {
    const char *out = shell("%s", command).out;
    for (int tries = 0; tries < PATIENCE && !strstr(out, words); tries++) {
        usleep(NAP_MICROSECONDS);
        out = shell("%s", command).out;
    }
    assert_contains(out, words);
    return out;
}

static const char *see(const char *words) {
    return await(TMUX "capture-pane -p", words);
}

static void press(const char *keys) {
    assert_int_equal(shell(TMUX "send-keys %s", keys).status, 0);
}

static void open_terminal(const char *command) {
    Ran ran = shell("LC_ALL=C.UTF-8 " TMUX "new-session -d -x 80 -y 24 %s", command);
    assert_int_equal(ran.status, 0);
}

/* Runs a command in an 80x24 terminal. Its process id goes to the file pid, and its exit status to
 * the file status; then the screen says whether the terminal's settings are as they were. */
static void start(const char *command) {
    write_file("command.sh", command);
    write_file("session.sh", "trap : INT QUIT HUP; ulimit -c 0; before=$(stty -g)\n"
                             "sh -c 'echo $$ >pid; eval \"exec env $(cat command.sh)\"'\n"
                             "echo \"exit $?.\" >status\n"
                             "[ \"$(stty -g)\" = \"$before\" ] && echo restored\n"
                             "read -r line\n");
    open_terminal("sh session.sh");
}

static void assert_restored(const char *status) {
    see("restored");
    assert_contains(shell("cat status").out, status);
    assert_string_equal(
        shell(TMUX "display -p '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}'").out,
        "0 1 0\n");
}

static void one_key_leads_to_the_skipped_board(void **state) {
    (void)state;
    start(SKIPPER);
    const char *screen = see("q quit");
    assert_contains(screen, "WRONG");
    assert_contains(screen, "step 0 of");
    assert_contains(screen, "Press f");
    press("f");
    screen = see("its cause");
    assert_contains(screen, "skipped  ▲ i = 2");
    assert_contains(screen, "Fault: On turn 4, board 3");
    assert_contains(screen, "◄ cause");
    press("q");
    assert_restored("exit 0.");
}

static void the_terminals_keys_arrive(void **state) {
    (void)state;
    start(CLASSROOM "--run flag");
    see("q quit");
    const char *const script[][2] = {
        {"Right Right Right", "step 3 of"},
        {"Left", "step 2 of"},
        {"NPage NPage", "turn 3 "},
        {"PPage", "turn 2 "},
        {"End", "Answers:"},
        {"Home", "step 0 of"},
        {"g 4 3 BSpace 2 Enter", "step 42 of"},
        {"-H 1b 5b 48", "step 0 of"}, /* Home, as another terminal spells it. */
        {"g", "Go to step"},
        {"Escape", "q quit"},
        {"?", "play, pause"},
        {"x + + + + + + + + + Space", "Answers:"},
    };
    for (int i = 0; i < COUNT(script); i++) {
        press(script[i][0]);
        see(script[i][1]);
    }
}

static void a_resize_is_survived(void **state) {
    (void)state;
    start("LINES=30 COLUMNS=100 " SKIPPER "--step 9");
    see("q quit");
    shell(TMUX "resize-window -x 20 -y 5");
    see("Too small");
    shell(TMUX "resize-window -x 200 -y 50");
    assert_contains(see("winners"), "step 9 of");
}

static void signals_restore_the_terminal(void **state) {
    (void)state;
    const char *const ways[][2] = {
        {TMUX "send-keys C-c", "exit 130."},    {TMUX "send-keys 'C-\\'", "exit 131."},
        {"kill -TERM $(cat pid)", "exit 143."}, {"kill -HUP $(cat pid)", "exit 129."},
        {"kill -ABRT $(cat pid)", "exit 134."},
    };
    for (int i = 0; i < COUNT(ways); i++) {
        start(SKIPPER);
        see("q quit");
        shell("%s", ways[i][0]);
        assert_restored(ways[i][1]);
        shell(TMUX "kill-server; rm -f socket");
    }
}

static void it_can_be_suspended_and_resumed(void **state) {
    (void)state;
    write_file("session.sh", "set -m; before=$(stty -g)\n" SKIPPER "--step 9\n"
                             "[ \"$(stty -g)\" = \"$before\" ] && echo restored\n"
                             "read -r line; fg\n");
    open_terminal("sh session.sh");
    see("q quit");
    press("C-z");
    assert_null(strstr(see("restored"), "q quit"));
    shell(TMUX "resize-window -x 120 -y 40");
    press("Enter");
    see("winners");
    press("Right");
    see("step 10 of");
}

static void it_ends_when_its_terminal_vanishes(void **state) {
    (void)state;
    start("sh -c 'trap \"\" HUP; exec " SKIPPER "2>errors'");
    see("q quit");
    shell(TMUX "kill-server");
    await("cat status", "exit 2.");
    assert_contains(shell("cat errors").out, "the terminal has gone");
}

static void a_piped_game_still_takes_keys(void **state) {
    (void)state;
    start("bingo replay - --run bitmask --predict <\"$KIT/traces/tiny.txt\"");
    see("q quit");
    press("End q");
    assert_restored("exit 0.");
}

static void assert_ascii(const char *command) {
    start(command);
    see("q quit");
    press("f");
    const char *screen = see("its cause");
    assert_contains(screen, "^ i = ");
    for (; *screen; screen++) {
        assert_true(*screen >= '\n' && *screen <= '~');
    }
}

static void ascii_is_used_on_request(void **state) {
    (void)state;
    assert_ascii(SKIPPER "--ascii");
}

static void ascii_is_used_outside_utf8(void **state) {
    (void)state;
    assert_ascii("LC_ALL=C " SKIPPER);
}

static void colour_can_be_refused(void **state) {
    (void)state;
    const char *count = TMUX "capture-pane -ep | grep -c '\033\\[[34][0-7]m'";
    start(SKIPPER);
    see("q quit");
    assert_string_not_equal(shell("%s", count).out, "0\n");
    shell(TMUX "kill-server; rm -f socket");
    start("NO_COLOR=1 " SKIPPER);
    see("q quit");
    assert_string_equal(shell("%s", count).out, "0\n");
}

static void a_terminal_without_a_screen_gets_text(void **state) {
    (void)state;
    start("TERM=dumb " SKIPPER "2>errors");
    assert_restored("exit 0.");
    see("part 2");
    assert_contains(shell("cat errors").out, "TERM is 'dumb'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_test(one_key_leads_to_the_skipped_board),
        screen_test(the_terminals_keys_arrive),
        screen_test(a_resize_is_survived),
        screen_test(signals_restore_the_terminal),
        screen_test(it_can_be_suspended_and_resumed),
        screen_test(it_ends_when_its_terminal_vanishes),
        screen_test(a_piped_game_still_takes_keys),
        screen_test(ascii_is_used_on_request),
        screen_test(ascii_is_used_outside_utf8),
        screen_test(colour_can_be_refused),
        screen_test(a_terminal_without_a_screen_gets_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
