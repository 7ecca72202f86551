/**
 * @file
 * `bingo replay --html`: the replay as a web page.
 */
#ifndef BINGO_HTML_H
#define BINGO_HTML_H

#include "cli/runs.h"
#include "player/request.h"

/** Writes the page that `--html` names. It opens on `request`, and holds every stored run. */
Status write_html(const Arguments *args, const Runs *runs, const ReplayRequest *request);

#endif
