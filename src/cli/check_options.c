#include "cli/check_options.h"

#include <string.h>

enum { DEFAULT_SECONDS = 10, MAX_SECONDS = 3600 };

static bool load_parts(const Arguments *args, PartsWanted *wanted) {
    const char *part = option(args, "--part");
    if (!part) {
        return true;
    }
    if (strcmp(part, "1") == 0) {
        *wanted = WANT_FIRST;
    } else if (strcmp(part, "2") == 0) {
        *wanted = WANT_LAST;
    } else if (strcmp(part, "both") == 0) {
        *wanted = WANT_BOTH;
    } else {
        complain("--part needs a number from 1 to 2, or the word both, not '%s'", part);
        return false;
    }
    return true;
}

static bool load_inputs(const Arguments *args, InputPaths *inputs) {
    *inputs = (InputPaths){0};
    for (int i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, "--input") != 0) {
            continue;
        }
        if (inputs->count == MAX_INPUTS) {
            complain("--input may be given %d times at most", MAX_INPUTS);
            return false;
        }
        inputs->paths[inputs->count] = args->options[i].value;
        inputs->count++;
    }
    return true;
}

bool load_check_options(const Arguments *args, InputPaths *inputs, CheckPlan *plan) {
    long long seconds = DEFAULT_SECONDS;
    if (!load_parts(args, &plan->request.wanted) || !load_inputs(args, inputs) ||
        !option_number(args, "--timeout", 1, MAX_SECONDS, &seconds)) {
        return false;
    }
    plan->seconds = (double)seconds;
    plan->inputs = inputs->paths;
    return true;
}
