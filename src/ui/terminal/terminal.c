#include "ui/terminal/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "ui/terminal/display.h"
#include "ui/terminal/paint.h"
#include "ui/terminal/signals.h"

/* The longest wait for a key: the beat of a replay that plays, and how soon a signal is seen. */
enum { TICK_MS = 50 };

/* The keys come from standard input, unless that brought the game. */
static FILE *open_keys(void) {
    if (isatty(STDIN_FILENO)) {
        return stdin;
    }
    return fopen("/dev/tty", "r");
}

static void close_keys(FILE *keys) {
    if (keys && keys != stdin) {
        fclose(keys);
    }
}

bool terminal_is_usable(Text *why) {
    text_clear(why);
    if (!isatty(STDOUT_FILENO) || !display_is_capable(why)) {
        return false;
    }
    FILE *keys = open_keys();
    if (!keys) {
        return FAIL(why, "there is no keyboard to read");
    }
    close_keys(keys);
    return true;
}

static void leave_and_crash(int signal) {
    display_leave();
    raise(signal);
}

/* Gives a signal its turn. Most end the program here; after Ctrl-Z it comes back. */
static void yield_to_signal(Signals *signals) {
    display_leave();
    signals_release(signals);
    tcdrain(STDOUT_FILENO); /* A job in the background stops here until it is in front again. */
    signals_hold(signals);
}

static bool take_keys(Screen *screen, const Display *display, Signals *signals, FILE *keys,
                      Canvas *canvas, Text *error) {
    bool is_stale = true;
    while (screen->mode != MODE_QUIT) {
        if (is_stale) {
            display_fit(canvas);
            paint_screen(canvas, screen);
            display_show(display, canvas);
        }
        KeyName key = display_key(TICK_MS);
        bool has_key = key.name[0] != '\0';
        is_stale = has_key || screen->player.plays;
        if (signals_waiting(signals)) {
            yield_to_signal(signals);
            is_stale = true;
        } else if (!has_key && !isatty(fileno(keys))) {
            return FAIL(error, "the terminal has gone");
        } else if (!has_key) {
            player_wait(&screen->player, TICK_MS);
        } else if (strcmp(key.name, "Resize") != 0) {
            screen_press(screen, key.name);
        }
    }
    return true;
}

static bool take_terminal(Screen *screen, bool ascii, Text *error) {
    Signals signals;
    Display display;
    signals_hold(&signals);
    FILE *keys = open_keys();
    bool ok = false;
    if (keys && display_open(&display, keys)) {
        Canvas canvas = {.ascii = ascii};
        signals_on_crash(leave_and_crash);
        ok = take_keys(screen, &display, &signals, keys, &canvas, error);
        display_close(&display);
        free(canvas.glyphs);
    } else {
        text_set(error, "cannot take over the terminal; --print shows the run as text");
    }
    close_keys(keys);
    signals_release(&signals);
    return ok;
}

bool terminal_replay(const ReplayRequest *request, bool ascii, Text *error) {
    bool has_utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    Screen screen;
    screen_init(&screen, request);
    bool ok = take_terminal(&screen, ascii || !has_utf8, error);
    screen_free(&screen);
    return ok;
}
