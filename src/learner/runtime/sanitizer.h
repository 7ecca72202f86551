/**
 * @file
 * The sanitizers' own interface, as far as runtime.c uses it. gcc and clang both have these
 * functions, but neither ships a header for all of them.
 */
#ifndef BINGO_SANITIZER_H
#define BINGO_SANITIZER_H

#include <stddef.h>

/** @cond */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
void __sanitizer_set_report_fd(void *descriptor);
void __sanitizer_print_stack_trace(void);
void __sanitizer_symbolize_pc(void *address, const char *format, char *out, size_t size);
size_t __sanitizer_get_allocated_size(const volatile void *block);
int __sanitizer_get_ownership(const volatile void *block);
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);

/* These two are ours to define, and theirs to call. */
void __ubsan_on_report(void);
void __sanitizer_cov_trace_pc(void);
/* NOLINTEND(bugprone-reserved-identifier) */
/** @endcond */

#endif
