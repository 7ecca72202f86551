#include "trace/escape.h"

#include <setjmp.h>
#include <stddef.h>

void escape_call(Escape *escape, void (*function)(void *), void *context) {
    jmp_buf target;
    escape->target = &target;
    if (setjmp(target) == 0) {
        function(context);
    }
    escape->target = NULL;
}

void escape_now(Escape *escape) {
    longjmp(*(jmp_buf *)escape->target, 1);
}
