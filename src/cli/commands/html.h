/**
 * @file
 * `bingo replay --html`: the replay as a web page.
 */
#ifndef BINGO_HTML_H
#define BINGO_HTML_H

#include "cli/commands/runs.h"
#include "player/show.h"

/** Writes the page that `--html` names. It opens on `show`, and holds every run of a database. */
Status write_html(const Arguments *args, const Runs *runs, const Show *show);

#endif
