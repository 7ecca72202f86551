/**
 * @file
 * A label before a declaration or a closing brace, as in `case 1: int n = 0;`. C23 and gcc allow
 * that, and clang before 18 does not. It is given a copy with a semicolon after each such label.
 */
#ifndef BINGO_LABEL_MEND_H
#define BINGO_LABEL_MEND_H

/**
 * Mends the labels at which clang's `messages` about `file` report an error.
 * @return The mended text, with the same lines, for the caller to free; or NULL if there are none.
 */
char *label_mend(const char *file, const char *messages);

#endif
