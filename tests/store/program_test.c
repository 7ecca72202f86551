/* A program's run into a database and out again. sample_program.h lists its steps. */
#include <stdlib.h>

#include "memory/packing.h"
#include "memory/sample_program.h"
#include "store/databases.h"

static void store_program(const char *path) {
    Recording program = sample_program();
    Text error;
    assert_true(try_to_store(path, &(Game){0}, &program, false, &error));
    recording_free(&program);
}

static void the_views_say_what_happened(void **state) {
    (void)state;
    store_program("a.db");
    assert_rows("a.db", "PRAGMA user_version", "2;");
    assert_rows("a.db",
                "SELECT step, file, line, function, variable, old, new FROM writes"
                " WHERE step BETWEEN 5 AND 8",
                "5|main.c|5|main|head||block#1;6|main.c|6|main|head->next||block#2;"
                "7|bump.c|1|bump|node||block#2;8|bump.c|2|bump|head->next->sum||9;");
    assert_rows("a.db", "SELECT variable, typeof(old), new FROM writes WHERE step = 4 LIMIT 3",
                "cards[1].sum|null|7;cards[1].seen[0][0]|null|;cards[1].seen[0][1]|null|;");
    assert_rows("a.db", "SELECT variable, old, new, typeof(new) FROM writes WHERE step IN (1, 13)",
                "total|3|5|integer;bits.high||-2|integer;share|0.0|0.1|real;");
    assert_rows("a.db", "SELECT step, last_step, depth, function, caller, returned FROM calls",
                "1|14|1|main||0;7|8|2|bump|main|1;");
    assert_rows("a.db", "SELECT step, text, stream FROM output", "9|5\n|stdout;");
    assert_rows("a.db", "SELECT kind, file, line, code FROM steps WHERE step IN (4, 8, 9)",
                "line|main.c|4|four;line|bump.c|2|node->sum = 9;;line|main.c|9|9;");
}

static void the_views_need_nothing_of_ours(void **state) {
    (void)state;
    store_program("a.db");
    edit("a.db", "CREATE TABLE copied AS SELECT (SELECT count(variable) FROM writes),"
                 " (SELECT count(function) FROM calls), (SELECT count(text) FROM output)");
    assert_rows("a.db", "SELECT * FROM copied", "20|2|1;");
}

static void the_stock_queries_answer(void **state) {
    (void)state;
    store_program("a.db");
    assert_string_equal(shell("bingo query a.db history --set variable=list --csv").out,
                        "step,file,line,function,variable,old,new\n"
                        "11,main.c,11,main,list[1],0,-4\n"
                        "11,main.c,11,main,list,,block#3\n"
                        "12,main.c,12,main,list,block#3,block#4\n");
    assert_contains(shell("bingo query a.db line-hits --csv").out,
                    "\n2,1,7.1,\"node->sum = 9;\",bump.c,8\n");
    assert_contains(shell("bingo query a.db call-tree --csv").out, "\n7,8,2,2,  bump\n");
    assert_contains(shell("bingo query a.db variables --csv").out, "\ncards,main,6,3\n");
}

static const char *note_on(const char *view, const char *condition) {
    return shell("bingo query a.db \"SELECT count(*) FROM %s WHERE %s\"", view, condition).err;
}

static void a_name_that_no_row_has_gets_a_true_note(void **state) {
    (void)state;
    store_program("a.db");
    assert_contains(note_on("calls", "function = 'total'"), "There are: main, bump.");
    assert_contains(note_on("writes", "variable = 'bump'"), "There are: total, cards[0].sum,");
    assert_contains(note_on("writes", "variable = 'word'"), "write LIKE 'word[%'.");
    assert_contains(note_on("writes", "variable = 'bits'"), "write LIKE 'bits.%'.");
    assert_string_equal(note_on("writes", "variable IN ('list', 'list[1]')"), "");
}

static void a_run_loads_as_it_was_stored(void **state) {
    (void)state;
    Game game = sample_game("tiny.txt");
    Recording stored = sample_program();
    for (int i = 4; i < stored.count; i++) {
        stored.events[i].pass = i < 9 ? 1 : 2;
        stored.events[i].turn = 1;
    }
    stored.events[5].kind = EVENT_MARK;
    stored.events[5].board = 1;
    stored.events[5].place = 2;
    Fault fault = {.kind = FAULT_MEMORY, .cell = NO_PLACE, .step = 10, .line = 10, .blamed = true};
    text_set(&fault.story, "One.\nTwo.");
    findings_add(&stored.findings, &fault);
    findings_add_lost(&stored.findings, (LostMark){1, 2, 1, 6, 9});
    stored.findings.recognised = true;
    Text error;
    assert_true(try_to_store("a.db", &game, &stored, false, &error));
    assert_rows("a.db", "SELECT step, pass, board, cell FROM marks", "6|1|1|2;");

    Recording loaded;
    Store *store = store_open("a.db", &error);
    assert_true(store_load_run(store, &game, 1, &loaded, &error));
    assert_int_equal(loaded.count, stored.count);
    assert_memory_equal(loaded.events, stored.events, stored.count * sizeof(Event));
    assert_true(loaded.findings.recognised && loaded.findings.faults[0].blamed);
    assert_string_equal(loaded.findings.faults[0].story.chars, "One.\nTwo.");
    assert_memory_equal(loaded.findings.lost, stored.findings.lost, sizeof(LostMark));
    size_t sizes[2];
    unsigned char *before = memory_pack(stored.memory, &sizes[0]);
    unsigned char *after = memory_pack(loaded.memory, &sizes[1]);
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(before, after, sizes[0]);
    free(before);
    free(after);
    store_close(store);
    recording_free(&loaded);
    recording_free(&stored);
    game_free(&game);
}

static void runs_with_and_without_a_game_share_a_file(void **state) {
    (void)state;
    Text error;
    store_program("a.db");
    store_sample("a.db", "tiny.txt", "flag");
    store_program("a.db");
    assert_int_equal(load_all("a.db", &error), 3);
}

static void damage_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"UPDATE run_memory SET bytes = substr(bytes, 1, 100)", "variables that cannot be read"},
        {"DELETE FROM run_memory", "a program's step in a solver's run"},
        {"UPDATE run_file_changes SET file = 2 WHERE file = 1", "a file that the run does not"},
        {"UPDATE run_file_changes SET file = 257 WHERE file = 1", "has a file out of range"},
        {"UPDATE run_file_changes SET step = 99 WHERE file = 1", "for a step that it lacks"},
        {"UPDATE events SET line = 1 << 24", "a number out of range"},
        {"UPDATE events SET board = 1", "a board that the game does not have"},
        {"INSERT INTO pass_starts VALUES (1, 2, -1)", "has a pass out of range"},
        {"UPDATE run_findings SET recognised = 1", "has boards, and there is no game"},
        {"UPDATE run_findings SET produced_by = 1", "a fault at a step or a place"},
        {"INSERT INTO run_lost_marks VALUES (1, 0, 1, 0, 0, 1, 1)", "a fault at a step or a place"},
        {"INSERT INTO run_faults VALUES (1, 0, 0, 0, 0, -1, 15, 1, 1, 0, 'memory', '', '')",
         "a fault at a step or a place"},
        {"INSERT INTO run_faults VALUES (1, 0, 0, 0, 0, -1, 1, 1, 1, 0, 'odd', '', '')",
         "a fault at a step or a place"},
        {"DELETE FROM events WHERE step = 14; UPDATE recordings SET steps = 13",
         "impossible write"},
    };
    store_program("whole.db");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(shell("cp whole.db a.db").status, 0);
        edit("a.db", cases[i][0]);
        Text error;
        assert_int_equal(load_all("a.db", &error), 0);
        assert_contains(error.chars, cases[i][1]);
    }
}

static void a_run_deleted_by_hand_makes_way(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag");
    store_program("a.db");
    edit("a.db", "DELETE FROM recordings WHERE run = 2");
    assert_rows("a.db", "SELECT count(*) FROM writes", "0;");
    store_sample("a.db", "tiny.txt", "bitmask");
    Text error;
    assert_int_equal(load_all("a.db", &error), 2);
    assert_rows("a.db", "SELECT count(*) FROM writes", "0;");

    edit("a.db", "DELETE FROM recordings WHERE run = 1");
    Store *store = store_open("a.db", &error);
    assert_true(store_next_run(store, 0) == 2 && store_next_run(store, 2) == 0);
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(the_views_say_what_happened),
        shell_test(the_views_need_nothing_of_ours),
        shell_test(the_stock_queries_answer),
        shell_test(a_name_that_no_row_has_gets_a_true_note),
        shell_test(a_run_loads_as_it_was_stored),
        shell_test(runs_with_and_without_a_game_share_a_file),
        shell_test(damage_is_named),
        shell_test(a_run_deleted_by_hand_makes_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
