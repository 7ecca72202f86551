#include "ui/text/check/mistakes.h"

#include "ui/print/output.h"

void print_mistake(const Mistake *mistake) {
    printf("\n  %s%s%s\n", style(BOLD), mistake->name, style(PLAIN));
    print_wrapped(mistake->sentence, 4);
    printf("    Read %s\n", mistake->chapter);
}

void print_named_mistakes(const MistakeMatch *match) {
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (match->named[i]) {
            print_mistake(&KNOWN_MISTAKES[i]);
        }
    }
}

json_t *matches_json(const MistakeMatch *first, const MistakeMatch *last) {
    json_t *matches = json_array();
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (!first->named[i] && !last->named[i]) {
            continue;
        }
        json_t *parts = json_array();
        if (first->named[i]) {
            json_array_append_new(parts, json_integer(PART_FIRST));
        }
        if (last->named[i]) {
            json_array_append_new(parts, json_integer(PART_LAST));
        }
        const Mistake *mistake = &KNOWN_MISTAKES[i];
        json_array_append_new(matches, json_pack("{s:s, s:o, s:s, s:s}", "name", mistake->name,
                                                 "parts", parts, "chapter", mistake->chapter,
                                                 "sentence", mistake->sentence));
    }
    return matches;
}

json_t *answer_json(long long answer) {
    if (answer == NO_ANSWER) {
        return json_null();
    }
    return json_integer(answer);
}
