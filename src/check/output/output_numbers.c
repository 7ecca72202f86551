#include "check/output/output_numbers.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "check/games/answer.h"
#include "check/output/token.h"

/* A line with more numbers than this is a list, and its small ones are not worth filing. */
enum { MAX_FIELDS = 12 };

enum { FIRST_CAPACITY = 32, MAX_CAPACITY = 4096, NO_PART = 0 };

static const char MEASURES[] =
    " time took elapsed duration runtime timestamp cpu clock ticks cycles s sec secs seconds ms"
    " millis milliseconds us µs μs micros microseconds ns nanos nanoseconds bytes kb mb memory pid"
    " seed hash checksum steps iterations comparisons checks checked visits visited operations ops"
    " calls lookups tests marks ";
static const char FIRSTS[] = " first ";
static const char LASTS[] = " last second loser losing worst ";
static const char DRAWS[] = " number num draw drawn call called ball ";

static const char SCORES[] = " score answer result ";

/* What is known of a line before its numbers are filed. */
typedef struct {
    TokenLine text;
    const char *end;
    bool on_stderr;
    uint64_t shape;   /* A hash of its words, and of where its numbers stand among them. */
    uint64_t opening; /* A hash of its first word. */
    int field_count;  /* How many numbers it has. */
    int label;        /* The part that its last label names, or NO_PART. */
} OutputLine;

/* What stands before a number on its line. */
typedef struct {
    int label;        /* The part that the latest label names, or NO_PART. */
    int hint;         /* The part that a word such as "last" suggests, or NO_PART. */
    int earlier_hint; /* The hint that an earlier number of the line had, or NO_PART. */
    uint64_t word;    /* A hash of the latest word. */
    bool is_measure;  /* One of MEASURES has come since the latest number. */
    bool is_quoted;   /* "Expected" or "right answer" has come. */
    bool after_right; /* The latest word is "right". */
    int index;        /* How many numbers have come. */
} WordsBefore;

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 1;
    return hash ^ (hash >> 29);
}

static uint64_t hash_of(const Token *token) {
    uint64_t hash = 0;
    if (token->kind == TOKEN_LABEL) {
        hash = (uint64_t)token->value;
    }
    for (const char *c = token->word; *c && token->kind != TOKEN_NUMBER; c++) {
        hash = mix(hash, (unsigned char)*c);
    }
    return hash;
}

/* The slot that holds a series, or else the empty one where it belongs. */
static Series *slot_of(const OutputNumbers *numbers, SeriesKey key) {
    for (uint64_t at = mix(mix(key.kind, key.on_stderr), key.detail);; at++) {
        Series *slot = &numbers->table[at & (uint64_t)(numbers->capacity - 1)];
        if (slot->count == 0 || (slot->key.detail == key.detail && slot->key.kind == key.kind &&
                                 slot->key.on_stderr == key.on_stderr)) {
            return slot;
        }
    }
}

static void grow(OutputNumbers *numbers) {
    OutputNumbers old = *numbers;
    numbers->capacity = FIRST_CAPACITY;
    if (old.capacity) {
        numbers->capacity = 2 * old.capacity;
    }
    numbers->table = allocate((size_t)numbers->capacity, sizeof(Series));
    for (int i = 0; i < old.capacity; i++) {
        if (old.table[i].count > 0) {
            *slot_of(numbers, old.table[i].key) = old.table[i];
        }
    }
    free(old.table);
}

static void file_under(OutputNumbers *numbers, SeriesKey key, PrintedNumber number) {
    if (2 * numbers->count >= numbers->capacity && numbers->capacity < MAX_CAPACITY) {
        grow(numbers);
    }
    Series *series = slot_of(numbers, key);
    if (series->count == 0) {
        bool one_of_many = key.kind >= IN_SHAPE && key.kind <= FROM_LINE_END;
        if (2 * numbers->count >= MAX_CAPACITY && one_of_many) {
            return; /* Output of endless variety: the other kinds of series will have to do. */
        }
        series->key = key;
        numbers->count++;
    }
    if (series->count < SERIES_REACH) {
        series->first[series->count] = number;
    }
    series->last[series->count % SERIES_REACH] = number;
    series->count++;
}

static void file_number(OutputNumbers *numbers, const OutputLine *line, const WordsBefore *before,
                        PrintedNumber number) {
    bool large = number.value != NO_ANSWER && llabs(number.value) >= LEAST_ANSWER;
    bool in_list = line->field_count > MAX_FIELDS;
    int from_end = line->field_count - before->index;
    const struct {
        bool applies;
        uint64_t detail;
    } series[] = {
        [AFTER_LABEL] = {before->label != NO_PART && !number.is_measure, (uint64_t)before->label},
        [AFTER_HINT] = {before->hint != NO_PART && !number.is_measure, (uint64_t)before->hint},
        [IN_SHAPE] = {!in_list, mix(line->shape, (uint64_t)before->index)},
        [AFTER_WORD] = {!in_list || large, before->word},
        [FROM_LINE_END] = {from_end <= SERIES_REACH, mix(line->opening, (uint64_t)from_end)},
        [AMONG_LARGE] = {large && !number.is_measure, 0},
        [AMONG_ALL] = {true, 0},
    };
    if (series[AMONG_LARGE].applies) {
        numbers->fingerprint = mix(numbers->fingerprint, (uint64_t)number.value);
    }
    for (SeriesKind kind = AFTER_LABEL; kind <= AMONG_ALL; kind++) {
        if (series[kind].applies) {
            file_under(numbers, (SeriesKey){kind, line->on_stderr, series[kind].detail}, number);
        }
    }
}

static OutputLine survey_line(TokenLine text, bool on_stderr) {
    OutputLine line = {.text = text, .on_stderr = on_stderr, .label = NO_PART};
    Token token = token_next(text, text.start);
    line.opening = hash_of(&token);
    for (; token.kind != TOKEN_END; token = token_next(text, token.end)) {
        line.shape = mix(line.shape, hash_of(&token));
        if (token.kind == TOKEN_LABEL) {
            line.label = (int)token.value;
        } else if (token.kind != TOKEN_WORD) {
            line.field_count++;
        }
    }
    line.end = token.end;
    return line;
}

static void pass_word(WordsBefore *before, const Token *token) {
    before->word = hash_of(token);
    if (token_among(token, " expected ") ||
        (before->after_right && token_among(token, " answer "))) {
        before->is_quoted = true;
    }
    before->after_right = token_among(token, " right ");
    if (token->kind == TOKEN_LABEL) {
        before->label = (int)token->value;
        before->is_measure = false;
        before->is_quoted = false;
    } else if (token_among(token, MEASURES)) {
        before->is_measure = true;
    } else if (token_among(token, FIRSTS)) {
        before->hint = PART_FIRST;
    } else if (token_among(token, LASTS)) {
        before->hint = PART_LAST;
    } else if (token_among(token, DRAWS)) {
        before->hint = NO_PART; /* "Last number" says nothing of the last winner. */
    } else if (token_among(token, SCORES) && before->hint == NO_PART) {
        before->hint = before->earlier_hint; /* "Last winner: board 7, score 1924" */
    }
}

/* Whether `next` is the unit of a number, as in "12 ms", and not the name of the next one. */
static bool is_unit(const Token *number, const Token *next) {
    return token_among(next, MEASURES) && next->start - number->end <= 1 && *next->end != ':' &&
           *next->end != '=';
}

static void file_line(OutputNumbers *numbers, const char *output, const OutputLine *line,
                      int heading) {
    WordsBefore before = {.label = NO_PART, .hint = heading};
    Token next = token_next(line->text, line->text.start);
    for (Token token = next; token.kind != TOKEN_END; token = next) {
        next = token_next(line->text, token.end);
        if (token.kind == TOKEN_WORD || token.kind == TOKEN_LABEL) {
            pass_word(&before, &token);
            continue;
        }
        if (is_unit(&token, &next)) {
            before.is_measure = true;
            next = token_next(line->text, next.end);
        }
        if (token.kind == TOKEN_NUMBER) {
            PrintedNumber number = {.value = token.value,
                                    .offset = (uint32_t)(token.start - output),
                                    .is_measure = before.is_measure,
                                    .is_quoted = before.is_quoted,
                                    .is_headed = heading != NO_PART && line->field_count == 1};
            file_number(numbers, line, &before, number);
        }
        if (before.hint != NO_PART) {
            before.earlier_hint = before.hint;
        }
        before.hint = NO_PART;
        before.is_measure = false;
        before.index++;
    }
}

void output_numbers_add(OutputNumbers *numbers, const char *output, size_t limit, bool on_stderr) {
    int heading = NO_PART; /* The label of a line without numbers, such as "--- Part 2 ---". */
    const char *at = output;
    while (*at && (size_t)(at - output) < limit) {
        OutputLine line = survey_line((TokenLine){at, !numbers->ignores_groups}, on_stderr);
        if (line.field_count > 0) {
            file_line(numbers, output, &line, heading);
            heading = NO_PART;
        } else if (line.label != NO_PART) {
            heading = line.label;
        }
        at = line.end;
        if (*line.end) {
            at = line.end + 1;
        }
    }
}

const Series *output_numbers_series(const OutputNumbers *numbers, SeriesKey key) {
    if (!numbers->table) {
        return NULL;
    }
    const Series *series = slot_of(numbers, key);
    if (series->count > 0) {
        return series;
    }
    return NULL;
}

const PrintedNumber *output_numbers_at(const OutputNumbers *numbers, OutputPlace place) {
    const Series *series = output_numbers_series(numbers, place.key);
    if (!series || place.position == 0 || abs(place.position) > series->count) {
        return NULL;
    }
    if (place.position > 0) {
        return &series->first[place.position - 1];
    }
    return &series->last[(series->count + place.position) % SERIES_REACH];
}

bool output_numbers_hold(const OutputNumbers *numbers, long long value) {
    for (int i = 0; i < numbers->capacity; i++) {
        const Series *series = &numbers->table[i];
        for (int k = 0; k < series->count && k < SERIES_REACH; k++) {
            if (series->first[k].value == value || series->last[k].value == value) {
                return true;
            }
        }
    }
    return false;
}

void output_numbers_free(OutputNumbers *numbers) {
    free(numbers->table);
    *numbers = (OutputNumbers){0};
}
