#include "check/trial.h"

#include <string.h>

#include "check/known_mistakes.h"

/* Most languages turn a crash into a report and an exit code. The code alone proves nothing. */
static bool has_crashed(const Process *process) {
    static const char *const signs[] = {
        "Traceback", "Error", "ERROR", "error", "Exception", "panic", "Segmentation fault", NULL};
    bool failed = process->code != 0 && !strstr(process->err.chars, "LeakSanitizer");
    for (const char *const *sign = signs; *sign && failed; sign++) {
        if (strstr(process->err.chars, *sign)) {
            return true;
        }
    }
    return process->end == PROCESS_CRASHED;
}

void trial_run(Trial *trial, Subject *subject, const Deal *deal, Spelling spelling,
               double seconds) {
    *trial = (Trial){.deal = *deal};
    deal_judge(deal, trial->right);
    DealText text;
    deal_spell(deal, spelling, &text);
    Workdir *workdir = &subject->workdir;
    Process *process = &trial->process;
    workdir_run(workdir, text.chars, seconds, process);
    if (workdir->broken || trial_cut_off(trial)) {
        return;
    }
    subject->slowest = process->seconds > subject->slowest ? process->seconds : subject->slowest;
    trial->crashed = has_crashed(process);
    /* The report of a crash is full of numbers, and none of them is an answer. */
    if (!readout_add(&trial->readout, process->out.chars, false) ||
        (!trial->crashed && !readout_add(&trial->readout, process->err.chars, true))) {
        text_set(&workdir->error, "out of memory");
        workdir->broken = true;
    }
}

Trial trial_summary(const Trial *trial) {
    Trial summary = *trial;
    summary.process = (Process){.end = trial->process.end, .code = trial->process.code};
    summary.readout = (Readout){0};
    return summary;
}

void trial_drop_output(Trial *trial) {
    Process ended = trial_summary(trial).process;
    process_free(&trial->process);
    trial->process = ended;
}

void trial_free(Trial *trial) {
    process_free(&trial->process);
    readout_free(&trial->readout);
}

bool trial_cut_off(const Trial *trial) {
    return trial->process.end == PROCESS_TIMED_OUT || trial->process.end == PROCESS_FLOODED;
}

long long trial_answer(const Trial *trial, Place place) {
    const Field *field = readout_field(&trial->readout, place);
    return field ? field->value : NO_ANSWER;
}

Symptom trial_symptom(const Trial *trial, int part, Place place) {
    if (trial_cut_off(trial)) {
        return trial->process.end == PROCESS_TIMED_OUT ? SYMPTOM_HUNG : SYMPTOM_FLOODED;
    }
    long long answer = trial_answer(trial, place);
    if (answer == trial->right[part].score) {
        return SYMPTOM_NONE;
    }
    if (answer == NO_ANSWER && trial->crashed) {
        return SYMPTOM_CRASHED;
    }
    return answer_is_blank(answer) ? SYMPTOM_BLANK : SYMPTOM_WRONG;
}

double subject_patience(const Subject *subject) {
    double seconds = subject->seconds / 20 + 5 * subject->slowest;
    return seconds < subject->seconds ? seconds : subject->seconds;
}

void subject_report(const Subject *subject, const char *task, int done, int total) {
    if (subject->on_progress) {
        subject->on_progress(subject->context, task, done, total);
    }
}
