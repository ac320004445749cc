/* Checked allocation, and the few macros that every module wants.
 *
 * Running out of memory ends the program with a message: every finished command is already on disk. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

/* For the path that a forecast takes millions of times: all that a FLATTENED function calls is compiled into
 * it, except what is marked APART. What is SELDOM is kept apart too, and the way to it is laid out of line,
 * as it is behind a test that is RARELY true. */
#define FLATTENED __attribute__((flatten))
#define APART __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define SELDOM __attribute__((noinline, cold))
#define PURE __attribute__((pure)) /* it changes nothing, so what was read before the call still holds */
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
#define RARELY(condition) __builtin_expect(!!(condition), 0)

void *xmalloc(size_t size) __attribute__((returns_nonnull));
void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *xrealloc(void *block, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *text) __attribute__((returns_nonnull));

/* Makes room for `wanted` items in a heap array, at least doubling it. Returns the array, which may move. */
void *xreserve(void *items, int *capacity, int wanted, size_t item_size);
