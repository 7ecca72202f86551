/* The probe takes the place of solve(), and is played like any solver. It reports by printing
 * marked lines, which survive a crash of the function that it is trying. */
#include "exercises/probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "exercises/course_files.h"
#include "exercises/exercise_games.h"
#include "learner/solver/compiled_solver.h"

#define CALL_MARK "\n@probe-call "
#define FAIL_MARK "\n@probe-fail "

/* A small game in which numbers are drawn twice, and others never. */
enum { PROBE_GAME = 80 };

static const char BEFORE_SOURCE[] = "#define solve learners_solve\n#line 1\n";

static const char BEFORE_PROBE[] =
    "\n\n#undef solve\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#define probe_say(mark, ...) \\\n"
    "    (printf(\"\\n@probe-\" mark \" \" __VA_ARGS__), puts(\"\"), fflush(stdout))\n"
    "#define probe_call(...) probe_say(\"call\", __VA_ARGS__)\n"
    "#define probe_fail(...) (probe_say(\"fail\", __VA_ARGS__), exit(0))\n";

static const char AFTER_PROBE[] =
    "\nvoid solve(Run *run, const Game *game) { probe_main(run, game); }\n";

static bool write_probe(const Scratch *scratch, const Exercise *exercise, const char *source,
                        Text *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&text, &size));
    fputs(BEFORE_SOURCE, stream);
    fputs(source + byte_order_mark_length(source), stream);
    fputs(BEFORE_PROBE, stream);
    fputs(exercise->probe + byte_order_mark_length(exercise->probe), stream);
    fputs(AFTER_PROBE, stream);
    fclose(stream);
    bool written = scratch_write(scratch, "probe.c", allocated(text), size, error);
    free(text);
    return written;
}

/* Sets the finding's line: `wanted_line` if the source has that, or else the line that starts the
 * definition of the function in `call`. */
static void find_line(ProbeFinding *finding, const char *source, const char *call,
                      int wanted_line) {
    Text name;
    text_set(&name, "%.*s(", (int)strcspn(call, "("), call);
    for (int line = 1; *source; line++) {
        Text code;
        text_set(&code, "%.*s", (int)strcspn(source, "\r\n"), source);
        bool is_heading = !strchr(" \t/", source[0]) && !strchr(code.chars, ';');
        bool defines = is_heading && strstr(code.chars, name.chars);
        if (line == wanted_line || (defines && finding->line == 0)) {
            finding->line = line;
            finding->code = code;
        }
        source += strcspn(source, "\n");
        if (*source == '\n') {
            source++;
        }
    }
}

static char *last_call(char *printed) {
    char *last = NULL;
    for (char *at = strstr(printed, CALL_MARK); at; at = strstr(at + 1, CALL_MARK)) {
        last = at + strlen(CALL_MARK);
    }
    return last;
}

/* Reads what a probe printed, cutting it up. `run` says whether the last call came back. */
static void read_finding(ProbeFinding *finding, char *printed, const Recording *run,
                         const char *source) {
    /* If the end of the output is lost, the last call in it is not the one that went wrong. */
    bool is_whole = strlen(printed) + 1000 < MAX_PRINTED_BYTES;
    char *call = last_call(printed);
    if (recording_halt(run) == HALT_NONE || call == NULL || !is_whole) {
        return;
    }
    char *after_call = call + strcspn(call, "\n");
    char *failure = strstr(after_call, FAIL_MARK);
    int crash_line = 0;
    text_set(&finding->story, "%.*s ", (int)(after_call - call), call);
    if (failure) {
        const char *words = failure + strlen(FAIL_MARK);
        text_add(&finding->story, "%.*s", (int)strcspn(words, "\n"), words);
        *failure = '\0';
    } else {
        text_add(&finding->story, "%s", halt_reason(recording_halt(run)));
        if (run->note) {
            text_add(&finding->story, ": %s", run->note);
        }
        text_add(&finding->story, ".");
        if (recording_halt(run) == HALT_CRASH) {
            crash_line = run->events[run->count - 1].line;
        }
    }
    finding->printed = string_copy(after_call + strspn(after_call, "\n"));
    find_line(finding, source, call, crash_line);
}

static bool play_probe(CompiledSolver *solver, const char *source, ProbeFinding *finding,
                       Text *error) {
    SolverJob job = {.game = solver_game(PROBE_GAME, 0)};
    job.limits = solver_limits_for(&job.game);
    job.limits.seconds = 1;
    Recording run = {0};
    bool played = compiled_solver_play(solver, &job, 1, error);
    if (played) {
        played = compiled_solver_recording(solver, 0, &job.game, &run, error);
    }
    char *printed = compiled_solver_printed(solver, 0);
    if (played && printed) {
        read_finding(finding, printed, &run, source);
    }
    free(printed);
    recording_free(&run);
    game_free(&job.game);
    return played;
}

/* Builds the probe below `source`, and plays it unless `finding` is NULL. */
static Build try_probe(const Exercise *exercise, const char *source, ProbeFinding *finding,
                       Text *error) {
    Scratch scratch;
    if (!scratch_make(&scratch, error)) {
        return BUILD_FAILED;
    }
    Path path = scratch_path(&scratch, "probe.c");
    CompiledSolver solver = {0};
    Build build = BUILD_FAILED;
    if (write_probe(&scratch, exercise, source, error)) {
        build = compiled_solver_build(&solver, path.chars, error);
    }
    if (build == BUILD_REJECTED) {
        text_set(error, "probes/%s does not compile below its starter\n%s", exercise->name,
                 solver.messages ? solver.messages : "");
    }
    if (build == BUILD_DONE && finding && !play_probe(&solver, source, finding, error)) {
        build = BUILD_FAILED;
    }
    compiled_solver_free(&solver);
    scratch_remove(&scratch);
    return build;
}

bool probe_solver(const Exercise *exercise, const char *source, ProbeFinding *finding,
                  Text *error) {
    Build build = try_probe(exercise, source, finding, error);
    if (build == BUILD_REJECTED) {
        build = try_probe(exercise, exercise->starter, NULL, error);
    }
    return build == BUILD_DONE;
}
