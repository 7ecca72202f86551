#include "cli/commands/commands.h"
#include "cli/html.h"
#include "cli/load.h"
#include "cli/runs.h"
#include "player/navigate.h"
#include "player/passes.h"
#include "player/view.h"
#include "ui/print/output.h"
#include "ui/terminal/terminal.h"
#include "ui/text/replay_json.h"
#include "ui/text/snapshot.h"
#include "ui/text/transcript.h"

static bool names_a_step(const Arguments *args) {
    return option(args, "--step") || option(args, "--turn");
}

/* Reads --step or --turn, or complains. */
static bool read_step(const Arguments *args, const Recording *run, int *step) {
    long long number = 0;
    if (!option(args, "--turn")) {
        bool is_valid = option_number(args, "--step", 0, run->count, &number);
        *step = (int)number;
        return is_valid;
    }
    if (option(args, "--step")) {
        complain("give --step or --turn, not both");
        return false;
    }
    if (!option_number(args, "--turn", 1, MAX_DRAWS, &number)) {
        return false;
    }
    *step = navigate_to_turn(run, (int)number, 1);
    if (*step == 0) {
        int last = navigate_last_turn(run);
        if (last == 0) {
            complain("this run has no turns; use --step");
        } else {
            complain("this run has no turn %lld: its last is %d", number, last);
        }
    }
    return *step != 0;
}

/* Whether to take the screen. If that was meant and cannot be, remarks why. */
static bool takes_screen(const Arguments *args) {
    if (option(args, "--print")) {
        return false;
    }
    Text why;
    bool is_usable = terminal_is_usable(&why);
    if (why.length > 0) {
        remark("Printing the replay: %s.", why.chars);
    }
    return is_usable;
}

/* Moves a pair of runs to where they part. A program's marks are only compared at its fault. */
static void go_to_parting(Player *player, const ReplayRequest *request) {
    if (!recording_is_program(request->run) && !recording_is_program(request->against)) {
        player_seek(player, parting_step(request->game, request->run, request->against));
    } else if (player_has_fault(player)) {
        player_act(player, ACTION_FAULT);
    } else {
        player_act(player, ACTION_END);
    }
}

static void print_replay(const Arguments *args, const ReplayRequest *request) {
    if (!names_a_step(args) && !request->against && !request->predicts) {
        print_transcript(request->game, request->run);
        return;
    }
    Player player;
    player_init(&player, request);
    if (names_a_step(args)) {
        print_snapshot(&player);
        if (request->predicts && !view_open_question(&player)) {
            remark("No question is open at this step. Leave the step out to print them all.");
        }
    } else if (request->predicts) {
        print_questions(&player);
    } else {
        go_to_parting(&player, request);
        print_snapshot(&player);
    }
    player_free(&player);
}

static Status print_json(const Arguments *args, const ReplayRequest *request) {
    if (request->against) {
        return complain("--json tells one run; it does not go with --against");
    }
    if (names_a_step(args)) {
        print_replay_json(request->game, request->run, request->step, request->step);
    } else {
        print_replay_json(request->game, request->run, 1, request->run->count);
    }
    return STATUS_OK;
}

static Status present(const Arguments *args, const Runs *runs) {
    ReplayRequest request = {.title = runs->title.chars,
                             .game = &runs->game,
                             .run = &runs->run,
                             .predicts = option(args, "--predict") != NULL,
                             .shows_macros = option(args, "--macros") != NULL};
    if (runs->has_against) {
        request.against = &runs->against;
    }
    if (!read_step(args, &runs->run, &request.step)) {
        return STATUS_ERROR;
    }
    if (option(args, "--html")) {
        return write_html(args, runs, &request);
    }
    if (option(args, "--json")) {
        return print_json(args, &request);
    }
    if (!takes_screen(args)) {
        print_replay(args, &request);
        return STATUS_OK;
    }
    Text error;
    if (!terminal_replay(&request, option(args, "--ascii") != NULL, &error)) {
        return complain("%s", error.chars);
    }
    return STATUS_OK;
}

static Status replay(const Arguments *args) {
    Runs runs;
    Status status = STATUS_ERROR;
    if (runs_load(&runs, args)) {
        status = present(args, &runs);
    }
    runs_free(&runs);
    return status;
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .usage = "DB-OR-GAME [--run R] [--against R] [--step N] [--print] [--html FILE]",
    .summary = "Step through a run: full screen, as text, or as a web page",
    .details = "Given a game file, it first plays it with the solver R (default: for-loop).\n"
               "On the full screen, ? lists the keys. Without a terminal, it prints.\n",
    .examples = "  bingo replay day4.check.db --against for-loop\n"
                "  bingo replay game.db --run stray-break --against index-removal\n"
                "  bingo replay traces/classroom.txt --run flag --print --step 40\n",
    .options =
        (const Option[]){
            RUN_OPTION,
            {"--against", "R", "show a second run, or a solver of the kit's, beside it", false},
            {"--step", "N", "open at step N; with --print, show just that step", false},
            {"--turn", "N", "the same, at the start of turn N", false},
            {"--predict", NULL, "ask before a telling step; with --print, list questions", false},
            {"--macros", NULL, "show a solver with its TRACE_ macros, not as plain C", false},
            {"--ascii", NULL, "draw the full screen in ASCII alone", false},
            {"--print", NULL, "tell the run as text, a step a line", false},
            {"--html", "FILE", "write the simulator: one web page that works offline", false},
            {"--replace", NULL, "let --html overwrite a file that is not such a page", false},
            JSON_OPTION,
            DRAWS_OPTION,
            MAX_EVENTS_OPTION,
            {0},
        },
    .min_operands = 1,
    .max_operands = 1,
    .run = replay,
};
