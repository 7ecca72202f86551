/**
 * @file
 * Walking through C source, a token at a time, so that comments and strings can be passed over.
 */
#ifndef BINGO_C_TOKEN_H
#define BINGO_C_TOKEN_H

#include <stdbool.h>

/** Whether a character may be part of a name. Any byte of UTF-8 beyond ASCII may. */
bool c_is_name_char(char c);

/** The end of the name, comment, string or single character that starts at `at`. */
const char *c_token_end(const char *at);

#endif
