#include "ui/terminal/screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "memory/history.h"
#include "ui/terminal/choose.h"

enum { MAX_DIGITS = 9, HISTORY_PAGE = 20 };

static const State *shown_state(const Screen *screen) {
    return &player_lead(&screen->player)->state;
}

static Pane first_pane(const Screen *screen) {
    return shown_state(screen)->recording->memory ? PANE_VARIABLES : PANE_SOURCE;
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

/* Does Up, Down or Enter among the variables. Any other action only makes the chosen row's value
 * the player's: after a move, the same row may stand for the variable of another call. */
static void act_on_variables(Screen *screen, Action action) {
    Player *player = &screen->player;
    VariableRows rows = {0};
    variable_rows(&shown_state(screen)->memory, &player->folds, &rows);
    int index = screen_chosen_row(screen, &rows);
    if (rows.count > 0 && (action == ACTION_UP || action == ACTION_DOWN)) {
        int next = index + action_direction(action);
        if (index < 0) {
            next = 1; /* The first variable, under its frame's heading. */
        }
        index = clamp_int(next, 0, rows.count - 1);
        screen->chosen_key = rows.items[index].key;
    }
    if (index >= 0 && screen->chosen_key == rows.items[index].key) {
        player_choose_place(player, rows.items[index].place);
    }
    if (action == ACTION_OPEN && index >= 0) {
        player_flip_fold(player, rows.items[index].key);
    } else if (action == ACTION_OPEN) {
        text_set(&player->notice, "Choose a variable first, with Down.");
    }
    free(rows.items);
}

static void scroll(Screen *screen, Action action) {
    Direction direction = action_direction(action);
    if (screen->pane == PANE_VARIABLES) {
        act_on_variables(screen, action);
    } else if (screen->pane == PANE_OUTPUT) {
        choose_next_output(&screen->player, direction);
    } else {
        choose_next_line(&screen->player, direction);
    }
}

static void go_to_next_pane(Screen *screen) {
    Player *player = &screen->player;
    const State *state = shown_state(screen);
    if (screen->pane == PANE_SOURCE) {
        screen->pane = first_pane(screen);
        player_choose_line(player, 0, 0);
    } else if (screen->pane == PANE_VARIABLES && state->memory.output_count > 0) {
        screen->pane = PANE_OUTPUT;
        screen->chosen_key = 0;
        choose_next_output(player, BACKWARD);
    } else {
        screen->pane = PANE_SOURCE;
        player->chosen_output = NO_ID;
        choose_next_line(player, 0);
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
    const State *state = shown_state(screen);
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
    } else if (action == ACTION_START || action == ACTION_END) {
        row = action == ACTION_START ? 0 : last;
    } else {
        screen->mode = MODE_REPLAY;
    }
    if (action == ACTION_OPEN && last >= 0) {
        const Memory *memory = shown_state(screen)->recording->memory;
        player_seek(&screen->player, memory->writes[screen->history.items[row]].step);
    }
    screen->history_row = clamp_int(row, 0, last);
}

static void take_typed(Screen *screen) {
    int number = (int)strtol(screen->typed, NULL, 10);
    if (screen->mode == MODE_ASK_BOARD) {
        player_follow(&screen->player, number);
    } else if (screen->typed[0] == '\0') {
        return;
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
    size_t most = is_name ? sizeof screen->typed - 1 : MAX_DIGITS;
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
    static const ScreenMode modes[ACTION_QUIT + 1] = {
        [ACTION_ASK_STEP] = MODE_ASK_STEP,   [ACTION_ASK_TURN] = MODE_ASK_TURN,
        [ACTION_ASK_BOARD] = MODE_ASK_BOARD, [ACTION_ASK_NAME] = MODE_ASK_NAME,
        [ACTION_HELP] = MODE_HELP,           [ACTION_QUIT] = MODE_QUIT,
    };
    if (action == ACTION_UP || action == ACTION_DOWN) {
        scroll(screen, action);
    } else if (action == ACTION_PANE) {
        go_to_next_pane(screen);
    } else if (action == ACTION_OPEN && screen->pane == PANE_VARIABLES) {
        act_on_variables(screen, action);
    } else if (action == ACTION_HISTORY) {
        open_history(screen);
    } else if (action == ACTION_BOARDS) {
        screen->hides_boards = !screen->hides_boards;
    } else if (modes[action] != MODE_REPLAY) {
        enter_mode(screen, modes[action]);
    }
}

static void act(Screen *screen, Action action) {
    Player *player = &screen->player;
    int lead_before = player->lead;
    bool is_move = action > ACTION_NONE && action <= ACTION_PLAY;
    bool is_about_value = action == ACTION_CHANGE || action == ACTION_CHANGE_BACK ||
                          action == ACTION_WRITER || action == ACTION_HISTORY;
    if (is_move && action != ACTION_LINE && action != ACTION_LINE_BACK) {
        player_choose_line(player, 0, 0);
    }
    if (is_about_value && screen->chosen_key != 0) {
        act_on_variables(screen, action);
    }
    if (!player_act(player, action)) {
        act_on_screen(screen, action);
    } else if (is_about_value) {
        screen->chosen_key = 0; /* The frames may be others now: go by the value's place. */
    }
    if (player->lead != lead_before) {
        screen->chosen_key = 0;
    }
    if (player->lead != lead_before ||
        (screen->pane == PANE_OUTPUT && shown_state(screen)->memory.output_count == 0) ||
        (screen->pane == PANE_OUTPUT && player->chosen_place.object != NO_ID)) {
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
