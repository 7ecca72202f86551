#include <math.h>
#include <stdlib.h>

#include "base/minmax.h"
#include "memory/id_map.h"
#include "memory/packing.h"
#include "memory/scalar_writes.h"
#include "store/programs.h"

enum { PART_BYTES = 1 << 20, POINTER_WIDTH = 40 };

/* A Memory on its way into the tables. */
typedef struct {
    Store *store;
    SqlValue run;
    Excerpt excerpt;
    RowBuffer names; /* The first are the functions', so a function's index is its name's id. */
    int name_count;
    IdMap variables; /* The ids of the other names, by a hash of 64 bits. */
    RowBuffer writes;
    int step;        /* That of the latest write, */
    int step_writes; /* and how many it has had. */
} MemoryWriter;

/* A step as the whole run numbers it. What came before an excerpt counts as its first step. */
static SqlValue whole_step(const MemoryWriter *writer, int step) {
    if (step == NOT_ENDED) {
        return (SqlValue){.type = SQL_NULL};
    }
    if (writer->excerpt.total == 0) {
        return sql_integer(step);
    }
    return sql_integer(max_int(step, writer->excerpt.lead_in + 1) + writer->excerpt.offset);
}

static void write_files(MemoryWriter *writer, const Memory *memory) {
    RowBuffer files = {.table = "run_files"};
    RowBuffer lines = {.table = "run_file_lines"};
    for (int f = 1; f < memory->file_count; f++) {
        const SourceFile *file = &memory->files[f];
        DB_ADD_ROW(writer->store, &files, writer->run, sql_integer(f), sql_text(file->name));
        for (int i = 0; i < file->line_count; i++) {
            DB_ADD_ROW(writer->store, &lines, writer->run, sql_integer(f), sql_integer(i + 1),
                       sql_bytes(file->lines[i].text, file->lines[i].length));
        }
    }
    db_flush(writer->store, &files);
    db_flush(writer->store, &lines);
}

static int add_name(MemoryWriter *writer, SqlValue name) {
    DB_ADD_ROW(writer->store, &writer->names, writer->run, sql_integer(writer->name_count), name);
    writer->name_count++;
    return writer->name_count - 1;
}

static int variable_id(MemoryWriter *writer, const char *name, size_t length) {
    uint64_t hash = hash_bytes(EMPTY_HASH, name, length);
    int id = id_map_get(&writer->variables, hash);
    if (id == NO_ID) {
        id = add_name(writer, sql_bytes(name, (int)length));
        id_map_put(&writer->variables, hash, id);
    }
    return id;
}

/* The value of a pointer is text, whose bytes are those of `spelling`. */
static SqlValue scalar_value(const MemoryValue *value, const MemoryView *view, MemoryPlace place,
                             Text *spelling) {
    if (!value->is_set) {
        return (SqlValue){.type = SQL_NULL};
    }
    if (value->kind == TYPE_POINTER) {
        text_clear(spelling);
        place_text(view, place, POINTER_WIDTH, spelling);
        return sql_text(spelling->chars);
    }
    if (value->kind == TYPE_FLOAT && isnan(value->real)) { /* SQLite would make it NULL. */
        return sql_text("nan");
    }
    if (value->kind == TYPE_FLOAT) {
        return (SqlValue){.type = SQL_REAL, .real = value->real};
    }
    if (value->is_unsigned && value->integer < 0) { /* As SQLite reads such a number. */
        return (SqlValue){.type = SQL_REAL, .real = (double)(uint64_t)value->integer};
    }
    return sql_integer(value->integer);
}

/* The last index is kept apart from the name, so that an array of a million has one name. */
static bool write_scalar(void *context, const ScalarWrite *scalar) {
    MemoryWriter *writer = context;
    const MemoryWrite *write = scalar->write;
    Text name;
    scalar_write_name(scalar, &name);
    size_t length = name.length;
    SqlValue element = {.type = SQL_NULL};
    const char *bracket = strrchr(name.chars, '[');
    if (bracket && name.chars[length - 1] == ']') {
        element = sql_integer(strtol(bracket + 1, NULL, 10));
        length = (size_t)(bracket - name.chars);
    }
    if (write->step != writer->step) {
        writer->step = write->step;
        writer->step_writes = 0;
    }
    Text old_text;
    Text new_text;
    DB_ADD_ROW(writer->store, &writer->writes, writer->run, whole_step(writer, write->step),
               sql_integer(writer->step_writes), sql_integer(write->file),
               sql_optional(write->line, 0), sql_optional(scalar->function, NO_ID),
               sql_integer(variable_id(writer, name.chars, length)), element,
               scalar_value(&scalar->old_value, scalar->before, scalar->place, &old_text),
               scalar_value(&scalar->new_value, scalar->after, scalar->place, &new_text));
    writer->step_writes++;
    return db_ok(writer->store);
}

static void write_calls(MemoryWriter *writer, const Memory *memory) {
    RowBuffer calls = {.table = "run_calls"};
    for (int i = 0; i < memory->call_count; i++) {
        const MemoryCall *call = &memory->calls[i];
        int caller = NO_ID;
        if (call->caller != NO_ID) {
            caller = memory->calls[call->caller].function;
        }
        DB_ADD_ROW(writer->store, &calls, writer->run, sql_integer(i + 1),
                   whole_step(writer, call->step), whole_step(writer, call->last_step),
                   sql_integer(call->depth), sql_integer(call->function),
                   sql_optional(caller, NO_ID));
    }
    db_flush(writer->store, &calls);
}

/* The pieces that one step printed to one stream make one row, unless they are very long. */
static void write_output(MemoryWriter *writer, const Memory *memory) {
    RowBuffer rows = {.table = "run_output"};
    int count = 0;
    int start = 0;
    for (int i = 0; i < memory->output_count; i++) {
        const MemoryOutput *piece = &memory->outputs[i];
        if (i + 1 < memory->output_count && piece[1].step == piece->step &&
            piece[1].is_error == piece->is_error) {
            continue;
        }
        if (writer->excerpt.total > 0 && piece->step == 0) { /* It was printed earlier. */
            start = piece->start + piece->length;
        }
        while (start < piece->start + piece->length) {
            int length = min_int(piece->start + piece->length - start, PART_BYTES);
            count++;
            DB_ADD_ROW(writer->store, &rows, writer->run, sql_integer(count),
                       whole_step(writer, piece->step), sql_integer(piece->is_error),
                       sql_bytes(memory->printed + start, length));
            start += length;
        }
    }
    db_flush(writer->store, &rows);
}

static void write_packed(MemoryWriter *writer, const Memory *memory) {
    size_t size;
    unsigned char *packed = memory_pack(memory, &size);
    RowBuffer parts = {.table = "run_memory"};
    for (size_t start = 0; start < size; start += PART_BYTES) {
        SqlValue part = {.type = SQL_BLOB,
                         .size = (int)min_size(size - start, PART_BYTES),
                         .bytes = (char *)packed + start};
        DB_ADD_ROW(writer->store, &parts, writer->run, sql_integer((int)(start / PART_BYTES) + 1),
                   part);
    }
    db_flush(writer->store, &parts);
    free(packed);
}

void write_memory(Store *store, int run, const Memory *memory, Excerpt excerpt) {
    MemoryWriter writer = {.store = store,
                           .run = sql_integer(run),
                           .excerpt = excerpt,
                           .names = {.table = "run_names"},
                           .writes = {.table = "run_writes"}};
    write_files(&writer, memory);
    for (int i = 0; i < memory->function_count; i++) {
        add_name(&writer, sql_text(memory->functions[i].name));
    }
    scalar_writes_visit(memory, write_scalar, &writer);
    db_flush(store, &writer.writes);
    db_flush(store, &writer.names);
    free(writer.variables.slots);
    write_calls(&writer, memory);
    write_output(&writer, memory);
    write_packed(&writer, memory);
}

void write_findings(Store *store, int run, const Findings *findings) {
    RowBuffer summary = {.table = "run_findings"};
    DB_ADD_ROW(store, &summary, sql_integer(run), sql_integer(findings->unlisted),
               sql_integer(findings->produced_by), sql_integer(findings->recognised),
               sql_text(findings->summary.chars));
    db_flush(store, &summary);

    RowBuffer faults = {.table = "run_faults"};
    for (int i = 0; i < findings->count; i++) {
        const Fault *fault = &findings->faults[i];
        DB_ADD_ROW(store, &faults, sql_integer(run), sql_integer(i), sql_integer(fault->pass),
                   sql_integer(fault->turn), sql_integer(fault->board), sql_integer(fault->cell),
                   sql_integer(fault->step), sql_integer(fault->line),
                   sql_integer(fault->shown_step), sql_integer(fault->blamed),
                   sql_text(fault_kind_name(fault->kind)), sql_text(fault->story.chars),
                   sql_text(fault->effect.chars));
    }
    db_flush(store, &faults);

    RowBuffer marks = {.table = "run_lost_marks"};
    for (int i = 0; i < findings->lost_count; i++) {
        const LostMark *mark = &findings->lost[i];
        DB_ADD_ROW(store, &marks, sql_integer(run), sql_integer(i), sql_integer(mark->board),
                   sql_integer(mark->cell), sql_integer(mark->turn), sql_integer(mark->from_step),
                   sql_integer(mark->to_step));
    }
    db_flush(store, &marks);
}
