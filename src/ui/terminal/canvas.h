/**
 * @file
 * A screen in memory. The replay is painted here, and only display.c knows of ncurses.
 *
 * Panels write Unicode and never check a boundary. The canvas clips to the area, spells what it
 * must in ASCII, and lets no control character through.
 */
#ifndef BINGO_CANVAS_H
#define BINGO_CANVAS_H

#include <wchar.h>

#include "base/minmax.h"
#include "base/text.h"

/** The columns from one tab stop to the next. */
enum { TAB_WIDTH = 4 };

/** What a piece of text means. The display chooses its look, with colour or without. */
typedef enum {
    INK_PLAIN,     /**< Ordinary text. */
    INK_FAINT,     /**< Labels, rules and what is out of play. */
    INK_STRONG,    /**< What to read first. */
    INK_ACCENT,    /**< Keys, and where the loop is. */
    INK_WIN,       /**< A win or an answer. */
    INK_FAULT,     /**< Words about a fault. */
    INK_LANE,      /**< An unmarked cell under test. */
    INK_MARKED,    /**< A marked cell. */
    INK_LANE_MARK, /**< A marked cell under test. */
    INK_NOW,       /**< What this step acts on. */
    INK_ALARM,     /**< The very place of a fault. */
    INK_DIFFERS,   /**< What only one of two runs has marked, or a pass has carried in. */
    INK_CHOSEN,    /**< The row that Up and Down have chosen. */
    INK_KINDS      /**< One more than the last ink. */
} Ink;

/** One place on the screen. */
typedef struct {
    wchar_t text[4]; /**< A character and its accents. Empty in the second half of a wide one. */
    Ink ink;         /**< What it means. */
} Glyph;

/** A screen. Start it as `{0}` and `free` its glyphs. */
typedef struct {
    bool ascii;      /**< Nothing but ASCII may show. */
    int width;       /**< In columns. */
    int height;      /**< In rows. */
    Glyph *glyphs;   /**< Row after row. */
    size_t capacity; /**< How many there is room for. */
} Canvas;

/** A rectangle of a canvas, perhaps empty. Places in it count from its own top left corner. */
typedef struct {
    Canvas *canvas; /**< Borrowed. */
    int x;          /**< Its first column on the canvas. */
    int y;          /**< Its first row. */
    int width;      /**< In columns. */
    int height;     /**< In rows. */
} Area;

/** The first of `shown` items of `count`, all from 0, that has `focus` nearest to the middle. */
static inline int window_start(int focus, int shown, int count) {
    return clamp_int(focus - shown / 2, 0, count - shown);
}

/** Makes a canvas blank and of this size. */
void canvas_reset(Canvas *canvas, int width, int height);

/** Takes rows off the top of an area, as many as it has at most, and returns them. */
Area cut_top(Area *area, int rows);

/** The same for the bottom. */
Area cut_bottom(Area *area, int rows);

/** The same for columns on the left. */
Area cut_left(Area *area, int columns);

/** The same for columns on the right. */
Area cut_right(Area *area, int columns);

/** An area as wide as this one, with no rows. Painting there measures, and draws nothing. */
Area no_rows(Area area);

/** How many columns a number takes. */
int number_width(long long number);

/** How many columns a string takes in an area that is wide enough. */
int string_width(Area area, const char *string);

/** A path, or just its last part if it is wider than `columns`. */
const char *path_to_fit(Area area, const char *path, int columns);

/** Writes as `printf` would, ending in an ellipsis if it is cut. Returns the column after it. */
int put(Area area, int x, int y, Ink ink, const char *format, ...) PRINTF_LIKE(5, 6);

/** Writes one character `count` times along a row. */
void put_run(Area area, int x, int y, Ink ink, const char *character, int count);

/** Writes a paragraph, broken at spaces. Returns the rows it needs, whether or not they fit. */
int put_wrapped(Area area, Ink ink, const char *paragraph);

/** Fills a row with ::INK_CHOSEN, and puts the sign of what is chosen at its start. */
void put_chosen_bar(Area row);

/** Cuts the top row off an area, and draws a rule with a name on it. */
void put_heading(Area *area, const char *name);

/** The same, with the name in an ink. In ::INK_ACCENT the rule is heavy too. */
void put_heading_in(Area *area, Ink ink, const char *name);

#endif
