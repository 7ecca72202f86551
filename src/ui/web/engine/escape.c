/* trace/escape.h for WebAssembly, which has no setjmp. A JavaScript exception unwinds instead. */
#include "trace/escape.h"

#include <stddef.h>

#include "ui/web/engine/host.h"

void host_enter(void (*function)(void *), void *context) {
    function(context);
}

void escape_call(Escape *escape, void (*function)(void *), void *context) {
    /* An exception skips the code that pops C's stack. This variable gives escape_call a frame
     * there, and popping that puts the stack pointer back. */
    char frame = 0;
    escape->target = &frame;
    host_try(function, context);
    escape->target = NULL;
}

void escape_now(Escape *escape) {
    (void)escape; /* Runs do not nest, so the nearest host_try() is the right one. */
    host_throw();
}
