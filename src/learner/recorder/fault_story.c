#include "learner/recorder/fault_story.h"

#include <string.h>

#include "base/unicode.h"
#include "learner/recorder/story_bounds.h"
#include "memory/history.h"

/* An address below the first number comes from a null pointer. The stack is within the second. */
enum { NULL_REACH = 1 << 20, STACK_REACH = 256 << 20 };

/* A full stack with more calls than this is put down to recursion. */
enum { DEEP_RECURSION = 1000 };

static bool is_named(const Telling *telling, const char *name) {
    return strstr(telling->accident->text.chars, name) != NULL;
}

/* "`p`" if the line loaded a pointer into an object, and otherwise "a pointer". */
static Text pointer_words(const Telling *telling, int index) {
    const MemoryObject *object = &telling->memory->objects[index];
    const LoadedValue *pointer =
        loaded_pointer(telling, object->address, object->address + (uint64_t)object->size);
    Text words;
    if (pointer) {
        text_set(&words, "`%s`", place_words(telling, loaded_place(telling, *pointer)).chars);
    } else {
        text_set(&words, "A pointer on this line");
    }
    return words;
}

static bool was_reallocated(const Memory *memory, int index) {
    for (int i = index + 1; i < memory->object_count; i++) {
        if (memory->objects[i].storage == memory->objects[index].storage) {
            return true;
        }
    }
    return false;
}

static void tell_freed(Telling *telling, bool is_freed_again) {
    int index = telling->accident->object;
    const char *deed = "is used after it was freed";
    if (is_freed_again) {
        deed = "is freed a second time";
    }
    if (index == NO_ID || telling->memory->objects[index].died == NOT_ENDED) {
        if (strcmp(called_function(telling).chars, "fclose") == 0) {
            tell(telling, "This file is closed a second time.");
        } else {
            tell(telling, "A block %s.", deed);
        }
        return;
    }
    Text pointer = pointer_words(telling, index);
    Text freed = step_words(telling, telling->memory->objects[index].died);
    if (was_reallocated(telling->memory, index)) {
        tell(telling, "%s points to a block that `realloc` moved and freed, on %s.", pointer.chars,
             freed.chars);
    } else if (is_freed_again) {
        tell(telling, "%s is freed a second time: its block was already freed on %s.",
             pointer.chars, freed.chars);
    } else {
        tell(telling, "%s points to a block that was freed on %s.", pointer.chars, freed.chars);
    }
    tell_values(telling);
    tell_origin(telling, index);
}

static void tell_closed_file(Telling *telling, const DebugInfo *info) {
    const LogRecord *record = &telling->accident->record;
    const LoadedValue *pointer = loaded_pointer(telling, record->a, record->a);
    if (pointer) {
        tell(telling, "`%s` is used here, but that file was closed",
             place_words(telling, loaded_place(telling, *pointer)).chars);
    } else {
        tell(telling, "This line uses a file that was closed");
    }
    int row = debug_info_row(info, record->b);
    if (row != NO_ID && info->rows[row].line > 0) {
        tell(telling, " on %s",
             line_words(telling, info->rows[row].file, info->rows[row].line).chars);
    }
    tell(telling, ".");
}

static void tell_bad_free(Telling *telling) {
    int index = telling->accident->object;
    tell(telling, "Only a pointer that `malloc` gave can be freed");
    if (index == NO_ID) {
        tell(telling, ", and this is none.");
        return;
    }
    const MemoryObject *object = &telling->memory->objects[index];
    if (object->kind == OBJECT_HEAP) {
        tell(telling, ": this one points %d bytes into its block.",
             (int)(telling->accident->record.a - object->address));
    } else {
        tell(telling, ": this one points to %s.", object_words(telling, index).chars);
    }
    tell_origin(telling, index);
}

static void tell_gone_local(Telling *telling) {
    const Memory *memory = telling->memory;
    int index = telling->accident->object;
    if (index == NO_ID || memory->objects[index].variable == NO_ID ||
        memory->objects[index].call == NO_ID) {
        tell(telling, "This line uses a local variable of a function that has returned.");
        return;
    }
    const MemoryVariable *variable = &memory->variables[memory->objects[index].variable];
    tell(telling, "%s points to `%s`, which is gone: ", pointer_words(telling, index).chars,
         variable->name);
    if (telling->accident->kind == ACCIDENT_SCOPE) {
        tell(telling, "its block ended on %s.",
             line_words(telling, variable->file, variable->last_line).chars);
    } else {
        tell(telling, "it was a local variable of `%s`, and that call has returned.",
             memory->functions[variable->function].name);
    }
    tell_origin(telling, index);
}

static void tell_sanitizer(Telling *telling) {
    if (is_named(telling, "use-after-free") || is_named(telling, "double-free")) {
        tell_freed(telling, is_named(telling, "double-free"));
    } else if (is_named(telling, "bad-free")) {
        tell_bad_free(telling);
    } else if (is_named(telling, "use-after-return")) {
        tell_gone_local(telling);
    } else if (is_named(telling, "param-overlap")) {
        tell(telling, "This line copies between two places that overlap. Only `memmove` may.");
        tell_values(telling);
    } else if (is_named(telling, "negative-size")) {
        tell(telling, "This line asks for a negative number of bytes to be copied or set.");
        tell_values(telling);
    } else if (is_named(telling, "flow") || is_named(telling, "unknown-crash")) {
        tell_overflow(telling);
    } else {
        tell(telling, "This line misuses memory: AddressSanitizer calls it %s.",
             telling->accident->text.chars);
        tell_values(telling);
    }
}

static void tell_null(Telling *telling, const LoadedValue *pointer) {
    MemoryPlace place = loaded_place(telling, *pointer);
    Text name = place_words(telling, place);
    Text function = called_function(telling);
    bool is_file = strcmp(telling->memory->types[place.type].name, "FILE *") == 0;
    if (is_file) {
        tell(telling,
             "`%s` is NULL, and not an open file. `fopen` gives NULL when it cannot open one.",
             name.chars);
    } else if (function.length > 0) {
        tell(telling, "`%s` is NULL, and `%s` cannot use that.", name.chars, function.chars);
    } else {
        tell(telling, "`%s` is NULL, so it points to nothing.", name.chars);
    }
    tell_values(telling);
    int write = history_last_write(telling->memory, place, telling->accident->step);
    if (write != NO_ID) {
        const MemoryWrite *row = &telling->memory->writes[write];
        tell(telling, "\n`%s` got that value on %s.", name.chars,
             line_words(telling, row->file, row->line).chars);
    }
    tell_origin(telling, place.object);
}

static void tell_stack_overflow(Telling *telling) {
    const MemoryView *view = &telling->view;
    tell(telling, "The stack is full");
    if (view->frame_count > DEEP_RECURSION) {
        tell(telling, ": `%s` is %d calls deep. Does the recursion ever stop?",
             view->frames[0].function, view->frame_count);
    } else {
        tell(telling, ": a local array is too large for it.");
    }
    tell_values(telling);
}

static void tell_large_local(Telling *telling) {
    if (telling->view.frame_count > DEEP_RECURSION) {
        tell_stack_overflow(telling);
        return;
    }
    int object = telling->accident->object;
    int size = telling->memory->objects[object].size;
    unsigned long long stack = telling->accident->record.b;
    tell(telling, "%s needs %d byte%s", object_words(telling, object).chars, size, plural(size));
    if ((unsigned long long)size > stack) {
        tell(telling, ", and the whole stack has only %llu. Make it", stack);
    } else {
        tell(telling,
             ", and other local variables have taken too much of the stack's %llu. Make "
             "a large array",
             stack);
    }
    tell(telling, " `static`, or get it from `malloc`.");
    tell_origin(telling, object);
}

static void tell_no_result(Telling *telling) {
    const MemoryFunction *function = &telling->memory->functions[telling->accident->record.b];
    telling->fault.kind = FAULT_UNINITIALISED;
    tell(telling,
         "The result of `%s` is used here, but it gave none: it came to its end on %s without a "
         "`return`.",
         function->name, step_words(telling, telling->accident->step - 1).chars);
}

static void tell_crash(Telling *telling, const DebugInfo *info) {
    const Accident *accident = telling->accident;
    uint64_t address = accident->record.a;
    const LoadedValue *null = loaded_pointer(telling, 0, 0);
    const DataSection *section = debug_info_section(info, address);
    if (address < NULL_REACH && null) {
        tell_null(telling, null);
    } else if (address < accident->stack && accident->stack - address < STACK_REACH) {
        tell_stack_overflow(telling);
    } else if (section && section->is_constant) {
        tell(telling,
             "This line writes to a string literal or a constant, which cannot be changed.");
        tell_values(telling);
    } else {
        Text function = called_function(telling);
        if (function.length > 0) {
            tell(telling, "`%s` is given", function.chars);
        } else {
            tell(telling, "This line follows");
        }
        tell(telling, " a pointer that is NULL, or leads to no memory of the program's.");
        tell_values(telling);
    }
}

static void tell_arithmetic(Telling *telling) {
    const Accident *accident = telling->accident;
    long long left = (long long)accident->record.a;
    long long right = (long long)accident->record.b;
    char sign = accident->text.chars[0];
    const char *quote = strchr(accident->text.chars, '\'');
    Text type = {0};
    if (quote) {
        text_set(&type, "%.*s", (int)strcspn(quote + 1, "'"), quote + 1);
    }
    telling->fault.kind = FAULT_ARITHMETIC;
    if (sign == '[') {
        telling->fault.kind = FAULT_MEMORY;
        tell(telling, "This line declares an array with a negative length, %lld.", left);
    } else if (sign == '/' && right == 0) {
        tell(telling, "This line divides %lld by zero.", left);
    } else if (sign == '<' && right < 0) {
        tell(telling, "This line shifts by %lld, and a shift cannot be negative.", right);
    } else if (sign == '<') {
        tell(telling, "This line shifts by %lld, and `%s` has too few bits for that.", right,
             type.chars);
    } else {
        tell(telling, "%lld %c %lld overflows: the result does not fit in `%s`.", left, sign, right,
             type.chars);
    }
    tell_values(telling);
}

static void tell_unset(Telling *telling) {
    const Accident *accident = telling->accident;
    LoadedValue load = {accident->object, (int)accident->record.b, accident->record.a, 0};
    Text name = place_words(telling, loaded_place(telling, load));
    telling->fault.kind = FAULT_UNINITIALISED;
    tell(telling, "`%s` is used here, but it was never set.", name.chars);
    tell_values(telling);
    int object = accident->object;
    if (accident->origin.step > 0) {
        recording_seek_memory(telling->recording, &telling->view, accident->origin.step);
        tell(telling, "\nIt is a copy of `%s`, which had no value on %s.",
             place_words(telling, loaded_place(telling, accident->origin.load)).chars,
             step_words(telling, accident->origin.step).chars);
        object = accident->origin.load.object;
    }
    tell_origin(telling, object);
}

static void tell_unset_text(Telling *telling) {
    const Accident *accident = telling->accident;
    LoadedValue load = {accident->object, 1, accident->record.a, 0};
    Text function = called_function(telling);
    telling->fault.kind = FAULT_UNINITIALISED;
    if (function.length > 0) {
        tell(telling, "`%s`", function.chars);
    } else {
        tell(telling, "This line");
    }
    tell(telling, " reads on to `%s`, which was never set: the string has no '\\0' at its end.",
         place_words(telling, loaded_place(telling, load)).chars);
    tell_origin(telling, accident->object);
}

Fault fault_story(const Recording *recording, const DebugInfo *info, const Accident *accident) {
    Telling telling = {.recording = recording, .memory = recording->memory, .accident = accident};
    telling.fault = (Fault){.kind = FAULT_MEMORY,
                            .cell = NO_PLACE,
                            .step = accident->step,
                            .shown_step = accident->step,
                            .line = recording->events[accident->step - 1].line,
                            .blamed = true};
    CodeRow row = accident->row == NO_ID ? (CodeRow){0} : info->rows[accident->row];
    telling.spot = spot_at(recording->memory, row.file, row.line, row.column);
    memory_view_init(&telling.view, recording->memory);
    recording_seek_memory(recording, &telling.view, accident->step);
    switch (accident->kind) {
    case LOG_INDEX:
        tell_bad_index(&telling);
        break;
    case LOG_ARITHMETIC:
        tell_arithmetic(&telling);
        break;
    case LOG_SIGNAL:
        tell_crash(&telling, info);
        break;
    case LOG_CLOSED:
        tell_closed_file(&telling, info);
        break;
    case ACCIDENT_UNSET:
        tell_unset(&telling);
        break;
    case ACCIDENT_UNSET_TEXT:
        tell_unset_text(&telling);
        break;
    case ACCIDENT_UNSET_BITS:
        telling.fault.kind = FAULT_UNINITIALISED;
        tell(&telling, "The bit-field `%s` is used here, but it was never set.",
             accident->text.chars);
        tell_origin(&telling, accident->object);
        break;
    case ACCIDENT_NO_RESULT:
        tell_no_result(&telling);
        break;
    case ACCIDENT_LARGE_LOCAL:
        tell_large_local(&telling);
        break;
    case ACCIDENT_RETURNED:
    case ACCIDENT_SCOPE:
        tell_gone_local(&telling);
        break;
    case ACCIDENT_DEPTH:
        tell_stack_overflow(&telling);
        break;
    default:
        tell_sanitizer(&telling);
    }
    memory_view_free(&telling.view);
    string_make_harmless(telling.fault.story.chars, "\n");
    return telling.fault;
}
