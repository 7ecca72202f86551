/* A trace tells the truth: folded up to any step, it gives what the solver then holds in memory.
 * The linker sends run_alloc() through this file, which so learns where that memory is. */
#include "replay/state.h"
#include "support/oracle.h"

void *real_run_alloc(Run *run, size_t count, size_t size) __asm__("__real_run_alloc");
void *watched_run_alloc(Run *run, size_t count, size_t size) __asm__("__wrap_run_alloc");

/* The running solver's blocks, in the order in which it asked for them. */
static void *blocks[128];
static int block_count;

void *watched_run_alloc(Run *run, size_t count, size_t size) {
    void *block = real_run_alloc(run, count, size);
    assert_true(block_count < COUNT(blocks));
    return blocks[block_count++] = block;
}

/* Where each version keeps a mark. A pitfall keeps it where its version does. */
static bool in_copy(int b, int cell, int area) {
    return ((const int *)blocks[0])[b * area + cell] < 0;
}

static bool on_card(int b, int cell, int area) {
    (void)area;
    return ((const bool *)blocks[2 + b])[cell];
}

static bool on_ticket(int b, int cell, int area) {
    (void)area;
    return ((const bool *)blocks[1 + b])[cell];
}

static bool in_word(int b, int cell, int area) {
    (void)area;
    return ((const uint64_t *)blocks[2])[b] >> cell & 1;
}

typedef bool IsMarked(int b, int cell, int area);

typedef struct {
    IsMarked *is_marked; /* NULL for a solver that holds no marks. */
    State state;
} Watch;

static bool compare(void *context, const Event *event) {
    Watch *watch = context;
    State *state = &watch->state;
    state_seek(state, state->step + 1);
    assert_int_equal(state->event->kind, event->kind);
    if (!watch->is_marked || event->kind == EVENT_PASS || event->kind == EVENT_CARRIED) {
        return true; /* A pass folds from empty boards, and has yet to tell all that it carries. */
    }
    int area = game_area(state->game);
    for (int b = 0; b < state->game->board_count; b++) {
        for (int cell = 0; cell < area; cell++) {
            assert_int_equal(state_marks(state, b + 1)[cell] != UNMARKED,
                             watch->is_marked(b, cell, area));
        }
        if (watch->is_marked == in_word) {
            assert_int_equal(state->boards[b].flagged, ((const bool *)blocks[3])[b]);
        }
    }
    for (int i = 0; watch->is_marked == on_card && i < state->slot_count; i++) {
        assert_int_equal(state->slots[i], ((const int *)blocks[1])[i] + 1);
    }
    return true;
}

static void assert_folds_truly(const char *name, IsMarked *is_marked, const Game *game) {
    block_count = 0;
    Recording recording = record_solver(name, game);
    Watch watch = {.is_marked = is_marked};
    assert_true(state_init(&watch.state, game, &recording));
    block_count = 0;
    Outcome outcome;
    run_solver(solver_find(name)->solve, game, &(Listener){compare, NULL, &watch, 0}, &outcome);

    assert_int_equal(watch.state.step, recording.count);
    assert_same_winner(state_answer(&watch.state, PART_FIRST), outcome.first);
    assert_same_winner(state_answer(&watch.state, PART_LAST), outcome.last);
    if (watch.state.goal != GOAL_FIRST) {
        assert_int_equal(watch.state.winner_count, outcome.winner_count);
        for (int i = 0; i < outcome.winner_count; i++) {
            assert_same_winner(watch.state.winners[i], outcome.winners[i]);
        }
    }
    outcome_free(&outcome);
    state_free(&watch.state);
    recording_free(&recording);
}

static void the_fold_of_a_trace_is_the_memory_of_its_solver(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Game game = awkward_game(seed);
        assert_folds_truly("for-loop", in_copy, &game);
        assert_folds_truly("index-removal", on_card, &game);
        assert_folds_truly("skip-after-remove", on_card, &game);
        assert_folds_truly("stray-break", on_card, &game);
        assert_folds_truly("flag", on_ticket, &game);
        assert_folds_truly("no-reset", on_ticket, &game);
        assert_folds_truly("shallow-copy", on_ticket, &game);
        assert_folds_truly("endless-loop", on_ticket, &game);
        assert_folds_truly("bitmask", in_word, &game);
        assert_folds_truly("closed-form", NULL, &game);
        game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fold_of_a_trace_is_the_memory_of_its_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
