/**
 * @file
 * The real terminal, through ncursesw: a canvas goes out and keys come in.
 */
#ifndef BINGO_DISPLAY_H
#define BINGO_DISPLAY_H

#include <stdio.h>

#include "ui/terminal/canvas.h"

/** A key, named as in KeyBinding::keys; "Resize" for a new size of window; or "" for none. */
typedef struct {
    char name[16]; /**< The name. */
} KeyName;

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

/** Makes a canvas blank and of the window's size. */
void display_fit(Canvas *canvas);

/** Shows a canvas. */
void display_show(const Display *display, const Canvas *canvas);

/** Waits for a key, at most this long. */
KeyName display_key(int milliseconds);

#endif
