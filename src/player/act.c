/* The functions of player.h that do an action, and that let time pass. */
#include "player/fault_moves.h"
#include "player/navigate.h"
#include "player/program_moves.h"

static void say_none_found(Player *player, const char *thing, Direction direction) {
    text_set(&player->notice, "There is no %s %s", direction_name(direction), thing);
    if (player->followed != 0) {
        text_add(&player->notice, " of board %d", player->followed);
    }
    say_where_searched(player);
}

static void move(Player *player, Stride stride, Direction direction) {
    const State *state = lead_state(player);
    const Prediction *open = questions_open_at(&player->questions, state->step);
    if (player->predicts && open && direction == FORWARD && stride != BY_STEP) {
        pause_at(player, open->answer_step);
        return;
    }
    int to = navigate(state->recording, state->step, stride, direction, player->followed);
    if (to == state->step && stride == BY_MARK) {
        say_none_found(player, "mark", direction);
    } else if (to == state->step && stride == BY_WIN) {
        say_none_found(player, "win", direction);
    }
    move_to(player, to);
}

static void move_by_mark(Player *player, Direction direction) {
    const State *state = lead_state(player);
    if (recording_is_program(state->recording) && state->mark_steps.count == 0) {
        text_set(&player->notice, "No line was recognised as marking a board");
        say_where_searched(player);
    } else {
        move(player, BY_MARK, direction);
    }
}

static void move_by_win(Player *player, Direction direction) {
    if (recording_is_program(lead_state(player)->recording)) {
        text_set(&player->notice, "A program does not report its wins, so there is none to go to.");
    } else {
        move(player, BY_WIN, direction);
    }
}

static void move_by_line(Player *player, Direction direction) {
    const State *state = lead_state(player);
    int file = player->chosen_file;
    int line = player->chosen_line;
    if (line == 0 && state->event) {
        file = state->event->file;
        line = state->event->line;
    }
    int to = line_steps_next(&player_lead(player)->line_steps, file, line, state->step, direction);
    if (line == 0) {
        text_set(&player->notice, "Choose a line first.");
    } else if (to == 0) {
        text_set(&player->notice, "No %s step is on line %d", direction_name(direction), line);
        say_where_searched(player);
    } else {
        move_to(player, to);
    }
}

static void move_by_turn(Player *player, Direction direction) {
    bool has_question = player->predicts && player->questions.count > 0;
    const State *state = lead_state(player);
    bool has_turns = !recording_is_program(state->recording) || state->has_marks;
    if (has_turns || has_question) {
        move(player, BY_TURN, direction);
    } else if (direction == FORWARD) {
        act_on_memory(player, ACTION_OVER);
    } else {
        act_on_memory(player, ACTION_OVER_BACK);
    }
}

static void swap_lead(Player *player) {
    if (player->run_count == 1) {
        return;
    }
    change_lead(player);
    go_to(player, lead_state(player)->step);
}

static void toggle_play(Player *player) {
    const State *state = lead_state(player);
    player->plays = !player->plays;
    player->steps_due = 0;
    if (player->plays && state->step == state->recording->count) {
        go_to(player, 0);
    }
}

static void toggle_predict(Player *player) {
    player->predicts = !player->predicts;
    player->fault_index = NO_FAULT;
    if (player->predicts && player->questions.count == 0) {
        text_set(&player->notice, "There is nothing to ask about this run.");
    }
}

bool player_act(Player *player, Action action) {
    text_clear(&player->notice);
    switch (action) {
    case ACTION_STEP:
    case ACTION_STEP_BACK:
        move(player, BY_STEP, action_direction(action));
        break;
    case ACTION_TURN:
    case ACTION_TURN_BACK:
        move_by_turn(player, action_direction(action));
        break;
    case ACTION_MARK:
    case ACTION_MARK_BACK:
        move_by_mark(player, action_direction(action));
        break;
    case ACTION_WIN:
    case ACTION_WIN_BACK:
        move_by_win(player, action_direction(action));
        break;
    case ACTION_LINE:
    case ACTION_LINE_BACK:
        move_by_line(player, action_direction(action));
        break;
    case ACTION_OVER:
    case ACTION_OVER_BACK:
    case ACTION_OUT:
    case ACTION_OUT_BACK:
    case ACTION_CHANGE:
    case ACTION_CHANGE_BACK:
    case ACTION_WRITER:
        act_on_memory(player, action);
        break;
    case ACTION_START:
        pause_at(player, 0);
        break;
    case ACTION_END:
        pause_at(player, lead_state(player)->recording->count);
        break;
    case ACTION_FAULT:
    case ACTION_DECIDING_FAULT:
    case ACTION_CAUSE:
    case ACTION_FAULT_QUESTION:
        act_on_fault(player, action);
        break;
    case ACTION_PLAY:
        toggle_play(player);
        break;
    case ACTION_FASTER:
        player_set_speed(player, player->speed + 1);
        break;
    case ACTION_SLOWER:
        player_set_speed(player, player->speed - 1);
        break;
    case ACTION_PREDICT:
        toggle_predict(player);
        break;
    case ACTION_MACROS:
        player->shows_macros = !player->shows_macros;
        break;
    case ACTION_SWAP:
        swap_lead(player);
        break;
    default:
        return false;
    }
    return true;
}

void player_wait(Player *player, int milliseconds) {
    if (!player->plays) {
        return;
    }
    const Recording *recording = lead_state(player)->recording;
    int from = lead_state(player)->step;
    int to = from;
    player->steps_due += milliseconds * player_rate(player) / 1000;
    while (player->steps_due >= 1 && to < recording->count) {
        to = navigate(recording, to, BY_STEP, FORWARD, player->followed);
        player->steps_due--;
    }
    to = stop_on_the_way(player, from, to);
    if (to == from) {
        return;
    }
    go_to(player, to);
    const Prediction *open = questions_open_at(&player->questions, to);
    bool is_stop = (open && open->step == to) || questions_answered_at(&player->questions, to);
    if (to == recording->count || (player->predicts && is_stop)) {
        player->plays = false;
    }
}
