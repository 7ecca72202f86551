/* Values in a few words. What the program holds may be any bytes, so text is spelled as C would. */
#include <stdio.h>
#include <stdlib.h>

#include "base/minmax.h"
#include "base/unicode.h"
#include "memory/value.h"
#include "memory/words.h"

enum { LONGEST_STRING = 400 };

static void add_escaped(Text *text, int byte, char quote) {
    if (byte == '\n') {
        text_add(text, "\\n");
    } else if (byte == '\r') {
        text_add(text, "\\r");
    } else if (byte == '\t') {
        text_add(text, "\\t");
    } else if (byte == quote || byte == '\\') {
        text_add(text, "\\%c", byte);
    } else if (byte == 0) {
        text_add(text, "\\0");
    } else if (byte < ' ' || byte > '~') {
        text_add(text, "\\%03o", (unsigned)byte);
    } else {
        text_add(text, "%c", byte);
    }
}

static void add_quoted(Text *text, const unsigned char *bytes, int length) {
    text_add(text, "\"");
    int i = 0;
    while (i < length) {
        int c;
        int size = (int)utf8_decode(bytes + i, (size_t)(length - i), &c);
        if (size > 1 && c != BROKEN_CHAR && !char_is_control(c)) {
            text_add(text, "%.*s", size, (const char *)bytes + i);
            i += size;
        } else {
            add_escaped(text, bytes[i], '"');
            i++;
        }
    }
    text_add(text, "\"");
}

/* Adds the characters from a place up to a zero, if that is how they read. An array that holds
 * small numbers, or that is not set up to a zero, is no string. */
static bool add_string(const MemoryView *view, MemoryPlace start, int room, int width, Text *text) {
    unsigned char bytes[LONGEST_STRING + 1];
    int shown = clamp_int(width - 2, 4, LONGEST_STRING);
    int length = 0;
    for (; length < room && length <= shown; length++) {
        unsigned char *byte = &bytes[length];
        if (!bytes_at(view->memory, start.object, start.offset + length, 1, view->end_write,
                      byte)) {
            return false;
        }
        if (*byte == 0) {
            break;
        }
        if (*byte < ' ' && *byte != '\n' && *byte != '\r' && *byte != '\t') {
            return false;
        }
    }
    add_quoted(text, bytes, min_int(length, shown));
    if (length > shown) {
        text_add(text, "...");
    }
    return true;
}

/* Whether an array of chars starts with a zero and goes on with a small number: flags, not "". */
static bool holds_flags(const MemoryView *view, MemoryPlace place, int size) {
    unsigned char bytes[LONGEST_STRING];
    size = min_int(size, LONGEST_STRING);
    bytes_at(view->memory, place.object, place.offset, size, view->end_write, bytes);
    for (int i = 1; i < size && bytes[0] == 0; i++) {
        if (bytes[i] != 0) {
            return bytes[i] < '\t';
        }
    }
    return false;
}

/* The fewest digits that read back as the same number. */
static void add_real(Text *text, double real, bool is_float) {
    char digits[40];
    for (int precision = 6; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, real);
        double again = strtod(digits, NULL);
        if (again == real || (is_float && (float)again == (float)real)) {
            break;
        }
    }
    text_add(text, "%s", digits);
}

static void add_integer(Text *text, const MemoryValue *value) {
    if (value->is_unsigned) {
        text_add(text, "%llu", (unsigned long long)value->integer);
    } else {
        text_add(text, "%lld", value->integer);
    }
}

static void add_enum(const Memory *memory, int type, const MemoryValue *value, Text *text) {
    const MemoryType *row = &memory->types[type];
    for (int i = 0; i < row->member_count; i++) {
        const MemoryMember *constant = &memory->members[row->first_member + i];
        if (constant->value == value->integer) {
            text_add(text, "%s", constant->name);
            return;
        }
    }
    add_integer(text, value);
}

/* NOLINTBEGIN(misc-no-recursion) */

/* Adds the elements or members of a place, from the one at `first` on, in braces. */
static void add_parts(const MemoryView *view, MemoryPlace place, int first, int width, Text *text) {
    const Memory *memory = view->memory;
    int count = place_child_count(memory, place);
    int end = min_int((int)text->length + width, (int)sizeof text->chars - 1);
    text_add(text, "{");
    for (int i = first; i < count; i++) {
        if (i > first) {
            text_add(text, ", ");
        }
        int room = end - (int)text->length;
        if (room < (int)sizeof "...}") {
            text_add(text, "...");
            break;
        }
        const char *name = place_child_name(memory, place, i);
        if (name && *name) {
            text_add(text, "%s = ", name);
        }
        place_text(view, place_child(memory, place, i), end - (int)text->length - 1, text);
    }
    text_add(text, "}");
}

/* A string literal and `argv` have no names, so a pointer into one shows what lies there. Returns
 * false for any other target. */
static bool add_nameless(const MemoryView *view, MemoryPlace target, int pointee, int width,
                         Text *text) {
    const Memory *memory = view->memory;
    const MemoryObject *object = &memory->objects[target.object];
    const MemoryType *type = &memory->types[object->type];
    if (object->kind != OBJECT_OTHER || type->kind != TYPE_ARRAY) {
        return false;
    }
    if (memory->types[type->target].kind == TYPE_POINTER) {
        MemoryPlace whole = place_of_object(memory, target.object);
        add_parts(view, whole, target.offset / WORD_SIZE, width, text);
        return true;
    }
    if (pointee != NO_ID && memory->types[pointee].size > 1) {
        return false;
    }
    return add_string(view, target, object->size - target.offset, width, text);
}

/* A `char *` shows its string after its target. */
static void add_pointer(const MemoryView *view, MemoryPlace place, const MemoryValue *value,
                        int width, Text *text) {
    const Memory *memory = view->memory;
    bool has_target = value->pointing == POINTS_AT_PLACE;
    int pointee = type_pointed_at(memory, place.type);
    bool has_string = has_target && pointee != NO_ID && memory->types[pointee].kind == TYPE_CHAR;
    if (has_target && add_nameless(view, value->target, pointee, width, text)) {
        return;
    }
    size_t start = text->length;
    pointer_text(view, place, text);
    if (!has_string) {
        return;
    }
    int room = memory->objects[value->target.object].size - value->target.offset;
    Text string = {0};
    if (add_string(view, value->target, room, width - (int)(text->length - start) - 1, &string)) {
        text_add(text, " %s", string.chars);
    }
}

static void add_scalar(const MemoryView *view, MemoryPlace place, int width, Text *text) {
    MemoryValue value = place_value(view, place);
    if (!value.is_set) {
        text_add(text, "?");
    } else if (value.kind == TYPE_OPAQUE) {
        text_add(text, "(%s)", view->memory->types[place.type].name);
    } else if (value.kind == TYPE_BOOL && (value.integer == 0 || value.integer == 1)) {
        text_add(text, "%s", value.integer ? "true" : "false");
    } else if (value.kind == TYPE_CHAR && value.integer >= '\t' && value.integer <= '~' &&
               (value.integer >= ' ' || value.integer <= '\n' || value.integer == '\r')) {
        text_add(text, "'");
        add_escaped(text, (int)value.integer, '\'');
        text_add(text, "'");
    } else if (value.kind == TYPE_FLOAT) {
        add_real(text, value.real, view->memory->types[place.type].size == 4);
    } else if (value.kind == TYPE_ENUM) {
        add_enum(view->memory, place.type, &value, text);
    } else if (value.kind == TYPE_POINTER) {
        add_pointer(view, place, &value, width, text);
    } else {
        add_integer(text, &value);
    }
}

void place_text(const MemoryView *view, MemoryPlace place, int width, Text *text) {
    const Memory *memory = view->memory;
    const MemoryType *type = &memory->types[place.type];
    if (!type_has_parts(memory, place.type)) {
        add_scalar(view, place, width, text);
        return;
    }
    int count = place_child_count(memory, place);
    if (type->kind == TYPE_ARRAY && memory->types[type->target].kind == TYPE_CHAR && count > 0 &&
        !holds_flags(view, place, count) && add_string(view, place, count, width, text)) {
        return;
    }
    add_parts(view, place, 0, width, text);
}

/* NOLINTEND(misc-no-recursion) */
