#include "recognise/recognise.h"

void recognise_run(RecordedRun *run, const Game *game, const GivenAnswers *given) {
    (void)game;
    (void)given;
    text_set(&run->recording.findings.summary, "The boards were not recognised in its memory.");
}

bool record_and_recognise(const CProgram *program, const RecordPlan *plan, const Game *game,
                          const GivenAnswers *given, RecordedRun *run, Text *error) {
    RecordPlan watched = *plan;
    watched.keeps_activity = game != NULL;
    if (!record_program(program, &watched, run, error)) {
        return false;
    }
    if (game) {
        recognise_run(run, game, given);
    }
    return true;
}
