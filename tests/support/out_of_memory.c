/* The tests, the fuzzers and the benchmark have no use for going on without memory. */
#include <stdio.h>
#include <stdlib.h>

#include "base/allocate.h"

void out_of_memory(void) {
    fputs("out of memory\n", stderr);
    abort();
}
