#include <stdlib.h>

#include "base/unicode.h"
#include "memory/packing.h"
#include "store/programs.h"

Memory *load_memory(Store *store, int run, int steps) {
    Statement *rows =
        db_prepare_for_run(store, "SELECT bytes FROM run_memory WHERE run = ? ORDER BY part", run);
    char *packed = NULL;
    size_t size = 0;
    size_t capacity = 0;
    while (db_step(store, rows)) {
        SqlValue part = statement_column_text(rows, 0);
        packed = array_reserve(packed, &capacity, size + (size_t)part.size + 1, 1);
        memcpy(packed + size, part.bytes, (size_t)part.size);
        size += (size_t)part.size;
    }
    statement_free(rows);

    Memory *memory = NULL;
    if (packed && db_ok(store)) {
        const char *flaw;
        memory = memory_unpack(packed, size, steps, &flaw);
        if (!memory) {
            db_fail(store, "is damaged: run %d has %s", run, flaw);
        }
    }
    free(packed);
    return memory;
}

static void load_words(Statement *rows, int column, Text *text) {
    text_set(text, "%s", db_text(rows, column));
    string_make_harmless(text->chars, "\n");
}

/* An unknown name gives FAULT_KINDS. */
static FaultKind fault_kind_named(const char *name) {
    FaultKind kind = FAULT_NONE;
    while (kind < FAULT_KINDS && strcmp(fault_kind_name(kind), name) != 0) {
        kind++;
    }
    return kind;
}

static void load_faults(Store *store, int run, Findings *findings) {
    Statement *rows = db_prepare_for_run(store,
                                         "SELECT pass, turn, board, cell, step, line, shown_step,"
                                         " blamed, kind, story, effect"
                                         " FROM run_faults WHERE run = ? ORDER BY n",
                                         run);
    while (db_step(store, rows)) {
        Fault fault = {.pass = db_int(store, rows, 0, 0),
                       .turn = db_int(store, rows, 1, 0),
                       .board = db_int(store, rows, 2, 0),
                       .cell = db_int(store, rows, 3, NO_PLACE),
                       .step = db_int(store, rows, 4, 0),
                       .line = db_int(store, rows, 5, 0),
                       .shown_step = db_int(store, rows, 6, 0),
                       .blamed = db_int(store, rows, 7, 0) != 0,
                       .kind = fault_kind_named(db_text(rows, 8))};
        load_words(rows, 9, &fault.story);
        load_words(rows, 10, &fault.effect);
        findings_add(findings, &fault);
        if (findings->count > 2 * MAX_LISTED_FAULTS) {
            db_fail(store, "is damaged: run %d has too many faults", run);
        }
    }
    statement_free(rows);
}

static void load_lost_marks(Store *store, int run, Findings *findings) {
    Statement *rows = db_prepare_for_run(
        store,
        "SELECT board, cell, turn, from_step, to_step FROM run_lost_marks WHERE run = ? ORDER BY n",
        run);
    while (db_step(store, rows)) {
        LostMark mark = {.board = db_int(store, rows, 0, 0),
                         .cell = db_int(store, rows, 1, 0),
                         .turn = db_int(store, rows, 2, 0),
                         .from_step = db_int(store, rows, 3, 0),
                         .to_step = db_int(store, rows, 4, 0)};
        findings_add_lost(findings, mark);
    }
    statement_free(rows);
}

void load_findings(Store *store, int run, Findings *findings) {
    Statement *rows = db_prepare_for_run(
        store, "SELECT unlisted, produced_by, recognised, summary FROM run_findings WHERE run = ?",
        run);
    if (db_step(store, rows)) {
        findings->unlisted = db_int(store, rows, 0, 0);
        findings->produced_by = db_int(store, rows, 1, 0);
        findings->recognised = db_int(store, rows, 2, 0) != 0;
        load_words(rows, 3, &findings->summary);
    }
    statement_free(rows);
    load_faults(store, run, findings);
    load_lost_marks(store, run, findings);
}
