#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/check_options.h"
#include "cli/commands/commands.h"
#include "cli/load.h"
#include "cli/record.h"
#include "os/file.h"
#include "ui/text/check/advice.h"
#include "ui/text/check/check_json.h"

/* One bar goes on from task to task, so a slow program shows it however short each task is. */
static void show_progress(void *context, const char *task, int done, int total) {
    ProgressBar *progress = context;
    if (progress->label != task) {
        progress_bar_end(progress);
    }
    progress->label = task;
    progress->total = 1;
    if (total > 0) {
        progress->total = total;
    }
    progress_bar_update(progress, done);
}

/* Whether writing `text` to a file would lose what is in it. Another game counts as a loss too,
 * since it may be the learner's only copy of their input. */
static bool would_lose(const char *path, const char *text) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return false;
    }
    Text error;
    char *old = file_read(path, &error);
    bool differs = !old || strcmp(old, text) != 0;
    free(old);
    return differs;
}

static bool save_game(const Arguments *args, const char *path, const char *text) {
    if (!option(args, "--replace") && would_lose(path, text)) {
        complain("%s holds something else, so the game is not saved; --replace allows it", path);
        return false;
    }
    Text error;
    if (!file_replace(path, text, &error)) {
        complain("%s", error.chars);
        return false;
    }
    return true;
}

/* NAME.check.db, for the file NAME.c or the folder NAME. */
static Text default_database(const char *source) {
    Path real;
    bool is_folder = path_is_folder(source);
    const char *name = file_name(source);
    if (is_folder && realpath(source, real.chars)) {
        name = file_name(real.chars);
    }
    int length = (int)strlen(name);
    if (!is_folder) {
        length -= (int)strlen(".c");
    }
    Text path;
    text_set(&path, "%.*s.check.db", length, name);
    return path;
}

/* A database that -o names is added to, as by trace. The default one is replaced each time. */
static bool save_recording(const Arguments *args, const char *path, const CheckOutcome *outcome) {
    Given replace = {"--replace", ""};
    Arguments replacing = {.options = &replace, .option_count = 1};
    Entry entry = {.recording = &outcome->recording};
    if (!option(args, "-o")) {
        args = &replacing;
    }
    return record_runs(args, path, &outcome->result.failure.trial.game, &entry, 1);
}

static Status save_and_report(const Arguments *args, const CheckPlan *plan,
                              const CheckOutcome *outcome) {
    const CheckResult *result = &outcome->result;
    CheckReport report = {.plan = plan, .outcome = outcome, .bingo = args->program};
    Status status = STATUS_NO;
    if (result->verdict == CHECK_PASSED) {
        status = STATUS_OK;
    }
    const char *game_path = option(args, "--save");
    if (game_path && result->verdict == CHECK_FAILED) {
        report.save_was_asked = true;
        if (save_game(args, game_path, result->failure.trial.text)) {
            report.saved_game = game_path;
        } else {
            status = STATUS_ERROR;
        }
    }
    Text default_path;
    if (outcome->recording.memory) {
        default_path = default_database(plan->source);
        const char *path = option(args, "-o");
        if (path == NULL) {
            path = default_path.chars;
        }
        if (save_recording(args, path, outcome)) {
            report.database = path;
        } else {
            status = STATUS_ERROR;
        }
    }
    if (!option(args, "--json")) {
        print_check_report(&report);
        return status;
    }
    print_json_value(check_json(&report));
    if (result->verdict == CHECK_UNREAD) {
        remark("The program %s. Without --json, the report says what to do.",
               unread_words(result->unread));
    }
    if (outcome->not_recorded.length > 0) {
        remark("It was judged by its output alone: %s", outcome->not_recorded.chars);
    }
    return status;
}

/* What goes wrong on a first try: a bare file name, a script, or the whole command in quotes. */
static const char *hint_for_command(const char *program) {
    bool exists = access(program, F_OK) == 0;
    bool runs = access(program, X_OK) == 0;
    if (exists && (path_has_ending(program, ".c") || path_is_folder(program))) {
        return "\nGive one .c file, or the folder of a program that has several."
               "\nA game of your own goes after --game, and the program's arguments after --.";
    }
    if (exists && !runs) {
        return "\nGive the command that runs your program, such as ./a.out or python3 day4.py.";
    }
    if (runs && !strchr(program, '/')) {
        return "\nTo run a program in this folder, put ./ before its name.";
    }
    if (!exists && strchr(program, ' ')) {
        return "\nGive the command as separate words after --, without quotes around it.";
    }
    return "";
}

static Status complain_unchecked(const CheckPlan *plan, const CheckOutcome *outcome) {
    if (outcome->compiler_messages) {
        string_make_harmless(outcome->compiler_messages, "\t\n");
        fputs(outcome->compiler_messages, stderr);
    }
    if (plan->source) {
        return complain("%s", outcome->error.chars);
    }
    return complain("%s%s", outcome->error.chars, hint_for_command(plan->words[0]));
}

/* A C file or a folder stands alone, or alone before the -- that its arguments follow. */
static bool names_source(const Arguments *args) {
    const char *first = args->operands[0];
    bool is_c_file = path_has_ending(first, ".c");
    /* `bingo check -- day4` runs a program on PATH, also beside a folder of that name. */
    bool is_command = args->dashes_at == 0 && process_find(first).chars[0] != '\0';
    return (is_c_file || path_is_folder(first)) && !is_command &&
           (args->operand_count == 1 || args->dashes_at == 1);
}

/* Loads the game of --game, and gives its file as the learner saved it, for the caller to free. */
static char *load_own_game(const Arguments *args, Game *game, InputPaths *inputs) {
    const char *path = option(args, "--game");
    if (!load_game(args, path, game)) {
        return NULL;
    }
    if (!right_answers(game).winner[PART_FIRST].board) {
        complain("no board wins in %s, so there is no answer to check", path);
        return NULL;
    }
    Text error;
    char *text = NULL;
    if (strcmp(path, "-") != 0) {
        text = file_read(path, &error);
    }
    if (!text) {
        return test_game_text(game, SPELT_AS_USUAL); /* It is a pipe, or is very large. */
    }
    if (!path_is_within(path, "/dev")) {
        inputs->paths[inputs->count] = path; /* The program may well open it by that name. */
        inputs->count++;
    }
    return text;
}

static Status run_plan(const Arguments *args, CheckPlan *plan) {
    ProgressBar progress = progress_bar_start("", 0);
    plan->listener = (CheckListener){show_progress, &progress};
    CheckOutcome outcome;
    check_program(plan, &outcome);
    progress_bar_end(&progress);
    plan->listener = (CheckListener){0};
    Status status;
    if (outcome.end == CHECK_DONE) {
        status = save_and_report(args, plan, &outcome);
    } else {
        status = complain_unchecked(plan, &outcome);
    }
    check_outcome_free(&outcome);
    return status;
}

static Status check(const Arguments *args) {
    CheckPlan plan = {.words = (const char *const *)args->operands};
    InputPaths inputs;
    if (!load_check_options(args, &inputs, &plan)) {
        return STATUS_ERROR;
    }
    if (names_source(args)) {
        plan.source = args->operands[0];
        plan.words++;
        plan.max_memory = USUAL_MAX_MEMORY;
    } else if (option(args, "-o")) {
        return complain("-o is for a C file or folder: only that can be recorded");
    }
    if (!option(args, "--game")) {
        return run_plan(args, &plan);
    }
    Game game = {0};
    char *text = load_own_game(args, &game, &inputs);
    Status status = STATUS_ERROR;
    if (text) {
        plan.request.own_game = &game;
        plan.request.own_text = text;
        status = run_plan(args, &plan);
    }
    free(text);
    game_free(&game);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .usage = "[OPTIONS] FILE.c|DIR [-- ARG...]  or  [OPTIONS] -- COMMAND...",
    .summary = "Find a small game that your program gets wrong, and where it goes wrong",
    .details = "A C file, or a folder of them, is compiled, and its run on the failing game is\n"
               "recorded. For any other language, give the command. The program runs many\n"
               "times, with your rights, in a copy of your folder. Each game is offered on\n"
               "standard input, as input.txt and input, and in place of {}. The answers may\n"
               "stand among labels and debug output. It exits with 0 for a pass.\n",
    .examples = "  bingo check day4.c\n"
                "  bingo check --game input.txt day4.c\n"
                "  bingo check --part both -- python3 day4.py\n"
                "  bingo check --input inputs/day4.txt --save failing.txt -- node day4.js\n",
    .options =
        (const Option[]){
            {"--part", "1|2|both", "insist on these parts (default: those printed)", false},
            {"--game", "GAME", "play and shrink this game, instead of the kit's", false},
            CHECK_INPUT_OPTION,
            {"--save", "FILE", "write the failing game to FILE", false},
            {"-o", "DB", "add the recording to DB (default: a new NAME.check.db)", false},
            {"--replace", NULL, "let --save and -o drop what their file holds", false},
            CHECK_TIMEOUT_OPTION,
            JSON_OPTION,
            {0}},
    .min_operands = 1,
    .max_operands = INT_MAX,
    .run = check,
};
