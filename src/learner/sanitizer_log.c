#include "learner/sanitizer_log.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "os/file.h"

typedef struct {
    const char *sign;  /* What the report says. */
    const char *words; /* What we say. */
} ReportPhrase;

static const ReportPhrase ARRAYS[] = {
    {"Sanitizer: heap-buffer-overflow", "an array on the heap"},
    {"Sanitizer: stack-buffer-", "a local array"},
    {"Sanitizer: dynamic-stack-buffer-", "a local array"},
    {"Sanitizer: global-buffer-overflow", "a static array"},
    {0},
};

/* The first that fits is taken. */
static const ReportPhrase CAUSES[] = {
    {"Sanitizer: heap-use-after-free", "it used memory after freeing it"},
    {"Sanitizer: stack-use-after-", "it used a local variable that no longer exists"},
    {"Sanitizer: attempting double-free", "it freed the same memory twice"},
    {"Sanitizer: attempting free", "it freed memory that malloc had not given it"},
    {"Sanitizer: stack-overflow", "it ran out of stack, by endless recursion or a huge array"},
    {"Sanitizer: negative-size-param", "it gave a negative size to a function such as memmove"},
    {"-param-overlap", "it copied between arrays that overlap, which only memmove may do"},
    {"Sanitizer: requested allocation", "it asked for an impossible amount of memory"},
    {"Sanitizer: calloc parameters", "it asked for an impossible amount of memory"},
    {"Sanitizer: allocator is out", "it asked for an impossible amount of memory"},
    {"Sanitizer: out of memory", "it asked for an impossible amount of memory"},
    {"points to the zero page", "it followed a null pointer"},
    {"Sanitizer: SEGV", "it followed a pointer to memory that it may not use"},
    {"Sanitizer: FPE", "it divided by zero"},
    {"__assert", "an assert failed"},
    {"Sanitizer: ABRT", "it called abort"},
    {"ERROR: AddressSanitizer", "it misused memory"},
    {"Behavior: null-pointer-use", "it followed a null pointer"},
    {"Behavior: nullptr-with-", "it followed a null pointer"},
    {"Behavior: invalid-null-argument", "it gave a null pointer to a function that needs memory"},
    {"Behavior: integer-divide-by-zero", "it divided by zero"},
    {"Behavior: signed-integer-overflow", "a number grew too large for its type"},
    {"Behavior: invalid-shift-", "it shifted a number further than its type allows"},
    {"Behavior: invalid-bool-load", "it read a bool that was never set"},
    {"valid value for type '_Bool'", "it read a bool that was never set"}, /* gcc's wording, */
    {"valid value for type 'bool'", "it read a bool that was never set"},  /* and under C23. */
    {"Behavior: non-positive-vla-index", "it declared an array with a length below 1"},
    {"Behavior: misaligned-pointer-use", "it followed a pointer to memory that it may not use"},
    {"UndefinedBehavior: ", "it did something that C leaves undefined"},
    {0},
};

static const char *start_of_line(const char *text, const char *at) {
    while (at > text && at[-1] != '\n') {
        at--;
    }
    return at;
}

const char *first_line_with(const char *text, const char *const *signs) {
    const char *first = NULL;
    for (const char *const *sign = signs; *sign; sign++) {
        const char *found = strstr(text, *sign);
        if (found && (!first || found < first)) {
            first = found;
        }
    }
    if (first) {
        return start_of_line(text, first);
    }
    return NULL;
}

const char *sanitizer_report_start(const Process *process) {
    static const char *const signs[] = {"ERROR: AddressSanitizer", "WARNING: MemorySanitizer",
                                        "ERROR: UndefinedBehaviorSanitizer", UNDEFINED_MARK, NULL};
    if (process->err.chars) {
        return first_line_with(process->err.chars, signs);
    }
    return NULL;
}

void sanitizer_report_remove(Process *process) {
    static const char *const headings[] = {"Sanitizer:DEADLYSIGNAL",
                                           "=======================\n==", NULL};
    const char *start = sanitizer_report_start(process);
    if (!start) {
        return;
    }
    const char *heading = first_line_with(process->err.chars, headings);
    if (heading && heading < start) {
        start = heading;
    }
    process->err.length = (size_t)(start - process->err.chars);
    process->err.chars[process->err.length] = '\0';
}

static const char *look_up(const ReportPhrase *phrases, const char *report) {
    while (phrases->sign && !strstr(report, phrases->sign)) {
        phrases++;
    }
    return phrases->words;
}

bool sanitizer_log_cause(const char *report, Text *note) {
    const char *index_sign = "Behavior: out-of-bounds-index Index ";
    const char *index = strstr(report, index_sign);
    const char *array = look_up(ARRAYS, report);
    const char *cause = look_up(CAUSES, report);
    if (index) {
        text_set(note, "it used index %lld, which is outside the array",
                 strtoll(index + strlen(index_sign), NULL, 10));
    } else if (array) {
        bool before = strstr(report, "to the left of") || strstr(report, "bytes before") ||
                      strstr(report, "underflows this");
        bool after = strstr(report, "to the right of") || strstr(report, "bytes after") ||
                     strstr(report, "overflows this");
        const char *side = "outside";
        if (before && !after) {
            side = "before the start of";
        } else if (after && !before) {
            side = "past the end of";
        }
        text_set(note, "it %s %s %s", strstr(report, "WRITE of size") ? "wrote" : "read", side,
                 array);
    } else if (cause) {
        text_set(note, "%s", cause);
    }
    return index || array || cause;
}

/* The line number in one line of a report, if that starts with `word` and is in our file. */
static int place_line(const char *text, const char *word, const char *executable,
                      const char *file) {
    Text place;
    text_set(&place, "%.*s", (int)strcspn(text, "\n"), text);
    char *source = strrchr(place.chars, '\t');
    if (strncmp(text, word, strlen(word)) != 0 || !source || !strstr(place.chars, executable)) {
        return 0;
    }
    source++;
    string_make_harmless(source, ""); /* As the recording's name of the file is. */
    long line = strtol(place.chars + strlen(word), NULL, 10);
    bool is_ours = strcmp(file_name(source), file_name(file)) == 0;
    if (is_ours && line > 0 && line <= INT_MAX) {
        return (int)line;
    }
    return 0;
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    if (*text) {
        return text + 1;
    }
    return text;
}

/* Only the first stack counts. Later ones say where memory was allocated or freed. */
static int stack_line(const char *report, const char *executable, const char *file) {
    while (*report && strncmp(report, "frame ", strlen("frame ")) != 0) {
        report = next_line(report);
    }
    int line = 0;
    for (; line == 0 && *report && *report != '\n'; report = next_line(report)) {
        line = place_line(report, "frame ", executable, file);
    }
    return line;
}

int sanitizer_log_line(const char *report, const char *executable, const char *file) {
    int line = stack_line(report, executable, file);
    if (line > 0) {
        return line;
    }
    /* Of the blocks of a loop, the one highest in the file is its head. */
    for (; *report; report = next_line(report)) {
        int block = place_line(report, "block ", executable, file);
        if (block > 0 && (line == 0 || block < line)) {
            line = block;
        }
    }
    return line;
}
