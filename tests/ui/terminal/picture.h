/* A replay's screen as text, without a terminal. */
#ifndef BINGO_PICTURE_H
#define BINGO_PICTURE_H

#include "ui/terminal/screen.h"

/* Lets the C library know the width of every character. Call it first. */
void use_utf8(void);

/* Presses a key for each character. A line feed is Enter. */
void type_keys(Screen *screen, const char *keys);

/* Paints a screen. The text lasts until the next call. It fails on any control character. */
const char *picture_of(const Screen *screen, bool ascii, int width, int height);

/* Fails unless every word is in the picture, in order, wherever the rows were broken. */
void assert_tells(const char *picture, const char *paragraph);

#endif
