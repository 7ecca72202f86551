/**
 * @file
 * The replay as a picture on a canvas.
 *
 * No meaning rests on colour: whatever has an ink of its own also has a sign or a word.
 */
#ifndef BINGO_PAINT_H
#define BINGO_PAINT_H

#include "ui/terminal/canvas.h"
#include "ui/terminal/screen.h"

/** Paints everything on a blank canvas of any size. */
void paint_screen(Canvas *canvas, const Screen *screen);

#endif
