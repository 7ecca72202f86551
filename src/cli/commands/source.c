#include "cli/commands/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/load.h"
#include "learner/program.h"
#include "ui/print/output.h"

enum { MOST_SECONDS = 86400, RUNAWAY_PRINTED_BYTES = 2000 };

static bool read_limits(const Arguments *args, Limits *limits) {
    long long seconds = 0;
    if (!option_number(args, "--timeout", 1, MOST_SECONDS, &seconds)) {
        return false;
    }
    limits->seconds = seconds > 0 ? (double)seconds : limits->seconds;
    if (!option(args, "--max-events")) {
        return true;
    }
    limits->turn_events = INT_MAX;
    return load_max_events(args, &limits->events);
}

/* Passes on text of any length, such as remark() would cut off. */
static void relay(char *text, size_t most) {
    if (!text || !*text) {
        return;
    }
    bool is_cut = strlen(text) >= most;
    if (is_cut) {
        text[most] = '\0';
    }
    string_make_harmless(text, "\t\n");
    fprintf(stderr, "%s%s", text, text[strlen(text) - 1] == '\n' ? "" : "\n");
    if (is_cut) {
        remark("(The rest of the solver's output is left out.)");
    }
}

static void relay_printed(const Program *program, Halt halt) {
    char *printed = program_printed(program, 0);
    bool ran_away = halt == HALT_TIME || halt == HALT_EVENTS;
    relay(printed, ran_away ? RUNAWAY_PRINTED_BYTES : MAX_PRINTED_BYTES);
    free(printed);
}

bool source_record(const Arguments *args, const char *path, const Game *game,
                   Recording *recording) {
    *recording = (Recording){0};
    Job job = {*game, limits_for(game)};
    if (!read_limits(args, &job.limits)) {
        return false;
    }
    Text error;
    Program program;
    bool built = program_build(&program, path, &error) == BUILD_DONE;
    relay(program.messages, SIZE_MAX);
    bool recorded = built && program_play(&program, &job, 1, &error) &&
                    program_recording(&program, 0, game, recording, &error);
    Halt halt = recording_halt(recording);
    if (recorded) {
        relay_printed(&program, halt);
    }
    program_free(&program);
    if (!recorded) {
        complain("%s", error.chars);
    } else if (halt == HALT_REFUSED) {
        complain("%s %s: %s", path, halt_reason(halt), recording->note ? recording->note : "");
    } else if (halt == HALT_TIME || halt == HALT_EVENTS) {
        remark("%s seems to loop for ever. If it only needs longer, raise %s.", path,
               halt == HALT_TIME ? "--timeout" : "--max-events");
    }
    return recorded && halt != HALT_REFUSED;
}
