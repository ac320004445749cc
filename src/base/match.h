/* Matching what people type against names and keywords. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* A name as it is compared: lower case, with no accents, spaces or punctuation, and with þ, ð, æ, ø and their
 * kin spelt out. "Þóra 2" gives "thora2". A name of nothing but punctuation keeps it. */
const char *name_fold(struct arena *arena, const char *name);

/* Lower case and composed, and otherwise as written: two names that agree in this are the same name. */
const char *name_lower(struct arena *arena, const char *name);

/* Whether two keys are the same in any letter case, whatever spaces, `_` or dashes lie between their words.
 */
bool key_equal(const char *a, const char *b);
bool key_starts_with(const char *key, const char *prefix);

/* A key as it is compared, for an index: two are key_equal() just when they agree in this. */
const char *key_fold(struct arena *arena, const char *key);

/* Whether `key` is one of the space-separated `spellings`, which may be NULL. */
bool key_among(const char *key, const char *spellings);

/* The index of `word` in a NULL-terminated list, whole or by a prefix that fits only one; else -1. */
int word_index(const char *const *words, const char *word);

/* "left, right or about", from a NULL-terminated list. */
const char *word_choices(struct arena *arena, const char *const *words);

/* Finds what a misspelling was meant to be. Start with {.typed = word} and offer each candidate: `best` stays
 * NULL unless one is close enough to suggest. */
struct guess {
    const char *typed;
    const char *best;
    int distance;
};

void guess_offer(struct guess *guess, const char *candidate);

/* The end of a message: `; did you mean "shield"?`, or nothing. */
const char *guess_hint(struct arena *arena, const struct guess *guess);
