/* Every move ends in go_to(), which keeps the two runs side by side. What is shown depends only on
 * the fields of the Player, and never on the moves that led there. The actions are in act.c. */
#include "player/player.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "player/beside.h"
#include "player/navigate.h"
#include "referee/referee.h"
#include "trace/plain.h"

enum {
    FIRST_SPEED = 2,       /* 2 steps a second. */
    LEAST_TOP_SPEED = 11,  /* 1,024 steps a second. */
    SHORTEST_SECONDS = 10, /* At the top speed, a whole run takes no longer. */
    NOTICE_VALUE_WIDTH = 50
};

const PlayedRun *player_lead(const Player *player) {
    return &player->runs[player->lead];
}

const PlayedRun *player_other(const Player *player, const PlayedRun *run) {
    if (player->run_count == 1) {
        return NULL;
    }
    if (run == &player->runs[0]) {
        return &player->runs[1];
    }
    return &player->runs[0];
}

const State *lead_state(const Player *player) {
    return &player->runs[player->lead].state;
}

void go_to(Player *player, int step) {
    State *lead = &player->runs[player->lead].state;
    state_seek(lead, max_int(step, lead->recording->excerpt.lead_in));
    if (player->run_count == 2) {
        State *other = &player->runs[1 - player->lead].state;
        state_seek(other, navigate_beside(lead, other->recording));
    }
    player->fault_index = NO_FAULT;
}

void pause_at(Player *player, int step) {
    player->plays = false;
    go_to(player, step);
}

static void choose_questions(Player *player) {
    const PlayedRun *lead = &player->runs[player->lead];
    questions_choose(&player->questions, lead->state.game, lead->state.recording, &lead->findings,
                     player->followed);
}

int stop_on_the_way(const Player *player, int from, int to) {
    if (!player->predicts || to <= from) {
        return to;
    }
    return questions_next_stop(&player->questions, from, to);
}

void move_to(Player *player, int step) {
    pause_at(player, stop_on_the_way(player, lead_state(player)->step, step));
}

void say_where_searched(Player *player) {
    if (lead_state(player)->recording->excerpt.total > 0) {
        text_add(&player->notice, " in this part of the run");
    }
    text_add(&player->notice, ".");
}

void change_lead(Player *player) {
    player->lead = 1 - player->lead;
    player->chosen_line = 0;
    player->chosen_place.object = NO_ID;
    player->chosen_output = NO_ID;
    choose_questions(player);
}

bool player_require_memory(Player *player) {
    if (!lead_state(player)->recording->memory) {
        return FAIL(&player->notice, "This run was recorded without its variables and calls.");
    }
    return true;
}

bool player_require_boards(Player *player) {
    if (!lead_state(player)->has_boards) {
        return FAIL(&player->notice, "No boards or turns were recognised in this run.");
    }
    return true;
}

static void played_run_init(PlayedRun *run, const Game *game, const Recording *recording) {
    state_init(&run->state, game, recording);
    referee_find_all(game, recording, &run->findings);
    line_steps_init(&run->line_steps, recording);
    if (!recording_is_program(recording)) {
        char *text = plain_source(recording->author.source);
        run->plain = source_file_copy(recording->author.file, text);
        free(text);
    }
}

void player_init(Player *player, const ReplayRequest *request) {
    *player = (Player){.title = request->title,
                       .run_count = 1,
                       .shows_macros = request->shows_macros,
                       .predicts = request->predicts,
                       .chosen_place.object = NO_ID,
                       .chosen_output = NO_ID,
                       .speed = FIRST_SPEED};
    played_run_init(&player->runs[0], request->game, request->run);
    if (request->against) {
        player->run_count = 2;
        played_run_init(&player->runs[1], request->game, request->against);
    }
    choose_questions(player);
    go_to(player, request->step);
}

void player_free(Player *player) {
    free(player->folds.keys);
    for (int i = 0; i < player->run_count; i++) {
        state_free(&player->runs[i].state);
        findings_free(&player->runs[i].findings);
        line_steps_free(&player->runs[i].line_steps);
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
    text_clear(&player->notice);
    if (step < 0 || step > last) {
        text_set(&player->notice, "There is no step %d: the last is %d.", step, last);
        return;
    }
    pause_at(player, step);
}

void player_seek_turn(Player *player, int turn) {
    const State *state = lead_state(player);
    int step = navigate_to_turn(state->recording, turn, state->pass);
    text_clear(&player->notice);
    if (step <= state->recording->excerpt.lead_in && turn != 0) {
        text_set(&player->notice, "There is no turn %d", turn);
        say_where_searched(player);
        return;
    }
    pause_at(player, step);
}

void show_fault_at(Player *player, int index, int step) {
    const PlayedRun *lead = player_lead(player);
    if (step == 0 && lead->state.recording->excerpt.total > 0) {
        text_set(&player->notice, "That fault lies outside these steps. %s",
                 lead->findings.faults[index].story.chars);
        return;
    }
    pause_at(player, step);
    player->fault_index = index;
}

void player_seek_fault(Player *player, int index) {
    const Findings *findings = &player_lead(player)->findings;
    if (index < 0 || index >= findings->count) {
        return;
    }
    show_fault_at(player, index, findings->faults[index].shown_step);
}

void player_follow(Player *player, int board) {
    const State *state = lead_state(player);
    text_clear(&player->notice);
    if (board != 0 && !player_require_boards(player)) {
        return;
    }
    if (board < 0 || board > state->game->board_count) {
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
    if (!player_require_memory(player) ||
        !place_find(&state->memory, 0, name, &place, &player->notice)) {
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
