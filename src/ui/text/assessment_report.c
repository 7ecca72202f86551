#include "ui/text/assessment_report.h"

#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "ui/print/board.h"
#include "ui/print/output.h"
#include "ui/text/comparison.h"
#include "ui/text/exercise_list.h"
#include "ui/text/fault_report.h"

enum { ALL_LINES = 1 << 20, MOST_LINE_BYTES = 200, MOST_BOARDS_SHOWN = 4 };

/* How many lines to quote of a program's input or output. */
static int quoted_lines(const AssessmentReport *report) {
    const int lines[] = {[QUOTE_USUAL] = 8, [QUOTE_SHORT] = 6, [QUOTE_WHOLE] = ALL_LINES};
    return lines[report->length];
}

static int quoted_messages(const AssessmentReport *report) {
    if (report->length == QUOTE_WHOLE) {
        return ALL_LINES;
    }
    bool must_leave_room = report->length == QUOTE_SHORT && !report->assessment->was_rejected;
    if (must_leave_room) {
        return 4;
    }
    return 20;
}

/* Prints the first lines of a text. Returns whether that was all of it. */
static bool print_quoted(const char *text, int most_lines, const char *indent) {
    bool is_whole = true;
    char *copy = string_copy(text);
    char *line = copy;
    for (int i = 0; i < most_lines && *line; i++) {
        size_t length = strcspn(line, "\n");
        char *next = line + length;
        if (*next == '\n') {
            next++;
        }
        if (length > MOST_LINE_BYTES && most_lines < ALL_LINES) {
            length = MOST_LINE_BYTES;
            is_whole = false;
        }
        line[length] = '\0';
        for (char *c = strchr(line, '\r'); c; c = strchr(c, '\r')) {
            *c = ' ';
        }
        if (*line) {
            fputs(indent, stdout);
        }
        print_harmless(line);
        putchar('\n');
        line = next;
    }
    if (*line) {
        printf("%s...\n", indent);
        is_whole = false;
    }
    free(copy);
    return is_whole;
}

static void print_path_line(const char *lead, const char *path) {
    if (path) {
        printf("%s ", lead);
        print_harmless(path);
        puts(".");
    }
}

static void print_printed(const AssessmentReport *report, const char *heading, const char *text) {
    if (text == NULL || *text == '\0') {
        return;
    }
    printf("\n%s\n", heading);
    if (!print_quoted(text, quoted_lines(report), "  ")) {
        print_path_line("The whole of it is in", report->printed_file);
    }
}

/* What the file was tried on. */
static const char *trial_noun(const Exercise *exercise) {
    bool has_other_input = exercise->case_count > 0 && !exercise->cases[0].is_game;
    if (exercise_is_program(exercise) && has_other_input) {
        return "case";
    }
    return "game";
}

static void print_verdict(const AssessmentReport *report) {
    const Assessment *assessment = report->assessment;
    const char *noun = trial_noun(report->exercise);
    int games = assessment->games;
    if (assessment->passed) {
        printf("%sPassed:%s ", style(GREEN), style(PLAIN));
    } else {
        printf("%sNot yet:%s ", style(RED), style(PLAIN));
    }
    if (assessment->was_rejected) {
        print_harmless(assessment->summary.chars);
        putchar('\n');
        return;
    }
    print_harmless(report->path);
    if (assessment->passed && games == 1) {
        printf(" is right on the one %s.\n", noun);
    } else if (assessment->passed) {
        printf(" is right on all %d %ss.\n", games, noun);
    } else if (!assessment->has_failure) {
        puts(" gets the answers right, but a function is wrong.");
    } else if (games == 1) {
        printf(" fails on the first %s.\n", noun);
    } else {
        printf(" passes %d %s%s, and then fails.\n", games - 1, noun, plural(games - 1));
    }
}

static void print_game(const AssessmentReport *report) {
    const Game *game = &report->assessment->game;
    puts("\nThe game:");
    if (report->assessment->remark) {
        print_wrapped(report->assessment->remark, 2);
    }
    if (game->board_count > MOST_BOARDS_SHOWN) {
        printf("  %d boards of %dx%d: too many to show here.\n", game->board_count, game->side,
               game->side);
        print_path_line("  The game is in", report->game_file);
        return;
    }
    Text draws;
    text_set(&draws, "Draws:");
    for (int t = 0; t < game->draw_count; t++) {
        text_add(&draws, " %d", game->draws[t]);
    }
    print_wrapped(draws.chars, 2);
    print_game_boards(game, 2);
}

static void print_probe_finding(const AssessmentReport *report) {
    const ProbeFinding *probe = &report->assessment->probe;
    printf("\n%sTried by itself:%s\n", style(BOLD), style(PLAIN));
    print_wrapped(probe->story.chars, 0);
    if (probe->line > 0) {
        putchar('\n');
        print_harmless(report->path);
        printf(":%d\n%s>%4d ", probe->line, style(BOLD), probe->line);
        print_harmless(probe->code.chars);
        printf("%s\n", style(PLAIN));
    }
    print_printed(report, "In that call it printed:", probe->printed);
}

static void print_first_fault(const AssessmentReport *report, const char *heading) {
    const Fault *fault = &report->assessment->findings.faults[0];
    printf("\n%s%s%s\n", style(BOLD), heading, style(PLAIN));
    print_wrapped(fault->story.chars, 0);
    if (fault->line == 0) {
        return;
    }
    putchar('\n');
    if (!fault->blamed) {
        fputs("The trouble first appears at ", stdout);
    }
    print_step_source(&report->assessment->runs[0], fault->step, 1, SOURCE_WITH_MACROS);
}

static void print_solver_failure(const AssessmentReport *report) {
    const Assessment *assessment = report->assessment;
    if (assessment->probe.story.length > 0) {
        print_probe_finding(report);
    } else if (assessment->findings.count > 0) {
        print_first_fault(report, "The referee:");
    }
    print_game(report);
    print_printed(report, "It printed:", assessment->given);
}

static void print_wrong_word(const Assessment *assessment) {
    const Recording *run = &assessment->runs[0];
    const WrongWord *word = &assessment->wrong_word;
    fputs("\nThe output goes wrong at ", stdout);
    print_step_source(run, assessment_step(assessment), 0, SOURCE_WITH_MACROS);
    if (word->written_step > 0) {
        printf("That is `%s`, which was last written at ", word->variable.chars);
        print_step_source(run, word->written_step, 0, SOURCE_WITH_MACROS);
    }
}

/* Says which win gives the wanted output, so that a learner need not play the game by hand. */
static void print_wanted_win(const Assessment *assessment) {
    Text reason = wanted_win_reason(&assessment->game, assessment->wanted, assessment->given);
    if (reason.length > 0) {
        putchar('\n');
        print_wrapped(reason.chars, 0);
    }
}

static void print_program_failure(const AssessmentReport *report) {
    const Assessment *assessment = report->assessment;
    putchar('\n');
    if (!print_outputs_compared(assessment->wanted, assessment->given, quoted_lines(report))) {
        print_path_line("The whole of yours is in", report->printed_file);
    }
    bool has_story = assessment->findings.count > 0 && !assessment->shows_output_only;
    if (assessment->game.board_count > 0 && !has_story) {
        print_wanted_win(assessment);
    }
    if (has_story) {
        print_first_fault(report, "In the recording:");
    } else if (assessment->findings.count > 0) {
        print_wrong_word(assessment);
    }
    if (assessment->game.board_count > 0) {
        print_game(report);
    } else {
        print_printed(report, "It was given:", assessment->input);
    }
    print_printed(report, "On standard error it printed:", assessment->errors);
    if (report->exercise->hint_count > 0) {
        putchar('\n');
        print_hint(report->exercise,
                   clamp_int(report->hints_seen, 1, report->exercise->hint_count));
    }
    if (assessment->no_replay.length > 0) {
        Text words;
        text_set(&words, "There is no replay: %s", assessment->no_replay.chars);
        putchar('\n');
        print_wrapped(words.chars, 0);
    }
}

void print_assessment(const AssessmentReport *report) {
    const Assessment *assessment = report->assessment;
    bool is_sql = exercise_is_sql(report->exercise);
    print_verdict(report);
    if (assessment->messages) {
        putchar('\n');
        print_quoted(assessment->messages, quoted_messages(report), "");
    }
    if (!assessment->has_failure) {
        if (assessment->probe.story.length > 0) {
            print_probe_finding(report);
        }
        return;
    }
    putchar('\n');
    print_wrapped(assessment->summary.chars, 0);
    if (is_sql) {
        putchar('\n');
        print_results_compared(assessment->wanted, assessment->given, quoted_lines(report));
    } else if (exercise_is_program(report->exercise)) {
        print_program_failure(report);
    } else {
        print_solver_failure(report);
    }
    if (report->command) {
        if (is_sql) {
            fputs("\nTry it on that game:\n  ", stdout);
        } else {
            fputs("\nWatch it happen:\n  ", stdout);
        }
        print_harmless(report->command);
        putchar('\n');
    }
}

static json_t *text_or_null(const char *text) {
    if (text == NULL || *text == '\0') {
        return json_null();
    }
    return json_text(text);
}

json_t *assessment_json(const AssessmentReport *report) {
    const Assessment *assessment = report->assessment;
    json_t *object = json_object();
    json_object_set_new(object, "passed", json_boolean(assessment->passed));
    json_object_set_new(object, "games", json_integer(assessment->games));
    json_object_set_new(object, "exercise", json_text(report->exercise->name));
    json_object_set_new(object, "file", json_text(report->path));
    json_object_set_new(object, "summary", text_or_null(assessment->summary.chars));
    json_object_set_new(object, "compiler", text_or_null(assessment->messages));
    json_object_set_new(object, "replay", json_text(report->command));
    json_object_set_new(
        object, "fault",
        fault_json(&assessment->findings, 0, &assessment->runs[0], report->command));
    json_object_set_new(object, "probe", text_or_null(assessment->probe.story.chars));
    json_object_set_new(object, "input", json_text(assessment->input));
    json_object_set_new(object, "wanted", json_text(assessment->wanted));
    json_object_set_new(object, "got", json_text(assessment->given));
    json_object_set_new(object, "no_replay", text_or_null(assessment->no_replay.chars));
    return object;
}
