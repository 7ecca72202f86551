/**
 * @file
 * The border between the engine and the JavaScript that hosts it, `page/wasm.js`.
 */
#ifndef BINGO_HOST_H
#define BINGO_HOST_H

#ifdef __wasm__
/** Marks a function that JavaScript calls. */
#define EXPORTED __attribute__((visibility("default")))
/** Marks a function that comes from outside, as `name` in the group of imports `module`. */
#define IMPORTED_FROM(module, name) __attribute__((import_module(module), import_name(name)))
#else
#define EXPORTED
#define IMPORTED_FROM(module, name)
#endif

/** Marks a function that `page/wasm.js` provides. */
#define IMPORTED(name) IMPORTED_FROM("host", name)

/** Calls host_enter(), and returns when that returns or calls host_throw(). */
IMPORTED("host_try") void host_try(void (*function)(void *), void *context);

/** Throws the exception that host_try() catches. */
IMPORTED("host_throw") _Noreturn void host_throw(void);

/** Throws the exception that tells the user that memory ran out. */
IMPORTED("host_out_of_memory") _Noreturn void host_out_of_memory(void);

/** Calls `function(context)`, which JavaScript cannot do by itself. */
EXPORTED void host_enter(void (*function)(void *), void *context);

#endif
