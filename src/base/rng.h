/* Random numbers that are the same for a seed on every platform: Steele, Lea and Flood's SplitMix64. */
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* One of many independent streams from one seed. */
static inline struct rng rng_stream(uint64_t seed, uint64_t stream)
{
    struct rng mixer = {seed};
    mixer.state = rng_next(&mixer) + stream;
    return (struct rng){rng_next(&mixer)};
}

/* From 1 to `sides`, which is at most 2^20. Scaling 44 bits leaves a bias of under one part in 2^24. */
static inline int rng_die(struct rng *rng, int sides)
{
    return (int)(((rng_next(rng) >> 20) * (uint64_t)sides) >> 44) + 1;
}
