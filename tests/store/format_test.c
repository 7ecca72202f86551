/* format-1.db is a database as the first release wrote it, repacked into small pages. Every later
 * release must open it, query it, replay it whole and add to it. Never record it again.
 *
 * It holds traces/classroom.txt, with a run of each solver and then one that is halted. */
#include "memory/sample_program.h"
#include "store/databases.h"
#include "store/stock.h"

static int enter_with_copy(void **state) {
    return enter_scratch(state) || shell("cat \"$KIT/tests/store/format-1.db\" > a.db").status;
}

#define test_on_copy(test) cmocka_unit_test_setup_teardown(test, enter_with_copy, leave_scratch)

static void its_views_answer(void **state) {
    (void)state;
    assert_rows("a.db", "PRAGMA user_version", "1;");
    assert_rows("a.db", "SELECT run, solver, status, steps, first_score, last_score FROM runs",
                "1|for-loop|finished|98|84|29;2|index-removal|finished|85|84|29;"
                "3|flag|finished|141|84|29;4|bitmask|finished|68|84|29;"
                "5|closed-form|finished|55|84|29;6|skip-after-remove|finished|76|84|32;"
                "7|stray-break|finished|101|84|323;8|no-reset|finished|137|84|29;"
                "9|shallow-copy|finished|114|450|29;10|endless-loop|finished|141|84|29;"
                "11|overrun.c|halted|3||;");
    assert_rows("a.db", "SELECT rank, turn, board, number, score FROM wins WHERE run = 1",
                "1|4|2|3|84;2|6|1|10|750;3|6|4|10|380;4|7|3|1|29;");
    assert_rows("a.db", "SELECT count(DISTINCT kind), sum(code IS NULL) FROM steps", "17|0;");
    StockQuery stock;
    for (int i = 0; stock_query(i, &stock); i++) {
        Ran ran = shell("bingo query a.db %s --csv", stock.name);
        assert_int_equal(ran.status, 0);
        assert_string_equal(ran.err, "");
    }
}

static void every_run_replays_whole(void **state) {
    (void)state;
    Text error;
    assert_int_equal(load_all("a.db", &error), 11);
    for (int run = 1; run <= 11; run++) {
        Text sql;
        text_set(&sql, "SELECT steps FROM runs WHERE run = %d", run);
        Text steps = rows_of("a.db", sql.chars, NULL);
        Ran ran = shell("bingo replay a.db --run %d --print > story && printf '%%d;' $(grep -c "
                        "'\\.c:[0-9]' story)",
                        run);
        assert_string_equal(ran.out, steps.chars);
        bool is_clean = run <= 5 || run == 10; /* endless-loop ends when somebody wins. */
        assert_int_equal(shell("bingo explain a.db --run %d", run).status, !is_clean);
    }
    assert_contains(shell("bingo explain a.db --run skip-after-remove --json").out,
                    "\"kind\": \"missed-mark\"");
}

static void it_takes_a_new_run(void **state) {
    (void)state;
    Text error;
    Game game;
    Store *store = store_open("a.db", &error);
    assert_true(store_load_game(store, &game, &error));
    store_close(store);
    store_solvers("a.db", &game, "bitmask");
    assert_int_equal(load_all("a.db", &error), 12);
    game_free(&game);
    assert_rows("a.db", "PRAGMA user_version", "2;");
    assert_rows("a.db", "SELECT count(*) FROM main.writes", "0;");
    assert_rows("a.db", "SELECT row, col FROM main.wins WHERE run = 1", "|1;1|;1|;2|;");
}

static void reading_gives_the_new_views_and_changes_nothing(void **state) {
    (void)state;
    Text before = snapshot();
    assert_rows("a.db", "SELECT count(*) FROM writes, calls, output", "0;");
    assert_rows("a.db", "SELECT row, col FROM wins WHERE run = 1", "|1;1|;1|;2|;");
    assert_contains(rows_of("a.db", "CREATE TEMP TABLE t (a)", NULL).chars, "may only read");
    assert_untouched(before);
}

static void an_upgrade_is_part_of_the_transaction(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    Text before = snapshot();
    Text error;
    Store *store = store_open_to_write("a.db", &game, false, &error);
    assert_non_null(store);
    store_close(store);
    assert_untouched(before);
    game_free(&game);
}

static void a_users_own_table_is_neither_hidden_nor_lost(void **state) {
    (void)state;
    edit("a.db", "CREATE TABLE calls (who); INSERT INTO calls VALUES ('me')");
    assert_rows("a.db", "SELECT * FROM calls", "me;");
    store_sample("a.db", "classroom.txt", "flag");
    assert_rows("a.db", "SELECT * FROM calls; PRAGMA user_version", "me;1;");

    Recording program = sample_program();
    Text error;
    assert_false(try_to_store("a.db", &(Game){0}, &program, false, &error));
    assert_contains(error.chars, "of your own called calls");
    recording_free(&program);
}

static void a_new_file_of_the_kits_solvers_is_format_1(void **state) {
    (void)state;
    store_sample("b.db", "tiny.txt", "flag for-loop");
    assert_rows("b.db", "PRAGMA user_version", "1;");
    store_sample("b.db", "tiny.txt", "flag");
    assert_rows("b.db", "PRAGMA user_version", "2;");
}

/* format-2.db holds tests/store/format-2.c.txt on traces/tiny.txt. Never record it again either. */
static void format_2_opens_whole(void **state) {
    (void)state;
    assert_int_equal(shell("cat \"$KIT/tests/store/format-2.db\" > b.db").status, 0);
    Text error;
    assert_int_equal(load_all("b.db", &error), 1);
    assert_rows("b.db", "SELECT old, new FROM writes WHERE variable = 'head->next->number'", "|1;");
    assert_contains(shell("bingo replay b.db --step 20 --json").out, "\"function\": \"main\"");
    assert_contains(shell("bingo explain b.db --json").out, "\"kind\": \"memory\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_on_copy(its_views_answer),
        test_on_copy(reading_gives_the_new_views_and_changes_nothing),
        test_on_copy(an_upgrade_is_part_of_the_transaction),
        test_on_copy(a_users_own_table_is_neither_hidden_nor_lost),
        shell_test(a_new_file_of_the_kits_solvers_is_format_1),
        shell_test(format_2_opens_whole),
        test_on_copy(every_run_replays_whole),
        test_on_copy(it_takes_a_new_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
