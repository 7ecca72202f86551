/**
 * @file
 * Places in a program's memory: their parts, their values at a step, and their names in C.
 *
 * Values form a tree that is never built. Start from place_of_object(), go down with place_child()
 * as far as there is room to show, and ask place_value() or place_text() there.
 */
#ifndef BINGO_VALUE_H
#define BINGO_VALUE_H

#include "base/text.h"
#include "memory/view.h"

/** An object, or a part of one. It means the same at every step. */
typedef struct {
    int object;     /**< The object, or ::NO_ID for no place. */
    int offset;     /**< In bytes from the start of the object. */
    int type;       /**< Its type. */
    int bit_offset; /**< As in MemoryMember. */
    int bit_size;   /**< As in MemoryMember. */
} MemoryPlace;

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

/** The whole of an object. */
MemoryPlace place_of_object(const Memory *memory, int object);

/** The smallest place that holds `size` bytes at an offset of an object. */
MemoryPlace place_at(const Memory *memory, int object, int offset, int size);

/** How many bytes a place covers. */
int place_size(const Memory *memory, MemoryPlace place);

/** How many elements or members a place has. A scalar has none. */
int place_child_count(const Memory *memory, MemoryPlace place);

/** An element or a member, counted from 0. */
MemoryPlace place_child(const Memory *memory, MemoryPlace place, int index);

/** The name of a member ("" if it is anonymous), or NULL for an element of an array. */
const char *place_child_name(const Memory *memory, MemoryPlace place, int index);

/** The value of a place at the view's step. */
MemoryValue place_value(const MemoryView *view, MemoryPlace place);

/**
 * Appends a value in a few harmless words, of about `width` bytes at most: `42`, `'a'`, `RED`,
 * `"text"`, `NULL`, `&cards[2]`, `{1, 2, ...}`. What was never set is `?`.
 */
void place_text(const MemoryView *view, MemoryPlace place, int width, Text *text);

/**
 * Appends the name of a place in C, such as `cards[2].seen[0][4]`. A place on the heap gets a
 * short path from a living variable, such as `head->next->sum`, or else starts with `block#7`.
 */
void place_name(const MemoryView *view, MemoryPlace place, Text *text);

/**
 * Finds the place that a name such as `cards[2].sum`, `*p` or `head->next` has at the view's step.
 * Its variable is looked for in the frames, from `frame` outwards, and then among the globals.
 * @return Whether there is one. If not, `error` says why.
 */
bool place_find(const MemoryView *view, int frame, const char *name, MemoryPlace *place,
                Text *error);

#endif
