/* What a view says of the run that sample_program.h lists. */
#include <stdlib.h>

#include "memory/history.h"
#include "sample_program.h"
#include "support/testing.h"

static Recording run;
static MemoryView view;
static Text text;

static int set_up(void **state) {
    (void)state;
    run = sample_program();
    memory_view_init(&view, run.memory);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    memory_view_free(&view);
    recording_free(&run);
    return 0;
}

static MemoryPlace find(int step, const char *name) {
    MemoryPlace place;
    recording_seek_memory(&run, &view, step);
    if (!place_find(&view, 0, name, &place, &text)) {
        fail_msg("%s", text.chars);
    }
    text_clear(&text);
    return place;
}

static const char *value_at(int step, const char *name) {
    place_text(&view, find(step, name), 80, &text);
    return text.chars;
}

static const char *name_at(int step, const char *name) {
    place_name(&view, find(step, name), &text);
    return text.chars;
}

static const char *names_of(Numbers *objects) {
    text_clear(&text);
    for (size_t i = 0; i < objects->count; i++) {
        place_name(&view, place_of_object(run.memory, objects->items[i]), &text);
        text_add(&text, " ");
    }
    free(objects->items);
    *objects = (Numbers){0};
    return text.chars;
}

static void values_are_those_after_the_step(void **state) {
    (void)state;
    assert_string_equal(value_at(1, "total"), "5");
    assert_string_equal(value_at(0, "total"), "3");
    assert_string_equal(value_at(2, "cards[0].sum"), "?");
    assert_string_equal(value_at(4, "cards[1]"), "{sum = 7, seen = {{?, ?}, {?, ?}}}");
    assert_string_equal(value_at(13, "bits"), "{low = ?, high = -2}");
    assert_string_equal(value_at(13, "share"), "0.1");
    assert_string_equal(value_at(13, "word"), "\"\"");
    assert_string_equal(value_at(14, "word"), "{'a', 27, 'b', 0, 0, 0, 0, 0}");
}

static void a_step_marks_only_what_it_changed(void **state) {
    (void)state;
    assert_true(place_value(&view, find(4, "cards")).is_changed);
    assert_false(place_value(&view, find(4, "cards[0]")).is_written);
    MemoryValue unset = place_value(&view, find(4, "cards[1].seen[0][0]"));
    assert_true(unset.is_written && !unset.is_changed && !unset.is_set);
    assert_true(place_value(&view, find(13, "bits.high")).is_changed);
    assert_false(place_value(&view, find(13, "bits.low")).is_changed);
}

static void frames_hold_what_is_in_scope(void **state) {
    (void)state;
    Numbers objects = {0};
    recording_seek_memory(&run, &view, 8);
    assert_int_equal(view.frame_count, 2);
    assert_string_equal(view.frames[0].function, "bump");
    assert_true(view.frames[0].file == 1 && view.frames[0].line == 2);
    assert_true(view.frames[1].file == 0 && view.frames[1].line == 7);
    memory_view_locals(&view, 1, &objects);
    assert_string_equal(names_of(&objects), "cards head ");
    memory_view_globals(&view, &objects);
    assert_string_equal(names_of(&objects), "total bits share word ");
    assert_int_equal(view.printed_length, 0);
    recording_seek_memory(&run, &view, 9);
    assert_true(view.frame_count == 1 && view.printed_length == 2);
}

static void the_heap_is_named_from_its_owner(void **state) {
    (void)state;
    assert_string_equal(name_at(8, "node->sum"), "head->next->sum");
    assert_string_equal(value_at(8, "node"), "block#2");
    assert_string_equal(value_at(8, "head"), "block#1");
    assert_string_equal(value_at(10, "head->next"), "block#2 (freed)");
    assert_string_equal(name_at(13, "list[list[0]]"), "list[0]");

    Numbers blocks = {0};
    recording_seek_memory(&run, &view, 8);
    assert_false(memory_view_blocks(&view, 1, &blocks));
    assert_true(memory_view_blocks(&view, 9, &blocks));
    assert_string_equal(names_of(&blocks), "*head *head->next ");
}

static void a_reallocated_block_keeps_its_bytes_and_its_history(void **state) {
    (void)state;
    assert_string_equal(value_at(11, "block#3"), "{0, -4}");
    assert_string_equal(value_at(12, "block#4"), "{0, -4, ?}");
    int write = history_last_write(run.memory, find(12, "list[1]"), 12);
    assert_int_equal(run.memory->writes[write].step, 11);
}

static void history_finds_the_writes_to_a_place(void **state) {
    (void)state;
    const Memory *memory = run.memory;
    MemoryPlace cards = find(4, "cards");
    assert_int_equal(memory->writes[history_next_change(memory, cards, 3)].step, 4);
    assert_int_equal(memory->writes[history_previous_change(memory, cards, 4)].step, 3);
    assert_int_equal(history_next_change(memory, cards, 4), NO_ID);
    assert_int_equal(history_last_write(memory, find(1, "total"), 0), NO_ID);
    assert_int_equal(history_last_write(memory, find(14, "bits.low"), 14), NO_ID);

    Numbers writes = {0};
    history_list(memory, cards, &writes);
    assert_int_equal(writes.count, 2);
    history_text(&view, place_child(memory, cards, 1), writes.items[0], 20, &text);
    assert_contains(text.chars, "{sum = ?");
    free(writes.items);
}

static void a_wrong_name_gets_its_reason(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"nobody", "no variable 'nobody'"},
        {"cards[2]", "the array has 2"},
        {"cards[0].sun", "no member 'sun'"},
        {"total[0]", "no array and no pointer"},
        {"head->next->sum", "leads to nothing"},
        {"list[3]", "outside"},
        {"cards[", "is not a name"},
        {"cards[share]", "no whole number"},
        {"total total", "is not a name"},
    };
    recording_seek_memory(&run, &view, 14);
    for (int i = 0; i < COUNT(cases); i++) {
        MemoryPlace place;
        assert_false(place_find(&view, 0, cases[i][0], &place, &text));
        assert_contains(text.chars, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_those_after_the_step),
        cmocka_unit_test(a_step_marks_only_what_it_changed),
        cmocka_unit_test(frames_hold_what_is_in_scope),
        cmocka_unit_test(the_heap_is_named_from_its_owner),
        cmocka_unit_test(a_reallocated_block_keeps_its_bytes_and_its_history),
        cmocka_unit_test(history_finds_the_writes_to_a_place),
        cmocka_unit_test(a_wrong_name_gets_its_reason),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
