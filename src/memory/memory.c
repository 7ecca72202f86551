#include "memory/memory.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/text.h"
#include "base/unicode.h"
#include "memory/tables.h"

Memory *memory_new(void) {
    return allocate(1, sizeof(Memory));
}

void memory_free(Memory *memory) {
    if (!memory) {
        return;
    }
    for (int i = 0; i < memory->file_count; i++) {
        source_file_free(&memory->files[i]);
    }
    for (int i = 0; i < memory->string_count; i++) {
        free(memory->strings[i]);
    }
    free(memory->files);
    free(memory->types);
    free(memory->members);
    free(memory->functions);
    free(memory->variables);
    free(memory->calls);
    free(memory->objects);
    free(memory->writes);
    free(memory->unset_bits);
    free(memory->outputs);
    free(memory->printed);
    free(memory->remarks);
    free(memory->strings);
    free(memory->by_place);
    free(memory);
}

/* Turns CRLF and CR, which end lines for a C compiler too, into LF. */
static void unify_line_endings(char *text) {
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (in[0] != '\r') {
            *out++ = *in;
        } else if (in[1] != '\n') {
            *out++ = '\n';
        }
    }
    *out = '\0';
}

SourceFile source_file_copy(const char *name, const char *text) {
    SourceFile file = {.name = string_copy(name), .text = string_copy(text)};
    string_make_harmless(file.name, "");
    string_make_harmless(file.text, "\t\r\n");
    unify_line_endings(file.text);

    size_t capacity = 0;
    const char *line = file.text;
    while (*line) {
        size_t length = strcspn(line, "\n");
        file.lines =
            array_reserve(file.lines, &capacity, (size_t)file.line_count + 1, sizeof *file.lines);
        file.lines[file.line_count++] = (SourceLine){line, (int)length};
        line += length;
        if (*line == '\n') {
            line++;
        }
    }
    return file;
}

void source_file_free(SourceFile *file) {
    free(file->name);
    free(file->text);
    free(file->lines);
    *file = (SourceFile){0};
}

const char *memory_keep_string(Memory *memory, const char *string, const char *keep) {
    if (!string || !*string) {
        return "";
    }
    char *copy = string_copy(string);
    string_make_harmless(copy, keep);
    APPEND_ROW(memory, strings, string_count, copy);
    return copy;
}

int memory_add_file(Memory *memory, const char *name, const char *text) {
    if (memory->file_count == MAX_SOURCE_FILES) {
        return NO_ID;
    }
    APPEND_ROW(memory, files, file_count, source_file_copy(name, text));
    return memory->file_count - 1;
}

int memory_add_type(Memory *memory, MemoryType type) {
    type.name = memory_keep_string(memory, type.name, "");
    APPEND_ROW(memory, types, type_count, type);
    return memory->type_count - 1;
}

void memory_set_members(Memory *memory, int type, const MemoryMember *members, int count) {
    memory->types[type].first_member = memory->member_count;
    memory->types[type].member_count = count;
    for (int i = 0; i < count; i++) {
        MemoryMember member = members[i];
        member.name = memory_keep_string(memory, member.name, "");
        APPEND_ROW(memory, members, member_count, member);
    }
}

int memory_add_function(Memory *memory, MemoryFunction function) {
    function.name = memory_keep_string(memory, function.name, "");
    APPEND_ROW(memory, functions, function_count, function);
    return memory->function_count - 1;
}

int memory_add_variable(Memory *memory, MemoryVariable variable) {
    variable.name = memory_keep_string(memory, variable.name, "");
    APPEND_ROW(memory, variables, variable_count, variable);
    return memory->variable_count - 1;
}

void memory_add_remark(Memory *memory, Remark remark) {
    remark.text = memory_keep_string(memory, remark.text, "\n");
    APPEND_ROW(memory, remarks, remark_count, remark);
}
