#include "ui/text/check/class_report.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "exercises/course.h"
#include "solvers/solver.h"
#include "store/spelling.h"
#include "ui/print/output.h"
#include "ui/text/check/mistakes.h"
#include "ui/text/check/paragraph.h"

static const char FAILING_GAME_CHAPTER[] = "chapters/11-finding-the-failing-game.md";
static const char DEBUGGING_CHAPTER[] = "chapters/13-debugging-without-the-kit.md";

static Path file_of(const ClassReport *report, int index, const char *ending) {
    return path_join(report->folder, grade_book_file(report->book, index, ending).chars);
}

/* The name comes last, so that the columns line up in any script. */
static void print_hand_in(const char *name, const HandInGrade *grade) {
    static const Style styles[] = {[GRADE_NOT_CHECKED] = YELLOW,
                                   [GRADE_NO_BUILD] = RED,
                                   [GRADE_FAILED] = RED,
                                   [GRADE_PASSED] = GREEN};
    printf("%s%-12s%s", style(styles[grade->verdict]), grade_verdict_name(grade->verdict),
           style(PLAIN));
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        Text score = {0};
        if (grade->judged[part]) {
            text_add(&score, "%d/%d", grade->right[part], grade->games);
        }
        printf(" %6s", score.chars);
    }
    Text line;
    text_set(&line, "  %s", name);
    Text mistakes = grade_mistake_names(grade);
    if (mistakes.length > 0) {
        text_add(&line, ": %s", mistakes.chars);
    } else if (grade->verdict == GRADE_NOT_CHECKED) {
        text_add(&line, ": %s", grade->note.chars);
    }
    if (grade->line > 0 && grade->blamed) {
        text_add(&line, ", caused by line %d", grade->line);
    } else if (grade->line > 0) {
        text_add(&line, ", shown at line %d", grade->line);
    }
    string_make_harmless(line.chars, "");
    puts(line.chars);
}

static const char *chapter_of(const ClassReport *report, const SharedMistake *shared) {
    if (shared->mistake) {
        return shared->mistake->chapter;
    }
    if (shared->breaks_c) {
        return DEBUGGING_CHAPTER;
    }
    if (report->exercise) {
        return exercise_chapter(report->exercise);
    }
    return FAILING_GAME_CHAPTER;
}

/* The best file to show of a hand-in: its page, or else its feedback. */
static Path example_of(const ClassReport *report, const SharedMistake *shared) {
    if (report->book->grades[shared->example].has_page) {
        return file_of(report, shared->example, PAGE_ENDING);
    }
    return file_of(report, shared->example, FEEDBACK_ENDING);
}

static void print_shared_mistake(const ClassReport *report, const SharedMistake *shared) {
    printf("\n  %s%s%s, in %d hand-in%s\n", style(BOLD), shared->name, style(PLAIN), shared->count,
           plural(shared->count));
    if (shared->mistake) {
        print_wrapped(shared->mistake->sentence, 4);
    }
    if (chapter_of(report, shared)) {
        printf("    Read ");
        print_harmless(chapter_of(report, shared));
        putchar('\n');
    }
    print_shell_command("    To project: ",
                        (const char *[]){example_of(report, shared).chars, NULL});
    if (shared->mistake && solver_find(shared->name)) {
        print_shell_command("    Or without a student's code: ",
                            (const char *[]){report->bingo, "replay", "traces/classroom.txt",
                                             "--run", shared->name, NULL});
    }
}

void print_class_report(const ClassReport *report) {
    const GradeBook *book = report->book;
    int passed = 0;
    bool has_parts = false;
    for (int i = 0; i < book->names.count; i++) {
        const HandInGrade *grade = &book->grades[i];
        if (grade->verdict == GRADE_PASSED) {
            passed++;
        }
        if (grade->judged[PART_FIRST] || grade->judged[PART_LAST]) {
            has_parts = true;
        }
    }
    const char *parts = "";
    if (has_parts) {
        parts = "Part 1 Part 2";
    }
    printf("%s%-12s %13s  Hand-in%s\n", style(BOLD), "Verdict", parts, style(PLAIN));
    for (int i = 0; i < book->names.count; i++) {
        print_hand_in(book->names.items[i], &book->grades[i]);
    }
    int count;
    SharedMistake *shared = grade_book_shared_mistakes(book, &count);
    if (count > 0) {
        printf("\nWhat went wrong, most common first:\n");
    }
    for (int i = 0; i < count; i++) {
        print_shared_mistake(report, &shared[i]);
    }
    free(shared);
    print_paragraph("%d of %d passed. The feedback and grades.csv are in %s.", passed,
                    book->names.count, report->folder);
}

/* Writes a comma, and the number if there is one. */
static void write_number(FILE *out, int number, bool is_known) {
    fputc(',', out);
    if (is_known) {
        fprintf(out, "%d", number);
    }
}

/* Writes a comma, and the text unless it is empty. */
static void write_text(FILE *out, const char *text) {
    fputc(',', out);
    if (*text) {
        csv_write_text(out, text);
    }
}

void write_grades_csv(FILE *out, const GradeBook *book) {
    fputs(GRADES_HEADER, out);
    for (int i = 0; i < book->names.count; i++) {
        const HandInGrade *grade = &book->grades[i];
        csv_write_text(out, book->names.items[i]);
        write_text(out, grade_verdict_name(grade->verdict));
        write_number(out, grade->games, true);
        write_number(out, grade->right[PART_FIRST], grade->judged[PART_FIRST]);
        write_number(out, grade->right[PART_LAST], grade->judged[PART_LAST]);
        write_text(out, grade_mistake_names(grade).chars);
        write_number(out, grade->line, grade->line > 0);
        if (grade->line == 0) {
            write_text(out, "");
        } else if (grade->blamed) {
            write_text(out, "yes");
        } else {
            write_text(out, "no");
        }
        write_text(out, grade->note.chars);
        fputc('\n', out);
    }
}

static json_t *optional_text(const char *text, bool is_known) {
    if (is_known) {
        return json_text(text);
    }
    return json_null();
}

static json_t *hand_in_json(const ClassReport *report, int index) {
    const HandInGrade *grade = &report->book->grades[index];
    json_t *parts = json_array();
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (grade->judged[part]) {
            json_array_append_new(
                parts, json_pack("{s:i, s:i}", "part", (int)part, "right", grade->right[part]));
        }
    }
    json_t *object = json_object();
    json_object_set_new(object, "name", json_text(report->book->names.items[index]));
    json_object_set_new(object, "verdict", json_string(grade_verdict_name(grade->verdict)));
    json_object_set_new(object, "matches",
                        matches_json(&grade->match[PART_FIRST], &grade->match[PART_LAST]));
    json_object_set_new(object, "games", json_integer(grade->games));
    json_object_set_new(object, "parts", parts);
    json_object_set_new(object, "kind", optional_text(grade->kind, grade->kind[0]));
    json_object_set_new(object, "line", json_counted(grade->line));
    json_object_set_new(object, "blamed", json_boolean(grade->blamed));
    json_object_set_new(object, "note", optional_text(grade->note.chars, grade->note.length > 0));
    json_object_set_new(object, "feedback",
                        json_text(file_of(report, index, FEEDBACK_ENDING).chars));
    json_object_set_new(object, "page",
                        optional_text(file_of(report, index, PAGE_ENDING).chars, grade->has_page));
    return object;
}

json_t *class_json(const ClassReport *report) {
    json_t *hand_ins = json_array();
    for (int i = 0; i < report->book->names.count; i++) {
        json_array_append_new(hand_ins, hand_in_json(report, i));
    }
    json_t *mistakes = json_array();
    int count;
    SharedMistake *shared = grade_book_shared_mistakes(report->book, &count);
    for (int i = 0; i < count; i++) {
        json_array_append_new(mistakes,
                              json_pack("{s:s, s:i, s:o, s:o}", "name", shared[i].name, "count",
                                        shared[i].count, "chapter",
                                        json_text(chapter_of(report, &shared[i])), "example",
                                        json_text(example_of(report, &shared[i]).chars)));
    }
    free(shared);
    return json_pack("{s:o, s:o}", "hand_ins", hand_ins, "mistakes", mistakes);
}
