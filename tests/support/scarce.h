/* Runs out of memory on purpose. A test that uses this links `scarce_memory`, which sends the
 * kit's calls of malloc, calloc and realloc through here: add_cmocka_test(NAME scarce_memory). */
#ifndef BINGO_SCARCE_H
#define BINGO_SCARCE_H

#include "support/testing.h"

/* Calls `attempt` with its first allocation failing, then with its second, and so on, and at last
 * with none failing. It must return false each time but the last, having freed what it took. */
void fail_each_allocation(bool (*attempt)(void *context), void *context);

#endif
