#include "learner/sanitized_run.h"

static const char SANITIZER_OPTIONS[] =
    "detect_leaks=0:verify_asan_link_order=0:allocator_may_return_null=1:symbolize=0:color=never:"
    "detect_stack_use_after_return=1:hard_rss_limit_mb=2048:strict_memcmp=0";

/* It avoids write(), since a program may have a function of its own by that name. */
Text sanitized_start_source(void) {
    Text source;
    text_set(&source,
             "#undef _POSIX_C_SOURCE\n"
             "#define _POSIX_C_SOURCE 200809L\n"
             "#include <errno.h>\n"
             "#include <stdio.h>\n"
             "__attribute__((constructor(101))) static void tell_of_start(void) {\n"
             "    FILE *channel = fdopen(%d, \"w\");\n"
             "    if (channel) {\n"
             "        fputc('.', channel);\n"
             "        fclose(channel);\n"
             "    }\n"
             "    errno = 0;\n"
             "}\n",
             CHANNEL_DESCRIPTOR);
    return source;
}

static bool note_start(void *context, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    bool *has_started = context;
    *has_started = true;
    return true;
}

bool sanitized_run(Workdir *workdir, Launch launch, Process *process) {
    bool has_started = false;
    launch.environment =
        (const char *[]){"ASAN_OPTIONS", SANITIZER_OPTIONS, "UBSAN_OPTIONS", "", NULL};
    launch.max_memory = 0; /* The sanitizer reserves terabytes, and has a limit of its own. */
    launch.on_channel = note_start;
    launch.context = &has_started;
    *process = (Process){0};
    for (int i = 0; i < START_ATTEMPTS && !has_started && !workdir->broken; i++) {
        process_free(process);
        workdir_launch(workdir, &launch, process);
    }
    return has_started;
}

void sanitized_start_failure(const Process *attempt, Text *error) {
    text_set(error,
             "AddressSanitizer, which watches the program's memory, cannot start here. That is no "
             "fault of the program's.\nIt fails under `ulimit -v`, and older ones do with "
             "vm.mmap_rnd_bits above 28.\n%s",
             attempt->err.chars);
}
