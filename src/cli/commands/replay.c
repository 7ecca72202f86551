#include "cli/commands/commands.h"
#include "cli/commands/html.h"
#include "cli/commands/runs.h"
#include "cli/commands/transcript.h"
#include "cli/load.h"
#include "player/show.h"
#include "ui/print/output.h"
#include "ui/terminal/terminal.h"

/* Whether to take the screen. If that was meant and cannot be, remarks why. */
static bool takes_screen(const Arguments *args) {
    if (option(args, "--print") || option(args, "--json")) {
        return false;
    }
    Text why;
    bool is_usable = terminal_is_usable(&why);
    if (why.length > 0) {
        remark("Printing the replay: %s.", why.chars);
    }
    return is_usable;
}

static Status show_on_screen(const Arguments *args, const Show *show) {
    Text error;
    return terminal_replay(show, option(args, "--ascii") != NULL, &error) ? STATUS_OK : complain("%s", error.chars);
}

static Status present(const Arguments *args, const Runs *runs) {
    long long step = 0;
    if (!option_number(args, "--step", 0, runs->run.count, &step)) {
        return STATUS_ERROR;
    }
    Show show = {runs->title.chars, &runs->game, &runs->run,
                 runs->has_against ? &runs->against : NULL, (int)step, option(args, "--predict") != NULL, false};
    if (option(args, "--html")) {
        return write_html(args, runs, &show);
    }
    if (takes_screen(args)) {
        return show_on_screen(args, &show);
    }
    return print_replay(&show, option(args, "--step") != NULL, option(args, "--json") != NULL);
}

static Status replay(const Arguments *args) {
    Runs runs;
    Status status = runs_load(&runs, args) ? present(args, &runs) : STATUS_ERROR;
    runs_free(&runs);
    return status;
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .usage = "DB-OR-GAME [--run R] [--against R] [--step N] [--print] [--html FILE]",
    .summary = "Step through a run: full screen, as text, or as a web page",
    .details = "Given a game file, it first plays it with the solver R (default: for-loop).\n"
               "On the full screen, ? lists the keys. Without a terminal, it prints.\n",
    .examples = "  bingo replay game.db --run stray-break --against index-removal\n"
                "  bingo replay traces/classroom.txt --run flag --print --step 40\n",
    .options =
        (const Option[]){
            RUN_OPTION,
            {"--against", "R", "show a second run beside it, on the same turn", false},
            {"--step", "N", "open at step N; with --print, draw the boards there", false},
            {"--predict", NULL, "start in predict mode: ask before a telling step", false},
            {"--ascii", NULL, "draw the full screen in ASCII alone", false},
            {"--print", NULL, "tell the run as text, a step a line", false},
            {"--html", "FILE", "write the simulator: one web page that works offline", false},
            JSON_OPTION,
            DRAWS_OPTION,
            MAX_EVENTS_OPTION,
            {0},
        },
    .min_operands = 1,
    .max_operands = 1,
    .run = replay,
};
