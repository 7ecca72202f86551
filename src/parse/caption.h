/**
 * @file
 * What people write around a game and is no part of it: captions, labels and ruled lines.
 * line.h has their grammar.
 */
#ifndef BINGO_CAPTION_H
#define BINGO_CAPTION_H

#include "parse/word.h"

/**
 * Passes over a line that starts like a caption. Three numbers in a row mean that it is a line of
 * the game with a typo at its start, unless it is a comment or they follow a label.
 * @param error Receives the refusal of such a line.
 * @param input The file.
 * @param first The first word of its current line.
 * @param may_be_label Whether numbers may follow a colon or an equals sign.
 * @return The end of the line or of the label, or NULL after a refusal.
 */
const char *skip_caption(ParseError *error, const Input *input, const TextWord *first,
                         bool may_be_label);

/** Whether the rest of a line, from `at`, is a rule such as `-----`. */
bool is_rule(const char *at);

/** Whether a line that is a rule belongs to a table, as `+---+---+` and `|---|---|` do. */
bool is_grid_rule(const char *line);

#endif
