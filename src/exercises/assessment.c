#include "exercises/assessment.h"

#include <stdlib.h>

#include "store/store.h"

int assessment_step(const Assessment *assessment) {
    if (assessment->findings.count > 0) {
        return assessment->findings.faults[0].step;
    }
    return 0;
}

bool assessment_store(const Assessment *assessment, const char *path, Text *error) {
    Store *store = store_open_to_write(path, &assessment->game, true, error);
    if (store == NULL) {
        return false;
    }
    bool stored = true;
    for (int i = 0; stored && i < assessment->run_count; i++) {
        stored = store_add_run(store, &assessment->runs[i], error) > 0;
    }
    if (stored) {
        stored = store_commit(store, error);
    }
    store_close(store);
    return stored;
}

static void forget_text(char **text) {
    free(*text);
    *text = NULL;
}

void assessment_forget_case(Assessment *assessment) {
    for (int i = 0; i < assessment->run_count; i++) {
        recording_free(&assessment->runs[i]);
    }
    assessment->run_count = 0;
    game_free(&assessment->game);
    findings_free(&assessment->findings);
    forget_text(&assessment->input);
    forget_text(&assessment->wanted);
    forget_text(&assessment->given);
    forget_text(&assessment->errors);
}

void assessment_free(Assessment *assessment) {
    assessment_forget_case(assessment);
    free(assessment->messages);
    free(assessment->probe.printed);
    *assessment = (Assessment){0};
}
