#include "ui/text/check/diagnosis_report.h"

#include "ui/print/output.h"
#include "ui/text/check/mistakes.h"
#include "ui/text/check/paragraph.h"
#include "ui/text/check/reading_text.h"

static void print_answer(const Diagnosis *diagnosis, const Game *game, Part part, bool reveal) {
    bool wrong = diagnosis->wrong[part];
    Winner right = diagnosis->right.winner[part];
    printf("Part %d: %lld is ", part, diagnosis->given[part]);
    if (wrong) {
        printf("%swrong%s.", style(RED), style(PLAIN));
    } else {
        printf("%sright%s.", style(GREEN), style(PLAIN));
    }
    if (!right.board) {
        printf(" No board wins this game.");
    } else if (wrong && reveal) {
        printf(" The right answer is %lld.", right.score);
    }
    putchar('\n');
    Text reading = reading_text(&diagnosis->reading[part], game, part);
    if (reading.length > 0) {
        print_wrapped(reading.chars, 2);
    }
}

static bool has_wrong_number(const Diagnosis *diagnosis) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (diagnosis->wrong[part] && !answer_is_blank(diagnosis->given[part])) {
            return true;
        }
    }
    return false;
}

void print_diagnosis(const Diagnosis *diagnosis, const Game *game, bool reveal, const char *bingo) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (diagnosis->given[part] != NO_ANSWER) {
            print_answer(diagnosis, game, part, reveal);
        }
    }
    if (!diagnosis->wrong[PART_FIRST] && !diagnosis->wrong[PART_LAST]) {
        return;
    }
    int count = diagnosis->match.count;
    const char *where = "";
    if (diagnosis->one_part_only) {
        where = ", if made in that part alone";
    }
    if (count == 0 && has_wrong_number(diagnosis)) {
        printf("\nNo known mistake gives exactly that on this game.\n");
    } else if (count == 0) {
        printf("\nNo known mistake can be named from 0 or -1: too many end that way.\n");
    } else if (count == 1) {
        printf("\nOne known mistake gives exactly that%s:\n", where);
    } else {
        printf("\nSeveral known mistakes give exactly that%s.\nThis game cannot tell them apart:\n",
               where);
    }
    print_named_mistakes(&diagnosis->match);
    if (count != 1) {
        printf("\nTo find a small game that your program gets wrong:\n");
        print_shell_command("  ", (const char *[]){bingo, "check", "--", "YOUR", "COMMAND", NULL});
    }
}

static json_t *part_json(const Diagnosis *diagnosis, const Game *game, Part part, bool reveal) {
    if (diagnosis->given[part] == NO_ANSWER) {
        return json_null();
    }
    json_t *object = json_pack("{s:I, s:b}", "given", (json_int_t)diagnosis->given[part], "correct",
                               !diagnosis->wrong[part]);
    if (reveal) {
        Winner right = diagnosis->right.winner[part];
        json_object_set_new(object, "expected", answer_json(winner_answer(right)));
    }
    if (diagnosis->wrong[part]) {
        json_object_set_new(object, "explained", reading_json(&diagnosis->reading[part], game));
    }
    return object;
}

json_t *diagnosis_json(const Diagnosis *diagnosis, const Game *game, bool reveal) {
    const MistakeMatch none = {0};
    const MistakeMatch *first = &none;
    if (diagnosis->wrong[PART_FIRST]) {
        first = &diagnosis->match;
    }
    const MistakeMatch *last = &none;
    if (diagnosis->wrong[PART_LAST]) {
        last = &diagnosis->match;
    }
    return json_pack("{s:o, s:o, s:o}", "first", part_json(diagnosis, game, PART_FIRST, reveal),
                     "last", part_json(diagnosis, game, PART_LAST, reveal), "matches",
                     matches_json(first, last));
}
