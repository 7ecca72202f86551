/* Each kind of question has a function that says whether it can be asked at a step. It looks ahead
 * in the recording for the answer, so an answer is what the run did, right or wrong. */
#include "player/questions.h"

#include <stdlib.h>

#include "replay/narrate.h"

/* With more boards than this, a class cannot see them all to say which one wins. */
enum { BOARDS_IN_SIGHT = 8 };

/* What the questions are about. */
typedef struct {
    const Game *game;
    const Recording *run;
    int board; /* The only board to ask about, or 0. */
} Quiz;

/* Returns whether a question of one kind can be asked at `step`. If so, it has set all of
 * `prediction` but its `step` and `is_at_fault`. */
typedef bool Asker(const Quiz *quiz, int step, Prediction *prediction);

static const Event *event_at(const Quiz *quiz, int step) {
    return &quiz->run->events[step - 1];
}

static bool is_about(const Quiz *quiz, int board) {
    return quiz->board == 0 || quiz->board == board;
}

/* The first win after `step` and before the next event of the kind `until`; or 0. */
static int next_win(const Quiz *quiz, int step, EventKind until) {
    for (step++; step <= quiz->run->count; step++) {
        const Event *event = event_at(quiz, step);
        if (event->kind == until || event->kind == EVENT_PASS) {
            break;
        }
        if (event->kind == EVENT_WIN && is_about(quiz, event->board)) {
            return step;
        }
    }
    return 0;
}

static bool ask_who_wins(const Quiz *quiz, int step, Prediction *prediction) {
    const Event *draw = event_at(quiz, step);
    if (draw->kind != EVENT_DRAW) {
        return false;
    }
    int win_step = next_win(quiz, step, EVENT_DRAW);
    if (win_step == 0) {
        return false;
    }
    const Event *win = event_at(quiz, win_step);
    prediction->answer_step = win_step;
    if (quiz->board == 0 && quiz->game->board_count <= BOARDS_IN_SIGHT) {
        prediction->board = 0;
        text_set(&prediction->question, "%lld is drawn. Which board wins next?", draw->value);
        text_set(&prediction->answer, "Board %d, with a score of %lld.", win->board, win->value);
        return true;
    }
    const Event *test = win - 1;
    while (test->kind == EVENT_TEST && test->board == win->board && !test->value) {
        test--; /* A solver may go on testing after it has found a full row. */
    }
    if (test->kind != EVENT_TEST || test->board != win->board || test->place == NO_PLACE) {
        return false;
    }
    prediction->board = win->board;
    text_set(&prediction->question, "%lld is drawn. With which row or column does board %d win?",
             draw->value, win->board);
    text_set(&prediction->answer, "With ");
    narrate_lane(quiz->game->side, test->place, &prediction->answer);
    text_add(&prediction->answer, ", for a score of %lld.", win->value);
    return true;
}

static bool ask_score(const Quiz *quiz, int step, Prediction *prediction) {
    const Event *test = event_at(quiz, step);
    const Event *win = event_at(quiz, step + 1);
    if (test->kind != EVENT_TEST || win->kind != EVENT_WIN || !is_about(quiz, win->board)) {
        return false;
    }
    prediction->answer_step = step + 1;
    prediction->board = win->board;
    text_set(&prediction->question, "What does board %d score?", win->board);
    text_set(&prediction->answer, "%lld.", win->value);
    return true;
}

/* For a solver that works out when each row and column fills up. */
static bool ask_winning_turn(const Quiz *quiz, int step, Prediction *prediction) {
    const Event *visit = event_at(quiz, step);
    if (visit->kind != EVENT_VISIT || event_at(quiz, step + 1)->kind != EVENT_TIME ||
        !is_about(quiz, visit->board)) {
        return false;
    }
    prediction->answer_step = next_win(quiz, step, EVENT_VISIT);
    if (prediction->answer_step == 0) {
        return false;
    }
    prediction->board = visit->board;
    text_set(&prediction->question, "On which turn does board %d win?", visit->board);
    text_set(&prediction->answer, "On turn %d.", event_at(quiz, prediction->answer_step)->turn);
    return true;
}

static bool ask_next_board(const Quiz *quiz, int step, Prediction *prediction) {
    const Event *removal = event_at(quiz, step);
    if (removal->kind != EVENT_REMOVE) {
        return false;
    }
    int next_step = step + 1;
    while (next_step < quiz->run->count && event_at(quiz, next_step)->kind == EVENT_INDEX) {
        next_step++;
    }
    const Event *next = event_at(quiz, next_step);
    if (next->kind == EVENT_VISIT && next->index != NO_INDEX) {
        text_set(&prediction->answer, "Board %d, in slot %d.", next->board, next->index);
    } else if (next->kind == EVENT_BREAK) {
        text_set(&prediction->answer, "None: a break ends the loop.");
    } else if (next->kind == EVENT_DRAW) {
        text_set(&prediction->answer, "None: the turn is over.");
    } else {
        return false;
    }
    prediction->answer_step = next_step;
    prediction->board = removal->board;
    text_set(&prediction->question, "A winner has just left the list. Which board does the loop "
                                    "visit next on this turn, if any?");
    return is_about(quiz, removal->board) || is_about(quiz, next->board);
}

/* Asked while the marks of the pass before are still on show, ahead of any reset. */
static bool ask_old_marks(const Quiz *quiz, int step, Prediction *prediction) {
    if (event_at(quiz, step)->kind == EVENT_RESET) {
        return false;
    }
    int last = step + 1;
    while (last < quiz->run->count && event_at(quiz, last)->kind == EVENT_RESET) {
        last++;
    }
    const Event *pass = event_at(quiz, last);
    if (pass->kind != EVENT_PASS || pass->pass < 2) {
        return false;
    }
    int count = 0;
    while (last < quiz->run->count && event_at(quiz, last + 1)->kind == EVENT_CARRIED) {
        last++;
        if (is_about(quiz, event_at(quiz, last)->board)) {
            count++;
        }
    }
    prediction->answer_step = last;
    prediction->board = quiz->board;
    text_set(&prediction->question, "Pass %d is over. How many marks will be on ", pass->pass - 1);
    if (quiz->board == 0) {
        text_add(&prediction->question, "the boards");
    } else {
        text_add(&prediction->question, "board %d", quiz->board);
    }
    text_add(&prediction->question, " as pass %d starts?", pass->pass);
    if (count == 0) {
        text_set(&prediction->answer, "None: the solver reports no marks.");
    } else {
        text_set(&prediction->answer, "%d, left from the pass before.", count);
    }
    return true;
}

/* The kinds of question, and how many of each a run is asked. */
static const struct {
    Asker *ask;
    int most;
} KINDS[] = {
    {ask_who_wins, 2}, {ask_next_board, 1},   {ask_old_marks, 1},
    {ask_score, 1},    {ask_winning_turn, 2},
};

enum { KIND_COUNT = sizeof KINDS / sizeof *KINDS };

/* Makes the question whose answer shows a fault: one of the usual kinds if that fits, or else
 * "What happens next?". Returns false if no step comes before the fault to ask it at. */
static bool ask_at_fault(const Quiz *quiz, const Fault *fault, Prediction *prediction) {
    Quiz about_fault = *quiz;
    Asker *ask = ask_old_marks;
    if (fault->kind != FAULT_OLD_STATE) {
        ask = ask_next_board;
        about_fault.board = 0;
    }
    prediction->is_at_fault = true;
    for (int step = 1; step <= fault->shown_step && step < quiz->run->count; step++) {
        if (ask(&about_fault, step, prediction) && prediction->answer_step >= fault->step) {
            prediction->step = step;
            return true;
        }
    }
    prediction->step = fault->step - 1;
    prediction->answer_step = fault->shown_step;
    prediction->board = fault->board;
    if (fault->step == quiz->run->count && recording_halt(quiz->run) == HALT_DRAWS) {
        text_set(&prediction->question, "This turn is over. What does the code do next?");
    } else if (fault->board != 0) {
        text_set(&prediction->question, "What happens to board %d next, and what should happen?",
                 fault->board);
    } else {
        text_set(&prediction->question, "What happens next, and what should happen?");
    }
    prediction->answer = fault->story;
    return prediction->step >= 0 && prediction->answer_step > prediction->step;
}

static bool overlaps_any(const Questions *questions, const Prediction *candidate) {
    for (int k = 0; k < questions->count; k++) {
        const Prediction *other = &questions->items[k];
        if (candidate->step < other->answer_step && other->step < candidate->answer_step) {
            return true;
        }
    }
    return false;
}

static int compare_steps(const void *a, const void *b) {
    const Prediction *first = a;
    const Prediction *second = b;
    return first->step - second->step;
}

void questions_choose(Questions *questions, const Game *game, const Recording *run,
                      const Findings *findings, int board) {
    Quiz quiz = {game, run, board};
    questions->count = 0;
    if (findings->count > 0) {
        const Fault *fault = &findings->faults[0];
        bool concerns_board = fault->board == 0 || is_about(&quiz, fault->board);
        if (concerns_board && ask_at_fault(&quiz, fault, &questions->items[0])) {
            questions->count = 1;
        }
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        int asked = 0;
        for (int step = 1; step < run->count && asked < KINDS[kind].most; step++) {
            Prediction *candidate = &questions->items[questions->count];
            candidate->step = step;
            candidate->is_at_fault = false;
            if (KINDS[kind].ask(&quiz, step, candidate) && !overlaps_any(questions, candidate)) {
                questions->count++;
                asked++;
            }
        }
    }
    qsort(questions->items, (size_t)questions->count, sizeof(Prediction), compare_steps);
}

const Prediction *questions_open_at(const Questions *questions, int step) {
    for (int k = 0; k < questions->count; k++) {
        if (questions->items[k].step <= step && step < questions->items[k].answer_step) {
            return &questions->items[k];
        }
    }
    return NULL;
}

const Prediction *questions_answered_at(const Questions *questions, int step) {
    for (int k = 0; k < questions->count; k++) {
        if (questions->items[k].answer_step == step) {
            return &questions->items[k];
        }
    }
    return NULL;
}

int questions_next_stop(const Questions *questions, int from, int to) {
    for (int k = 0; k < questions->count; k++) {
        const Prediction *prediction = &questions->items[k];
        if (from < prediction->step && prediction->step < to) {
            return prediction->step;
        }
        if (from < prediction->answer_step && prediction->answer_step < to) {
            return prediction->answer_step;
        }
    }
    return to;
}
