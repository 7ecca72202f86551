/* Between two boards, a program returns to the function that holds the loop and goes back up to
 * the loop's head. So the head is the topmost line that runs in the outermost call on the way. The
 * log does not say where the loop ends, so that is read from the source. */
#include "recognise/board_loop.h"

#include <ctype.h>
#include <string.h>

/* A visit is looked for no further than this from the step that leads to it. */
enum { LONGEST_LEAD_IN = 5000 };

static int depth_at(const Inquiry *inquiry, int step) {
    const Memory *memory = inquiry->recording->memory;
    int call = memory_call_at(memory, step);
    if (call == NO_ID) {
        return 0;
    }
    return memory->calls[call].depth;
}

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

/* The last character of the comment, string or character constant at `text`; or else `text`. */
static const char *skip_non_code(const char *text) {
    if (text[0] == '/' && text[1] == '/') {
        return text + strcspn(text, "\n") - 1;
    }
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        if (end) {
            return end + 1;
        }
        return text;
    }
    if (*text != '"' && *text != '\'') {
        return text;
    }
    const char *end = text + 1;
    while (*end != '\0' && *end != *text) {
        if (end[0] == '\\' && end[1] != '\0') {
            end++;
        }
        end++;
    }
    if (*end != '\0') {
        return end;
    }
    return text;
}

/* Where a word next stands in the code of a line, from `text` on; or NULL. */
static const char *find_word(SourceLine line, const char *text, const char *word) {
    const char *end = line.text + line.length;
    size_t length = strlen(word);
    for (; text + length <= end; text = skip_non_code(text) + 1) {
        bool starts = text == line.text || !is_name_character(text[-1]);
        bool ends = text + length == end || !is_name_character(text[length]);
        if (starts && ends && strncmp(text, word, length) == 0) {
            return text;
        }
    }
    return NULL;
}

static bool line_starts_a_loop(SourceLine line) {
    return find_word(line, line.text, "for") || find_word(line, line.text, "while");
}

static SourceLine line_of_step(const Inquiry *inquiry, int step) {
    const Event *event = inquiry_event(inquiry, step);
    return recording_file_line(inquiry->recording, event->file, event->line);
}

bool step_has_word(const Inquiry *inquiry, int step, const char *word) {
    SourceLine line = line_of_step(inquiry, step);
    return find_word(line, line.text, word) != NULL;
}

bool step_starts_a_loop(const Inquiry *inquiry, int step) {
    return line_starts_a_loop(line_of_step(inquiry, step));
}

bool line_assigns(SourceLine line, const char *name) {
    for (const char *at = find_word(line, line.text, name); at;
         at = find_word(line, at + 1, name)) {
        const char *after = at + strlen(name);
        after += strspn(after, " \t");
        if (after[0] == '=' && after[1] != '=') {
            return true;
        }
    }
    return false;
}

/* The line on which the statement that starts on `first_line` ends, or 0. */
static int last_line_of_statement(const SourceFile *file, int first_line) {
    if (first_line < 1 || first_line > file->line_count) {
        return 0;
    }
    const char *text = file->lines[first_line - 1].text;
    text += strspn(text, " \t}"); /* The line may start with `} else if`. */
    int depth = 0;
    for (; *text != '\0'; text++) {
        text = skip_non_code(text);
        depth += *text == '(' || *text == '{';
        depth -= *text == ')' || *text == '}';
        if (depth < 0) {
            return 0;
        }
        if (depth == 0 && (*text == ';' || *text == '}')) {
            int line = first_line;
            while (line < file->line_count && file->lines[line].text <= text) {
                line++;
            }
            return line;
        }
    }
    return 0;
}

int last_line_of_loop(const SourceFile *file, int line) {
    if (line > file->line_count || !line_starts_a_loop(file->lines[line - 1])) {
        return 0;
    }
    return last_line_of_statement(file, line);
}

bool statement_holds(const Inquiry *inquiry, int outer_step, int inner_step) {
    const Event *outer = inquiry_event(inquiry, outer_step);
    const Event *inner = inquiry_event(inquiry, inner_step);
    SourceFile file = recording_file(inquiry->recording, outer->file);
    return outer->file == inner->file && outer->line <= inner->line &&
           last_line_of_statement(&file, outer->line) >= inner->line;
}

int step_of_enclosing_if(const Inquiry *inquiry, int step, int earliest) {
    for (int before = step; before >= earliest; before--) {
        if (depth_at(inquiry, before) == depth_at(inquiry, step) &&
            step_has_word(inquiry, before, "if") && statement_holds(inquiry, before, step)) {
            return before;
        }
    }
    return 0;
}

int step_of_outermost_loop(const Inquiry *inquiry, int first, int last) {
    int head = last;
    int least_depth = depth_at(inquiry, head);
    for (int step = last - 1; step >= first; step--) {
        int depth = depth_at(inquiry, step);
        bool is_higher = inquiry_event(inquiry, step)->line < inquiry_event(inquiry, head)->line;
        if (depth < least_depth || (depth == least_depth && is_higher)) {
            head = step;
            least_depth = depth;
        }
    }
    if (!step_starts_a_loop(inquiry, head)) {
        return 0;
    }
    return head;
}

static BoardLoop loop_between(const Inquiry *inquiry, const BoardVisit *one,
                              const BoardVisit *next) {
    int head = step_of_outermost_loop(inquiry, one->last_step, next->first_step);
    if (head == 0) {
        return (BoardLoop){0};
    }
    const Event *event = inquiry_event(inquiry, head);
    SourceFile file = recording_file(inquiry->recording, event->file);
    return (BoardLoop){event->file, event->line, last_line_of_statement(&file, event->line)};
}

BoardLoop board_loop_find(const Inquiry *inquiry, const VisitList *list, int pass, int turn) {
    const BoardVisit *found = NULL;
    for (int k = 0; k + 1 < list->count; k++) {
        const BoardVisit *visit = &list->items[k];
        const BoardVisit *next = visit + 1;
        if (visit->pass == pass && next->pass == pass && visit->turn == next->turn &&
            (!found || visit->turn < turn)) {
            found = visit;
        }
    }
    if (!found) {
        return (BoardLoop){0};
    }
    return loop_between(inquiry, found, found + 1);
}

static bool is_head(BoardLoop loop, const Event *event) {
    return event->file == loop.file && event->line == loop.first_line;
}

/* The latest step up to `from` at the head of a loop, or 0 if there is none nearby. */
static int head_before(const Inquiry *inquiry, BoardLoop loop, int from) {
    for (int step = from; step >= 1 && step > from - LONGEST_LEAD_IN && loop.first_line != 0;
         step--) {
        if (is_head(loop, inquiry_event(inquiry, step))) {
            return step;
        }
    }
    return 0;
}

int board_loop_start(const Inquiry *inquiry, BoardLoop loop, const BoardVisit *visit) {
    int head = head_before(inquiry, loop, visit->first_step);
    if (head != 0) {
        return head;
    }
    return visit->first_step;
}

static bool is_jump(const Inquiry *inquiry, int step) {
    return step_has_word(inquiry, step, "break") || step_has_word(inquiry, step, "return") ||
           step_has_word(inquiry, step, "goto");
}

static int next_entry(const Inquiry *inquiry, BoardLoop loop, int from) {
    for (int step = from; step <= inquiry->recording->count; step++) {
        if (is_head(loop, inquiry_event(inquiry, step))) {
            return step;
        }
    }
    return 0;
}

LoopExit board_loop_exit(const Inquiry *inquiry, BoardLoop loop, int from) {
    LoopExit exit = {0};
    int latest = head_before(inquiry, loop, from); /* The latest step in the loop's own function. */
    if (loop.last_line == 0 || latest == 0) {
        return exit;
    }
    int loop_depth = depth_at(inquiry, latest);
    for (int step = latest + 1; step <= inquiry->recording->count; step++) {
        const Event *event = inquiry_event(inquiry, step);
        int depth = depth_at(inquiry, step);
        if (depth > loop_depth) {
            continue;
        }
        if (depth < loop_depth || event->line < loop.first_line || event->line > loop.last_line) {
            if (!is_head(loop, inquiry_event(inquiry, latest)) && is_jump(inquiry, latest)) {
                exit.jump = latest;
            }
            exit.next_entry = next_entry(inquiry, loop, step);
            break;
        }
        exit.rounds += is_head(loop, event);
        latest = step;
    }
    return exit;
}
