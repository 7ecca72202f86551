/* The actions on solvers' runs, and what the front ends are told to show. */
#include "player/view.h"
#include "support/testing.h"

typedef struct {
    Game game;
    Recording run;
    Player player;
} Replay;

static Player *replay_open(Replay *replay, const char *sample, const char *solver) {
    replay->game = sample_game(sample);
    replay->run = record_solver(solver, &replay->game);
    player_init(&replay->player,
                &(ReplayRequest){.title = sample, .game = &replay->game, .run = &replay->run});
    return &replay->player;
}

static void replay_close(Replay *replay) {
    player_free(&replay->player);
    recording_free(&replay->run);
    game_free(&replay->game);
}

static const Fault *shown_fault(const Player *player) {
    return view_fault(player, player_lead(player));
}

static void no_key_has_two_meanings(void **state) {
    (void)state;
    for (const KeyBinding *binding = KEY_BINDINGS; binding->label; binding++) {
        for (int k = 0; k < 2 && binding->keys[k]; k++) {
            assert_int_equal(action_of_key(binding->keys[k]), binding->actions[k]);
        }
    }
    assert_int_equal(action_of_key("F13"), ACTION_NONE);
}

static void with_no_fault_f_stays_and_says_so(void **state) {
    (void)state;
    Replay replay;
    Player *player = replay_open(&replay, "classroom.txt", "flag");
    player_seek(player, 5);
    player_act(player, ACTION_FAULT);
    assert_int_equal(lead_state(player)->step, 5);
    assert_contains(player->notice.chars, "no fault");
    replay_close(&replay);
}

static void f_leads_through_every_fault_to_the_one_that_made_the_answer(void **state) {
    (void)state;
    Replay replay;
    Player *player = replay_open(&replay, "full-size.txt", "skip-after-remove");
    const Findings *findings = &player_lead(player)->findings;
    assert_true(findings->produced_by > 0);
    for (int k = 0; k <= findings->count; k++) {
        player_act(player, ACTION_FAULT);
        assert_ptr_equal(shown_fault(player), &findings->faults[k % findings->count]);
        assert_int_equal(lead_state(player)->step, shown_fault(player)->shown_step);
    }
    player_act(player, ACTION_DECIDING_FAULT);
    const Fault *fault = shown_fault(player);
    assert_int_equal(fault->board, 76);
    assert_int_equal(view_board(player), 76);
    assert_true(view_mark_is_lost(player, player_lead(player), 76, fault->cell));
    player_act(player, ACTION_CAUSE);
    assert_int_equal(lead_state(player)->event->kind, EVENT_REMOVE);
    replay_close(&replay);
}

static void assert_asked_at_fault(const char *solver, const char *question, const char *answer) {
    Replay replay;
    Player *player = replay_open(&replay, "classroom.txt", solver);
    player_act(player, ACTION_FAULT_QUESTION);
    const Prediction *open = view_open_question(player);
    assert_non_null(open);
    assert_contains(open->question.chars, question);
    assert_contains(open->answer.chars, answer);
    assert_null(shown_fault(player));
    assert_false(view_shows_future(player));
    player_act(player, ACTION_FAULT);
    assert_non_null(shown_fault(player));
    replay_close(&replay);
}

static void one_key_leads_to_the_question_at_the_fault(void **state) {
    (void)state;
    assert_asked_at_fault("skip-after-remove", "visit next", "Board 4, in slot 2.");
    assert_asked_at_fault("stray-break", "visit next", "None: a break ends the loop.");
    assert_asked_at_fault("no-reset", "How many marks", "11, left");
    assert_asked_at_fault("shallow-copy", "How many marks", "17, left");
}

/* Appends the questions and the answers of a run, and checks that they are few and in order. */
static void list_questions(const char *solver, int board, Text *all) {
    Replay replay;
    Player *player = replay_open(&replay, "classroom.txt", solver);
    player_follow(player, board);
    text_clear(all);
    assert_true(player->questions.count >= 1 && player->questions.count <= 5);
    int answered = 0;
    for (int k = 0; k < player->questions.count; k++) {
        const Prediction *item = &player->questions.items[k];
        assert_true(item->step >= answered && item->answer_step > item->step);
        answered = item->answer_step;
        text_add(all, "%s %s\n", item->question.chars, item->answer.chars);
    }
    replay_close(&replay);
}

static void questions_are_answered_by_the_run(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"index-removal", "if any? Board 3, in slot 1."},
        {"for-loop", "3 is drawn. Which board wins next? Board 2, with a score of 84."},
        {"bitmask", "What does board 4 score? 380."},
        {"flag", "as pass 2 starts? None"},
        {"closed-form", "On which turn does board 2 win? On turn 4."},
    };
    Text all;
    for (int k = 0; k < COUNT(cases); k++) {
        list_questions(cases[k][0], 0, &all);
        assert_contains(all.chars, cases[k][1]);
    }
    list_questions("for-loop", 3, &all);
    assert_string_equal(all.chars, "1 is drawn. With which row or column does board 3 win? "
                                   "With row 2, for a score of 29.\n");
}

static void the_bits_are_those_of_the_followed_board(void **state) {
    (void)state;
    Replay replay;
    Player *player = replay_open(&replay, "classroom.txt", "bitmask");
    player_follow(player, 2);
    player_seek_turn(player, 4);
    BoardBits bits = view_bits(player, player_lead(player));
    assert_int_equal(bits.board, 2);
    assert_int_equal(bits.word, 0x32);
    assert_false(bits.has_mask);
    player_act(player, ACTION_WIN);
    bits = view_bits(player, player_lead(player));
    assert_true(bits.has_mask);
    assert_int_equal(bits.mask, 0x92);
    replay_close(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_has_two_meanings),
        cmocka_unit_test(with_no_fault_f_stays_and_says_so),
        cmocka_unit_test(f_leads_through_every_fault_to_the_one_that_made_the_answer),
        cmocka_unit_test(one_key_leads_to_the_question_at_the_fault),
        cmocka_unit_test(questions_are_answered_by_the_run),
        cmocka_unit_test(the_bits_are_those_of_the_followed_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
