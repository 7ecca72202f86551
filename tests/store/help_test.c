/* What a beginner is told about SQL that is wrong, doubtful or slow. */
#include "store/databases.h"

static int enter_with_runs(void **state) {
    int failed = enter_scratch(state);
    store_sample("a.db", "classroom.txt", "flag skip-after-remove");
    return failed;
}

static Ran ask(const char *sql) {
    write_file("q.sql", sql);
    return shell("bingo query a.db q.sql");
}

static void an_error_gets_its_place_and_its_mend(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"SELECT * FROM wins WHERE solver = flag", ":1:35:", "single quotes: 'flag'"},
        {"SELECT * FROM wins WHERE solver = skip-after-remove", ":1:35:", "'skip-after-remove'"},
        {"SELECT * FROM wins WHERE solver = for-loop", ":1:35:", "'for-loop'"},
        {"SELECT * FROM steps WHERE kind IN ('win', mark)", ":1:43:", "'mark'"},
        {"SELECT * FROM steps WHERE code LIKE %break%", ":1:37:", "quotes: '%break%'"},
        {"SELECT scor FROM wins", ":1:8:", "Did you mean score?"},
        {"SELECT w.bord\nFROM wins AS w", ":1:", "Did you mean board?"},
        {"SELECT score FROM steps", ":1:8:", "score is a column of wins"},
        {"SELECT colour FROM boards", ":1:8:", "The columns of boards are board, cell"},
        {"SELECT * FROM winners", ":1:15:", "winners is a stock query, not a view"},
        {"SELECT * FROM line-hits", ":1:15:", "line-hits is a stock query"},
        {"SELECT * FROM step", ":1:15:", "Did you mean steps?"},
        {"SELECT * FROM wins\nWHERE run = 1 && turn = 4", ":2:15:", "AND for &&"},
        {".tables", ":1:1:", "The views are runs, steps"},
        {"SHOW TABLES", ":1:1:", "The views are runs, steps"},
        {"SELECT lag(turn) FROM wins", ":1:8:", "lag() needs OVER"},
        {"SELECT board FROM wins WHERE count(*) > 1", ":1:30:", "HAVING"},
        {"SELECT max(count(*)) FROM wins GROUP BY turn", ":1:12:", "cannot stand inside another"},
        {"SELECT board FROM wins JOIN marks", ":1:8:", "as in wins.board"},
        {"SELECT avrg(score) FROM wins", ":1:8:", "Did you mean avg()?"},
        {"SELCT * FROM wins", ":1:1:", "Did you mean SELECT?"},
        {"SELECT * FORM wins", ":1:10:", "Did you mean FROM?"},
        {"SELECT * FROM wins WHER run = 1", ":1:20:", "Did you mean WHERE?"},
        {"SELECT board, FROM wins", ":1:13:", "Take away this comma"},
        {"SELECT * FROM wins WHERE solver = 'flag", ":1:35:", "never closed"},
        {"SELECT * FROM wins WHERE solver = \xE2\x80\x98"
         "flag\xE2\x80\x99",
         ":1:35:", "curly"},
        {"SELECT * FROM wins WHERE", ":1:20:", "ends too early"},
        {"SELECT 1;\nSELECT scor FROM wins", ":2:8:", "Did you mean score?"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = ask(cases[i][0]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.err, cases[i][1]);
        assert_contains(ran.err, cases[i][2]);
    }
}

static void a_condition_that_cannot_hold_gets_a_note(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"SELECT count(*) FROM steps WHERE kind = 'visits'", "Did you mean 'visit'?"},
        {"SELECT count(*) FROM steps WHERE kind IN ('win', 'Mark')", "Did you mean 'mark'?"},
        {"SELECT count(*) FROM runs WHERE solver = 'mine'", "There are: flag, skip-after-remove."},
        {"SELECT count(*) FROM steps WHERE board = NULL", "IS NULL"},
        {"SELECT count(*) FROM wins WHERE board = 1 || board = 2", "Did you mean OR?"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = ask(cases[i][0]);
        assert_int_equal(ran.status, 0);
        assert_contains(ran.err, cases[i][1]);
    }
}

static void sound_sql_gets_none(void **state) {
    (void)state;
    static const char *const cases[] = {
        "\xEF\xBB\xBFSELECT count(*) FROM steps WHERE kind = 'visit' -- AND kind = 'visits'",
        "SELECT * FROM (SELECT 'odd' AS kind) WHERE kind = 'odd'",
        "WITH t(kind) AS (VALUES ('odd')) SELECT * FROM t WHERE kind = 'odd'",
        "SELECT count(*) FROM steps WHERE kind = 'MARK' COLLATE NOCASE",
        "SELECT count(*) FROM runs WHERE solver = 'fl' || 'ag' AND label IS NULL",
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Ran ran = ask(cases[i]);
        assert_string_equal(ran.err, "");
        assert_int_equal(ran.status, 0);
    }
}

static void a_runaway_query_is_stopped_and_explained(void **state) {
    (void)state;
    Ran ran = shell("bingo query a.db --timeout 1 'SELECT max(a.step + b.step + c.step + d.step)"
                    " FROM steps a, steps b, steps c, steps d, steps e ORDER BY 1'");
    assert_int_equal(ran.status, 2);
    assert_contains(ran.err, "stopped after 1 second without a row");
    assert_contains(ran.err, "no ON or USING");
}

static void a_view_is_narrowed_by_the_options(void **state) {
    (void)state;
    assert_string_equal(
        shell("bingo query a.db wins --run 2 --set board=3 --csv | cut -d, -f1-9,11-").out,
        "run,solver,step,pass,rank,turn,board,number,score,row,col\n"
        "2,skip-after-remove,73,1,4,7,3,1,32,2,\n");
}

/* A pass for each board, as a solver makes that plays one board at a time. */
static void winners_and_ties_do_not_depend_on_the_passes(void **state) {
    (void)state;
    Game game = sample_game("classroom.txt");
    Recording usual = record_solver("for-loop", &game);
    Recording by_board;
    recording_init(&by_board, &usual.author);
    for (int board = 1; board <= game.board_count; board++) {
        for (int i = 0; i < usual.count; i++) {
            Event event = usual.events[i];
            if (event.kind == EVENT_PASS || (event.kind == EVENT_WIN && event.board == board)) {
                recording_add(&by_board, &event);
            }
        }
    }
    Text error;
    assert_true(try_to_store("b.db", &game, &by_board, false, &error));
    assert_string_equal(shell("bingo query b.db winners --csv | cut -d, -f2-6").out,
                        "rank,board,turn,number,score\n1,2,4,3,84\n2,1,6,10,750\n3,4,6,10,380\n"
                        "4,3,7,1,29\n");
    assert_string_equal(shell("bingo query b.db ties --csv | cut -d, -f3-6").out,
                        "turn,number,winners,boards\n6,10,2,1 4\n");
    recording_free(&by_board);
    recording_free(&usual);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_gets_its_place_and_its_mend),
        cmocka_unit_test(a_condition_that_cannot_hold_gets_a_note),
        cmocka_unit_test(sound_sql_gets_none),
        cmocka_unit_test(a_runaway_query_is_stopped_and_explained),
        cmocka_unit_test(a_view_is_narrowed_by_the_options),
        cmocka_unit_test(winners_and_ties_do_not_depend_on_the_passes),
    };
    return cmocka_run_group_tests(tests, enter_with_runs, leave_scratch);
}
