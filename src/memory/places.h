/**
 * @file
 * Places in a program's memory, and their parts. None of this depends on a step.
 */
#ifndef BINGO_PLACES_H
#define BINGO_PLACES_H

#include "memory/memory.h"

/** The most that scalar_size() gives. */
enum { LARGEST_SCALAR = 10 };

/** An object, or a part of one. It means the same at every step. */
typedef struct {
    int object;     /**< The object, or ::NO_ID for no place. */
    int offset;     /**< In bytes from the start of the object. */
    int type;       /**< Its type. */
    int bit_offset; /**< As in MemoryMember. */
    int bit_size;   /**< As in MemoryMember. */
} MemoryPlace;

/** The whole of an object. */
MemoryPlace place_of_object(const Memory *memory, int object);

/** The smallest place that holds `size` bytes at an offset of an object. */
MemoryPlace place_at(const Memory *memory, int object, int offset, int size);

/** The smallest part of a place that holds such bytes, or else the place itself. */
MemoryPlace place_within(const Memory *memory, MemoryPlace place, int offset, int size);

/** How many bytes a place covers. */
int place_size(const Memory *memory, MemoryPlace place);

/** How many bytes of a scalar hold its value: of a `long double`, not the padding. */
int scalar_size(const Memory *memory, MemoryPlace place);

/** How many elements or members a place has. A scalar has none. */
int place_child_count(const Memory *memory, MemoryPlace place);

/** An element or a member, counted from 0. */
MemoryPlace place_child(const Memory *memory, MemoryPlace place, int index);

/** The name of a member ("" if it is anonymous), or NULL for an element of an array. */
const char *place_child_name(const Memory *memory, MemoryPlace place, int index);

/** The children of a place that overlap `size` bytes at an offset lie from `*first` to `*end`. */
void place_children_near(const Memory *memory, MemoryPlace place, int offset, int size, int *first,
                         int *end);

/** Whether a place shares a byte with the `size` bytes at an offset of its object. */
bool place_overlaps(const Memory *memory, MemoryPlace place, int offset, int size);

/** The pointer that fills the word at an offset of an object, or no place. */
MemoryPlace place_of_pointer(const Memory *memory, int object, int offset);

/** The part of an object that starts at an offset and is like `type`, or no place. */
MemoryPlace place_of_type(const Memory *memory, int object, int offset, int type);

/** Whether a type is an array, a struct or a union. */
bool type_has_parts(const Memory *memory, int type);

/** Whether a type is a pointer, or has one among its parts. */
bool type_holds_pointer(const Memory *memory, int type);

/** Whether two types are of one kind and size, as `int` and `const int` are. */
bool types_are_alike(const Memory *memory, int a, int b);

/** Whether a type is a struct that ends in a flexible array member. */
bool type_is_open_ended(const Memory *memory, int type);

/** The type of known size that a pointer's type points at, or ::NO_ID, as for `void *`. */
int type_pointed_at(const Memory *memory, int pointer);

#endif
