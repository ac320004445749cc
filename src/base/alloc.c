#include "base/alloc.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 8
#define EXIT_NO_MEMORY 2

static void *checked(void *block)
{
    if (!block) {
        fputs("shieldwall: out of memory\n", stderr);
        exit(EXIT_NO_MEMORY);
    }
    return block;
}

void *xmalloc(size_t size)
{
    return checked(malloc(size ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *xrealloc(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
}

char *xstrdup(const char *text)
{
    return checked(strdup(text));
}

void *xreserve(void *items, int *capacity, int wanted, size_t item_size)
{
    if (wanted <= *capacity)
        return items;
    int room = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    if (room < wanted)
        room = wanted;
    if (room < FIRST_CAPACITY)
        room = FIRST_CAPACITY;
    *capacity = room;
    return xrealloc(items, item_size > SIZE_MAX / (size_t)room ? SIZE_MAX / 2 : (size_t)room * item_size);
}
