/* A type may lead back to itself, but only through a pointer. So pointers get their targets last,
 * and everything else can be read by plain recursion. */
#include "learner/recorder/dwarf_types.h"

#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(misc-no-recursion) */

long long die_number(Dwarf_Die *die, unsigned attribute, long long otherwise) {
    Dwarf_Attribute found;
    Dwarf_Word number;
    if (dwarf_formudata(dwarf_attr_integrate(die, attribute, &found), &number) != 0) {
        return otherwise;
    }
    return (long long)number;
}

/* Finds the type that a DIE has or is built on. False means `void`. */
static bool inner_die(Dwarf_Die *die, Dwarf_Die *inner) {
    Dwarf_Attribute found;
    return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &found), inner) != NULL;
}

/* The lengths of an array type, with -1 for one that is not a constant. Returns how many. */
static int read_lengths(Dwarf_Die *array, int lengths[MAX_DIMENSIONS]) {
    int count = 0;
    Dwarf_Die range;
    for (int end = dwarf_child(array, &range); end == 0 && count < MAX_DIMENSIONS;
         end = dwarf_siblingof(&range, &range)) {
        long long length = die_number(&range, DW_AT_count, -1);
        lengths[count] = length > MAX_OBJECT_SIZE ? -1 : (int)length;
        count++;
    }
    return count;
}

static void add_name(Dwarf_Die *die, Text *name);

static void add_inner_name(Dwarf_Die *die, Text *name) {
    Dwarf_Die inner;
    if (inner_die(die, &inner)) {
        add_name(&inner, name);
    } else {
        text_add(name, "void");
    }
}

static void add_lengths(const int *lengths, int count, Text *name) {
    for (int i = 0; i < count; i++) {
        if (lengths[i] < 0) {
            text_add(name, "[]");
        } else {
            text_add(name, "[%d]", lengths[i]);
        }
    }
}

static void add_pointer_name(Dwarf_Die *pointer, Text *name) {
    Dwarf_Die target;
    int tag = 0;
    if (inner_die(pointer, &target)) {
        tag = dwarf_tag(&target);
    }
    if (tag == DW_TAG_array_type) {
        int lengths[MAX_DIMENSIONS];
        add_inner_name(&target, name);
        text_add(name, " (*)");
        add_lengths(lengths, read_lengths(&target, lengths), name);
    } else if (tag == DW_TAG_subroutine_type) {
        add_inner_name(&target, name);
        text_add(name, " (*)()");
    } else {
        add_inner_name(pointer, name);
        text_add(name, tag == DW_TAG_pointer_type ? "*" : " *");
    }
}

/* Appends a type as C spells it, without qualifiers. */
static void add_name(Dwarf_Die *die, Text *name) {
    const char *own = "{...}";
    if (dwarf_diename(die)) {
        own = dwarf_diename(die);
    }
    int lengths[MAX_DIMENSIONS];
    switch (dwarf_tag(die)) {
    case DW_TAG_base_type:
    case DW_TAG_typedef:
        text_add(name, "%s", strcmp(own, "_Bool") == 0 ? "bool" : own);
        break;
    case DW_TAG_structure_type:
        text_add(name, "struct %s", own);
        break;
    case DW_TAG_union_type:
        text_add(name, "union %s", own);
        break;
    case DW_TAG_enumeration_type:
        text_add(name, "enum %s", own);
        break;
    case DW_TAG_pointer_type:
        add_pointer_name(die, name);
        break;
    case DW_TAG_array_type:
        add_inner_name(die, name);
        add_lengths(lengths, read_lengths(die, lengths), name);
        break;
    default:
        add_inner_name(die, name);
    }
}

static void classify_base(Dwarf_Die *die, MemoryType *type) {
    long long encoding = die_number(die, DW_AT_encoding, 0);
    const char *name = dwarf_diename(die);
    type->is_signed = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
    bool is_whole = type->is_signed || encoding == DW_ATE_unsigned ||
                    encoding == DW_ATE_unsigned_char || encoding == DW_ATE_UTF;
#ifdef __x86_64__
    bool is_x87 = name && strcmp(name, "long double") == 0;
#else
    bool is_x87 = false;
#endif
    if (encoding == DW_ATE_boolean) {
        type->kind = TYPE_BOOL;
    } else if (name && strcmp(name, "char") == 0) {
        type->kind = TYPE_CHAR;
    } else if (is_whole && type->size <= WORD_SIZE) {
        type->kind = TYPE_INTEGER;
    } else if (encoding == DW_ATE_float && (type->size == 4 || type->size == 8 || is_x87)) {
        type->kind = TYPE_FLOAT;
    }
}

static MemoryMember read_member(DwarfTypes *types, Dwarf_Die *die) {
    MemoryMember member = {.name = dwarf_diename(die), .type = NO_ID};
    if (dwarf_tag(die) == DW_TAG_enumerator) {
        member.value = die_number(die, DW_AT_const_value, 0);
        return member;
    }
    member.type = dwarf_types_of(types, die);
    member.bit_size = (int)die_number(die, DW_AT_bit_size, 0);
    long long bit = 8 * die_number(die, DW_AT_data_member_location, 0);
    if (dwarf_hasattr(die, DW_AT_bit_offset)) {
        /* This older attribute counts from the highest bit of the storage unit. */
        long long unit = die_number(die, DW_AT_byte_size, types->memory->types[member.type].size);
        bit += 8 * unit - die_number(die, DW_AT_bit_offset, 0) - member.bit_size;
    }
    bit = die_number(die, DW_AT_data_bit_offset, bit);
    member.offset = (int)(bit / 8);
    member.bit_offset = (int)(bit % 8);
    return member;
}

static int add_with_members(DwarfTypes *types, Dwarf_Die *die, MemoryType type) {
    struct {
        MEMORY_TABLE(MemoryMember, members, count);
    } list = {0};
    Dwarf_Die child;
    for (int end = dwarf_child(die, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_member || dwarf_tag(&child) == DW_TAG_enumerator) {
            MemoryMember member = read_member(types, &child);
            APPEND_ROW(&list, members, count, member);
        }
    }
    int index = memory_add_type(types->memory, type);
    memory_set_members(types->memory, index, list.members, list.count);
    free(list.members);
    return index;
}

/* `int[3][5]` is an array of three `int[5]`. A length that is unknown makes the size 0. */
static int add_array(DwarfTypes *types, Dwarf_Die *die, const char *whole_name) {
    int lengths[MAX_DIMENSIONS];
    int count = read_lengths(die, lengths);
    int type = dwarf_types_of(types, die);
    for (int i = count - 1; i >= 0; i--) {
        Text name = {0};
        add_inner_name(die, &name);
        add_lengths(lengths + i, count - i, &name);
        long long size = (long long)types->memory->types[type].size * lengths[i];
        MemoryType array = {.kind = TYPE_ARRAY, .name = name.chars, .target = type};
        if (i == 0) {
            array.name = whole_name;
        }
        if (size > 0 && size <= MAX_OBJECT_SIZE) {
            array.size = (int)size;
        }
        type = memory_add_type(types->memory, array);
    }
    return type;
}

static int add_pointer(DwarfTypes *types, Dwarf_Die *die, MemoryType type) {
    type.kind = TYPE_POINTER;
    type.size = WORD_SIZE;
    OpenPointer pointer = {.type = memory_add_type(types->memory, type)};
    Dwarf_Die peeled;
    if (inner_die(die, &pointer.target) && dwarf_peel_type(&pointer.target, &peeled) == 0) {
        APPEND_ROW(types, open, open_count, pointer);
    }
    return pointer.type;
}

static int add_type(DwarfTypes *types, Dwarf_Die *named) {
    Text name = {0};
    add_name(named, &name);
    MemoryType type = {.kind = TYPE_OPAQUE, .name = name.chars, .target = NO_ID};
    Dwarf_Die die;
    if (dwarf_peel_type(named, &die) != 0 || strcmp(name.chars, "FILE") == 0) {
        return memory_add_type(types->memory, type);
    }
    long long size = die_number(&die, DW_AT_byte_size, 0);
    type.size = size <= MAX_OBJECT_SIZE ? (int)size : 0;
    int tag = dwarf_tag(&die);
    if (tag == DW_TAG_pointer_type) {
        return add_pointer(types, &die, type);
    }
    if (tag == DW_TAG_array_type) {
        return add_array(types, &die, name.chars);
    }
    if (tag == DW_TAG_base_type) {
        classify_base(&die, &type);
    } else if (tag == DW_TAG_enumeration_type && type.size > 0) {
        int underlying = dwarf_types_of(types, &die);
        type.kind = TYPE_ENUM;
        type.is_signed = types->memory->types[underlying].is_signed;
        return add_with_members(types, &die, type);
    } else if ((tag == DW_TAG_structure_type || tag == DW_TAG_union_type) && type.size > 0) {
        type.kind = tag == DW_TAG_union_type ? TYPE_UNION : TYPE_STRUCT;
        return add_with_members(types, &die, type);
    }
    return memory_add_type(types->memory, type);
}

static int find_type(DwarfTypes *types, Dwarf_Die *die) {
    int type = id_map_get(&types->known, dwarf_dieoffset(die));
    if (type == NO_ID) {
        type = add_type(types, die);
        id_map_put(&types->known, dwarf_dieoffset(die), type);
    }
    return type;
}

int dwarf_types_of(DwarfTypes *types, Dwarf_Die *owner) {
    Dwarf_Die die;
    if (inner_die(owner, &die)) {
        return find_type(types, &die);
    }
    MemoryType nothing = {.kind = TYPE_OPAQUE, .name = "void", .target = NO_ID};
    return memory_add_type(types->memory, nothing);
}

/* NOLINTEND(misc-no-recursion) */

bool dwarf_types_variable_array(DwarfTypes *types, Dwarf_Die *variable, VariableArray *array) {
    Dwarf_Die die;
    if (!inner_die(variable, &die) || dwarf_peel_type(&die, &die) != 0 ||
        dwarf_tag(&die) != DW_TAG_array_type) {
        return false;
    }
    array->dimensions = read_lengths(&die, array->lengths);
    array->element = dwarf_types_of(types, &die);
    for (int i = 0; i < array->dimensions; i++) {
        if (array->lengths[i] < 0) {
            return true;
        }
    }
    return false;
}

void dwarf_types_finish(DwarfTypes *types) {
    for (int i = 0; i < types->open_count; i++) {
        OpenPointer pointer = types->open[i];
        int target = find_type(types, &pointer.target);
        types->memory->types[pointer.type].target = target;
    }
    free(types->open);
    free(types->known.slots);
}
