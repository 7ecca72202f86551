#include "cli/commands/check_report.h"

#include <string.h>

#include "ui/print/output.h"
#include "ui/text/mistakes.h"

static const struct {
    const char *key;
    const char *words;
} SPELLINGS[SPELLING_COUNT] = {
    [SPELT_AS_USUAL] = {"usual", "has Unix line endings and a final newline, as a download does"},
    [SPELT_WITHOUT_END] = {"no-final-newline", "has no final newline"},
    [SPELT_WITH_CRLF] = {"crlf", "has Windows line endings (CRLF)"},
    [SPELT_WITH_BLANK_END] = {"final-blank-line", "ends with a blank line"},
};

void print_paragraph(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    putchar('\n');
    print_wrapped(text.chars, 0);
}

static void print_input_advice(const CheckReport *report) {
    const char *other = report->subject->workdir.other_input;
    if (other) {
        Text words = {0};
        add_shell_word(&words, other);
        print_paragraph("It reads your own game instead. Add this before the -- of your command:");
        printf("  --input ");
        print_harmless(words.chars);
        putchar('\n');
        return;
    }
    print_paragraph("Each game is offered on standard input, as input.txt and input, and in place "
                    "of {} in your command. If your program");
    printf("  - opens another file, name that with --input PATH;\n"
           "  - takes the file as an argument, add {} to the command;\n"
           "  - opens an absolute path, make that a relative one: your own files are\n"
           "    never changed, so the game cannot be put there;\n"
           "  - has the input pasted into its source, let it read input.txt instead.\n");
}

static void print_unread(const CheckReport *report) {
    const Process *process = &report->verdict->failure.trial.process;
    printf("%sNOT CHECKED%s: your program is not reading the game, so no part was judged.\n",
           style(YELLOW), style(PLAIN));
    if (process->end == PROCESS_CRASHED) {
        print_paragraph("It crashed (%s), perhaps on a file that it could not open.",
                        strsignal(process->code));
    }
    print_last_output(report, process);
    print_input_advice(report);
}

static void print_part(const CheckReport *report, int part) {
    const Verdict *verdict = report->verdict;
    const PartVerdict *result = &verdict->parts[part];
    int games = verdict->games;
    printf("  Part %d: ", part + 1);
    if (!result->judged && option(report->args, "--part")) {
        printf("not judged, as you asked.\n");
    } else if (!result->judged) {
        printf("not judged: no answer to it was found. --part %d insists on one.\n", part + 1);
    } else if (result->wrong == 0) {
        printf("right in all %d games.\n", games);
    } else if (verdict->found[part].place.position == 0) {
        printf("no answer in %d game%s.\n", games, plural(games));
    } else {
        printf("%s in %d of %d games.\n",
               verdict->found[part].is_guess ? "probably wrong" : "wrong", result->wrong, games);
    }
}

static void print_matches(const Verdict *verdict) {
    const PartVerdict *first = &verdict->parts[PART_1];
    const PartVerdict *last = &verdict->parts[PART_2];
    bool alike = true;
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        alike = alike && !first->fits[i] == !last->fits[i];
    }
    if (alike && count_fits(first->fits) == 0) {
        print_paragraph("No known mistake can be named, so that game is your best lead.");
    }
    for (int part = PART_1; part < (alike ? PART_2 : PART_COUNT); part++) {
        int count = count_fits(verdict->parts[part].fits);
        if (count > 0) {
            print_paragraph("%s your answers to %s in every game:",
                            count == 1 ? "A known mistake gives"
                                       : "Each of these known mistakes gives",
                            alike            ? "both parts"
                            : part == PART_1 ? "part 1"
                                             : "part 2");
        }
        for (int i = 0; i < MISTAKE_COUNT; i++) {
            if (verdict->parts[part].fits[i]) {
                print_mistake(&CATALOGUE[i]);
            }
        }
    }
}

static void print_doubts(const CheckReport *report) {
    const Verdict *verdict = report->verdict;
    int part = verdict->failure.part;
    bool unplaced = verdict->found[part].place.position == 0;
    if ((verdict->found[part].is_guess || unplaced) && verdict->parts[!part].judged &&
        verdict->parts[!part].wrong == 0) {
        print_paragraph("%s If your program is meant for part %d alone, say so with --part %d.",
                        unplaced ? "The crash was taken for a failure of part 2."
                                 : "That number looks like an answer, but is never right.",
                        !part + 1, !part + 1);
    } else if (verdict->parts[part].never_varies && !answer_is_blank(verdict->failure.answer)) {
        print_paragraph("It prints that for every game, so it may be reading another one.");
        print_input_advice(report);
    }
    if (verdict->failure.is_erratic) {
        print_paragraph("It answers differently from run to run on one game. Look for a variable "
                        "that is read before it is set.");
    }
    if (verdict->cure != report->subject->spelling) {
        print_paragraph("It gets this game right if the file %s, so look at how it reads.",
                        SPELLINGS[verdict->cure].words);
    }
}

static void print_remarks(const CheckReport *report) {
    const Verdict *verdict = report->verdict;
    const char *heading =
        "\nApart from its logic, its reading is fragile. It goes wrong if the file\n";
    for (Spelling spelling = SPELT_AS_USUAL; spelling < SPELLING_COUNT; spelling++) {
        if (verdict->fragile[spelling]) {
            printf("%s  - %s\n", heading, SPELLINGS[spelling].words);
            heading = "";
        }
    }
    if (report->subject->spelling != SPELT_AS_USUAL) {
        printf("So it was judged on a file that %s.\n", SPELLINGS[report->subject->spelling].words);
    }
    if (verdict->beyond[0]) {
        printf("\nBeyond what the puzzle promises, and so no failure: it departs from the kit's\n"
               "rules when\n");
    }
    for (const char *const *what = verdict->beyond; *what; what++) {
        printf("  - %s\n", *what);
    }
    if (verdict->result == CHECK_PASSED && verdict->crashes > 0) {
        print_paragraph("In %d game%s it crashed after printing its answers.", verdict->crashes,
                        plural(verdict->crashes));
    }
}

void print_verdict(const CheckReport *report) {
    const Verdict *verdict = report->verdict;
    bool passed = verdict->result == CHECK_PASSED;
    if (verdict->result == CHECK_UNREAD) {
        print_unread(report);
        return;
    }
    printf("%s%s%s\n", style(passed ? GREEN : RED), passed ? "PASSED" : "FAILED", style(PLAIN));
    print_part(report, PART_1);
    print_part(report, PART_2);
    if (!passed) {
        print_failure(report);
        print_doubts(report);
        print_matches(verdict);
        print_next_steps(report);
    }
    print_remarks(report);
}

static void print_json_failure(const CheckReport *report) {
    static const char *const symptoms[] = {[SYMPTOM_WRONG] = "wrong",
                                           [SYMPTOM_BLANK] = "blank",
                                           [SYMPTOM_CRASHED] = "crash",
                                           [SYMPTOM_FLOODED] = "flood",
                                           [SYMPTOM_HUNG] = "hang"};
    const Failure *failure = &report->verdict->failure;
    const Deal *deal = &failure->trial.deal;
    DealText text;
    deal_spell(deal, report->subject->spelling, &text);
    printf("{\"part\": %d, \"kind\": \"%s\", \"boards\": %d, \"draws\": %d, \"expected\": %lld, "
           "\"printed\": ",
           failure->part + 1, symptoms[failure->symptom], deal->board_count, deal->draw_count,
           failure->trial.right[failure->part].score);
    print_json_answer(failure->answer);
    printf(", \"game\": ");
    print_json_string(text.chars);
    putchar('}');
}

void print_verdict_json(const CheckReport *report) {
    const Verdict *verdict = report->verdict;
    printf("{\"passed\": %s, \"reads_game\": %s, \"games\": %d, \"parts\": [",
           verdict->result == CHECK_PASSED ? "true" : "false",
           verdict->result == CHECK_UNREAD ? "false" : "true", verdict->games);
    const char *comma = "";
    for (int part = PART_1; part < PART_COUNT; part++) {
        if (verdict->parts[part].judged) {
            printf("%s{\"part\": %d, \"wrong\": %d}", comma, part + 1, verdict->parts[part].wrong);
            comma = ", ";
        }
    }
    printf("], ");
    print_json_matches(verdict->parts[PART_1].fits, verdict->parts[PART_2].fits);
    printf(", \"fragile\": [");
    comma = "";
    for (Spelling spelling = SPELT_AS_USUAL; spelling < SPELLING_COUNT; spelling++) {
        if (verdict->fragile[spelling]) {
            printf("%s\"%s\"", comma, SPELLINGS[spelling].key);
            comma = ", ";
        }
    }
    printf("], \"remarks\": [");
    for (const char *const *what = verdict->beyond; *what; what++) {
        printf("%s\"%s\"", what == verdict->beyond ? "" : ", ", *what);
    }
    printf("], \"failure\": ");
    if (verdict->result == CHECK_FAILED) {
        print_json_failure(report);
    } else {
        printf("null");
    }
    puts("}");
    if (verdict->result == CHECK_UNREAD) {
        remark("The program is not reading the game. Name its file with --input PATH, or add {}.");
    }
}
