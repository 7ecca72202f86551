/* Random writes against a plain array of bytes; and a Memory after packing, cutting and damage. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "memory/builder.h"
#include "memory/packing.h"
#include "memory/value.h"
#include "read_all.h"
#include "sample_program.h"
#include "support/testing.h"

enum { SIZE = 37, STEPS = 60, ADDRESS = 0x2FF3, UNSET = -1 };

/* Does one random thing to the object, and the same to `bytes`. */
static void random_write(Random *random, MemoryBuilder *builder, int bytes[SIZE]) {
    int size = 1 + random_below(random, 20);
    int to = random_below(random, SIZE - size + 1);
    int from = random_below(random, SIZE - size + 1);
    int choice = random_below(random, 4);
    unsigned char fresh[SIZE] = {0};
    int result[SIZE];
    for (int i = 0; i < size; i++) {
        fresh[i] = (unsigned char)random_below(random, 256);
        int results[] = {fresh[i], fresh[0], bytes[from + i], UNSET};
        result[i] = results[choice];
    }
    memcpy(bytes + to, result, (size_t)size * sizeof(int));
    if (choice == 0) {
        builder_store_bulk(builder, ADDRESS + to, fresh, size);
    } else if (choice == 1) {
        builder_fill(builder, ADDRESS + to, fresh[0], size);
    } else if (choice == 2) {
        assert_true(builder_copy(builder, ADDRESS + to, ADDRESS + from, size));
    } else {
        builder_forget(builder, ADDRESS + to, size);
    }
}

static Memory *random_memory(uint64_t seed, int truth[STEPS + 1][SIZE]) {
    Random random = {seed};
    Memory *memory = memory_new();
    MemoryBuilder *builder = builder_new(memory);
    MemoryObject block = {.kind = OBJECT_HEAP,
                          .address = ADDRESS,
                          .size = SIZE,
                          .type = NO_ID,
                          .variable = NO_ID,
                          .is_zeroed = seed % 2 == 0};
    builder_add_object(builder, block);
    for (int i = 0; i < SIZE; i++) {
        truth[0][i] = block.is_zeroed ? 0 : UNSET;
    }
    for (int step = 1; step <= STEPS; step++) {
        builder_at(builder, step, 0, step);
        memcpy(truth[step], truth[step - 1], sizeof truth[step]);
        for (int count = random_below(&random, 3); count > 0; count--) {
            random_write(&random, builder, truth[step]);
        }
    }
    assert_null(builder_finish(builder, STEPS));
    return memory;
}

static void every_byte_is_right_at_every_step_after_packing(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        int truth[STEPS + 1][SIZE];
        Memory *built = random_memory(seed, truth);
        size_t size;
        const char *flaw;
        unsigned char *packed = memory_pack(built, &size);
        Memory *memory = memory_unpack(packed, size, STEPS, &flaw);
        assert_non_null(memory);
        MemoryView view;
        memory_view_init(&view, memory);
        for (int step = STEPS; step >= 0; step--) {
            memory_view_seek(&view, step, 0, step);
            for (int i = 0; i < SIZE; i++) {
                MemoryValue value = place_value(&view, place_at(memory, 0, i, 1));
                assert_int_equal(value.is_set ? value.integer : UNSET, truth[step][i]);
                assert_true(value.is_written || step == 0 || truth[step][i] == UNSET ||
                            truth[step][i] == truth[step - 1][i]);
            }
        }
        memory_view_free(&view);
        memory_free(memory);
        memory_free(built);
        free(packed);
    }
}

static void add_objects(const MemoryView *view, const Numbers *objects, Text *text) {
    for (size_t i = 0; i < objects->count; i++) {
        MemoryPlace place = place_of_object(view->memory, objects->items[i]);
        place_name(view, place, text);
        text_add(text, place_value(view, place).is_changed ? " := " : " = ");
        place_text(view, place, 100, text);
        text_add(text, "; ");
    }
}

/* All that a replay would show at a step. */
static Text picture(const Recording *recording, int step) {
    MemoryView view;
    Numbers objects = {0};
    Text text = {0};
    memory_view_init(&view, recording->memory);
    recording_seek_memory(recording, &view, step);
    for (int frame = 0; frame < view.frame_count; frame++) {
        text_add(&text, "%s:%d ", view.frames[frame].function, view.frames[frame].line);
        memory_view_locals(&view, frame, &objects);
        add_objects(&view, &objects, &text);
    }
    memory_view_globals(&view, &objects);
    add_objects(&view, &objects, &text);
    memory_view_blocks(&view, 10, &objects);
    add_objects(&view, &objects, &text);
    text_add(&text, "%d printed", view.printed_length);
    free(objects.items);
    memory_view_free(&view);
    return text;
}

static void a_cut_shows_what_the_whole_run_shows(void **state) {
    (void)state;
    Recording whole = sample_program();
    for (int first = 1; first <= whole.count; first++) {
        for (int last = first; last <= whole.count; last++) {
            Recording part;
            recording_cut(&whole, first, last, &part);
            assert_int_equal(part.count, last - first + 1);
            assert_int_equal(part.excerpt.total, whole.count);
            for (int step = first; step <= last; step++) {
                assert_string_equal(picture(&part, step - part.excerpt.offset).chars,
                                    picture(&whole, step).chars);
            }
            recording_free(&part);
        }
    }
    recording_free(&whole);
}

static void damaged_bytes_are_refused_or_safe_to_read(void **state) {
    (void)state;
    Recording run = sample_program();
    size_t size;
    unsigned char *packed = memory_pack(run.memory, &size);
    const char *flaw;
    for (size_t length = 0; length < size; length++) {
        assert_null(memory_unpack(packed, length, run.count, &flaw));
    }
    Random random = {7};
    int refused = 0;
    for (size_t at = 0; at < size; at++) {
        unsigned char kept = packed[at];
        packed[at] = (unsigned char)random_below(&random, at % 2 == 0 ? 32 : 256);
        memory_free(run.memory);
        run.memory = memory_unpack(packed, size, run.count, &flaw);
        if (run.memory) {
            read_all_memory(&run);
        } else {
            refused++;
        }
        packed[at] = kept;
    }
    assert_true(refused > 100 && refused < (int)size - 100);
    free(packed);
    recording_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_is_right_at_every_step_after_packing),
        cmocka_unit_test(a_cut_shows_what_the_whole_run_shows),
        cmocka_unit_test(damaged_bytes_are_refused_or_safe_to_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
