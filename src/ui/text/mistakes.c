#include "ui/text/mistakes.h"

#include "ui/print/output.h"

void print_mistake(const Mistake *mistake) {
    printf("\n  %s%s%s\n", style(BOLD), mistake->name, style(PLAIN));
    print_wrapped(mistake->sentence, 4);
    printf("    Read %s\n", mistake->chapter);
}

void print_json_matches(const Slips *const *fits_first, const Slips *const *fits_last) {
    const char *comma = "";
    printf("\"matches\": [");
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (fits_first[i] || fits_last[i]) {
            printf("%s{\"name\": \"%s\", \"parts\": [%s], \"chapter\": \"%s\", \"sentence\": ",
                   comma, CATALOGUE[i].name,
                   !fits_last[i]   ? "1"
                   : fits_first[i] ? "1, 2"
                                   : "2",
                   CATALOGUE[i].chapter);
            print_json_string(CATALOGUE[i].sentence);
            putchar('}');
            comma = ", ";
        }
    }
    putchar(']');
}

void print_json_answer(long long answer) {
    if (answer == NO_ANSWER) {
        printf("null");
    } else {
        printf("%lld", answer);
    }
}

int count_fits(const Slips *const *fits) {
    int count = 0;
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        count += fits[i] != NULL;
    }
    return count;
}
