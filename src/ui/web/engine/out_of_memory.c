/* What the page does when memory runs out. */
#include "base/allocate.h"
#include "ui/web/engine/host.h"

void out_of_memory(void) {
    host_out_of_memory();
}
