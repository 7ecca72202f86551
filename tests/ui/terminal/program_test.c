/* The replay of programs that are really recorded: their words, their variables and the moves. */
#include <string.h>

#include "base/random.h"
#include "player/view.h"
#include "store/store.h"
#include "support/shell.h"
#include "ui/terminal/picture.h"

/* A recorded program on the screen. */
typedef struct {
    Game game;
    Recording run;
    Recording against;
    Screen screen;
} Session;

static Session list;  /* data/list, which has no game. */
static Session bingo; /* The book's day4.c, beside for-loop. */

static void record(Session *session, const char *words, const char *database) {
    assert_int_equal(shell("bingo trace %s -o %s", words, database).status, 0);
    Text error;
    Store *store = store_open(database, &error);
    assert_true(store_load_game(store, &session->game, &error));
    assert_true(store_load_run(store, &session->game, 1, &session->run, &error));
    store_close(store);
}

static int record_both(void **state) {
    enter_scratch(state);
    record(&list, "--source \"$KIT/tests/ui/terminal/data/list\"", "list.db");
    record(&bingo, "\"$KIT/traces/three-boards.txt\" --source \"$KIT/chapters/examples/day4.c\"",
           "bingo.db");
    bingo.against = record_solver("for-loop", &bingo.game);
    return 0;
}

static int free_both(void **state) {
    recording_free(&list.run);
    recording_free(&bingo.run);
    recording_free(&bingo.against);
    game_free(&bingo.game);
    return leave_scratch(state);
}

static Screen *open_screen(Session *session) {
    ReplayRequest request = {.title = "a.db", .game = &session->game, .run = &session->run};
    if (session->against.count > 0) {
        request.against = &session->against;
    }
    screen_init(&session->screen, &request);
    return &session->screen;
}

static const char *usual(const Screen *screen) {
    return picture_of(screen, false, 80, 24);
}

static const State *now(const Screen *screen) {
    return lead_state(&screen->player);
}

/* Steps on to the next step whose sentence holds some words. */
static void step_to(Screen *screen, const char *words) {
    Text sentence = {0};
    while (!strstr(sentence.chars, words) && now(screen)->step < now(screen)->recording->count) {
        screen_press(screen, "ArrowRight");
        view_sentence(&screen->player, player_lead(&screen->player), &sentence);
    }
    assert_contains(sentence.chars, words);
}

static void each_line_is_told_by_what_it_did(void **state) {
    (void)state;
    static const char *const sentences[] = {
        "main() starts.",
        "Line 15 sets bits.high to 5 (it was 0).",
        "push(next = NULL, value = 0) starts, called from line 18 of main.",
        "Line 6 allocates block#1, of 16 bytes, and sets node to",
        "Line 7 sets node->value to 0.",
        "Back in main from push. Line 18 sets head to",
        "Line 17 sets i to 1 (it was 0).",
        "Line 21 writes from grid[0][0] up to grid[0][1].",
        "Line 13 runs. Line 16 is next.",
        "Back from the inner call of sum. Line 16 sets rest to 0.",
        "Line 23 prints \"total 30\\n\".",
        "Line 24 frees block#1.",
    };
    Screen *screen = open_screen(&list);
    for (int k = 0; k < COUNT(sentences); k++) {
        step_to(screen, sentences[k]);
    }
    screen_press(screen, "End");
    assert_tells(usual(screen), "output total 30 The program ends, with exit status 0.");
    screen_free(screen);
}

static void variables_show_what_changed_and_what_was_never_set(void **state) {
    (void)state;
    Screen *screen = open_screen(&list);
    step_to(screen, "sets big[501]");
    const char *picture = usual(screen);
    assert_contains(picture, "[0]     1   20    3");
    assert_contains(picture, "[1]     4    5  600");
    assert_tells(picture, "big* [499..] ? 0 1* ? ?");
    assert_tells(picture, "heap block#2 {10, block#1} block#1 ");
    step_to(screen, "sets node->value to 20");
    assert_tells(usual(screen), "list.c push, line 7 main, line 18 … node->value* = 20");
    screen_free(screen);
}

static void a_row_opens_and_stays_open_in_the_next_call(void **state) {
    (void)state;
    Screen *screen = open_screen(&list);
    step_to(screen, "value = 10) starts");
    screen_press(screen, "ArrowDown");
    assert_null(strstr(usual(screen), ".value"));
    type_keys(screen, "\n");
    assert_contains(usual(screen), ".value  0");
    step_to(screen, "value = 20) starts");
    assert_contains(usual(screen), ".value  10");
    screen_free(screen);
}

static void calls_are_stepped_over_and_out_of_both_ways(void **state) {
    (void)state;
    Screen *screen = open_screen(&list);
    step_to(screen, "sum() is next");
    int call = now(screen)->step;
    type_keys(screen, "n");
    assert_contains(usual(screen), "sets total to 30");
    int after = now(screen)->step;
    type_keys(screen, "N");
    assert_int_equal(now(screen)->step, call);
    step_to(screen, "sum(node = NULL)");
    type_keys(screen, "o");
    assert_contains(usual(screen), "sets rest to 0");
    type_keys(screen, "ooo");
    assert_int_equal(now(screen)->step, after);
    type_keys(screen, "o");
    assert_contains(usual(screen), "no call to step out of");
    screen_press(screen, "ArrowLeft");
    type_keys(screen, "O");
    assert_int_equal(now(screen)->step, call);
    screen_free(screen);
}

static void a_printed_number_leads_to_the_line_that_wrote_it(void **state) {
    (void)state;
    Screen *screen = open_screen(&list);
    screen_press(screen, "End");
    type_keys(screen, "v");
    assert_contains(usual(screen), "total »30");
    type_keys(screen, "y");
    assert_contains(usual(screen), "Line 23 printed that. Line 22 last wrote `total`.");
    assert_int_equal(now(screen)->event->line, 22);
    type_keys(screen, "y");
    assert_contains(usual(screen), "This step is the first that wrote `total`.");
    screen_press(screen, "ArrowLeft");
    type_keys(screen, "y");
    assert_contains(usual(screen), "No earlier line wrote `total`.");
    screen_free(screen);
}

static void a_value_has_changes_and_a_history(void **state) {
    (void)state;
    Screen *screen = open_screen(&list);
    step_to(screen, "sets i to 0");
    type_keys(screen, "/nobody\n");
    assert_contains(usual(screen), "no variable 'nobody'");
    type_keys(screen, "/i\ncc");
    assert_contains(usual(screen), "sets i to 2");
    type_keys(screen, "C");
    assert_contains(usual(screen), "sets i to 1");
    type_keys(screen, "y");
    assert_tells(usual(screen), "sets i to 0. Before that, line 17 wrote `i`.");
    type_keys(screen, "c");
    type_keys(screen, "h");
    assert_tells(usual(screen), "i: written 4 times 0 17 for » 1 17 for 2 17 3 17");
    screen_press(screen, "Home");
    type_keys(screen, "\n");
    assert_contains(usual(screen), "sets i to 0");
    step_to(screen, "push(next");
    type_keys(screen, "/value\nc"); /* It does not change again in this call. */
    assert_contains(usual(screen), "value = 10) starts");
    screen_free(screen);
}

static void variables_come_as_json_and_in_print(void **state) {
    (void)state;
    Screen *screen = open_screen(&list);
    step_to(screen, "sets node->value to 0");
    Ran ran = shell("bingo replay list.db --step %d --json", now(screen)->step);
    assert_tells(ran.out, "\"frames\": [{\"function\": \"push\", \"line\": 7, \"next\": \"NULL\", "
                          "\"value\": 0, {\"function\": \"main\", \"line\": 18,");
    assert_contains(ran.out, "\"grid\": [[1, 20, 3], [4, 5, 600]], \"big\": [null, null,");
    assert_contains(ran.out, "\"bits\": {\"low\": 0, \"high\": 5}");
    assert_contains(ran.out, "\"globals\": {\"total\": 0}");
    ran = shell("bingo replay list.db --step %d", now(screen)->step);
    assert_tells(ran.out, "list.c:7 push, line 7 block#1* = {value = 0, next = ?}");
    assert_contains(shell("bingo replay list.db --turn 1").err, "no turns");
    assert_contains(shell("bingo replay list.db --against flag").err, "no game");
    screen_free(screen);
}

static void a_recognised_program_keeps_pace_with_a_solver(void **state) {
    (void)state;
    Screen *screen = open_screen(&bingo);
    const State *other = &screen->player.runs[1].state;
    type_keys(screen, "t3\n");
    assert_tells(usual(screen), "day4.c turn 3 for-loop turn 3 Board 1 Board 1");
    for (int k = 0; k < 12; k++) {
        type_keys(screen, "m");
        assert_int_equal(other->turn, now(screen)->turn);
        assert_memory_equal(other->marks, now(screen)->marks, 3 * 25);
    }
    screen_free(screen);
}

static void beside_another_run_the_variables_still_have_room(void **state) {
    (void)state;
    Screen *screen = open_screen(&bingo);
    type_keys(screen, "t3\nm");
    assert_tells(picture_of(screen, false, 80, 19), "► variables,");
    assert_null(strstr(picture_of(screen, false, 80, 17), "variables"));
    screen_press(screen, "ArrowDown");
    assert_tells(picture_of(screen, false, 80, 17), "► variables »");
    screen_free(screen);
}

static void tabs_indent_and_a_large_array_is_summed_up(void **state) {
    (void)state;
    write_file("tabs.c", "struct { int marks[5][5]; } cards[40];\n"
                         "int main(void) {\n"
                         "\tfor (int i = 39; i <= 40; i++)\n"
                         "\t\tcards[i].marks[1][2] = 7;\n"
                         "}\n");
    Session tabs = {0};
    record(&tabs, "--source tabs.c", "tabs.db");
    Screen *screen = open_screen(&tabs);
    step_to(screen, "sets cards[39].marks[1][2] to 7");
    assert_contains(usual(screen), " 3   for (int i");
    assert_contains(usual(screen), "►4     cards[i]");
    assert_tells(usual(screen), "cards* 40 elements");
    step_to(screen, "Line 4 runs. The program gets no further.");
    step_to(screen, "The program was stopped at a fault.");
    screen_free(screen);
    recording_free(&tabs.run);
    game_free(&tabs.game);
}

static Screen *open_source(Session *session, const char *source) {
    write_file("own.c", source);
    record(session, "--source own.c --replace", "own.db");
    return open_screen(session);
}

static void close_source(Session *session) {
    screen_free(&session->screen);
    recording_free(&session->run);
}

static void every_free_is_told_and_a_declaration_has_no_old_value(void **state) {
    (void)state;
    Session own = {0};
    Screen *screen = open_source(&own, "#include <stdlib.h>\n"
                                       "int main(void) {\n"
                                       "    for (int i = 0; i < 2; i++) {\n"
                                       "        int sum = 10 + i;\n"
                                       "        sum++;\n"
                                       "    }\n"
                                       "    char *a = malloc(1), *b = malloc(1);\n"
                                       "    b = realloc(b, 900);\n"
                                       "    free(a); free(b);\n"
                                       "}\n");
    step_to(screen, "Line 3 sets i to 1 (it was 0).");
    step_to(screen, "Line 4 sets sum to 11.");
    step_to(screen, "Line 5 sets sum to 12 (it was 11).");
    step_to(screen, "Line 8 reallocates to");
    step_to(screen, "Line 9 frees block#1, and frees block#3.");
    close_source(&own);
}

static void a_long_frame_keeps_its_newest_variables_in_sight(void **state) {
    (void)state;
    Session own = {0};
    Screen *screen = open_source(&own, "#include <stdio.h>\n"
                                       "int main(void) {\n"
                                       "    int a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7;\n"
                                       "    int h = 8, i = 9, j = 10, k = 11;\n"
                                       "    for (int row = 70; row < 72; row++)\n"
                                       "        a += row;\n"
                                       "    printf(\"Part 1: 5\\nPart 2: 6\\n\");\n"
                                       "}\n");
    step_to(screen, "sets a to 71");
    assert_tells(picture_of(screen, false, 80, 14), "main, line 6 k 11 row 70 … a* = 71");
    screen_press(screen, "End");
    assert_tells(picture_of(screen, false, 80, 16), "output Part 1: 5 Part 2: 6");
    close_source(&own);
}

static void a_write_is_not_taken_to_come_before_a_print_of_its_step(void **state) {
    (void)state;
    Session own = {0};
    Screen *screen = open_source(&own, "#include <stdio.h>\n"
                                       "int main(void) {\n"
                                       "    for (int i = 0; i < 3; i++) printf(\"%d \", i);\n"
                                       "}\n");
    screen_press(screen, "End");
    type_keys(screen, "vy");
    assert_contains(usual(screen), "This step also wrote `i`, before or after printing.");
    type_keys(screen, "y");
    assert_contains(usual(screen), "sets i to 2");
    close_source(&own);
}

static void what_was_not_seen_is_not_said_to_be_absent(void **state) {
    (void)state;
    Screen *screen = open_screen(&bingo);
    type_keys(screen, "w");
    assert_contains(usual(screen), "does not report its wins");
    screen_free(screen);

    Session shares_file = {.game = bingo.game, .run = list.run}; /* It was never given that game. */
    screen = open_screen(&shares_file);
    assert_null(strstr(usual(screen), "not recognised"));
    type_keys(screen, "m");
    assert_contains(usual(screen), "No line was recognised as marking");
    type_keys(screen, "b");
    assert_int_equal(screen->mode, MODE_REPLAY);
    screen_free(screen);
}

static void an_excerpt_speaks_only_of_its_own_steps(void **state) {
    (void)state;
    Session part = {0};
    recording_cut(&list.run, list.run.count - 2, list.run.count - 1, &part.run);
    Screen *screen = open_screen(&part);
    screen_press(screen, "End");
    type_keys(screen, "/total\ny");
    assert_contains(usual(screen), "No earlier line wrote `total` in this part of the run.");
    type_keys(screen, "C");
    assert_contains(usual(screen), "no earlier change of `total` in this part of the run.");
    type_keys(screen, "vy");
    assert_contains(usual(screen), "printed before this part");
    close_source(&part);
}

static void any_keys_at_any_size(void **state) {
    (void)state;
    Random random = {1};
    int binding_count = 0;
    while (KEY_BINDINGS[binding_count + 1].label) { /* All but q. */
        binding_count++;
    }
    for (int round = 0; round < 2; round++) {
        Screen *screen = open_screen(round == 0 ? &list : &bingo);
        for (int i = 0; i < 1500; i++) {
            const KeyBinding *binding = &KEY_BINDINGS[random_below(&random, binding_count)];
            const char *key = binding->keys[random_below(&random, 2)];
            screen_press(screen, key ? key : binding->keys[0]);
            if (i % 20 == 0) {
                player_seek(&screen->player, random_below(&random, now(screen)->recording->count));
            }
            int width = random_below(&random, 170);
            const char *picture = picture_of(screen, i % 2, width, 24);
            bool shows_line = screen->mode == MODE_REPLAY && width >= 80 && i % 2 == 0 &&
                              screen->player.chosen_line == 0 && screen->player.run_count == 1;
            assert_true(!shows_line || !now(screen)->event || strstr(picture, "►"));
        }
        screen_free(screen);
    }
}

int main(void) {
    use_utf8();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_is_told_by_what_it_did),
        cmocka_unit_test(variables_show_what_changed_and_what_was_never_set),
        cmocka_unit_test(a_row_opens_and_stays_open_in_the_next_call),
        cmocka_unit_test(calls_are_stepped_over_and_out_of_both_ways),
        cmocka_unit_test(a_printed_number_leads_to_the_line_that_wrote_it),
        cmocka_unit_test(a_value_has_changes_and_a_history),
        cmocka_unit_test(variables_come_as_json_and_in_print),
        cmocka_unit_test(a_recognised_program_keeps_pace_with_a_solver),
        cmocka_unit_test(beside_another_run_the_variables_still_have_room),
        cmocka_unit_test(tabs_indent_and_a_large_array_is_summed_up),
        cmocka_unit_test(every_free_is_told_and_a_declaration_has_no_old_value),
        cmocka_unit_test(a_long_frame_keeps_its_newest_variables_in_sight),
        cmocka_unit_test(a_write_is_not_taken_to_come_before_a_print_of_its_step),
        cmocka_unit_test(what_was_not_seen_is_not_said_to_be_absent),
        cmocka_unit_test(an_excerpt_speaks_only_of_its_own_steps),
        cmocka_unit_test(any_keys_at_any_size),
    };
    return cmocka_run_group_tests(tests, record_both, free_both);
}
