#include "ui/text/check/check_json.h"

#include "ui/print/output.h"
#include "ui/text/check/failing_game.h"
#include "ui/text/check/mistakes.h"
#include "ui/text/check/reading_text.h"
#include "ui/text/fault_report.h"

const char *failure_kind_name(const CheckOutcome *outcome) {
    static const char *const symptoms[] = {
        [SYMPTOM_NONE] = "wrong",    [SYMPTOM_WRONG] = "wrong",   [SYMPTOM_BLANK] = "blank",
        [SYMPTOM_CRASHED] = "crash", [SYMPTOM_FLOODED] = "flood", [SYMPTOM_NO_MEMORY] = "crash",
        [SYMPTOM_HUNG] = "hang"};
    FaultKind kind = check_fault(outcome).kind;
    if (fault_is_undefined_behaviour(kind)) {
        return fault_kind_name(kind);
    }
    return symptoms[outcome->result.failure.symptom];
}

static json_t *failure_json(const CheckOutcome *outcome) {
    const CheckResult *result = &outcome->result;
    if (result->verdict != CHECK_FAILED) {
        return json_null();
    }
    const Failure *failure = &result->failure;
    const Game *game = &failure->trial.game;
    Text changes = small_changes_text(&result->changes, failure);
    json_t *small_change = json_null();
    if (changes.length > 0) {
        small_change = json_text(changes.chars);
    }
    json_t *object = json_object();
    json_object_set_new(object, "part", json_integer(failure->part));
    json_object_set_new(object, "kind", json_string(failure_kind_name(outcome)));
    json_object_set_new(object, "boards", json_integer(game->board_count));
    json_object_set_new(object, "draws", json_integer(game->draw_count));
    json_object_set_new(object, "expected",
                        json_integer(failure->trial.right.winner[failure->part].score));
    json_object_set_new(object, "printed", answer_json(failure->answer));
    json_object_set_new(object, "explained", reading_json(&result->reading, game));
    json_object_set_new(object, "small_change", small_change);
    json_object_set_new(object, "game", json_text(failure->trial.text));
    return object;
}

static json_t *parts_json(const CheckResult *result) {
    json_t *parts = json_array();
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (result->parts[part].judged) {
            json_array_append_new(parts, json_pack("{s:i, s:i}", "part", (int)part, "wrong",
                                                   result->parts[part].wrong));
        }
    }
    return parts;
}

static json_t *fragile_json(const CheckResult *result) {
    static const char *const keys[SPELLING_COUNT] = {[SPELT_AS_USUAL] = "usual",
                                                     [SPELT_WITHOUT_END] = "no-final-newline",
                                                     [SPELT_WITH_CRLF] = "crlf",
                                                     [SPELT_WITH_BLANK_END] = "final-blank-line"};
    json_t *fragile = json_array();
    for (Spelling spelling = SPELT_AS_USUAL; spelling < SPELLING_COUNT; spelling++) {
        if (result->fragile[spelling]) {
            json_array_append_new(fragile, json_string(keys[spelling]));
        }
    }
    return fragile;
}

static json_t *remarks_json(const CheckResult *result) {
    json_t *remarks = json_array();
    for (const char *const *what = result->beyond; *what; what++) {
        json_array_append_new(remarks, json_string(*what));
    }
    return remarks;
}

static json_t *recorded_fault_json(const CheckReport *report) {
    const Recording *recording = &report->outcome->recording;
    if (!report->database) {
        return fault_json(&recording->findings, 0, recording, NULL);
    }
    Text replay = {0};
    add_shell_word(&replay, report->bingo);
    add_shell_word(&replay, "replay");
    add_shell_word(&replay, report->database);
    text_add(&replay, " --step %d", check_fault(report->outcome).step);
    return fault_json(&recording->findings, 0, recording, replay.chars);
}

static json_t *recording_json(const CheckReport *report) {
    const Recording *recording = &report->outcome->recording;
    if (!recording->memory) {
        return json_null();
    }
    return json_pack("{s:o, s:i, s:b}", "database", json_text(report->database), "steps",
                     recording->count, "recognised", recording->findings.recognised);
}

json_t *check_json(const CheckReport *report) {
    const CheckResult *result = &report->outcome->result;
    json_t *object = json_object();
    json_object_set_new(object, "passed", json_boolean(result->verdict == CHECK_PASSED));
    json_object_set_new(object, "reads_game", json_boolean(result->verdict != CHECK_UNREAD));
    json_object_set_new(object, "games", json_integer(result->games));
    json_object_set_new(object, "parts", parts_json(result));
    json_object_set_new(
        object, "matches",
        matches_json(&result->parts[PART_FIRST].match, &result->parts[PART_LAST].match));
    json_object_set_new(object, "fragile", fragile_json(result));
    json_object_set_new(object, "remarks", remarks_json(result));
    json_object_set_new(object, "failure", failure_json(report->outcome));
    json_object_set_new(object, "fault", recorded_fault_json(report));
    json_object_set_new(object, "recording", recording_json(report));
    json_object_set_new(object, "warnings", json_text(report->outcome->compiler_messages));
    return object;
}
