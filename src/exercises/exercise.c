#include "exercises/exercise.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/solver.h"

static const char *const CHECKS[] = {"first", "last", "trace", NULL};
static const char *const AWKWARD[] = {"ties", "repeats", "losers", NULL};

/* Cuts one entry off `*text`: a line and the indented ones after it, with single spaces. */
static char *take_entry(char **text, int *line) {
    char *entry = *text;
    char *out = entry;
    char *in = entry;
    for (; *in && !(in[0] == '\n' && in[1] != ' ' && in[1] != '\t'); in++) {
        *line += *in == '\n';
        if (!isspace((unsigned char)*in)) {
            *out++ = *in;
        } else if (out > entry && out[-1] != ' ') {
            *out++ = ' ';
        }
    }
    *text = *in ? in + 1 : in;
    *line += 1;
    out -= out > entry && out[-1] == ' ';
    *out = '\0';
    return entry;
}

/* Reads words of `names` as bits, the first name being bit 0. */
static bool read_bits(char *value, const char *const *names, unsigned *bits, Text *error) {
    *bits = 0;
    char *rest;
    for (char *word = strtok_r(value, " ,", &rest); word; word = strtok_r(NULL, " ,", &rest)) {
        int bit = 0;
        while (names[bit] && strcmp(names[bit], word) != 0) {
            bit++;
        }
        if (!names[bit]) {
            return FAIL(error, "'%s' is none of %s, %s and %s", word, names[0], names[1], names[2]);
        }
        *bits |= 1U << bit;
    }
    return true;
}

static bool read_runs(char *value, Exercise *exercise, Text *error) {
    int count = 0;
    char *rest;
    for (char *word = strtok_r(value, " ,", &rest); word; word = strtok_r(NULL, " ,", &rest)) {
        if (!solver_find(word)) {
            return FAIL(error, "there is no solver '%s'", word);
        }
        if (count == MAX_RUNS) {
            return FAIL(error, "an exercise has at most %d runs", MAX_RUNS);
        }
        exercise->runs[count++] = word;
    }
    exercise->runs[count] = NULL;
    return true;
}

static bool read_entry(Exercise *exercise, char *key, Text *error) {
    char *value = strchr(key, ':');
    if (!value || !value[1 + strspn(value + 1, " ,")]) {
        return FAIL(error, "expected a key, a colon and a value");
    }
    *value = '\0';
    value += 1 + (value[1] == ' ');
    if (strcmp(key, "title") == 0) {
        exercise->title = value;
    } else if (strcmp(key, "kind") == 0) {
        exercise->kind = value;
    } else if (strcmp(key, "sort") == 0) {
        exercise->sort = value;
    } else if (strcmp(key, "check") == 0) {
        return read_bits(value, CHECKS, &exercise->checks, error);
    } else if (strcmp(key, "without") == 0) {
        return read_bits(value, AWKWARD, &exercise->without, error);
    } else if (strcmp(key, "runs") == 0) {
        return read_runs(value, exercise, error);
    } else if (strcmp(key, "hint") != 0) {
        return FAIL(error, "'%s' is none of title, kind, sort, check, without, runs and hint", key);
    } else if (exercise->hint_count == MAX_HINTS) {
        return FAIL(error, "an exercise has at most %d hints", MAX_HINTS);
    } else {
        exercise->hints[exercise->hint_count++] = value;
    }
    return true;
}

bool exercise_read_brief(Exercise *exercise, const char *path, Text *error) {
    exercise->title = exercise->sort = exercise->name;
    exercise->kind = exercise_is_sql(exercise) ? "SQL" : "C";
    exercise->checks = CHECK_FIRST | CHECK_LAST;
    exercise->runs[0] = "for-loop";
    const char *byte_order_mark = "\xEF\xBB\xBF";
    char *text = exercise->brief + (strncmp(exercise->brief, byte_order_mark, 3) == 0 ? 3 : 0);
    for (int line = 1; *text;) {
        int start = line;
        char *entry = take_entry(&text, &line);
        Text cause;
        if (*entry && *entry != '#' && !read_entry(exercise, entry, &cause)) {
            return FAIL(error, "%s:%d: %s", path, start, cause.chars);
        }
    }
    return true;
}

bool exercise_is_sql(const Exercise *exercise) {
    return strcmp(exercise->name + exercise_stem(exercise), ".sql") == 0;
}

int exercise_stem(const Exercise *exercise) {
    return (int)(strrchr(exercise->name, '.') - exercise->name);
}

void exercise_free(Exercise *exercise) {
    free(exercise->name);
    free(exercise->starter);
    free(exercise->solution);
    free(exercise->brief);
    *exercise = (Exercise){0};
}
