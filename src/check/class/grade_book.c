#include "check/class/grade_book.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"

/* A longer name leaves no room for an ending, and for that of file_replace()'s draft. */
enum { MAX_NAME_BYTES = 230 };

const char *grade_verdict_name(GradeVerdict verdict) {
    static const char *const names[] = {[GRADE_NOT_CHECKED] = "not-checked",
                                        [GRADE_NO_BUILD] = "no-build",
                                        [GRADE_FAILED] = "failed",
                                        [GRADE_PASSED] = "passed"};
    return names[verdict];
}

bool grade_names_mistake(const HandInGrade *grade, int mistake) {
    return grade->match[PART_FIRST].named[mistake] || grade->match[PART_LAST].named[mistake];
}

Text grade_mistake_names(const HandInGrade *grade) {
    Text names = {0};
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (grade_names_mistake(grade, i)) {
            if (names.length > 0) {
                text_add(&names, " ");
            }
            text_add(&names, "%s", KNOWN_MISTAKES[i].name);
        }
    }
    if (names.length == 0) {
        text_add(&names, "%s", grade->kind);
    }
    return names;
}

/* Counts one hand-in's mistake in a list that has room for one more. */
static void count_mistake(const GradeBook *book, SharedMistake one, SharedMistake *list,
                          int *count) {
    int i = 0;
    while (i < *count && strcmp(list[i].name, one.name) != 0) {
        i++;
    }
    if (i == *count) {
        list[i] = one;
        *count += 1;
    }
    list[i].count++;
    if (!book->grades[list[i].example].has_page && book->grades[one.example].has_page) {
        list[i].example = one.example;
    }
}

static int compare_by_count(const void *left, const void *right) {
    const SharedMistake *a = left;
    const SharedMistake *b = right;
    if (a->count != b->count) {
        return b->count - a->count;
    }
    return strcmp(a->name, b->name);
}

SharedMistake *grade_book_shared_mistakes(const GradeBook *book, int *count) {
    SharedMistake *list = allocate((size_t)book->names.count + MISTAKE_COUNT, sizeof *list);
    *count = 0;
    for (int index = 0; index < book->names.count; index++) {
        const HandInGrade *grade = &book->grades[index];
        bool is_named = false;
        for (int i = 0; i < MISTAKE_COUNT; i++) {
            if (grade_names_mistake(grade, i)) {
                const Mistake *mistake = &KNOWN_MISTAKES[i];
                SharedMistake one = {.name = mistake->name, .mistake = mistake, .example = index};
                count_mistake(book, one, list, count);
                is_named = true;
            }
        }
        if (!is_named && grade->kind[0]) {
            SharedMistake one = {
                .name = grade->kind, .breaks_c = grade->breaks_c, .example = index};
            count_mistake(book, one, list, count);
        }
    }
    qsort(list, (size_t)*count, sizeof *list, compare_by_count);
    return list;
}

Path grade_book_file(const GradeBook *book, int index, const char *ending) {
    const char *name = book->names.items[index];
    Path file;
    if (strlen(name) > MAX_NAME_BYTES) {
        snprintf(file.chars, sizeof file.chars, "long-name-%d%s", index + 1, ending);
    } else {
        snprintf(file.chars, sizeof file.chars, "%s%s", name, ending);
    }
    return file;
}
