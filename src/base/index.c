#include "base/index.h"

#include <stdint.h>
#include <string.h>

#define FIRST_CAPACITY 16 /* a power of two, as every capacity is */

struct index_slot {
    const char *key;
    uint32_t hash;
    int value;
};

/* Fowler, Noll and Vo's FNV-1a, with its well-mixed high bits folded into the low ones that pick a slot. */
static uint32_t hash_of(const char *key)
{
    uint32_t hash = 2166136261U;
    for (; *key; key++)
        hash = (hash ^ (unsigned char)*key) * 16777619U;
    return hash ^ (hash >> 16);
}

/* The slot that holds the key, or the empty one where it belongs. */
static struct index_slot *slot_for(const struct index *index, const char *key, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        struct index_slot *slot = &index->slots[at & (uint32_t)(index->capacity - 1)];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0))
            return slot;
    }
}

static void grow(struct index *index)
{
    struct index old = *index;
    index->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    index->slots = arena_alloc(index->arena, (size_t)index->capacity * sizeof *index->slots);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            *slot_for(index, old.slots[i].key, old.slots[i].hash) = old.slots[i];
}

int index_get(const struct index *index, const char *key)
{
    return index->count ? slot_for(index, key, hash_of(key))->value : 0;
}

void index_put(struct index *index, const char *key, int value)
{
    if (index->count >= index->capacity / 2)
        grow(index);
    uint32_t hash = hash_of(key);
    struct index_slot *slot = slot_for(index, key, hash);
    index->count += !slot->key;
    *slot = (struct index_slot){key, hash, value};
}
