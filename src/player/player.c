#include "player/player.h"

#include <stdlib.h>
#include <string.h>

#include "player/navigate.h"
#include "player/predict.h"

enum { FIRST_SPEED = 2, TOP_SPEED = 1024 };

const Track *player_lead(const Player *player) {
    return &player->tracks[player->lead];
}

static void go_to(Player *player, int step) {
    State *lead = &player->tracks[player->lead].state;
    state_seek(lead, step);
    if (player->track_count == 2) {
        State *other = &player->tracks[1 - player->lead].state;
        state_seek(other, navigate_beside(lead, other->recording));
    }
}

bool player_init(Player *player, const Show *show) {
    *player = (Player){.title = show->title, .speed = FIRST_SPEED};
    const Recording *runs[] = {show->run, show->against};
    for (int i = 0; i < 2 && runs[i]; i++) {
        Track *track = &player->tracks[player->track_count++];
        if (!state_init(&track->state, show->game, runs[i]) ||
            !referee_judge(show->game, runs[i], &track->fault)) {
            return false;
        }
    }
    go_to(player, show->step);
    return true;
}

void player_free(Player *player) {
    for (int i = 0; i < player->track_count; i++) {
        state_free(&player->tracks[i].state);
    }
}

static bool is_asking(const Player *player, int step) {
    const State *state = &player_lead(player)->state;
    return player->predicts && predict_question(state->recording, step, NULL);
}

bool player_has_fault(const Player *player) {
    return player->tracks[0].fault.kind || player->tracks[player->track_count - 1].fault.kind;
}

const Fault *player_fault(const Player *player, const Track *track) {
    int step = track->state.step;
    bool spoils = step < track->fault.shown_step && is_asking(player, step);
    bool shows = track == player_lead(player) && fault_shows_at(&track->fault, step);
    return shows && !spoils ? &track->fault : NULL;
}

/* In predict mode, any move forward stops at the next question, and the one after reveals. */
static int destination(const Player *player, int from, Stride stride, bool forward) {
    const State *state = &player_lead(player)->state;
    if (forward && is_asking(player, from)) {
        return from + 1;
    }
    int to = navigate(state->recording, from, stride, forward, player->followed);
    bool may_stop = player->predicts && to > from;
    return may_stop ? predict_stop(state->recording, from, to) : to;
}

static void move(Player *player, Stride stride, bool forward) {
    int from = player_lead(player)->state.step;
    int to = destination(player, from, stride, forward);
    if (to == from && (stride == BY_MARK || stride == BY_WIN)) {
        text_set(&player->notice, "There is no %s %s.", forward ? "later" : "earlier",
                 stride == BY_MARK ? "mark" : "win");
    }
    go_to(player, to);
}

/* To where the fault is best seen, and from there to its cause. If only the other run has one,
 * that run takes the lead. */
static void go_to_fault(Player *player) {
    int other = player->track_count - 1 - player->lead;
    bool changes_lead = !player_lead(player)->fault.kind && player->tracks[other].fault.kind;
    player->lead = changes_lead ? other : player->lead;
    const Track *track = player_lead(player);
    if (track->fault.kind == FAULT_NONE) {
        text_set(&player->notice, "The referee finds no fault to go to.");
        return;
    }
    bool is_there = !changes_lead && track->state.step == track->fault.shown_step;
    go_to(player, is_there ? track->fault.step : track->fault.shown_step);
}

/* The keys that move the replay. Returns whether this is one. */
static bool press_to_move(Player *player, int key) {
    if (key == PRESS_RIGHT || key == PRESS_LEFT) {
        move(player, BY_STEP, key == PRESS_RIGHT);
    } else if (key == PRESS_PAGE_DOWN || key == PRESS_PAGE_UP) {
        move(player, BY_TURN, key == PRESS_PAGE_DOWN);
    } else if (key == 'm' || key == 'M') {
        move(player, BY_MARK, key == 'm');
    } else if (key == 'w' || key == 'W') {
        move(player, BY_WIN, key == 'w');
    } else if (key == PRESS_HOME || key == PRESS_END) {
        go_to(player, key == PRESS_HOME ? 0 : player_lead(player)->state.recording->count);
    } else if (key == 'f') {
        go_to_fault(player);
    } else {
        return false;
    }
    return true;
}

static void press_to_set(Player *player, int key) {
    if (key == ' ') {
        player->plays = !player->plays;
        player->owed = 0;
    } else if ((key == '+' || key == '=') && player->speed < TOP_SPEED) {
        player->speed *= 2;
    } else if (key == '-' && player->speed > 1) {
        player->speed /= 2;
    } else if (key == 'p') {
        player->predicts = !player->predicts;
    } else if (key == '\t') {
        player->lead = (player->lead + 1) % player->track_count;
        go_to(player, player_lead(player)->state.step);
    } else if (key == 'g' || key == 'b' || key == '?') {
        player->mode = key == 'g' ? MODE_ASK_STEP : key == 'b' ? MODE_ASK_BOARD : MODE_HELP;
        player->typed[0] = '\0';
        player->plays = false;
    } else if (key == 'q') {
        player->mode = MODE_QUIT;
    }
}

static void take_number(Player *player) {
    const State *state = &player_lead(player)->state;
    int number = (int)strtol(player->typed, NULL, 10);
    if (player->mode == MODE_ASK_STEP && number > state->recording->count) {
        text_set(&player->notice, "There is no step %d: the last is %d.", number,
                 state->recording->count);
    } else if (player->mode == MODE_ASK_STEP) {
        go_to(player, *player->typed ? number : state->step);
    } else if (number > state->game->board_count) {
        text_set(&player->notice, "There is no board %d: the last is %d.", number,
                 state->game->board_count);
    } else {
        player->followed = number;
    }
}

/* Any key that is no part of a number cancels, so a clicker is never stuck at a prompt. */
static void press_in_prompt(Player *player, int key) {
    size_t length = strlen(player->typed);
    if (key >= '0' && key <= '9') {
        if (length + 1 < sizeof player->typed) {
            player->typed[length] = (char)key;
            player->typed[length + 1] = '\0';
        }
    } else if (key == '\b') {
        player->typed[length > 0 ? length - 1 : 0] = '\0';
    } else {
        if (key == '\n') {
            take_number(player);
        }
        player->mode = MODE_REPLAY;
    }
}

void player_press(Player *player, int key) {
    text_clear(&player->notice);
    if (player->mode == MODE_HELP) {
        player->mode = MODE_REPLAY;
    } else if (player->mode != MODE_REPLAY) {
        press_in_prompt(player, key);
    } else if (press_to_move(player, key)) {
        player->plays = false;
    } else {
        press_to_set(player, key);
    }
}

void player_wait(Player *player, int milliseconds) {
    const State *state = &player_lead(player)->state;
    int step = state->step;
    player->owed += player->plays ? milliseconds * player->speed : 0;
    for (; player->plays && player->owed >= 1000; player->owed -= 1000) {
        step = destination(player, step, BY_STEP, true);
        player->plays = step < state->recording->count && !is_asking(player, step);
    }
    if (step != state->step) {
        go_to(player, step);
    }
}
