/* A string that grows. A zeroed struct buffer is empty and ready. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

struct buffer {
    char *bytes; /* ends in a NUL; NULL until something is added */
    size_t length;
    size_t capacity;
};

void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(struct buffer *buffer, char byte);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds what goes before item `index` of `count` in a sentence: nothing, ", ", or `last` (" and ", " or "). */
void buffer_separate(struct buffer *buffer, int index, int count, const char *last);

/* Never NULL. Valid until the buffer next changes. */
const char *buffer_text(const struct buffer *buffer);
void buffer_truncate(struct buffer *buffer, size_t length);

/* By their bytes, NULs too. */
bool buffer_starts_with(const struct buffer *buffer, const struct buffer *start);

/* Moves the text into the arena and frees the buffer. */
char *buffer_finish(struct buffer *buffer, struct arena *arena);
void buffer_free(struct buffer *buffer);
