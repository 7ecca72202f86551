#include "ui/text/run_name.h"

#include "ui/print/output.h"

void print_run_name(const Recording *recording) {
    printf("%s", style(BOLD));
    if (recording->run > 0) {
        printf("Run %d: ", recording->run);
    }
    printf("%s%s", recording->author.solver, style(PLAIN));
    if (recording->author.is_pitfall) {
        printf("%s (WRONG on purpose)%s", style(RED), style(PLAIN));
    }
    printf(", %d step%s\n", recording->count, plural(recording->count));
}

json_t *run_name_json(const Recording *recording) {
    return json_pack("{s:o, s:o, s:b}", "run", json_counted(recording->run), "solver",
                     json_text(recording->author.solver), "pitfall", recording->author.is_pitfall);
}
