#include "check/diagnose.h"

#include "cli/commands/commands.h"
#include "cli/load.h"
#include "ui/print/output.h"
#include "ui/text/mistakes.h"

static void show_progress(void *progress, int done) {
    progress_bar_update(progress, done);
}

static void print_answers(const Diagnosis *diagnosis, bool reveal) {
    for (int part = PART_1; part < PART_COUNT; part++) {
        bool wrong = diagnosis->wrong[part];
        if (diagnosis->given[part] == NO_ANSWER) {
            continue;
        }
        printf("Part %d: %lld is %s%s%s.", part + 1, diagnosis->given[part],
               style(wrong ? RED : GREEN), wrong ? "wrong" : "right", style(PLAIN));
        if (diagnosis->right[part] == NO_ANSWER) {
            printf(" No board wins this game.");
        } else if (wrong && reveal) {
            printf(" The right answer is %lld.", diagnosis->right[part]);
        }
        putchar('\n');
    }
}

static void print_findings(const Diagnosis *diagnosis, const char *program) {
    int count = count_fits(diagnosis->fits);
    bool telling = false;
    for (int part = PART_1; part < PART_COUNT; part++) {
        telling = telling || (diagnosis->wrong[part] && !answer_is_blank(diagnosis->given[part]));
    }
    const char *where = diagnosis->one_part_only ? ", if made in that part alone" : "";
    if (count == 0) {
        printf("\nNo known mistake %s.\n",
               telling ? "gives exactly that on this game"
                       : "can be named from 0 or -1: too many end that way");
    } else if (count == 1) {
        printf("\nOne known mistake gives exactly that%s:\n", where);
    } else {
        printf("\nSeveral known mistakes give exactly that%s.\nThis game cannot tell them apart:\n",
               where);
    }
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (diagnosis->fits[i]) {
            print_mistake(&CATALOGUE[i]);
        }
    }
    if (count != 1) {
        Text command = {0};
        add_shell_word(&command, program);
        text_add(&command, " check -- YOUR COMMAND\n");
        printf("\nTo find a small game that your program gets wrong:\n  ");
        print_harmless(command.chars);
    }
}

static void print_json(const Diagnosis *diagnosis, bool reveal) {
    const Slips *const none[MISTAKE_COUNT] = {0};
    putchar('{');
    for (int part = PART_1; part < PART_COUNT; part++) {
        printf("\"%s\": ", part == PART_1 ? "first" : "last");
        if (diagnosis->given[part] == NO_ANSWER) {
            printf("null, ");
            continue;
        }
        printf("{\"given\": %lld, \"correct\": %s", diagnosis->given[part],
               diagnosis->wrong[part] ? "false" : "true");
        if (reveal) {
            printf(", \"expected\": ");
            print_json_answer(diagnosis->right[part]);
        }
        printf("}, ");
    }
    print_json_matches(diagnosis->wrong[PART_1] ? diagnosis->fits : none,
                       diagnosis->wrong[PART_2] ? diagnosis->fits : none);
    puts("}");
}

static Status list_mistakes(const Arguments *args) {
    if (args->operand_count > 0 || args->option_count > 1) {
        return complain("--list takes no game and no other option");
    }
    printf("The known mistakes:\n");
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        print_mistake(&CATALOGUE[i]);
    }
    return STATUS_OK;
}

static Status diagnose(const Arguments *args) {
    if (option(args, "--list")) {
        return list_mistakes(args);
    }
    if (args->operand_count == 0 || !(option(args, "--first") || option(args, "--last"))) {
        return complain("give a game, and your answer with --first N, --last N or both");
    }
    Diagnosis diagnosis = {.given = {NO_ANSWER, NO_ANSWER}};
    Game game;
    if (!option_number(args, "--first", -LLONG_MAX, LLONG_MAX, &diagnosis.given[PART_1]) ||
        !option_number(args, "--last", -LLONG_MAX, LLONG_MAX, &diagnosis.given[PART_2]) ||
        !load_game(args, args->operands[0], &game)) {
        return STATUS_ERROR;
    }
    ProgressBar progress = progress_bar_start("Trying mistakes", MISTAKE_COUNT);
    bool done = diagnose_answers(&game, &diagnosis, show_progress, &progress);
    progress_bar_end(&progress);
    game_free(&game);
    if (!done) {
        return complain("out of memory");
    }
    bool wrong = diagnosis.wrong[PART_1] || diagnosis.wrong[PART_2];
    if (option(args, "--json")) {
        print_json(&diagnosis, option(args, "--reveal"));
    } else {
        print_answers(&diagnosis, option(args, "--reveal"));
        if (wrong) {
            print_findings(&diagnosis, args->program);
        }
    }
    return wrong && count_fits(diagnosis.fits) == 0 ? STATUS_NO : STATUS_OK;
}

const Command DIAGNOSE_COMMAND = {
    .name = "diagnose",
    .usage = "GAME [--first N] [--last N] [--reveal]",
    .summary = "Name the known mistakes that give your wrong answers",
    .details = "It needs only your game and your answers, and keeps the right ones to itself.\n"
               "It exits with 1 if an answer is wrong and no known mistake fits.\n",
    .examples = "  bingo diagnose input.txt --last 9310\n"
                "  bingo diagnose input.txt --first 4080 --last 9310 --reveal\n",
    .options = (const Option[]){{"--first", "N", "your answer to part 1", false},
                                {"--last", "N", "your answer to part 2", false},
                                {"--reveal", NULL, "show the right answers too", false},
                                {"--list", NULL, "list every known mistake instead", false},
                                DRAWS_OPTION,
                                JSON_OPTION,
                                {0}},
    .max_operands = 1,
    .run = diagnose,
};
