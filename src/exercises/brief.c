#include "exercises/brief.h"

#include <ctype.h>
#include <string.h>

#include "exercises/course_files.h"
#include "learner/source_files.h"
#include "solvers/solver.h"

/* Takes one entry of a file. */
typedef bool EntryReader(void *settings, const char *key, char *value, Text *error);

static bool is_entry_end(const char *at) {
    return at[0] == '\0' || (at[0] == '\n' && at[1] != ' ' && at[1] != '\t');
}

/* Cuts one entry off `*text`: a line and the indented ones after it. Each stretch of white space
 * in it becomes one space. `*line` goes up by the lines that were taken. */
static char *take_entry(char **text, int *line) {
    char *entry = *text;
    size_t length = 0;
    char *at = entry;
    for (; !is_entry_end(at); at++) {
        if (*at == '\n') {
            *line += 1;
        }
        if (!isspace((unsigned char)*at)) {
            entry[length] = *at;
            length++;
        } else if (length > 0 && entry[length - 1] != ' ') {
            entry[length] = ' ';
            length++;
        }
    }
    if (*at == '\n') {
        at++;
        *line += 1;
    }
    *text = at;
    if (length > 0 && entry[length - 1] == ' ') {
        length--;
    }
    entry[length] = '\0';
    return entry;
}

static bool read_entry(char *entry, EntryReader *reader, void *settings, Text *error) {
    char *colon = strchr(entry, ':');
    if (colon == NULL || colon[1 + strspn(colon + 1, " ,")] == '\0') {
        return FAIL(error, "expected a key, a colon and a value");
    }
    *colon = '\0';
    char *value = colon + 1 + strspn(colon + 1, " ");
    return reader(settings, entry, value, error);
}

static bool read_entries(char *text, const char *path, EntryReader *reader, void *settings,
                         Text *error) {
    text += byte_order_mark_length(text);
    int line = 1;
    while (*text) {
        int first_line = line;
        char *entry = take_entry(&text, &line);
        if (entry[0] == '\0' || entry[0] == '#') {
            continue;
        }
        Text cause;
        if (!read_entry(entry, reader, settings, &cause)) {
            return FAIL(error, "%s:%d: %s", path, first_line, cause.chars);
        }
    }
    return true;
}

/* Reads a list of words as bits. The first of the NULL-ended `names` is bit 0. */
static bool read_bits(char *value, const char *const *names, unsigned *bits, Text *error) {
    *bits = 0;
    char *rest;
    for (char *word = strtok_r(value, " ,", &rest); word; word = strtok_r(NULL, " ,", &rest)) {
        int bit = 0;
        while (names[bit] && strcmp(names[bit], word) != 0) {
            bit++;
        }
        if (names[bit] == NULL) {
            text_set(error, "'%s' is none of %s", word, names[0]);
            for (int k = 1; names[k]; k++) {
                text_add(error, "%s%s", names[k + 1] ? ", " : " and ", names[k]);
            }
            return false;
        }
        *bits |= 1U << bit;
    }
    return true;
}

static bool read_choice(const char *value, const char *no, const char *yes, bool *choice,
                        Text *error) {
    if (strcmp(value, no) != 0 && strcmp(value, yes) != 0) {
        return FAIL(error, "'%s' is neither %s nor %s", value, no, yes);
    }
    *choice = strcmp(value, yes) == 0;
    return true;
}

static bool read_checks(char *value, Exercise *exercise, Text *error) {
    const char *const names[] = {"first", "last", "trace", "output", NULL};
    if (!read_bits(value, names, &exercise->checks, error)) {
        return false;
    }
    if ((exercise->checks & CHECK_OUTPUT) && exercise->checks != CHECK_OUTPUT) {
        return FAIL(error, "output is for a program, and the other checks are for a solver");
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
        exercise->runs[count] = word;
        count++;
    }
    exercise->runs[count] = NULL;
    return true;
}

static bool read_brief_entry(void *settings, const char *key, char *value, Text *error) {
    Exercise *exercise = settings;
    if (strcmp(key, "title") == 0) {
        exercise->title = value;
    } else if (strcmp(key, "kind") == 0) {
        exercise->kind = value;
    } else if (strcmp(key, "sort") == 0) {
        exercise->sort = value;
    } else if (strcmp(key, "follows") == 0) {
        exercise->follows = value;
    } else if (strcmp(key, "check") == 0) {
        return read_checks(value, exercise, error);
    } else if (strcmp(key, "without") == 0) {
        const char *const names[] = {"ties", "repeats", "losers", NULL};
        return read_bits(value, names, &exercise->without, error);
    } else if (strcmp(key, "numbers") == 0) {
        return read_choice(value, "small", "large", &exercise->has_large_numbers, error);
    } else if (strcmp(key, "order") == 0) {
        return read_choice(value, "fixed", "any", &exercise->any_order, error);
    } else if (strcmp(key, "runs") == 0) {
        return read_runs(value, exercise, error);
    } else if (strcmp(key, "hint") == 0) {
        if (exercise->hint_count == MAX_HINTS) {
            return FAIL(error, "an exercise has at most %d hints", MAX_HINTS);
        }
        exercise->hints[exercise->hint_count] = value;
        exercise->hint_count++;
    } else {
        return FAIL(error,
                    "'%s' is none of title, kind, sort, follows, check, without, numbers, order, "
                    "runs and hint",
                    key);
    }
    return true;
}

static bool looks_like_program(const Exercise *exercise) {
    if (strstr(exercise->starter, "bingo.h")) {
        return false;
    }
    if (exercise->solution && source_defines(exercise->solution, "main")) {
        return true;
    }
    return source_defines(exercise->starter, "main") || exercise->case_count > 0;
}

bool brief_read(Exercise *exercise, const char *path, Text *error) {
    exercise->title = exercise->name;
    exercise->sort = exercise->name;
    exercise->kind = exercise_is_sql(exercise) ? "SQL" : "C";
    exercise->checks = CHECK_FIRST | CHECK_LAST;
    if (looks_like_program(exercise)) {
        exercise->checks = CHECK_OUTPUT;
    }
    exercise->runs[0] = "for-loop";
    return read_entries(exercise->brief, path, read_brief_entry, exercise, error);
}

static bool read_course_entry(void *has_built_ins, const char *key, char *value, Text *error) {
    if (strcmp(key, "built-in") != 0) {
        return FAIL(error, "the only key is built-in, and not '%s'", key);
    }
    return read_choice(value, "no", "yes", has_built_ins, error);
}

bool course_settings_read(char *text, const char *path, bool *has_built_ins, Text *error) {
    *has_built_ins = true;
    return read_entries(text, path, read_course_entry, has_built_ins, error);
}
