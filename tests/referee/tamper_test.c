/* Drops or alters each event of a right run in turn. The referee must catch the change at that
 * place whenever it breaks a rule, and must let it be whenever it does not. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "referee/first_fault.h"
#include "referee/referee.h"
#include "replay/narrate.h"
#include "support/testing.h"

typedef struct {
    Game game;
    Recording run;
    int step; /* The one being changed. */
    Event event;
    int caught[FAULT_CUT_SHORT + 1];
} Tampering;

/* Judges the run with `count` events in place of the one. */
static Fault judge_with(Tampering *test, const Event *events, int count) {
    Recording changed = test->run;
    int before = test->step - 1;
    changed.count += count - 1;
    changed.events = calloc((size_t)test->run.count + 1, sizeof(Event));
    memcpy(changed.events, test->run.events, before * sizeof(Event));
    memcpy(changed.events + before, events, count * sizeof(Event));
    memcpy(changed.events + before + count, test->run.events + test->step,
           (test->run.count - test->step) * sizeof(Event));
    Fault fault = first_fault(&test->game, &changed);
    free(changed.events);
    test->caught[fault.kind]++;
    return fault;
}

static void expect(const Tampering *test, Fault fault, FaultKind kind, int turn) {
    if (fault.kind != kind) {
        fail_msg("%s, step %d (%s): expected %s, got: %s", test->run.author.solver, test->step,
                 event_kind_name(test->event.kind), fault_kind_name(kind), fault.story.chars);
    }
    if (kind != FAULT_NONE && test->event.board != 0) {
        assert_int_equal(fault.pass, test->event.pass);
        assert_int_equal(fault.turn, turn);
        assert_int_equal(fault.board, test->event.board);
    }
}

/* How many other events of this kind the pass has, from one turn to another. Board 0 is any. */
static int others(const Tampering *test, EventKind kind, int board, int from, int to) {
    int count = 0;
    for (int step = 1; step <= test->run.count; step++) {
        const Event *event = &test->run.events[step - 1];
        count += step != test->step && event->pass == test->event.pass && event->kind == kind &&
                 (board == 0 || event->board == board) && event->turn >= from && event->turn <= to;
    }
    return count;
}

static bool plays_in_order(const Tampering *test) {
    return others(test, EVENT_MARK, 0, 0, INT_MAX) > 0;
}

static bool is_drawn_by(const Game *game, int number, int turn) {
    for (int t = 0; t < turn; t++) {
        if (game->draws[t] == number) {
            return true;
        }
    }
    return false;
}

static void tamper_with_mark(Tampering *test) {
    Event mark = test->event;
    /* The wins are still right, so the mark was made and only not reported. */
    expect(test, judge_with(test, &mark, 0), FAULT_NONE, 0);
    mark.place = (int16_t)((mark.place + 1) % game_area(&test->game));
    if (!is_drawn_by(&test->game, game_board(&test->game, mark.board - 1)[mark.place], mark.turn)) {
        Fault fault = judge_with(test, &mark, 1);
        expect(test, fault, FAULT_WRONG_MARK, mark.turn);
        assert_int_equal(fault.step, test->step);
    }
}

static void tamper_with_win(Tampering *test) {
    Event win = test->event;
    Fault fault = judge_with(test, &win, 0);
    if (fault.kind != FAULT_NONE) { /* The answers, or another pass, may make up for it. */
        expect(test, fault, FAULT_MISSED_WIN, win.turn);
    }

    Event again = win;
    again.value++;
    fault = judge_with(test, (Event[]){win, again}, 2);
    expect(test, fault, FAULT_DOUBLE_WIN, win.turn);
    assert_int_equal(fault.step, test->step + 1);

    win.value++;
    fault = judge_with(test, &win, 1);
    expect(test, fault, FAULT_WRONG_SCORE, win.turn);
    assert_int_equal(fault.step, test->step);

    win = test->event;
    win.turn--;
    fault = judge_with(test, &win, 1);
    expect(test, fault, FAULT_FALSE_WIN, win.turn);
    assert_int_equal(fault.shown_step, test->step);

    win.turn += 2;
    if (win.turn <= test->game.draw_count) {
        fault = judge_with(test, &win, 1);
        expect(test, fault, FAULT_LATE_WIN, win.turn - 1);
        assert_int_equal(fault.step, test->step);
    }
}

static void tamper_with_draw(Tampering *test) {
    Event draw = test->event;
    if (!plays_in_order(test)) {
        return;
    }
    const Event *next = &test->run.events[test->step];
    if (others(test, EVENT_DRAW, 0, 0, INT_MAX) > 0 && next->kind != EVENT_ANSWER) {
        Fault fault = judge_with(test, &draw, 0);
        expect(test, fault, FAULT_WRONG_DRAW, draw.turn);
        assert_int_equal(fault.step, test->step);
    }
    draw.value++;
    Fault fault = judge_with(test, &draw, 1);
    expect(test, fault, FAULT_WRONG_DRAW, draw.turn);
    assert_int_equal(fault.step, test->step);
}

static void tamper_with_answer(Tampering *test) {
    Event answer = test->event;
    if (answer.board != 0) {
        assert_int_equal(judge_with(test, &answer, 0).kind, FAULT_WRONG_ANSWER);
        answer.value++;
        Fault fault = judge_with(test, &answer, 1);
        expect(test, fault, FAULT_WRONG_ANSWER, answer.turn);
        assert_int_equal(fault.step, test->step);
    }
}

static void tamper(Tampering *test) {
    Event carried = {EVENT_CARRIED, .pass = test->event.pass, .board = 1};
    switch (test->event.kind) {
    case EVENT_PASS:
        expect(test, judge_with(test, (Event[]){test->event, carried}, 2), FAULT_OLD_STATE, 0);
        break;
    case EVENT_MARK:
        tamper_with_mark(test);
        break;
    case EVENT_WIN:
        tamper_with_win(test);
        break;
    case EVENT_DRAW:
        tamper_with_draw(test);
        break;
    case EVENT_ANSWER:
        tamper_with_answer(test);
        break;
    default: /* No rule says that a solver must report its visits, tests or lists. */
        expect(test, judge_with(test, &test->event, 0), FAULT_NONE, 0);
    }
}

static void one_change_is_caught_where_it_is_made(void **state) {
    (void)state;
    static const char *const names[] = {"for-loop", "index-removal", "flag", "bitmask",
                                        "closed-form"};
    Tampering test = {0};
    for (int seed = 1; seed <= 200; seed++) {
        test.game = awkward_game(seed);
        test.run = record_solver(names[seed % COUNT(names)], &test.game);
        for (test.step = 1; test.step <= test.run.count; test.step++) {
            test.event = test.run.events[test.step - 1];
            tamper(&test);
        }
        recording_free(&test.run);
        game_free(&test.game);
    }
    for (FaultKind kind = FAULT_NONE; kind <= FAULT_WRONG_DRAW; kind++) {
        assert_true(kind == FAULT_MISSED_MARK || test.caught[kind] >= 50);
    }
}

static void scramble(Event *event, const Game *game, Random *random) {
    Event odd = *event;
    int *fields[] = {&odd.pass, &odd.turn, &odd.board, &odd.index};
    *fields[random_below(random, COUNT(fields))] = random_below(random, 8) - 1;
    if (random_below(random, 2)) {
        odd.kind = (uint8_t)random_below(random, EVENT_LINE);
        odd.place = (int16_t)(random_below(random, 6) - 1);
        odd.value = random_below(random, 4);
    }
    if (!event_flaw(&odd, game)) {
        *event = odd;
    }
}

/* An edited database may hold any events that are possible one by one. Under the sanitizers,
 * this shows that none of them leads the replay out of bounds. */
static void nonsense_does_no_harm(void **state) {
    (void)state;
    for (int seed = 1; seed <= 1500; seed++) {
        Random random = {(uint64_t)seed};
        Game game = awkward_game(seed);
        Recording run = record_solver(SOLVERS[seed % 10]->author.solver, &game);
        for (int k = random_below(&random, 60); k >= 0; k--) {
            scramble(&run.events[random_below(&random, run.count)], &game, &random);
        }
        Fault fault = first_fault(&game, &run);
        assert_true(fault.step >= 0 && fault.step <= run.count);
        State now;
        state_init(&now, &game, &run);
        for (int k = 0; k < 20; k++) {
            Text sentence;
            state_seek(&now, random_below(&random, run.count + 1));
            narrate_step(&now, &sentence);
            assert_true(sentence.length > 0);
        }
        state_free(&now);
        recording_free(&run);
        game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_change_is_caught_where_it_is_made),
        cmocka_unit_test(nonsense_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
