#include "player/action.h"

#include <string.h>

// clang-format off
const KeyBinding KEY_BINDINGS[] = {
    {{"ArrowRight", "ArrowLeft"}, {ACTION_STEP, ACTION_STEP_BACK},
     "Right, Left", "next, previous step", KEY_FOR_ANY_RUN, true},
    {{"PageDown", "PageUp"}, {ACTION_TURN, ACTION_TURN_BACK},
     "PgDn, PgUp", "next, previous turn", KEY_FOR_BOARDS, true},
    {{"m", "M"}, {ACTION_MARK, ACTION_MARK_BACK},
     "m, M", "next, previous mark", KEY_FOR_BOARDS, true},
    {{"w", "W"}, {ACTION_WIN, ACTION_WIN_BACK},
     "w, W", "next, previous win", KEY_FOR_SOLVERS, true},
    {{"n", "N"}, {ACTION_OVER, ACTION_OVER_BACK},
     "n, N", "step over calls; back", KEY_FOR_MEMORY, true},
    {{"o", "O"}, {ACTION_OUT, ACTION_OUT_BACK},
     "o, O", "step out; back to the call", KEY_FOR_MEMORY, true},
    {{"l", "L"}, {ACTION_LINE, ACTION_LINE_BACK},
     "l, L", "next, previous run of line", KEY_FOR_ANY_RUN, true},
    {{"c", "C"}, {ACTION_CHANGE, ACTION_CHANGE_BACK},
     "c, C", "next, previous change", KEY_FOR_MEMORY, true},
    {{"y"}, {ACTION_WRITER},
     "y", "why: who last wrote this?", KEY_FOR_MEMORY, false},
    {{"h"}, {ACTION_HISTORY},
     "h", "the value's history", KEY_FOR_MEMORY, false},
    {{"ArrowDown", "ArrowUp"}, {ACTION_DOWN, ACTION_UP},
     "Down, Up", "scroll, and choose a row", KEY_FOR_ANY_RUN, true},
    {{"/"}, {ACTION_ASK_NAME},
     "/", "choose a value by its name", KEY_FOR_MEMORY, false},
    {{"v"}, {ACTION_PANE},
     "v", "choose in the next pane", KEY_FOR_MEMORY, false},
    {{"Enter"}, {ACTION_OPEN},
     "Enter", "open, fold the value", KEY_FOR_MEMORY, false},
    {{"End", "Home"}, {ACTION_END, ACTION_START},
     "Home, End", "the start, the end", KEY_FOR_ANY_RUN, true},
    {{"g"}, {ACTION_ASK_STEP},
     "g", "go to a step", KEY_FOR_ANY_RUN, false},
    {{"t"}, {ACTION_ASK_TURN},
     "t", "go to a turn", KEY_FOR_BOARDS, false},
    {{"f"}, {ACTION_FAULT},
     "f", "first fault; again: next", KEY_FOR_ANY_RUN, false},
    {{"F"}, {ACTION_DECIDING_FAULT},
     "F", "fault that made the answer", KEY_FOR_BOARDS, false},
    {{"r"}, {ACTION_CAUSE},
     "r", "a fault's cause, and back", KEY_FOR_BOARDS, false},
    {{"b"}, {ACTION_ASK_BOARD},
     "b", "follow one board", KEY_FOR_BOARDS, false},
    {{"B"}, {ACTION_BOARDS},
     "B", "hide, show the boards", KEY_FOR_BOARDS, false},
    {{" "}, {ACTION_PLAY},
     "Space", "play, pause", KEY_FOR_ANY_RUN, false},
    {{"+", "-"}, {ACTION_FASTER, ACTION_SLOWER},
     "+, -", "faster, slower", KEY_FOR_ANY_RUN, true},
    {{"p"}, {ACTION_PREDICT},
     "p", "predict: ask, then reveal", KEY_FOR_ANY_RUN, false},
    {{"P"}, {ACTION_FAULT_QUESTION},
     "P", "the question at the fault", KEY_FOR_ANY_RUN, false},
    {{"x"}, {ACTION_MACROS},
     "x", "plain C, or the macros", KEY_FOR_SOLVERS, false},
    {{"Tab", "s"}, {ACTION_SWAP, ACTION_SWAP},
     "s, Tab", "let the other run lead", KEY_FOR_TWO_RUNS, false},
    {{"?"}, {ACTION_HELP},
     "?", "this help", KEY_FOR_ANY_RUN, false},
    {{"q"}, {ACTION_QUIT},
     "q", "quit", KEY_FOR_ANY_RUN, false},
    {{NULL}, {ACTION_NONE}, NULL, NULL, KEY_FOR_ANY_RUN, false},
};
// clang-format on

Action action_of_key(const char *key) {
    if (strcmp(key, "=") == 0) {
        return ACTION_FASTER; /* It is the + key, without Shift. */
    }
    for (const KeyBinding *binding = KEY_BINDINGS; binding->label; binding++) {
        for (int k = 0; k < 2; k++) {
            if (binding->keys[k] && strcmp(binding->keys[k], key) == 0) {
                return binding->actions[k];
            }
        }
    }
    return ACTION_NONE;
}

Direction action_direction(Action action) {
    for (const KeyBinding *binding = KEY_BINDINGS; binding->label; binding++) {
        if (binding->actions[1] == action) {
            return BACKWARD;
        }
    }
    return FORWARD;
}

bool action_is_move(Action action) {
    return action > ACTION_NONE && action <= ACTION_PLAY;
}
