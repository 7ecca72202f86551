/**
 * @file
 * What a check found, as JSON.
 */
#ifndef BINGO_CHECK_JSON_H
#define BINGO_CHECK_JSON_H

#include "ui/print/json.h"
#include "ui/text/check/check_report.h"

/** The whole result. */
json_t *check_json(const CheckReport *report);

/** The `kind` of the failure of a failed check, such as "wrong", "hang" or "memory". */
const char *failure_kind_name(const CheckOutcome *outcome);

#endif
