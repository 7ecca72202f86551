#include "recognise/survey.h"

#include "recognise/operands.h"
#include "recognise/places.h"

typedef struct {
    const Recording *recording;
    Readers *readers;
    Operands operands;
    MemoryView view;
    int string_comparisons;
} Survey;

static ValueOrigin origin_of(const Operands *operands, const Activity *store) {
    ValueOrigin origin = VALUE_FRESH;
    for (int k = operands->first; k < operands->end; k++) {
        const Operand *operand = &operands->items[k];
        if (operand->access.address == store->address &&
            signed_value(store->value - operand->value, store->size) == 1) {
            return VALUE_COUNTED;
        }
        if (operand->value == store->value) {
            origin = VALUE_COPIED;
        }
    }
    return origin;
}

static bool hear_numbers(void *context, const Activity *activity) {
    Survey *survey = context;
    operands_advance(&survey->operands, activity);
    if (activity->kind == ACTIVITY_LOAD) {
        operands_add(&survey->operands, activity, (Label){0});
    } else if (activity->kind == ACTIVITY_NUMBER) {
        operands_add(&survey->operands, activity, (Label){0});
        readers_survey(survey->readers, activity, activity->value, VALUE_FRESH);
    } else if (activity->kind == ACTIVITY_STORE) {
        readers_survey(survey->readers, activity, activity->value,
                       origin_of(&survey->operands, activity));
    } else if (activity->kind == ACTIVITY_STRCMP) {
        survey->string_comparisons++;
    }
    return true;
}

int survey_numbers(const RecordedRun *run, Readers *readers) {
    Survey survey = {.readers = readers};
    activity_log_read(run->activity, 0, hear_numbers, &survey);
    operands_free(&survey.operands);
    readers_decide(readers);
    return survey.string_comparisons;
}

static bool hear_text(void *context, const Activity *activity) {
    Survey *survey = context;
    uint64_t address = 0;
    long long number = written_text_number(survey->recording, &survey->view, activity, &address);
    if (number >= 0) {
        ValueOrigin origin = VALUE_COPIED;
        if (activity->kind == ACTIVITY_BYTES) {
            origin = VALUE_FRESH;
        }
        readers_survey(survey->readers, activity, (uint64_t)number, origin);
    }
    return true;
}

void survey_text(const RecordedRun *run, Readers *readers) {
    Survey survey = {.recording = &run->recording, .readers = readers};
    memory_view_init(&survey.view, run->recording.memory);
    activity_log_read(run->activity, 0, hear_text, &survey);
    memory_view_free(&survey.view);
    readers_decide(readers);
}
