#include "check/check.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands/check_report.h"
#include "cli/commands/commands.h"
#include "cli/load.h"
#include "os/file.h"
#include "ui/print/output.h"

enum { DEFAULT_SECONDS = 10, MAX_SECONDS = 3600 };

/* One bar goes on from task to task, so a slow program shows it however short each task is. */
static void show_progress(void *context, const char *task, int done, int total) {
    ProgressBar *progress = context;
    if (progress->label != task) {
        progress_bar_end(progress);
    }
    progress->label = task;
    progress->total = total;
    progress_bar_update(progress, done);
}

/* Whether writing `text` to a file would lose what is in it. */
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

static bool save_game(const CheckReport *report, const char *path, Text *error) {
    DealText text;
    deal_spell(&report->verdict->failure.trial.deal, report->subject->spelling, &text);
    if (!option(report->args, "--replace") && would_lose(path, text.chars)) {
        return FAIL(error, "%s holds something else, so the game is not saved; --replace allows it",
                    path);
    }
    FILE *file = fopen(path, "wb");
    bool written = file && fputs(text.chars, file) >= 0;
    if (!file || fclose(file) != 0 || !written) {
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    }
    return true;
}

static Status tell(const Arguments *args, const Subject *subject, const Verdict *verdict) {
    CheckReport report = {args, subject, verdict, NULL};
    const char *path = verdict->result == CHECK_FAILED ? option(args, "--save") : NULL;
    Text error;
    report.saved = path && save_game(&report, path, &error) ? path : NULL;
    if (option(args, "--json")) {
        print_verdict_json(&report);
    } else {
        print_verdict(&report);
    }
    if (path && !report.saved) {
        return complain("%s", error.chars);
    }
    return verdict->result == CHECK_PASSED ? STATUS_OK : STATUS_NO;
}

/* The slips of a first try: a bare file name, a source file, or the whole command in quotes. */
static Status complain_unstarted(const char *error, const char *program) {
    const char *hint = "";
    if (access(program, F_OK) == 0 && access(program, X_OK) != 0) {
        hint = "\nGive the command that runs your program, such as ./a.out or python3 day4.py.";
    } else if (access(program, X_OK) == 0 && !strchr(program, '/')) {
        hint = "\nTo run a program in this folder, put ./ before its name.";
    } else if (access(program, F_OK) != 0 && strchr(program, ' ')) {
        hint = "\nGive the command as separate words after --, without quotes around it.";
    }
    return complain("%s%s", error, hint);
}

static Status check(const Arguments *args) {
    long long part = 0;
    long long seconds = DEFAULT_SECONDS;
    if (!option_number(args, "--part", 1, PART_COUNT, &part) ||
        !option_number(args, "--timeout", 1, MAX_SECONDS, &seconds)) {
        return STATUS_ERROR;
    }
    ProgressBar progress = progress_bar_start("", 0);
    Subject subject = {
        .seconds = (double)seconds, .on_progress = show_progress, .context = &progress};
    const char *inputs[] = {option(args, "--input"), NULL};
    WorkdirPlan plan = {.command = (const char *const *)args->operands, .inputs = inputs};
    if (!workdir_open(&subject.workdir, &plan)) {
        return complain("%s", subject.workdir.error.chars);
    }
    Verdict verdict;
    bool checked = check_program(&subject, part ? (int)part - 1 : ANY_PART, &verdict);
    progress_bar_end(&progress);
    workdir_close(&subject.workdir);
    Status status = checked ? tell(args, &subject, &verdict)
                            : complain_unstarted(subject.workdir.error.chars, args->operands[0]);
    verdict_free(&verdict);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .usage = "[--part 1|2] [--input PATH] [--save FILE] -- COMMAND...",
    .summary = "Find a small game that your program, in any language, gets wrong",
    .details =
        "The command runs many times, with your rights, in a copy of your folder. Each game\n"
        "is offered on standard input, as input.txt and input, and in place of {}. The\n"
        "answers may stand among labels and debug output. It exits with 0 for a pass.\n",
    .examples = "  bingo check -- python3 day4.py\n"
                "  bingo check --part 2 --save failing.txt -- ./a.out {}\n"
                "  bingo check --input inputs/day4.txt -- node day4.js\n",
    .options =
        (const Option[]){{"--part", "1|2", "judge this part alone (default: those printed)", false},
                         {"--input", "PATH", "offer the game at this path too", false},
                         {"--save", "FILE", "write the failing game to FILE", false},
                         {"--replace", NULL, "let --save overwrite another file", false},
                         {"--timeout", "N", "allow N seconds a game (default 10)", false},
                         JSON_OPTION,
                         {0}},
    .min_operands = 1,
    .max_operands = INT_MAX,
    .run = check,
};
