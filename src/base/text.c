#include "base/text.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define REPLACEMENT 0xFFFD
#define LONGEST_CHARACTER 4 /* bytes */
#define MARKS_MAX 30        /* on one letter, as in Unicode's stream-safe format */

static bool is_printable_ascii(char byte)
{
    return byte >= ' ' && byte <= '~';
}

int text_decode(const char *text, int32_t *character)
{
    *character = (unsigned char)*text;
    if (*character < 0x80)
        return 1;
    utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(text, LONGEST_CHARACTER);
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, available, character);
    if (length > 0)
        return (int)length;
    *character = REPLACEMENT;
    return 1;
}

int text_encode(int32_t character, char bytes[static 5])
{
    int32_t valid = utf8proc_codepoint_valid(character) ? character : REPLACEMENT;
    int length = (int)utf8proc_encode_char(valid, (utf8proc_uint8_t *)bytes);
    bytes[length] = '\0';
    return length;
}

int text_character_width(int32_t character)
{
    return character >= ' ' && character <= '~' ? 1 : utf8proc_charwidth(character);
}

/* Returns the length in bytes of the character at `text`, and adds its width. */
static inline int measure(const char *text, int *width)
{
    if (is_printable_ascii(*text)) {
        ++*width;
        return 1;
    }
    int32_t character;
    int length = text_decode(text, &character);
    *width += utf8proc_charwidth(character);
    return length;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        text += measure(text, &width);
    return width;
}

size_t text_fit(const char *text, int columns)
{
    size_t fitted = 0;
    for (int width = 0; text[fitted];) {
        int length = measure(text + fitted, &width);
        if (width > columns)
            break;
        fitted += (size_t)length;
    }
    return fitted;
}

const char *text_shortened(struct arena *arena, const char *text, int columns)
{
    if (text_width(text) <= columns)
        return text;
    return columns < 1 ? "" : arena_printf(arena, "%.*s…", (int)text_fit(text, columns - 1), text);
}

size_t text_wrap(const char *text, int columns, const char **rest)
{
    size_t end = 0;
    size_t word_end = 0;
    size_t folder_end = 0;
    for (int width = 0; text[end] && text[end] != '\n';) {
        if (text[end] == ' ' && end > 0 && text[end - 1] != ' ')
            word_end = end;
        if (end > 1 && text[end - 1] == '/')
            folder_end = end;
        int before = width;
        int length = measure(text + end, &width);
        if (width > columns && width > before && before > 0) {
            end = word_end ? word_end : folder_end ? folder_end : end;
            break;
        }
        end += (size_t)length;
    }
    *rest = text + end + strspn(text + end, " ");
    *rest += **rest == '\n';
    return end;
}

/* Moves `piece`, which is valid UTF-8, to the end of `whole`. */
static void add_composed(struct buffer *whole, struct buffer *piece)
{
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)buffer_text(piece));
    buffer_add(whole, composed ? composed : buffer_text(piece));
    free(composed);
    buffer_truncate(piece, 0);
}

const char *text_normal(struct arena *arena, const char *text)
{
    const char *at = text;
    while (*at && (unsigned char)*at < 0x80)
        at++;
    if (!*at)
        return arena_strdup(arena, text);

    /* Sorting a heap of marks takes quadratic time, so a long one is composed in pieces. */
    struct buffer whole = {0};
    struct buffer piece = {0};
    for (int marks = 0; *text;) {
        int32_t character;
        char bytes[5];
        text += text_decode(text, &character);
        buffer_add_bytes(&piece, bytes, (size_t)text_encode(character, bytes));
        marks = character >= 0x80 && utf8proc_charwidth(character) == 0 ? marks + 1 : 0;
        if (marks == MARKS_MAX) {
            add_composed(&whole, &piece);
            marks = 0;
        }
    }
    add_composed(&whole, &piece);
    buffer_free(&piece);
    return buffer_finish(&whole, arena);
}

static bool is_tab_or_break(int32_t character)
{
    return (character >= '\t' && character <= '\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

/* The C1 controls, and those that turn the direction of writing. */
static bool is_high_control(int32_t character)
{
    return (character >= 0x80 && character <= 0x9F) || character == 0x061C || character == 0x200E ||
           character == 0x200F || (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

const char *text_harmless(struct arena *arena, const char *text)
{
    struct buffer safe = {0};
    const char *copied = text;
    for (const char *at = text; *at;) {
        if (is_printable_ascii(*at)) {
            at++;
            continue;
        }
        int32_t character;
        int length = text_decode(at, &character);
        if (length == 1 || is_tab_or_break(character) || is_high_control(character)) {
            buffer_add_bytes(&safe, copied, (size_t)(at - copied));
            copied = at + length;
            if (is_tab_or_break(character))
                buffer_add_char(&safe, ' ');
            else if (character < 0x80)
                buffer_printf(&safe, "^%c", character ^ 0x40);
            else if (character == REPLACEMENT)
                buffer_add(&safe, "\uFFFD");
            else
                buffer_printf(&safe, "<U+%04X>", (unsigned)character);
        }
        at += length;
    }
    if (copied == text)
        return text;
    buffer_add(&safe, copied);
    return buffer_finish(&safe, arena);
}

const char *text_trim(struct arena *arena, const char *text)
{
    text = text_skip_spaces(text);
    const char *end = text;
    for (const char *at = text; *at;) {
        int32_t character;
        at += text_decode(at, &character);
        if (!text_is_space(character))
            end = at;
    }
    return arena_strndup(arena, text, (size_t)(end - text));
}

bool text_is_space(int32_t character)
{
    return character == ' ' || is_tab_or_break(character) ||
           (character >= 0x80 && utf8proc_category(character) == UTF8PROC_CATEGORY_ZS);
}

bool text_is_dash(int32_t character)
{
    return character == '-' || character == 0x2212 ||
           (character >= 0x80 && utf8proc_category(character) == UTF8PROC_CATEGORY_PD);
}

const char *text_skip_spaces(const char *text)
{
    for (;;) {
        int32_t character;
        int length = text_decode(text, &character);
        if (!text_is_space(character))
            return text;
        text += length;
    }
}

const char *text_skip_dash(const char *text)
{
    int32_t character;
    int length = text_decode(text, &character);
    return text_is_dash(character) ? text + length : NULL;
}
