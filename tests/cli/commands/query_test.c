/* bingo query, from a shell. */
#include <signal.h>
#include <string.h>

#include "support/shell.h"

#define FOREVER "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) "

static int enter_with_database(void **state) {
    return enter_scratch(state) ||
           shell("bingo trace \"$KIT/traces/classroom.txt\" -o a.db --solver for-loop"
                 " --solver no-reset --solver skip-after-remove")
               .status;
}

/* What a query prints. It goes through a file, so that it needs no quoting. */
static const char *printed(const char *sql, const char *options) {
    write_file("q.sql", sql);
    Ran ran = shell("bingo query a.db q.sql %s", options);
    assert_int_equal(ran.status, 0);
    return ran.out;
}

static void without_a_query_it_lists_what_there_is(void **state) {
    (void)state;
    Ran ran = shell("bingo query a.db");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "  2  no-reset           wrong  finished");
    assert_contains(ran.out, "  wins    Every win, ranked");
    assert_contains(ran.out, "run, solver, step, pass, rank, turn");
    assert_contains(ran.out, "  winners       In what order did the boards win?\n");
    assert_int_equal(shell("bingo query a.db | grep '^  bingo' | sh -e").status, 0);
    ran = shell("bingo query a.db --json");
    assert_contains(ran.out, "{\"runs\": [{\"run\": 1, \"solver\": \"for-loop\", \"label\": null");
    assert_contains(ran.out, "\"views\": [{\"name\": \"runs\", \"holds\": \"Each run");
    assert_contains(ran.out, "{\"name\": \"work\", \"question\": \"How much work");
}

static void a_table_is_aligned_and_harmless(void **state) {
    (void)state;
    assert_string_equal(printed("SELECT 1 AS n, '日本' AS word, NULL AS gap, 2.5 AS x UNION ALL "
                                "SELECT 100, 'e' || char(769), x'00ff', NULL",
                                ""),
                        "  n  word  gap     x\n"
                        "---  ----  ----  ---\n"
                        "  1  日本        2.5\n"
                        "100  e\u0301     00ff\n");
    assert_contains(
        printed("SELECT char(27, 10, 9, 0, 8238) || CAST(x'ff' AS TEXT) AS \"\033\"", ""),
        "\\x1b\n----------------------\n\\x1b\\n\\t\\x00\\u202e\\xff\n");
    assert_string_equal(printed("\xEF\xBB\xBFSELECT 1 AS a WHERE 0; SELECT 2 AS b", ""),
                        "a\n-\n\nb\n-\n2\n");
    assert_string_equal(shell("bingo query a.db carried --run 1").err, "No rows.\n");
}

static void csv_is_quoted_and_never_a_formula(void **state) {
    (void)state;
    assert_string_equal(
        printed("SELECT 'a,b' AS \"=x\", 'say \"hi\"' AS b, 'x' || char(10) AS c,"
                " NULL AS d, '' AS e, -1 AS f, '-1' AS g, ' @a' AS h, char(27) AS i",
                "--csv"),
        "'=x,b,c,d,e,f,g,h,i\n"
        "\"a,b\",\"say \"\"hi\"\"\",\"x\n\",,\"\",-1,'-1,' @a,\\x1b\n");
}

static void json_keeps_types(void **state) {
    (void)state;
    assert_string_equal(
        printed("SELECT 1 AS a, 0.5 AS b, NULL AS c, '\"é' || char(0, 27) AS \"d\\\","
                " x'0a' AS e, -9e999 AS f",
                "--json"),
        "[\n  {\"a\": 1, \"b\": 0.5, \"c\": null, \"d\\\\\": \"\\\"\\u00E9\\u0000\\u001B\","
        " \"e\": \"0a\", \"f\": -9e999}\n]\n");
    assert_string_equal(printed("SELECT 1 WHERE 0", "--json"), "[]\n");
}

static void a_query_comes_in_many_ways(void **state) {
    (void)state;
    const char *ways[] = {"bingo query a.db ties --run for-loop",
                          "bingo query a.db ties --set run=for-loop",
                          "bingo query a.db \"$KIT/traces/ties.sql\" --set :run=1",
                          "bingo query a.db \"$(cat \"$KIT/traces/ties.sql\")\" --run 1",
                          "bingo query a.db ties --sql | bingo query a.db - --run 1"};
    for (int i = 0; i < COUNT(ways); i++) {
        assert_string_equal(
            shell("%s --csv", ways[i]).out,
            "solver,pass,turn,number,winners,boards,step\nfor-loop,1,6,10,2,1 4,76\n");
    }
    assert_contains(shell("bingo query a.db marks-differ --run 1 --against 3 --csv").out,
                    "\n4,3,3,");
    assert_contains(shell("bingo query a.db passes --csv").out, "\n2,no-reset,2,last,");
}

static void stock_queries_run_unchanged_in_the_sqlite3_shell(void **state) {
    (void)state;
    if (shell("command -v sqlite3").status != 0) {
        skip();
    }
    Ran ran =
        shell("for q in \"$KIT\"/traces/*.sql; do"
              " sqlite3 -bail -csv a.db < \"$q\" | tr -d '\"\\r' > theirs;"
              " bingo query a.db \"$(basename \"$q\" .sql)\" --csv | tail -n +2 | tr -d '\"' |"
              " cmp - theirs || exit 1; done");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.err, "");
}

static void mistakes_are_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"a.db winers", "there is no stock query 'winers'; did you mean 'winners'?"},
        {"a.db none.sql", "cannot read none.sql: No such file"},
        {"a.db - < a.db", "is not SQL"},
        {"a.db ''", "holds no SQL statement"},
        {"a.db 'SELECT * FORM wins'", "near \"FORM\": syntax error"},
        {"a.db 'DELETE FROM events'", "a query may only read"},
        {"a.db 'SELECT 1; SELECT 2' --json", "only one statement"},
        {"a.db winners --csv --json", "do not go together"},
        {"a.db winners --run flag", "has no run 'flag'; it has 1 for-loop, 2 no-reset"},
        {"a.db winners --run 1 --set run=2", ":run is given twice"},
        {"a.db winners --set board=1", "winners has no parameter :board"},
        {"a.db winners --set board", "--set takes KEY=VALUE"},
        {"a.db winners $(seq -f --set=k%g=1 70)", "at most 64 options"},
        {"a.db --csv", "the query is missing"},
        {"none.db winners", "none.db does not exist"},
        {"\"$KIT/traces/tiny.txt\"", "is not a trace database"},
        {"a.db steps > /dev/full", "cannot write the output"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = shell("bingo query %s", cases[i][0]);
        assert_int_equal(ran.status, 2);
        assert_string_equal(ran.out, "");
        assert_contains(ran.err, cases[i][1]);
    }
}

static void an_endless_query_streams_and_stops(void **state) {
    (void)state;
    const char *formats[] = {"", "--csv", "--json"};
    for (int i = 0; i < COUNT(formats); i++) {
        const char *query = "bingo query a.db '" FOREVER "SELECT x FROM n'";
        assert_contains(shell("%s %s | head -n 200002 | tail -n 3", query, formats[i]).out,
                        "200000");
        assert_int_equal(shell("%s %s > /dev/full", query, formats[i]).status, 2);
    }
    signal(SIGINT, SIG_DFL);
    Ran ran = shell("timeout --preserve-status -s INT 0.2 bingo query a.db '" FOREVER
                    "SELECT max(x) FROM n'");
    assert_int_equal(ran.status, 128 + SIGINT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_query_it_lists_what_there_is),
        cmocka_unit_test(a_table_is_aligned_and_harmless),
        cmocka_unit_test(csv_is_quoted_and_never_a_formula),
        cmocka_unit_test(json_keeps_types),
        cmocka_unit_test(a_query_comes_in_many_ways),
        cmocka_unit_test(stock_queries_run_unchanged_in_the_sqlite3_shell),
        cmocka_unit_test(mistakes_are_refused),
        cmocka_unit_test(an_endless_query_streams_and_stops),
    };
    return cmocka_run_group_tests(tests, enter_with_database, leave_scratch);
}
