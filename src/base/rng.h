/* Random numbers that are the same for a seed on every platform: Overton's RomuDuoJr, seeded by Steele, Lea
 * and Flood's SplitMix64. Its next number is always ready, so a forecast never waits for a die. */
#pragma once

#include <stdint.h>

/* Start it with rng_stream(): a zeroed one rolls nothing but ones. */
struct rng {
    uint64_t next, rest;
};

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->next;
    uint64_t difference = rng->rest - bits;
    rng->next = rng->rest * 0xD3833E804F4C574BU;
    rng->rest = difference << 27 | difference >> 37;
    return bits;
}

/* A number that looks nothing like the one given, nor like those of its neighbours. */
static inline uint64_t scramble(uint64_t bits)
{
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* One of many independent streams from one seed. */
static inline struct rng rng_stream(uint64_t seed, uint64_t stream)
{
    uint64_t first = scramble(scramble(seed) + stream);
    return (struct rng){first, scramble(first)};
}

/* From 1 to `sides`, which is at most 2^20. Scaling 44 bits leaves a bias of under one part in 2^24. */
static inline int rng_die(struct rng *rng, int sides)
{
    return (int)(((rng_next(rng) >> 20) * (uint64_t)sides) >> 44) + 1;
}
