/* format-1.db is a database as the first release wrote it, repacked into small pages. Every later
 * release must open it, query it, replay it whole and add to it. Never record it again.
 *
 * It holds traces/classroom.txt, with a run of each solver and then one that is halted. */
#include "store/databases.h"
#include "store/stock.h"

static int enter_with_copy(void **state) {
    return enter_scratch(state) || shell("cat \"$KIT/tests/store/format-1.db\" > a.db").status;
}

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
        assert_int_equal(shell("bingo query a.db %s", stock.name).status, 0);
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
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_views_answer),
        cmocka_unit_test(every_run_replays_whole),
        cmocka_unit_test(it_takes_a_new_run),
    };
    return cmocka_run_group_tests(tests, enter_with_copy, leave_scratch);
}
