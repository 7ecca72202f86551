/**
 * @file
 * A way out of a function that will not return. It is how the runner halts a solver.
 *
 * This is `setjmp` and `longjmp`, behind a door of their own because WebAssembly has neither.
 */
#ifndef BINGO_ESCAPE_H
#define BINGO_ESCAPE_H

/** The way back to an escape_call() that is under way. */
typedef struct {
    void *target; /**< Private to the implementation. */
} Escape;

/** Calls `function(context)`, and returns when that returns or calls escape_now(). */
void escape_call(Escape *escape, void (*function)(void *), void *context);

/** Returns from the escape_call() that was given `escape`. */
_Noreturn void escape_now(Escape *escape);

#endif
