/* The views, the stock queries, and the guards round a user's SQL. */
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/rules.h"
#include "store/databases.h"
#include "store/query.h"
#include "store/stock.h"

#define CORRECT "for-loop index-removal flag bitmask closed-form"
#define assert_stock(name, settings, rows) assert_string_equal(stock(name, settings).chars, rows)

static Text stock(const char *name, const char *settings) {
    StockQuery query = {0};
    for (int i = 0; strcmp(query.name, name) != 0; i++) {
        assert_true(stock_query(i, &query));
    }
    return rows_of("a.db", query.sql, settings);
}

static void kinds_are_those_of_the_code(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag");
    Text expected = {0};
    for (int kind = 1; kind < EVENT_KINDS; kind++) {
        text_add(&expected, "%d|%s;", kind, event_kind_name(kind));
    }
    assert_rows("a.db", "SELECT id, kind FROM kinds", expected.chars);
    assert_rows("a.db", "SELECT name FROM sqlite_master WHERE sql NOT LIKE '%-- %'", "");
    assert_rows("a.db", "PRAGMA integrity_check", "ok;");
}

static void views_show_the_variables(void **state) {
    (void)state;
    Game game = game_from_text("9,2,0,1\n\n1 5\n6 7\n\n3 2\n4 0\n");
    store_solvers("a.db", &game, "index-removal bitmask no-reset");
    game_free(&game);
    assert_rows("a.db",
                "SELECT kind, number, board, i, cell, row, col, value FROM steps"
                " WHERE run = 1 AND turn = 3 AND i >= 1",
                "visit|0|2|1||||;mark|0|2|1|3|1|1|;test|0|2|1|||1|1;win|0|2|1||||0;"
                "remove|0|2|1||||0;");
    assert_rows("a.db", "SELECT kind, row, col, word, mask FROM steps WHERE turn = 3 AND mask",
                "mark|1|1|10|8;test|1||10|12;test||1|10|10;");
    assert_rows("a.db", "SELECT DISTINCT file, substr(code, 1, 10) FROM steps WHERE kind = 'index'",
                "src/solvers/index_removal.c|TRACE_INDE;");
    assert_rows("a.db", "SELECT turn, board, number, row, col FROM marks WHERE run = 1",
                "2|2|2|0|1;3|2|0|1|1;4|1|1|0|0;");
    assert_rows("a.db", "SELECT label, status, first_board, first_score FROM runs",
                "|finished|2|0;|finished|2|0;wrong|finished|2|0;");
    assert_rows("a.db", "SELECT pass, goal, turns, carried, marks, wins FROM passes WHERE run = 3",
                "1|first|3|0|2|1;2|last|4|2|1|1;");
    assert_rows("a.db", "SELECT row, col, number, turn FROM boards WHERE board = 2",
                "0|0|3|;0|1|2|2;1|0|4|;1|1|0|3;");
}

/* Ties, zeros, repeats and boards that never win. closed-form reports its wins out of order. */
static void stock_queries_agree_with_the_rules(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 15; seed++) {
        Game game = awkward_game(seed);
        unlink("a.db");
        store_solvers("a.db", &game, CORRECT);
        int count;
        Winner *winners = rules_ranking(&game, &count);
        for (int run = 1; run <= 5; run++) {
            Text expected = {0};
            for (int i = 0; i < count; i++) {
                Text sql;
                text_set(&sql, "SELECT max(step) FROM wins WHERE run = %d AND board = %d", run,
                         winners[i].board);
                text_add(&expected, "%s|%d|%d|%d|%d|%lld|%s", SOLVERS[run - 1]->author.solver,
                         i + 1, winners[i].board, winners[i].turn, winners[i].number,
                         winners[i].score, rows_of("a.db", sql.chars, NULL).chars);
            }
            char setting[] = {'r', 'u', 'n', '=', (char)('0' + run), '\0'};
            assert_stock("winners", setting, expected.chars);
        }
        assert_contains(stock("answers", NULL).chars, "|right|");
        assert_null(strstr(stock("answers", NULL).chars, "should"));
        assert_stock("skipped", NULL, "");
        assert_stock("carried", NULL, "");
        assert_stock("marks-differ", "run=4 against=2", "");
        free(winners);
        game_free(&game);
    }
}

static void stock_queries_show_the_pitfalls(void **state) {
    (void)state;
    store_sample("a.db", "classroom.txt", "for-loop no-reset skip-after-remove");
    assert_stock("skipped", NULL,
                 "3|skip-after-remove|1|4|3|3|yes|39;3|skip-after-remove|1|6|10|3|no|58;");
    assert_stock("skipped", "run=3 turn=6", "3|skip-after-remove|1|6|10|3|no|58;");
    assert_stock("marks-differ", NULL, "4|3|3|0|0|1|for-loop|55;");
    assert_stock("marks-differ", "run=1", "");
    assert_stock("ties", "run=1", "for-loop|1|6|10|2|1 4|76;");
    assert_stock("board-marks", "board=3 turn=3",
                 "0|  3   15   13 ;1|  5    9    0 ;2| [6] [18]   1 ;");
    assert_stock("never-won", NULL, "");
    assert_contains(stock("carried", NULL).chars, "2|no-reset|2|2|4|6 18 8 3|");
    assert_contains(stock("answers", NULL).chars, "wrong|84|right|32|should be 29|76;");
    assert_contains(stock("board-story", "board=2").chars, "|4|3|win|||84|");
    assert_contains(stock("turn", NULL).chars, "|4|visit|2|4|");
    assert_contains(stock("work", NULL).chars, "1|for-loop|98|7|28|5|17|34|4;");
    assert_contains(stock("line-hits", "run=1").chars, "|28|28.6|int *cells");

    edit("a.db", "UPDATE events SET kind = 6 WHERE kind = 9 AND board = 3");
    assert_stock("never-won", NULL, "3|7|69;");
}

static void every_stock_query_says_what_it_takes(void **state) {
    (void)state;
    StockQuery query;
    int count = 0;
    for (; stock_query(count, &query); count++) {
        assert_int_equal(query.question[strlen(query.question) - 1], '?');
        for (const char *at = query.sql; (at = strstr(at, "(:")); at++) {
            Text comment;
            text_set(&comment, "\n-- %.*s ", (int)strcspn(at + 1, ", )"), at + 1);
            assert_contains(query.sql, comment.chars);
        }
    }
    assert_true(count >= 10);
}

static void a_query_can_only_read(void **state) {
    (void)state;
    const char *refused[] = {"DELETE FROM events",
                             "WITH t AS (SELECT 1) UPDATE draws SET number = 0",
                             "SELECT 1; DROP VIEW runs",
                             "DROP TABLE IF EXISTS none",
                             "CREATE TEMP TABLE t (a)",
                             "ATTACH 'b.db' AS b",
                             "DETACH main",
                             "VACUUM",
                             "VACUUM INTO 'b.db'",
                             "ANALYZE",
                             "BEGIN EXCLUSIVE",
                             "SAVEPOINT s",
                             "PRAGMA user_version = 5",
                             "PRAGMA query_only = OFF",
                             "PRAGMA journal_mode = WAL",
                             "PRAGMA wal_checkpoint",
                             "SELECT * FROM pragma_optimize"};
    store_sample("a.db", "tiny.txt", "flag");
    Text before = snapshot();
    for (int i = 0; i < COUNT(refused); i++) {
        assert_contains(rows_of("a.db", refused[i], NULL).chars, "q: a query may only read");
    }
    assert_rows("a.db", "PRAGMA USER_VERSION", "1;");
    assert_rows("a.db", "SELECT name FROM pragma_table_info('draws')", "turn;number;");
    assert_untouched(before);
}

static void parameters_are_values_and_never_sql(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag");
    const char *const cases[][3] = {
        {"SELECT typeof(:a), :ab, typeof(:c), typeof(?)", "a=-3 ab=';--",
         "integer|';--|null|null;"},
        {"SELECT typeof(:a), typeof($b)", "a= b=99999999999999999999", "text|text;"},
        {"SELECT :a; SELECT :b -- the end", "b=2 a=1", "1;2;"},
        {"SELECT :board", "bored=1", "q has no parameter :bored"},
        {"SELECT :a, :b", "a=1 b=2 ab=3", "q has no parameter :ab"},
        {"SELECT :a", "a=1 a=2", ":a is given twice"},
        {" ; -- nothing", "", "q holds no SQL statement"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_string_equal(rows_of("a.db", cases[i][0], cases[i][1]).chars, cases[i][2]);
    }
}

static void errors_show_their_place(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag");
    assert_rows(
        "a.db", "SELECT * FROM winz",
        "q:1:15: no such table: winz\n  SELECT * FROM winz\n                ^\nDid you mean wins?");
    assert_rows("a.db", "SELECT abs(-9223372036854775807 - turn) FROM draws",
                "q: integer overflow");
    assert_rows("a.db", "SELECT abs(-9223372036854775806 - turn) FROM draws",
                "q: integer overflow");
    assert_rows("a.db", "SELECT randomblob(100000000)", "q: string or blob too big");
    assert_rows("a.db", "SELECT 1 LIMIT 'x'", "q: datatype mismatch");
    if (sqlite3_libversion_number() < 3038000) {
        skip(); /* It knows no places. */
    }
    assert_rows(
        "a.db", "SELECT 1;\nSELECT\t'é', bord\nFROM wins",
        "q:2:13: no such column: bord\n  SELECT 'é', bord\n              ^\nDid you mean board?");
    Text sql;
    Text accents = {0};
    for (int i = 0; i < 100; i++) {
        text_add(&accents, "é");
    }
    text_set(&sql, "SELECT '%s', bored, '%s'", accents.chars, accents.chars);
    Text expected;
    text_set(&expected, "q:1:112: no such column: bored\n  ...%.84s', bored, '%.36s...\n  %48s^",
             accents.chars, accents.chars, "");
    assert_rows("a.db", sql.chars, expected.chars);
}

static bool count_down(void *context, const Value *values, int count) {
    (void)values;
    (void)count;
    return --*(int *)context > 0;
}

static void a_query_can_be_stopped(void **state) {
    (void)state;
    store_sample("a.db", "tiny.txt", "flag");
    Text error;
    Store *store = store_open("a.db", &error);
    Query query = {
        .name = "q",
        .sql = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT * FROM n"};
    int left;
    RowSink sink = {count_down, count_down, NULL, &left};
    for (int calls = 1; calls <= 3; calls++) {
        left = calls;
        assert_false(query_run(store, &query, &sink, &error));
        assert_int_equal(left, 0);
        assert_string_equal(error.chars, "");
    }
    left = INT_MAX;
    query.most_work = 1000;
    assert_false(query_run(store, &query, &sink, &error));
    assert_contains(error.chars, "takes too long");
    query = (Query){.name = "q", .sql = "SELECT 1; SELECT 2", .single = true};
    assert_false(query_run(store, &query, &sink, &error));
    assert_contains(error.chars, "only one statement");
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(kinds_are_those_of_the_code),
        shell_test(views_show_the_variables),
        shell_test(stock_queries_agree_with_the_rules),
        shell_test(stock_queries_show_the_pitfalls),
        cmocka_unit_test(every_stock_query_says_what_it_takes),
        shell_test(a_query_can_only_read),
        shell_test(parameters_are_values_and_never_sql),
        shell_test(errors_show_their_place),
        shell_test(a_query_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
