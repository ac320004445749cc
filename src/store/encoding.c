#include "store/encoding.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

#define REPLACEMENT 0xFFFD

enum byte_order { NOT_UTF16, LOW_FIRST, HIGH_FIRST };

static void add_character(struct buffer *out, int32_t character)
{
    char bytes[5];
    buffer_add_bytes(out, bytes, (size_t)text_encode(character, bytes));
}

/* Without a byte order mark, UTF-16 shows in the zero halves of its first letters. */
static enum byte_order byte_order(const struct buffer *text)
{
    const char *bytes = text->bytes;
    if (text->length >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return LOW_FIRST;
    if (text->length >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return HIGH_FIRST;
    if (text->length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return LOW_FIRST;
    if (text->length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
        return HIGH_FIRST;
    return NOT_UTF16;
}

static int32_t unit_at(const struct buffer *text, size_t at, enum byte_order order)
{
    const unsigned char *bytes = (const unsigned char *)text->bytes + at;
    return order == LOW_FIRST ? bytes[1] << 8 | bytes[0] : bytes[0] << 8 | bytes[1];
}

static void decode_utf16(struct buffer *text, enum byte_order order)
{
    struct buffer out = {0};
    for (size_t at = 0; at + 2 <= text->length; at += 2) {
        int32_t character = unit_at(text, at, order);
        int32_t second = at + 4 <= text->length ? unit_at(text, at + 2, order) : 0;
        if ((character & 0xFC00) == 0xD800 && (second & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (second & 0x3FF));
            at += 2;
        } else if ((character & 0xF800) == 0xD800) {
            character = REPLACEMENT;
        }
        if (character)
            add_character(&out, character);
        else
            buffer_add_bytes(&out, "", 1);
    }
    buffer_free(text);
    *text = out;
}

void encoding_unwrap(struct buffer *text)
{
    enum byte_order order = byte_order(text);
    if (order != NOT_UTF16)
        decode_utf16(text, order);
    char *bytes = text->bytes;
    size_t from = strncmp(buffer_text(text), "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (from == 0 && !memchr(buffer_text(text), '\r', text->length))
        return;
    size_t to = 0;
    for (; from < text->length; from++) {
        if (bytes[from] != '\r')
            bytes[to++] = bytes[from];
        else if (bytes[from + 1] != '\n')
            bytes[to++] = '\n';
    }
    buffer_truncate(text, to);
}

/* It differs from Latin-1 only from 0x80 to 0x9F. */
static int32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t DIFFERENT[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte >= 0x80 && byte < 0xA0 ? DIFFERENT[byte - 0x80] : byte;
}

bool encoding_is_utf8(const char *text, size_t length)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size =
            bytes[at] < 0x80 ? 1 : utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(length - at), &character);
        if (size < 0)
            return false;
        at += (size_t)size;
    }
    return true;
}

/* Line by line, since two editors may each have added to a file in their own encoding. */
static void decode_windows_1252(struct buffer *text)
{
    struct buffer out = {0};
    for (const char *line = text->bytes; *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        if (encoding_is_utf8(line, length))
            buffer_add_bytes(&out, line, length);
        else
            for (size_t i = 0; i < length; i++)
                add_character(&out, from_windows_1252((unsigned char)line[i]));
        line += length;
    }
    buffer_free(text);
    *text = out;
}

/* NULL if it is plain text. */
static const char *why_not_text(const struct buffer *text)
{
    const char *bytes = buffer_text(text);
    if (strncmp(bytes, "{\\rtf", 5) == 0)
        return "this is rich text (RTF), not plain text; save it again as plain text";
    if (strncmp(bytes, "%PDF-", 5) == 0)
        return "this is a PDF, not plain text; copy the text out of it into a file of its own";
    if (strncmp(bytes, "PK\3\4", 4) == 0)
        return "this is an office document or an archive, not plain text; save it again as plain text or CSV";
    if (strlen(bytes) < text->length)
        return "this is not plain text, for it holds a zero byte; save it again as plain text in UTF-8";
    return NULL;
}

const char *encoding_to_utf8(struct arena *arena, const char *file, const char *bytes, size_t length,
                             struct diagnostics *diagnostics)
{
    struct buffer text = {0};
    buffer_add_bytes(&text, bytes, length);
    encoding_unwrap(&text);
    const char *why = why_not_text(&text);
    if (why) {
        diag_error(diagnostics, (struct place){.file = file}, "%s", why);
        buffer_free(&text);
        return NULL;
    }
    if (!encoding_is_utf8(buffer_text(&text), text.length))
        decode_windows_1252(&text);
    return buffer_finish(&text, arena);
}
