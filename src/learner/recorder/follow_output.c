#include "learner/recorder/follow_output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "base/unicode.h"

/* Whether printf got what a load gave, after C's promotions of arguments. */
static bool is_argument(const LoadedValue *load, const LogRecord *field) {
    if (strchr("fFeEgG", (char)field->size) && load->size == sizeof(float)) {
        float narrow;
        memcpy(&narrow, &load->value, sizeof narrow);
        double wide = narrow;
        uint64_t bits;
        memcpy(&bits, &wide, sizeof bits);
        return bits == field->a;
    }
    uint64_t sign = (uint64_t)1 << (8 * load->size - 1);
    return load->value == field->a || (load->value ^ sign) - sign == field->a;
}

/* Arguments are worked out from left to right, and each ends with the load of its value. */
static void find_sources(const LogReader *reader, LoadedValue *sources) {
    int oldest = max_int(0, reader->load_count - MAX_LINE_LOADS);
    int end = reader->load_count;
    for (int i = reader->field_count - 1; i >= 0; i--) {
        const LogRecord *field = &reader->fields[i];
        sources[i] = (LoadedValue){0};
        if (field->size == 's') {
            sources[i] = (LoadedValue){.address = field->a, .size = (int)(field->b & INT_MAX)};
            continue;
        }
        for (int j = end - 1; j >= oldest && sources[i].size == 0; j--) {
            if (is_argument(&reader->loads[j % MAX_LINE_LOADS], field)) {
                sources[i] = reader->loads[j % MAX_LINE_LOADS];
                end = j;
            }
        }
    }
}

static void echo(const unsigned char *bytes, size_t size) {
    char *text = allocate(size + 1, 1);
    memcpy(text, bytes, size);
    bytes_to_string(text, size);
    string_make_harmless(text, "\t\n");
    fputs(text, stderr);
    free(text);
}

void follow_output(LogReader *reader, const LogRecord *record) {
    const char *text = (const char *)reader->data;
    size_t size = reader->data_size;
    bool is_error = record->size == 1;
    int before = reader->memory->printed_length;
    if (size > (size_t)(MAX_PROGRAM_OUTPUT - before)) {
        reader_halt(reader, HALT_OUTPUT, "the limit is %d MB", MAX_PROGRAM_OUTPUT >> 20);
        return;
    }
    LoadedValue sources[MAX_FIELDS];
    find_sources(reader, sources);
    size_t done = 0;
    for (int i = 0; i < reader->field_count; i++) {
        size_t start = reader->fields[i].b >> 32;
        size_t length = reader->fields[i].b & UINT32_MAX;
        if (sources[i].size > 0 && length > 0 && start >= done && start + length <= size) {
            builder_print(reader->builder, is_error, text + done, start - done);
            builder_print(reader->builder, is_error, text + start, length);
            builder_printed_from(reader->builder, sources[i].address, (size_t)sources[i].size);
            done = start + length;
        }
    }
    builder_print(reader->builder, is_error, text + done, size - done);
    reader->field_count = 0;
    reader_tell(reader, ACTIVITY_OUTPUT, NO_ID, is_error, size, (uint64_t)before);
    if (reader->settings.echoes && before < MAX_ECHOED_BYTES) {
        echo(reader->data, size);
    }
}
