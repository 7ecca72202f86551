/**
 * @file
 * The former name of ::ReplayRequest.
 */
#ifndef BINGO_SHOW_H
#define BINGO_SHOW_H

#include "player/request.h"

/** The former name of ::ReplayRequest. */
typedef ReplayRequest Show;

#endif
