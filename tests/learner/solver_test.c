/* A learner's own solver: compiled, played in a process of its own, and taken back as a run. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "learner/crash.h"
#include "learner/program.h"
#include "learner/sanitizer_log.h"
#include "support/testing.h"

static Program build(const char *path) {
    Program program;
    Text error;
    if (program_build(&program, path, &error) != BUILD_DONE) {
        fail_msg("%s\n%s", error.chars, program.messages ? program.messages : "");
    }
    return program;
}

static Recording take_run(const Program *program, int index, const Game *game) {
    Recording run;
    Text error;
    if (!program_recording(program, index, game, &run, &error)) {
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
    Job jobs[COUNT(names)];
    for (int i = 0; i < COUNT(jobs); i++) {
        jobs[i].game = sample_game(names[i]);
        jobs[i].limits = limits_for(&jobs[i].game);
    }
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        Path path = path_join(PROJECT_DIR, (*solver)->author.file);
        Program program = build(path.chars);
        assert_null(program.messages);
        Text error;
        assert_true(program_play(&program, jobs, COUNT(jobs), &error));
        for (int i = 0; i < COUNT(jobs); i++) {
            Recording theirs = take_run(&program, i, &jobs[i].game);
            Recording ours = record_solver((*solver)->author.solver, &jobs[i].game);
            assert_same_events(&theirs, &ours);
            assert_string_equal(theirs.author.source, ours.author.source);
            recording_free(&theirs);
            recording_free(&ours);
        }
        program_free(&program);
    }
    for (int i = 0; i < COUNT(jobs); i++) {
        game_free(&jobs[i].game);
    }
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

static void check_accident(Program *program, int accident, int line, Halt halt, const char *note) {
    Job job = {.game = game_of(2, &accident, 1, (const int[]){1, 2, 3, 4}, 1)};
    job.limits = limits_for(&job.game);
    job.limits.seconds = halt == HALT_TIME ? 0.05 : 60;
    job.limits.bytes = 16 << 20;
    Text error;
    assert_true(program_play(program, &job, 1, &error));
    Recording run = take_run(program, 0, &job.game);
    if (recording_halt(&run) != halt || run.events[run.count - 1].line != line) {
        fail_msg("accident %d: it %s at line %d", accident, halt_reason(recording_halt(&run)),
                 run.events[run.count - 1].line);
    }
    assert_contains(run.note ? run.note : "", note);
    assert_true(run.count >= 3 && run.events[1].kind == EVENT_DRAW); /* Nothing was lost. */
    assert_true(run.count < 10000);
    char *printed = program_printed(program, 0);
    assert_contains(printed, "accident");
    assert_false(strstr(printed, "frame ") || strstr(printed, "Sanitizer"));
    free(printed);
    recording_free(&run);
}

static void every_accident_is_told_with_its_line(void **state) {
    (void)state;
    Program program = build(PROJECT_DIR "/tests/learner/data/accidents.c.txt");
    int count = 0;
    int line = 1;
    for (const char *text = program.source; *text; text++) {
        line += *text == '\n';
        int accident;
        char halt[10];
        char note[100] = "";
        if (sscanf(text, "/* %d %9[a-z]: %99[^*]", &accident, halt, note) >= 2) {
            note[*note ? strlen(note) - 1 : 0] = '\0';
            check_accident(&program, accident, line, halt_named(halt), note);
            count++;
        }
    }
    assert_int_equal(count, 31);
    program_free(&program);
}

/* The last event of the run that is made of a mailbox with one good event and then `second`. */
static Event after_autopsy(int count, Event second, int wanted_count) {
    Event events[] = {{.kind = EVENT_PASS, .line = 7, .pass = 1, .value = GOAL_ALL}, second};
    Mailbox *mailbox = calloc(1, sizeof *mailbox + sizeof events);
    mailbox->count = count;
    mailbox->returned = true;
    memcpy(mailbox->events, events, sizeof events);
    Game game = sample_game("tiny.txt");
    Recording run;
    assert_true(recording_init(&run, &(Author){"a.c", "a.c", "", false}));
    Remains remains = {mailbox, sizeof *mailbox + sizeof events, "", "solver", false};
    assert_true(autopsy(&remains, &game, &run));
    assert_int_equal(run.count, wanted_count);
    Event last = run.events[run.count - 1];
    recording_free(&run);
    game_free(&game);
    free(mailbox);
    return last;
}

static void a_damaged_mailbox_is_not_believed(void **state) {
    (void)state;
    Event visit = {.kind = EVENT_VISIT, .pass = 1, .board = 3};
    assert_int_equal(after_autopsy(2, visit, 2).kind, EVENT_VISIT);
    assert_int_equal(after_autopsy(3, visit, 1).value, HALT_BAD_REPORT);
    assert_int_equal(after_autopsy(-1, visit, 1).value, HALT_BAD_REPORT);
    visit.board = 4;
    assert_int_equal(after_autopsy(2, visit, 2).value, HALT_BAD_REPORT);
    assert_int_equal(after_autopsy(2, visit, 2).line, 7);
    Event halt = {.kind = EVENT_HALT, .value = HALT_TIME};
    assert_int_equal(after_autopsy(2, halt, 2).value, HALT_BAD_REPORT);
}

static void only_the_learners_file_gives_a_line(void **state) {
    (void)state;
    const char *report = "frame 79\tabort\t/lib/libc.so.6\tstdlib/abort.c\n"
                         "frame 44\tgame_board\t/t/solver\t/t/game/game.h\n"
                         "frame 12\tsolve\t/t/solver\t/home/abort.c\n"
                         "\nfreed here:\n"
                         "frame 30\tsolve\t/t/solver\t/home/other.c\n";
    assert_int_equal(report_line(report, "/t/solver", "work/abort.c"), 12);
    assert_int_equal(report_line(report, "/t/solver", "other.c"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solver_gives_the_events_that_it_gives_built_in),
        cmocka_unit_test(every_accident_is_told_with_its_line),
        cmocka_unit_test(a_damaged_mailbox_is_not_believed),
        cmocka_unit_test(only_the_learners_file_gives_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
