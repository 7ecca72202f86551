/* The keys and the picture, on a canvas in memory. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "game/generate.h"
#include "player/predict.h"
#include "replay/narrate.h"
#include "support/testing.h"
#include "ui/terminal/paint.h"

/* A game on show. It must not move. */
typedef struct {
    Game game;
    Recording runs[2];
    Player player;
    Canvas canvas;
    char text[64000]; /* The latest picture. */
} Stage;

static void stage_start(Stage *stage) {
    Show show = {"game.txt", &stage->game, &stage->runs[0],
                 stage->runs[1].count > 0 ? &stage->runs[1] : NULL, 0};
    assert_true(player_init(&stage->player, &show));
}

static Stage *stage_open(Game game, const char *solver, const char *against) {
    Stage *stage = calloc(1, sizeof *stage);
    assert_non_null(stage);
    stage->game = game;
    stage->runs[0] = record_solver(solver, &game);
    stage->runs[1] = against ? record_solver(against, &game) : (Recording){0};
    stage_start(stage);
    return stage;
}

static Stage *classroom(const char *solver, const char *against) {
    return stage_open(sample_game("classroom.txt"), solver, against);
}

static void stage_close(Stage *stage) {
    player_free(&stage->player);
    recording_free(&stage->runs[0]);
    recording_free(&stage->runs[1]);
    game_free(&stage->game);
    free(stage->canvas.glyphs);
    free(stage);
}

static const State *now(const Stage *stage) {
    return &player_lead(&stage->player)->state;
}

static void type(Stage *stage, const char *keys) {
    for (; *keys; keys++) {
        player_press(&stage->player, *keys);
    }
}

static const char *paint(Stage *stage, int width, int height) {
    assert_true(canvas_reset(&stage->canvas, width, height));
    paint_screen(&stage->canvas, &stage->player);
    char *out = stage->text;
    for (int i = 0; i < width * height; i++) {
        for (const wchar_t *c = stage->canvas.glyphs[i].text; *c; c++) {
            assert_false(char_is_control(*c) || (stage->canvas.ascii && *c > '~'));
            out += strlen(char_spell(*c, out));
        }
        if (i % width == width - 1) {
            *out++ = '\n';
        }
    }
    *out = '\0';
    return stage->text;
}

static const char *usual(Stage *stage) {
    return paint(stage, 80, 24);
}

/* Every word is in the picture, in order, wherever the rows were broken. */
static void assert_tells(const char *picture, const char *paragraph) {
    Text word;
    for (const char *at = picture; *paragraph; paragraph += strspn(paragraph, " \n")) {
        text_set(&word, "%.*s", (int)strcspn(paragraph, " \n"), paragraph);
        at = strstr(at, word.chars);
        if (!at) {
            fail_msg("\"%s\" is missing from:\n%s", paragraph, picture);
            return;
        }
        paragraph += word.length;
    }
}

static void the_skipped_board_is_drawn(void **state) {
    (void)state;
    Stage *stage = classroom("skip-after-remove", NULL);
    type(stage, "f");
    const char *picture = usual(stage);
    assert_contains(picture, "was     1   ×2   ←3   ←4");
    assert_contains(picture, "board [ 1 ][!3!][ 4 ]");
    assert_contains(picture, "         skipped  ▲ i = 2");
    assert_contains(picture, "missed-mark");
    assert_tells(picture, "► TRACE_VISIT(run, ! TRACE_REMOVE(run, ◄ cause");
    type(stage, "f");
    assert_int_equal(now(stage)->event->kind, EVENT_REMOVE);
    stage_close(stage);
}

static void assert_all_shows_at_the_fault(Stage *stage) {
    type(stage, "f");
    const Fault *fault = &player_lead(&stage->player)->fault;
    const char *picture = usual(stage);
    Text text;
    narrate_step(now(stage), &text);
    assert_tells(picture, text.chars);
    assert_tells(picture, fault->story.chars);
    assert_tells(picture, fault->effect.chars);
    assert_tells(picture, "WRONG draws Board slot board cause");
    assert_null(strstr(picture, "rows 0-")); /* The boards are whole. */
    text_set(&text, "Board %d ", most(1, fault->board));
    assert_contains(picture, text.chars);
    stage_close(stage);
}

static void every_pitfall_fits_80_by_24(void **state) {
    (void)state;
    const char *const pitfalls[] = {"skip-after-remove", "stray-break", "no-reset", "shallow-copy"};
    const char *const games[] = {"classroom.txt", "full-size.txt"};
    for (int i = 0; i < 2 * COUNT(games) * COUNT(pitfalls); i++) {
        assert_all_shows_at_the_fault(stage_open(sample_game(games[i / 2 % COUNT(games)]),
                                                 pitfalls[i / 2 / COUNT(games)],
                                                 i % 2 ? "index-removal" : NULL));
    }
    assert_all_shows_at_the_fault(stage_open(sample_game("nobody-wins.txt"), "endless-loop", NULL));
}

static void every_step_fits_80_by_24(void **state) {
    (void)state;
    for (int s = 0; SOLVERS[s]; s++) {
        Stage *stage = stage_open(sample_game("three-boards.txt"), SOLVERS[s]->author.solver, NULL);
        while (now(stage)->step < stage->runs[0].count) {
            player_press(&stage->player, PRESS_RIGHT);
            Text text;
            narrate_step(now(stage), &text);
            assert_tells(usual(stage), text.chars);
            text_set(&text, "►%*d ", number_width(stage->runs[0].line_count),
                     now(stage)->event->line);
            assert_contains(stage->text, text.chars);
            Variable variables[MAX_VARIABLES];
            for (int i = narrate_variables(now(stage), variables) - 1; i >= 0; i--) {
                text_set(&text, "%s = %s ", variables[i].name, variables[i].value);
                assert_contains(stage->text, text.chars);
            }
        }
        stage_close(stage);
    }
}

/* Goes forward through every solver's run, and then back. */
static void stepping_back_gives_the_earlier_screen(void **state) {
    (void)state;
    enum { GLYPHS = 80 * 24 };
    for (int s = 0; SOLVERS[s]; s++) {
        Stage *stage =
            stage_open(sample_game("tiny.txt"), SOLVERS[s]->author.solver, s % 2 ? "flag" : NULL);
        stage->player.predicts = s % 3 == 0;
        int count = stage->runs[0].count;
        Glyph(*screens)[GLYPHS] = calloc((size_t)count, sizeof *screens);
        for (int step = 0; step < count; step++) {
            usual(stage);
            memcpy(screens[step], stage->canvas.glyphs, sizeof *screens);
            player_press(&stage->player, PRESS_RIGHT);
        }
        for (int step = count - 1; step >= 0; step--) {
            player_press(&stage->player, PRESS_LEFT);
            usual(stage);
            assert_memory_equal(screens[step], stage->canvas.glyphs, sizeof *screens);
        }
        free(screens);
        stage_close(stage);
    }
}

/* Edits a run as a hand might edit its database, in ways that loading lets through. */
static void tamper(Stage *stage, Random *random) {
    const int odd[] = {INT_MIN, -INT_MAX, -1, 0, 1, 2, 3, 1000, INT_MAX};
    Recording *run = &stage->runs[0];
    for (int i = 0; i < run->count; i++) {
        Event event = run->events[i];
        int *fields[] = {&event.index, &event.board, &event.line};
        *fields[random_below(random, COUNT(fields))] = odd[random_below(random, COUNT(odd))];
        event.value = event.kind == EVENT_REMOVE ? random_below(random, 2) : event.value;
        run->events[i] = event_flaw(&event, &stage->game) ? run->events[i] : event;
    }
    player_free(&stage->player);
    stage_start(stage);
}

static void any_keys_at_any_size(void **state) {
    (void)state;
    const int keys[] = {PRESS_RIGHT,   PRESS_RIGHT, PRESS_LEFT, PRESS_PAGE_DOWN,
                        PRESS_PAGE_UP, PRESS_END,   'w',        'W',
                        'm',           'f',         'p',        'b',
                        'g',           '2',         '\n',       '\t',
                        '?',           ' ',         '\b',       0};
    int solver_count = 0;
    while (SOLVERS[solver_count]) {
        solver_count++;
    }
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        const char *solver = SOLVERS[random_below(&random, solver_count)]->author.solver;
        Stage *stage = stage_open(awkward_game(seed), solver, seed % 3 ? NULL : "stray-break");
        stage->canvas.ascii = seed % 2;
        if (seed % 5 < 2) {
            tamper(stage, &random);
        }
        for (int i = 0; i < 30; i++) {
            player_press(&stage->player, keys[random_below(&random, COUNT(keys))]);
            player_wait(&stage->player, 500);
            int width = random_below(&random, 210);
            int height = random_below(&random, 55);
            const char *picture = paint(stage, width, height);
            if (width >= 40 && height >= 12 && stage->player.mode != MODE_HELP) {
                assert_tells(picture, "turn draws Board");
            }
        }
        stage_close(stage);
    }
}

static void a_clicker_drives_predict_mode(void **state) {
    (void)state;
    Stage *stage = classroom("skip-after-remove", NULL);
    type(stage, "p");
    int unasked = 0;
    for (int step = 0; step <= stage->runs[0].count; step++) {
        unasked += predict_question(&stage->runs[0], step, NULL);
    }
    assert_true(unasked > 2);
    while (now(stage)->step < stage->runs[0].count) {
        Question question;
        int step = now(stage)->step;
        bool asks = predict_question(&stage->runs[0], step, &question);
        if (asks) {
            assert_tells(usual(stage), question.question.chars);
            assert_true(step >= stage->player.tracks[0].fault.shown_step ||
                        !strstr(stage->text, "Fault:"));
        }
        player_press(&stage->player, PRESS_PAGE_DOWN);
        if (asks) {
            assert_int_equal(now(stage)->step, step + 1);
            assert_tells(usual(stage), question.answer.chars);
            unasked--;
        }
    }
    assert_int_equal(unasked, 0);
    stage_close(stage);
}

static void play_keeps_its_speed_and_stops(void **state) {
    (void)state;
    Stage *stage = classroom("flag", NULL);
    player_wait(&stage->player, 5000);
    assert_int_equal(now(stage)->step, 0);
    type(stage, " ");
    player_wait(&stage->player, 1000);
    assert_int_equal(now(stage)->step, 2);
    type(stage, "++-");
    player_wait(&stage->player, 1000);
    assert_int_equal(now(stage)->step, 6);
    type(stage, "p");
    player_wait(&stage->player, 600000);
    assert_contains(usual(stage), "Predict:");
    assert_false(stage->player.plays);
    type(stage, "p ");
    player_wait(&stage->player, 600000);
    assert_tells(usual(stage), "Answers: Part 1 Part 2");
    assert_false(stage->player.plays);
    stage_close(stage);
}

static void keys_find_marks_wins_and_boards(void **state) {
    (void)state;
    Stage *stage = classroom("index-removal", NULL);
    type(stage, "M");
    assert_contains(usual(stage), "There is no earlier mark.");
    type(stage, "f");
    assert_contains(usual(stage), "no fault");
    type(stage, "wwW");
    assert_int_equal(now(stage)->event->kind, EVENT_WIN);
    assert_contains(usual(stage), "#1 ");
    assert_null(strstr(stage->text, "#2 "));
    type(stage, "b3\nm");
    assert_int_equal(now(stage)->event->kind, EVENT_MARK);
    assert_int_equal(now(stage)->board, 3);
    assert_contains(usual(stage), "following board 3");
    type(stage, "b5\n");
    assert_contains(usual(stage), "There is no board 5: the last is 4.");
    type(stage, "b\ng99999999999999\n");
    assert_contains(usual(stage), "There is no step 999999999");
    assert_int_equal(stage->player.followed, 0);
    stage_close(stage);
}

static void runs_side_by_side_show_what_differs(void **state) {
    (void)state;
    Stage *stage = classroom("index-removal", "skip-after-remove");
    assert_null(strstr(usual(stage), "≠"));
    type(stage, "f");
    assert_int_equal(stage->player.lead, 1);
    assert_int_equal(stage->player.tracks[0].state.turn, now(stage)->turn);
    assert_contains(usual(stage), "! 3!≠");
    assert_contains(stage->text, "[ 3]≠");
    type(stage, "\t");
    assert_contains(usual(stage), "► index-removal");
    stage_close(stage);
}

static void bits_are_drawn_lowest_last(void **state) {
    (void)state;
    Stage *stage = stage_open(game_from_text("2,1\n\n1 2\n3 4\n"), "bitmask", NULL);
    type(stage, "m");
    player_press(&stage->player, PRESS_RIGHT);
    assert_contains(usual(stage), "word  00 10");
    assert_contains(stage->text, "mask  00 11");
    assert_contains(stage->text, "&     00 10");
    assert_contains(stage->text, ":1:  >2<");
    assert_contains(stage->text, "row 0?");
    stage_close(stage);
}

static void the_acting_board_of_ten_thousand_is_in_sight(void **state) {
    (void)state;
    Game game;
    assert_true(game_generate(&game, 1, 10000, 2));
    Stage *stage = stage_open(game, "index-removal", NULL);
    type(stage, "b9999\nw");
    assert_tells(usual(stage), "Board 9999 # slot [ 9999 ] ▲");
    stage_close(stage);
}

static void the_acting_cell_of_a_huge_board_is_in_sight(void **state) {
    (void)state;
    Game game;
    assert_true(game_generate(&game, 1, 1, MAX_SIDE));
    ((int *)game.cells)[MAX_AREA - 1] = ((int *)game.draws)[0] = MAX_NUMBER;
    Stage *stage = stage_open(game_of(MAX_SIDE, game.draws, 1, game.cells, 1), "for-loop", NULL);
    type(stage, "m");
    assert_tells(usual(stage), "rows 27-31, columns 23-31 >999999<");
    stage_close(stage);
}

static void strange_source_stays_in_its_place(void **state) {
    (void)state;
    Text source;
    text_set(&source, "x\t= 1; /* \033[2J e\u0301 ");
    for (int i = 0; i < 100; i++) {
        text_add(&source, "漢");
    }
    Stage *stage = calloc(1, sizeof *stage);
    assert_non_null(stage);
    stage->game = sample_game("tiny.txt");
    Event pass = {.kind = EVENT_PASS, .pass = 1, .line = 1, .index = NO_INDEX, .value = GOAL_ALL};
    assert_true(recording_init(stage->runs, &(Author){source.chars, "a.c", source.chars, true}));
    assert_true(recording_add(stage->runs, &pass));
    stage_start(stage);
    player_press(&stage->player, PRESS_END);
    assert_contains(usual(stage), "►1 x   = 1; /* ?[2J e\u0301 漢漢");
    assert_tells(stage->text, "WRONG ►1 漢…");
    stage->canvas.ascii = true;
    assert_tells(usual(stage), ">1 ??~");
    stage_close(stage);
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_skipped_board_is_drawn),
        cmocka_unit_test(every_pitfall_fits_80_by_24),
        cmocka_unit_test(every_step_fits_80_by_24),
        cmocka_unit_test(stepping_back_gives_the_earlier_screen),
        cmocka_unit_test(any_keys_at_any_size),
        cmocka_unit_test(a_clicker_drives_predict_mode),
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
