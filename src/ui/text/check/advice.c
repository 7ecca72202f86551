#include "ui/text/check/advice.h"

#include <string.h>

#include "check/output/crash_report.h"
#include "ui/print/output.h"
#include "ui/text/check/paragraph.h"
#include "ui/text/check/quote.h"

const char *unread_words(UnreadReason reason) {
    switch (reason) {
    case UNREAD_NEEDS_REPLY:
        return "waits for typed input";
    case UNREAD_IGNORES_DRAWS:
        return "takes no draws from the file";
    case UNREAD_OTHER_SIZE:
        return "seems to be written for boards of 5x5";
    default:
        return "is not reading the game";
    }
}

void print_input_advice(const CheckPlan *plan, const CheckOutcome *outcome) {
    if (outcome->other_input.length > 0) {
        print_paragraph("It reads your own game instead. Add this right after the word check:");
        print_shell_command("  ", (const char *[]){"--input", outcome->other_input.chars, NULL});
        return;
    }
    if (plan->source) {
        print_paragraph("Each game is offered on standard input, as input.txt and input, and as an "
                        "argument. If your program");
        printf("  - takes other arguments, give them after --, with {} for the file;\n");
    } else {
        print_paragraph("Each game is offered on standard input, as input.txt and input, and in "
                        "place of {} in your command. If your program");
        printf("  - takes the file as an argument, add {} to the command;\n");
    }
    printf("  - opens another file, name that with --input PATH;\n");
    printf("  - opens an absolute path, make that a relative one: your own files are\n"
           "    never changed, so the game cannot be put there;\n"
           "  - has the input pasted into its source, let it read input.txt instead.\n");
}

void print_not_checked(const CheckPlan *plan, const CheckOutcome *outcome) {
    UnreadReason reason = outcome->result.unread;
    const Process *process = &outcome->result.failure.trial.process;
    bool has_syntax_error = reports_syntax_error(process);
    const char *why = unread_words(reason);
    if (has_syntax_error) {
        why = "has a syntax error";
    }
    printf("%sNOT CHECKED%s: your program %s, so no part was judged.\n", style(YELLOW),
           style(PLAIN), why);
    if (reason == UNREAD_IGNORES_ALL && process->end == PROCESS_CRASHED) {
        print_paragraph("It crashed (%s), perhaps on a file that it could not open.",
                        strsignal(process->code));
    }
    quote_output(process, &outcome->copy);
    if (has_syntax_error) {
        return;
    }
    if (reason == UNREAD_NEEDS_REPLY) {
        print_paragraph(
            "Nobody is there to type: its standard input is the game. Let it print its "
            "answers without asking. Or give the command that runs it, with the reply:");
        printf("  -- sh -c 'echo 1 | YOUR COMMAND'\n");
    } else if (reason == UNREAD_IGNORES_DRAWS) {
        print_paragraph("It scores a file that holds boards alone, so its draws seem to be in its "
                        "source or in another file. Let it read them from the first line of the "
                        "game, where the puzzle has them.");
    } else if (reason == UNREAD_OTHER_SIZE) {
        int side = plan->request.own_game->side;
        print_paragraph("It gave a right answer on a game of that size, and none on boards of "
                        "%dx%d. Give it a game of 5x5, or leave out --game.",
                        side, side);
    } else {
        print_input_advice(plan, outcome);
    }
}
