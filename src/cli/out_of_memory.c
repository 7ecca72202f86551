/* What bingo and the one-solver programs do when memory runs out. */
#include <stdlib.h>

#include "base/allocate.h"
#include "ui/print/output.h"

void out_of_memory(void) {
    complain("out of memory");
    exit(STATUS_ERROR);
}
