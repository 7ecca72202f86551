#include "learner/record_program.h"

#include <stdlib.h>

bool record_program(const CProgram *program, const RecordPlan *plan, RecordedRun *run,
                    Text *error) {
    (void)program;
    (void)plan;
    *run = (RecordedRun){0};
    return recorder_is_available(error);
}

void recorded_run_free(RecordedRun *run) {
    recording_free(&run->recording);
    activity_log_free(run->activity);
    free(run->out);
    *run = (RecordedRun){0};
}
