/* The answers to a roll that a rule tells apart, each with its chance. */
#pragma once

#include "fight/act.h"

struct branch {
    int answer;
    double chance;
    double extra_damage; /* that the results which it stands for do beyond its own, on average */
};

struct branches {
    const struct branch *items;
    int count;
};

/* Remembers the chances of the dice that it has met, since a walk meets the same few again and again.
 * Start with {.arena = arena}. */
struct dice_memory {
    struct arena *arena;
    struct known_dice *first;
};

/* One branch for each band, and one for each result that is in none. There are none at all if the dice have
 * too many results to work out. */
struct branches branches_of(const struct fight *fight, const struct question *roll,
                            struct dice_memory *memory, struct arena *arena);
