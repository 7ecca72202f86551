#include "cli/commands/html.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "ui/print/output.h"
#include "ui/web/page.h"

/* Whether `input`, which may be NULL or "-", is the file that `target` describes. */
static bool is_same_file(const char *input, const struct stat *target) {
    struct stat facts;
    return input &&
           (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &facts) : stat(input, &facts)) == 0 &&
           facts.st_dev == target->st_dev && facts.st_ino == target->st_ino;
}

static bool may_replace(const Arguments *args, const char *path, Text *error) {
    struct stat target;
    if (stat(path, &target) != 0) {
        return true;
    }
    if (is_same_file(args->operands[0], &target) ||
        is_same_file(option(args, "--draws"), &target)) {
        return FAIL(error, "%s is the input; give the page another name", path);
    }
    if (store_is_database(path)) {
        return FAIL(error, "%s is a database; give the page another name", path);
    }
    return (lstat(path, &target) == 0 && S_ISREG(target.st_mode)) ||
           FAIL(error, "%s is not a regular file; --html - prints the page", path);
}

static bool add_stored_runs(Buffer *page, const Runs *runs, Text *error) {
    int last = store_last_run(runs->store, error);
    bool added = last > 0;
    for (int run = 1; added && run <= last; run++) {
        Recording recording;
        added = store_load_run(runs->store, &runs->game, run, &recording, error) &&
                page_add_run(page, &recording, error);
        recording_free(&recording);
    }
    return added;
}

static bool make_page(Buffer *page, const Arguments *args, const Runs *runs, Show show,
                      Text *error) {
    show.title = file_name(show.title); /* A page gets mailed, and its folder is private. */
    return page_begin(page, &show, option(args, "--predict") != NULL, error) &&
           (!runs->store || add_stored_runs(page, runs, error)) && page_end(page, error);
}

Status write_html(const Arguments *args, const Runs *runs, const Show *show) {
    if (option(args, "--print") || option(args, "--json")) {
        return complain("--html does not go with --print or --json");
    }
    const char *path = option(args, "--html");
    bool prints = strcmp(path, "-") == 0;
    Buffer page = {0};
    Text error;
    bool done = (prints || may_replace(args, path, &error)) &&
                make_page(&page, args, runs, *show, &error) &&
                (prints || file_replace(path, page.bytes, &error));
    if (done && prints) {
        fputs(page.bytes, stdout);
    } else if (done) {
        remark("Wrote %s (%zu KB). Open it in a browser.", path, (page.size + 999) / 1000);
    }
    free(page.bytes);
    return done ? STATUS_OK : complain("%s", error.chars);
}
