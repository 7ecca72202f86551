/* A run must come out of a page as it went in, and a damaged one must not come out at all. */
#include "ui/web/pack.h"

#include <stdlib.h>
#include <string.h>

#include "referee/referee.h"
#include "support/testing.h"
#include "ui/web/base64.h"

static void assert_same_event(const Event *a, const Event *b) {
    assert_true(a->kind == b->kind && a->has_bits == b->has_bits && a->place == b->place);
    assert_true(a->line == b->line && a->pass == b->pass && a->turn == b->turn);
    assert_true(a->board == b->board && a->index == b->index && a->value == b->value);
    assert_true(a->word == b->word && a->mask == b->mask);
}

/* Returns how many bytes the run took. */
static size_t assert_round_trip(const Recording *run, const Game *game) {
    size_t size;
    char *packed = pack_recording(run, &size);
    Recording copy;
    Text error;
    assert_true(unpack_recording((Bytes){packed, size}, game, &copy, &error));
    assert_string_equal(copy.author.solver, run->author.solver);
    assert_string_equal(copy.author.file, run->author.file);
    assert_string_equal(copy.author.source, run->author.source);
    assert_string_equal(copy.note ? copy.note : "", run->note ? run->note : "");
    assert_int_equal(copy.author.is_pitfall, run->author.is_pitfall);
    assert_int_equal(copy.count, run->count);
    for (int e = 0; e < run->count; e++) {
        assert_same_event(&copy.events[e], &run->events[e]);
    }
    recording_free(&copy);
    free(packed);
    return size;
}

static void every_solvers_run_comes_back_and_is_small(void **state) {
    (void)state;
    Game game = sample_game("full-size.txt");
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        Recording run = record_solver((*solver)->author.solver, &game);
        size_t size = assert_round_trip(&run, &game) - strlen(run.author.source);
        assert_true(size > 0 && size <= run.count * sizeof(Event) / 4);
        recording_free(&run);
    }
    game_free(&game);
}

static void extreme_values_and_a_note_come_back(void **state) {
    (void)state;
    Game game = sample_game("tiny.txt");
    Recording run;
    recording_init(&run, &(Author){"mine", "mine.c", "", false});
    recording_set_note(&run, "heap-use-after-free");
    const Event events[] = {
        {.kind = EVENT_WIN,
         .has_bits = true,
         .place = NO_PLACE,
         .line = 8388607,
         .pass = 1,
         .turn = 1,
         .board = 1,
         .index = INT_MAX,
         .value = LLONG_MIN,
         .word = UINT64_MAX,
         .mask = 1},
        {.kind = EVENT_WIN,
         .place = NO_PLACE,
         .pass = 1,
         .turn = 1,
         .board = 1,
         .index = NO_INDEX,
         .value = LLONG_MAX,
         .mask = 1ULL << 63},
    };
    recording_add(&run, &events[0]);
    recording_add(&run, &events[1]);
    assert_round_trip(&run, &game);
    recording_free(&run);
    game_free(&game);
}

static void findings_and_an_excerpt_come_back(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    Recording run = record_solver("skip-after-remove", &game);
    Findings findings;
    referee_find_all(&game, &run, &findings);
    run.findings = findings;
    run.excerpt = (Excerpt){.lead_in = 3, .offset = 5000, .total = 9000};
    size_t size;
    char *packed = pack_recording(&run, &size);
    Recording copy;
    Text error;
    assert_true(unpack_recording((Bytes){packed, size}, &game, &copy, &error));

    assert_memory_equal(&copy.excerpt, &run.excerpt, sizeof(Excerpt));
    assert_true(run.findings.count > 0 && run.findings.lost_count > 0);
    assert_int_equal(copy.findings.count, run.findings.count);
    assert_int_equal(copy.findings.lost_count, run.findings.lost_count);
    assert_memory_equal(copy.findings.lost, run.findings.lost, sizeof(LostMark));
    const Fault *before = &run.findings.faults[0];
    const Fault *after = &copy.findings.faults[0];
    assert_memory_equal(after, before, offsetof(Fault, blamed) + sizeof(bool));
    assert_string_equal(after->story.chars, before->story.chars);
    assert_string_equal(after->effect.chars, before->effect.chars);
    free(packed);
    recording_free(&copy);
    recording_free(&run);
    game_free(&game);
}

static bool unpacks(const char *packed, size_t size, const Game *game) {
    Recording run;
    Text error;
    bool unpacked = unpack_recording((Bytes){packed, size}, game, &run, &error);
    for (int e = 0; e < run.count; e++) {
        assert_null(event_flaw(&run.events[e], game));
    }
    recording_free(&run);
    return unpacked;
}

static void damage_never_gives_an_impossible_event(void **state) {
    (void)state;
    Game game = sample_game("tiny.txt");
    Recording run = record_solver("bitmask", &game);
    size_t size;
    char *packed = pack_recording(&run, &size);
    assert_false(unpacks(packed, 0, &game));
    int refused = 0;
    for (size_t at = strlen(run.author.source); at < size; at++) {
        assert_false(unpacks(packed, at, &game));
        packed[at] ^= 0x55;
        refused += !unpacks(packed, size, &game);
        packed[at] ^= 0x55;
    }
    assert_true(refused > 0);
    free(packed);
    recording_free(&run);
    game_free(&game);
}

static void base64_pads_each_length(void **state) {
    (void)state;
    const char *wanted[] = {"", "+w==", "+/8=", "+/8A", "+/8Aeg=="};
    for (int size = 0; size < COUNT(wanted); size++) {
        char *text = base64_encode("\xfb\xff\0z", (size_t)size);
        assert_string_equal(text, wanted[size]);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solvers_run_comes_back_and_is_small),
        cmocka_unit_test(extreme_values_and_a_note_come_back),
        cmocka_unit_test(findings_and_an_excerpt_come_back),
        cmocka_unit_test(damage_never_gives_an_impossible_event),
        cmocka_unit_test(base64_pads_each_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
