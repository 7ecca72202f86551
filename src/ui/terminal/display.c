#include "ui/terminal/display.h"

#include <curses.h>
#include <stdlib.h>
#include <unistd.h>

/* Last, as it makes macros of common words such as "lines". */
#include <term.h>

enum { OWN_COLOUR = -1, ESCAPE_WAIT_MS = 100, DELETE = 0x7F };

/* The look of each ink. Text keeps the terminal's own background, and blocks set both colours, so
 * that all of it reads on light and on dark. */
static const struct {
    short text, background;
    attr_t with_colour, without;
} LOOKS[INK_KINDS] = {
    [INK_PLAIN] = {OWN_COLOUR, OWN_COLOUR, A_NORMAL, A_NORMAL},
    [INK_FAINT] = {OWN_COLOUR, OWN_COLOUR, A_DIM, A_DIM},
    [INK_STRONG] = {OWN_COLOUR, OWN_COLOUR, A_BOLD, A_BOLD},
    [INK_ACCENT] = {COLOR_CYAN, OWN_COLOUR, A_BOLD, A_BOLD},
    [INK_WIN] = {COLOR_GREEN, OWN_COLOUR, A_BOLD, A_BOLD},
    [INK_FAULT] = {COLOR_RED, OWN_COLOUR, A_BOLD, A_BOLD},
    [INK_LANE] = {OWN_COLOUR, OWN_COLOUR, A_BOLD | A_UNDERLINE, A_BOLD | A_UNDERLINE},
    [INK_MARKED] = {COLOR_BLACK, COLOR_GREEN, A_NORMAL, A_REVERSE},
    [INK_LANE_MARK] = {COLOR_BLACK, COLOR_YELLOW, A_NORMAL, A_REVERSE | A_BOLD},
    [INK_NOW] = {COLOR_BLACK, COLOR_CYAN, A_NORMAL, A_REVERSE},
    [INK_ALARM] = {COLOR_WHITE, COLOR_RED, A_BOLD, A_REVERSE | A_BOLD},
    [INK_DIFFERS] = {COLOR_WHITE, COLOR_MAGENTA, A_BOLD, A_REVERSE},
    [INK_CHOSEN] = {OWN_COLOUR, OWN_COLOUR, A_REVERSE, A_BOLD | A_UNDERLINE},
};

bool display_is_capable(Text *why) {
    const char *name = getenv("TERM");
    int status;
    if (!name || !*name) {
        return FAIL(why, "TERM is not set");
    }
    if (setupterm(name, STDOUT_FILENO, &status) != OK) {
        return FAIL(why, "TERM is '%s', which is not a screen that this system knows", name);
    }
    bool moves_cursor = cursor_address != NULL;
    del_curterm(cur_term);
    if (!moves_cursor) {
        return FAIL(why, "TERM is '%s', which cannot move its cursor", name);
    }
    return true;
}

static bool start_colours(void) {
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() != OK ||
        use_default_colors() != OK) {
        return false;
    }
    for (int ink = 1; ink < INK_KINDS; ink++) {
        init_pair((short)ink, LOOKS[ink].text, LOOKS[ink].background);
    }
    return true;
}

/* Terminals spell Home and End in several ways, and often not as their TERM says. */
static void learn_home_and_end(void) {
    static const char *const spellings[][2] = {
        {"\033[H", "\033[F"}, {"\033OH", "\033OF"}, {"\033[1~", "\033[4~"}, {"\033[7~", "\033[8~"}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        define_key(spellings[i][0], KEY_HOME);
        define_key(spellings[i][1], KEY_END);
    }
}

bool display_open(Display *display, FILE *keys) {
    /* ncurses would believe these before the window itself, even after a resize. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    display->screen = newterm(NULL, stdout, keys);
    if (!display->screen) {
        return false;
    }
    display->has_colour = start_colours();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    learn_home_and_end();
    return true;
}

void display_leave(void) {
    if (stdscr && !isendwin()) {
        endwin();
    }
}

void display_close(Display *display) {
    display_leave();
    delscreen(display->screen);
}

void display_fit(Canvas *canvas) {
    if (isendwin()) {
        refresh(); /* This also finds the window's size anew. */
    }
    canvas_reset(canvas, COLS, LINES);
}

void display_show(const Display *display, const Canvas *canvas) {
    erase();
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Glyph *glyph = &canvas->glyphs[i];
        attr_t attributes = LOOKS[glyph->ink].without;
        short pair = 0;
        if (display->has_colour) {
            attributes = LOOKS[glyph->ink].with_colour;
            pair = (short)glyph->ink;
        }
        cchar_t character;
        if (glyph->text[0] && setcchar(&character, glyph->text, attributes, pair, NULL) == OK) {
            mvadd_wch(i / canvas->width, i % canvas->width, &character);
        }
    }
    refresh();
}

KeyName display_key(int milliseconds) {
    static const struct {
        int code;
        KeyName key;
    } names[] = {
        {ERR, {""}},
        {KEY_RESIZE, {"Resize"}},
        {KEY_RIGHT, {"ArrowRight"}},
        {KEY_LEFT, {"ArrowLeft"}},
        {KEY_UP, {"ArrowUp"}},
        {KEY_DOWN, {"ArrowDown"}},
        {KEY_NPAGE, {"PageDown"}},
        {KEY_PPAGE, {"PageUp"}},
        {KEY_HOME, {"Home"}},
        {KEY_END, {"End"}},
        {KEY_ENTER, {"Enter"}},
        {'\n', {"Enter"}},
        {'\t', {"Tab"}},
        {KEY_BACKSPACE, {"Backspace"}},
        {'\b', {"Backspace"}},
        {DELETE, {"Backspace"}},
    };
    timeout(milliseconds);
    int code = getch();
    if (code == '\f') {
        clearok(curscr, TRUE); /* Ctrl-L repaints what another program has written over. */
    }
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (code == names[i].code) {
            return names[i].key;
        }
    }
    if (code < ' ' || code > '~') {
        return (KeyName){"Unidentified"};
    }
    return (KeyName){{(char)code}};
}
