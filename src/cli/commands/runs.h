/**
 * @file
 * The former place of cli/runs.h and ui/text/run_name.h.
 */
#include "cli/runs.h"
#include "ui/text/run_name.h"
