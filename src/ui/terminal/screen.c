#include "ui/terminal/screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"

void screen_init(Screen *screen, const ReplayRequest *request) {
    *screen = (Screen){.mode = MODE_REPLAY};
    player_init(&screen->player, request);
}

void screen_free(Screen *screen) {
    player_free(&screen->player);
}

static void take_number(Screen *screen) {
    int number = (int)strtol(screen->typed, NULL, 10);
    if (screen->mode == MODE_ASK_BOARD) {
        player_follow(&screen->player, number);
    } else if (screen->typed[0] != '\0' && screen->mode == MODE_ASK_TURN) {
        player_seek_turn(&screen->player, number);
    } else if (screen->typed[0] != '\0') {
        player_seek(&screen->player, number);
    }
}

/* Any key that is no part of a number cancels, so a clicker is never stuck at a prompt. */
static void press_in_prompt(Screen *screen, const char *key) {
    size_t length = strlen(screen->typed);
    if (isdigit((unsigned char)key[0])) {
        if (length + 1 < sizeof screen->typed) {
            screen->typed[length] = key[0];
            screen->typed[length + 1] = '\0';
        }
    } else if (strcmp(key, "Backspace") == 0) {
        if (length > 0) {
            screen->typed[length - 1] = '\0';
        }
    } else {
        if (strcmp(key, "Enter") == 0) {
            take_number(screen);
        }
        screen->mode = MODE_REPLAY;
    }
}

static void enter_mode(Screen *screen, ScreenMode mode) {
    screen->mode = mode;
    screen->typed[0] = '\0';
    if (screen->player.plays) {
        player_act(&screen->player, ACTION_PLAY);
    }
}

static int file_count(const Recording *recording) {
    return recording->memory ? recording->memory->file_count : 1;
}

/* Moves the chosen line up or down, and on from the end of one file into the next. */
static void scroll_source(Player *player, int direction) {
    const State *state = &player_lead(player)->state;
    const Recording *recording = state->recording;
    int file = player->chosen_file;
    int line = player->chosen_line;
    if (line == 0 && recording->count > 0) {
        const Event *event = &recording->events[max_int(state->step, 1) - 1];
        file = event->file;
        line = event->line;
    }
    line += direction;
    if (line < 1 && file > 0) {
        file--;
        line = recording_file(recording, file).line_count;
    } else if (line > recording_file(recording, file).line_count &&
               file + 1 < file_count(recording)) {
        file++;
        line = 1;
    }
    player_choose_line(player, file, clamp_int(line, 1, recording_file(recording, file).line_count));
}

static void act(Screen *screen, Action action) {
    Player *player = &screen->player;
    int step_before = player_lead(player)->state.step;
    if (player_act(player, action)) {
        bool keeps_line = action == ACTION_LINE || action == ACTION_LINE_BACK;
        if (!keeps_line && (player_lead(player)->state.step != step_before || player->plays)) {
            player_choose_line(player, 0, 0);
        }
        return;
    }
    switch (action) {
    case ACTION_UP:
        scroll_source(player, -1);
        break;
    case ACTION_DOWN:
        scroll_source(player, 1);
        break;
    case ACTION_ASK_STEP:
        enter_mode(screen, MODE_ASK_STEP);
        break;
    case ACTION_ASK_TURN:
        enter_mode(screen, MODE_ASK_TURN);
        break;
    case ACTION_ASK_BOARD:
        enter_mode(screen, MODE_ASK_BOARD);
        break;
    case ACTION_HELP:
        enter_mode(screen, MODE_HELP);
        break;
    case ACTION_QUIT:
        screen->mode = MODE_QUIT;
        break;
    default:
        break;
    }
}

void screen_press(Screen *screen, const char *key) {
    if (screen->mode == MODE_HELP) {
        screen->mode = MODE_REPLAY;
    } else if (screen->mode == MODE_REPLAY) {
        act(screen, action_of_key(key));
    } else {
        press_in_prompt(screen, key);
    }
}
