/* Events, and the recordings that hold them. */
#include "support/oracle.h"
#include "support/testing.h"

static void stored_numbers_keep_their_meaning(void **state) {
    (void)state;
    Text names = {0};
    for (int kind = 1; kind < EVENT_KINDS; kind++) {
        text_add(&names, "%s ", event_kind_name(kind));
    }
    assert_string_equal(names.chars, "pass carried reset draw visit skip mark test win remove "
                                     "index flag break answer halt peek time line ");
    const char *reasons[] = {"finished",    "another draw", "limit of events",
                             "time",        "crashed",      "ended the program",
                             "impossible",  "memory",       "does not play",
                             "interrupted", "at a fault",   "printed too much"};
    assert_int_equal(COUNT(reasons), HALT_KINDS);
    for (int halt = 0; halt < COUNT(reasons); halt++) {
        assert_contains(halt_reason(halt), reasons[halt]);
    }
}

static void an_event_must_fit_its_game(void **state) {
    (void)state;
    Game game = game_from_text("5,6,7\n\n1 2\n3 4\n");
    const struct {
        Event event;
        const char *flaw;
    } cases[] = {
        {{.kind = EVENT_MARK, .pass = 1, .turn = 3, .board = 1, .place = 3}, "none"},
        {{.kind = EVENT_RESET, .board = 1}, "none"},
        {{.kind = EVENT_FLAG, .board = 1}, "none"},
        {{.kind = EVENT_ANSWER, .place = PART_LAST}, "none"},
        {{.kind = EVENT_HALT, .value = HALT_STOPPED}, "none"},
        {{.kind = 0}, "unknown kind"},
        {{.kind = EVENT_KINDS}, "unknown kind"},
        {{.kind = EVENT_BREAK, .pass = 1, .line = -1}, "negative"},
        {{.kind = EVENT_BREAK, .pass = -1}, "negative"},
        {{.kind = EVENT_BREAK}, "before TRACE_PASS"},
        {{.kind = EVENT_BREAK, .pass = 1, .turn = 4}, "a draw"},
        {{.kind = EVENT_DRAW, .pass = 1}, "a draw"},
        {{.kind = EVENT_BREAK, .pass = 1, .board = 1}, "a board"},
        {{.kind = EVENT_VISIT, .pass = 1}, "a board"},
        {{.kind = EVENT_VISIT, .pass = 1, .board = 2}, "a board"},
        {{.kind = EVENT_CARRIED, .pass = 1, .board = 1, .place = 4}, "a cell"},
        {{.kind = EVENT_TEST, .pass = 1, .board = 1, .place = 4}, "a row or column"},
        {{.kind = EVENT_TIME, .pass = 1, .board = 1, .place = NO_PLACE}, "a row or column"},
        {{.kind = EVENT_TIME, .pass = 1, .board = 1, .value = 3}, "none"},
        {{.kind = EVENT_TIME, .pass = 1, .board = 1, .value = 4}, "a draw"},
        {{.kind = EVENT_TIME, .pass = 1, .board = 1, .value = -1}, "a draw"},
        {{.kind = EVENT_PASS, .pass = 1, .value = 4}, "unknown goal"},
        {{.kind = EVENT_HALT, .value = HALT_NONE}, "unknown halt"},
        {{.kind = EVENT_HALT, .value = HALT_KINDS}, "unknown halt"},
        {{.kind = EVENT_ANSWER}, "unknown part"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const char *flaw = event_flaw(&cases[i].event, &game);
        assert_contains(flaw ? flaw : "none", cases[i].flaw);
    }
    assert_same_winner(event_winner(&(Event){.board = 1, .value = 9}, &game), (Winner){1, 0, 0, 9});
    game_free(&game);
}

static void source_is_split_as_a_compiler_splits_it_and_made_harmless(void **state) {
    (void)state;
    Recording recording;
    Author author = {"a\033b", "c\nd", "one\r\n\ttwo\r\nthree\r\r\033[2J", true};
    recording_init(&recording, &author);
    assert_string_equal(recording.author.solver, "a?b");
    assert_string_equal(recording.author.file, "c?d");
    assert_true(recording.author.is_pitfall);
    Text lines = {0};
    for (int n = 0; n <= recording.line_count + 1; n++) {
        SourceLine line = recording_line(&recording, n);
        text_add(&lines, "%d=%.*s|", n, line.length, line.text);
    }
    assert_string_equal(lines.chars, "0=|1=one|2=\ttwo|3=three|4=|5=?[2J|6=|");
    recording_free(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_numbers_keep_their_meaning),
        cmocka_unit_test(an_event_must_fit_its_game),
        cmocka_unit_test(source_is_split_as_a_compiler_splits_it_and_made_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
