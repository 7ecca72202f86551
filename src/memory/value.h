/**
 * @file
 * The places of places.h: their values at a step, and their names in C.
 *
 * Values form a tree that is never built. Start from place_of_object(), go down with place_child()
 * as far as there is room to show, and ask place_value() or place_text() there.
 */
#ifndef BINGO_VALUE_H
#define BINGO_VALUE_H

#include "base/text.h"
#include "memory/places.h"
#include "memory/view.h"

/** What a pointer leads to. */
typedef enum {
    POINTS_NOWHERE,     /**< It is NULL, or never set, or no pointer. */
    POINTS_AT_PLACE,    /**< At MemoryValue::target, which exists. */
    POINTS_PAST_END,    /**< Just past the object MemoryValue::target. */
    POINTS_AT_GONE,     /**< At MemoryValue::target, which was freed or whose call has returned. */
    POINTS_AT_FUNCTION, /**< At MemoryValue::function. */
    POINTS_OUTSIDE      /**< At what was not recorded, such as a `FILE`. */
} Pointing;

/** What a place holds at a step. */
typedef struct {
    TypeKind kind;      /**< The kind of its type. */
    bool is_set;        /**< A scalar is wholly set. It is true of every array and struct. */
    bool is_written;    /**< This step wrote to it, or to a part of it. */
    bool is_changed;    /**< And that made a difference. */
    bool is_unsigned;   /**< `integer` is to be read as `unsigned long long`. */
    long long integer;  /**< For a bool, a char, an integer or an enum; a pointer's address. */
    double real;        /**< For floating point. */
    Pointing pointing;  /**< For a pointer. */
    MemoryPlace target; /**< For a pointer, by `pointing`. */
    int function;       /**< For a pointer, by `pointing`. */
} MemoryValue;

/** The value of a place at the view's step. */
MemoryValue place_value(const MemoryView *view, MemoryPlace place);

/** The value of a scalar with these bytes, but for the flags and for where a pointer leads. */
MemoryValue value_of_bytes(const Memory *memory, MemoryPlace place, const unsigned char *bytes);

/**
 * Appends a value in a few harmless words, of about `width` bytes at most: `42`, `RED`,
 * a quoted character or string, `NULL`, `&cards[2]`, `{1, 2, ...}`. What was never set is `?`.
 */
void place_text(const MemoryView *view, MemoryPlace place, int width, Text *text);

/**
 * Appends the name of a place in C, such as `cards[2].seen[0][4]`. A place on the heap gets a
 * short path from a living variable, such as `head->next->sum`, or else starts with `block#7`.
 * @return Whether the name starts with a variable.
 */
bool place_name(const MemoryView *view, MemoryPlace place, Text *text);

/** Appends what a pointer that is set leads to, as place_text() does. */
void pointer_text(const MemoryView *view, MemoryPlace pointer, Text *text);

/**
 * Finds the place that a name such as `cards[2].sum`, `*p` or `head->next` has at the view's step.
 * Its variable is looked for in `frame`, among the globals, and then in the frames further out.
 * @return Whether there is one. If not, `error` says why.
 */
bool place_find(const MemoryView *view, int frame, const char *name, MemoryPlace *place,
                Text *error);

#endif
