/* One check of an exercise: the verdict, the failing game, and the command that replays it. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands/lesson.h"
#include "game/format.h"
#include "os/file.h"
#include "ui/print/output.h"
#include "ui/text/fault_report.h"

enum { MESSAGE_LINES = 20, PRINTED_LINES = 8, PAGE_WIDTH = 79, LABEL_WIDTH = 9, GAP = 3 };

/* Keeps the failing game and its runs in the work folder. Sets the command that shows them. */
static void keep_failure(const Lesson *lesson, const Attempt *attempt, const Grade *grade,
                         Text *command) {
    const Exercise *exercise = attempt->exercise;
    Path folder = path_join(lesson->folder, "replays");
    Text database;
    Text game;
    text_set(&database, "%s/%.*s.db", folder.chars, exercise_stem(exercise), exercise->name);
    text_set(&game, "%s/%.*s.txt", folder.chars, exercise_stem(exercise), exercise->name);
    Text error;
    text_set(&error, "out of memory");
    char *text = format_game(&grade->game);
    bool kept = text && folder_make(lesson->folder, &error) && folder_make(folder.chars, &error) &&
                file_replace(game.chars, text, &error) &&
                grade_store(grade, database.chars, &error);
    free(text);
    if (!kept) {
        remark("There will be no replay: %s", error.chars);
        return;
    }
    add_shell_word(command, lesson->args->program);
    add_shell_word(command, exercise_is_sql(exercise) ? "query" : "replay");
    add_shell_word(command, database.chars);
    if (exercise_is_sql(exercise)) {
        add_shell_word(command, attempt->path.chars);
    } else if (grade->fault.step > 0) {
        text_add(command, " --step %d", grade->fault.step);
    }
}

/* Prints the first lines of some text, and a blank one after them. */
static void print_start(const char *text, int most_lines, const char *indent) {
    for (int i = 0; i < most_lines && *text; i++) {
        size_t length = strcspn(text, "\n");
        Text line;
        text_set(&line, "%s%.*s", indent, length < 200 ? (int)length : 200, text);
        for (char *c = line.chars; (c = strchr(c, '\r'));) {
            *c = ' ';
        }
        print_harmless(line.chars);
        putchar('\n');
        text += length + (text[length] == '\n');
    }
    printf(*text ? "%s...\n\n" : "%.0s\n", indent);
}

/* The draws, and the boards side by side, if they fit a line. */
static void print_game(const Game *game) {
    int width = format_width(game->number_limit) + 1;
    int column = game->side * width > LABEL_WIDTH ? game->side * width : LABEL_WIDTH;
    if (game->board_count * (column + GAP) > PAGE_WIDTH) {
        printf("  %d boards of %dx%d: too many to show here.\n\n", game->board_count, game->side,
               game->side);
        return;
    }
    Text draws;
    text_set(&draws, "Draws:");
    for (int t = 0; t < game->draw_count; t++) {
        text_add(&draws, " %d", game->draws[t]);
    }
    print_wrapped(draws.chars, 2);
    for (int b = 0; b < game->board_count; b++) {
        printf("%*s %d", column - 2 + (b > 0 ? GAP : 1), "Board", b + 1);
    }
    for (int row = 0; row < game->side; row++) {
        putchar('\n');
        for (int b = 0; b < game->board_count; b++) {
            printf("%*s", column - game->side * width + (b > 0 ? GAP : 1), "");
            for (int k = 0; k < game->side; k++) {
                printf("%*d", width, game_board(game, b)[row * game->side + k]);
            }
        }
    }
    puts("\n");
}

static void print_solver_failure(const Grade *grade) {
    print_game(&grade->game);
    print_wrapped(grade->summary.chars, 0);
    putchar('\n');
    if (grade->printed && *grade->printed) {
        puts("It printed:");
        print_start(grade->printed, PRINTED_LINES, "  ");
    }
    const Fault *fault = &grade->fault;
    if (fault->kind != FAULT_NONE) {
        printf("%sThe referee:%s\n", style(BOLD), style(PLAIN));
        print_wrapped(fault->story.chars, 0);
        putchar('\n');
    }
    if (fault->line > 0) {
        print_source(&grade->runs[0], fault->line, 1);
        putchar('\n');
    }
}

static void print_query_failure(const Grade *grade) {
    print_wrapped(grade->summary.chars, 0);
    printf("\n%sWanted:%s\n", style(BOLD), style(PLAIN));
    print_harmless(grade->wanted_rows.chars);
    printf("%sYours:%s\n", style(BOLD), style(PLAIN));
    print_harmless(grade->given_rows.chars);
    putchar('\n');
}

static void print_plain(const Attempt *attempt, const Grade *grade, const char *command) {
    if (grade->messages) {
        print_start(grade->messages, MESSAGE_LINES, "");
    }
    printf("%s%s%s ", style(grade->passed ? GREEN : RED),
           grade->passed ? "Passed:" : "Not yet:", style(PLAIN));
    if (!grade->passed && grade->game.board_count == 0) {
        print_harmless(grade->summary.chars);
        putchar('\n');
        return;
    }
    print_harmless(attempt->path.chars);
    if (grade->passed) {
        printf(" is right on all %d games.\n", grade->games);
        return;
    }
    bool is_sql = exercise_is_sql(attempt->exercise);
    if (grade->games > 1) {
        printf(" passes %d game%s, and then fails.\n\n", grade->games - 1,
               plural(grade->games - 1));
    } else {
        puts(" fails on the first game.\n");
    }
    (is_sql ? print_query_failure : print_solver_failure)(grade);
    if (*command) {
        printf("%s:\n  ", is_sql ? "Try it on that game" : "Watch it happen");
        print_harmless(command);
        putchar('\n');
    }
}

static void print_json_or_null(const char *key, const char *text) {
    printf(", \"%s\": ", key);
    if (text && *text) {
        print_json_string(text);
    } else {
        fputs("null", stdout);
    }
}

static void print_json(const Attempt *attempt, const Grade *grade, const char *command) {
    printf("{\"passed\": %s, \"games\": %d", grade->passed ? "true" : "false", grade->games);
    print_json_or_null("exercise", attempt->exercise->name);
    print_json_or_null("file", attempt->path.chars);
    print_json_or_null("summary", grade->summary.chars);
    print_json_or_null("compiler", grade->messages);
    print_json_or_null("replay", command);
    fputs(", \"fault\": ", stdout);
    print_json_fault(&grade->fault, &grade->runs[0], command);
    puts("}");
}

static bool remember(const Lesson *lesson, const Attempt *attempt, bool passed, Text *error) {
    Standing standing;
    if (!workbook_holds(lesson->folder, attempt->exercise, attempt->path.chars)) {
        return true;
    }
    return workbook_get(lesson->folder, attempt->exercise, &standing, error) &&
           (standing.done == passed || workbook_set(lesson->folder, attempt->exercise,
                                                    (Standing){passed, standing.hints}, error));
}

Status lesson_check(const Lesson *lesson, const Attempt *attempt) {
    Text error;
    Grade grade;
    bool checked = grade_file(&grade, attempt->exercise, attempt->path.chars, &error);
    if (checked) {
        Text command = {0};
        if (grade.game.board_count > 0) {
            keep_failure(lesson, attempt, &grade, &command);
        }
        (lesson->json ? print_json : print_plain)(attempt, &grade, command.chars);
        checked = remember(lesson, attempt, grade.passed, &error);
    }
    Status status = !checked ? complain("%s", error.chars) : grade.passed ? STATUS_OK : STATUS_NO;
    grade_free(&grade);
    return status;
}
