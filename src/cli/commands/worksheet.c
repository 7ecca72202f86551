#include "ui/text/worksheet.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "cli/commands/commands.h"
#include "cli/load_pitfall.h"
#include "cli/overwrite.h"
#include "os/file.h"
#include "ui/print/progress_bar.h"

enum { MAX_COPIES = 1000 };

static bool is_worksheet(const char *path) {
    return strstr(file_start(path).chars, WORKSHEET_MARKER) != NULL;
}

static const OutputKind WORKSHEET_OUTPUT = {"a worksheet or its key", is_worksheet};

/* A file of HTML, made in memory. */
typedef struct {
    FILE *out;
    char *text;
    size_t size;
} Document;

static void document_begin(Document *document, const char *title) {
    document->out = allocated(open_memstream(&document->text, &document->size));
    worksheet_begin(document->out, title);
}

static void document_end(Document *document) {
    worksheet_end(document->out);
    fclose(document->out);
}

static bool fill(Document *sheets, Document *key, const Solver *pitfall, long long seed,
                 long long copies) {
    ProgressBar progress = progress_bar_start("Finding games", copies);
    Game game;
    long long done = 0;
    for (; done < copies; done++) {
        if (!load_pitfall_game(pitfall, seed + done, &game)) {
            break;
        }
        worksheet_add_sheet(sheets->out, pitfall, seed + done, &game);
        worksheet_add_key(key->out, pitfall, seed + done, &game);
        game_free(&game);
        progress_bar_update(&progress, done);
    }
    progress_bar_end(&progress);
    return done == copies;
}

static bool is_standard_output(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool may_write(const Arguments *args, const char *path) {
    if (is_standard_output(path)) {
        return true;
    }
    return may_overwrite(args, path, &WORKSHEET_OUTPUT);
}

static bool outputs_are_usable(const Arguments *args) {
    const char *sheets = option(args, "-o");
    const char *key = option(args, "--key");
    if (!sheets) {
        complain("name the file for the sheets: -o sheets.html");
        return false;
    }
    if (key && (strcmp(sheets, key) == 0 || path_is_same_file(sheets, key))) {
        complain("the key is separate from the sheets: give --key another name than -o");
        return false;
    }
    if (!may_write(args, sheets)) {
        return false;
    }
    if (key) {
        return may_write(args, key);
    }
    return true;
}

static bool save(const char *path, const Document *document) {
    Text error;
    if (is_standard_output(path)) {
        fputs(document->text, stdout);
    } else if (!file_replace(path, document->text, &error)) {
        complain("%s", error.chars);
        return false;
    }
    return true;
}

static Status save_both(const Arguments *args, const Document *sheets, const Document *key,
                        long long copies) {
    if (!save(option(args, "-o"), sheets)) {
        return STATUS_ERROR;
    }
    if (!is_standard_output(option(args, "-o"))) {
        remark("Wrote %lld sheet%s to %s. Open it in a browser, and print it.", copies,
               plural(copies), option(args, "-o"));
    }
    if (!option(args, "--key")) {
        remark("For the answers, run the same command with --key key.html.");
        return STATUS_OK;
    }
    /* Only now that the sheets exist can two spellings of their name be told to be one. */
    if (!outputs_are_usable(args) || !save(option(args, "--key"), key)) {
        return STATUS_ERROR;
    }
    remark("Wrote the key to %s.", option(args, "--key"));
    return STATUS_OK;
}

static Status worksheet(const Arguments *args) {
    long long seed = 1;
    long long copies = 1;
    if (!option_number(args, "--seed", 0, LLONG_MAX - MAX_COPIES, &seed) ||
        !option_number(args, "--copies", 1, MAX_COPIES, &copies)) {
        return STATUS_ERROR;
    }
    const Solver *pitfall = load_pitfall(args->operands[0]);
    if (!pitfall || !outputs_are_usable(args)) {
        return STATUS_ERROR;
    }
    Document sheets;
    Document key;
    document_begin(&sheets, "Trace the loop");
    document_begin(&key, "Trace the loop: the key");
    bool is_filled = fill(&sheets, &key, pitfall, seed, copies);
    document_end(&sheets);
    document_end(&key);
    Status status = STATUS_ERROR;
    if (is_filled) {
        status = save_both(args, &sheets, &key, copies);
    }
    free(sheets.text);
    free(key.text);
    return status;
}

const Command WORKSHEET_COMMAND = {
    .name = "worksheet",
    .usage = "PITFALL [--copies N] [--seed N] -o FILE.html [--key FILE.html]",
    .summary = "Make sheets to print, each with its own game to trace by hand",
    .details = "Sheet N holds the game of: bingo generate --shows PITFALL --seed N\n"
               "Each sheet fills one A4 or Letter page, and does not name the pitfall.\n",
    .examples = "  bingo worksheet stray-break --copies 30 -o sheets.html --key key.html\n",
    .options =
        (const Option[]){
            {"--copies", "N", "how many sheets, up to 1000 (default 1)", false},
            {"--seed", "N", "the number of the first sheet (default 1)", false},
            {"-o", "FILE", "write the sheets to FILE", false},
            {"--key", "FILE", "write their answers to FILE", false},
            {"--replace", NULL, "overwrite a file that is not a worksheet or a key", false},
            {0},
        },
    .min_operands = 1,
    .max_operands = 1,
    .run = worksheet,
};
