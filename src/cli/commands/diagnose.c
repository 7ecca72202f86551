#include "cli/commands/commands.h"
#include "cli/load.h"
#include "ui/text/check/diagnosis_report.h"
#include "ui/text/check/mistakes.h"

static Status list_mistakes(const Arguments *args) {
    if (args->operand_count > 0 || args->option_count > 1) {
        return complain("--list takes no game and no other option");
    }
    printf("The known mistakes:\n");
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        print_mistake(&KNOWN_MISTAKES[i]);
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
    Diagnosis diagnosis = {.given = {[PART_FIRST] = NO_ANSWER, [PART_LAST] = NO_ANSWER}};
    Game game;
    if (!option_number(args, "--first", -LLONG_MAX, LLONG_MAX, &diagnosis.given[PART_FIRST]) ||
        !option_number(args, "--last", -LLONG_MAX, LLONG_MAX, &diagnosis.given[PART_LAST]) ||
        !load_game(args, args->operands[0], &game)) {
        return STATUS_ERROR;
    }
    diagnose_answers(&game, &diagnosis);
    bool reveal = option(args, "--reveal");
    if (option(args, "--json")) {
        print_json_value(diagnosis_json(&diagnosis, &game, reveal));
    } else {
        print_diagnosis(&diagnosis, &game, reveal, args->program);
    }
    game_free(&game);
    bool wrong = diagnosis.wrong[PART_FIRST] || diagnosis.wrong[PART_LAST];
    if (wrong && diagnosis.match.count == 0) {
        return STATUS_NO;
    }
    return STATUS_OK;
}

const Command DIAGNOSE_COMMAND = {
    .name = "diagnose",
    .usage = "GAME [--first N] [--last N] [--reveal]",
    .summary = "Say what your wrong answers are, and which mistakes give them",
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
