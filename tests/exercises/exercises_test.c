/* Each starter compiles and fails for the reason that it is there to teach, each solution passes,
 * and each stage's task shows what its solution really prints. */
#include <stdlib.h>
#include <string.h>

#include "exercises/assess.h"
#include "exercises/course.h"
#include "support/shell.h"

/* The first fault of each solver's starter, and the function that a probe must blame. */
static const struct {
    const char *name;
    FaultKind kind;
    const char *function;
} REASONS[] = {
    {"01-first-winner", FAULT_LATE_WIN, NULL},
    {"02-read-numbers", FAULT_NONE, "read_numbers("},
    {"03-row-and-column", FAULT_FALSE_WIN, "column_of("},
    {"03-zero-marker", FAULT_FALSE_WIN, NULL},
    {"05-step-back", FAULT_MISSED_MARK, NULL},
    {"06-stray-break", FAULT_MISSED_MARK, NULL},
    {"07-sure-to-end", FAULT_NEVER_ENDS, NULL},
    {"08-deep-copy", FAULT_OLD_STATE, "copy_of("},
    {"08-reset", FAULT_OLD_STATE, NULL},
    {"09-masks", FAULT_MISSED_WIN, "row_mask("},
    {"10-one-step", FAULT_MISSED_MARK, NULL},
    {"12-closed-form", FAULT_FALSE_WIN, "line_time("},
};

static Course course;

static int load_course(void **state) {
    (void)state;
    setenv("BINGO_CLANG", "no-such-clang", 1); /* No verdict needs a recording. */
    Text error;
    return course_load(&course, NULL, &error) ? 0 : -1;
}

static int free_course(void **state) {
    (void)state;
    course_free(&course);
    return 0;
}

static void assess_text(Assessment *assessment, const Exercise *exercise, const char *text) {
    Text error;
    assert_non_null(text);
    write_file(exercise->name, text);
    assert_true(assess_file(assessment, exercise, exercise->name, &error));
    if (assessment->messages) {
        fail_msg("%s", assessment->messages);
    }
}

static void check_reason(const Exercise *exercise, const Assessment *assessment) {
    for (int i = 0; i < COUNT(REASONS); i++) {
        if (strcmp(REASONS[i].name, exercise->stem) != 0) {
            continue;
        }
        assert_true(assessment->findings.count > 0);
        const Fault *fault = &assessment->findings.faults[0];
        if (REASONS[i].kind != FAULT_NONE) {
            assert_string_equal(fault_kind_name(fault->kind), fault_kind_name(REASONS[i].kind));
        }
        if (REASONS[i].function) {
            assert_contains(assessment->probe.code.chars, REASONS[i].function);
            assert_int_equal(fault->line, assessment->probe.line);
        }
    }
}

static void every_starter_fails(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(REASONS); i++) {
        assert_non_null(course_find(&course, REASONS[i].name));
    }
    for (int i = 0; i < course.count; i++) {
        const Exercise *exercise = &course.exercises[i];
        assert_true(exercise->hint_count > 0);
        if (strcmp(exercise->kind, "build") == 0) {
            continue; /* It is only a comment. */
        }
        Assessment assessment;
        assess_text(&assessment, exercise, exercise->starter);
        if (!assessment.has_failure) {
            fail_msg("%s fails on no game or case", exercise->name);
        }
        check_reason(exercise, &assessment);
        assessment_free(&assessment);
    }
}

static void every_solution_passes(void **state) {
    (void)state;
    for (int i = 0; i < course.count; i++) {
        const Exercise *exercise = &course.exercises[i];
        Assessment assessment;
        assess_text(&assessment, exercise, exercise->solution);
        if (!assessment.passed) {
            fail_msg("%s: %s", exercise->name, assessment.summary.chars);
        }
        assessment_free(&assessment);
    }
}

/* Stands in for the compiler. What it builds with the sanitizers crashes before it starts, once for
 * each file in the folder `crashes`. */
static const char UNSTEADY_COMPILER[] = "for output; do :; done\n"
                                        "\"$@\" || exit\n"
                                        "case $output in */sanitized) ;; *) exit ;; esac\n"
                                        "mv \"$output\" \"$output.real\"\n"
                                        "cat > \"$output\" <<END\n"
                                        "#!/bin/sh\n"
                                        "for crash in '$SCRATCH'/work/crashes/*; do rm "
                                        "\"\\$crash\" 2> /dev/null && kill -SEGV \\$\\$; done\n"
                                        "exec '$output.real'\n"
                                        "END\n"
                                        "chmod +x \"$output\"\n";

static void a_sanitizer_that_crashes_as_it_starts_is_not_the_learners_fault(void **state) {
    (void)state;
    write_file("unsteady.sh", UNSTEADY_COMPILER);
    shell("mkdir crashes lab; cp \"$KIT/chapters/solutions/14-laps.c\" lab");
    const char *grade =
        "CC=\"sh $PWD/unsteady.sh ${CC:-cc}\" bingo grade lab --exercise 14-laps --csv";
    assert_contains(shell("touch crashes/1 crashes/2; %s", grade).out, "\n14-laps.c,passed,");
    assert_string_equal(shell("ls crashes").out, "");
    Ran ran = shell("touch crashes/1 crashes/2 crashes/3; %s", grade);
    assert_contains(ran.out, "\n14-laps.c,not-checked,");
    assert_contains(ran.out, "no fault of the program's");
}

/* A task holds two commands, and then their output up to a blank line. Dots cut that short. */
static void the_commands_in_each_task_print_what_it_shows(void **state) {
    (void)state;
    shell("mkdir work; ln -s \"$KIT/traces\" traces; cp \"$KIT\"/chapters/solutions/build-* work");
    int stages = 0;
    for (const Exercise *stage = course_find(&course, "build-1-draws"); stage;
         stage = course_stage_after(&course, stage)) {
        write_file("task", stage->starter);
        Text shown;
        text_set(&shown, "%s",
                 shell("sed -n '/[$] work/,/^ [*]\\/*$/p' task | sed -n '1d; s/^ [*]   //p'").out);
        char *dots = strstr(shown.chars, "...");
        Ran ran = shell("sed -n 's/^ [*]   [$] //p' task | sh");
        assert_string_equal(ran.err, "");
        assert_true(shown.length > 0 && dots != shown.chars);
        if (dots) {
            assert_memory_equal(ran.out, shown.chars, (size_t)(dots - shown.chars));
        } else {
            assert_string_equal(ran.out, shown.chars);
        }
        stages++;
    }
    assert_int_equal(stages, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(every_starter_fails),
        shell_test(every_solution_passes),
        shell_test(a_sanitizer_that_crashes_as_it_starts_is_not_the_learners_fault),
        shell_test(the_commands_in_each_task_print_what_it_shows),
    };
    return cmocka_run_group_tests(tests, load_course, free_course);
}
