#include "learner/recorder/story_bounds.h"

#include <stdlib.h>
#include <string.h>

/* How far from an object an access may be, to be told as that object's: if the line loaded a
 * pointer into it, and if it did not. */
enum { FAR_BYTES = 1 << 20, NEAR_BYTES = 16 };

/* How many subscripts a value of a type can take. */
static int count_subscripts(const Memory *memory, int type) {
    int count = 0;
    for (; type != NO_ID && count < MAX_TYPE_DEPTH; type = memory->types[type].target) {
        if (memory->types[type].kind != TYPE_ARRAY && memory->types[type].kind != TYPE_POINTER) {
            break;
        }
        count++;
    }
    return count;
}

/* How many a value of the type that UBSan names can, such as "'Row' (aka 'char *[5][5]')". */
static int count_named_subscripts(const char *name) {
    int count = 0;
    for (int depth = 0; *name; name++) {
        count += depth == 0 && (*name == '[' || *name == '*');
        depth += (*name == '[') - (*name == ']');
    }
    return count;
}

/* The type of a member with this name, if all that have the name take as many subscripts. */
static int find_member_type(const Memory *memory, SourceSpot spot) {
    int type = NO_ID;
    for (int i = 0; i < memory->member_count; i++) {
        const MemoryMember *member = &memory->members[i];
        if (member->type == NO_ID || !spot_is_word(spot, member->name)) {
            continue;
        }
        if (type != NO_ID &&
            count_subscripts(memory, type) != count_subscripts(memory, member->type)) {
            return NO_ID;
        }
        type = member->type;
    }
    return type;
}

/* The length of the array. One that varies is not in its type's name, but has just been compared. */
static long long find_length(const Accident *accident, const char *type) {
    const char *bracket = strchr(type, '[');
    char *end = NULL;
    long long length = bracket ? strtoll(bracket + 1, &end, 10) : 0;
    if (bracket && *end == ']' && end > bracket + 1) {
        return length;
    }
    const LogRecord *compare = &accident->compare;
    return (long long)(compare->a == accident->record.a ? compare->b : compare->a);
}

/* Finds the variable that an expression such as `cards[k].seen` starts from. */
static MemoryPlace find_variable(const Telling *telling, const char *expression) {
    SourceSpot spot = {expression, expression, expression + strlen(expression)};
    Text name;
    text_set(&name, "%.*s", spot_word_length(spot), expression);
    MemoryPlace place;
    Text ignored;
    if (name.length == 0 || !place_find(&telling->view, 0, name.chars, &place, &ignored)) {
        place = (MemoryPlace){.object = NO_ID, .type = NO_ID};
    }
    return place;
}

/* The check names the array's type and the column of its name. In `grid[r][c]`, that type tells
 * whether the array is `grid` or `grid[r]`. */
static bool name_array(const Telling *telling, const char *type, Text *array) {
    SourceSpot spot = telling->spot;
    size_t column = telling->accident->record.size;
    if (column == 0 || column > (size_t)(spot.end - spot.start)) {
        return false;
    }
    spot.at = spot.start + column - 1;
    Text whole = {0};
    if (!spot_array(spot, 0, &whole)) {
        return false;
    }
    bool is_member = whole.length > (size_t)spot_word_length(spot);
    int declared = is_member ? find_member_type(telling->memory, spot)
                             : find_variable(telling, whole.chars).type;
    int subscripts = count_subscripts(telling->memory, declared) - count_named_subscripts(type);
    return declared != NO_ID && subscripts >= 0 && spot_array(spot, subscripts, array);
}

void tell_bad_index(Telling *telling) {
    const Accident *accident = telling->accident;
    const char *plain = strstr(accident->text.chars, "(aka ");
    const char *type = plain ? plain : accident->text.chars;
    long long index = (long long)accident->record.a;
    long long length = find_length(accident, type);
    const char *side = index < 0 ? "before the start" : "past the end";
    Text array = {0};
    if (name_array(telling, type, &array)) {
        tell(telling, "`%s[%lld]` is %s: `%s` has %lld", array.chars, index, side, array.chars,
             length);
    } else {
        tell(telling, "Index %lld is %s: the array has %lld", index, side, length);
    }
    if (length > 0) {
        tell(telling, ", numbered 0 to %lld", length - 1);
    }
    tell(telling, ".");
    tell_values(telling);
    MemoryPlace variable = find_variable(telling, array.chars);
    if (variable.object != NO_ID) {
        tell_origin(telling, variable.object);
    }
}

/* How many bytes lie between an object and an address. */
static uint64_t distance(const MemoryObject *object, uint64_t address) {
    uint64_t end = object->address + (uint64_t)object->size;
    if (address < object->address) {
        return object->address - address;
    }
    return address < end ? 0 : address - end;
}

/* The object that the access was meant for, or NO_ID if that is not clear. */
static int find_overflowed(const Telling *telling, uint64_t address) {
    int nearest = NO_ID;
    int pointed_at = NO_ID;
    uint64_t nearest_gap = NEAR_BYTES;
    uint64_t pointed_gap = FAR_BYTES;
    for (int i = 0; i < telling->memory->object_count; i++) {
        const MemoryObject *object = &telling->memory->objects[i];
        uint64_t gap = distance(object, address);
        if (gap >= pointed_gap || !memory_view_has(&telling->view, i)) {
            continue;
        }
        if (gap < nearest_gap) {
            nearest = i;
            nearest_gap = gap;
        }
        if (loaded_pointer(telling, object->address, object->address + (uint64_t)object->size)) {
            pointed_at = i;
            pointed_gap = gap;
        }
    }
    bool is_library = called_function(telling).length > 0;
    if (pointed_at == NO_ID || (is_library && nearest_gap == 0)) {
        return nearest;
    }
    return pointed_at;
}

static MemoryValue byte_value(const Telling *telling, int object, int offset) {
    return place_value(&telling->view, place_at(telling->memory, object, offset, 1));
}

static void tell_library_overflow(Telling *telling, int index, const char *function) {
    const MemoryObject *object = &telling->memory->objects[index];
    const LogRecord *record = &telling->accident->record;
    Text words = object_words(telling, index);
    bool is_write = record->size == 1;
    bool is_past = record->a >= object->address;
    bool reads_string = !is_write && is_past && object->size > 0 && !strstr(function, "mem") &&
                        byte_value(telling, index, 0).kind == TYPE_CHAR;
    if (reads_string && !byte_value(telling, index, 0).is_set) {
        telling->fault.kind = FAULT_UNINITIALISED;
        tell(telling, "`%s` reads %s as a string, but it was never set.", function, words.chars);
    } else if (reads_string && record->a == object->address + (uint64_t)object->size &&
               !strstr(function, "write")) {
        tell(telling, "The string in %s has no end: `%s` found no '\\0' in its %d byte%s.",
             words.chars, function, object->size, plural(object->size));
    } else {
        tell(telling, "`%s` %s %s of %s, which has %d byte%s.", function,
             is_write ? "writes" : "reads", is_past ? "past the end" : "before the start",
             words.chars, object->size, plural(object->size));
    }
}

/* Tells it as an element of what a pointer leads to, if the line loaded one. */
static bool tell_pointer_overflow(Telling *telling, int index) {
    const Memory *memory = telling->memory;
    const MemoryObject *object = &memory->objects[index];
    uint64_t address = telling->accident->record.a;
    const LoadedValue *pointer =
        loaded_pointer(telling, object->address, object->address + (uint64_t)object->size);
    if (!pointer) {
        return false;
    }
    MemoryPlace place = loaded_place(telling, *pointer);
    int target = memory->types[place.type].target;
    if (target == NO_ID || memory->types[target].size == 0) {
        return false;
    }
    Text name = place_words(telling, place);
    long long size = memory->types[target].size;
    long long bytes = (long long)(address - pointer->value);
    long long element = bytes >= 0 ? bytes / size : -((size - 1 - bytes) / size);
    if (object->size < size) {
        tell(telling, "`%s` points to only %d byte%s, but one `%s` needs %lld.", name.chars,
             object->size, plural(object->size), memory->types[target].name, size);
        return true;
    }
    Text owner = {0};
    if (object->variable == NO_ID) {
        text_set(&owner, "the block");
    } else {
        owner = object_words(telling, index);
    }
    const char *side = address < object->address ? "before the start" : "past the end";
    if (pointer->value == object->address) {
        tell(telling, "`%s[%lld]` is %s: `%s` points to %s, which has room for %lld.", name.chars,
             element, side, name.chars, object->variable == NO_ID ? "a block" : owner.chars,
             object->size / size);
    } else {
        tell(telling, "`%s[%lld]` is %s of %s, which has room for %lld: `%s` points %lld after its "
             "start.", name.chars, element, side, owner.chars, object->size / size, name.chars,
             (long long)(pointer->value - object->address) / size);
    }
    return true;
}

void tell_overflow(Telling *telling) {
    const LogRecord *record = &telling->accident->record;
    const char *verb = record->size == 1 ? "writes" : "reads";
    int object = find_overflowed(telling, record->a);
    Text function = called_function(telling);
    if (object == NO_ID) {
        tell(telling, "This line %s outside an array or a block.", verb);
    } else if (function.length > 0) {
        tell_library_overflow(telling, object, function.chars);
    } else if (!tell_pointer_overflow(telling, object)) {
        const MemoryObject *row = &telling->memory->objects[object];
        tell(telling, "This line %s %s of %s, which has %d byte%s.", verb,
             record->a < row->address ? "before the start" : "past the end",
             object_words(telling, object).chars, row->size, plural(row->size));
    }
    tell_values(telling);
    if (object != NO_ID) {
        tell_origin(telling, object);
    }
}
