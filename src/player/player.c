/* Every move ends in go_to(), which keeps the two runs side by side. What is shown depends only on
 * the fields of the Player, and never on the moves that led there. */
#include "player/player.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "memory/history.h"
#include "player/beside.h"
#include "player/navigate.h"
#include "player/program_moves.h"
#include "referee/referee.h"
#include "trace/plain.h"

enum {
    FIRST_SPEED = 2,      /* 2 steps a second. */
    LEAST_TOP_SPEED = 11, /* 1,024 steps a second. */
    SHORTEST_SECONDS = 10,
    NOTICE_VALUE_WIDTH = 50,
    NO_FAULT = -1
};

static const char NO_VARIABLES[] = "This run was recorded without its variables and calls.";

const PlayedRun *player_lead(const Player *player) {
    return &player->runs[player->lead];
}

const PlayedRun *player_other(const Player *player, const PlayedRun *run) {
    if (player->run_count == 1) {
        return NULL;
    }
    return run == &player->runs[0] ? &player->runs[1] : &player->runs[0];
}

static const State *lead_state(const Player *player) {
    return &player_lead(player)->state;
}

static void go_to(Player *player, int step) {
    State *lead = &player->runs[player->lead].state;
    state_seek(lead, max_int(step, lead->recording->excerpt.lead_in));
    if (player->run_count == 2) {
        State *other = &player->runs[1 - player->lead].state;
        state_seek(other, navigate_beside(lead, other->recording));
    }
    player->fault_index = NO_FAULT;
}

static void pause_at(Player *player, int step) {
    player->plays = false;
    go_to(player, step);
}

static void choose_questions(Player *player) {
    const PlayedRun *lead = player_lead(player);
    questions_choose(&player->questions, lead->state.game, lead->state.recording, &lead->findings,
                     player->followed);
}

static void played_run_init(PlayedRun *run, const Game *game, const Recording *recording) {
    state_init(&run->state, game, recording);
    referee_find_all(game, recording, &run->findings);
    if (!recording_is_program(recording)) {
        char *text = plain_source(recording->author.source);
        run->plain = source_file_copy(recording->author.file, text);
        free(text);
    }
}

void player_init(Player *player, const ReplayRequest *request) {
    *player = (Player){.title = request->title,
                       .run_count = request->against ? 2 : 1,
                       .shows_macros = request->shows_macros,
                       .predicts = request->predicts,
                       .chosen_place.object = NO_ID,
                       .chosen_output = NO_ID,
                       .speed = FIRST_SPEED};
    const Recording *recordings[] = {request->run, request->against};
    for (int i = 0; i < player->run_count; i++) {
        played_run_init(&player->runs[i], request->game, recordings[i]);
    }
    choose_questions(player);
    go_to(player, request->step);
}

void player_free(Player *player) {
    free(player->folds.keys);
    for (int i = 0; i < player->run_count; i++) {
        state_free(&player->runs[i].state);
        findings_free(&player->runs[i].findings);
        source_file_free(&player->runs[i].plain);
    }
}

bool player_has_fault(const Player *player) {
    return player->runs[0].findings.count > 0 || player->runs[1].findings.count > 0;
}

bool player_uses_keys(const Player *player, KeyUse use) {
    const State *state = lead_state(player);
    switch (use) {
    case KEY_FOR_BOARDS:
        return state->has_boards;
    case KEY_FOR_SOLVERS:
        return !recording_is_program(state->recording);
    case KEY_FOR_MEMORY:
        return state->recording->memory != NULL;
    case KEY_FOR_TWO_RUNS:
        return player->run_count == 2;
    default:
        return true;
    }
}

void player_seek(Player *player, int step) {
    int last = lead_state(player)->recording->count;
    int offset = lead_state(player)->recording->excerpt.offset;
    text_clear(&player->notice);
    if (step < 0 || step > last) {
        text_set(&player->notice, "There is no step %lld: the last is %d.",
                 (long long)step + offset, last + offset);
        return;
    }
    pause_at(player, step);
}

void player_seek_turn(Player *player, int turn) {
    const State *state = lead_state(player);
    int step = navigate_to_turn(state->recording, turn, state->pass);
    text_clear(&player->notice);
    if (step == 0 && turn != 0) {
        text_set(&player->notice, "This run has no turn %d.", turn);
        return;
    }
    pause_at(player, step);
}

void player_seek_fault(Player *player, int index) {
    const Findings *findings = &player_lead(player)->findings;
    if (index < 0 || index >= findings->count) {
        return;
    }
    const Fault *fault = &findings->faults[index];
    if (fault->shown_step == 0 && lead_state(player)->recording->excerpt.total > 0) {
        text_set(&player->notice, "That fault lies outside these steps. %s", fault->story.chars);
        return;
    }
    pause_at(player, fault->shown_step);
    player->fault_index = index;
}

void player_follow(Player *player, int board) {
    const State *state = lead_state(player);
    text_clear(&player->notice);
    if (board != 0 && !state->has_boards) {
        text_set(&player->notice, "This run has no boards to follow.");
    } else if (board < 0 || board > state->game->board_count) {
        text_set(&player->notice, "There is no board %d: the last is %d.", board,
                 state->game->board_count);
    } else {
        player->followed = board;
        choose_questions(player);
    }
}

void player_choose_line(Player *player, int file, int line) {
    player->chosen_file = file;
    player->chosen_line = line;
}

void player_choose_place(Player *player, MemoryPlace place) {
    player->chosen_place = place;
    player->chosen_output = NO_ID;
}

bool player_choose_name(Player *player, const char *name) {
    const State *state = lead_state(player);
    MemoryPlace place;
    if (!state->recording->memory) {
        return FAIL(&player->notice, "%s", NO_VARIABLES);
    }
    if (!place_find(&state->memory, 0, name, &place, &player->notice)) {
        return false;
    }
    player_choose_place(player, place);
    text_set(&player->notice, "%s = ", name);
    place_text(&state->memory, place, NOTICE_VALUE_WIDTH, &player->notice);
    return true;
}

void player_choose_output(Player *player, int output) {
    player->chosen_place.object = NO_ID;
    player->chosen_output = output;
}

void player_flip_fold(Player *player, uint64_t key) {
    folds_flip(&player->folds, key);
}

static double rate_of_speed(int speed) {
    return (double)(1LL << speed) / 2;
}

int player_top_speed(const Player *player) {
    int speed = LEAST_TOP_SPEED;
    while (rate_of_speed(speed) * SHORTEST_SECONDS < lead_state(player)->recording->count) {
        speed++;
    }
    return speed;
}

void player_set_speed(Player *player, int speed) {
    player->speed = clamp_int(speed, 0, player_top_speed(player));
}

double player_rate(const Player *player) {
    return rate_of_speed(player->speed);
}

/* In predict mode, no move forward passes a question or its answer. */
static int stop_on_the_way(const Player *player, int from, int to) {
    if (!player->predicts || to <= from) {
        return to;
    }
    return questions_next_stop(&player->questions, from, to);
}

static void move_to(Player *player, int step) {
    pause_at(player, stop_on_the_way(player, lead_state(player)->step, step));
}

static void move(Player *player, Stride stride, bool forward) {
    const State *state = lead_state(player);
    const Prediction *open = questions_open_at(&player->questions, state->step);
    if (player->predicts && open && forward && stride != BY_STEP) {
        pause_at(player, open->answer_step);
        return;
    }
    int to = navigate(state->recording, state->step, stride, forward, player->followed);
    if (to == state->step && (stride == BY_MARK || stride == BY_WIN)) {
        text_set(&player->notice, "There is no %s %s.", forward ? "later" : "earlier",
                 stride == BY_MARK ? "mark" : "win");
    }
    move_to(player, to);
}

static void move_by_line(Player *player, bool forward) {
    const State *state = lead_state(player);
    int file = player->chosen_file;
    int line = player->chosen_line;
    if (line == 0 && state->event) {
        file = state->event->file;
        line = state->event->line;
    }
    int to = navigate_to_line(state->recording, state->step, file, line, forward);
    if (line == 0) {
        text_set(&player->notice, "Choose a line first.");
    } else if (to == state->step) {
        text_set(&player->notice, "No %s step is on line %d.", forward ? "later" : "earlier", line);
    } else {
        move_to(player, to);
    }
}

static void move_by_depth(Player *player, bool leaves_call, bool forward) {
    const State *state = lead_state(player);
    int depth = max_int(1, depth_at(state->recording->memory, state->step));
    if (leaves_call && depth == 1) {
        text_set(&player->notice, "There is no call to step out of.");
        return;
    }
    if (leaves_call) {
        depth--;
    }
    move_to(player, step_within_depth(state->recording, state->step, depth, forward));
}

/* Goes to the step of a write. A solver's step covers many lines, so the line is chosen too. */
static void go_to_write(Player *player, int index) {
    const MemoryWrite *write = &lead_state(player)->recording->memory->writes[index];
    pause_at(player, write->step);
    if (!recording_is_program(lead_state(player)->recording)) {
        player_choose_line(player, write->file, write->line);
    }
}

static void move_to_change(Player *player, bool forward) {
    const State *state = lead_state(player);
    int write =
        change_of_place(state->recording->memory, &player->chosen_place, state->step, forward);
    if (write != NO_ID) {
        go_to_write(player, write);
        return;
    }
    text_set(&player->notice, "There is no %s change of ", forward ? "later" : "earlier");
    place_name(&state->memory, player->chosen_place, &player->notice);
    text_add(&player->notice, ".");
}

/* Goes to the last write to the chosen place that is no later than `step`. */
static void go_to_writer(Player *player, int step) {
    const State *state = lead_state(player);
    const Memory *memory = state->recording->memory;
    int write = history_last_write(memory, player->chosen_place, step);
    if (write == NO_ID) {
        text_add(&player->notice, "No earlier line wrote ");
    } else {
        go_to_write(player, write);
        text_add(&player->notice, "Line %d last wrote ", memory->writes[write].line);
    }
    place_name(&state->memory, player->chosen_place, &player->notice);
    text_add(&player->notice, ".");
}

static void go_to_printer(Player *player) {
    const Recording *recording = lead_state(player)->recording;
    const MemoryOutput *output = &recording->memory->outputs[player->chosen_output];
    pause_at(player, output->step);
    if (lead_state(player)->event) {
        text_set(&player->notice, "Line %d printed that. ", lead_state(player)->event->line);
    }
    if (output->object != NO_ID) {
        player_choose_place(
            player, place_at(recording->memory, output->object, output->offset, output->size));
        go_to_writer(player, output->step);
    }
}

static void move_by_value(Player *player, Action action) {
    const State *state = lead_state(player);
    if (action == ACTION_WRITER && player->chosen_output != NO_ID) {
        go_to_printer(player);
    } else if (player->chosen_place.object == NO_ID) {
        text_set(&player->notice, "Choose a variable first.");
    } else if (action == ACTION_WRITER) {
        /* This step's own writes are on the screen, so asking again leads further back. */
        go_to_writer(player, state->step - 1);
    } else {
        move_to_change(player, action == ACTION_CHANGE);
    }
}

static void act_on_memory(Player *player, Action action) {
    if (!lead_state(player)->recording->memory) {
        text_set(&player->notice, "%s", NO_VARIABLES);
    } else if (action == ACTION_OVER || action == ACTION_OVER_BACK) {
        move_by_depth(player, false, action == ACTION_OVER);
    } else if (action == ACTION_OUT || action == ACTION_OUT_BACK) {
        move_by_depth(player, true, action == ACTION_OUT);
    } else {
        move_by_value(player, action);
    }
}

static void move_by_turn(Player *player, bool forward) {
    bool has_question = player->predicts && player->questions.count > 0;
    if (lead_state(player)->has_boards || has_question) {
        move(player, BY_TURN, forward);
    } else {
        move_by_depth(player, false, forward);
    }
}

/* Whatever was chosen belongs to the run that led. */
static void change_lead(Player *player) {
    player->lead = 1 - player->lead;
    player_choose_line(player, 0, 0);
    player_choose_output(player, NO_ID);
    choose_questions(player);
}

static void swap_lead(Player *player) {
    if (player->run_count == 1) {
        return;
    }
    change_lead(player);
    go_to(player, lead_state(player)->step);
}

/* Gives the lead to a run with a fault. If there is none, says so and returns false. */
static bool lead_with_fault(Player *player) {
    if (!player_has_fault(player)) {
        text_set(&player->notice, "The referee finds no fault to go to.");
        return false;
    }
    if (player_lead(player)->findings.count == 0) {
        change_lead(player);
        go_to(player, 0);
    }
    return true;
}

/* The index of the leading run's fault that belongs to this step, or NO_FAULT. */
static int current_fault(const Player *player) {
    const PlayedRun *lead = player_lead(player);
    const Fault *fault = findings_at(&lead->findings, lead->state.step);
    if (player->fault_index != NO_FAULT || !fault) {
        return player->fault_index;
    }
    return (int)(fault - lead->findings.faults);
}

/* Goes from where a fault is seen to the step that it names, or the other way. */
static void go_to_cause(Player *player) {
    int index = max_int(0, current_fault(player));
    const Fault *fault = &player_lead(player)->findings.faults[index];
    bool is_there = lead_state(player)->step == fault->step;
    pause_at(player, is_there ? fault->shown_step : fault->step);
    player->fault_index = index;
}

static void go_to_next_fault(Player *player) {
    const PlayedRun *lead = player_lead(player);
    int index = current_fault(player);
    bool is_seen = index != NO_FAULT && lead->state.step == lead->findings.faults[index].shown_step;
    bool is_hidden = player->predicts && player->fault_index == NO_FAULT;
    if (index == NO_FAULT) {
        player_seek_fault(player, 0);
    } else if (is_hidden || (!is_seen && player->fault_index == NO_FAULT)) {
        player_seek_fault(player, index);
    } else if (lead->findings.count == 1) {
        go_to_cause(player);
    } else {
        player_seek_fault(player, (index + 1) % lead->findings.count);
    }
}

static void go_to_fault_question(Player *player) {
    int board = player_lead(player)->findings.faults[0].board;
    if (player->followed != 0 && board != 0 && board != player->followed) {
        player_follow(player, 0);
    }
    player->predicts = true;
    for (int k = 0; k < player->questions.count; k++) {
        if (player->questions.items[k].is_at_fault) {
            pause_at(player, player->questions.items[k].step);
        }
    }
}

static void act_on_fault(Player *player, Action action) {
    if (!lead_with_fault(player)) {
        return;
    }
    if (action == ACTION_FAULT) {
        go_to_next_fault(player);
    } else if (action == ACTION_DECIDING_FAULT) {
        player_seek_fault(player, player_lead(player)->findings.produced_by);
    } else if (action == ACTION_CAUSE) {
        go_to_cause(player);
    } else {
        go_to_fault_question(player);
    }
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
        move(player, BY_STEP, action == ACTION_STEP);
        break;
    case ACTION_TURN:
    case ACTION_TURN_BACK:
        move_by_turn(player, action == ACTION_TURN);
        break;
    case ACTION_MARK:
    case ACTION_MARK_BACK:
        move(player, BY_MARK, action == ACTION_MARK);
        break;
    case ACTION_WIN:
    case ACTION_WIN_BACK:
        move(player, BY_WIN, action == ACTION_WIN);
        break;
    case ACTION_LINE:
    case ACTION_LINE_BACK:
        move_by_line(player, action == ACTION_LINE);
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
        to = navigate(recording, to, BY_STEP, true, player->followed);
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
