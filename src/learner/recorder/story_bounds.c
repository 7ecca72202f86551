#include "learner/recorder/story_bounds.h"

#include <stdlib.h>
#include <string.h>

/* How far from an object an access may be, to be told as that object's: if the line loaded a
 * pointer into it, and if it did not. */
enum { FAR_BYTES = 1 << 20, NEAR_BYTES = 16 };

static const char *side_words(bool is_before) {
    return is_before ? "before the start" : "past the end";
}

static const char *verb_words(const LogRecord *record) {
    return record->size == 1 ? "writes" : "reads";
}

/* UBSan names a type as "'int[5]'", or as "'Row' (aka 'int[5]')". */
static const char *plain_type(const char *type) {
    const char *plain = strstr(type, "(aka ");
    return plain ? plain : type;
}

long long checked_length(const char *type, const LogRecord *record, const LogRecord *compare) {
    const char *bracket = strchr(plain_type(type), '[');
    char *end = NULL;
    long long length = 0;
    if (bracket) {
        length = strtoll(bracket + 1, &end, 10);
    }
    if (bracket && *end == ']' && end > bracket + 1) {
        return length;
    }
    return (long long)(compare->a == record->a ? compare->b : compare->a);
}

/* Whether a type can be the array that the check names. */
static bool is_checked_array(const Memory *memory, int type, const char *name, long long length) {
    const MemoryType *array = &memory->types[type];
    int element_size = 0;
    if (array->kind == TYPE_ARRAY) {
        element_size = memory->types[array->target].size;
    }
    if (element_size > 0 && array->size > 0 && array->size / element_size != length) {
        return false;
    }
    int dimensions = 0;
    for (; memory->types[type].kind == TYPE_ARRAY; type = memory->types[type].target) {
        dimensions++;
    }
    for (const char *c = plain_type(name); *c; c++) {
        dimensions -= *c == '[';
    }
    const char *element = memory->types[type].name;
    return array->kind == TYPE_ARRAY && dimensions == 0 &&
           (strstr(name, element) || strpbrk(element, "{") || strstr(name, "Bool"));
}

/* The type of the member whose name is at `spot`, which moves past it; or NO_ID. */
static int read_member(const Memory *memory, int owner, SourceSpot *spot) {
    for (int i = 0; owner != NO_ID && i < memory->types[owner].member_count; i++) {
        const MemoryMember *member = &memory->members[memory->types[owner].first_member + i];
        if (member->name[0] && spot_is_word(*spot, member->name)) {
            spot->at += spot_word_length(*spot);
            return member->type;
        }
    }
    return NO_ID;
}

/* Reads `name` or `(*name)`. Returns its type, or NO_ID, and gives the variable's object. */
static int read_variable(const Telling *telling, SourceSpot *spot, int *object) {
    bool is_followed = spot_skip(spot, "(*");
    Text name;
    text_set(&name, "%.*s", spot_word_length(*spot), spot->at);
    spot->at += name.length;
    MemoryPlace place;
    Text ignored;
    if (name.length == 0 || !place_find(&telling->view, 0, name.chars, &place, &ignored)) {
        return NO_ID;
    }
    *object = place.object;
    if (!is_followed) {
        return place.type;
    }
    if (spot_skip(spot, ")")) {
        return telling->memory->types[place.type].target;
    }
    return NO_ID;
}

/* The check gives the column of an expression such as `cards[k].seen[r][c]`, and the type of the
 * array that is too short. This follows the expression's types to the one part that has it. */
static bool name_array(const Telling *telling, long long length, Text *array, int *object) {
    const Memory *memory = telling->memory;
    SourceSpot spot = telling->spot;
    size_t column = telling->accident->record.size;
    if (column == 0 || column > (size_t)(spot.end - spot.start)) {
        return false;
    }
    spot.at = spot.start + column - 1;
    const char *start = spot.at;
    int fitting = 0;
    for (int type = read_variable(telling, &spot, object); type != NO_ID;) {
        SourceSpot before = spot;
        if (spot_skip(&spot, "[")) {
            if (is_checked_array(memory, type, telling->accident->text.chars, length)) {
                text_set(array, "%.*s", (int)(before.at - start), start);
                fitting++;
            }
            spot = spot_after_subscript(before);
            type = memory->types[type].target;
        } else if (spot_skip(&spot, "->")) {
            type = read_member(memory, memory->types[type].target, &spot);
        } else if (spot_skip(&spot, ".")) {
            type = read_member(memory, type, &spot);
        } else {
            break;
        }
    }
    return fitting == 1;
}

static void tell_index(Telling *telling, const char *array, long long index, long long length) {
    const char *side = side_words(index < 0);
    if (array) {
        tell(telling, "`%s[%lld]` is %s: `%s` has %lld", array, index, side, array, length);
    } else {
        tell(telling, "Index %lld is %s: the array has %lld", index, side, length);
    }
    if (length > 0) {
        tell(telling, ", numbered 0 to %lld", length - 1);
    }
    tell(telling, ".");
}

void tell_bad_index(Telling *telling) {
    const Accident *accident = telling->accident;
    long long length = checked_length(accident->text.chars, &accident->record, &accident->compare);
    Text array = {0};
    int object = NO_ID;
    bool is_named = name_array(telling, length, &array, &object);
    tell_index(telling, is_named ? array.chars : NULL, (long long)accident->record.a, length);
    tell_values(telling);
    if (object != NO_ID) {
        tell_origin(telling, object);
    }
}

/* How many bytes lie between an object and an address. */
static uint64_t distance(const MemoryObject *object, uint64_t address) {
    uint64_t end = object->address + (uint64_t)object->size;
    if (address < object->address) {
        return object->address - address;
    }
    if (address < end) {
        return 0;
    }
    return address - end;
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
        tell(telling, "`%s` %s %s of %s, which has %d byte%s.", function, verb_words(record),
             side_words(!is_past), words.chars, object->size, plural(object->size));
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
    long long element = bytes / size;
    if (bytes % size < 0) {
        element--;
    }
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
    const char *side = side_words(address < object->address);
    if (pointer->value == object->address) {
        tell(telling, "`%s[%lld]` is %s: `%s` points to %s, which has room for %lld.", name.chars,
             element, side, name.chars, object->variable == NO_ID ? "a block" : owner.chars,
             object->size / size);
    } else {
        tell(telling,
             "`%s[%lld]` is %s of %s, which has room for %lld: `%s` points %lld after its "
             "start.",
             name.chars, element, side, owner.chars, object->size / size, name.chars,
             (long long)(pointer->value - object->address) / size);
    }
    return true;
}

/* Tells it as an element of an array that the line names, as in a struct's assignment. */
static bool tell_array_overflow(Telling *telling, int index) {
    const Memory *memory = telling->memory;
    const MemoryObject *object = &memory->objects[index];
    const MemoryType *type = &memory->types[object->type];
    uint64_t address = telling->accident->record.a;
    if (object->variable == NO_ID || type->kind != TYPE_ARRAY || address < object->address ||
        memory->types[type->target].size == 0) {
        return false;
    }
    int size = memory->types[type->target].size;
    tell_index(telling, memory->variables[object->variable].name,
               (long long)(address - object->address) / size, object->size / size);
    return true;
}

void tell_overflow(Telling *telling) {
    const LogRecord *record = &telling->accident->record;
    const char *verb = verb_words(record);
    int object = find_overflowed(telling, record->a);
    Text function = called_function(telling);
    if (object == NO_ID) {
        tell(telling, "This line %s outside an array or a block.", verb);
    } else if (function.length > 0) {
        tell_library_overflow(telling, object, function.chars);
    } else if (!tell_pointer_overflow(telling, object) && !tell_array_overflow(telling, object)) {
        const MemoryObject *row = &telling->memory->objects[object];
        tell(telling, "This line %s %s of %s, which has %d byte%s.", verb,
             side_words(record->a < row->address), object_words(telling, object).chars, row->size,
             plural(row->size));
    }
    tell_values(telling);
    if (object != NO_ID) {
        tell_origin(telling, object);
    }
}
