/* The keys and the picture, on a canvas in memory. */
#include <stdlib.h>
#include <string.h>

#include "game/generate.h"
#include "player/view.h"
#include "replay/facts.h"
#include "replay/narrate.h"
#include "support/testing.h"
#include "ui/terminal/canvas.h"
#include "ui/terminal/picture.h"

/* A game on show. It must not move. */
typedef struct {
    Game game;
    Recording runs[2];
    Screen screen;
    bool ascii;
    const char *text; /* The latest picture. */
} Session;

static void session_start(Session *session) {
    ReplayRequest request = {.title = "game.txt", .game = &session->game, .run = &session->runs[0]};
    if (session->runs[1].count > 0) {
        request.against = &session->runs[1];
    }
    screen_init(&session->screen, &request);
}

static Session *session_open(Game game, const char *solver, const char *against) {
    Session *session = calloc(1, sizeof *session);
    assert_non_null(session);
    session->game = game;
    session->runs[0] = record_solver(solver, &game);
    session->runs[1] = against ? record_solver(against, &game) : (Recording){0};
    session_start(session);
    return session;
}

static Session *classroom(const char *solver, const char *against) {
    return session_open(sample_game("classroom.txt"), solver, against);
}

static void session_close(Session *session) {
    screen_free(&session->screen);
    recording_free(&session->runs[0]);
    recording_free(&session->runs[1]);
    game_free(&session->game);
    free(session);
}

static const State *now(const Session *session) {
    return &player_lead(&session->screen.player)->state;
}

static void type(Session *session, const char *keys) {
    type_keys(&session->screen, keys);
}

static const char *paint(Session *session, int width, int height) {
    session->text = picture_of(&session->screen, session->ascii, width, height);
    return session->text;
}

static const char *usual(Session *session) {
    return paint(session, 80, 24);
}

static void the_skipped_board_is_drawn(void **state) {
    (void)state;
    Session *session = classroom("skip-after-remove", NULL);
    type(session, "f");
    const char *picture = usual(session);
    assert_contains(picture, "was     1   ×2   ←3   ←4");
    assert_contains(picture, "board [ 1 ][!3!][ 4 ]");
    assert_contains(picture, "         skipped  ▲ i = 2");
    assert_contains(picture, "missed-mark");
    assert_tells(picture, "► &cards[list.boards[i]]; ! remove_at(&list, i); ◄ cause");
    assert_null(strstr(picture, "TRACE_"));
    type(session, "x");
    assert_tells(usual(session), "► TRACE_VISIT(run, ! TRACE_REMOVE(run, ◄ cause");
    type(session, "f");
    assert_int_equal(now(session)->event->kind, EVENT_REMOVE);
    session_close(session);
}

static void assert_all_shows_at_the_fault(Session *session) {
    type(session, "f");
    const Fault *fault = &player_lead(&session->screen.player)->findings.faults[0];
    const char *picture = usual(session);
    Text text;
    narrate_step(now(session), &text);
    assert_tells(picture, text.chars);
    assert_tells(picture, fault->story.chars);
    assert_tells(picture, fault->effect.chars);
    assert_tells(picture, "WRONG draws Board slot board");
    assert_true(fault->blamed || !strstr(picture, "◄ cause"));
    assert_null(strstr(picture, "rows 0-")); /* The boards are whole. */
    text_set(&text, "Board %d ", max_int(1, fault->board));
    assert_contains(picture, text.chars);
    session_close(session);
}

static void every_pitfall_fits_80_by_24(void **state) {
    (void)state;
    const char *const pitfalls[] = {"skip-after-remove", "stray-break", "no-reset", "shallow-copy"};
    const char *const games[] = {"classroom.txt", "full-size.txt"};
    for (int i = 0; i < 2 * COUNT(games) * COUNT(pitfalls); i++) {
        assert_all_shows_at_the_fault(session_open(sample_game(games[i / 2 % COUNT(games)]),
                                                   pitfalls[i / 2 / COUNT(games)],
                                                   i % 2 ? "index-removal" : NULL));
    }
    assert_all_shows_at_the_fault(
        session_open(sample_game("nobody-wins.txt"), "endless-loop", NULL));
}

static void every_step_fits_80_by_24(void **state) {
    (void)state;
    for (int s = 0; SOLVERS[s]; s++) {
        Session *session =
            session_open(sample_game("three-boards.txt"), SOLVERS[s]->author.solver, NULL);
        while (now(session)->step < session->runs[0].count) {
            screen_press(&session->screen, "ArrowRight");
            Text text;
            narrate_step(now(session), &text);
            assert_tells(usual(session), text.chars);
            text_set(&text, "►%*d ", number_width(session->runs[0].line_count),
                     now(session)->event->line);
            assert_contains(session->text, text.chars);
            StepFact facts[MAX_STEP_FACTS];
            for (int i = step_facts(now(session), facts) - 1; i >= 0; i--) {
                text_set(&text, "%s %s ", facts[i].label, facts[i].value);
                assert_contains(session->text, text.chars);
            }
        }
        session_close(session);
    }
}

/* Goes forward through every solver's run, and then back. */
static void stepping_back_gives_the_earlier_screen(void **state) {
    (void)state;
    for (int s = 0; SOLVERS[s]; s++) {
        Session *session =
            session_open(sample_game("tiny.txt"), SOLVERS[s]->author.solver, s % 2 ? "flag" : NULL);
        session->screen.player.predicts = s % 3 == 0;
        int count = session->runs[0].count;
        char **screens = calloc((size_t)count, sizeof *screens);
        for (int step = 0; step < count; step++) {
            screens[step] = string_copy(usual(session));
            screen_press(&session->screen, "ArrowRight");
        }
        for (int step = count - 1; step >= 0; step--) {
            screen_press(&session->screen, "ArrowLeft");
            assert_string_equal(screens[step], usual(session));
            free(screens[step]);
        }
        free(screens);
        session_close(session);
    }
}

/* Edits a run as a hand might edit its database, in ways that loading lets through. */
static void tamper(Session *session, Random *random) {
    const int odd[] = {INT_MIN, -INT_MAX, -1, 0, 1, 2, 3, 1000, INT_MAX};
    Recording *run = &session->runs[0];
    for (int i = 0; i < run->count; i++) {
        Event event = run->events[i];
        int line = event.line;
        int *fields[] = {&event.index, &event.board, &line};
        *fields[random_below(random, COUNT(fields))] = odd[random_below(random, COUNT(odd))];
        event.line = line;
        event.value = event.kind == EVENT_REMOVE ? random_below(random, 2) : event.value;
        run->events[i] = event_flaw(&event, &session->game) ? run->events[i] : event;
    }
    screen_free(&session->screen);
    session_start(session);
}

static void any_keys_at_any_size(void **state) {
    (void)state;
    const char *const keys[] = {
        "ArrowRight", "ArrowRight", "ArrowLeft", "PageDown",  "PageUp", "End", "ArrowDown",
        "ArrowUp",    "w",          "W",         "m",         "f",      "F",   "r",
        "p",          "P",          "b",         "g",         "t",      "2",   "Enter",
        "Tab",        "?",          " ",         "Backspace", "x",      "l",   "y",
        "n",          "h",          "v",         "/"};
    int solver_count = 0;
    while (SOLVERS[solver_count]) {
        solver_count++;
    }
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        const char *solver = SOLVERS[random_below(&random, solver_count)]->author.solver;
        Session *session =
            session_open(awkward_game(seed), solver, seed % 3 ? NULL : "stray-break");
        session->ascii = seed % 2;
        if (seed % 5 < 2) {
            tamper(session, &random);
        }
        for (int i = 0; i < 30; i++) {
            screen_press(&session->screen, keys[random_below(&random, COUNT(keys))]);
            player_wait(&session->screen.player, 500);
            int width = random_below(&random, 210);
            int height = random_below(&random, 55);
            const char *picture = paint(session, width, height);
            if (width >= 40 && height >= 12 && session->screen.mode != MODE_HELP) {
                assert_tells(picture, "draws Board");
            }
        }
        session_close(session);
    }
}

static void a_clicker_drives_predict_mode(void **state) {
    (void)state;
    Session *session = classroom("skip-after-remove", "index-removal");
    const Player *player = &session->screen.player;
    type(session, "p");
    int unasked = player->questions.count;
    assert_true(unasked > 2);
    while (now(session)->step < session->runs[0].count) {
        const Prediction *open = view_open_question(player);
        if (open) {
            assert_tells(usual(session), open->question.chars);
            assert_contains(session->text, "Held back");
            assert_null(strstr(session->text, "Fault"));
            assert_null(strstr(session->text, "─!"));
            assert_null(strstr(session->text, "≠"));
        }
        screen_press(&session->screen, "PageDown");
        if (open) {
            assert_tells(usual(session), open->answer.chars);
            unasked--;
        }
    }
    assert_int_equal(unasked, 0);
    session_close(session);
}

static void both_differing_lines_are_whole(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"stray-break", "index-removal", " break; ", " i--; /* Slot i holds a new card. */"},
        {"skip-after-remove", "index-removal", " remove_at(&list, i); ", " i--; "},
        {"shallow-copy", "flag", " copies[b] = tickets[b]; ", " reset(&tickets[b]); "},
    };
    for (int k = 0; k < COUNT(cases); k++) {
        Session *session = session_open(sample_game("full-size.txt"), cases[k][0], cases[k][1]);
        type(session, "f");
        assert_contains(usual(session), cases[k][2]);
        assert_contains(session->text, cases[k][3]);
        session_close(session);
    }
}

static void the_source_scrolls_and_a_line_leads_to_its_step(void **state) {
    (void)state;
    Session *session = classroom("index-removal", NULL);
    type(session, "w");
    int win_line = now(session)->event->line;
    for (int k = 0; k < 200; k++) {
        screen_press(&session->screen, "ArrowUp");
    }
    assert_contains(usual(session), "»  1 /* index-removal");
    type(session, "l");
    assert_contains(usual(session), "No later step is on line 1.");
    for (int line = 1; line < win_line; line++) {
        screen_press(&session->screen, "ArrowDown");
    }
    type(session, "l");
    assert_int_equal(now(session)->event->kind, EVENT_WIN);
    assert_int_equal(now(session)->winner_count, 2);
    session_close(session);
}

static void a_lost_mark_stays_on_its_board(void **state) {
    (void)state;
    Session *session = classroom("skip-after-remove", NULL);
    assert_null(strstr(usual(session), "! 3!"));
    type(session, "t6\n");
    assert_contains(usual(session), "! 3! 15");
    session_close(session);
}

static void play_keeps_its_speed_and_stops(void **state) {
    (void)state;
    Session *session = classroom("flag", NULL);
    player_wait(&session->screen.player, 5000);
    assert_int_equal(now(session)->step, 0);
    type(session, " ");
    player_wait(&session->screen.player, 1000);
    assert_int_equal(now(session)->step, 2);
    type(session, "++-");
    player_wait(&session->screen.player, 1000);
    assert_int_equal(now(session)->step, 6);
    type(session, "p");
    player_wait(&session->screen.player, 600000);
    assert_contains(usual(session), "Predict:");
    assert_false(session->screen.player.plays);
    type(session, "p ");
    player_wait(&session->screen.player, 600000);
    assert_tells(usual(session), "Answers: Part 1 Part 2");
    assert_false(session->screen.player.plays);
    session_close(session);
}

static void keys_find_marks_wins_and_boards(void **state) {
    (void)state;
    Session *session = classroom("index-removal", NULL);
    type(session, "M");
    assert_contains(usual(session), "There is no earlier mark.");
    type(session, "f");
    assert_contains(usual(session), "no fault");
    type(session, "wwW");
    assert_int_equal(now(session)->event->kind, EVENT_WIN);
    assert_contains(usual(session), "#1 ");
    assert_null(strstr(session->text, "#2 "));
    type(session, "b3\nm");
    assert_int_equal(now(session)->event->kind, EVENT_MARK);
    assert_int_equal(now(session)->board, 3);
    assert_contains(usual(session), "following board 3");
    type(session, "b5\n");
    assert_contains(usual(session), "There is no board 5: the last is 4.");
    type(session, "b\ng99999999999999\n");
    assert_contains(usual(session), "There is no step 999999999");
    assert_int_equal(session->screen.player.followed, 0);
    session_close(session);
}

static void runs_side_by_side_show_what_differs(void **state) {
    (void)state;
    Session *session = classroom("index-removal", "skip-after-remove");
    assert_null(strstr(usual(session), "≠"));
    type(session, "f");
    assert_int_equal(session->screen.player.lead, 1);
    assert_int_equal(session->screen.player.runs[0].state.turn, now(session)->turn);
    assert_contains(usual(session), "! 3!≠");
    assert_contains(session->text, "[ 3]≠");
    type(session, "s");
    assert_contains(usual(session), "► index-removal");
    session_close(session);
}

static void bits_are_drawn_lowest_last(void **state) {
    (void)state;
    Session *session = session_open(game_from_text("2,1\n\n1 2\n3 4\n"), "bitmask", NULL);
    type(session, "m");
    screen_press(&session->screen, "ArrowRight");
    assert_contains(usual(session), "word  00 10");
    assert_contains(session->text, "mask  00 11");
    assert_contains(session->text, "&     00 10");
    assert_contains(session->text, ":1:  >2<");
    assert_contains(session->text, "row 0?");
    session_close(session);
}

static void the_acting_board_of_ten_thousand_is_in_sight(void **state) {
    (void)state;
    Game game;
    game_generate(&game, 1, 10000, 2);
    Session *session = session_open(game, "index-removal", NULL);
    type(session, "b9999\nw");
    assert_tells(usual(session), "Board 9999 # slot [ 9999 ] ▲");
    session_close(session);
}

static void the_acting_cell_of_a_huge_board_is_in_sight(void **state) {
    (void)state;
    Game game;
    game_generate(&game, 1, 1, MAX_SIDE);
    ((int *)game.cells)[MAX_AREA - 1] = ((int *)game.draws)[0] = MAX_NUMBER;
    Session *session =
        session_open(game_of(MAX_SIDE, game.draws, 1, game.cells, 1), "for-loop", NULL);
    type(session, "m");
    assert_tells(usual(session), "rows 27-31, columns 23-31 >999999<");
    session_close(session);
}

static void strange_source_stays_in_its_place(void **state) {
    (void)state;
    Text source;
    text_set(&source, "x\t= 1; /* \033[2J e\u0301 ");
    for (int i = 0; i < 100; i++) {
        text_add(&source, "漢");
    }
    Session *session = calloc(1, sizeof *session);
    assert_non_null(session);
    session->game = sample_game("tiny.txt");
    Event pass = {.kind = EVENT_PASS, .pass = 1, .line = 1, .index = NO_INDEX, .value = GOAL_ALL};
    recording_init(session->runs, &(Author){source.chars, "a.c", source.chars, true});
    assert_true(recording_add(session->runs, &pass));
    session_start(session);
    screen_press(&session->screen, "End");
    assert_contains(usual(session), "►1 x   = 1; /* ?[2J e\u0301 ");
    assert_tells(session->text, "漢… WRONG ►1 漢漢");
    session->ascii = true;
    assert_tells(usual(session), "??~ WRONG >1 ????");
    session_close(session);
}

int main(void) {
    use_utf8();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_skipped_board_is_drawn),
        cmocka_unit_test(every_pitfall_fits_80_by_24),
        cmocka_unit_test(every_step_fits_80_by_24),
        cmocka_unit_test(stepping_back_gives_the_earlier_screen),
        cmocka_unit_test(any_keys_at_any_size),
        cmocka_unit_test(a_clicker_drives_predict_mode),
        cmocka_unit_test(both_differing_lines_are_whole),
        cmocka_unit_test(the_source_scrolls_and_a_line_leads_to_its_step),
        cmocka_unit_test(a_lost_mark_stays_on_its_board),
        cmocka_unit_test(play_keeps_its_speed_and_stops),
        cmocka_unit_test(keys_find_marks_wins_and_boards),
        cmocka_unit_test(runs_side_by_side_show_what_differs),
        cmocka_unit_test(bits_are_drawn_lowest_last),
        cmocka_unit_test(the_acting_board_of_ten_thousand_is_in_sight),
        cmocka_unit_test(the_acting_cell_of_a_huge_board_is_in_sight),
        cmocka_unit_test(strange_source_stays_in_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
