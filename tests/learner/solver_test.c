/* A learner's own solver: compiled, played in a process of its own, and taken back as a run. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "learner/c_program.h"
#include "learner/sanitizer_log.h"
#include "learner/solver/compiled_solver.h"
#include "learner/solver/crash.h"
#include "memory/value.h"
#include "support/shell.h"

static CompiledSolver build(const char *path) {
    CompiledSolver solver;
    Text error;
    if (compiled_solver_build(&solver, path, &error) != BUILD_DONE) {
        fail_msg("%s\n%s", error.chars, solver.messages ? solver.messages : "");
    }
    return solver;
}

static Recording take_run(const CompiledSolver *solver, int index, const Game *game) {
    Recording run;
    Text error;
    if (!compiled_solver_recording(solver, index, game, &run, &error)) {
        fail_msg("%s", error.chars);
    }
    return run;
}

static void assert_same_events(const Recording *a, const Recording *b) {
    assert_int_equal(a->count, b->count);
    for (const Event *x = a->events, *y = b->events; x < a->events + a->count; x++, y++) {
        assert_true(x->kind == y->kind && x->has_bits == y->has_bits && x->place == y->place &&
                    x->line == y->line && x->pass == y->pass && x->turn == y->turn &&
                    x->board == y->board && x->index == y->index && x->value == y->value &&
                    x->word == y->word && x->mask == y->mask);
    }
}

static void every_solver_gives_the_events_that_it_gives_built_in(void **state) {
    (void)state;
    const char *names[] = {"classroom.txt", "full-size.txt", "nobody-wins.txt"};
    SolverJob jobs[COUNT(names)];
    for (int i = 0; i < COUNT(jobs); i++) {
        jobs[i].game = sample_game(names[i]);
        jobs[i].limits = solver_limits_for(&jobs[i].game);
    }
    for (const Solver *const *built_in = SOLVERS; *built_in; built_in++) {
        Path path = path_join(PROJECT_DIR, (*built_in)->author.file);
        CompiledSolver solver = build(path.chars);
        assert_null(solver.messages);
        Text error;
        assert_true(compiled_solver_play(&solver, jobs, COUNT(jobs), &error));
        for (int i = 0; i < COUNT(jobs); i++) {
            Recording theirs = take_run(&solver, i, &jobs[i].game);
            Recording ours = record_solver((*built_in)->author.solver, &jobs[i].game);
            assert_same_events(&theirs, &ours);
            assert_string_equal(theirs.author.source, ours.author.source);
            recording_free(&theirs);
            recording_free(&ours);
        }
        compiled_solver_free(&solver);
    }
    for (int i = 0; i < COUNT(jobs); i++) {
        game_free(&jobs[i].game);
    }
}

static Text value_at(const Recording *run, int step, const char *name) {
    MemoryView view;
    memory_view_init(&view, run->memory);
    recording_seek_memory(run, &view, step);
    MemoryPlace place;
    Text text = {0};
    if (place_find(&view, 0, name, &place, &text)) {
        place_text(&view, place, 40, &text);
    }
    memory_view_free(&view);
    return text;
}

static void a_solver_has_its_own_names_and_variables(void **state) {
    (void)state;
    write_file("own.c", "#include \"bingo.h\"\n"
                        "int read(int n) { return n + 100; }\n"
                        "int plural(int n) { return read(n); }\n"
                        "int write, open, close, dup, alarm;\n"
                        "int text_add, allocate, run_solver, out_of_memory, event_flaw;\n"
                        "void solve(Run *run, const Game *game) {\n"
                        "    int never;\n"
                        "    TRACE_PASS(run, GOAL_ALL);\n"
                        "    int called = plural(TRACE_DRAW(run));\n"
                        "    Winner winner = TRACE_WIN(run, 0, called);\n"
                        "    TRACE_ANSWER(run, PART_FIRST, winner);\n"
                        "    int *nowhere = 0;\n"
                        "    *nowhere = 1;\n"
                        "}\n");
    SolverJob job = {.game = game_of(2, (const int[]){7}, 1, (const int[]){1, 2, 3, 4}, 1)};
    job.limits = solver_limits_for(&job.game);
    CompiledSolver solver = build("own.c");
    Text error;
    assert_true(compiled_solver_play(&solver, &job, 1, &error));
    Recording run = take_run(&solver, 0, &job.game);
    assert_int_equal(run.count, 5);
    assert_int_equal(run.events[4].line, 13);
    assert_int_equal(compiled_solver_add_variables(&solver, 0, &run),
                     recorder_is_available(&error));
    if (run.memory) {
        assert_int_equal(run.count, 5);
        assert_string_equal(value_at(&run, 2, "called").chars, "?");
        assert_string_equal(value_at(&run, 3, "called").chars, "107");
        assert_string_equal(value_at(&run, 3, "never").chars, "?");
        assert_string_equal(value_at(&run, 4, "winner.score").chars, "107");
        assert_string_equal(value_at(&run, 4, "game->cells[3]").chars, "4");
        assert_string_equal(value_at(&run, 5, "nowhere").chars, "NULL");
    }
    recording_free(&run);
    compiled_solver_free(&solver);
}

static void an_endless_loop_has_its_variables_too(void **state) {
    (void)state;
    write_file("stuck.c", "#include \"bingo.h\"\n"
                          "void solve(Run *run, const Game *game) {\n"
                          "    TRACE_PASS(run, GOAL_ALL);\n"
                          "    int number = TRACE_DRAW(run);\n"
                          "    while (number > 0) {}\n"
                          "}\n");
    SolverJob job = {.game = game_of(2, (const int[]){7}, 1, (const int[]){1, 2, 3, 4}, 1)};
    job.limits = solver_limits_for(&job.game);
    job.limits.seconds = 0.05;
    CompiledSolver solver = build("stuck.c");
    Text error;
    assert_true(compiled_solver_play(&solver, &job, 1, &error));
    Recording run = take_run(&solver, 0, &job.game);
    assert_int_equal(recording_halt(&run), HALT_TIME);
    if (recorder_is_available(&error)) {
        assert_true(compiled_solver_add_variables(&solver, 0, &run));
        assert_string_equal(value_at(&run, run.count, "number").chars, "7");
    }
    recording_free(&run);
    compiled_solver_free(&solver);
}

static void every_linker_is_understood(void **state) {
    (void)state;
    assert_true(linker_misses("a.c:(.text+0x1): undefined reference to `solve'\n", "solve"));
    assert_true(linker_misses("ld.lld: error: undefined symbol: solve\n>>> referenced", "solve"));
    assert_true(linker_misses("  \"_solve\", referenced from:\n", "solve"));
    assert_false(linker_misses("ld.lld: error: undefined symbol: solve_part\n", "solve"));
    assert_true(linker_has_twice("ld.lld: error: duplicate symbol: main\n", "main"));
}

static Halt halt_named(const char *name) {
    const char *names[HALT_KINDS] = {
        [HALT_DRAWS] = "draws", [HALT_EVENTS] = "events",     [HALT_TIME] = "time",
        [HALT_CRASH] = "crash", [HALT_BAD_REPORT] = "report", [HALT_MEMORY] = "memory",
        [HALT_EXIT] = "exit"};
    int halt = HALT_KINDS - 1;
    while (halt > HALT_NONE && (!names[halt] || strcmp(names[halt], name) != 0)) {
        halt--;
    }
    return (Halt)halt;
}

static void check_accident(CompiledSolver *solver, int accident, int line, Halt halt,
                           const char *note) {
    SolverJob job = {.game = game_of(2, &accident, 1, (const int[]){1, 2, 3, 4}, 1)};
    job.limits = solver_limits_for(&job.game);
    job.limits.seconds = halt == HALT_TIME ? 0.05 : 60;
    job.limits.bytes = 16 << 20;
    Text error;
    assert_true(compiled_solver_play(solver, &job, 1, &error));
    Recording run = take_run(solver, 0, &job.game);
    if (recording_halt(&run) != halt || run.events[run.count - 1].line != line) {
        fail_msg("accident %d: it %s at line %d", accident, halt_reason(recording_halt(&run)),
                 run.events[run.count - 1].line);
    }
    assert_contains(run.note ? run.note : "", note);
    assert_true(run.count >= 3 && run.events[1].kind == EVENT_DRAW); /* Nothing was lost. */
    assert_true(run.count < 10000);
    char *printed = compiled_solver_printed(solver, 0);
    assert_contains(printed, "accident");
    assert_false(strstr(printed, "frame ") || strstr(printed, "Sanitizer"));
    free(printed);
    recording_free(&run);
}

static void every_accident_is_told_with_its_line(void **state) {
    (void)state;
    CompiledSolver solver = build(PROJECT_DIR "/tests/learner/data/accidents.c.txt");
    int count = 0;
    int line = 1;
    for (const char *text = solver.source; *text; text++) {
        line += *text == '\n';
        int accident;
        char halt[10];
        char note[100] = "";
        if (sscanf(text, "/* %d %9[a-z]: %99[^*]", &accident, halt, note) >= 2) {
            note[*note ? strlen(note) - 1 : 0] = '\0';
            check_accident(&solver, accident, line, halt_named(halt), note);
            count++;
        }
    }
    assert_int_equal(count, 31);
    compiled_solver_free(&solver);
}

/* The last event of the run that is made of shared events: one good event and then `second`. */
static Event last_recovered(int count, Event second, int wanted_count) {
    Event events[] = {{.kind = EVENT_PASS, .line = 7, .pass = 1, .value = GOAL_ALL}, second};
    SharedEvents *shared = calloc(1, sizeof *shared + sizeof events);
    shared->count = count;
    shared->returned = true;
    memcpy(shared->events, events, sizeof events);
    Game game = sample_game("tiny.txt");
    Recording run;
    recording_init(&run, &(Author){"a.c", "a.c", "", false});
    SolverFiles files = {shared, sizeof *shared + sizeof events, "", "solver", false};
    crash_recover_run(&files, &game, &run);
    assert_int_equal(run.count, wanted_count);
    Event last = run.events[run.count - 1];
    recording_free(&run);
    game_free(&game);
    free(shared);
    return last;
}

static void damaged_events_are_not_believed(void **state) {
    (void)state;
    Event visit = {.kind = EVENT_VISIT, .pass = 1, .board = 3};
    assert_int_equal(last_recovered(2, visit, 2).kind, EVENT_VISIT);
    assert_int_equal(last_recovered(3, visit, 1).value, HALT_BAD_REPORT);
    assert_int_equal(last_recovered(-1, visit, 1).value, HALT_BAD_REPORT);
    visit.board = 4;
    assert_int_equal(last_recovered(2, visit, 2).value, HALT_BAD_REPORT);
    assert_int_equal(last_recovered(2, visit, 2).line, 7);
    Event halt = {.kind = EVENT_HALT, .value = HALT_TIME};
    assert_int_equal(last_recovered(2, halt, 2).value, HALT_BAD_REPORT);
}

static void only_the_learners_file_gives_a_line(void **state) {
    (void)state;
    const char *report = "frame 79\tabort\t/lib/libc.so.6\tstdlib/abort.c\n"
                         "frame 44\tgame_board\t/t/solver\t/t/game/game.h\n"
                         "frame 12\tsolve\t/t/solver\t/home/abort.c\n"
                         "\nfreed here:\n"
                         "frame 30\tsolve\t/t/solver\t/home/other.c\n";
    assert_int_equal(sanitizer_log_line(report, "/t/solver", "work/abort.c"), 12);
    assert_int_equal(sanitizer_log_line(report, "/t/solver", "other.c"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solver_gives_the_events_that_it_gives_built_in),
        shell_test(a_solver_has_its_own_names_and_variables),
        shell_test(an_endless_loop_has_its_variables_too),
        cmocka_unit_test(every_linker_is_understood),
        cmocka_unit_test(every_accident_is_told_with_its_line),
        cmocka_unit_test(damaged_events_are_not_believed),
        cmocka_unit_test(only_the_learners_file_gives_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
