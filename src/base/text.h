/* UTF-8 as it meets a terminal: widths, cutting, and making it harmless.
 *
 * Nothing here depends on the locale. A byte that is not UTF-8 counts as U+FFFD. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* Decodes the character at `text`, which is not its closing NUL, and returns its length in bytes. */
int text_decode(const char *text, int32_t *character);
/* Writes one to four bytes and a NUL, and returns how many before the NUL. */
int text_encode(int32_t character, char bytes[static 5]);

/* In columns: 0 for a combining mark, 2 for a wide character. */
int text_character_width(int32_t character);
int text_width(const char *text);

/* How many bytes of `text` fit in `columns`. A mark stays with its letter. */
size_t text_fit(const char *text, int columns);

/* The text itself if it fits, and else as much as does with an ellipsis. */
const char *text_shortened(struct arena *arena, const char *text, int columns);

/* As text_fit(), but ending after a whole word where one fits, or else after a folder of a path, and at least
 * one character long.
 * A line break ends it early. `*rest` is where the next line starts, past the spaces. */
size_t text_wrap(const char *text, int columns, const char **rest);

/* Valid UTF-8 with its accents composed (NFC). */
const char *text_normal(struct arena *arena, const char *text);

/* One line that is safe to print. A tab or line break becomes a space, another control character is spelt out
 * (`^[`, `<U+202E>`), and a bad byte becomes U+FFFD. Returns `text` itself when it is safe already. */
const char *text_harmless(struct arena *arena, const char *text);

/* The nearest ASCII, for a terminal without UTF-8. Letters are spelt as people type them ("Thora"), and each
 * line, block, arrow and shape becomes one character, so that a drawing keeps its form. The rest is `?`.
 * Returns `text` itself when it is ASCII already. */
const char *text_ascii(struct arena *arena, const char *text);

/* Without the spaces, no-break ones too, at either end. */
const char *text_trim(struct arena *arena, const char *text);

/* Whether it is a space of any width, a tab or a line break. */
bool text_is_space(int32_t character);
/* Whether it is a hyphen, a dash or a minus sign. */
bool text_is_dash(int32_t character);

/* Where `text` goes on after any spaces. */
const char *text_skip_spaces(const char *text);
/* Where `text` goes on after one dash of any kind, or NULL if it starts with none. */
const char *text_skip_dash(const char *text);
