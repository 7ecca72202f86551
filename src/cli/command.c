#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/suggest.h"
#include "os/path.h"
#include "ui/print/output.h"

static void add_usage(Text *text, const Command *command, const char *program) {
    text_add(text, "%s ", file_name(program));
    if (command->name) {
        text_add(text, "%s ", command->name);
    }
    text_add(text, "%s", command->usage);
}

static Status print_help(const Command *command, const char *program) {
    Text usage = {0};
    add_usage(&usage, command, program);
    printf("%s.\n\n%sUsage:%s %s\n", command->summary, style(BOLD), style(PLAIN), usage.chars);
    if (command->details) {
        printf("\n%s", command->details);
    }
    printf("\n%sOptions:%s\n", style(BOLD), style(PLAIN));
    for (const Option *known = command->options; known->name; known++) {
        text_set(&usage, "%s", known->name);
        if (known->value) {
            text_add(&usage, " %s", known->value);
        }
        printf("  %-16s %s\n", usage.chars, known->help);
    }
    printf("  %-16s %s\n", "--help", "show this help");
    printf("\n%sExamples:%s\n%s", style(BOLD), style(PLAIN), command->examples);
    return STATUS_OK;
}

/* Finds the option that `word` names, as "--name" or "--name=value", or complains. */
static const Option *find_option(const Command *command, const char *word) {
    Text name;
    text_set(&name, "%.*s", (int)strcspn(word, "="), word);
    Suggestion suggestion = {.typed = name.chars};
    for (const Option *known = command->options; known->name; known++) {
        if (strcmp(known->name, name.chars) == 0) {
            return known;
        }
        suggestion_consider(&suggestion, known->name);
    }
    suggestion_consider(&suggestion, "--help");
    complain_unknown(&suggestion, "option", "--help lists the options");
    return NULL;
}

/* Takes an option from the front of `words`. Returns how many words that took, or 0 after a
 * complaint. */
static int take_option(const Command *command, Arguments *args, int count, char **words) {
    const Option *known = find_option(command, words[0]);
    if (known == NULL) {
        return 0;
    }
    if (option(args, known->name) && !known->repeats) {
        complain("%s is given twice", known->name);
        return 0;
    }
    const char *equals = strchr(words[0], '=');
    const char *value = "";
    int taken = 1;
    if (equals && !known->value) {
        complain("%s takes no value", known->name);
        return 0;
    }
    if (equals) {
        value = equals + 1;
    } else if (known->value) {
        if (count < 2 || strncmp(words[1], "--", 2) == 0) {
            complain("%s needs a value: %s %s", known->name, known->name, known->value);
            return 0;
        }
        value = words[1];
        taken = 2;
    }
    args->options[args->option_count++] = (Given){known->name, value};
    return taken;
}

/* "-" is standard input, and a word of several lines is SQL that starts with a comment. */
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && !strchr(word, '\n');
}

static Status parse_and_run(const Command *command, Arguments *args, int count, char **words) {
    int i = 0;
    while (i < count) {
        int taken = 1;
        if (args->dashes_at >= 0 || !is_option(words[i])) {
            args->operands[args->operand_count++] = words[i];
        } else if (strcmp(words[i], "--") == 0) {
            args->dashes_at = args->operand_count;
        } else if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            return print_help(command, args->program);
        } else {
            taken = take_option(command, args, count - i, words + i);
        }
        if (taken == 0) {
            return STATUS_ERROR;
        }
        i += taken;
    }
    Text usage = {0};
    add_usage(&usage, command, args->program);
    if (args->operand_count < command->min_operands) {
        return complain("an argument is missing\nusage: %s", usage.chars);
    }
    if (args->operand_count > command->max_operands) {
        return complain("'%s' is one argument too many\nusage: %s",
                        args->operands[command->max_operands], usage.chars);
    }
    return command->run(args);
}

Status command_run(const Command *command, const char *program, int count, char **words) {
    Arguments args = {.program = program,
                      .options = allocate((size_t)count, sizeof(Given)),
                      .operands = allocate((size_t)count + 1, sizeof(char *)),
                      .dashes_at = -1};
    Status status = parse_and_run(command, &args, count, words);
    free(args.options);
    free(args.operands);
    return status;
}

const char *option(const Arguments *args, const char *name) {
    for (int i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, name) == 0) {
            return args->options[i].value;
        }
    }
    return NULL;
}

bool option_number(const Arguments *args, const char *name, long long low, long long high,
                   long long *number) {
    const char *value = option(args, name);
    if (!value) {
        return true;
    }
    char *end;
    errno = 0;
    *number = strtoll(value, &end, 10);
    if (end == value || *end || errno || *number < low || *number > high) {
        complain("%s takes a whole number from %lld to %lld, not '%s'", name, low, high, value);
        return false;
    }
    return true;
}
