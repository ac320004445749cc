/* A hash table from strings to positive numbers, kept in an arena. Start with {.arena = arena}. */
#pragma once

#include "base/arena.h"

struct index {
    struct arena *arena;
    struct index_slot *slots;
    int capacity;
    int count;
};

/* 0 when the key is not there. */
int index_get(const struct index *index, const char *key);

/* Adds or replaces. The key is not copied. */
void index_put(struct index *index, const char *key, int value);
