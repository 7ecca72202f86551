#include "ui/text/check/check_report.h"

#include <string.h>

#include "solvers/solver.h"
#include "ui/print/output.h"
#include "ui/text/check/advice.h"
#include "ui/text/check/failing_game.h"
#include "ui/text/check/mistakes.h"
#include "ui/text/check/paragraph.h"
#include "ui/text/fault_report.h"

static bool has_undefined_behaviour(const CheckOutcome *outcome) {
    return fault_is_undefined_behaviour(check_fault(outcome).kind);
}

static bool has_right_answers(const CheckResult *result) {
    return result->parts[PART_FIRST].wrong == 0 && result->parts[PART_LAST].wrong == 0;
}

/* Whether it never got as far as an answer, so that no part can be held to account. */
static bool stopped_before_answering(const CheckResult *result) {
    return result->verdict == CHECK_FAILED && result->failure.symptom >= SYMPTOM_FLOODED &&
           result->places[PART_FIRST].place.position == 0 &&
           result->places[PART_LAST].place.position == 0;
}

static void print_part(const CheckReport *report, Part part) {
    const CheckResult *result = &report->outcome->result;
    const PartResult *own = &result->parts[part];
    Text games = {0};
    if (report->plan->request.own_game) {
        text_add(&games, "your game");
    } else if (result->games == 1) {
        text_add(&games, "the one game that was played");
    } else if (own->wrong == 0) {
        text_add(&games, "all %d games", result->games);
    } else {
        text_add(&games, "%d of %d games", own->wrong, result->games);
    }
    printf("  Part %d: ", part);
    if (!own->judged && report->plan->request.wanted != WANT_PRINTED) {
        printf("not judged, as you asked.\n");
    } else if (!own->judged) {
        printf("not judged: no answer to it was found. --part %d insists on one.\n", part);
    } else if (own->wrong == 0) {
        printf("right in %s.\n", games.chars);
    } else if (own->wrong == own->stopped) {
        printf("unfinished in %s.\n", games.chars);
    } else if (own->wrong == own->missing) {
        printf("no answer in %s.\n", games.chars);
    } else if (result->places[part].is_guess) {
        printf("probably wrong in %s.\n", games.chars);
    } else {
        printf("wrong in %s.\n", games.chars);
    }
}

static void print_verdict(const CheckReport *report) {
    const CheckResult *result = &report->outcome->result;
    if (result->verdict == CHECK_PASSED) {
        printf("%sPASSED%s\n", style(GREEN), style(PLAIN));
    } else {
        printf("%sFAILED%s\n", style(RED), style(PLAIN));
    }
    if (stopped_before_answering(result) && report->plan->request.wanted == WANT_PRINTED) {
        printf("  It never printed an answer, so it is not known which part is at fault.\n");
    } else {
        print_part(report, PART_FIRST);
        print_part(report, PART_LAST);
    }
    if (!has_undefined_behaviour(report->outcome)) {
        return;
    }
    FaultKind kind = check_fault(report->outcome).kind;
    const char *what = "does arithmetic that has no defined result";
    if (kind == FAULT_MEMORY) {
        what = "has a memory error";
    } else if (kind == FAULT_UNINITIALISED) {
        what = "uses a value that was never set";
    }
    if (has_right_answers(result)) {
        print_paragraph("Its answers are right, but it %s. That fails the check: another compiler "
                        "or another input may make it go wrong.",
                        what);
    } else {
        print_paragraph("It %s. Mend that first: after it, C promises nothing.", what);
    }
}

static void print_doubts(const CheckReport *report) {
    const CheckResult *result = &report->outcome->result;
    const Failure *failure = &result->failure;
    Part other = other_part(failure->part);
    bool is_placed = result->places[failure->part].place.position != 0;
    bool other_is_right = result->parts[other].judged && result->parts[other].wrong == 0;
    if (result->parts[PART_FIRST].is_swapped && result->parts[PART_LAST].is_swapped) {
        print_paragraph("Both numbers are right in every game, but each stands where the other "
                        "belongs. Part 1 is the first winner, and is printed first.");
    } else if (other_is_right && !has_undefined_behaviour(report->outcome) &&
               report->plan->request.wanted == WANT_PRINTED &&
               (result->places[failure->part].is_guess || !is_placed)) {
        const char *doubt = "That number looks like an answer, but is never right.";
        if (!is_placed) {
            doubt = "It got no further than part 1, which was taken for a failure of part 2.";
        }
        print_paragraph("%s If your program is meant for part %d alone, say so with --part %d.",
                        doubt, other, other);
    } else if (!answer_is_blank(failure->answer) &&
               result->parts[failure->part].constant == failure->answer) {
        print_paragraph("It prints that for every game, so it may be reading another one.");
        print_input_advice(report->plan, report->outcome);
    }
    if (failure->is_erratic && !has_undefined_behaviour(report->outcome)) {
        print_paragraph("It answers differently from run to run on one game. Look for a variable "
                        "that is read before it is set.");
    }
    Text changes = small_changes_text(&result->changes, failure);
    if (changes.length > 0) {
        print_paragraph("%s", changes.chars);
    }
}

static void print_match(const MistakeMatch *match, const char *parts) {
    const char *subject = "A known mistake";
    if (match->count > 1) {
        subject = "Each of these known mistakes";
    }
    if (match->kind == MATCH_EXACT) {
        print_paragraph("%s gives your answers to %s in every game:", subject, parts);
    } else if (match->kind == MATCH_SAME_GAMES) {
        print_paragraph("%s spoils %s in exactly the games that your program gets wrong:", subject,
                        parts);
    } else if (match->count == 2) {
        print_paragraph("Two known mistakes together give your answers to %s in every game:",
                        parts);
    } else if (match->count > 2) {
        print_paragraph("Two of these together give your answers to %s in every game:", parts);
    }
    print_named_mistakes(match);
}

static void print_matches(const CheckReport *report) {
    const MistakeMatch *first = &report->outcome->result.parts[PART_FIRST].match;
    const MistakeMatch *last = &report->outcome->result.parts[PART_LAST].match;
    if (first->kind != last->kind || memcmp(first->named, last->named, sizeof first->named) != 0) {
        print_match(first, "part 1");
        print_match(last, "part 2");
    } else if (first->kind != MATCH_NONE) {
        print_match(first, "both parts");
    } else if (check_fault(report->outcome).kind == FAULT_NONE) {
        print_paragraph("No known mistake can be named, so that game is your best lead.");
    }
}

static void print_remarks(const CheckReport *report) {
    const CheckResult *result = &report->outcome->result;
    const char *heading =
        "\nApart from its logic, its reading is fragile. It goes wrong if the file\n";
    for (Spelling spelling = SPELT_AS_USUAL; spelling < SPELLING_COUNT; spelling++) {
        if (result->fragile[spelling]) {
            printf("%s  - %s\n", heading, spelling_words(spelling));
            heading = "";
        }
    }
    if (result->fragile[SPELT_AS_USUAL]) {
        printf("So it was judged on a file that %s.\n", spelling_words(report->outcome->spelling));
    }
    if (result->verdict != CHECK_PASSED) {
        return;
    }
    Text odd = {0};
    for (const char *const *what = result->beyond; *what; what++) {
        if (odd.length > 0) {
            text_add(&odd, ", or ");
        }
        text_add(&odd, "%s", *what);
    }
    if (odd.length > 0) {
        print_paragraph("No failure, since no puzzle input does this: it departs from the kit's "
                        "rules when %s.",
                        odd.chars);
    }
    if (result->crashes > 0) {
        print_paragraph("In %d game%s it crashed after printing its answers.", result->crashes,
                        plural(result->crashes));
    }
    if (result->other_games_wrong > 0) {
        print_paragraph("It gets %d of the kit's own games wrong. Leave out --game to see one.",
                        result->other_games_wrong);
    }
}

/* The name of a pitfall that makes a mistake that was named for the failing part, or NULL. */
static const char *pitfall_to_replay(const CheckResult *result) {
    const Failure *failure = &result->failure;
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        const Mistake *mistake = &KNOWN_MISTAKES[i];
        if (result->parts[failure->part].match.named[i] && solver_find(mistake->name) &&
            faulty_solver_play(&failure->trial.game, mistake->variants, failure->part) !=
                failure->trial.right.winner[failure->part].score) {
            return mistake->name;
        }
    }
    return NULL;
}

/* Prints the command that replays a file. The option is left out if its value is NULL. */
static void print_replay_command(const char *lead, const CheckReport *report, const char *file,
                                 const char *option, const char *value) {
    if (!value) {
        option = NULL;
    }
    print_shell_command(lead, (const char *[]){report->bingo, "replay", file, option, value, NULL});
}

static void print_game_replay(const CheckReport *report) {
    if (report->save_was_asked && !report->saved_game) {
        return;
    }
    const char *file = "failing.txt";
    if (report->saved_game) {
        file = report->saved_game;
    }
    const char *pitfall = pitfall_to_replay(&report->outcome->result);
    const char *what = "a right solver play it";
    if (pitfall) {
        what = "a solver of ours make that mistake";
    }
    if (report->saved_game) {
        print_paragraph("The game is saved in %s. Run your program on it, and watch %s:", file,
                        what);
    } else {
        print_paragraph("Add --save %s to keep the game. Then watch %s:", file, what);
    }
    print_replay_command("  ", report, file, "--run", pitfall);
}

static void print_recorded_run(const CheckReport *report) {
    const Recording *recording = &report->outcome->recording;
    Fault fault = check_fault(report->outcome);
    if (fault.kind != FAULT_NONE) {
        putchar('\n');
        print_fault_heading("In your run", &fault);
        text_clear(&fault.effect); /* The answers have been told already. */
        print_fault(&fault, recording, SOURCE_PLAIN);
    } else if (recording->findings.summary.length > 0) {
        print_paragraph("%s", recording->findings.summary.chars);
    }
    if (report->saved_game) {
        print_paragraph("The game is saved in %s.", report->saved_game);
    }
    if (report->page) {
        print_paragraph("Watch it happen: open %s in a browser.", report->page);
    }
    if (!report->database) {
        return;
    }
    const char *pitfall = pitfall_to_replay(&report->outcome->result);
    putchar('\n');
    if (pitfall && report->saved_game) {
        print_replay_command("The same mistake in a solver of ours:  ", report, report->saved_game,
                             "--run", pitfall);
    }
    Text step;
    text_set(&step, "%d", fault.step);
    const char *step_to_open = NULL;
    if (fault.step > 0) {
        step_to_open = step.chars;
    }
    print_replay_command("Watch it happen:  ", report, report->database, "--step", step_to_open);
}

void print_check_report(const CheckReport *report) {
    const CheckOutcome *outcome = report->outcome;
    if (outcome->compiler_messages) {
        printf("%sThe compiler warns:%s\n", style(YELLOW), style(PLAIN));
        print_harmless(outcome->compiler_messages);
        putchar('\n');
    }
    if (outcome->result.verdict == CHECK_UNREAD) {
        print_not_checked(report->plan, outcome);
        return;
    }
    bool failed = outcome->result.verdict == CHECK_FAILED;
    print_verdict(report);
    if (failed) {
        print_failing_game(outcome, report->plan->seconds);
        print_doubts(report);
        print_matches(report);
    }
    print_remarks(report);
    if (outcome->not_recorded.length > 0) {
        const char *loss = "its memory was not watched";
        if (failed) {
            loss = "there is no replay of its run";
        }
        print_paragraph("It was judged by its output alone, so %s: %s", loss,
                        outcome->not_recorded.chars);
    }
    if (outcome->recording.memory) {
        print_recorded_run(report);
    } else if (failed) {
        print_game_replay(report);
    }
}
