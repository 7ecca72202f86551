#include "ui/terminal/screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "memory/history.h"
#include "ui/terminal/choose.h"

enum { MAX_DIGITS = 9, HISTORY_PAGE = 20 };

static Pane first_pane(const Screen *screen) {
    if (lead_state(&screen->player)->recording->memory) {
        return PANE_VARIABLES;
    }
    return PANE_SOURCE;
}

void screen_init(Screen *screen, const ReplayRequest *request) {
    *screen = (Screen){.mode = MODE_REPLAY};
    player_init(&screen->player, request);
    screen->pane = first_pane(screen);
}

void screen_free(Screen *screen) {
    player_free(&screen->player);
    free(screen->history.items);
}

static bool places_are_equal(MemoryPlace a, MemoryPlace b) {
    return a.object == b.object && a.offset == b.offset && a.type == b.type &&
           a.bit_offset == b.bit_offset;
}

/* The row is known by its key; or, if the value was chosen in another way, by its place. */
int screen_chosen_row(const Screen *screen, const VariableRows *rows) {
    int by_place = -1;
    for (int k = rows->count - 1; k >= 0; k--) {
        const VariableRow *row = &rows->items[k];
        if (row->key == screen->chosen_key) {
            return k;
        }
        if (row->kind == ROW_VALUE && places_are_equal(row->place, screen->player.chosen_place)) {
            by_place = k;
        }
    }
    return by_place;
}

/* The leading run's rows at this step. The caller frees their items. */
static VariableRows current_rows(const Screen *screen) {
    VariableRows rows = {0};
    variable_rows(&lead_state(&screen->player)->memory, &screen->player.folds, &rows);
    return rows;
}

static void choose_next_row(Screen *screen, Direction direction) {
    VariableRows rows = current_rows(screen);
    int index = screen_chosen_row(screen, &rows);
    if (index < 0) {
        index = 1; /* The first variable, under its frame's heading. */
    } else {
        index += direction;
    }
    if (rows.count > 0) {
        const VariableRow *row = &rows.items[clamp_int(index, 0, rows.count - 1)];
        screen->chosen_key = row->key;
        player_choose_place(&screen->player, row->place);
    }
    free(rows.items);
}

static void flip_chosen_row(Screen *screen) {
    VariableRows rows = current_rows(screen);
    int index = screen_chosen_row(screen, &rows);
    if (index >= 0) {
        player_flip_fold(&screen->player, rows.items[index].key);
    } else {
        text_set(&screen->player.notice, "Choose a variable first, with Down.");
    }
    free(rows.items);
}

/* Tells the player the chosen row's value anew: after a move, the same row may stand for the
 * variable of another call. */
static void renew_chosen_value(Screen *screen) {
    VariableRows rows = current_rows(screen);
    int index = screen_chosen_row(screen, &rows);
    if (index >= 0) {
        player_choose_place(&screen->player, rows.items[index].place);
    }
    free(rows.items);
}

static void scroll(Screen *screen, Action action) {
    Direction direction = action_direction(action);
    if (screen->pane == PANE_VARIABLES) {
        choose_next_row(screen, direction);
    } else if (screen->pane == PANE_OUTPUT) {
        choose_next_output(&screen->player, direction);
    } else {
        choose_next_line(&screen->player, direction);
    }
}

static void go_to_next_pane(Screen *screen) {
    Player *player = &screen->player;
    const State *state = lead_state(&screen->player);
    if (screen->pane == PANE_SOURCE) {
        screen->pane = first_pane(screen);
        player_choose_line(player, 0, 0);
    } else if (screen->pane == PANE_VARIABLES && state->memory.output_count > 0) {
        screen->pane = PANE_OUTPUT;
        screen->chosen_key = 0;
        choose_next_output(player, BACKWARD);
    } else {
        if (player->chosen_output != NO_ID) {
            player_choose_output(player, NO_ID);
        }
        screen->pane = PANE_SOURCE;
        choose_current_line(player);
    }
}

static void enter_mode(Screen *screen, ScreenMode mode) {
    screen->mode = mode;
    screen->typed[0] = '\0';
    if (screen->player.plays) {
        player_act(&screen->player, ACTION_PLAY);
    }
}

static void open_history(Screen *screen) {
    Player *player = &screen->player;
    const State *state = lead_state(&screen->player);
    if (!player_require_memory(player)) {
        return;
    }
    if (player->chosen_place.object == NO_ID) {
        text_set(&player->notice, "Choose a variable first, with Down or /.");
        return;
    }
    const Memory *memory = state->recording->memory;
    history_list(memory, player->chosen_place, &screen->history);
    screen->history_row = 0;
    while ((size_t)screen->history_row + 1 < screen->history.count &&
           memory->writes[screen->history.items[screen->history_row + 1]].step <= state->step) {
        screen->history_row++;
    }
    enter_mode(screen, MODE_HISTORY);
}

static void press_in_history(Screen *screen, Action action) {
    int last = (int)screen->history.count - 1;
    int row = screen->history_row;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        row += action_direction(action);
    } else if (action == ACTION_TURN_BACK || action == ACTION_TURN) {
        row += action_direction(action) * HISTORY_PAGE;
    } else if (action == ACTION_START) {
        row = 0;
    } else if (action == ACTION_END) {
        row = last;
    } else {
        screen->mode = MODE_REPLAY;
    }
    if (action == ACTION_OPEN && last >= 0) {
        const Memory *memory = lead_state(&screen->player)->recording->memory;
        player_seek(&screen->player, memory->writes[screen->history.items[row]].step);
    }
    screen->history_row = clamp_int(row, 0, last);
}

static void take_typed(Screen *screen) {
    if (screen->typed[0] == '\0' && screen->mode != MODE_ASK_BOARD) {
        return;
    }
    int number = (int)strtol(screen->typed, NULL, 10);
    if (screen->mode == MODE_ASK_BOARD) {
        player_follow(&screen->player, number);
    } else if (screen->mode == MODE_ASK_TURN) {
        player_seek_turn(&screen->player, number);
    } else if (screen->mode == MODE_ASK_STEP) {
        player_seek(&screen->player, number);
    } else if (player_choose_name(&screen->player, screen->typed)) {
        screen->chosen_key = 0;
        screen->pane = PANE_VARIABLES;
    }
}

/* Any key that cannot be typed there cancels, so a clicker is never stuck at a prompt. */
static void press_in_prompt(Screen *screen, const char *key) {
    size_t length = strlen(screen->typed);
    bool is_name = screen->mode == MODE_ASK_NAME;
    size_t most = MAX_DIGITS;
    if (is_name) {
        most = sizeof screen->typed - 1;
    }
    if (strlen(key) == 1 && (is_name || isdigit((unsigned char)key[0]))) {
        if (length < most) {
            screen->typed[length] = key[0];
            screen->typed[length + 1] = '\0';
        }
    } else if (strcmp(key, "Backspace") == 0) {
        if (length > 0) {
            screen->typed[length - 1] = '\0';
        }
    } else {
        if (strcmp(key, "Enter") == 0) {
            take_typed(screen);
        }
        screen->mode = MODE_REPLAY;
    }
}

/* The actions that the player leaves to the front end. */
static void act_on_screen(Screen *screen, Action action) {
    switch (action) {
    case ACTION_UP:
    case ACTION_DOWN:
        scroll(screen, action);
        break;
    case ACTION_PANE:
        go_to_next_pane(screen);
        break;
    case ACTION_OPEN:
        if (screen->pane == PANE_VARIABLES) {
            flip_chosen_row(screen);
        }
        break;
    case ACTION_HISTORY:
        open_history(screen);
        break;
    case ACTION_BOARDS:
        screen->hides_boards = !screen->hides_boards;
        break;
    case ACTION_ASK_STEP:
        enter_mode(screen, MODE_ASK_STEP);
        break;
    case ACTION_ASK_TURN:
        if (player_require_boards(&screen->player)) {
            enter_mode(screen, MODE_ASK_TURN);
        }
        break;
    case ACTION_ASK_BOARD:
        if (player_require_boards(&screen->player)) {
            enter_mode(screen, MODE_ASK_BOARD);
        }
        break;
    case ACTION_ASK_NAME:
        if (player_require_memory(&screen->player)) {
            enter_mode(screen, MODE_ASK_NAME);
        }
        break;
    case ACTION_HELP:
        enter_mode(screen, MODE_HELP);
        break;
    case ACTION_QUIT:
        enter_mode(screen, MODE_QUIT);
        break;
    default:
        break;
    }
}

static void act(Screen *screen, Action action) {
    Player *player = &screen->player;
    int lead_before = player->lead;
    bool is_about_value = action == ACTION_CHANGE || action == ACTION_CHANGE_BACK ||
                          action == ACTION_WRITER || action == ACTION_HISTORY;
    if (action_is_move(action) && action != ACTION_LINE && action != ACTION_LINE_BACK) {
        player_choose_line(player, 0, 0);
    }
    if (is_about_value && screen->chosen_key != 0) {
        renew_chosen_value(screen);
    }
    if (!player_act(player, action)) {
        act_on_screen(screen, action);
    } else if (is_about_value) {
        screen->chosen_key = 0; /* The frames may be others now: go by the value's place. */
    }
    bool has_left_output =
        lead_state(player)->memory.output_count == 0 || player->chosen_place.object != NO_ID;
    if (player->lead != lead_before) {
        screen->chosen_key = 0;
        screen->pane = first_pane(screen);
    } else if (screen->pane == PANE_OUTPUT && has_left_output) {
        screen->pane = first_pane(screen);
    }
}

void screen_press(Screen *screen, const char *key) {
    if (screen->mode == MODE_HELP) {
        screen->mode = MODE_REPLAY;
    } else if (screen->mode == MODE_HISTORY) {
        press_in_history(screen, action_of_key(key));
    } else if (screen->mode == MODE_REPLAY) {
        act(screen, action_of_key(key));
    } else {
        press_in_prompt(screen, key);
    }
}
