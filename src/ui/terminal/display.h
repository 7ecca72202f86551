/**
 * @file
 * The real terminal, through ncursesw: a canvas goes out and keys come in.
 */
#ifndef BINGO_DISPLAY_H
#define BINGO_DISPLAY_H

#include <stdio.h>

#include "ui/terminal/canvas.h"

/** What display_key() gives when the window has changed its size. */
enum { DISPLAY_RESIZED = -2 };

/** A terminal that has been taken over. */
typedef struct {
    struct screen *screen; /**< The `SCREEN` of ncurses. */
    bool has_colour;       /**< It has colours, and the user has not refused them. */
} Display;

/** Whether the terminal that `TERM` names can show a full screen. If not, says why. */
bool display_is_capable(Text *why);

/** Takes the terminal over, with its keys read from `keys`. Returns false if it cannot. */
bool display_open(Display *display, FILE *keys);

/** Puts the terminal back for now. The next display_fit() takes it over again. */
void display_leave(void);

/** Puts the terminal back for good. */
void display_close(Display *display);

/** Makes a canvas blank and of the window's size. Returns false if memory ran out. */
bool display_fit(Canvas *canvas);

/** Shows a canvas. */
void display_show(const Display *display, const Canvas *canvas);

/** Waits a while for a key, and gives it as player_press() takes it, or ::PRESS_NOTHING. */
int display_key(int milliseconds);

#endif
