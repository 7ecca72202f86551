#include "cli/html.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/overwrite.h"
#include "os/file.h"
#include "ui/print/output.h"
#include "ui/web/page.h"

/* Whether `input`, which may be NULL or "-", is the file at `path`. */
static bool is_read_from(const char *input, const char *path) {
    if (input == NULL) {
        return false;
    }
    if (strcmp(input, "-") == 0) {
        return path_is_standard_input(path);
    }
    return path_is_same_file(input, path);
}

/* What a page must never take the place of, even with --replace; or NULL. */
static const char *why_protected(const Arguments *args, const char *path) {
    struct stat target;
    if (stat(path, &target) != 0) {
        return NULL;
    }
    if (is_read_from(args->operands[0], path) || is_read_from(option(args, "--draws"), path)) {
        return "is the input; give the page another name";
    }
    if (store_is_database(path)) {
        return "is a database; give the page another name";
    }
    if (lstat(path, &target) != 0 || !S_ISREG(target.st_mode)) {
        return "is not a regular file; --html - prints the page";
    }
    return NULL;
}

static bool may_write_page(const Arguments *args, const char *path) {
    const char *reason = why_protected(args, path);
    if (reason != NULL) {
        complain("%s %s", path, reason);
        return false;
    }
    return may_overwrite(args, path, &PAGE_OUTPUT);
}

static bool add_stored_run(WebPage *page, const Runs *runs, int number, Text *error) {
    Recording recording;
    bool added = store_load_run(runs->store, &runs->game, number, &recording, error);
    if (added) {
        added = page_add_run(page, &recording, error);
    }
    recording_free(&recording);
    return added;
}

static bool add_stored_runs(WebPage *page, const Runs *runs, Text *error) {
    if (runs->store == NULL) {
        return true;
    }
    int number = store_next_run(runs->store, 0);
    while (number > 0) {
        if (!add_stored_run(page, runs, number, error)) {
            return false;
        }
        number = store_next_run(runs->store, number);
    }
    return true;
}

/* The HTML for the caller to free, or NULL. */
static char *make_html(const Runs *runs, const ReplayRequest *request, Text *error) {
    char *html = NULL;
    WebPage *page = page_new(request, error);
    if (page != NULL && add_stored_runs(page, runs, error)) {
        html = page_html(page);
    }
    page_free(page);
    return html;
}

Status write_html(const Arguments *args, const Runs *runs, const ReplayRequest *request) {
    if (option(args, "--print") || option(args, "--json")) {
        return complain("--html does not go with --print or --json");
    }
    const char *path = option(args, "--html");
    bool prints = strcmp(path, "-") == 0;
    if (!prints && !may_write_page(args, path)) {
        return STATUS_ERROR;
    }
    Text error;
    char *html = make_html(runs, request, &error);
    if (html == NULL) {
        return complain("%s", error.chars);
    }
    Status status = STATUS_OK;
    if (prints) {
        fputs(html, stdout);
    } else if (file_replace(path, html, &error)) {
        remark("Wrote %s (%zu KB). Open it in a browser.", path, (strlen(html) + 999) / 1000);
    } else {
        status = complain("%s", error.chars);
    }
    free(html);
    return status;
}
