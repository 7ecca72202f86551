/* Drops or alters each event of a right run in turn. The referee must catch the change at that
 * place whenever it breaks a rule, and must let it be whenever it does not. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "player/navigate.h"
#include "player/predict.h"
#include "referee/referee.h"
#include "replay/narrate.h"
#include "support/testing.h"

typedef struct {
    Game game;
    Recording run;
    int step; /* The one being changed. */
    Event event;
    int caught[FAULT_CUT_SHORT + 1];
} Trial;

/* Judges the run with `count` events in place of the one. */
static Fault judge_with(Trial *trial, const Event *events, int count) {
    Recording changed = trial->run;
    int before = trial->step - 1;
    changed.count += count - 1;
    changed.events = calloc((size_t)trial->run.count + 1, sizeof(Event));
    memcpy(changed.events, trial->run.events, before * sizeof(Event));
    memcpy(changed.events + before, events, count * sizeof(Event));
    memcpy(changed.events + before + count, trial->run.events + trial->step,
           (trial->run.count - trial->step) * sizeof(Event));
    Fault fault;
    assert_true(referee_judge(&trial->game, &changed, &fault));
    free(changed.events);
    trial->caught[fault.kind]++;
    return fault;
}

static void expect(const Trial *trial, Fault fault, FaultKind kind, int turn) {
    if (fault.kind != kind) {
        fail_msg("%s, step %d (%s): expected %s, got: %s", trial->run.author.solver, trial->step,
                 event_kind_name(trial->event.kind), fault_kind_name(kind), fault.story.chars);
    }
    if (kind != FAULT_NONE && trial->event.board != 0) {
        assert_int_equal(fault.pass, trial->event.pass);
        assert_int_equal(fault.turn, turn);
        assert_int_equal(fault.board, trial->event.board);
    }
}

/* How many other events of this kind the pass has, from one turn to another. Board 0 is any. */
static int others(const Trial *trial, EventKind kind, int board, int from, int to) {
    int count = 0;
    for (int step = 1; step <= trial->run.count; step++) {
        const Event *event = &trial->run.events[step - 1];
        count += step != trial->step && event->pass == trial->event.pass && event->kind == kind &&
                 (board == 0 || event->board == board) && event->turn >= from && event->turn <= to;
    }
    return count;
}

static bool plays_in_order(const Trial *trial) {
    return others(trial, EVENT_MARK, 0, 0, INT_MAX) > 0;
}

/* A pass that has met its goal may leave its last turn unfinished, for boards that do not win. */
static FaultKind without_the_mark(const Trial *trial) {
    const Event *mark = &trial->event;
    bool is_last_turn = others(trial, EVENT_DRAW, 0, mark->turn + 1, INT_MAX) == 0;
    bool excused = is_last_turn && others(trial, EVENT_WIN, 0, 0, INT_MAX) > 0 &&
                   others(trial, EVENT_WIN, mark->board, 0, INT_MAX) == 0;
    return excused ? FAULT_NONE : FAULT_MISSED_MARK;
}

static void tamper_with_mark(Trial *trial) {
    Event mark = trial->event;
    expect(trial, judge_with(trial, &mark, 0),
           plays_in_order(trial) ? without_the_mark(trial) : FAULT_NONE, mark.turn);
    mark.place = (int16_t)((mark.place + 1) % game_area(&trial->game));
    bool is_drawn = false;
    for (int t = 0; t < mark.turn; t++) {
        is_drawn |= trial->game.draws[t] == game_board(&trial->game, mark.board - 1)[mark.place];
    }
    Fault fault = judge_with(trial, &mark, 1);
    expect(trial, fault, is_drawn ? without_the_mark(trial) : FAULT_WRONG_MARK, mark.turn);
    assert_true(is_drawn || fault.step == trial->step);
}

static void tamper_with_win(Trial *trial) {
    Event win = trial->event;
    /* Pass 2 of flag seeks the last winner, and owes the others only if it names an earlier one. */
    const Event *last = &trial->run.events[trial->run.count - 1];
    bool optional = win.pass == 2 && win.board != last->board &&
                    others(trial, EVENT_WIN, 0, 0, last->turn - 1) == 0;
    Fault fault = judge_with(trial, &win, 0);
    expect(trial, fault, optional ? FAULT_NONE : FAULT_MISSED_WIN, win.turn);

    fault = judge_with(trial, (Event[]){win, win}, 2);
    expect(trial, fault, FAULT_DOUBLE_WIN, win.turn);
    assert_int_equal(fault.step, trial->step + 1);

    win.value++;
    fault = judge_with(trial, &win, 1);
    expect(trial, fault, FAULT_WRONG_SCORE, win.turn);
    assert_int_equal(fault.step, trial->step);

    win = trial->event;
    win.turn--;
    fault = judge_with(trial, &win, 1);
    expect(trial, fault, FAULT_FALSE_WIN, win.turn);
    assert_int_equal(fault.shown_step, trial->step);

    win.turn += 2;
    if (win.turn <= trial->game.draw_count) {
        fault = judge_with(trial, &win, 1);
        expect(trial, fault, FAULT_LATE_WIN, win.turn - 1);
        assert_int_equal(fault.step, trial->step);
    }
}

static void tamper_with_draw(Trial *trial) {
    Event draw = trial->event;
    if (!plays_in_order(trial)) {
        return;
    }
    const Event *next = &trial->run.events[trial->step];
    if (others(trial, EVENT_DRAW, 0, 0, INT_MAX) > 0 && next->kind != EVENT_ANSWER) {
        Fault fault = judge_with(trial, &draw, 0);
        expect(trial, fault, FAULT_WRONG_DRAW, draw.turn);
        assert_int_equal(fault.step, trial->step);
    }
    draw.value++;
    Fault fault = judge_with(trial, &draw, 1);
    expect(trial, fault, FAULT_WRONG_DRAW, draw.turn);
    assert_int_equal(fault.step, trial->step);
}

static void tamper_with_answer(Trial *trial) {
    Event answer = trial->event;
    if (answer.board != 0) {
        assert_int_equal(judge_with(trial, &answer, 0).kind, FAULT_WRONG_ANSWER);
        answer.value++;
        Fault fault = judge_with(trial, &answer, 1);
        expect(trial, fault, FAULT_WRONG_ANSWER, answer.turn);
        assert_int_equal(fault.step, trial->step);
    }
}

static void tamper(Trial *trial) {
    Event carried = {EVENT_CARRIED, .pass = trial->event.pass, .board = 1};
    switch (trial->event.kind) {
    case EVENT_PASS:
        expect(trial, judge_with(trial, (Event[]){trial->event, carried}, 2), FAULT_OLD_STATE, 0);
        break;
    case EVENT_MARK:
        tamper_with_mark(trial);
        break;
    case EVENT_WIN:
        tamper_with_win(trial);
        break;
    case EVENT_DRAW:
        tamper_with_draw(trial);
        break;
    case EVENT_ANSWER:
        tamper_with_answer(trial);
        break;
    default: /* No rule says that a solver must report its visits, tests or lists. */
        expect(trial, judge_with(trial, &trial->event, 0), FAULT_NONE, 0);
    }
}

static void one_change_is_caught_where_it_is_made(void **state) {
    (void)state;
    static const char *const names[] = {"for-loop", "index-removal", "flag", "bitmask",
                                        "closed-form"};
    Trial trial = {0};
    for (int seed = 1; seed <= 200; seed++) {
        trial.game = awkward_game(seed);
        trial.run = record_solver(names[seed % COUNT(names)], &trial.game);
        for (trial.step = 1; trial.step <= trial.run.count; trial.step++) {
            trial.event = trial.run.events[trial.step - 1];
            tamper(&trial);
        }
        recording_free(&trial.run);
        game_free(&trial.game);
    }
    for (FaultKind kind = FAULT_NONE; kind <= FAULT_WRONG_DRAW; kind++) {
        assert_true(trial.caught[kind] >= 100);
    }
}

static void scramble(Event *event, const Game *game, Random *random) {
    Event odd = *event;
    int *fields[] = {&odd.pass, &odd.turn, &odd.board, &odd.index, &odd.line};
    *fields[random_below(random, COUNT(fields))] = random_below(random, 8) - 1;
    if (random_below(random, 2)) {
        odd.kind = (uint8_t)random_below(random, EVENT_KINDS);
        odd.place = (int16_t)(random_below(random, 6) - 1);
        odd.value = random_below(random, 4);
    }
    *event = event_flaw(&odd, game) ? *event : odd;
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
        Fault fault;
        assert_true(referee_judge(&game, &run, &fault));
        assert_in_range(fault.step, 0, run.count);
        State now;
        assert_true(state_init(&now, &game, &run));
        for (int k = 0; k < 20; k++) {
            Text sentence;
            Variable variables[MAX_VARIABLES];
            state_seek(&now, random_below(&random, run.count + 1));
            narrate_step(&now, &sentence);
            assert_true(sentence.length > 0);
            assert_in_range(narrate_variables(&now, variables), 0, MAX_VARIABLES);
            assert_in_range(navigate_beside(&now, &run), 0, run.count);
            assert_in_range(predict_stop(&run, now.step, run.count), now.step, run.count);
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
