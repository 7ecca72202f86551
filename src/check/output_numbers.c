#include "check/output_numbers.h"

#include <stdlib.h>
#include <string.h>

#include "check/test_game.h"
#include "check/token.h"

/* A line with more numbers than this is a list, and its small ones are not worth filing. */
enum { MAX_FIELDS = 12, FIRST_CAPACITY = 32, MAX_CAPACITY = 4096, NO_PART = -1 };

static const char MEASURES[] =
    " time took elapsed duration runtime timestamp cpu clock ticks cycles s sec secs seconds ms"
    " millis milliseconds us µs μs micros microseconds ns nanos nanoseconds bytes kb mb memory pid"
    " seed hash checksum steps iterations comparisons checks checked visits visited operations ops"
    " calls lookups tests marks ";
static const char FIRSTS[] = " first ";
static const char LASTS[] = " last second loser losing worst ";
static const char DRAWS[] = " number num draw drawn call called ball ";

/* What is known of a line before its numbers are filed. */
typedef struct {
    const char *start;
    const char *end;
    uint64_t shape;   /* A hash of its words, and of where its numbers stand among them. */
    uint64_t opening; /* A hash of its first word. */
    int field_count;
    int label; /* The part that its last label names. */
} OutputLine;

/* What has been passed on the way to a number. */
typedef struct {
    int label;
    int hint;
    uint64_t word;
    bool is_measure;
    bool is_quoted;
    bool after_right;
    int index;
} Context;

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 1;
    return hash ^ (hash >> 29);
}

static uint64_t hash_of(const Token *token) {
    uint64_t hash = token->kind == TOKEN_LABEL ? (uint64_t)token->value + 1 : 0;
    for (const char *c = token->word; *c && token->kind != TOKEN_NUMBER; c++) {
        hash = mix(hash, (unsigned char)*c);
    }
    return hash;
}

/* The slot that holds a series, or else the empty one where it belongs. */
static Series *slot_of(const Readout *readout, SeriesKey key) {
    for (uint64_t at = mix(mix(key.kind, key.on_stderr), key.detail);; at++) {
        Series *slot = &readout->table[at & (uint64_t)(readout->capacity - 1)];
        if (slot->count == 0 || (slot->key.detail == key.detail && slot->key.kind == key.kind &&
                                 slot->key.on_stderr == key.on_stderr)) {
            return slot;
        }
    }
}

static bool grow(Readout *readout) {
    Readout old = *readout;
    readout->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    readout->table = calloc((size_t)readout->capacity, sizeof(Series));
    if (!readout->table) {
        *readout = old;
        return false;
    }
    for (int i = 0; i < old.capacity; i++) {
        if (old.table[i].count > 0) {
            *slot_of(readout, old.table[i].key) = old.table[i];
        }
    }
    free(old.table);
    return true;
}

static bool file_under(Readout *readout, SeriesKey key, Field field) {
    bool crowded = 2 * readout->count >= readout->capacity;
    if (crowded && readout->capacity < MAX_CAPACITY && !grow(readout)) {
        return false;
    }
    Series *series = slot_of(readout, key);
    bool one_of_many = key.kind >= IN_SHAPE && key.kind <= FROM_LINE_END;
    if (series->count == 0 && 2 * readout->count >= MAX_CAPACITY && one_of_many) {
        return true; /* Output of endless variety: the other kinds of series will have to do. */
    }
    readout->count += series->count == 0;
    series->key = key;
    if (series->count < SERIES_REACH) {
        series->first[series->count] = field;
    }
    series->last[series->count++ % SERIES_REACH] = field;
    return true;
}

static bool file_number(Readout *readout, const OutputLine *line, const Context *context,
                        Field field, bool on_stderr) {
    bool large =
        field.value >= LEAST_ANSWER || (field.value <= -LEAST_ANSWER && field.value != NO_ANSWER);
    bool in_list = line->field_count > MAX_FIELDS;
    const struct {
        bool applies;
        uint64_t detail;
    } series[] = {
        [AFTER_LABEL] = {context->label != NO_PART && !field.is_measure, (uint64_t)context->label},
        [AFTER_HINT] = {context->hint != NO_PART && !field.is_measure, (uint64_t)context->hint},
        [IN_SHAPE] = {!in_list, mix(line->shape, (uint64_t)context->index)},
        [AFTER_WORD] = {!in_list || large, context->word},
        [FROM_LINE_END] = {line->field_count - context->index <= SERIES_REACH,
                           mix(line->opening, (uint64_t)(line->field_count - context->index))},
        [AMONG_LARGE] = {large && !field.is_measure, 0},
        [AMONG_ALL] = {true, 0},
    };
    if (series[AMONG_LARGE].applies) {
        readout->fingerprint = mix(readout->fingerprint, (uint64_t)field.value);
    }
    for (SeriesKind kind = AFTER_LABEL; kind <= AMONG_ALL; kind++) {
        if (series[kind].applies &&
            !file_under(readout, (SeriesKey){kind, on_stderr, series[kind].detail}, field)) {
            return false;
        }
    }
    return true;
}

static OutputLine survey(const char *start) {
    OutputLine line = {.start = start, .label = NO_PART};
    Token token = token_next(start, start);
    line.opening = hash_of(&token);
    for (; token.kind != TOKEN_END; token = token_next(start, token.end)) {
        line.shape = mix(line.shape, hash_of(&token));
        line.field_count += token.kind == TOKEN_NUMBER || token.kind == TOKEN_OTHER;
        line.label = token.kind == TOKEN_LABEL ? (int)token.value : line.label;
    }
    line.end = token.end;
    return line;
}

static void pass_word(Context *context, const Token *token) {
    context->word = hash_of(token);
    context->is_quoted = context->is_quoted || token_among(token, " expected ") ||
                         (context->after_right && token_among(token, " answer "));
    context->after_right = token_among(token, " right ");
    context->is_measure = context->is_measure || token_among(token, MEASURES);
    if (token->kind == TOKEN_LABEL) {
        context->label = (int)token->value;
        context->is_measure = context->is_quoted = false;
    } else if (token_among(token, FIRSTS) || token_among(token, LASTS)) {
        context->hint = token_among(token, FIRSTS) ? PART_1 : PART_2;
    } else if (token_among(token, DRAWS)) {
        context->hint = NO_PART; /* "Last number" says nothing of the last winner. */
    }
}

static bool file_line(Readout *readout, const char *output, const OutputLine *line, int heading,
                      bool on_stderr) {
    Context context = {.label = NO_PART, .hint = heading};
    Token next = token_next(line->start, line->start);
    for (Token token = next; token.kind != TOKEN_END; token = next) {
        next = token_next(line->start, token.end);
        if (token.kind == TOKEN_WORD || token.kind == TOKEN_LABEL) {
            pass_word(&context, &token);
            continue;
        }
        bool has_unit = token_among(&next, MEASURES) && next.start - token.end <= 1 &&
                        (*next.end == '\0' || !strchr(":=", *next.end));
        Field field = {token.value, (uint32_t)(token.start - output),
                       context.is_measure || has_unit, context.is_quoted};
        if (token.kind == TOKEN_NUMBER && !file_number(readout, line, &context, field, on_stderr)) {
            return false;
        }
        next = has_unit ? token_next(line->start, next.end) : next;
        context.hint = NO_PART;
        context.is_measure = false;
        context.index++;
    }
    return true;
}

bool readout_add(Readout *readout, const char *output, bool on_stderr) {
    int heading = NO_PART;
    for (const char *at = output; *at;) {
        OutputLine line = survey(at);
        if (line.field_count > 0 && !file_line(readout, output, &line, heading, on_stderr)) {
            return false;
        }
        heading = line.field_count > 0 ? NO_PART : line.label != NO_PART ? line.label : heading;
        at = line.end + (*line.end != '\0');
    }
    return true;
}

const Series *readout_series(const Readout *readout, SeriesKey key) {
    const Series *series = readout->table ? slot_of(readout, key) : NULL;
    return series && series->count > 0 ? series : NULL;
}

const Field *readout_field(const Readout *readout, Place place) {
    const Series *series = readout_series(readout, place.key);
    if (!series || place.position == 0 || abs(place.position) > series->count) {
        return NULL;
    }
    return place.position > 0 ? &series->first[place.position - 1]
                              : &series->last[(series->count + place.position) % SERIES_REACH];
}

bool readout_holds(const Readout *readout, long long value) {
    for (int i = 0; i < readout->capacity; i++) {
        const Series *series = &readout->table[i];
        for (int k = 0; k < series->count && k < SERIES_REACH; k++) {
            if (series->first[k].value == value || series->last[k].value == value) {
                return true;
            }
        }
    }
    return false;
}

void readout_free(Readout *readout) {
    free(readout->table);
    *readout = (Readout){0};
}
