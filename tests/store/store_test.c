/* What goes into a database comes out again; what is not sound is refused and left alone. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/databases.h"
#include "support/oracle.h"

static void assert_same_event(const Event *got, const Event *expected) {
    long long pairs[][2] = {{got->kind, expected->kind},   {got->has_bits, expected->has_bits},
                            {got->place, expected->place}, {got->line, expected->line},
                            {got->pass, expected->pass},   {got->turn, expected->turn},
                            {got->board, expected->board}, {got->index, expected->index},
                            {got->value, expected->value}};
    for (int field = 0; field < COUNT(pairs); field++) {
        assert_int_equal(pairs[field][0], pairs[field][1]);
    }
    assert_int_equal(got->word, expected->word);
    assert_int_equal(got->mask, expected->mask);
}

static void assert_loads_as(Store *store, const Game *game, int run, const Recording *expected) {
    Text error;
    Recording got;
    assert_true(store_load_run(store, game, run, &got, &error));
    assert_int_equal(got.run, run);
    assert_string_equal(got.author.solver, expected->author.solver);
    assert_string_equal(got.author.file, expected->author.file);
    assert_string_equal(got.author.source, expected->author.source);
    assert_int_equal(got.author.is_pitfall, expected->author.is_pitfall);
    assert_string_equal(got.note ? got.note : "none", expected->note ? expected->note : "none");
    assert_int_equal(got.count, expected->count);
    for (int i = 0; i < got.count; i++) {
        assert_same_event(&got.events[i], &expected->events[i]);
    }
    recording_free(&got);
}

/* Stores a run of every solver and loads it back. Returns a bit for each kind of event met. */
static unsigned round_trip(Game game) {
    Text names = {0};
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        text_add(&names, "%s ", (*solver)->author.solver);
    }
    unlink("a.db");
    store_solvers("a.db", &game, names.chars);
    Text error;
    Game loaded;
    Store *store = store_open("a.db", &error);
    assert_true(store_load_game(store, &loaded, &error));
    assert_same_game(&loaded, &game);
    assert_int_equal(loaded.number_limit, game.number_limit);
    unsigned kinds = 0;
    for (int run = 1; SOLVERS[run - 1]; run++) {
        Recording recording = record_solver(SOLVERS[run - 1]->author.solver, &game);
        assert_loads_as(store, &loaded, run, &recording);
        for (int i = 0; i < recording.count; i++) {
            kinds |= 1U << recording.events[i].kind;
        }
        recording_free(&recording);
    }
    store_close(store);
    game_free(&loaded);
    game_free(&game);
    return kinds;
}

static void every_run_comes_back_exactly(void **state) {
    (void)state;
    unsigned kinds = round_trip(sample_game("full-size.txt"));
    kinds |= round_trip(sample_game("nobody-wins.txt"));
    for (uint64_t seed = 1; seed <= 12; seed++) {
        kinds |= round_trip(awkward_game(seed));
    }
    assert_int_equal(kinds, (1U << EVENT_LINE) - 2);
}

static void extreme_values_come_back_exactly(void **state) {
    (void)state;
    const Event events[] = {
        {EVENT_RESET, false, NO_PLACE, 0, 0, 0, 0, 1, NO_INDEX, 0, 0, 0},
        {EVENT_PASS, false, NO_PLACE, MAX_SOURCE_LINE, 0, 1, 0, 0, NO_INDEX, GOAL_ALL, 0, 0},
        {EVENT_INDEX, false, NO_PLACE, 1, 0, 1, 1, 0, -1, 0, 0, 0},
        {EVENT_MARK, true, 0, 1, 0, 1, 1, 1, INT_MAX, 0, UINT64_MAX, UINT64_C(1) << 63},
        {EVENT_TEST, true, NO_PLACE, 1, 0, 1, 1, 1, 0, 0, 0, 0},
        {EVENT_VISIT, false, NO_PLACE, 1, 0, 1, 1, 1, INT_MIN + 1, 7, 0, 0},
        {EVENT_WIN, false, NO_PLACE, 1, 0, 1, 1, 1, 0, LLONG_MIN, 0, 0},
        {EVENT_ANSWER, false, PART_LAST, 1, 0, 1, 1, 1, NO_INDEX, LLONG_MAX, 0, 0},
        {EVENT_HALT, false, NO_PLACE, 1, 0, 1, 1, 0, NO_INDEX, HALT_CRASH, 0, 0},
    };
    Game game = sample_game("tiny.txt");
    Recording recording;
    Recording empty;
    recording_init(&recording, &(Author){"o'x\"; --", "é.c", "%s\n\n\t'\n", false});
    recording_set_note(&recording, "it's %n");
    recording_init(&empty, &(Author){"empty", "", "", false});
    for (int i = 0; i < COUNT(events); i++) {
        assert_true(recording_add(&recording, &events[i]));
    }
    Text error;
    assert_true(try_to_store("a.db", &game, &recording, false, &error));
    assert_true(try_to_store("a.db", &game, &empty, false, &error));
    Store *store = store_open("a.db", &error);
    assert_loads_as(store, &game, 1, &recording);
    assert_loads_as(store, &game, 2, &empty);
    assert_rows("a.db", "SELECT status, reason, steps, first_score, last_score FROM runs",
                "halted|crashed: it's %n|9||9223372036854775807;finished||0||;");
    assert_rows("a.db", "SELECT pass, line, board, i, value, word FROM steps WHERE step < 6",
                "0||1|||;1|8388607|||3|;1|1||-1||;1|1|1|2147483647||-1;1|1|1|0|0|0;");
    store_close(store);
    recording_free(&recording);
    recording_free(&empty);
    game_free(&game);
}

static void runs_are_found_by_number_or_name(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag bitmask flag");
    edit("a.db", "UPDATE recordings SET solver = '1' WHERE run = 2");
    Text error;
    Store *store = store_open("a.db", &error);
    assert_int_equal(store_find_run(store, "flag", &error), 3);
    assert_int_equal(store_find_run(store, "2", &error), 2);
    assert_int_equal(store_find_run(store, "1", &error), 1);
    assert_int_equal(store_find_run(store, "' OR 1 --", &error), 0);
    assert_string_equal(error.chars, "a.db has no run '' OR 1 --'; it has 1 flag, 2 1, 3 flag");
    assert_int_equal(store_last_run(store, &error), 3);

    store_sample("a.db", "tiny.txt", "flag flag flag flag flag flag flag flag flag flag flag");
    assert_int_equal(store_find_run(store, "99", &error), 0);
    assert_contains(error.chars, "12 flag and more");

    edit("a.db", "DELETE FROM recordings");
    assert_int_equal(store_find_run(store, "1", &error), 0);
    assert_contains(error.chars, "it has none");
    assert_int_equal(store_last_run(store, &error), 0);
    assert_string_equal(error.chars, "a.db holds no runs");
    store_close(store);
}

static void assert_not_written(const char *path, const Game *game, bool replace, const char *why) {
    Text before = snapshot();
    Text error;
    assert_null(store_open_to_write(path, game, replace, &error));
    assert_contains(error.chars, why);
    assert_untouched(before);
}

static void assert_not_read(const char *path, const char *why) {
    Text before = snapshot();
    Text error;
    assert_int_equal(load_all(path, &error), 0);
    assert_contains(error.chars, why);
    assert_untouched(before);
}

static void foreign_files_are_never_touched(void **state) {
    (void)state;
    write_file("text", "1,2,3\n");
    write_file("text-journal", "not a journal");
    write_file("byte", "x");
    edit("plain", "CREATE TABLE t (a)");
    edit("wal", "PRAGMA journal_mode = WAL; CREATE TABLE t (a)");
    assert_int_equal(shell("mkdir folder; head -c 4096 /dev/zero > zeros").status, 0);
    const char *const cases[][2] = {
        {"text", "text is not a trace database"}, {"byte", "is not a trace database"},
        {"zeros", "is not a trace database"},     {"folder", "is not a trace database"},
        {"plain", "but not a trace database"},    {"wal", "but not a trace database"},
        {"text/a.db", "Not a directory"},         {"", "name is empty"},
    };
    Game game = sample_game("tiny.txt");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_not_read(cases[i][0], cases[i][1]);
        assert_not_written(cases[i][0], &game, false, cases[i][1]);
        assert_not_written(cases[i][0], &game, true, cases[i][1]);
        assert_int_equal(store_is_database(cases[i][0]), strstr(cases[i][1], "but") != NULL);
    }
    assert_not_read("none.db", "none.db does not exist");
    assert_not_written("none/a.db", &game, false, "cannot be written: No such file");
    game_free(&game);
}

static void an_empty_file_may_become_a_database(void **state) {
    (void)state;
    write_file("a.db", "");
    assert_false(store_is_database("a.db"));
    assert_not_read("a.db", "a.db is empty");
    store_sample("a.db", "tiny.txt", "flag");
    assert_true(store_is_database("a.db"));
}

static void special_names_are_plain_names(void **state) {
    (void)state;
    const char *names[] = {":memory:", "file:a.db?mode=memory", "a b'c%41.db"};
    for (int i = 0; i < COUNT(names); i++) {
        Text error;
        store_sample(names[i], "tiny.txt", "flag");
        assert_int_equal(access(names[i], F_OK), 0);
        assert_int_equal(load_all(names[i], &error), 1);
    }
    Text path;
    text_set(&path, "%s/work/whole.db", getenv("SCRATCH"));
    store_sample(path.chars, "tiny.txt", "flag");
    assert_true(store_is_database("whole.db"));
}

static void another_game_or_format_is_refused(void **state) {
    (void)state;
    Game game = game_from_text("1,2,3\n\n1 2\n3 4\n");
    store_solvers("a.db", &game, "flag");
    const char *others[] = {"1,2,3\n\n1 2\n3 5\n", "1,2,4\n\n1 2\n3 4\n", "1,2,3,4\n\n1 2\n3 4\n",
                            "1,2,3\n\n1 2\n3 4\n\n1 2\n3 4\n", "1,2,3\n\n1 2 3\n4 5 6\n7 8 9\n"};
    for (int i = 0; i < COUNT(others); i++) {
        Game other = game_from_text(others[i]);
        assert_not_written("a.db", &other, false, "a.db holds another game; --replace");
        game_free(&other);
    }
    edit("a.db", "DELETE FROM cells");
    assert_not_written("a.db", &game, false, "a.db is damaged");
    edit("a.db", "PRAGMA user_version = 3");
    assert_not_written("a.db", &game, false, "format 3, which needs a newer bingo");
    assert_not_read("a.db", "format 3, which needs a newer bingo");
    game_free(&game);
}

static void replace_starts_afresh(void **state) {
    (void)state;
    store_sample("a.db", "full-size.txt", "for-loop");
    edit("a.db", "CREATE TABLE \"my \"\"notes\" (a INTEGER PRIMARY KEY AUTOINCREMENT);"
                 "CREATE INDEX by_board ON events (board); DROP VIEW marks; ANALYZE");
    Game game = sample_game("tiny.txt");
    Recording recording = record_solver("bitmask", &game);
    Text error;
    assert_true(try_to_store("a.db", &game, &recording, true, &error));
    assert_true(try_to_store("b.db", &game, &recording, true, &error));
    assert_rows("a.db", "SELECT run, solver FROM runs", "1|bitmask;");
    const char *names = "SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY 1";
    assert_rows("a.db", names, rows_of("b.db", names, NULL).chars);
    assert_rows("a.db", "PRAGMA freelist_count", "0;");
    recording_free(&recording);
    game_free(&game);
}

#define FOREVER "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT max(x) FROM n"

static void damage_is_named(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"PRAGMA user_version = 0", "there is no format 0"},
        {"DELETE FROM game", "the size of a game"},
        {"INSERT INTO game SELECT * FROM game", "the size of a game"},
        {"UPDATE game SET side = 33", "the size of a game"},
        {"UPDATE game SET boards = 0", "the size of a game"},
        {"UPDATE game SET boards = 2000000000", "the size of a game"},
        {"UPDATE game SET draws = 1000001", "the size of a game"},
        {"UPDATE game SET boards = 100000000", "a number of board 5 is missing"},
        {"UPDATE game SET boards = 3", "numbers after the last board"},
        {"DELETE FROM cells WHERE board = 2 AND cell = 4", "a number of board 2 is missing"},
        {"UPDATE cells SET number = -1 WHERE board = 3", "a number of board 3 is out of range"},
        {"UPDATE cells SET number = 'x'", "the column number holds what is no whole number"},
        {"DELETE FROM draws WHERE turn = 7", "a number of turn 7 is missing"},
        {"UPDATE draws SET number = 1000000", "a number of turn 1 is out of range"},
        {"DROP TABLE draws; CREATE TABLE draws AS SELECT 1 AS turn, NULL AS number", "of range"},
        {"UPDATE draws SET number = 5", "step 2 of run 1 has a number that its turn does not draw"},
        {"UPDATE recordings SET run = -1", "a run has the number -1"},
        {"UPDATE recordings SET run = 1 << 40", "a run has the number 1099511627776"},
        {"UPDATE recordings SET run = 2", "has no run 1"},
        {"UPDATE recordings SET steps = 1 << 40", "of run 1 is missing"},
        {"UPDATE recordings SET steps = 3", "run 1 has more than its 3 steps"},
        {"DELETE FROM source WHERE line = 3", "line 3 of the source of run 1 is missing"},
        {"UPDATE source SET code = printf('%.*c', 9000000, 'x') WHERE line = 1", "is too long"},
        {"DELETE FROM events WHERE step = 9", "step 9 of run 1 is missing"},
        {"UPDATE events SET kind = 99 WHERE step = 9", "step 9 of run 1 has an unknown kind"},
        {"UPDATE events SET kind = 256 + kind", "a number out of range"},
        {"UPDATE events SET board = board + (1 << 32)", "a number out of range"},
        {"UPDATE events SET place = place - 65536", "a number out of range"},
        {"UPDATE events SET board = 5 WHERE kind = 7", "a board that the game does not have"},
        {"UPDATE events SET place = 9 WHERE kind = 7", "a cell that a board does not have"},
        {"UPDATE events SET turn = 21", "a draw that the game does not have"},
        {"UPDATE events SET turn = 1.5", "the column turn holds what is no whole number"},
        {"UPDATE events SET kind = 13 WHERE step = 1", "before TRACE_PASS"},
        {"UPDATE events SET kind = 15, value = 1 WHERE step = 2", "an event after the halt"},
        {"INSERT INTO bits VALUES (1, 5000, 0, 0)", "bits for a step that it lacks"},
        {"INSERT INTO bits VALUES (1, 0, 0, 0)", "bits for a step that it lacks"},
        {"DROP TABLE events", "is damaged: no such table: events"},
        {"DROP TABLE draws; CREATE VIEW draws (turn, number) AS SELECT 1, (" FOREVER ")",
         "is damaged: access to view"},
    };
    store_sample("sound.db", "classroom.txt", "bitmask");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(shell("cp sound.db a.db").status, 0);
        edit("a.db", cases[i][0]);
        assert_not_read("a.db", cases[i][1]);
    }
    assert_int_equal(shell("head -c 40000 sound.db > a.db").status, 0);
    assert_not_read("a.db", "a.db is damaged");
}

static void text_and_triggers_in_a_file_are_harmless(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag");
    edit("a.db", "UPDATE recordings SET solver = char(27) || '[2J', note = char(7);"
                 "UPDATE source SET code = char(27) || 'a' || char(10) || 'b' WHERE line = 1;"
                 "UPDATE source SET code = 'second' WHERE line = 2;"
                 "CREATE TRIGGER t AFTER INSERT ON recordings BEGIN DELETE FROM draws; END");
    store_sample("a.db", "tiny.txt", "flag");
    Text error;
    Game game;
    Recording recording;
    Store *store = store_open("a.db", &error);
    assert_true(store_load_game(store, &game, &error));
    assert_true(store_load_run(store, &game, 1, &recording, &error));
    assert_string_equal(recording.author.solver, "?[2J");
    assert_string_equal(recording.note, "?");
    assert_memory_equal(recording.author.source, "?a\nsecond\n", 10);
    store_close(store);
    recording_free(&recording);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(every_run_comes_back_exactly),
        shell_test(extreme_values_come_back_exactly),
        shell_test(runs_are_found_by_number_or_name),
        shell_test(foreign_files_are_never_touched),
        shell_test(an_empty_file_may_become_a_database),
        shell_test(special_names_are_plain_names),
        shell_test(another_game_or_format_is_refused),
        shell_test(replace_starts_afresh),
        shell_test(damage_is_named),
        shell_test(text_and_triggers_in_a_file_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
