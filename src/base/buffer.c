#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 128

/* Makes room for `extra` more bytes and the NUL. */
static void reserve(struct buffer *buffer, size_t extra)
{
    if (extra < buffer->capacity - buffer->length)
        return;
    size_t wanted = buffer->length + extra + 1;
    size_t doubled = buffer->capacity ? 2 * buffer->capacity : FIRST_CAPACITY;
    buffer->capacity = wanted > doubled ? wanted : doubled;
    buffer->bytes = xrealloc(buffer->bytes, buffer->capacity);
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length)
{
    reserve(buffer, length);
    if (length)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_char(struct buffer *buffer, char byte)
{
    buffer_add_bytes(buffer, &byte, 1);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    reserve(buffer, 0);
    size_t room = buffer->capacity - buffer->length;
    va_start(arguments, format);
    int length = vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
    va_end(arguments);
    if (length > 0 && (size_t)length >= room) {
        reserve(buffer, (size_t)length);
        va_start(arguments, format);
        vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
    if (length > 0)
        buffer->length += (size_t)length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_separate(struct buffer *buffer, int index, int count, const char *last)
{
    if (index > 0)
        buffer_add(buffer, index == count - 1 ? last : ", ");
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

bool buffer_starts_with(const struct buffer *buffer, const struct buffer *start)
{
    return start->length <= buffer->length &&
           memcmp(buffer_text(buffer), buffer_text(start), start->length) == 0;
}

char *buffer_finish(struct buffer *buffer, struct arena *arena)
{
    char *text = arena_copy(arena, buffer_text(buffer), buffer->length + 1);
    buffer_free(buffer);
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
