/* Recording a learner's program: its steps, its faults, and the sound code that has none. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "learner/record_program.h"
#include "memory/history.h"
#include "support/shell.h"

#define DATA PROJECT_DIR "/tests/learner/data/"

static CProgram build(const char *path) {
    CProgram program;
    Text error;
    if (c_program_open(&program, path, &error) != BUILD_DONE ||
        c_program_build_recorded(&program, &error) != BUILD_DONE) {
        fail_msg("%s\n%s", error.chars, program.messages ? program.messages : "");
    }
    return program;
}

static RecordedRun record(const CProgram *program, RecordPlan plan) {
    RecordedRun run;
    Text error;
    plan.is_alone = true;
    plan.game = plan.game ? plan.game : "";
    plan.seconds = plan.seconds > 0 ? plan.seconds : 100;
    if (!record_program(program, &plan, &run, &error)) {
        fail_msg("%s", error.chars);
    }
    return run;
}

static RecordedRun record_path(const char *path, RecordPlan plan) {
    CProgram program = build(path);
    RecordedRun run = record(&program, plan);
    c_program_close(&program);
    return run;
}

static void assert_finished(const RecordedRun *run) {
    if (recording_halt(&run->recording) != HALT_NONE) {
        fail_msg("halted at line %d: %s", run->recording.events[run->recording.count - 1].line,
                 run->recording.note);
    }
}

/* The lines of a run's steps, as "1 2 3". */
static Text lines_of(const Recording *recording) {
    Text lines = {0};
    for (int i = 0; i < recording->count; i++) {
        text_add(&lines, "%s%d", i > 0 ? " " : "", recording->events[i].line);
    }
    return lines;
}

static void every_line_that_runs_is_a_step_and_no_other(void **state) {
    (void)state;
    write_file("a.c", "#include <stdlib.h>\n"                 /* 1 */
                      "static int one(void) { return 1; }\n"  /* 2 */
                      "int main(void) {\n"                    /* 3 */
                      "    int n = 0;\n"                      /* 4 */
                      "    for (int i = 0; i < 9; i++) {\n"   /* 5 */
                      "        if (i == 1) {\n"               /* 6 */
                      "            n++;\n"                    /* 7 */
                      "            break;\n"                  /* 8 */
                      "        }\n"                           /* 9 */
                      "        n++;\n"                        /* 10 */
                      "        continue;\n"                   /* 11 */
                      "    }\n"                               /* 12 */
                      "    srand(1);\n"                       /* 13 */
                      "    while (n < 4) n++;\n"              /* 14 */
                      "    for (int r = 0; r < 1; r++)\n"     /* 15 */
                      "        for (int c = 0; c < 1; c++)\n" /* 16 */
                      "            if (n == 0)\n"             /* 17 */
                      "                break;\n"              /* 18 */
                      "    n += one();\n"                     /* 19 */
                      "    goto end;\n"                       /* 20 */
                      "    n = 0;\n"                          /* 21 */
                      "end: return n - 5;\n"                  /* 22 */
                      "}\n");
    RecordedRun run = record_path("a.c", (RecordPlan){0});
    assert_finished(&run);
    assert_string_equal(lines_of(&run.recording).chars,
                        "3 4 5 6 10 11 5 6 7 8 13 14 14 14 15 16 17 16 15 19 2 19 20 22");
    recorded_run_free(&run);
}

typedef struct {
    const char *name;
    Halt halt;
} NamedHalt;

static Halt halt_named(const char *name) {
    static const NamedHalt HALTS[] = {{"crash", HALT_CRASH},
                                      {"events", HALT_EVENTS},
                                      {"output", HALT_OUTPUT},
                                      {"time", HALT_TIME},
                                      {"memory_limit", HALT_MEMORY}};
    for (int i = 0; i < COUNT(HALTS); i++) {
        if (strcmp(HALTS[i].name, name) == 0) {
            return HALTS[i].halt;
        }
    }
    return HALT_FAULT;
}

static RecordedRun record_case(const CProgram *program, int number, Halt halt) {
    Text argument;
    text_set(&argument, "%d", number);
    return record(program, (RecordPlan){.game = "a long line\n",
                                        .arguments = (const char *[]){argument.chars, NULL},
                                        .max_steps = halt == HALT_EVENTS ? 5000 : 0,
                                        .seconds = halt == HALT_TIME ? 3 : 0});
}

static bool is_told(const CProgram *program, int number, int line, const char *kind,
                    const char *words) {
    Halt halt = halt_named(kind);
    RecordedRun run = record_case(program, number, halt);
    const Recording *recording = &run.recording;
    Fault fault = findings_first(&recording->findings);
    const char *story = recording->note ? recording->note : "";
    int found = recording->events[recording->count - 1].line;
    bool is_right = recording_halt(recording) == halt && strncmp(run.out, "started\n", 8) == 0;
    assert_null(memchr(recording->memory->printed, '=', (size_t)recording->memory->printed_length));
    if (halt == HALT_FAULT) {
        story = fault.story.chars;
        found = fault.line;
        is_right = is_right && strcmp(fault_kind_name(fault.kind), kind) == 0 && fault.blamed;
    }
    is_right = is_right && found == line && strstr(story, words);
    if (!is_right) {
        print_error("case %d, line %d: it %s at line %d\n%s\n", number, line,
                    halt_reason(recording_halt(recording)), found, story);
    }
    recorded_run_free(&run);
    return is_right;
}

static void every_fault_is_told_with_its_line(void **state) {
    (void)state;
    CProgram program = build(DATA "faults.c.txt");
    char *source = read_file(DATA "faults.c.txt", NULL);
    int count = 0;
    int line = 1;
    for (const char *text = source; *text; text++) {
        line += *text == '\n';
        int number;
        char kind[20];
        char words[200] = "";
        if (sscanf(text, "/* %d %19[a-z_]: %199[^*]", &number, kind, words) >= 2) {
            words[*words ? strlen(words) - 1 : 0] = '\0';
            count += is_told(&program, number, line, kind, words);
        }
    }
    assert_int_equal(count, 54);

    RecordedRun run = record_case(&program, 47, HALT_NONE);
    assert_finished(&run);
    assert_int_equal(run.recording.memory->exit_status, 3);
    const Memory *memory = run.recording.memory;
    assert_contains(memory->remarks[memory->remark_count - 1].text, "20 bytes was never freed");
    recorded_run_free(&run);
    free(source);
    c_program_close(&program);
}

static void sound_code_is_not_accused_and_prints_what_it_prints_alone(void **state) {
    (void)state;
    CProgram program = build(DATA "sound.c.txt");
    RecordedRun run = record(&program, (RecordPlan){.game = "12\n34\n"});
    assert_finished(&run);
    Text error;
    assert_int_equal(c_program_build_plain(&program, false, &error), BUILD_DONE);
    assert_string_equal(run.out, shell("printf '12\\n34\\n' | '%s'", program.plain.chars).out);
    for (int i = 0; i < run.recording.memory->remark_count; i++) {
        assert_int_not_equal(run.recording.memory->remarks[i].kind, REMARK_LEAK);
    }
    recorded_run_free(&run);
    c_program_close(&program);
}

/* The line that last wrote a variable of main's, as of the last step. */
static int last_writer(const Recording *recording, const char *name) {
    MemoryView view;
    memory_view_init(&view, recording->memory);
    recording_seek_memory(recording, &view, recording->count);
    MemoryPlace place;
    Text error;
    assert_true(place_find(&view, 0, name, &place, &error));
    int write = history_last_write(recording->memory, place, recording->count);
    memory_view_free(&view);
    return write == NO_ID ? 0 : recording->memory->writes[write].line;
}

static void library_writes_and_output_belong_to_their_own_lines(void **state) {
    (void)state;
    write_file("a.c", "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                      "int cmp(const void *a, const void *b) { return *(int *)a - *(int *)b; }\n"
                      "int main(void) {\n"
                      "    int n, unread, list[2] = {2, 1}, wiped[2]; char line[9], *end;\n"
                      "    scanf(\"%d %d\", &n, &unread);\n"     /* 7 */
                      "    fgets(line, sizeof line, stdin);\n"   /* 8 */
                      "    strtok(line, \",\");\n"               /* 9 */
                      "    strtol(line, &end, 10);\n"            /* 10 */
                      "    qsort(list, 2, sizeof *list, cmp);\n" /* 11 */
                      "    memset(wiped, 0, sizeof wiped);\n"    /* 12 */
                      "    puts(\"a\");\n"                       /* 13 */
                      "    printf(\"7 is %d\\n\", n);\n"         /* 14 */
                      "}\n");
    RecordedRun run = record_path("a.c", (RecordPlan){.game = "7 x,y\n"});
    assert_finished(&run);
    const char *names[] = {"n", "line[0]", "line[1]", "end", "list[0]", "wiped[1]"};
    for (int i = 0; i < COUNT(names); i++) {
        assert_int_equal(last_writer(&run.recording, names[i]), 7 + i);
    }
    assert_int_equal(last_writer(&run.recording, "unread"), 0);

    const Memory *memory = run.recording.memory;
    assert_int_equal(run.recording.events[memory->outputs[0].step - 1].line, 13);
    const MemoryOutput *value = &memory->outputs[memory->output_count - 2];
    assert_int_equal(value->start, strlen("a\n7 is "));
    assert_string_equal(memory->variables[memory->objects[value->object].variable].name, "n");
    recorded_run_free(&run);
}

static Text last_value(const Recording *recording, const char *name) {
    MemoryView view;
    memory_view_init(&view, recording->memory);
    recording_seek_memory(recording, &view, recording->count);
    MemoryPlace place;
    Text text = {0};
    if (place_find(&view, 0, name, &place, &text)) {
        place_text(&view, place, 40, &text);
    }
    memory_view_free(&view);
    return text;
}

static void variables_show_what_they_hold(void **state) {
    (void)state;
    write_file("mine.c", "#include <stdio.h>\n"
                         "char *gets(char *line);\n"
                         "int main(int argc, char **argv) {\n"
                         "    char **rest = argv + 1, line[9];\n"
                         "    const unsigned char *bytes = (const unsigned char *)\"abc\";\n"
                         "    gets(line);\n"
                         "    FILE *in = stdin, *none = fopen(\"no such file\", \"r\");\n"
                         "    if (argc > 0) {\n"
                         "        int inner[argc];\n"
                         "        inner[0] = 5;\n"
                         "    }\n"
                         "    int outer[argc];\n"
                         "    outer[0] = 7;\n"
                         "    return 0;\n"
                         "}\n");
    RecordedRun run = record_path(
        "mine.c", (RecordPlan){.game = "one\ntwo\n", .arguments = (const char *[]){"-v", NULL}});
    assert_finished(&run);
    assert_string_equal(last_value(&run.recording, "argv").chars, "{\"./mine\", \"-v\", NULL}");
    assert_string_equal(last_value(&run.recording, "rest").chars, "{\"-v\", NULL}");
    assert_string_equal(last_value(&run.recording, "bytes").chars, "\"abc\"");
    assert_string_equal(last_value(&run.recording, "line").chars, "\"one\"");
    assert_string_equal(last_value(&run.recording, "outer").chars, "{7, ?}");
    assert_string_equal(last_value(&run.recording, "in").chars, "(a FILE)");
    assert_string_equal(last_value(&run.recording, "none").chars, "NULL");
    recorded_run_free(&run);
}

static void only_a_loop_in_which_nothing_changes_is_halted_early(void **state) {
    (void)state;
    write_file("a.c", "int same(int n) { return n; }\n"
                      "int main(int argc, char **argv) {\n"
                      "    for (int i = 0; i < 250000; i += same(argc - 1)) {}\n"
                      "}\n");
    CProgram program = build("a.c");
    RecordedRun run = record(&program, (RecordPlan){0});
    assert_contains(run.recording.note, "the same lines with the same values");
    assert_true(run.recording.count <= 200000);
    recorded_run_free(&run);

    run = record(&program, (RecordPlan){.max_steps = 210000});
    assert_contains(run.recording.note, "it ran more than 210000 lines");
    recorded_run_free(&run);

    run = record(&program, (RecordPlan){.arguments = (const char *[]){"1", "2", NULL}});
    assert_finished(&run);
    assert_true(run.recording.count > 200000);
    recorded_run_free(&run);
    c_program_close(&program);
}

/* The library crashes the process before the hooks start, for as long as `crashes` has bytes. */
static void a_crash_of_the_sanitizer_as_it_starts_is_not_the_programs(void **state) {
    (void)state;
    write_file("crash.c", "#include <signal.h>\n#include <sys/stat.h>\n#include <unistd.h>\n"
                          "static void crash(void) {\n"
                          "    struct stat facts;\n"
                          "    if (stat(CRASHES, &facts) == 0 && facts.st_size > 0) {\n"
                          "        truncate(CRASHES, facts.st_size - 1);\n"
                          "        raise(SIGSEGV);\n"
                          "    }\n"
                          "}\n"
                          "__attribute__((used, section(\".preinit_array\")))\n"
                          "static void (*first)(void) = crash;\n");
    shell("cc -w -c -DCRASHES=\"\\\"$PWD/crashes\\\"\" crash.c");
    write_file("a.c", "int main(void) { return 0; }\n");
    setenv("LDLIBS", "crash.o", 1);
    CProgram program = build("a.c");
    Text error;
    assert_int_equal(c_program_build_plain(&program, false, &error), BUILD_DONE);
    unsetenv("LDLIBS");

    write_file("crashes", "12");
    RecordedRun run = record(&program, (RecordPlan){0});
    assert_finished(&run);
    assert_string_equal(shell("cat crashes").out, "");
    recorded_run_free(&run);

    write_file("crashes", "123");
    assert_false(
        record_program(&program, &(RecordPlan){.game = "", .is_alone = true}, &run, &error));
    assert_contains(error.chars, "no fault of the program's");
    recorded_run_free(&run);
    c_program_close(&program);
}

static void what_gcc_takes_is_recorded(void **state) {
    (void)state;
    shell("mkdir old");
    write_file("old/main.c",
               "#include \"own.h\"\n"
               "int shared;\n"
               "main() { char *p = malloc(2); p[0] = read(1, 2); printf(\"%d\", p[0]);\n"
               "    switch (p[0]) { case 3: int n = 4; printf(\"%d\", n);\n"
               "    default:\n"
               "    } free(p); }\n");
    write_file("old/own.h", "int read(int a, int b);\n");
    write_file("old/own.c",
               "int shared;\nint read(int a, int b) { bool is = true; return a + b * is; }\n");
    RecordedRun run = record_path("old", (RecordPlan){0});
    assert_finished(&run);
    assert_string_equal(run.out, "34");
    assert_int_equal(run.recording.memory->file_count, 2);
    assert_null(strstr(run.recording.author.source, ":;"));
    recorded_run_free(&run);
}

static bool count_activity(void *context, const Activity *activity) {
    int *counts = context;
    counts[activity->kind]++;
    return true;
}

static void the_activity_log_can_be_read_again(void **state) {
    (void)state;
    write_file("a.c", "int main(void) { for (int i = 0; i < 5000; i++) {} }\n");
    RecordedRun run = record_path("a.c", (RecordPlan){.keeps_activity = true});
    for (int pass = 0; pass < 2; pass++) {
        int counts[ACTIVITY_STRCMP + 1] = {0};
        assert_true(activity_log_read(run.activity, 0, count_activity, counts));
        assert_int_equal(counts[ACTIVITY_CONSTANT], 5001);
        assert_int_equal(counts[ACTIVITY_CALL], 1);
    }
    recorded_run_free(&run);
}

typedef struct {
    int first_step;
    int count;
    uint64_t sum;
} Tail;

static bool add_to_tail(void *context, const Activity *activity) {
    Tail *tail = context;
    if (activity->step >= tail->first_step) {
        tail->count++;
        tail->sum = tail->sum * 31 + activity->value + activity->address + activity->site;
    }
    return true;
}

static void the_activity_log_can_be_read_from_any_step(void **state) {
    (void)state;
    write_file("a.c", "int main(void) {\nunsigned x = 1;\nfor (int i = 0; i < 40000; i++) {\n"
                      "x = x * 69069 + 1;\n}\n}\n");
    RecordedRun run = record_path("a.c", (RecordPlan){.keeps_activity = true});
    assert_true(run.recording.count > 80000);
    for (int step = 1; step < 80000; step += 7919) {
        Tail picked = {.first_step = step};
        Tail given = {0};
        assert_true(activity_log_read(run.activity, 0, add_to_tail, &picked));
        assert_true(activity_log_read(run.activity, step, add_to_tail, &given));
        assert_true(given.count > 0);
        assert_int_equal(given.count, picked.count);
        assert_int_equal(given.sum, picked.sum);
    }
    recorded_run_free(&run);
}

int main(void) {
    Text why;
    if (!recorder_is_available(&why)) {
        printf("skipped: %s\n", why.chars);
        return 0;
    }
    const struct CMUnitTest tests[] = {
        shell_test(every_line_that_runs_is_a_step_and_no_other),
        shell_test(every_fault_is_told_with_its_line),
        shell_test(sound_code_is_not_accused_and_prints_what_it_prints_alone),
        shell_test(library_writes_and_output_belong_to_their_own_lines),
        shell_test(variables_show_what_they_hold),
        shell_test(only_a_loop_in_which_nothing_changes_is_halted_early),
        shell_test(a_crash_of_the_sanitizer_as_it_starts_is_not_the_programs),
        shell_test(what_gcc_takes_is_recorded),
        shell_test(the_activity_log_can_be_read_again),
        shell_test(the_activity_log_can_be_read_from_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
