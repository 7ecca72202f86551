#include "learner/recorder/story_parts.h"

#include "base/minmax.h"

enum { MOST_VALUES = 6, VALUE_WIDTH = 30 };

void tell(Telling *telling, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&telling->fault.story, format, arguments);
    va_end(arguments);
}

Text line_words(const Telling *telling, int file, int line) {
    Text words;
    text_set(&words, "line %d", line);
    if (file != telling->recording->events[telling->accident->step - 1].file) {
        text_add(&words, " of %s", telling->memory->files[file].name);
    }
    return words;
}

Text step_words(const Telling *telling, int step) {
    const Recording *recording = telling->recording;
    const Event *event = &recording->events[clamp_int(step, 1, recording->count) - 1];
    return line_words(telling, event->file, event->line);
}

MemoryPlace loaded_place(const Telling *telling, LoadedValue load) {
    uint64_t offset = load.address - telling->memory->objects[load.object].address;
    return place_at(telling->memory, load.object, (int)offset, load.size);
}

Text place_words(const Telling *telling, MemoryPlace place) {
    Text words = {0};
    place_name(&telling->view, place, &words);
    return words;
}

Text called_function(const Telling *telling) {
    Text name = {0};
    SourceSpot spot = telling->spot;
    if (spot_word_length(spot) > 0 && spot_after_word(spot) == '(') {
        text_set(&name, "%.*s", spot_word_length(spot), spot.at);
    }
    return name;
}

const LoadedValue *loaded_pointer(const Telling *telling, uint64_t low, uint64_t high) {
    for (int i = telling->accident->load_count - 1; i >= 0; i--) {
        const LoadedValue *load = &telling->accident->loads[i];
        int type = loaded_place(telling, *load).type;
        if (telling->memory->types[type].kind == TYPE_POINTER && load->value >= low &&
            load->value <= high) {
            return load;
        }
    }
    return NULL;
}

Text object_words(const Telling *telling, int index) {
    const MemoryObject *object = &telling->memory->objects[index];
    const LoadedValue *pointer =
        loaded_pointer(telling, object->address, object->address + (uint64_t)object->size);
    const char *noun = "block";
    if (object->kind == OBJECT_OTHER) {
        noun = "text";
    }
    Text words;
    if (object->variable != NO_ID) {
        text_set(&words, "`%s`", telling->memory->variables[object->variable].name);
    } else if (pointer) {
        text_set(&words, "the %s that `%s` points to", noun,
                 place_words(telling, loaded_place(telling, *pointer)).chars);
    } else {
        text_set(&words, "a %s", noun);
    }
    return words;
}

void tell_origin(Telling *telling, int index) {
    const MemoryObject *object = &telling->memory->objects[index];
    if (object->variable != NO_ID) {
        const MemoryVariable *variable = &telling->memory->variables[object->variable];
        tell(telling, "\n`%s` is declared on %s.", variable->name,
             line_words(telling, variable->file, variable->line).chars);
    } else if (object->kind == OBJECT_HEAP) {
        tell(telling, "\nThe block was allocated on %s, with %d byte%s.",
             step_words(telling, object->born).chars, object->size, plural(object->size));
    }
}

static bool is_worth_telling(const Telling *telling, int index) {
    const LoadedValue *loads = telling->accident->loads;
    for (int i = 0; i < index; i++) {
        if (loads[i].address == loads[index].address) {
            return false;
        }
    }
    MemoryPlace place = loaded_place(telling, loads[index]);
    return memory_view_has(&telling->view, place.object) &&
           !place_value(&telling->view, place).is_changed &&
           place_child_count(telling->memory, place) == 0 &&
           telling->memory->types[place.type].kind != TYPE_POINTER;
}

void tell_values(Telling *telling) {
    int told = 0;
    for (int i = 0; i < telling->accident->load_count && told < MOST_VALUES; i++) {
        if (is_worth_telling(telling, i)) {
            MemoryPlace place = loaded_place(telling, telling->accident->loads[i]);
            Text value = {0};
            place_text(&telling->view, place, VALUE_WIDTH, &value);
            tell(telling, "%s`%s` is %s", told == 0 ? "\nHere " : ", ",
                 place_words(telling, place).chars, value.chars);
            told++;
        }
    }
    if (told > 0) {
        tell(telling, ".");
    }
}
