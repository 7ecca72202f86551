/* The middle of a failed check's report: the game, what happened on it, and what to do next. */
#include <string.h>

#include "cli/commands/check_report.h"
#include "ui/print/output.h"

enum { MAX_SHOWN_BOARDS = 8, MAX_SHOWN_LINES = 5, MAX_LINE_BYTES = 200 };

/* Prints a line of output without its colours, and with paths into the copy as the real ones. */
static void print_output_line(const CheckReport *report, const char *line) {
    const char *copy = report->subject->workdir.copy.scratch.path.chars;
    const char *end = line + strcspn(line, "\r\n");
    Text text = {0};
    while (line < end && text.length < MAX_LINE_BYTES) {
        if (strncmp(line, copy, strlen(copy)) == 0) {
            line += strlen(copy);
        } else if (line[0] == '\033' && line[1] == '[') {
            line += 2 + strspn(line + 2, "0123456789;?");
            line += line < end;
        } else {
            text_add(&text, "%c", *line++);
        }
    }
    printf("  | ");
    print_harmless(text.chars);
    puts(line < end ? "..." : "");
}

static const char *line_start(const char *text, const char *at) {
    while (at > text && at[-1] != '\n') {
        at--;
    }
    return at;
}

static void print_tail(const CheckReport *report, const char *stream, const Captured *captured) {
    if (captured->length == 0) {
        return;
    }
    const char *end = captured->chars + captured->length;
    const char *line = end;
    for (int i = 0; i < MAX_SHOWN_LINES && line > captured->chars; i++) {
        line = line_start(captured->chars, line - 1);
    }
    printf("\nIts %s %s:\n", stream, line > captured->chars ? "ends" : "is");
    for (; line < end; line += strcspn(line, "\n") + 1) {
        print_output_line(report, line);
    }
}

void print_last_output(const CheckReport *report, const Process *process) {
    print_tail(report, "output", &process->out);
    print_tail(report, "error output", &process->err);
}

static void print_game(const Deal *deal, int deciding_board) {
    bool whole = deal->board_count <= MAX_SHOWN_BOARDS;
    printf("\n  ");
    for (int i = 0; i < deal->draw_count; i++) {
        printf("%d%s", deal->draws[i], i + 1 < deal->draw_count ? "," : "\n");
    }
    for (int b = 0; b < deal->board_count; b++) {
        if (whole || b + 1 == deciding_board) {
            printf(whole ? "\n" : "\n  Board %d, which decides:\n", b + 1);
            for (int cell = 0; cell < DEAL_AREA; cell++) {
                printf("%s%3d%s", cell % DEAL_SIDE == 0 ? " " : "", deal->boards[b][cell],
                       cell % DEAL_SIDE == DEAL_SIDE - 1 ? "\n" : "");
            }
        }
    }
}

static void print_win(const Deal *deal, Winner winner) {
    static const char *const lanes[] = {
        "top row",     "second row",    "middle row",    "fourth row",    "bottom row",
        "left column", "second column", "middle column", "fourth column", "right column"};
    printf("Turn %d draws %d: board %d wins with its %s, for %lld x %d = %lld.\n", winner.turn,
           winner.number, winner.board, lanes[deal_winning_lane(deal, winner)],
           deal_unmarked_sum(deal, winner), winner.number, winner.score);
}

static void print_right_answer(const Failure *failure) {
    const Deal *deal = &failure->trial.deal;
    Winner right = failure->trial.right[failure->part];
    putchar('\n');
    for (int turn = 1; turn <= deal->draw_count; turn++) {
        for (int b = 0; b < deal->board_count; b++) {
            Winner winner = deal_winner(deal, b);
            if (winner.turn == turn &&
                (deal->board_count <= MAX_SHOWN_BOARDS || b + 1 == right.board)) {
                print_win(deal, winner);
            }
        }
    }
    printf("\nThe right answer to part %d is %s%lld%s.\n", failure->part + 1, style(GREEN),
           right.score, style(PLAIN));
}

static void print_symptom(const CheckReport *report) {
    const Failure *failure = &report->verdict->failure;
    const Process *process = &failure->trial.process;
    Place place = report->verdict->found[failure->part].place;
    const Field *field = readout_field(&failure->trial.readout, place);
    if (failure->answer != NO_ANSWER) {
        printf("Your program printed %s%lld%s%s\n", style(RED), failure->answer, style(PLAIN),
               field ? ", in this line:" : ".");
        const char *output = place.key.on_stderr ? process->err.chars : process->out.chars;
        if (field) {
            print_output_line(report, line_start(output, output + field->offset));
        }
        return;
    }
    if (failure->symptom == SYMPTOM_HUNG) {
        printf("Your program did not finish in time, and was stopped as a hang. If it is only\n"
               "slow, allow it more than %g s with --timeout.\n",
               report->subject->seconds);
    } else if (failure->symptom == SYMPTOM_FLOODED) {
        printf("Your program printed over %d MiB, and was stopped as a flood of output.\n",
               MAX_OUTPUT_BYTES >> 20);
    } else if (process->end == PROCESS_CRASHED) {
        printf("Your program crashed: %s.\n", strsignal(process->code));
    } else if (failure->trial.crashed) {
        printf("Your program crashed, with exit code %d.\n", process->code);
    } else {
        printf("Your program printed no answer to it.\n");
    }
    print_last_output(report, process);
}

void print_next_steps(const CheckReport *report) {
    const char *file = report->saved ? report->saved : "failing.txt";
    Text command = {0};
    add_shell_word(&command, report->args->program);
    add_shell_word(&command, "replay");
    add_shell_word(&command, file);
    if (report->saved) {
        print_paragraph(
            "The game is saved in %s. Run your program on it, and watch how it should go:", file);
    } else {
        print_paragraph("Add --save %s to keep the game. Then watch how it should go:", file);
    }
    printf("  ");
    print_harmless(command.chars);
    putchar('\n');
}

void print_failure(const CheckReport *report) {
    const Failure *failure = &report->verdict->failure;
    const Deal *deal = &failure->trial.deal;
    Text text = {0};
    if (report->verdict->parts[failure->part].wrong == 1 && failure->source > AIM_PLAIN) {
        Deal source;
        text_add(&text, "It goes wrong in a game in which %s. ",
                 aim_deal(failure->source, &source));
    }
    if (deal->board_count == DEAL_BOARDS) {
        text_add(
            &text,
            "With fewer boards it does not fail in the same way, so it may take exactly 100. ");
    }
    print_paragraph("%sHere is a failing game of %d board%s and %d draws:", text.chars,
                    deal->board_count, plural(deal->board_count), deal->draw_count);
    print_game(deal, failure->trial.right[failure->part].board);
    print_right_answer(failure);
    print_symptom(report);
}
