/* Memory that is handed out in order and given back all at once.
 *
 * A zeroed struct arena is empty and ready. Nothing in an arena moves, and nothing here returns NULL. */
#pragma once

#include "base/alloc.h"

#include <stdarg.h>

struct arena {
    struct arena_block *block; /* the one in use */
    struct arena_block *spare; /* those that a rewind gave back */
    size_t used;               /* bytes of `block` */
};

struct arena_mark {
    struct arena_block *block;
    size_t used;
};

/* Zeroed, and aligned for any type. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
/* The same, but not zeroed. */
void *arena_take(struct arena *arena, size_t size) __attribute__((returns_nonnull));
/* `bytes` may be NULL when `size` is 0. */
void *arena_copy(struct arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_strdup(struct arena *arena, const char *text) __attribute__((returns_nonnull));
char *arena_strndup(struct arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(struct arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Makes room for item number `count` in an array that only this function has ever grown, starting from NULL.
 * Returns the array, which moves when `count` is a power of two. The caller fills in the new item. */
void *arena_grow(struct arena *arena, void *items, int count, size_t item_size)
    __attribute__((returns_nonnull));

/* A rewind takes back all that was handed out since the mark, and keeps the memory for reuse. */
struct arena_mark arena_mark(const struct arena *arena);
void arena_rewind(struct arena *arena, struct arena_mark mark);
void arena_clear(struct arena *arena);

/* Leaves the arena empty and ready. */
void arena_free(struct arena *arena);
