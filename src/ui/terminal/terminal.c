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
    return isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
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
    bool has_keys = keys != NULL;
    close_keys(keys);
    return has_keys || FAIL(why, "there is no keyboard to read");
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

static bool take_keys(Player *player, const Display *display, Signals *signals, FILE *keys,
                      Canvas *canvas, Text *error) {
    for (bool is_stale = true; player->mode != MODE_QUIT;) {
        if (is_stale) {
            if (!display_fit(canvas)) {
                return FAIL(error, "out of memory");
            }
            paint_screen(canvas, player);
            display_show(display, canvas);
        }
        int key = display_key(TICK_MS);
        is_stale = key != PRESS_NOTHING || player->plays;
        if (signals_waiting(signals)) {
            yield_to_signal(signals);
            is_stale = true;
        } else if (key == PRESS_NOTHING && !isatty(fileno(keys))) {
            return FAIL(error, "the terminal has gone");
        } else if (key == PRESS_NOTHING) {
            player_wait(player, TICK_MS);
        } else if (key != DISPLAY_RESIZED) {
            player_press(player, key);
        }
    }
    return true;
}

static bool take_screen(Player *player, bool ascii, Text *error) {
    Signals signals;
    Display display;
    signals_hold(&signals);
    FILE *keys = open_keys();
    bool ok = keys && display_open(&display, keys);
    if (ok) {
        Canvas canvas = {.ascii = ascii};
        signals_on_crash(leave_and_crash);
        ok = take_keys(player, &display, &signals, keys, &canvas, error);
        display_close(&display);
        free(canvas.glyphs);
    } else {
        text_set(error, "cannot take over the terminal; --print shows the run as text");
    }
    close_keys(keys);
    signals_release(&signals);
    return ok;
}

bool terminal_replay(const Show *show, const TerminalOptions *options, Text *error) {
    bool has_utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    Player player;
    bool ok = player_init(&player, show) || FAIL(error, "out of memory");
    player.predicts = options->predict;
    ok = ok && take_screen(&player, options->ascii || !has_utf8, error);
    player_free(&player);
    return ok;
}
